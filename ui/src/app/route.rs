//! Every screen and sheet.
//!
//! Routes are stored, so each has a stored name of its own, which stays when its variant is renamed.

use dots_engine::coach::{Chapter, Lesson, Term};
use dots_engine::players::Level;
use dots_engine::{Game, Record, Seat};
use dots_state::library::{Day, GameId, Kind, Library, Round};
use dots_state::matchup::{Matchup, PersonId, Seating, Side};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Route {
    #[serde(rename = "Screen")]
    Screen(Screen),
    #[serde(rename = "Sheet")]
    Sheet(Sheet),
    /// A practice game, from which Back returns to a screen and puts this game in play again.
    #[serde(rename = "Practice")]
    Practice(GameId),
    /// The game in play, from which Back returns to a place.
    #[serde(rename = "Game")]
    Game,
}

/// The four parts of the app. Each has the address `#page=` and its name.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    Play,
    Puzzles,
    Learn,
    Me,
}

/// A game to look at, and who played it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub record: Record,
    pub seating: Seating,
    #[serde(rename = "rival")]
    pub level: Option<Level>,
    /// As the library had it. A game that has just been opened has none.
    #[serde(default)]
    pub round: Option<Round>,
}

impl Subject {
    pub fn of(round: &Round, library: &Library) -> Self {
        let Matchup { seating, level, .. } = round.matchup();
        let level = (round.kind() == Kind::Played).then_some(level);
        Self { record: library.record(round), seating, level, round: Some(round.clone()) }
    }
}

/// A game from elsewhere is one between people.
impl From<Record> for Subject {
    fn from(record: Record) -> Self {
        Self { record, seating: Seating::Friends(Side::First), level: None, round: None }
    }
}

/// What fills the window in place of the game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    #[serde(rename = "Place")]
    Place(Place),
    #[serde(rename = "Review")]
    Review(Box<Subject>),
    /// The few moments of a game that are most worth a look.
    #[serde(rename = "Moments")]
    Moments(Box<Subject>),
    #[serde(rename = "Setup")]
    Setup(Box<Game>),
    /// A link that was followed, as the text that holds it.
    #[serde(rename = "Link")]
    Link(String),
    #[serde(rename = "LinkGame")]
    LinkGame(GameId),
    #[serde(rename = "Journey")]
    Journey,
    #[serde(rename = "FirstGame")]
    FirstGame,
    #[serde(rename = "Lesson")]
    Lesson(Lesson),
    /// By its id, as are the next two.
    #[serde(rename = "Puzzle")]
    Puzzle(String),
    #[serde(rename = "PackPuzzle")]
    PackPuzzle(String),
    #[serde(rename = "Mistake")]
    Mistake(String),
    #[serde(rename = "Daily")]
    Daily(Day),
    /// One of a day's five exercises, from 0.
    #[serde(rename = "Five")]
    Five(Day, usize),
    #[serde(rename = "Sprint")]
    Sprint,
    #[serde(rename = "Print")]
    Print(Printout),
    /// What is wrong with this game's last line.
    #[serde(rename = "Why")]
    Why(Box<Game>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    Puzzles,
    /// With the position that was on show.
    Study(Box<Round>, Box<Game>),
    DotPaper,
}

/// What slides up over a screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Sheet {
    /// Its step holds the choices.
    #[serde(rename = "Settings")]
    NewGame,
    /// Who takes this seat in the new game.
    #[serde(rename = "Seat")]
    Seat(Seat),
    #[serde(rename = "Shapes")]
    Shapes,
    #[serde(rename = "People")]
    People,
    #[serde(rename = "Person")]
    Person(PersonId),
    /// Who the people of a file are here.
    #[serde(rename = "Import")]
    Import,
    #[serde(rename = "Chapter")]
    Chapter(Chapter),

    #[serde(rename = "Calendar")]
    Calendar,
    #[serde(rename = "Mistakes")]
    Mistakes,
    #[serde(rename = "Glossary")]
    Glossary,
    #[serde(rename = "Term")]
    Term(Term),

    #[serde(rename = "Menu")]
    ThisGame,
    #[serde(rename = "Resign")]
    Resign,
    #[serde(rename = "Shelf")]
    Games,
    #[serde(rename = "Preferences")]
    Preferences,
    #[serde(rename = "Help")]
    Help,
    #[serde(rename = "About")]
    About,
    #[serde(rename = "Open")]
    Open,
    #[serde(rename = "Letters")]
    Invite,
    #[serde(rename = "LinkGame")]
    LinkGame(GameId),
    #[serde(rename = "LinkCode")]
    LinkCode(GameId),
    #[serde(rename = "ResignByLink")]
    ResignByLink(GameId),
    /// A game, at this step.
    #[serde(rename = "Share")]
    Share(Box<Record>, usize),
    #[serde(rename = "PlayFromHere")]
    PlayFromHere(Box<Subject>),
    #[serde(rename = "Data")]
    Data,
    #[serde(rename = "Erase")]
    Erase,
    /// The clipboard refused this text, so it is shown to be selected.
    #[serde(rename = "CopyByHand")]
    CopyByHand(String),
}

impl From<Screen> for Route {
    fn from(screen: Screen) -> Self {
        Self::Screen(screen)
    }
}

impl From<Place> for Route {
    fn from(place: Place) -> Self {
        Screen::Place(place).into()
    }
}

impl From<Sheet> for Route {
    fn from(sheet: Sheet) -> Self {
        Self::Sheet(sheet)
    }
}
