//! How a library is kept, on a disk or in a browser. The [`Store`] does the reading and writing.
//!
//! Every change is merged into the small [`Save`] in one atomic write. Now and then its results and games move to the
//! pages of the **archive**, which a [`Cursor`] reads when they are needed. So the start and a line cost the same
//! however much is kept. Pages are written before the save lets go of what they hold, so a kill in between leaves
//! only duplicates, which merge away.

mod archive;
mod formats;
mod page;
mod recovery;
mod save;
mod store;
mod transfer;

pub use archive::{Cursor, Unread, migrate};
pub use formats::{Condition, FileError, MAX_BYTES, read};
pub use page::{PageKind, PageName};
pub use recovery::Trouble;
pub(crate) use save::RECENT_GAMES;
pub use save::Save;
pub use store::{File, Pending, Refused, Store};
pub use transfer::{ImportError, Report, export, import, open};
