//! Tells an older copy of a game from one that has parted from it.
//!
//! The lines cannot tell: Undo makes a later copy the shorter, and two tabs may draw the same lines. So each time
//! that a game is taken up is a **sitting** with a new id, which counts its changes. This is a version vector.

use std::collections::BTreeMap;

use crate::library::GameId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Lineage {
    pub sitting: GameId,
    /// From 1. A game that is as save format 1 left it has 0.
    pub step: u32,
    /// Each earlier sitting, and the step of it from which the game was taken up.
    pub earlier: BTreeMap<GameId, u32>,
}

impl Lineage {
    pub fn begun_in(sitting: GameId) -> Self {
        Self { sitting, step: 1, earlier: BTreeMap::new() }
    }

    pub fn unrecorded(id: GameId) -> Self {
        Self { step: 0, ..Self::begun_in(id) }
    }

    pub fn is_unrecorded(&self) -> bool {
        self.step == 0
    }

    /// Counts one change that was made in `sitting`.
    pub fn advance(&mut self, sitting: GameId) {
        if sitting != self.sitting {
            self.earlier.insert(self.sitting, self.step);
            self.sitting = sitting;
            self.step = 0;
        }
        self.step = self.step.saturating_add(1);
    }

    /// The last step of `sitting` that led to this copy.
    pub fn step_of(&self, sitting: GameId) -> Option<u32> {
        if sitting == self.sitting { Some(self.step) } else { self.earlier.get(&sitting).copied() }
    }

    /// Whether `other` is this copy, or one that led to it.
    pub fn includes(&self, other: &Self) -> bool {
        self.step_of(other.sitting) >= Some(other.step)
    }
}
