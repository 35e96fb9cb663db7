//! The results since the app was opened.

use std::collections::BTreeMap;

use dots_engine::{Name, Names};

use crate::library::Round;
use crate::matchup::Seating;

/// Results of one kind of game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// By player, whoever sat where. Against the computer, the person's wins and then the computer's.
    pub wins: [u32; 4],
    /// Games with a shared first place.
    pub ties: u32,
}

/// One tally against the computer, and one for each number of players at the table.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Tallies([Results; 4]);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Results {
    /// By the winner's place among the players, and their name then.
    wins: BTreeMap<(usize, Option<String>), u32>,
    ties: u32,
}

impl Tallies {
    /// A named person's wins go where their name goes, and leave with it.
    pub fn of(&self, seating: Seating, names: &Names) -> Tally {
        let results = &self.0[kind(seating)];
        let mut tally = Tally { ties: results.ties, ..Tally::default() };
        for ((then, name), wins) in &results.wins {
            let is_theirs = |&player: &usize| name.is_none() || names[player].get() == name.as_deref();
            if let Some(player) = [*then].into_iter().chain(0..seating.players().count()).find(is_theirs) {
                tally.wins[player] += wins;
            }
        }
        tally
    }

    pub fn count(&mut self, finished: &Round) {
        let results = &mut self.0[kind(finished.seating)];
        let [winner] = finished.winners()[..] else { return results.ties += 1 };
        // Against the computer there is only one person, whatever they are called.
        let names = finished.names.as_ref().filter(|_| finished.seating.challenger().is_none());
        let name = names.map(|names| &names[winner.index()]).and_then(Name::get).map(str::to_owned);
        *results.wins.entry((finished.seating.player_at(winner), name)).or_default() += 1;
    }
}

fn kind(seating: Seating) -> usize {
    if seating.challenger().is_some() { 0 } else { seating.players().count() - 1 }
}
