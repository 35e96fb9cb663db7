//! Eight small positions, each of which turns on one idea.

use crate::board::Board;
use crate::game::Game;

named_enum! {
    /// In the order in which they build on each other.
    pub enum Lesson {
        Boxes = "boxes",
        SafeLines = "safe-lines",
        GiveLeast = "give-least",
        DoubleDeal = "double-deal",
        Loops = "loops",
        ChainOfTwo = "chain-of-two",
        ChainRule = "chain-rule",
        Sacrifice = "sacrifice",
    }
}

impl Lesson {
    /// The position, with A to move and win.
    pub fn game(self) -> Game {
        let record = match self {
            Self::Boxes => "2x2 b1 d1 a2 e2 e4 b5 d5 b3",
            Self::SafeLines => "2x3 a2 d1 f1 g4 d3 d5 g2 b1 a4 b5",
            Self::GiveLeast => "2x4 c2 b3 d1 f1 h1 i2 i4 h5 b5 d5 e4 f3",
            Self::DoubleDeal => "3x3 b1 d1 f1 b3 d3 f3 g4 g6 b5 d5 b7 d7 f7 a2",
            Self::Loops => "3x4 e2 a6 g4 f7 i4 e4 b7 h1 i2 a4 b1 d1 h7 c4 d7 e6 i6 f1 a2 d3",
            Self::ChainOfTwo => "2x3 a4 c4 a2 c2 g4 f5 g2 d1 f1 d5",
            Self::ChainRule => "3x3 b7 g2 d5 a2 d7 g4 e4 e2 g6 b3 d1 f7",
            Self::Sacrifice => "3x3 e4 a6 b3 d3 a2 e6 d7 b7 g2 f7 f1 a4",
        };
        record.parse().unwrap_or_else(|_| Game::new(Board::square(1)))
    }

    pub fn id(self) -> String {
        format!("lesson-{self}")
    }
}
