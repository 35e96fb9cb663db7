//! The small file that every change goes into: the settings, the game in play, and what is recent.

use super::recovery::{Recovered, recover};
use super::{File, Refused, Store, Trouble, archive};
use crate::library::{GameId, Library, Round};

/// With this many games or results, the save hands them to the archive.
pub(crate) const RECENT_GAMES: usize = 16;
const RECENT_RESULTS: usize = 32;
/// It then keeps this many games, for the first screen and for other tabs.
const KEPT_GAMES: usize = 8;

#[derive(Default)]
pub struct Save {
    /// As it was last written, so that it is parsed only if another tab has written since.
    written: Option<(String, Library)>,
}

impl Save {
    /// What the save holds, and what the player should be told about it.
    pub async fn load(&mut self, store: &dyn Store) -> (Library, Option<Trouble>) {
        match self.open(store).await {
            Ok(Recovered { library, trouble, .. }) => (library, trouble),
            Err(Refused) => (Library::default(), Some(Trouble::Blocked)),
        }
    }

    /// Whether the next write of a save that holds this hands its past to the archive.
    pub fn is_full(library: &Library) -> bool {
        library.games.len() >= RECENT_GAMES || library.people.result_count() >= RECENT_RESULTS
    }

    /// Merges `change` into what is stored, and tells whether the archive has new pages.
    pub async fn keep(&mut self, change: Library, store: &dyn Store) -> Result<bool, Refused> {
        let mut save = self.open_to_write(store).await?;
        save.library.merge(change.clone());
        let (is_full, all) = (Self::is_full(&save.library), save.library.clone());
        let written = self.write(save, store).await;
        // A browser's archive often has room when its save has none, and to move the past there makes room.
        if written.is_ok() && !is_full || archive::add(store, past_of(&all)).await.is_err() {
            return written.map(|()| false);
        }
        // Another tab may have written meanwhile.
        let mut save = self.open_to_write(store).await?;
        save.library.merge(change);
        let_go(&mut save.library, &all);
        written.or(self.write(save, store).await).map(|()| true)
    }

    async fn open(&mut self, store: &dyn Store) -> Result<Recovered, Refused> {
        if let Some((json, library)) = self.written.take()
            && store.read(File::Save).await? == Some(json)
        {
            return Ok(Recovered { library, ..Recovered::default() });
        }
        recover(store, [File::Save, File::PreviousSave]).await
    }

    /// A save from a newer version is left as it is.
    async fn open_to_write(&mut self, store: &dyn Store) -> Result<Recovered, Refused> {
        Some(self.open(store).await?).filter(|save| save.trouble != Some(Trouble::Newer)).ok_or(Refused)
    }

    async fn write(&mut self, save: Recovered, store: &dyn Store) -> Result<(), Refused> {
        save.set_aside(store).await?;
        let json = save.library.to_json();
        store.write_save(json.clone(), !save.damaged.contains(&File::Save)).await?;
        self.written = Some((json, save.library));
        Ok(())
    }
}

/// Its results and games.
fn past_of(save: &Library) -> Library {
    let mut past = Library { games: save.games.clone(), ..Library::default() };
    for (id, known) in save.people.iter() {
        past.people.edit(id, |person| person.log = known.log.clone());
    }
    past
}

/// Drops what the archive has, but for the games that the next start shows.
fn let_go(save: &mut Library, archived: &Library) {
    let in_play = save.game_in_play();
    let replaced = in_play.and_then(|round| save.games.find(round.replaced?));
    let shown: Vec<GameId> =
        save.games.all().take(KEPT_GAMES).chain(in_play).chain(replaced).map(Round::id).collect();
    save.games.retain(|round| shown.contains(&round.id()) || archived.games.successor(round).is_none());
    save.people.drop_results_of(&archived.people);
}
