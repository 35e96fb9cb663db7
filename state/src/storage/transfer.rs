//! Exports and imports the whole library, in steps that leave the screen alive.

use super::formats::{self, Pieces};
use super::page::pages_of;
use super::{Cursor, FileError, PageKind, Pending, Refused, Save, Store, Trouble, Unread};
use crate::library::{Introductions, Library, Prefs, Round};

/// Is told how far the work has come, from 0 to 1, and may pause it.
pub type Report<'a> = &'a dyn Fn(f64) -> Pending<()>;

/// Why nothing was imported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("there is no room to keep it, or the storage is locked")]
    NotKept(#[from] Refused),
}

/// The text of a file with all that is stored and all of `own`, which may not be. With it comes `false` if part of
/// the storage could not be read.
pub async fn export(own: Library, store: &dyn Store, report: Report<'_>) -> (String, bool) {
    let mut all = own;
    let is_whole = read_all(&mut all, store, &|share| report(share / 2.0)).await == Ok(true);
    all.prefs.remove(&Prefs::PLACE);
    let in_play = all.game_in_play().map(Round::id);
    let mut games = Vec::new();
    for round in all.games.all().filter(|round| !round.is_blank() || Some(round.id()) == in_play) {
        games.push(formats::game_json(round));
        if games.len() % PageKind::Games.capacity() == 0 {
            report(0.5 + games.len() as f64 / all.games.len() as f64 / 2.0).await;
        }
    }
    (all.to_json_with(games), is_whole)
}

/// Reads a file to be imported, which must be whole.
pub async fn open(file: &[u8], report: Report<'_>) -> Result<Library, FileError> {
    let text = formats::decode(file)?;
    let Pieces { mut library, games } = Pieces::of(&text)?;
    for (index, piece) in games.chunks(PageKind::Games.capacity()).enumerate() {
        library.merge(formats::read_games(piece)?);
        report((index * PageKind::Games.capacity()) as f64 / games.len() as f64).await;
    }
    Ok(library)
}

/// Stores all that is new in the `file` or none of it, and returns that.
pub async fn import(
    file: Library,
    who: &Introductions,
    own: Library,
    store: &dyn Store,
    report: Report<'_>,
) -> Result<Library, Refused> {
    let mut all = own;
    read_all(&mut all, store, &|share| report(share / 2.0)).await?;
    let news = all.news_in(file, who);
    let (mut pages, mut done) = (Vec::new(), 0);
    for (name, json) in pages_of(&news) {
        done += name.len;
        pages.push((name, json));
        report((1.0 + done as f64 / (news.games.len() + news.people.result_count()).max(1) as f64) / 2.0)
            .await;
    }
    store.add_pages(pages, Vec::new()).await?;
    Ok(news)
}

/// Tells whether every page could be read. The save comes first: whatever leaves it meanwhile is then in a page.
async fn read_all(all: &mut Library, store: &dyn Store, report: Report<'_>) -> Result<bool, Refused> {
    let (save, trouble) = Save::default().load(store).await;
    if matches!(trouble, Some(Trouble::Newer | Trouble::Blocked)) {
        return Err(Refused);
    }
    all.merge(save);
    let mut cursor = Cursor::default();
    cursor.refresh(store).await?;
    while cursor.unread() != Unread::default() {
        let kind = if cursor.unread().results { PageKind::Results } else { PageKind::Games };
        all.merge(cursor.next(kind, store).await?);
        report(cursor.share_read()).await;
    }
    Ok(cursor.trouble != Some(Trouble::Unreadable))
}
