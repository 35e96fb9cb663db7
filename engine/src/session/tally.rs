//! The results since the app was opened.

use super::settings::Settings;
use crate::game::Game;
use crate::seat::Seat;

/// Results of one kind of game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// By seat. Against the computer, the player's wins and then the computer's, whoever sat where.
    pub wins: [u32; 4],
    /// Games with a shared first place.
    pub ties: u32,
}

/// One tally against the computer, and one for each number of players at the table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tallies([Tally; 4]);

impl Tallies {
    pub fn of(&self, settings: &Settings) -> Tally {
        self.0[Self::kind(settings)]
    }

    pub fn count(&mut self, game: &Game, settings: &Settings) {
        let tally = &mut self.0[Self::kind(settings)];
        let column = |winner: Seat| {
            settings.challenger().map_or(winner.index(), |person| usize::from(person != winner))
        };
        match game.leaders()[..] {
            [winner] => tally.wins[column(winner)] += 1,
            _ => tally.ties += 1,
        }
    }

    fn kind(settings: &Settings) -> usize {
        if settings.challenger().is_some() { 0 } else { settings.players().count() - 1 }
    }
}
