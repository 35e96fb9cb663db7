//! Whom a review is for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::coach::{Cause, Lesson};
use crate::players::Level;
use crate::rules::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub seat: Seat,
    pub rating: i32,
    /// The furthest lesson that they have done.
    pub lesson: Option<Lesson>,
}

impl Pupil {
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
        chapter.is_none_or(|chapter| needed.chapter() <= chapter)
            || self.lesson.is_some_and(|done| needed <= done.next().unwrap_or(done))
    }
}
