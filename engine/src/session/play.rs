//! One game of a session, as a view of a round.

use serde::Serialize;

use super::{GameId, Settings};
use crate::game::Game;
use crate::matchup::Matchup;
use crate::record::Record;
use crate::round::{Footing, Lineage, Round};
use crate::seat::Names;

named_enum! {
    /// What a game counts for.
    pub enum Standing {
        /// A win against the computer is kept.
        Fair = "fair",
        /// Undo or a hint was used: it counts in the tally, but adds no win.
        Helped = "helped",
        /// It was opened, or taken up from a review, and counts for nothing.
        Practice = "practice",
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Play {
    pub id: GameId,
    #[serde(rename = "record")]
    pub game: Game,
    pub settings: Settings,
    pub standing: Standing,
    /// How many of its first moves were there when it was taken up. Undo stops at them.
    pub given: usize,
    /// The names in an opened record, which stand in for the players' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
}

impl Play {
    /// The game with its players' names, given the `own` names of the preferences. A computer has none.
    pub fn record(&self, own: &Names) -> Record {
        Round::from(self).record(own)
    }

    pub fn is_computers_turn(&self) -> bool {
        Round::from(self).is_computers_turn()
    }

    pub fn is_persons_turn(&self) -> bool {
        Round::from(self).is_persons_turn()
    }

    /// Whether the person's win would be kept.
    pub fn can_add_win(&self) -> bool {
        Round::from(self).can_add_win()
    }

    /// Whether a person has drawn in it and it is not over: then there is a line to undo, and it would be missed.
    pub fn is_under_way(&self) -> bool {
        Round::from(self).is_under_way()
    }

    /// Two copies of an unfinished game share an id even once they have parted, so their lines must tell them apart.
    fn id_of_copy(&self) -> GameId {
        const FNV_PRIME: u64 = 0x0100_0000_01b3;
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        let copy = format!("{} {}", self.standing, self.game);
        if self.game.is_over() { self.id } else { GameId(copy.bytes().fold(self.id.0, mix)) }
    }
}

impl Round {
    /// The first release had five opponents, and its games ended at the last line.
    pub(super) fn fits_format_1(&self) -> bool {
        self.rival.level().is_some() && self.forfeit.is_none()
    }
}

impl From<&Play> for Round {
    fn from(play: &Play) -> Self {
        let Matchup { rival, seating, .. } = play.settings.with_players(play.game.players()).into();
        Self {
            lineage: Lineage::unrecorded(play.id_of_copy()),
            footing: match play.standing {
                Standing::Fair => Footing::Fair,
                Standing::Helped => Footing::Helped,
                Standing::Practice => Footing::Practice,
            },
            given: play.given,
            names: play.names.clone(),
            ..Self::of(play.game.clone(), rival, seating, play.id)
        }
    }
}

impl From<&Round> for Play {
    fn from(round: &Round) -> Self {
        let standing = match round.footing {
            Footing::Fair => Standing::Fair,
            Footing::Helped | Footing::Weakened | Footing::Unplayed => Standing::Helped,
            Footing::Practice => Standing::Practice,
        };
        let is_named = |names: &Names| *names != Names::default();
        Self {
            id: round.seed,
            game: round.game.clone(),
            settings: round.matchup().into(),
            standing,
            given: round.given,
            names: round.names.clone().filter(is_named),
        }
    }
}
