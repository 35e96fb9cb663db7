//! One game in the library: its lines, who plays it, how it counts, and its study.

mod clocks;

mod correspondence;
mod ending;
mod json;
mod lineage;
mod study;

use dots_engine::chains::Offer;
use dots_engine::journey::Stop;
use dots_engine::players::Level;
use dots_engine::{Game, Names, Players, Record, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

pub(crate) use correspondence::Correspondence;
pub use correspondence::Correspondent;
pub use ending::Forfeit;
pub(crate) use json::Unusable;
pub(crate) use lineage::Lineage;
pub use study::Study;

use super::GameId;
use super::timestamp::Timestamp;
use crate::matchup::{Lineup, Matchup, PersonId, Seating, TimeControl};
use clocks::Clocks;

/// How much one press of Undo takes back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum UndoStep {
    #[default]
    Turn,
    Line,
}

/// What a game counts for. It can only move down this list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// A win against the computer is kept.
    Fair,
    /// Undo or a hint was used: it counts in the tally and a loss is rated, but it adds no win.
    Helped,
    /// The computer's search failed and it played on by its rules, so the game adds no win.
    Weakened,
    /// It ended before one of the people could draw a line, and counts for nothing.
    Unplayed,
    /// It was opened, or taken up from a review, and counts for nothing.
    Practice,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// At this device.
    #[default]
    Played,
    /// A turn at a time, through a chat.
    Link,
    /// It was opened, set up or begun on the analysis board.
    Study,
    /// Only its lineage is left, so that no merge brings an older copy back.
    Deleted,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub(crate) kind: Kind,
    /// Seeds the computer's choices. All copies share it.
    pub(crate) seed: GameId,
    /// The sitting of a person's first line. Copies that share it are one game, which counts once.
    pub(crate) origin: Option<GameId>,
    pub(crate) lineage: Lineage,
    pub(crate) game: Game,
    pub(crate) level: Level,
    pub(crate) seating: Seating,
    pub(crate) people: Lineup,
    pub(crate) standing: Standing,
    /// Only in a game of two.
    pub(crate) clocks: Option<Clocks>,
    /// Likewise.
    pub(crate) forfeit: Option<Forfeit>,
    /// How many of its first moves were there when it was opened. Undo stops at them.
    pub(crate) given: usize,
    /// By seat: those of an opened record, or of the people who finished it. Otherwise the people have them.
    pub(crate) names: Option<Names>,
    /// The game that it took the place of, until a person draws in this one.
    pub(crate) replaced: Option<GameId>,
    /// When it last changed, as a tick of the library's clock.
    pub(crate) touched: u64,
    /// There exactly when the game is over.
    pub(crate) ended: Option<Timestamp>,
    /// The id of its result, if that is not its own.
    pub(crate) result: Option<GameId>,
    pub(crate) study: Study,
    /// There exactly in a game by link.
    pub(crate) link: Option<Box<Correspondence>>,
    /// Of the Journey.
    pub(crate) stop: Option<Stop>,
    /// Fields of a later release.
    pub(crate) unknown: Map<String, Value>,
}

impl Round {
    pub(crate) fn new(matchup: Matchup, id: GameId) -> Self {
        let game = Game::set_up(matchup.board, matchup.seating.players(), matchup.start, id.0)
            .with_head_start(matchup.head_start);
        let clocks = Clocks::new(matchup.clock).filter(|_| game.players() == Players::Two);
        Self { clocks, people: matchup.people, ..Self::of(game, matchup.level, matchup.seating, id) }
    }

    pub(crate) fn of(game: Game, level: Level, seating: Seating, id: GameId) -> Self {
        Self {
            kind: Kind::Played,
            origin: None,
            result: None,
            study: Study::default(),
            link: None,
            stop: None,
            seed: id,
            lineage: Lineage::begun_in(id),
            ended: game.is_over().then(Timestamp::default),
            game,
            level,
            seating,
            people: Lineup::unrecorded(seating),
            standing: Standing::Fair,
            clocks: None,
            forfeit: None,
            given: 0,
            names: None,
            replaced: None,
            touched: 0,
            unknown: Map::new(),
        }
    }

    pub(crate) fn at_stop(stop: Stop, person: PersonId, id: GameId) -> Self {
        let Matchup { seating, people, .. } =
            Matchup::default().hosted_by(person).seated(stop.seat(), Some(stop.opponent()));
        Self { stop: Some(stop), people, ..Self::of(stop.game(), stop.opponent(), seating, id) }
    }

    /// Takes up `record` where it stands. The opponent and, if it is for as many players, the seating are `like`'s.
    pub(crate) fn practice(Record { game, names }: Record, like: Matchup, id: GameId) -> Self {
        let Matchup { seating, people, .. } =
            if like.seating.players() == game.players() { like } else { like.taking_up(&game) };
        Self {
            standing: Standing::Practice,
            people,
            given: game.moves().len(),
            names: Some(names).filter(|names| *names != Names::default()),
            ..Self::of(game, like.level, seating, id)
        }
    }

    /// For the analysis board. With no `id` of its own it gets one from its record, so that to open it again finds it.
    pub fn to_study(record: Record, id: Option<GameId>) -> Self {
        let id = id.unwrap_or_else(|| GameId::of(&record.to_string()));
        let like = Matchup {
            seating: Seating::new(record.game.players(), |_| false),
            people: Lineup::default(),
            ..Matchup::default()
        };
        Self { kind: Kind::Study, names: Some(record.names.clone()), ..Self::practice(record, like, id) }
    }

    pub(crate) fn by_link(record: Record, link: Correspondence, id: GameId) -> Self {
        Self { kind: Kind::Link, link: Some(Box::new(link)), ..Self::to_study(record, Some(id)) }
    }

    /// What is left of it once it is deleted.
    pub(crate) fn remains(&self) -> Self {
        let blank = Self::new(Matchup::default(), self.seed);
        Self { kind: Kind::Deleted, lineage: self.lineage.clone(), touched: self.touched, ..blank }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    /// When it ended or else was last changed, in seconds since 1970. Save format 1 noted that only for past games.
    pub fn date(&self) -> Option<u64> {
        const BEFORE_ANY_RELEASE: u64 = 1_000_000_000;
        self.ended
            .map(Timestamp::date)
            .into_iter()
            .chain([self.touched])
            .find(|&date| date > BEFORE_ANY_RELEASE)
    }

    /// Whether it is only a choice of settings, in which no person has drawn.
    pub(crate) fn is_blank(&self) -> bool {
        match &self.link {
            Some(link) => link.id.is_some() && self.game.moves().is_empty() && !link.has_history(),
            None => {
                self.kind == Kind::Played
                    && self.standing == Standing::Fair
                    && !self.is_over()
                    && !self.is_under_way()
            }
        }
    }

    /// Finds this game, or what has become of it, among a player's games.
    pub fn id(&self) -> GameId {
        self.lineage.sitting
    }

    /// Tells copies of one game from games that only began on the same empty board.
    pub(crate) fn origin(&self) -> GameId {
        self.origin.unwrap_or(self.seed)
    }

    /// The same for as long as the game is played.
    pub fn seed(&self) -> GameId {
        self.seed
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn matchup(&self) -> Matchup {
        Matchup {
            board: self.game.board(),
            start: self.game.start(),
            level: self.level,
            seating: self.seating,
            people: self.people,
            head_start: self.game.head_start(),
            clock: self.clocks.as_ref().map_or(TimeControl::Off, |clocks| clocks.control),
        }
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Whether its result can move the player's rating. After help, only a loss does.
    pub fn is_rated(&self) -> bool {
        self.standing <= Standing::Helped && self.matchup().is_rated()
    }

    /// The milliseconds that `seat` has left, if it has a clock.
    pub fn time_left(&self, seat: Seat) -> Option<u32> {
        let has_clock = seat <= Seat::B && !self.seating.is_computer(seat);
        self.clocks.as_ref().filter(|_| has_clock).map(|clocks| clocks.left(seat))
    }

    /// The game with the names that it was opened or finished with.
    pub(crate) fn record(&self) -> Record {
        let name = |seat: Seat| {
            let names = self.names.as_ref().filter(|_| self.seating.human_seats().any(|human| human == seat));
            names.map(|names| names[seat.index()].clone()).unwrap_or_default()
        };
        Record { game: self.game.clone(), names: Seat::ALL.map(name) }
    }

    /// The seat of the one player who is at this device: against a computer, or by link.
    pub fn own_seat(&self) -> Option<Seat> {
        self.link.as_ref().map(|link| link.seat).or(self.seating.challenger())
    }

    /// Whether it is still to be played on, or its end is still to be sent.
    pub fn is_pending(&self) -> bool {
        self.kind != Kind::Study && (!self.is_over() || self.link.as_ref().is_some_and(|link| link.is_unsent))
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.seating.is_computer(self.game.to_move())
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.is_over() && !self.is_computers_turn()
    }

    /// The person who plays it alone against one computer, unless that is a guest.
    pub fn challenger(&self) -> Option<PersonId> {
        self.matchup().player_at(self.seating.challenger()?).person()
    }

    /// Whether `person` plays in it. One in which none of the device's people plays is everybody's.
    pub fn is_of(&self, person: PersonId) -> bool {
        let mut persons = self.matchup().persons().peekable();
        persons.peek().is_none() || persons.any(|other| other == person)
    }

    /// Whether the person's win would be kept.
    pub fn can_add_win(&self) -> bool {
        self.standing == Standing::Fair && self.challenger().is_some()
    }

    /// Whether a person has drawn in it and it is not over: then there is a line to undo, and it would be missed.
    pub fn is_under_way(&self) -> bool {
        self.undo_point(UndoStep::Line).is_some()
    }

    /// Whether the tally counts it.
    pub fn is_tallied(&self) -> bool {
        self.standing < Standing::Unplayed
    }

    /// Whether the person to move has nothing left to do but take box after box.
    pub fn is_all_captures(&self) -> bool {
        self.is_persons_turn() && Offer::of(self.game.position()).rest.undrawn().is_empty()
    }

    /// Whether `other` is this game as it is, or as it once was.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        // Save format 1 kept no lineage, so there only the lines can tell.
        let goes_on_from_its_lines = || {
            other.lineage.is_unrecorded()
                && !other.is_over()
                && self.standing >= other.standing
                && self.game.moves().starts_with(other.game.moves())
        };
        self.seed == other.seed && (self.lineage.includes(&other.lineage) || goes_on_from_its_lines())
    }

    /// How many moves stay after an undo: those before a person's last line, or before that whole turn.
    pub(crate) fn undo_point(&self, step: UndoStep) -> Option<usize> {
        let own = self.game.moves().get(self.given..).filter(|_| !self.is_over())?;
        let last = own.iter().rposition(|drawn| !self.seating.is_computer(drawn.seat()))?;
        let turn = own[..last]
            .iter()
            .rposition(|drawn| drawn.seat() != own[last].seat())
            .map_or(0, |before| before + 1);
        Some(self.given + if step == UndoStep::Turn { turn } else { last })
    }

    pub(crate) fn lower_to(&mut self, standing: Standing) {
        if !self.is_over() {
            self.standing = self.standing.max(standing);
        }
    }
}
