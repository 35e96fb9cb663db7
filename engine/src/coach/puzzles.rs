//! Positions in which few lines win. `forge puzzles` finds them.

use crate::game::Game;

named_enum! {
    /// What the first line of a puzzle turns on.
    pub enum Topic {
        /// Which chain to open, and where.
        Opening = "opening",
        /// Whether to leave the last two boxes.
        DoubleDeal = "double-deal",
        Loops = "loops",
        /// Which safe line wins the fight for control.
        Control = "control",
        Sacrifice = "sacrifice",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub topic: Topic,
    /// The player to move wins.
    pub game: Game,
}

impl Puzzle {
    /// All of them, the easiest first.
    pub fn all() -> Vec<Self> {
        let read = |row: &str| {
            let (topic, record) = row.split_once(' ')?;
            Some(Self { topic: topic.parse().ok()?, game: record.parse().ok()? })
        };
        include_str!("../../data/puzzles.txt").lines().filter_map(read).collect()
    }

    /// Which of `count` puzzles belongs to a day, counted from 1970. Each has its day before any repeats.
    pub fn of_the_day(day: u64, count: usize) -> usize {
        // A prime stride mixes easy days with hard ones.
        const STRIDE: u64 = 7919;
        let count = count.max(1) as u64;
        (day % count * STRIDE % count) as usize
    }

    /// A name for the position (its record's FNV-1a hash), which outlives any change to the list.
    pub fn id(&self) -> String {
        let hash = self
            .game
            .to_string()
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("puzzle-{hash:08x}")
    }
}
