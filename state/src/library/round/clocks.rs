//! The time that each of two seats has left.

use dots_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::matchup::TimeControl;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub control: TimeControl,
    /// In milliseconds.
    left: [u32; 2],
    /// For Undo: what was left as each line of a person's was drawn, by the number of lines before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<(usize, [u32; 2])>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Option<Self> {
        (control != TimeControl::Off).then_some(Self {
            control,
            left: [control.minutes() * 60_000; 2],
            earlier: Vec::new(),
        })
    }

    pub fn left(&self, seat: Seat) -> u32 {
        self.left[seat.index()]
    }

    pub fn spend(&mut self, seat: Seat, milliseconds: u32) {
        self.left[seat.index()] = self.left(seat).saturating_sub(milliseconds);
    }

    /// The person at `seat` draws the line at `index`.
    pub fn press(&mut self, seat: Seat, index: usize) {
        self.earlier.push((index, self.left));
        self.left[seat.index()] = self.left(seat).saturating_add(self.control.increment() * 1000);
    }

    /// Goes back to when the line at `index` was drawn.
    pub fn undo(&mut self, index: usize) {
        while let Some((_, left)) = self.earlier.pop_if(|(drawn, _)| *drawn >= index) {
            self.left = left;
        }
    }

    /// A game that is over has no Undo.
    pub fn stop(&mut self) {
        self.earlier.clear();
    }
}
