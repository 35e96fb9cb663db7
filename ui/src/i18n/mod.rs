//! Puts the engine's facts into the player's language. Every word comes from `locales/`.

#[macro_use]
mod catalog;

mod coaching;
mod control;
mod course;
mod game;
mod ladder;
mod participants;
mod problems;
mod puzzles;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, ENGLISH, Language, language_tag, message, pieces, speak};
pub use coaching::{advice, cause, nudge};
pub use control::{addition, control, estimate, holder, nimber, nimber_sum};
pub use course::{chapter_title, lesson_praise, lesson_title, quiz, step, term_meaning, term_name};
pub use game::{drew, head_start, line_name, position, scores, setup, size, start, summary, tally, turn};
pub use ladder::{against, change, clock, level, remark, signed, style, time_control};
pub use participants::{Participants, face_name, isolated, person};
pub use problems::{form, import_error, imported, link_error, missing, notation_error, refusal, trouble};
pub use puzzles::{
    count, credit, daily_result, date, day_of, first_weekday, month, short_date, topic, weekdays,
};
