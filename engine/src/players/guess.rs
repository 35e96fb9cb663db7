//! What Master makes of a position that cannot be proved.

use serde::{Deserialize, Serialize};

use super::methods::playouts::complexity;
use super::{Budget, Computer, Deadline, Estimate, Level};
use crate::rules::{Game, Line, Players};
use crate::solver::{Breadth, Guesser};

/// The share of the time by which each line is chosen. The rest goes to the winner.
const LINE_SHARES: [f64; 3] = [0.7, 0.78, 0.86];
/// With more chains, not even the narrowest search reaches the end.
const GUESSED_CHAINS: usize = 48;
/// A narrower search names the wrong winner too often.
const BREADTHS: [Breadth; 3] = [Breadth(2), Breadth(4), Breadth(8)];

/// It has no figures, so that it cannot pass for a proof.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// Up to three that are worth a look, the most promising first.
    pub lines: Vec<Line>,
    pub estimate: Estimate,
}

impl Guess {
    /// Master breaks ties by chance, so its later and shorter searches find the lines that it likes as much.
    pub fn of(game: &Game, computer: &mut Computer, budget: Budget) -> Self {
        let (mut lines, mut begun) = (Vec::new(), 0.0);
        for (seed, share) in (0..).zip(LINE_SHARES) {
            let part = || (budget() - begun).max(0.0) / (share - begun);
            let choice = computer.choose(game, Level::Master, seed, &part);
            lines.extend(choice.map(|choice| choice.line).filter(|line| !lines.contains(line)));
            begun = budget().min(share);
        }
        Self { lines, estimate: estimate(game, computer, Deadline { budget, share: 1.0 }) }
    }
}

fn estimate(game: &Game, Computer(searchers): &mut Computer, deadline: Deadline) -> Estimate {
    let (mover, stop) = (game.to_move(), &deadline.stop());
    let by_search = |breadth: Breadth| {
        let mut guesser = Guesser::new(searchers.spare, breadth);
        let mut ends_ahead_by =
            |margin: i32| guesser.seems_to_reach(game.position(), margin - game.lead(mover), stop).ok();
        Some(match ends_ahead_by(1)? {
            true => Estimate::Likely(mover),
            false if ends_ahead_by(0)? => Estimate::Close,
            false => Estimate::Likely(Players::Two.after(mover)),
        })
    };
    let searched = (complexity(game) <= GUESSED_CHAINS)
        .then(|| BREADTHS.into_iter().map_while(by_search).last())
        .flatten();
    searched.unwrap_or_else(|| Estimate::of(game, &mut searchers.nimstring, stop))
}
