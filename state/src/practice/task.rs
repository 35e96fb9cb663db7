//! One position to solve, and what the player can do there.

use dots_engine::coach::{Goal, Guidance, Step, StepKind};
use dots_engine::{Game, Line, Move, Seat};
use serde::{Deserialize, Serialize};

use super::{Answer, Ask, Drill, Quiz, Stage};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    Drill(Drill),
    Quiz(Quiz),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Line(Line),
    /// By row and column.
    Box(u8, u8),
    Seat(Seat),
    Learn(Answer),
    ShowNext,
    Skip,
    WatchAgain,
    Retry,
    Nudge,
    ShowAnswer,
}

impl From<&Step> for Task {
    fn from(Step { game, guidance, kind }: &Step) -> Self {
        let drill = |mut drill: Drill| {
            match guidance {
                Guidance::Shown => drill = drill.with_answers(),
                Guidance::Nudged => drill.nudge(),
                Guidance::Unaided => {}
            }
            Self::Drill(drill)
        };
        let quiz = |ask: Ask| {
            let quiz = Quiz::new(game.clone(), ask);
            Self::Quiz(if *guidance == Guidance::Shown { quiz.with_answer() } else { quiz })
        };
        match kind {
            StepKind::Turn => drill(Drill::new(game.clone(), Goal::Best).for_one_turn()),
            StepKind::Game => drill(Drill::new(game.clone(), Goal::Best)),
            StepKind::LongChains => quiz(Ask::LongChains),
            StepKind::Favoured => quiz(Ask::Favoured),
        }
    }
}

impl Task {
    pub fn drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> Game {
        match self {
            Self::Drill(drill) => drill.sight().game,
            Self::Quiz(quiz) => quiz.game().clone(),
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Drill(drill) => drill.stage(),
            Self::Quiz(quiz) => quiz.solved().map_or(Stage::Yours, Stage::Solved),
        }
    }

    /// Returns the line that it drew, if any.
    pub fn take(&mut self, input: Input) -> Option<Move> {
        match (self, input) {
            (Self::Drill(drill), Input::Line(line)) => return drill.draw(line),
            (Self::Drill(drill), Input::Learn(answer)) => return drill.learn(answer),
            (Self::Drill(drill), Input::ShowNext) => return drill.show_next(),
            (Self::Drill(drill), Input::Skip) => {
                while drill.stage() == Stage::Showing {
                    drill.show_next();
                }
            }
            (Self::Drill(drill), Input::WatchAgain) => drill.watch_again(),
            (Self::Drill(drill), Input::Retry) => drill.retry(),
            (Self::Drill(drill), Input::Nudge) => drill.nudge(),
            (Self::Drill(drill), Input::ShowAnswer) => drill.show_answer(),
            (Self::Quiz(quiz), Input::Line(line)) => quiz.tap_line(line),
            (Self::Quiz(quiz), Input::Box(row, column)) => {
                let mut squares = quiz.game().board().squares();
                quiz.tap_box(squares.find(|square| (square.row(), square.column()) == (row, column))?);
            }
            (Self::Quiz(quiz), Input::Seat(seat)) => quiz.choose(seat),
            (Self::Quiz(quiz), Input::ShowAnswer) => quiz.show_answer(),
            _ => {}
        }
        None
    }
}
