//! How a person's games have gone.

use std::collections::BTreeMap;

use dots_engine::players::{Level, Score};
use dots_engine::{Board, Outcome, Start};

use crate::library::{Key, Log};
use crate::matchup::Matchup;

/// The fair wins, by board, start and opponent, and whether the game had a head start.
pub fn wins_by_board(log: &Log) -> BTreeMap<(Board, Start, Level, bool), usize> {
    let mut wins = BTreeMap::new();
    for (game, count) in log.challenges().filter(|(game, _)| game.is_fair_win()) {
        *wins.entry((game.board, game.start, game.level, game.head_start.is_some())).or_default() += count;
    }
    wins
}

/// Those against the computer that count, and those against the device's other people.
pub fn win_count(log: &Log) -> usize {
    let against_people = log
        .iter()
        .filter(|(key, _)| matches!(key, Key::Versus(_, Outcome::Win)))
        .flat_map(|(_, results)| results.keys());
    wins_by_board(log).values().sum::<usize>() + against_people.filter(|&&id| !log.is_repeat(id)).count()
}

pub fn wins_in(log: &Log, Matchup { board, start, level, head_start, .. }: Matchup) -> usize {
    wins_by_board(log).get(&(board, start, level, head_start.is_some())).copied().unwrap_or(0)
}

/// The games with no head start that count against one opponent, on any board.
pub fn score_against(log: &Log, level: Level) -> Score {
    let mut score = Score::default();
    for (game, count) in
        log.challenges().filter(|(game, _)| game.level == level && game.counts() && game.head_start.is_none())
    {
        score.add(game.outcome, count);
    }
    score
}

/// How the person with the `own` log has done against the one with the `other`.
pub fn head_to_head(own: &Log, other: &Log) -> Score {
    let theirs: Vec<_> = other.iter().filter(|(key, _)| matches!(key, Key::Versus(..))).collect();
    let mut score = Score::default();
    for (key, results) in own.iter() {
        if let Key::Versus(_, outcome) = *key {
            let shared = results.keys().filter(|id| theirs.iter().any(|(_, theirs)| theirs.contains_key(id)));
            score.add(outcome, shared.filter(|&&id| !own.is_repeat(id)).count());
        }
    }
    score
}
