//! The time that each of two seats has left.

use dots_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::matchup::TimeControl;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub control: TimeControl,
    /// In milliseconds.
    left: [u32; 2],
}

impl Clocks {
    pub fn new(control: TimeControl) -> Option<Self> {
        (control != TimeControl::Off).then_some(Self { control, left: [control.minutes() * 60_000; 2] })
    }

    pub fn left(self, seat: Seat) -> u32 {
        self.left[seat.index()]
    }

    pub fn spend(&mut self, seat: Seat, milliseconds: u32) {
        self.left[seat.index()] = self.left(seat).saturating_sub(milliseconds);
    }

    pub fn add_increment(&mut self, seat: Seat) {
        self.left[seat.index()] = self.left(seat).saturating_add(self.control.increment() * 1000);
    }
}
