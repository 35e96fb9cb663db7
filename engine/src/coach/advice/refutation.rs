//! What the board plays after a mistake, and what is then said of it.

use serde::{Deserialize, Serialize};

use super::cause::{Cause, Comparison};
use super::forecast::{Forecast, long_chains};
use super::{Hint, Verdict, applies_to};
use crate::chains::{Chain, Offer};
use crate::rules::{Game, Line};
use crate::solver::{Solver, Stop};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// As it was before the mistake. The better line belongs to this position.
    pub game: Game,
    pub mistake: Line,
    /// Best play for both after the mistake, as far as it shows the cause.
    pub lines: Vec<Line>,
    pub cause: Cause,
    /// The player's margin before the mistake.
    pub before: i32,
    pub after: i32,
    pub better: Hint,
}

impl Refutation {
    /// The game with the mistake and the first `count` of the lines that follow it.
    pub fn shown(&self, count: usize) -> Game {
        let mut game = self.game.clone();
        for &line in [&self.mistake].into_iter().chain(self.lines.iter().take(count)) {
            _ = game.draw(line);
        }
        game
    }

    /// The chains to outline and count once all the lines are shown. One that was given away is taken by then.
    pub fn chains(&self) -> Vec<Chain> {
        let (start, end) = (*self.game.position(), *self.shown(self.lines.len()).position());
        let chains = match self.cause {
            Cause::LeftBoxes { .. } | Cause::DeclinedBadly { .. } | Cause::Cost => Vec::new(),
            Cause::GaveBoxes { .. }
            | Cause::GaveMore { .. }
            | Cause::OpenedTwoAtEnd
            | Cause::ChainBeforeLoop => {
                Chain::all(&start).into_iter().filter(|chain| chain.lines.contains(&self.mistake)).collect()
            }
            Cause::DeclinedInVain { .. } | Cause::RunsOut => Chain::all(&end),
            Cause::Count { .. } => long_chains(&end).into_iter().filter(|chain| !chain.is_loop()).collect(),
            _ => long_chains(&end),
        };
        chains.into_iter().filter(|chain| !chain.boxes.is_empty()).collect()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict { before: self.before, after: self.after, better: Some(self.better.line) }
    }

    /// One with no more to tell than the `verdict` on the game's last line, for when a search has failed.
    pub fn of_verdict(game: &Game, verdict: Verdict) -> Option<Self> {
        let (last, earlier) = game.moves().split_last()?;
        let Verdict { before, after, better } = verdict;
        let better = Hint { line: better?, margin: Some(before), idea: None };
        let game = game.after(earlier.len());
        Some(Self {
            game,
            mistake: last.line(),
            lines: Vec::new(),
            cause: Cause::Cost,
            before,
            after,
            better,
        })
    }
}

/// What is wrong with the game's last line, or `None` if it is a best line or is not solved in time.
pub fn refute(game: &Game, solver: &mut Solver, stop: Stop) -> Option<Refutation> {
    let (last, earlier) = game.moves().split_last().filter(|_| applies_to(game))?;
    let (game, mistake) = (game.after(earlier.len()), last.line());
    let position = game.position();
    let after = game.lead(last.seat()) + solver.line_value(position, mistake, stop).ok()?;
    let better = Hint::proved(&game, solver, stop)?;
    let before = better.margin.filter(|&before| before > after)?;
    let comparison = Comparison {
        position,
        line: mistake,
        better: better.line,
        rest_value: solver.value(&Offer::of(position).rest, stop).ok()?,
        after_line: &Forecast::of(position, mistake, solver, stop).ok()?,
        after_better: &Forecast::of(position, better.line, solver, stop).ok()?,
    };
    let (cause, length) = comparison.finding();
    let lines = comparison.after_line.lines().take(length).skip(1).collect();
    Some(Refutation { game, mistake, lines, cause, before, after, better })
}
