//! `dots match`: two opponents against each other.

use std::io;

use dots_engine::players::{Computer, Rival};
use dots_engine::{Board, Game, Outcome, Seat, random};
use rand::RngExt;
use serde_json::json;

use crate::answer::Reply;
use crate::watch::{self, Watch};
use crate::{Options, print};

/// Random safe lines before the opponents take over, so that no two pairs of games are alike.
const OPENING_LINES: usize = 2;

pub fn run(rivals: [Rival; 2], board: Board, games: u32, options: &Options) -> io::Result<()> {
    let (mut random, pairs) = (random::seeded(options.seed()), games.div_ceil(2));
    let mut computers = rivals.map(|_| Computer::new(options.resources()));
    let mut outcomes = Vec::new();
    for _ in 0..pairs {
        let opening = random::game(board, board.line_count() - OPENING_LINES, 0.0, &mut random);
        for seat in [Seat::A, Seat::B] {
            let (mut game, seed): (Game, u64) = (opening.clone(), random.random());
            while !game.is_over() {
                let side = usize::from(game.to_move() != seat);
                let watch = Watch::start(options.time_ms.or(Some(rivals[side].time_ms().into())));
                let choice = computers[side].play(&game, rivals[side], seed, &|| watch.spent());
                choice
                    .and_then(|choice| game.draw(choice.line).ok())
                    .ok_or(io::Error::other("an opponent drew no legal line"))?;
            }
            outcomes.push(Outcome::of(game.lead(seat)));
            watch::show(&format!(
                "{} of {}: {}",
                outcomes.len(),
                2 * u64::from(pairs),
                score(rivals, &outcomes).words
            ));
        }
    }
    watch::show("");
    print(&score(rivals, &outcomes), options)
}

/// The first opponent's score, a tie counting half, with its standard error.
fn score([one, other]: [Rival; 2], outcomes: &[Outcome]) -> Reply {
    let [won, tied, lost] = [Outcome::Win, Outcome::Tie, Outcome::Loss]
        .map(|kind| outcomes.iter().filter(|&&end| end == kind).count());
    let games = outcomes.len() as f64;
    let score = (won as f64 + tied as f64 / 2.0) / games;
    let error = (((won as f64 + tied as f64 / 4.0) / games - score * score).max(0.0) / games).sqrt();
    let words = format!(
        "{one} against {other}: won {won}, tied {tied}, lost {lost}: {:.0}% ± {:.0}%",
        100.0 * score,
        100.0 * error
    );
    Reply {
        json: json!({ "won": won, "tied": tied, "lost": lost, "score": score, "error_of_score": error }),
        words,
    }
}
