//! What goes into a session, and what comes out.

use dots_engine::journey::Stop;
use dots_engine::questions::Play;
use dots_engine::{Line, Move, Record};

use crate::library::{GameId, Library, Note, PrefChange, Round, Skill};
use crate::matchup::{Matchup, PersonId};
use crate::play::LinkGame;
use crate::storage::Unread;

/// Tells the answer to the current search from the answers to abandoned ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// A person draws a line.
    Draw(Line),
    /// A person takes every box that is left, if all are on offer.
    TakeTheRest,
    /// A search ended, with a line or, if it failed, without.
    Answer(Ticket, Option<Line>),
    /// After a search failed: try it again.
    Retry,
    /// After a search failed: let the computer play by its rules, at the price of the win.
    PlayOn,
    Undo,
    Resign,
    /// This many milliseconds have passed on the [running clock](super::Session::running_clock).
    Elapsed(u32),
    /// A hint or the chains were shown.
    Helped,
    /// Starts a new game. The last stays in the library.
    Start(Matchup),
    /// Likewise, at a stop of the Journey.
    Travel(Stop),
    /// Likewise, with the same choices, from where the game in play began.
    Restart,
    /// Takes up a record where it stands, for practice, with this opponent and seating.
    Practise(Box<Record>, Matchup),
    /// Goes on with a game from the library.
    Resume(GameId),
    /// A [draft](crate::library::Draft) has changed.
    Keep(Box<Round>),
    /// A game by link has begun or changed.
    Link(Box<LinkGame>),
    Delete(GameId),
    /// Undoes the last deletion.
    Restore,
    Prefer(PrefChange),
    /// Adds a person as they were [offered](super::Session::profile_or_new), unless they are here.
    AddPerson(PersonId),
    /// Changes a detail of a [profile](crate::library::Profile).
    Describe(PersonId, PrefChange),
    /// Somebody else uses this window now.
    Switch(PersonId),
    /// A newcomer says how well they play.
    Introduce(Skill),
    /// How a lesson or a puzzle went, or what a game was found to hold.
    Note(Note),
    /// The game went out of sight, or came back. Nothing thinks while it is hidden.
    Visible(bool),
    /// The computer waits while a person is asked something, or goes on.
    Hold(bool),
    /// Another tab has stored this. The game in play stays this tab's own.
    Merge(Box<Library>),
    /// This has been read from the archive, and so much is left.
    Loaded(Box<Library>, Unread),
    /// The [news in a file](Library::news_in) have been stored.
    Imported(Box<Library>),
    /// All that was stored has been removed.
    Erase,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Stop any search that is running.
    Cancel,
    /// Search, and report with [`Event::Answer`].
    Think(Ticket, Box<Play>),
    /// A line was drawn: time for a sound.
    Drew(Move),
    /// Merge this change into what is stored.
    Keep(Box<Library>),
}
