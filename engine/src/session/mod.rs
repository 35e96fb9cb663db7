//! An evening of games, as a pure state machine: events go in, effects come out.
//!
//! Whose turn it is, what Undo does, whether a win counts and whether a search's answer is stale are
//! all decided here. The app only draws the session and carries out its effects.
//!
//! ```
//! use dots_engine::session::{Effect, Event, Saved, Session};
//!
//! let mut session = Session::new(Saved::default(), 7);
//! let effects = session.apply(Event::Draw("b1".parse()?), 0);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Think(..))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod play;
mod preferences;
mod progress;
mod recovery;
mod saved;
mod settings;
mod tally;

use rand::RngExt;

pub use play::{GameId, Play, Standing};
pub use preferences::{Preferences, Theme, UndoStep};
pub use progress::{Arena, ArenaError, PastGame, Progress};
pub use recovery::{Recovery, Trouble};
pub use saved::{Condition, LoadError, Saved};
pub use settings::{Group, GroupError, Opponent, Settings, Side};
pub use tally::Tally;

use crate::game::{Game, Move};
use crate::line::Line;
use crate::players::by_rules;
use crate::protocol::Request;
use crate::random::{Random, seeded};
use crate::record::Record;
use tally::Tallies;

/// Tells the answer to the current search from the answers to abandoned ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(u64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// A person draws a line.
    Draw(Line),
    /// A search ended, with a line or, if it failed, without.
    Answer(Ticket, Option<Line>),
    Undo,
    Restart,
    Change(Settings),
    Prefer(Preferences),
    /// Brings back the unfinished game that this one replaced.
    BringBack,
    /// A hint or the chains were shown.
    Helped,
    /// Takes up a record where it stands, for practice, with this kind of opponent.
    Practise(Record, Settings),
    /// A lesson or puzzle was solved.
    Solved(String),
    /// The game went out of sight, or came back. Nothing thinks while it is hidden.
    Visible(bool),
    /// Adds what another tab has achieved and stored.
    Merge(Progress),
    /// Takes in an exported file.
    Import(Box<Saved>),
    Erase,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Stop any search that is running.
    Cancel,
    /// Search, and report with [`Event::Answer`].
    Think(Ticket, Box<Request>),
    /// A line was drawn: time for a sound.
    Drew(Move),
    /// Store [`Session::saved`].
    Save,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    /// For the next new game. The game in play differs from them only in practice.
    settings: Settings,
    preferences: Preferences,
    play: Play,
    replaced: Option<Play>,
    progress: Progress,
    tallies: Tallies,
    finished: Option<Play>,
    random: Random,
    is_visible: bool,
    /// The search that is awaited, and the game that it is for.
    awaited: Option<(Ticket, GameId, usize)>,
}

impl Session {
    /// Resumes what was saved. Send [`Event::Visible`] next, in case it is the computer's turn.
    pub fn new(Saved { settings, preferences, play, replaced, progress }: Saved, seed: u64) -> Self {
        let mut random = seeded(seed);
        let play = play.unwrap_or_else(|| Play::new(settings, GameId(random.random())));
        let tallies = Tallies::default();
        Self {
            settings,
            preferences,
            play,
            replaced,
            progress,
            tallies,
            finished: None,
            random,
            is_visible: true,
            awaited: None,
        }
    }

    /// Applies an event that happened `now` seconds after 1970. One that the rules forbid does nothing.
    pub fn apply(&mut self, event: Event, now: u64) -> Vec<Effect> {
        let mut stored = self.saved();
        let mut effects = Vec::new();
        match event {
            Event::Draw(line) if self.play.is_persons_turn() => {
                effects.extend(self.draw(line, now));
                self.replaced.take_if(|_| !effects.is_empty());
            }
            Event::Answer(ticket, line) if self.awaited.is_some_and(|(awaited, ..)| awaited == ticket) => {
                self.awaited = None;
                effects.extend(self.answer(line, now));
            }
            Event::Undo => self.undo(),
            Event::Restart => self.start(self.settings),
            Event::Change(settings) if settings != self.settings => self.start(settings),
            Event::Prefer(preferences) => self.preferences = preferences,
            Event::BringBack => self.bring_back(),
            Event::Helped => self.play.mark_helped(),
            Event::Practise(record, opponents) => {
                let id = GameId(self.random.random());
                self.replace(Play::practice(record, opponents, id));
            }
            Event::Solved(id) => drop(self.progress.solved.insert(id)),
            Event::Visible(is_visible) => self.is_visible = is_visible,
            Event::Merge(progress) => {
                // To save what is there already would only put this tab's game in place of the other's.
                stored.progress = progress.clone();
                self.progress.merge(progress);
            }
            Event::Import(saved) => self.import(*saved),
            Event::Erase => {
                *self = Self { awaited: self.awaited, ..Self::new(Saved::default(), self.random.random()) }
            }
            Event::Draw(_) | Event::Answer(..) | Event::Change(_) => {}
        }
        effects.extend((self.saved() != stored).then_some(Effect::Save));
        self.await_computer(&mut effects);
        effects
    }

    pub fn saved(&self) -> Saved {
        Saved {
            settings: self.settings,
            preferences: self.preferences.clone(),
            play: Some(self.play.clone()),
            replaced: self.replaced.clone(),
            progress: self.progress.clone(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    /// The game in play with its players' names.
    pub fn record(&self) -> Record {
        self.play.record(&self.preferences.names)
    }

    /// The game in play if it is over, and otherwise the last one that ended since the app was opened.
    pub fn last_finished(&self) -> Option<&Play> {
        Some(&self.play).filter(|play| play.game.is_over()).or(self.finished.as_ref())
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The tally for the kind of game in play.
    pub fn tally(&self) -> Tally {
        self.tally_for(&self.play.settings)
    }

    pub fn tally_for(&self, settings: &Settings) -> Tally {
        self.tallies.of(settings)
    }

    pub fn can_bring_back(&self) -> bool {
        self.replaced.is_some()
    }

    fn draw(&mut self, line: Line, now: u64) -> Option<Effect> {
        let drawn = self.play.game.draw(line).ok()?;
        if self.game().is_over() && self.play.standing != Standing::Practice {
            self.count_result(now);
        }
        Some(Effect::Drew(drawn))
    }

    /// A search that failed, or named an impossible line, costs one line by the rules.
    fn answer(&mut self, line: Option<Line>, now: u64) -> Option<Effect> {
        let Play { id, game, settings, .. } = &self.play;
        let legal = line.filter(|&line| game.position().undrawn().contains(line));
        let line = legal.or_else(|| by_rules(game, settings.played_level(), id.0))?;
        self.draw(line, now)
    }

    fn count_result(&mut self, now: u64) {
        let (record, Play { id, game, settings, .. }) = (self.record(), &self.play);
        self.tallies.count(game, settings);
        let person = settings.challenger();
        if self.play.can_add_win() && person.is_some_and(|person| game.lead(person) > 0) {
            self.progress.wins.entry(Arena::from(*settings)).or_default().insert(*id);
        }
        // A clock that was set back must not push the newest game out of the list.
        let ended =
            self.progress.history.first().map_or(now, |latest| now.max(latest.ended.saturating_add(1)));
        self.progress.remember(PastGame {
            id: *id,
            ended,
            record,
            against: person.map(|seat| (settings.level, seat)),
            group: settings.group,
        });
    }

    fn undo(&mut self) {
        if let Some(kept) = self.play.undo_point(self.preferences.undo) {
            self.play.mark_helped();
            self.play.game = self.game().after(kept);
        }
    }

    fn start(&mut self, settings: Settings) {
        self.settings = settings;
        let id = GameId(self.random.random());
        self.replace(Play::new(settings, id));
    }

    fn replace(&mut self, play: Play) {
        let old = std::mem::replace(&mut self.play, play);
        if old.is_under_way() {
            self.replaced = Some(old);
        } else if old.game.is_over() {
            self.finished = Some(old);
        }
    }

    fn bring_back(&mut self) {
        if let Some(play) = self.replaced.take() {
            if play.standing != Standing::Practice {
                self.settings = play.settings;
            }
            self.play = play;
        }
    }

    /// Achievements are added. The file's preferences are taken if it has any, and its game if none would be lost.
    fn import(&mut self, Saved { settings, preferences, play, progress, .. }: Saved) {
        self.progress.merge(progress);
        if preferences != Preferences::default() {
            self.preferences = preferences;
        }
        let is_news = |play: &Play| {
            play.id != self.play.id && self.progress.history.iter().all(|past| past.id != play.id)
        };
        if let Some(mut play) = play.filter(|play| is_news(play) && !self.play.is_under_way()) {
            // Exporting, erring and importing again would be an undo.
            if play.is_under_way() {
                play.mark_helped();
            }
            (self.settings, self.play) = (settings, play);
        }
    }

    /// Keeps exactly one search running while it is the computer's turn, and none otherwise.
    fn await_computer(&mut self, effects: &mut Vec<Effect>) {
        let Play { id, game, settings, .. } = &self.play;
        let wanted = (self.is_visible && self.play.is_computers_turn()).then_some((*id, game.moves().len()));
        if self.awaited.take_if(|&mut (_, id, moves)| wanted != Some((id, moves))).is_some() {
            effects.push(Effect::Cancel);
        }
        if let (Some((id, moves)), None) = (wanted, self.awaited) {
            let ticket = Ticket(self.random.random());
            self.awaited = Some((ticket, id, moves));
            let request = Request::Play { game: game.clone(), level: settings.played_level(), seed: id };
            effects.push(Effect::Think(ticket, Box::new(request)));
        }
    }
}
