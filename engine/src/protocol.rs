//! What the UI asks of a search, and what comes back. The app and the browser's worker speak the same.

use serde::{Deserialize, Serialize};

use crate::advice::{self, Advice, Verdict};
use crate::game::Game;
use crate::game_id::GameId;
use crate::line::Line;
use crate::players::{Clock, Computer, Level, TIME_MS};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// The computer's next line.
    Play { game: Game, level: Level, seed: GameId },
    /// The best line, and why.
    Hint { game: Game },
    /// How good the game's last line was.
    Judge { game: Game },
    /// The value of every undrawn line.
    Values { game: Game },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Line(Line),
    Advice(Advice),
    Verdict(Verdict),
    /// The mover's final margin after each line that could be solved in time.
    Values(Vec<(Line, i32)>),
    /// The search ran out of time, or the question has no answer.
    Unknown,
}

impl Answer {
    /// The answer to a hint in `game`, or a guess if the search failed.
    pub fn advice(self, game: &Game) -> Option<Advice> {
        if let Self::Advice(advice) = self { Some(advice) } else { Advice::guess(game) }
    }
}

impl Request {
    /// How long the search may take.
    pub fn time_ms(&self) -> u32 {
        match self {
            Self::Play { .. } | Self::Hint { .. } => TIME_MS,
            Self::Judge { .. } | Self::Values { .. } => 5 * TIME_MS,
        }
    }

    pub fn answer(&self, computer: &mut Computer, clock: Clock) -> Answer {
        let stop = &|_| clock() >= 1.0;
        let answer = match self {
            Self::Play { game, level, seed } => {
                computer.choose(game, *level, seed.0, clock).map(|choice| Answer::Line(choice.line))
            }
            Self::Hint { game } | Self::Judge { game } | Self::Values { game }
                if !advice::applies_to(game) =>
            {
                None
            }
            Self::Hint { game } => advice::hint(game, computer, clock).map(Answer::Advice),
            Self::Judge { game } => advice::judge(game, &mut computer.solver, stop).map(Answer::Verdict),
            Self::Values { game } => Some(Answer::Values(advice::margins(game, &mut computer.solver, stop))),
        };
        answer.unwrap_or(Answer::Unknown)
    }
}
