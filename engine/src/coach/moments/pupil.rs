//! Whom a review is for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::coach::{Cause, Chapter, Lesson};
use crate::players::Level;
use crate::rules::{Game, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub seat: Seat,
    pub rating: i32,
    /// The furthest lesson that they have done.
    pub lesson: Option<Lesson>,
    /// How many of the game's first lines were there when they took it up.
    pub given: usize,
}

impl Pupil {
    /// The indices of the moves that they made.
    pub(super) fn own_moves(self, game: &Game) -> impl DoubleEndedIterator<Item = usize> {
        (self.given..game.moves().len()).filter(move |&index| game.moves()[index].seat() == self.seat)
    }

    /// Medium never gives a box away or misses one. Until a player is as strong, that is the first thing to mend.
    pub fn is_beginner(self) -> bool {
        self.rating < Level::Medium.rating()
    }

    /// Whether they have met the idea behind `cause`, or are ready for it: by their lessons, or by their rating.
    pub fn is_ready_for(self, cause: Cause) -> bool {
        let has_outgrown = |lesson: &&Lesson| lesson.chapter().level().rating() <= self.rating;
        let chapter =
            Lesson::VARIANTS.iter().find(|lesson| !has_outgrown(lesson)).map(|lesson| lesson.chapter());
        // A line that has no simple cause is a matter of counting ahead.
        let needed = Lesson::for_cause(cause, self.seat).unwrap_or(Lesson::Count);
        // These are taught early, but take some looking ahead, which nobody does untaught.
        let by_rating = if matches!(cause, Cause::RunsOut | Cause::ShortChains { .. }) {
            Chapter::Price
        } else {
            needed.chapter()
        };
        chapter.is_none_or(|chapter| by_rating <= chapter)
            || self.lesson.is_some_and(|done| needed <= done.next().unwrap_or(done))
    }
}
