//! Master's way of playing, on a budget of work in place of time, and without its book or its memory.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Choice, Clock, master};
use crate::chance::Random;
use crate::game::Game;
use crate::solver::{Resources, Solver};

/// It holds all the work, and is the same on every device.
const TABLE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy)]
pub struct Apprentice {
    /// How often it may look at its clock, which a search does every few hundred positions, and a playout once.
    pub looks: u32,
}

impl Apprentice {
    pub fn search(self, game: &Game, clock: Clock, random: &mut Random) -> Option<Choice> {
        let looks = AtomicU32::new(0);
        let spent = || f64::from(looks.fetch_add(1, Relaxed)) / f64::from(self.looks);
        let mut solver = Solver::new(Resources { memory: TABLE_BYTES, threads: 1 });
        master::search(game, &mut solver, &|| if clock() >= 1.0 { 1.0 } else { spent() }, random)
    }
}
