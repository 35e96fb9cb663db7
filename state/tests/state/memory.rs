//! A store in memory, which several windows can share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use dots_state::library::Library;
use dots_state::storage::{
    self, Cursor, File, PageKind, PageName, Pending, Refused, Save, Store, Trouble, Unread,
};
use pollster::block_on;

#[derive(Clone, Default)]
pub struct Memory(pub Rc<Contents>);

#[derive(Default)]
pub struct Contents {
    pub files: RefCell<BTreeMap<File, String>>,
    pub set_aside: RefCell<Vec<String>>,
    /// After this many more writes none arrives, as after a kill.
    pub writes_left: Cell<Option<usize>>,
    /// For the save, and for all the pages.
    pub quotas: Cell<[Option<usize>; 2]>,
    pub unreadable: Cell<Option<File>>,
    pub bytes_read: Cell<usize>,
    pub bytes_written: Cell<usize>,
}

pub fn ready<T: 'static>(value: T) -> Pending<T> {
    Box::pin(std::future::ready(value))
}

impl Memory {
    pub fn with_save(json: &str) -> Self {
        Self::default().with(File::Save, json)
    }

    pub fn with(self, file: File, json: &str) -> Self {
        self.0.files.borrow_mut().insert(file, json.into());
        self
    }

    /// All that a start would come to find, and what it would tell.
    pub fn opened(&self) -> (Library, Option<Trouble>) {
        block_on(async {
            let (mut library, trouble) = Save::default().load(self).await;
            let (old, old_trouble) = storage::migrate(self).await.unwrap();
            library.merge(old);
            let mut cursor = Cursor::default();
            cursor.refresh(self).await.unwrap();
            while cursor.unread() != Unread::default() {
                for kind in [PageKind::Results, PageKind::Games] {
                    library.merge(cursor.next(kind, self).await.unwrap());
                }
            }
            (library, trouble.or(old_trouble).or(cursor.trouble))
        })
    }

    pub fn library(&self) -> Library {
        let (library, trouble) = self.opened();
        assert_eq!(trouble, None);
        library
    }

    pub fn page_names(&self) -> Vec<PageName> {
        let name = |file: &File| if let File::Page(name) = file { Some(*name) } else { None };
        self.0.files.borrow().keys().filter_map(name).collect()
    }

    fn write(&self, bytes: usize, has_room: bool) -> Result<(), Refused> {
        if self.0.writes_left.get() == Some(0) || !has_room {
            return Err(Refused);
        }
        self.0.writes_left.set(self.0.writes_left.get().map(|left| left - 1));
        self.0.bytes_written.set(self.0.bytes_written.get() + bytes);
        Ok(())
    }
}

impl Store for Memory {
    fn read(&self, file: File) -> Pending<Result<Option<String>, Refused>> {
        let text = self.0.files.borrow().get(&file).cloned();
        self.0.bytes_read.set(self.0.bytes_read.get() + text.as_ref().map_or(0, String::len));
        ready(if self.0.unreadable.get() == Some(file) { Err(Refused) } else { Ok(text) })
    }

    fn write_save(&self, json: String, keeps_previous: bool) -> Pending<Result<(), Refused>> {
        let has_room = self.0.quotas.get()[0].is_none_or(|quota| json.len() <= quota);
        ready(self.write(json.len(), has_room).map(|()| {
            let mut files = self.0.files.borrow_mut();
            let former = files.insert(File::Save, json).filter(|_| keeps_previous);
            files.extend(former.map(|former| (File::PreviousSave, former)));
        }))
    }

    fn pages(&self) -> Pending<Result<Vec<PageName>, Refused>> {
        ready(Ok(self.page_names()))
    }

    fn add_pages(&self, pages: Vec<(PageName, String)>, replaced: Vec<File>) -> Pending<Result<(), Refused>> {
        let bytes = pages.iter().map(|(_, json)| json.len()).sum();
        let added = self.write(bytes, self.0.quotas.get()[1].is_none_or(|quota| bytes <= quota));
        ready(added.and_then(|()| {
            let mut files = self.0.files.borrow_mut();
            files.extend(pages.into_iter().map(|(name, json)| (File::Page(name), json)));
            replaced.iter().try_for_each(|file| self.write(0, true).map(|()| drop(files.remove(file))))
        }))
    }

    fn set_aside(&self, file: File) -> Pending<Result<(), Refused>> {
        ready(
            self.write(0, true)
                .map(|()| self.0.set_aside.borrow_mut().push(self.0.files.borrow()[&file].clone())),
        )
    }

    fn erase(&self) -> Pending<Result<(), Refused>> {
        self.0.files.take();
        ready(Ok(()))
    }
}
