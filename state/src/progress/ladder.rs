//! Where the player stands among the opponents, and whom to play next.

use dots_engine::Outcome;
use dots_engine::players::Level;
use strum::VariantArray;

use super::Rating;
use crate::library::{GameId, Key, Library};
use crate::matchup::PersonId;

/// After two like results in a row, each one more moves the suggestion by about a rung.
const POINTS_PER_STREAK: i32 = 150;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    rating: Rating<GameId>,
    /// The last wins in a row, or less than zero the losses.
    streak: i32,
    /// The opponent of the last game, if that was won.
    beaten: Option<Level>,
}

impl Ladder {
    pub fn of(library: &Library, person: PersonId) -> Self {
        let (log, first) = (library.log(person), library.profile(person).first_level());
        let mut games = Vec::new();
        for (key, results) in log.iter() {
            if let Key::Game(game) = key
                && game.is_rated()
            {
                let counted = results.iter().filter(|&(&id, _)| !log.is_repeat(id));
                games.extend(counted.map(|(&id, entry)| (entry, id, game)));
            }
        }
        games.sort_by_key(|&(entry, id, _)| (entry.timestamp, id));
        let mut ladder = Self { rating: Rating::starting_at(first.rating()), streak: 0, beaten: None };
        for (entry, id, game) in games {
            ladder.rating.count(id, game.outcome, game.level.rating(), entry.change);
            ladder.beaten = (game.outcome == Outcome::Win).then_some(game.level);
            ladder.streak = match game.outcome {
                Outcome::Win => ladder.streak.max(0) + 1,
                Outcome::Tie => 0,
                Outcome::Loss => ladder.streak.min(0) - 1,
            };
        }
        ladder
    }

    pub fn rating(&self) -> &Rating<GameId> {
        &self.rating
    }

    /// The even match. A streak says that the rating lags behind the player, so it looks further.
    pub fn suggestion(&self) -> Level {
        let lag = (self.streak - self.streak.clamp(-2, 2)).saturating_mul(POINTS_PER_STREAK);
        let distance = |level: &Level| level.rating().abs_diff(self.rating.points().saturating_add(lag));
        // The first results say more than the rating that they have yet to move.
        let beaten = self.beaten.filter(|_| self.rating.shown().is_none());
        Level::VARIANTS
            .iter()
            .copied()
            .filter(|&level| Some(level) > beaten)
            .min_by_key(distance)
            .unwrap_or(Level::Master)
    }
}
