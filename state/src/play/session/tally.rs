//! The results since the app was opened.

use std::collections::BTreeMap;

use dots_engine::Seat;

use crate::library::Round;
use crate::matchup::{Matchup, Player};

/// The results of the games among the same players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// By the seat that each has now.
    pub wins: [u32; 4],
    /// Games with a shared first place.
    pub ties: u32,
}

/// A player, and how many like them come before: guests and computers have nothing else to tell them apart.
type Entrant = (Player, usize);

/// For each company of players, how often each has won. Under `None` are the ties.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Tallies(BTreeMap<(Vec<Entrant>, Option<Entrant>), u32>);

impl Tallies {
    pub fn of(&self, matchup: Matchup) -> Tally {
        let count = |winner: Option<Entrant>| self.0.get(&(company(matchup), winner)).copied().unwrap_or(0);
        let mut wins = [0; 4];
        matchup
            .seating
            .players()
            .seats()
            .for_each(|seat| wins[seat.index()] = count(Some(entrant(matchup, seat))));
        Tally { wins, ties: count(None) }
    }

    pub fn count(&mut self, finished: &Round) {
        let matchup = finished.matchup();
        let winner = if let [seat] = finished.winners()[..] { Some(entrant(matchup, seat)) } else { None };
        *self.0.entry((company(matchup), winner)).or_default() += 1;
    }
}

fn company(matchup: Matchup) -> Vec<Entrant> {
    let mut all: Vec<Entrant> =
        matchup.seating.players().seats().map(|seat| entrant(matchup, seat)).collect();
    all.sort_unstable();
    all
}

fn entrant(matchup: Matchup, seat: Seat) -> Entrant {
    let (player, seating) = (matchup.player_at(seat), matchup.seating);
    let is_before = |&other: &Seat| {
        matchup.player_at(other) == player && seating.player_at(other) < seating.player_at(seat)
    };
    (player, seating.players().seats().filter(is_before).count())
}
