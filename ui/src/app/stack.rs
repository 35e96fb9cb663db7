//! The way by which the player has come to what is on show.

use dots_state::library::GameId;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::route::{Place, Route, Screen, Sheet};

/// What follows `#page=` in the address of the list of all games.
pub const GAMES_PAGE: &str = "games";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub route: Route,
    /// How far the player has come there, in that view's own terms.
    pub step: Value,
    pub scroll: i32,
}

impl Visit {
    fn is_place(&self) -> bool {
        matches!(self.route, Route::Screen(Screen::Place(_)))
    }
}

/// Empty, it is the game.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Stack(Vec<Visit>);

impl Stack {
    /// A route that this release lacks is left out.
    pub fn read(stored: &Value) -> Self {
        Self(
            stored
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|visit| Visit::deserialize(visit).ok())
                .collect(),
        )
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// The screen on show, unless that is the game.
    pub fn screen(&self) -> Option<&Screen> {
        let uppermost = self.0.iter().rfind(|visit| !matches!(visit.route, Route::Sheet(_)))?;
        if let Route::Screen(screen) = &uppermost.route { Some(screen) } else { None }
    }

    /// The place on show, perhaps under a sheet.
    pub fn place(&self) -> Option<Place> {
        if let Screen::Place(place) = self.screen()? { Some(*place) } else { None }
    }

    /// Whether nothing lies over the game.
    pub fn is_at_game(&self) -> bool {
        self.screen().is_none() && self.sheet().is_none()
    }

    /// For each depth from 0, what follows `#page=` in its address. The game has its settings there instead.
    pub fn pages(&self) -> Vec<Option<String>> {
        let page = |below: &mut Option<String>, visit: &Visit| {
            *below = match &visit.route {
                Route::Screen(Screen::Place(place)) => Some(place.to_string()),
                Route::Sheet(Sheet::Games) => Some(GAMES_PAGE.into()),
                Route::Game | Route::Practice(_) => None,
                _ => below.take(),
            };
            Some(below.clone())
        };
        [None].into_iter().chain(self.0.iter().scan(None, page)).collect()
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

    /// Back then leads to the first place that was visited, however many have been since.
    pub fn go_to_place(&mut self, place: Place) {
        if self.visit(&place.into()).is_none() {
            self.truncate(self.0.iter().position(Visit::is_place).map_or(0, |first| first + 1));
        }
        self.go_to(place.into());
    }

    /// Back then leads to the last place that was visited.
    pub fn go_to_game(&mut self) {
        self.truncate(self.0.iter().rposition(Visit::is_place).map_or(0, |last| last + 1));
        if self.depth() > 0 {
            self.go_to(Route::Game);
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
    use dots_engine::coach::Lesson;
    use dots_engine::players::Level;
    use dots_state::matchup::{Seating, Side};

    use super::*;
    use crate::app::route::Subject;

    const LESSON: Screen = Screen::Lesson(Lesson::Loops);

    fn stack(routes: &[Route]) -> Stack {
        let mut stack = Stack::default();
        routes.iter().for_each(|route| stack.go_to(route.clone()));
        stack
    }

    #[test]
    fn back_from_the_next_lesson_leads_to_the_list_and_then_to_the_game() {
        let mut stack = stack(&[Place::Learn.into(), Screen::Lesson(Lesson::Boxes).into()]);
        stack.replace(LESSON.into());
        assert_eq!((stack.screen(), stack.sheet()), (Some(&LESSON), None));
        stack.back();
        assert_eq!(stack.place(), Some(Place::Learn));
        stack.back();
        assert_eq!(stack, Stack::default());
    }

    #[test]
    fn going_to_a_route_on_the_way_here_goes_back_to_it() {
        let help = [Sheet::Help.into()];
        assert_eq!(stack(&[Sheet::Help.into(), LESSON.into(), Sheet::Help.into()]), stack(&help));
    }

    #[test]
    fn tabs_do_not_pile_up_and_a_game_leads_back_to_the_place_that_began_it() {
        let mut way = Stack::default();
        [Place::Play, Place::Me, Place::Puzzles, Place::Learn]
            .into_iter()
            .for_each(|place| way.go_to_place(place));
        way.go_to(LESSON.into());
        way.go_to_game();
        assert_eq!(way, stack(&[Place::Play.into(), Place::Learn.into(), Route::Game]));
        assert_eq!(way.pages(), [None, Some("play".into()), Some("learn".into()), None]);
    }

    #[test]
    fn a_place_that_save_format_2_stored_opens_that_place() {
        let stored = r#"[{"route":{"Sheet":"Letters"},"step":null,"scroll":0},
            {"route":{"Screen":{"Review":{"record":"2x2 b1","seating":"pc","rival":"fern"}}},"step":null,"scroll":0},
            {"route":{"Sheet":"Learn"},"step":null,"scroll":0},
            {"route":{"Screen":{"Lesson":"loops"}},"step":null,"scroll":0}]"#;
        let subject = Subject {
            record: "2x2 b1".parse().unwrap(),
            seating: Seating::Solo(Side::First),
            level: Some(Level::Fern),
            round: None,
        };
        let routes = [Sheet::Invite.into(), Screen::Review(Box::new(subject)).into(), LESSON.into()];
        assert_eq!(Stack::read(&stored.parse().unwrap()), stack(&routes));
    }

    #[test]
    fn closing_the_sheets_leaves_the_screen_under_them() {
        let mut stack = stack(&[Place::Learn.into(), LESSON.into(), Sheet::Data.into(), Sheet::Help.into()]);
        assert!(stack.has_sheet_below());
        stack.close_sheets();
        assert_eq!((stack.depth(), stack.screen()), (2, Some(&LESSON)));
    }
}
