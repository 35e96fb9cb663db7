//! A session with storage behind it, as a tab or the app has.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use dots_engine::{Line, Outcome};
use dots_state::library::{Library, Log, Note, Round};
use dots_state::matchup::Matchup;
use dots_state::play::{Effect, Event, Session, Ticket};
use dots_state::storage::{self, KeepError, Part, Storage, Store};
use serde_json::{Value, json};

use crate::games::line;

/// Written by releases. They must open whole for good, so they are never edited.
pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");
pub const VERSION_2: &str = include_str!("../fixtures/save-v2.json");

#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

/// Storage in memory, which several windows can share.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<Contents>);

#[derive(Default)]
pub struct Contents {
    pub parts: RefCell<[Option<String>; 2]>,
    pub copies: RefCell<[Option<String>; 2]>,
    pub set_aside: RefCell<Vec<String>>,
    /// After this many more writes none arrives, as after a kill.
    pub writes_left: Cell<Option<usize>>,
    pub quota: Cell<Option<usize>>,
    pub bytes_written: Cell<usize>,
}

impl Memory {
    pub fn with_save(json: &str) -> Self {
        let memory = Self::default();
        memory.0.parts.borrow_mut()[Part::Save as usize] = Some(json.into());
        memory
    }

    /// What a start would find.
    pub fn library(&self) -> Library {
        let (library, trouble) = Storage::new(self.clone()).load();
        assert_eq!(trouble, None);
        library
    }
}

impl Store for Memory {
    type Error = Refused;

    fn read(&self, part: Part) -> Result<Option<Vec<u8>>, Refused> {
        Ok(self.0.parts.borrow()[part as usize].clone().map(String::into_bytes))
    }

    fn read_copy(&self, part: Part) -> Result<Option<Vec<u8>>, Refused> {
        Ok(self.0.copies.borrow()[part as usize].clone().map(String::into_bytes))
    }

    fn write(&self, part: Part, json: &str, set_aside: [bool; 2]) -> Result<(), Refused> {
        let (mut parts, mut copies) = (self.0.parts.borrow_mut(), self.0.copies.borrow_mut());
        let others = parts[1 - part as usize].as_ref().map_or(0, String::len);
        if self.0.writes_left.get() == Some(0)
            || self.0.quota.get().is_some_and(|quota| others + json.len() > quota)
        {
            return Err(Refused);
        }
        self.0.writes_left.set(self.0.writes_left.get().map(|left| left - 1));
        self.0.bytes_written.set(self.0.bytes_written.get() + json.len());
        for (held, is_damaged) in
            [&mut parts[part as usize], &mut copies[part as usize]].into_iter().zip(set_aside)
        {
            self.0.set_aside.borrow_mut().extend(held.take_if(|_| is_damaged));
        }
        if let Some(former) = parts[part as usize].replace(json.into()) {
            copies[part as usize] = Some(former);
        }
        Ok(())
    }
}

pub struct Window {
    pub session: Session,
    pub storage: Storage<Memory>,
    pub now: u64,
    pub awaited: Option<Ticket>,
}

impl Window {
    pub fn open(memory: &Memory, own: Option<Round>, seed: u64) -> Self {
        let mut storage = Storage::new(memory.clone());
        let mut window = Self {
            session: Session::new(storage.load().0, own, seed),
            storage,
            now: 1_800_000_000,
            awaited: None,
        };
        window.send(Event::Visible(true));
        window
    }

    /// On a new device.
    pub fn fresh(seed: u64) -> Self {
        Self::open(&Memory::default(), None, seed)
    }

    /// On a device whose save has only these results.
    pub fn with_results(results: Value) -> Self {
        let save = json!({ "app": "dots-and-boxes", "version": 2, "results": results });
        Self::open(&Memory::with_save(&save.to_string()), None, 1)
    }

    pub fn playing(query: &str, seed: u64) -> Self {
        let mut window = Self::fresh(seed);
        window.start(query);
        window
    }

    pub fn memory(&self) -> Memory {
        self.storage.store().clone()
    }

    /// As a tab does, which remembers its own game.
    pub fn reload(&mut self, seed: u64) {
        let own = Round::from_value(&self.session.round().to_value()).unwrap();
        *self = Self { now: self.now, ..Self::open(&self.memory(), Some(own), seed) };
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.session.apply(event, self.now) {
            match effect {
                Effect::Think(ticket, _) => self.awaited = Some(ticket),
                Effect::Cancel => self.awaited = None,
                Effect::Keep(change) => self.storage.keep(*change).unwrap(),
                Effect::Drew(_) => {}
            }
        }
    }

    pub fn note(&mut self, note: Note) {
        self.send(Event::Note(note));
    }

    pub fn start(&mut self, query: &str) {
        self.send(Event::Start(Matchup::from_query(query).unwrap()));
    }

    /// For whoever is to move.
    pub fn draw(&mut self, line: Line) {
        let event = self.awaited.take().map_or(Event::Draw(line), |ticket| Event::Answer(ticket, Some(line)));
        self.send(event);
    }

    pub fn draw_all(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.draw(line(name)));
    }

    /// Plays on to the end, and tells whether that added a win.
    pub fn finish(&mut self) -> bool {
        while let Some(line) = self.session.matchup().level.by_rules(self.session.game(), 1) {
            self.draw(line);
        }
        self.has_won()
    }

    pub fn has_won(&self) -> bool {
        let has_won = |person| Outcome::of(self.session.game().lead(person)) == Outcome::Win;
        self.session.round().can_add_win() && self.session.matchup().seating.challenger().is_some_and(has_won)
    }

    pub fn import(&mut self, json: &str) -> Result<(), KeepError<Refused>> {
        let news = self.session.library().news_in(storage::read(json.as_bytes()).unwrap().0);
        self.storage.keep(news.clone())?;
        self.send(Event::Imported(Box::new(news)));
        Ok(())
    }

    pub fn export(&self) -> String {
        self.session.export().to_json()
    }

    /// Each imports the other's file, and is restarted.
    pub fn exchange(&mut self, other: &mut Self) {
        let files = [other.export(), self.export()];
        for (window, file) in [self, other].into_iter().zip(files) {
            window.import(&file).unwrap();
            window.reload(window.session.round().seed().0.wrapping_add(file.len() as u64));
        }
    }

    pub fn log(&self) -> &Log {
        self.session.library().log()
    }

    pub fn shelf(&self) -> Vec<String> {
        self.session.shelf().map(|round| round.game().to_string()).collect()
    }
}

pub fn wins(library: &Library) -> usize {
    library.log().challenges().filter(|(game, _)| game.is_fair_win()).map(|(_, count)| count).sum()
}

pub fn edited(json: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(json).unwrap();
    edit(&mut file);
    file.to_string()
}
