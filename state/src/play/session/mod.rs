//! An evening of games in one window, as a pure state machine: events go in, effects come out.
//!
//! Whose turn it is, what Undo does, whether a win counts and whether a search's answer is stale are
//! all decided here. The app only draws the session and carries out its effects.
//!
//! ```
//! use dots_state::library::Library;
//! use dots_state::play::{Effect, Event, Session};
//!
//! let mut session = Session::new(Library::default(), None, 7);
//! let effects = session.apply(Event::Draw("b1".parse()?), 0);
//! assert!(matches!(effects[..], [Effect::Drew(_), Effect::Keep(_), Effect::Think(..)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod events;
mod games;
mod links;
mod people;
mod results;
mod tally;
mod thinking;
mod timing;

use dots_engine::chains::taking_line;
use dots_engine::journey::Stop;
use dots_engine::random::{Random, seeded};
use dots_engine::{Game, Line, Record};
use rand::RngExt;

pub use events::{Effect, Event, Ticket};
pub use tally::Tally;

use crate::library::{Forfeit, GameId, Kind, Library, Prefs, Round, Standing};
use crate::matchup::{Matchup, PersonId};
use crate::storage::Unread;
use tally::Tallies;
use thinking::Search;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    library: Library,
    person: PersonId,
    /// The game in play. Its matchup is the settings.
    round: Round,
    /// New each time that a game is taken up, so that what is drawn here is told from what is drawn elsewhere.
    sitting: GameId,
    /// Likewise, for the game by link that was last changed here.
    link_sitting: Option<GameId>,
    search: Option<Search>,
    tallies: Tallies,
    finished: Option<Round>,
    random: Random,
    is_visible: bool,
    is_held: bool,
    unread: Unread,
    /// For Undo, each with the lineage of its deletion.
    deleted: Vec<Round>,
}

/// What one event has brought about so far.
struct Aftermath {
    now: u64,
    effects: Vec<Effect>,
    change: Library,
}

impl Session {
    /// Resumes the window's `own` game, or else the last that the last person played. Send [`Event::Visible`] next, in case it
    /// is the computer's turn.
    pub fn new(library: Library, own: Option<Round>, seed: u64) -> Self {
        // One that was never stored has no line in it, or has been erased since.
        let is_stored = |own: &Round| {
            library.games.copies_of(own).iter().any(|known| !known.lineage.is_unrecorded())
                && !games::is_deleted(&library, own)
        };
        let person = library.prefs.get(&Prefs::PERSON);
        let last = library
            .game_in_play()
            .into_iter()
            .chain(library.games.all())
            .find(|round| round.kind == Kind::Played && round.is_of(person));
        let resumed = own.filter(is_stored).or_else(|| last.cloned());
        let session = Self::starting(library, seed);
        let round = resumed.unwrap_or(session.round);
        Self { person: people::user_of(&round, session.person).unwrap_or(session.person), round, ..session }
    }

    fn starting(library: Library, seed: u64) -> Self {
        let person = library.prefs.get(&Prefs::PERSON);
        let mut random = seeded(seed);
        let sitting = GameId(random.random());
        Self {
            person,
            round: Round::new(Matchup::default().hosted_by(person), sitting),
            library,
            sitting,
            link_sitting: None,
            search: None,
            tallies: Tallies::default(),
            finished: None,
            random,
            is_visible: true,
            is_held: false,
            unread: Unread::default(),
            deleted: Vec::new(),
        }
    }

    /// Applies an event that happened `now` seconds after 1970. One that the rules forbid does nothing.
    pub fn apply(&mut self, event: Event, now: u64) -> Vec<Effect> {
        let mut after = Aftermath { now, effects: Vec::new(), change: Library::default() };
        self.take(event, &mut after);
        let Aftermath { mut effects, change, .. } = after;
        if change != Library::default() {
            self.library.merge(change.clone());
            effects.push(Effect::Keep(Box::new(change)));
        }
        self.leave_if_deleted();
        self.await_computer(&mut effects);
        effects
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// What the library still lacks of the archive.
    pub fn unread(&self) -> Unread {
        self.unread
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn matchup(&self) -> Matchup {
        self.round.matchup()
    }

    /// The game in play with its players' names.
    pub fn record(&self) -> Record {
        self.library.record(&self.round)
    }

    /// The game in play if it is over, and otherwise the last one that ended since the app was opened.
    pub fn last_finished(&self) -> Option<&Round> {
        Some(&self.round).filter(|round| round.is_over()).or(self.finished.as_ref())
    }

    /// Of those who play in `matchup`, whoever sat where.
    pub fn tally(&self, matchup: Matchup) -> Tally {
        self.tallies.of(matchup)
    }

    fn take(&mut self, event: Event, after: &mut Aftermath) {
        match event {
            Event::Draw(line) if self.round.is_persons_turn() => self.draw(line, after),
            Event::TakeTheRest if self.round.is_all_captures() => {
                while let Some(line) = taking_line(self.game().position(), false) {
                    self.draw(line, after);
                }
            }
            Event::Answer(ticket, line) => self.answer(ticket, line, after),
            Event::Retry if self.is_stalled() => self.search = None,
            Event::PlayOn if self.is_stalled() => self.play_on(after),
            Event::Undo => self.undo(after),
            Event::Resign if self.round.can_resign() => self.forfeit(Forfeit::Resigned, after),
            Event::Elapsed(milliseconds) => self.spend(milliseconds, after),
            Event::Helped if self.round.standing == Standing::Fair && !self.round.is_over() => {
                self.revise(after, |round| round.lower_to(Standing::Helped));
            }
            Event::Start(matchup) => {
                let clock = matchup.seating.group().is_none().then(|| Prefs::CLOCK.to(matchup.clock));
                after.change.prefs = self.library.prefs.after(clock, after.now);
                self.start(after, |id| Round::new(matchup, id));
            }
            Event::Travel(stop) => self.travel(stop, after),
            Event::Restart => self.restart(after),
            Event::Keep(round) => self.keep(*round, after),
            Event::Link(game) => self.keep_link(&game, after),
            Event::Delete(id) => self.delete(id, after),
            Event::Restore => self.restore(after),
            Event::AddPerson(id) => self.add_person(id, after),
            Event::Describe(id, change) => self.describe(id, [change], after),
            Event::Switch(id) => self.switch(id, after),
            Event::Introduce(skill) => self.introduce(skill, after),
            Event::Hold(is_held) => self.is_held = is_held,
            Event::Practise(record, like) => self.practise(*record, like, after),
            Event::Resume(id) => self.resume(self.library.games.find(id).cloned(), after),
            Event::Prefer(change) => after.change.prefs = self.library.prefs.after([change], after.now),
            Event::Note(note) => self.file(note, after),
            Event::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.keep_time(after);
            }
            Event::Merge(stored) => {
                self.library.merge(*stored);
                self.take_over_time();
            }
            Event::Loaded(page, unread) => {
                self.library.merge(*page);
                self.unread = unread;
            }
            Event::Imported(news) => self.import(*news, after),
            Event::Erase => {
                let blank = Self::starting(Library::default(), self.random.random());
                *self = Self { search: self.search, is_visible: self.is_visible, ..blank };
            }
            Event::Draw(_)
            | Event::TakeTheRest
            | Event::Retry
            | Event::PlayOn
            | Event::Resign
            | Event::Helped => {}
        }
    }

    fn draw(&mut self, line: Line, after: &mut Aftermath) {
        let is_persons = self.round.is_persons_turn();
        let is_first = is_persons && !self.round.is_under_way();
        let Ok(drawn) = self.round.game.draw(line) else { return };
        self.round.origin = self.round.origin.or(is_first.then_some(self.sitting));
        after.effects.push(Effect::Drew(drawn));
        if let Some(clocks) = self.round.clocks.as_mut().filter(|_| is_persons) {
            clocks.press(drawn.seat(), self.round.game.moves().len() - 1);
        }
        self.round.replaced.take_if(|_| is_persons);
        if self.round.is_over() { self.finish(after) } else { self.revise(after, |_| {}) }
    }

    fn undo(&mut self, after: &mut Aftermath) {
        if let Some(kept) = self.round.undo_point(self.library.prefs.get(&Prefs::UNDO)) {
            self.revise(after, |round| {
                round.lower_to(Standing::Helped);
                round.game = round.game.after(kept);
                round.clocks.iter_mut().for_each(|clocks| clocks.undo(kept));
            });
        }
    }

    /// Changes the game in play, and has it kept.
    fn revise(&mut self, after: &mut Aftermath, change: impl FnOnce(&mut Round)) {
        change(&mut self.round);
        self.round.lineage.advance(self.sitting);
        self.round.touched = self.next_tick(&self.round, after.now);
        after.change.games.merge([self.round.clone()]);
        self.point_to_round(after);
    }

    fn point_to_round(&self, after: &mut Aftermath) {
        after.change.prefs.remove(&Prefs::GAME);
        after
            .change
            .prefs
            .merge(self.library.prefs.after([Prefs::GAME.to(Some(self.round.id()))], after.now));
    }

    fn start(&mut self, after: &mut Aftermath, round: impl FnOnce(GameId) -> Round) {
        let replaced = if self.round.is_under_way() { Some(self.round.id()) } else { self.round.replaced };
        let id = self.new_id();
        self.take_up(round(id), id, after);
        let ended = self.round.ended.map(|_| self.log().next_timestamp(after.now));
        self.revise(after, |round| {
            round.replaced = replaced;
            round.ended = ended;
        });
    }

    fn restart(&mut self, after: &mut Aftermath) {
        let (matchup, Record { game, names }) = (self.matchup(), self.record());
        if let Some(stop) = self.round.stop {
            self.travel(stop, after);
        } else if self.round.standing != Standing::Practice {
            self.start(after, |id| Round::new(matchup, id));
        } else if self.round.is_under_way() || self.round.is_over() {
            let opened = Record { game: game.after(self.round.given), names };
            self.start(after, |id| Round::practice(opened, matchup, id));
        }
    }

    fn travel(&mut self, stop: Stop, after: &mut Aftermath) {
        let person = self.person;
        self.start(after, |id| Round::at_stop(stop, person, id));
    }

    fn practise(&mut self, record: Record, like: Matchup, after: &mut Aftermath) {
        let person = self.person;
        self.start(after, |id| {
            let round = Round::practice(record, like, id);
            Round { people: round.matchup().hosted_by(person).people, ..round }
        });
    }

    fn new_id(&mut self) -> GameId {
        GameId(self.random.random())
    }

    fn resume(&mut self, round: Option<Round>, after: &mut Aftermath) {
        if let Some(round) = round.filter(|round| round.kind == Kind::Played) {
            let sitting = self.new_id();
            self.take_up(round, sitting, after);
            // It may be from the archive, and the next start reads only the save.
            after.change.games.merge([self.round.clone()]);
            self.point_to_round(after);
        }
    }

    fn take_up(&mut self, round: Round, sitting: GameId, after: &mut Aftermath) {
        self.keep_time(after);
        self.sitting = sitting;
        let old = std::mem::replace(&mut self.round, round);
        if old.is_over() {
            self.finished = Some(old);
        }
        self.follow_round(after);
    }
}
