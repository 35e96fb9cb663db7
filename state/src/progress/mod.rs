//! Ratings, wins, streaks, and what is solved or due.
//!
//! All of it is worked out from the log alone, so two devices that have merged their logs agree.
//!
//! ```
//! use dots_state::library::{Attempt, Library};
//! use dots_state::play::{Event, Session};
//! use dots_state::progress::PuzzleProgress;
//!
//! let mut session = Session::new(Library::default(), None, 7);
//! let before = PuzzleProgress::of(session.log());
//! let puzzle = before.next_rated().ok_or("all are solved")?;
//! session.apply(Event::Note(Attempt::Unaided.at_puzzle(puzzle, session.log())), 0);
//! assert!(PuzzleProgress::of(session.log()).rating().points() > before.rating().points());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempts;
mod course;
mod daily;
mod five;
mod journey;
mod ladder;
mod mistakes;
mod puzzles;
mod rating;
mod wins;

pub use attempts::{Count, Credit};
pub use course::CourseProgress;
pub use daily::{Daily, Share};
pub use five::{DailyFive, weakest_topic};
pub use journey::Journey;
pub use ladder::Ladder;
pub use mistakes::Mistakes;
pub use puzzles::PuzzleProgress;
pub use rating::Rating;
pub use wins::{friends, head_to_head, score_against, win_count, wins_by_board, wins_in};
