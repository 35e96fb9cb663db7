//! `dots match`: two opponents against each other.

use std::io;

use dots_engine::Board;
use dots_engine::players::{Duel, Level, Score};
use dots_engine::random::seeded;
use rand::RngExt;
use serde_json::json;

use crate::options::Options;
use crate::reply::{Reply, print};
use crate::watch::{self, Watch};

pub fn run(levels: [Level; 2], board: Board, games: u32, options: &Options) -> io::Result<()> {
    let (mut random, pairs) = (seeded(options.seed()), games.div_ceil(2));
    let duel = Duel { levels, resources: options.resources() };
    let budget = |level: Level| {
        let watch = Watch::start(options.time_ms.or(Some(level.time_ms().into())));
        move || watch.spent()
    };
    let mut score = Score::default();
    for _ in 0..pairs {
        let opening = Duel::opening(board, &mut random);
        for outcome in duel.from_both_seats(&opening, [random.random(), random.random()], budget) {
            score.add(outcome, 1);
        }
        watch::show(&format!(
            "{} of {}: {}",
            score.games(),
            2 * u64::from(pairs),
            reply(levels, score).words
        ));
    }
    watch::show("");
    print(&reply(levels, score), options)
}

fn reply([one, other]: [Level; 2], score: Score) -> Reply {
    let Score { won, tied, lost } = score;
    let (share, error) = (score.share(), score.error());
    Reply {
        json: json!({ "won": won, "tied": tied, "lost": lost, "score": share, "error_of_score": error }),
        words: format!(
            "{one} against {other}: won {won}, tied {tied}, lost {lost}: {:.0}% ± {:.0}%",
            100.0 * share,
            100.0 * error
        ),
    }
}
