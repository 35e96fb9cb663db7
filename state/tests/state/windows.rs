//! A session with storage behind it, as a tab or the app has.

use dots_engine::{Line, Outcome};
use dots_state::library::{Contents, Draft, GameId, Introductions, Kind, Library, Log, Note, Round};
use dots_state::matchup::Matchup;
use dots_state::matchup::PersonId;
use dots_state::play::{Effect, Event, Session, Ticket};
use dots_state::progress::wins_by_board;
use dots_state::storage::{self, Cursor, ImportError, PageKind, Save};
use pollster::block_on;
use serde_json::{Value, json};

use crate::games::line;
use crate::memory::{Memory, ready};

/// Written by releases. They must open whole for good, so they are never edited.
pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");
pub const VERSION_2: &str = include_str!("../fixtures/save-v2.json");

/// The player wins it with its one line.
pub const SURE_WIN: &str = "?size=1x1&start=swedish&level=easy";
pub const FOR_TWO: &str = "?size=3x3&opponent=human";

pub struct Window {
    pub session: Session,
    memory: Memory,
    save: Save,
    cursor: Cursor,
    /// What could not be saved.
    pub unsaved: Option<Library>,
    pub now: u64,
    pub awaited: Option<Ticket>,
}

impl Window {
    /// As the app starts: with the save, all results, and the first page of games.
    pub fn open(memory: &Memory, own: Option<Round>, seed: u64) -> Self {
        let session = Session::new(block_on(Save::default().load(memory)).0, own, seed);
        let (save, cursor) = Default::default();
        let mut window = Self {
            session,
            memory: memory.clone(),
            save,
            cursor,
            unsaved: None,
            now: 1_800_000_000,
            awaited: None,
        };
        if Save::is_full(window.session.library()) {
            window.keep(Library::default());
        }
        window.send(Event::Merge(Box::new(block_on(storage::migrate(memory)).unwrap().0)));
        window.read_archive();
        window.send(Event::Visible(true));
        window
    }

    /// The new results, and one page of games.
    pub fn read_archive(&mut self) {
        block_on(self.cursor.refresh(&self.memory)).unwrap();
        let mut kind = Some(PageKind::Games);
        while let Some(next) = kind {
            let page = block_on(self.cursor.next(next, &self.memory)).unwrap();
            self.send(Event::Loaded(Box::new(page), self.cursor.unread()));
            kind = self.cursor.unread().results.then_some(PageKind::Results);
        }
    }

    /// All of the list, as if it were scrolled to its end.
    pub fn games(&mut self) -> Vec<Round> {
        self.read_archive();
        while self.session.unread().games.is_some() {
            self.read_archive();
        }
        self.session.games().cloned().collect()
    }

    /// It hears what another tab has stored.
    pub fn hear(&mut self) {
        self.send(Event::Merge(Box::new(block_on(Save::default().load(&self.memory)).0)));
        self.read_archive();
    }

    pub fn keep(&mut self, mut change: Library) {
        change.merge(self.unsaved.take().unwrap_or_default());
        self.unsaved = block_on(self.save.keep(change.clone(), &self.memory)).is_err().then_some(change);
    }

    pub fn keep_round(&mut self, round: Option<Round>) {
        round.into_iter().for_each(|round| self.send(Event::Keep(Box::new(round))));
    }

    pub fn draft(&self, round: &Round, sitting: u64) -> Draft {
        Draft::new(round.clone(), self.session.library().games(), GameId(sitting))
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
        self.memory.clone()
    }

    /// As a tab does, which remembers its own game.
    pub fn reload(&mut self, seed: u64) {
        let own = serde_json::from_value(json!(self.session.round())).unwrap();
        *self = Self { now: self.now, ..Self::open(&self.memory(), Some(own), seed) };
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.session.apply(event, self.now) {
            match effect {
                Effect::Think(ticket, _) => self.awaited = Some(ticket),
                Effect::Cancel => self.awaited = None,
                Effect::Keep(change) => self.keep(*change),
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
        while let Some(line) = self
            .session
            .matchup()
            .level
            .by_rules(self.session.game(), 1)
            .filter(|_| !self.session.round().is_over())
        {
            self.draw(line);
        }
        self.has_won()
    }

    pub fn has_won(&self) -> bool {
        let has_won = |person| Outcome::of(self.session.game().lead(person)) == Outcome::Win;
        self.session.round().can_add_win() && self.session.matchup().seating.challenger().is_some_and(has_won)
    }

    pub fn import(&mut self, json: &str) -> Result<Contents, ImportError> {
        self.import_as(json, |_| {})
    }

    /// With these answers in place of the suggested ones.
    pub fn import_as(
        &mut self,
        json: &str,
        answer: impl FnOnce(&mut Introductions),
    ) -> Result<Contents, ImportError> {
        let (own, file) =
            (self.session.library().clone(), block_on(storage::open(json.as_bytes(), &|_| ready(())))?);
        let mut who = own.introductions(&file);
        answer(&mut who);
        let news = block_on(storage::import(file, &who, own, &self.memory, &|_| ready(())))?;
        let added = news.contents();
        self.send(Event::Imported(Box::new(news)));
        self.read_archive();
        Ok(added)
    }

    pub fn export(&self) -> String {
        let (json, is_whole) = block_on(storage::export(self.session.export(), &self.memory, &|_| ready(())));
        assert!(is_whole);
        json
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
        self.session.log()
    }

    /// The unfinished games but the one in play.
    pub fn unfinished(&self) -> Vec<String> {
        let is_unfinished = |round: &&Round| round.kind() == Kind::Played && !round.is_over();
        self.session.other_games().filter(is_unfinished).map(|round| round.game().to_string()).collect()
    }
}

pub fn wins(library: &Library) -> usize {
    wins_by_board(library.log(PersonId::FIRST)).values().sum()
}

pub fn edited(json: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(json).unwrap();
    edit(&mut file);
    file.to_string()
}

pub fn finished(library: &Library) -> Vec<&Round> {
    library.games().listed().filter(|round| round.is_over()).collect()
}

pub fn read(json: &str) -> Library {
    let (library, condition) = storage::read(json).unwrap();
    assert_eq!(condition, storage::Condition::Whole);
    library
}

/// A file of format 2 with these wins against Easy on 1x1, each with its game.
pub fn file_of_wins(ids: std::ops::Range<u64>) -> String {
    let game = |id: u64| {
        let (id, ended) = (GameId(id), 1_700_000_000 + id);
        json!({ "id": id, "step": 1, "from": {}, "seed": id, "record": "1x1 swedish b1", "level": "easy", "seats": "pc",
            "standing": "fair", "given": 0, "touched": ended, "ended": ended.to_string() })
    };
    let results: Value = ids.clone().map(|id| format!("{} {}", GameId(id), 1_700_000_000 + id)).collect();
    let games: Value = ids.map(game).collect();
    json!({ "app": "dots-and-boxes", "version": 2, "games": games, "results": { "game 1x1 swedish easy fair win pc": results } }).to_string()
}

/// All that a player can see of it. Storage may drop empty boards that are no longer in play.
pub fn visible(library: &Library) -> (Vec<&Round>, Option<&Round>, &Log, &dots_state::library::Prefs) {
    (
        library.games().listed().collect(),
        library.game_in_play(),
        library.log(PersonId::FIRST),
        library.prefs(),
    )
}
