//! The help that is on show in a game, as a pure state machine.

use dots_engine::Game;
use dots_engine::chains::Chain;
use dots_engine::coach::{Hint, applies_to};
use dots_engine::nimstring::Control;
use dots_engine::players::Estimate;
use dots_engine::questions::{Query, Question, Suggest, WhoHasControl, WhoLeads};

use super::{Event, Session};
use crate::library::{GameId, Prefs, Round};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum HintStatus {
    #[default]
    Off,
    Asked,
    Given(Hint),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Favour {
    Undo,
    Hint,
    Chains,
}

/// What stands between asking for a favour and getting it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Price {
    /// There is nothing to undo, no chain to show, or no coach for this game.
    Unavailable,
    /// The first time that it would cost a win, the player is told so before it does.
    Warning,
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AidAnswer {
    Hint(Option<Hint>),
    Control(Option<Control>),
    Estimate(Option<Estimate>),
}

/// A hint lasts for one position, and the chains for one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Aid {
    seed: GameId,
    game: Game,
    hint: HintStatus,
    /// For a hint that is not proved: who has control after its line, once that has been asked.
    control: Option<Option<Control>>,
    /// Likewise, who then seems to be winning.
    estimate: Option<Estimate>,
    shows_chains: bool,
}

impl Aid {
    pub fn new(round: &Round) -> Self {
        Self {
            seed: round.seed,
            game: round.game.clone(),
            hint: HintStatus::Off,
            control: None,
            estimate: None,
            shows_chains: false,
        }
    }

    pub fn hint(&self) -> HintStatus {
        self.hint
    }

    pub fn control(&self) -> Option<&Control> {
        self.control.as_ref()?.as_ref()
    }

    /// A hint gives only an estimate that does not discourage.
    pub fn estimate(&self) -> Option<Estimate> {
        self.estimate
            .filter(|&estimate| [Estimate::Close, Estimate::Likely(self.game.to_move())].contains(&estimate))
    }

    pub fn shows_chains(&self) -> bool {
        self.shows_chains
    }

    /// Follows the game in play. No help outlasts its end, however that came.
    pub fn follow(&mut self, round: &Round) {
        let goes_on = round.seed == self.seed && !round.is_over();
        if !goes_on || round.game != self.game {
            *self = Self { shows_chains: self.shows_chains && goes_on, ..Self::new(round) };
        }
    }

    pub fn price(&self, favour: Favour, session: &Session) -> Price {
        let round = session.round();
        let has_chains = || Chain::all(round.game.position()).iter().any(|chain| !chain.boxes.is_empty());
        match favour {
            Favour::Undo if !round.is_under_way() => Price::Unavailable,
            Favour::Hint if !applies_to(&round.game) => Price::Unavailable,
            Favour::Chains if self.shows_chains => Price::Nothing,
            Favour::Chains if !has_chains() => Price::Unavailable,
            _ if round.can_add_win() && !session.library().prefs.get(&Prefs::KNOWS_COST) => Price::Warning,
            _ => Price::Nothing,
        }
    }

    /// Returns what the session is to hear of it. A hint is help only once it is given.
    pub fn grant(&mut self, favour: Favour) -> Option<Event> {
        match favour {
            Favour::Undo => return Some(Event::Undo),
            Favour::Hint if self.hint == HintStatus::Off => self.hint = HintStatus::Asked,
            Favour::Hint => {}
            Favour::Chains => {
                self.shows_chains = !self.shows_chains;
                return self.shows_chains.then_some(Event::Helped);
            }
        }
        None
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<Query<AidAnswer>> {
        let mut game = self.game.clone();
        match self.hint {
            HintStatus::Asked => Some(Suggest(game).then(AidAnswer::Hint)),
            HintStatus::Given(Hint { line, margin: None, .. }) if self.estimate.is_none() => {
                game.draw(line).ok()?;
                Some(match self.control {
                    None => WhoHasControl(game).then(AidAnswer::Control),
                    Some(_) => WhoLeads(game).then(AidAnswer::Estimate),
                })
            }
            _ => None,
        }
    }

    /// Takes in the answer to [`Aid::question`], and returns what the session is to hear of it.
    pub fn learn(&mut self, answer: AidAnswer) -> Option<Event> {
        match answer {
            AidAnswer::Hint(hint) => self.hint = hint.map_or(HintStatus::Off, HintStatus::Given),
            AidAnswer::Control(control) => self.control = Some(control),
            AidAnswer::Estimate(estimate) => self.estimate = Some(estimate.unwrap_or(Estimate::Unknown)),
        }
        matches!(self.hint, HintStatus::Given(_)).then_some(Event::Helped)
    }
}
