//! Where the player stands among the opponents, and whom to play next.

use dots_engine::Outcome;
use dots_engine::players::Level;
use strum::VariantArray;

use super::Rating;
use crate::library::{GameId, Key, Log, Moment};

/// Earlier games no longer move the rating by a point, so a long log costs no more to rate.
const COUNTED_GAMES: usize = 1000;
/// After two like results in a row, each one more moves the suggestion by about a rung.
const POINTS_PER_STREAK: i32 = 150;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    rating: Rating<GameId>,
    /// The last wins in a row, or less than zero the losses.
    streak: i32,
    /// How many of the games count as losses because they were left.
    owed: usize,
}

/// In the order in which games count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RatedGame {
    moment: Moment,
    id: GameId,
    level: Level,
    outcome: Outcome,
    is_owed: bool,
}

impl Ladder {
    pub fn of(log: &Log) -> Self {
        let games = rated_games(log);
        // To begin with a gentle opponent says much about a player, and to try Master first says nothing.
        let first = games.first().map_or(Level::default(), |game| game.level.min(Level::default())).rating();
        let streak = games.iter().fold(0, |streak: i32, game| match game.outcome {
            Outcome::Win => streak.max(0) + 1,
            Outcome::Tie => 0,
            Outcome::Loss => streak.min(0) - 1,
        });
        let rating = Rating::of(first, games.iter().map(|game| (game.id, game.outcome, game.level.rating())));
        Self { rating, streak, owed: games.iter().filter(|game| game.is_owed).count() }
    }

    pub fn rating(&self) -> &Rating<GameId> {
        &self.rating
    }

    pub fn owed(&self) -> usize {
        self.owed
    }

    /// The even match. A streak says that the rating lags behind the player, so it looks further.
    pub fn suggestion(&self) -> Level {
        let lag = (self.streak - self.streak.clamp(-2, 2)) * POINTS_PER_STREAK;
        let distance = |level: &Level| level.rating().abs_diff(self.rating.points() + lag);
        Level::VARIANTS.iter().copied().min_by_key(distance).unwrap_or_default()
    }
}

/// A game that was left at stake is a loss from when a later rated game has ended, and until it is finished itself.
fn rated_games(log: &Log) -> Vec<RatedGame> {
    let mut games = Vec::new();
    for (key, results) in log.iter() {
        let (level, outcome, is_owed) = match *key {
            Key::Game(game) if game.is_rated() => (game.level, game.outcome, false),
            Key::Left(level) => (level, Outcome::Loss, true),
            _ => continue,
        };
        games.extend(results.iter().map(|(&id, &moment)| RatedGame { moment, id, level, outcome, is_owed }));
    }
    let last = games.iter().filter(|game| !game.is_owed).map(|game| game.moment).max();
    games.retain(|game| !game.is_owed || Some(game.moment) < last && !log.is_settled(game.id));
    games.sort_unstable();
    games.split_off(games.len().saturating_sub(COUNTED_GAMES))
}
