//! How the games against the computer have gone.

use std::collections::BTreeMap;

use dots_engine::players::{Level, Score};
use dots_engine::{Board, Start};

use crate::library::Log;
use crate::matchup::Matchup;

/// The fair wins, by board, start and opponent.
pub fn wins_by_board(log: &Log) -> BTreeMap<(Board, Start, Level), usize> {
    let mut wins = BTreeMap::new();
    for (game, count) in log.challenges().filter(|(game, _)| game.is_fair_win()) {
        *wins.entry((game.board, game.start, game.level)).or_default() += count;
    }
    wins
}

pub fn wins_in(log: &Log, Matchup { board, start, level, .. }: Matchup) -> usize {
    wins_by_board(log).get(&(board, start, level)).copied().unwrap_or(0)
}

/// The games that count against one opponent, on any board.
pub fn score_against(log: &Log, level: Level) -> Score {
    let mut score = Score::default();
    for (game, count) in log.challenges().filter(|(game, _)| game.level == level && game.counts()) {
        score.add(game.outcome, count);
    }
    score
}
