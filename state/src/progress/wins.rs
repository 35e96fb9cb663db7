//! How a person's games have gone.

use std::collections::BTreeMap;

use dots_engine::players::{Level, Score};
use dots_engine::{Board, Outcome, Start};

use crate::library::{Friend, GameId, Key, Log, Timestamp};
use crate::matchup::Matchup;

/// The fair wins, by board, start and opponent, and whether the game had a head start.
pub fn wins_by_board(log: &Log) -> BTreeMap<(Board, Start, Level, bool), usize> {
    let mut wins = BTreeMap::new();
    for (game, count) in log.challenges().filter(|(game, _)| game.is_fair_win()) {
        *wins.entry((game.board, game.start, game.level, game.head_start.is_some())).or_default() += count;
    }
    wins
}

/// Those against the computer that count, on the Journey too, and those against other people, here or by link.
pub fn win_count(log: &Log) -> usize {
    let others = log
        .iter()
        .filter(|(key, _)| {
            matches!(key, Key::Versus(_, Outcome::Win) | Key::Link(_, Outcome::Win, _) | Key::Stop(_, 1..))
        })
        .flat_map(|(_, results)| results.keys());
    wins_by_board(log).values().sum::<usize>() + others.filter(|&&id| !log.is_repeat(id)).count()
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

/// How they have done against each friend by link, the last played first.
pub fn friends(log: &Log) -> Vec<(Friend, Score)> {
    let mut all: BTreeMap<GameId, (Timestamp, &Friend, Score)> = BTreeMap::new();
    for (key, results) in log.iter() {
        let Key::Link(_, outcome, Some(friend)) = key else { continue };
        let latest = results.values().map(|entry| entry.timestamp).max().unwrap_or_default();
        let (when, known, score) = all.entry(friend.looks.tag).or_insert((latest, friend, Score::default()));
        score.add(*outcome, results.keys().filter(|&&id| !log.is_repeat(id)).count());
        if latest > *when {
            (*when, *known) = (latest, friend);
        }
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.sort_by_key(|&(when, ..)| std::cmp::Reverse(when));
    all.into_iter().map(|(_, friend, score)| (friend.clone(), score)).collect()
}
