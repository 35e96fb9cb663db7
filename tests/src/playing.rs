//! Reads the game off the page, as a player would, and plays it.

use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Line, Position};
use serde_json::json;

use crate::page::{Page, Point};

const DRAWN: &str = "$$('[data-line][aria-disabled=true]').map(line => line.dataset.line)";

impl Page {
    pub fn reload(&self) {
        self.post("refresh", json!({}));
        self.wait_for("[data-line], .place, .map, .printout");
    }

    /// The names of the drawn lines, in reading order.
    pub fn drawn(&self) -> Vec<String> {
        serde_json::from_value(self.eval(DRAWN)).expect("names")
    }

    #[track_caller]
    pub fn position(&self) -> Position {
        self.position_once("true")
    }

    #[track_caller]
    fn position_once(&self, condition: &str) -> Position {
        let names = self.find(&format!("({condition}) && [$('.board').dataset.board, {DRAWN}]"));
        let (board, drawn): (Board, Vec<Line>) = serde_json::from_value(names).expect("lines");

        drawn.into_iter().fold(Position::empty(board), Position::with)
    }

    pub fn status(&self) -> String {
        self.text("[role=status] p")
    }

    #[track_caller]
    pub fn line_centre(&self, line: impl std::fmt::Display) -> Point {
        self.centre(&format!("[data-line={line}]"))
    }

    #[track_caller]
    pub fn click_line(&self, line: impl std::fmt::Display) {
        self.click(&format!("[data-line={line}]"));
    }

    /// Waits until a person is to move, or the game is over, and returns the position.
    pub fn persons_turn(&self) -> Position {
        self.position_once("$('[data-line]') && !$('.thinking, [data-phase=waiting]')")
    }

    /// Plays for every person until the game is over, or `left` lines are.
    pub fn play_until(&self, left: usize, choose: impl Fn(&Position) -> Line, draw: impl Fn(Line)) {
        loop {
            let position = self.persons_turn();
            if position.undrawn().len() <= left {
                return;
            }
            let line = choose(&position);
            draw(line);
            self.wait_for(&format!("[data-line={line}][aria-disabled=true]"));
        }
    }

    pub fn play_by_clicks(&self, choose: impl Fn(&Position) -> Line) {
        self.play_until(0, choose, |line| self.click_line(line));
    }
}

/// A best line where that is quick to find, and otherwise a careful one.
pub fn best_line(position: &Position) -> Line {
    let solved = (position.undrawn().len() <= 30)
        .then(|| Solver::default().solve(position, NEVER).ok()?.line)
        .flatten();
    let careful = || position.captures().next().or_else(|| position.safe_lines().next());
    solved.or_else(careful).or(position.undrawn().first()).expect("an undrawn line")
}

pub fn worst_line(position: &Position) -> Line {
    worst_where(position, |_| true)
}

pub fn worst_safe_line(position: &Position) -> Line {
    worst_where(position, |line| position.safe_lines().any(|safe| safe == line))
}

fn worst_where(position: &Position, is_allowed: impl Fn(Line) -> bool) -> Line {
    let values = Solver::default().analyze(position, NEVER).expect("a small board");
    let allowed = values.into_iter().filter(|&(line, _)| is_allowed(line));
    allowed.min_by_key(|&(_, value)| value).expect("such a line").0
}
