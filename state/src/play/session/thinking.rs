//! The computer's turn: one search runs while it lasts, and none otherwise.

use dots_engine::Line;
use dots_engine::questions::Play;
use rand::RngExt;

use super::{Aftermath, Effect, Session, Ticket};
use crate::library::{GameId, Standing};

/// The search for the computer's line after this many moves of a sitting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Search {
    place: (GameId, usize),
    /// `None` once it has failed.
    ticket: Option<Ticket>,
}

impl Session {
    /// Whether the computer's search has failed, and the game waits for a retry or for leave to play on.
    pub fn is_stalled(&self) -> bool {
        self.search.is_some_and(|search| search.ticket.is_none())
    }

    pub(super) fn answer(&mut self, ticket: Ticket, line: Option<Line>, after: &mut Aftermath) {
        let Some(search) = self.search.take_if(|search| search.ticket == Some(ticket)) else { return };
        let (game, level) = (&self.round.game, self.round.matchup().played_level());
        let can_do_without = !level.searches(game) || self.round.standing == Standing::Weakened;
        match line.filter(|&line| game.position().undrawn().contains(line)) {
            Some(line) => self.draw(line, after),
            None if can_do_without => self.draw_by_rules(after),
            None => self.search = Some(Search { ticket: None, ..search }),
        }
    }

    pub(super) fn play_on(&mut self, after: &mut Aftermath) {
        self.search = None;
        self.revise(after, |round| round.lower_to(Standing::Weakened));
        self.draw_by_rules(after);
    }

    fn draw_by_rules(&mut self, after: &mut Aftermath) {
        if let Some(line) = self.round.matchup().played_level().by_rules(&self.round.game, self.round.seed.0)
        {
            self.draw(line, after);
        }
    }

    pub(super) fn await_computer(&mut self, effects: &mut Vec<Effect>) {
        let place = (self.sitting, self.round.game.moves().len());
        let is_wanted = self.is_visible && !self.is_held && self.round.is_computers_turn();
        if self.search.take_if(|search| !is_wanted || search.place != place).is_some() {
            effects.push(Effect::Cancel);
        }
        if is_wanted && self.search.is_none() {
            let ticket = Ticket(self.random.random());
            self.search = Some(Search { place, ticket: Some(ticket) });
            let level = self.round.matchup().played_level();
            let question = Play { game: self.round.game.clone(), level, seed: self.round.seed.0 };
            effects.push(Effect::Think(ticket, Box::new(question)));
        }
    }
}
