//! A page of the archive: a small library that never changes once it is written.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString};

use super::FileError;
use crate::library::{GameId, Library, Person};

/// The start reads all results, and games only when a list wants them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PageKind {
    Results,
    Games,
}

/// It is written as `games-1798190300-250-00ab…`, and tells enough to choose a page without reading it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct PageName {
    pub kind: PageKind,
    /// When its latest game was touched.
    pub(super) latest: u64,
    /// How many games or results it has.
    pub(super) len: usize,
    /// Of its text, so that two tabs never write different pages under one name.
    hash: GameId,
}

impl PageKind {
    /// About 100 KB, which is read in less than a frame.
    pub(super) fn capacity(self) -> usize {
        match self {
            Self::Results => 1500,
            Self::Games => 250,
        }
    }

    pub(super) fn len_in(self, library: &Library) -> usize {
        match self {
            Self::Results => library.people.result_count(),
            Self::Games => library.games.len(),
        }
    }
}

impl FromStr for PageName {
    type Err = FileError;

    fn from_str(name: &str) -> Result<Self, FileError> {
        let [kind, latest, len, hash] = name.split('-').collect::<Vec<_>>()[..] else {
            return Err(FileError::Foreign);
        };
        let (Ok(kind), Ok(latest), Ok(len), Ok(hash)) =
            (kind.parse(), latest.parse(), len.parse(), hash.parse())
        else {
            return Err(FileError::Foreign);
        };
        Ok(Self { kind, latest, len, hash })
    }
}

impl fmt::Display for PageName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}-{}", self.kind, self.latest, self.len, self.hash)
    }
}

/// All of `library` as pages, each written out when it is asked for. Its settings go with the first results.
pub(super) fn pages_of(library: &Library) -> impl Iterator<Item = (PageName, String)> {
    let mut settings = library.settings();
    let mut results = library.people.iter().flat_map(|(person, Person { log, .. })| {
        log.written().flat_map(move |(key, results)| {
            results.iter().map(move |(&id, &entry)| (person, key, (id, entry)))
        })
    });
    let of_results = move || {
        let mut page = std::mem::take(&mut settings);
        for (person, key, result) in results.by_ref().take(PageKind::Results.capacity()) {
            page.people.edit(person, |person| person.log.add_written(key.clone(), [result]));
        }
        written(PageKind::Results, &page)
    };
    let mut games = library.games.all().filter(|round| !round.is_blank());
    let of_games = move || {
        let mut page = Library::default();
        page.games.merge(games.by_ref().take(PageKind::Games.capacity()).cloned());
        written(PageKind::Games, &page)
    };
    std::iter::from_fn(of_results).chain(std::iter::from_fn(of_games))
}

/// `None` if it is empty.
fn written(kind: PageKind, page: &Library) -> Option<(PageName, String)> {
    let json = Some(page).filter(|page| **page != Library::default())?.to_json();
    let latest = page.games.all().next().map_or(0, |round| round.touched);
    Some((PageName { kind, latest, len: kind.len_in(page), hash: GameId::of(&json) }, json))
}
