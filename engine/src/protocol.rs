//! What the UI asks of a search, and what comes back. The app and the browser's worker speak the same.

use serde::{Deserialize, Serialize};

use crate::advice::{self, Advice, Verdict};
use crate::game::Game;
use crate::game_id::GameId;
use crate::line::Line;
use crate::players::{Clock, Computer, Level, Rival, TIME_MS};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Question {
    /// The computer's next line.
    Play {
        game: Game,
        #[serde(rename = "level")]
        rival: Rival,
        seed: GameId,
    },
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

impl Question {
    /// How long the search may take.
    pub fn time_ms(&self) -> u32 {
        match self {
            Self::Play { rival, .. } => rival.time_ms(),
            Self::Hint { .. } => TIME_MS,
            Self::Judge { .. } | Self::Values { .. } => 5 * TIME_MS,
        }
    }

    pub fn answer(&self, computer: &mut Computer, clock: Clock) -> Answer {
        let stop = &|_| clock() >= 1.0;
        let answer = match self {
            Self::Play { game, rival, seed } => {
                computer.play(game, *rival, seed.0, clock).map(|choice| Answer::Line(choice.line))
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

/// The first release's [`Question`], which knows only the five levels. Its JSON is that of the same question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Play { game: Game, level: Level, seed: GameId },
    Hint { game: Game },
    Judge { game: Game },
    Values { game: Game },
}

impl From<Request> for Question {
    fn from(request: Request) -> Self {
        match request {
            Request::Play { game, level, seed } => Self::Play { game, rival: level.into(), seed },
            Request::Hint { game } => Self::Hint { game },
            Request::Judge { game } => Self::Judge { game },
            Request::Values { game } => Self::Values { game },
        }
    }
}

impl Request {
    pub fn time_ms(&self) -> u32 {
        Question::from(self.clone()).time_ms()
    }

    pub fn answer(&self, computer: &mut Computer, clock: Clock) -> Answer {
        Question::from(self.clone()).answer(computer, clock)
    }
}
