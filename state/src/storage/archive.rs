//! Reads the archive's pages, and adds to them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::formats::read_stored;
use super::page::pages_of;
use super::recovery::recover;
use super::{Condition, File, FileError, PageKind, PageName, Refused, Store, Trouble};
use crate::library::Library;

/// What of the archive has not been read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Unread {
    pub results: bool,
    /// When the latest of the unread games was touched.
    pub games: Option<u64>,
}

/// Reads each page once, the latest games first.
#[derive(Default)]
pub struct Cursor {
    read: BTreeSet<PageName>,
    unread: BTreeSet<PageName>,
    /// What the player should be told about the pages so far.
    pub trouble: Option<Trouble>,
}

impl Cursor {
    /// Finds the pages that have come since it last looked.
    pub async fn refresh(&mut self, store: &dyn Store) -> Result<(), Refused> {
        self.unread = store.pages().await?.into_iter().filter(|name| !self.read.contains(name)).collect();
        Ok(())
    }

    pub fn unread(&self) -> Unread {
        Unread {
            results: self.next_name(PageKind::Results).is_some(),
            games: self.next_name(PageKind::Games).map(|name| name.latest),
        }
    }

    /// How much of the archive it has read, from 0 to 1.
    pub(super) fn share_read(&self) -> f64 {
        self.read.len() as f64 / (self.read.len() + self.unread.len()).max(1) as f64
    }

    /// Reads the next page of this kind. A damaged one is set aside, and what is good in it is written anew.
    pub async fn next(&mut self, kind: PageKind, store: &dyn Store) -> Result<Library, Refused> {
        let Some(name) = self.next_name(kind) else { return Ok(Library::default()) };
        let text = store.read(File::Page(name)).await;
        self.unread.remove(&name);
        self.read.insert(name);
        let Ok(text) = text else {
            self.trouble = Some(Trouble::Unreadable);
            return Ok(Library::default());
        };
        match text.as_deref().map(read_stored) {
            Some(Ok((page, Condition::Whole))) => Ok(page),
            Some(Err(FileError::Newer)) => Ok(Library::default()),
            // Another tab has put a fuller page in its place.
            None => self.refresh(store).await.map(|()| Library::default()),
            Some(damaged) => {
                self.trouble = self.trouble.or(Some(Trouble::PartsLost));
                let rest = damaged.map(|(rest, _)| rest).unwrap_or_default();
                if store.set_aside(File::Page(name)).await.is_ok() {
                    // If this fails, the next start tries again.
                    let _ = replace(store, &rest, vec![File::Page(name)]).await;
                }
                Ok(rest)
            }
        }
    }

    fn next_name(&self, kind: PageKind) -> Option<PageName> {
        self.unread.iter().rfind(|name| name.kind == kind).copied()
    }
}

/// Turns the archive of save format 2 into pages, if there is one. Returns what it held, even if that failed.
pub async fn migrate(store: &dyn Store) -> Result<(Library, Option<Trouble>), Refused> {
    let files = [File::OldArchive, File::OldArchiveCopy];
    let recovered = recover(store, files).await?;
    if recovered.is_found
        && recovered.trouble != Some(Trouble::Newer)
        && recovered.set_aside(store).await.is_ok()
    {
        // If this fails, the next start tries again.
        let _ = replace(store, &recovered.library, files.into()).await;
    }
    Ok((recovered.library, recovered.trouble))
}

/// Adds `past`. It fills up the latest page of each kind where that has room, so that pages stay few.
pub(super) async fn add(store: &dyn Store, mut past: Library) -> Result<(), Refused> {
    let (names, mut replaced) = (store.pages().await?, Vec::new());
    for kind in [PageKind::Results, PageKind::Games] {
        let latest =
            names.iter().filter(|name| name.kind == kind).min_by_key(|name| (Reverse(name.latest), name.len));
        if let Some(&name) =
            latest.filter(|name| name.len.saturating_add(kind.len_in(&past)) <= kind.capacity())
            && let Some(Ok((page, Condition::Whole))) =
                store.read(File::Page(name)).await.ok().flatten().as_deref().map(read_stored)
        {
            past.merge(page);
            replaced.push(File::Page(name));
        }
    }
    replace(store, &past, replaced).await
}

async fn replace(store: &dyn Store, library: &Library, mut replaced: Vec<File>) -> Result<(), Refused> {
    let pages: Vec<_> = pages_of(library).collect();
    // A page that has gained nothing has the name that it had.
    replaced.retain(|&file| pages.iter().all(|&(name, _)| file != File::Page(name)));
    store.add_pages(pages, replaced).await
}
