//! Every screen and sheet, and the stack of those that lie over the game.
//!
//! The stack is stored, so each route has a stored name of its own, which stays when its variant is renamed.

use dots_engine::coach::{Chapter, Lesson, Term};
use dots_engine::players::Level;
use dots_engine::{Game, Record};
use dots_state::library::{Day, GameId, Kind, Library, Round};
use dots_state::matchup::{Matchup, Seating, Side};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Route {
    #[serde(rename = "Screen")]
    Screen(Screen),
    #[serde(rename = "Sheet")]
    Sheet(Sheet),
    /// A practice game, from which Back returns to a screen and puts this game in play again.
    #[serde(rename = "Practice")]
    Practice(GameId),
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
        Self { record: round.record(&library.names()), seating, level, round: Some(round.clone()) }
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
    #[serde(rename = "Review")]
    Review(Box<Subject>),
    #[serde(rename = "Setup")]
    Setup(Box<Game>),
    /// A game by link, as the text that holds it.
    #[serde(rename = "Link")]
    Link(String),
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
    /// What is wrong with this game's last line.
    #[serde(rename = "Why")]
    Why(Box<Game>),
}

/// What slides up over a screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Sheet {
    #[serde(rename = "Settings")]
    Settings,
    #[serde(rename = "Opponents")]
    Opponents,
    #[serde(rename = "Learn")]
    Learn,
    #[serde(rename = "Chapter")]
    Chapter(Chapter),
    #[serde(rename = "Puzzles")]
    Puzzles,
    #[serde(rename = "Calendar")]
    Calendar,
    #[serde(rename = "Mistakes")]
    Mistakes,
    #[serde(rename = "Glossary")]
    Glossary,
    #[serde(rename = "Term")]
    Term(Term),
    #[serde(rename = "Progress")]
    Progress,
    #[serde(rename = "Menu")]
    Menu,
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
    LinkGames,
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

impl From<Sheet> for Route {
    fn from(sheet: Sheet) -> Self {
        Self::Sheet(sheet)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub route: Route,
    /// How far the player has come there, in that view's own terms.
    pub step: Value,
    pub scroll: i32,
}

/// Empty, it is the game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stack(Vec<Visit>);

impl Stack {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// The screen on show, unless that is the game.
    pub fn screen(&self) -> Option<&Screen> {
        let uppermost = self.0.iter().rfind(|visit| !matches!(visit.route, Route::Sheet(_)))?;
        if let Route::Screen(screen) = &uppermost.route { Some(screen) } else { None }
    }

    /// The game that a practice game has put aside, if Back leads from that to a screen.
    pub fn put_aside(&self) -> Option<GameId> {
        self.0
            .iter()
            .rev()
            .find_map(|visit| if let Route::Practice(id) = visit.route { Some(id) } else { None })
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        if let Route::Sheet(sheet) = &self.0.last()?.route { Some(sheet) } else { None }
    }

    /// Whether Back leads from a sheet to another.
    pub fn has_sheet_below(&self) -> bool {
        matches!(self.0[..], [.., Visit { route: Route::Sheet(_), .. }, _])
    }

    /// Whether `other` is this stack, or what going back from it leaves.
    pub fn leads_through(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    pub fn visit(&self, route: &Route) -> Option<&Visit> {
        self.0.iter().find(|visit| visit.route == *route)
    }

    pub fn visit_mut(&mut self, route: &Route) -> Option<&mut Visit> {
        self.0.iter_mut().find(|visit| visit.route == *route)
    }

    /// Goes one step down, or back up to `route` if the player came through it. So no route is in it twice.
    pub fn go_to(&mut self, route: Route) {
        match self.0.iter().position(|visit| visit.route == route) {
            Some(index) => self.truncate(index + 1),
            None => self.0.push(Visit { route, step: Value::Null, scroll: 0 }),
        }
    }

    /// Goes on to `route`, from which Back leads where it led from here.
    pub fn replace(&mut self, route: Route) {
        self.back();
        self.go_to(route);
    }

    pub fn back(&mut self) {
        self.0.pop();
    }

    pub fn close_sheets(&mut self) {
        while self.sheet().is_some() {
            self.back();
        }
    }

    pub fn truncate(&mut self, depth: usize) {
        self.0.truncate(depth);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: Screen = Screen::Lesson(Lesson::Loops);

    fn stack(routes: &[Route]) -> Stack {
        let mut stack = Stack::default();
        routes.iter().for_each(|route| stack.go_to(route.clone()));
        stack
    }

    #[test]
    fn back_from_the_next_lesson_leads_to_the_list_and_then_to_the_game() {
        let mut stack = stack(&[Sheet::Learn.into(), Screen::Lesson(Lesson::Boxes).into()]);
        stack.replace(LESSON.into());
        assert_eq!((stack.screen(), stack.sheet()), (Some(&LESSON), None));
        stack.back();
        assert_eq!((stack.screen(), stack.sheet()), (None, Some(&Sheet::Learn)));
        stack.back();
        assert_eq!(stack, Stack::default());
    }

    #[test]
    fn going_to_a_place_on_the_way_here_goes_back_to_it() {
        let learn = [Sheet::Learn.into()];
        assert_eq!(stack(&[Sheet::Learn.into(), LESSON.into(), Sheet::Learn.into()]), stack(&learn));
    }

    #[test]
    fn a_place_that_save_format_2_stored_opens_that_place() {
        let stored = r#"[{"route":{"Sheet":"Letters"},"step":null,"scroll":0},
            {"route":{"Screen":{"Review":{"record":"2x2 b1","seating":"pc","rival":"fern"}}},"step":null,"scroll":0},
            {"route":{"Screen":{"Lesson":"loops"}},"step":null,"scroll":0}]"#;
        let subject = Subject {
            record: "2x2 b1".parse().unwrap(),
            seating: Seating::Solo(Side::First),
            level: Some(Level::Fern),
            round: None,
        };
        let routes = [Sheet::LinkGames.into(), Screen::Review(Box::new(subject)).into(), LESSON.into()];
        assert_eq!(serde_json::from_str::<Stack>(stored).unwrap(), stack(&routes));
    }

    #[test]
    fn closing_the_sheets_leaves_the_screen_under_them() {
        let mut stack = stack(&[Sheet::Learn.into(), LESSON.into(), Sheet::Menu.into(), Sheet::Help.into()]);
        assert!(stack.has_sheet_below());
        stack.close_sheets();
        assert_eq!((stack.depth(), stack.screen()), (2, Some(&LESSON)));
    }
}
