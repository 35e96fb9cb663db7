//! What one finger, pen or mouse means between its press and its release.

use dots_engine::{Line, Square};

use super::geometry::{CELL, Point, box_centre, line_between, nearest_dot, nearest_line, off_axis};
use super::scene::{BoxState, Scene};

/// A press this near a dot is on the dot.
const DOT_REACH: f64 = 0.22 * CELL;
/// A pencil stroke may stray to the side by this share of its length, and run on this far.
const PENCIL_SLANT: f64 = 0.5;
const PENCIL_REACH: f64 = 1.6 * CELL;
/// A swipe takes a line once it comes this near, so stopping in the middle of a box takes no more.
const SWIPE_REACH: f64 = 0.3 * CELL;
/// A fast swipe is followed in steps of this length.
const STEP: f64 = 0.1 * CELL;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    last: Point,
    kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    /// It draws the line that it ends on.
    Aim,
    /// It began on this dot.
    Pencil(Point),
    /// It began at a box on offer, which this line closes. Passing through the line starts a swipe.
    Ready(Line),
    /// It takes box after box, and draws nothing else.
    Swipe,
}

impl Stroke {
    pub fn begin(scene: &Scene, point: Point) -> Self {
        let is_in = |square| {
            (box_centre(square) - point).x.abs().max((box_centre(square) - point).y.abs()) <= CELL / 2.0
        };
        let is_here = |&line: &Line| {
            let mut beside = scene.board.beside(line).into_iter().flatten();
            nearest_line(scene.board, point) == Some(line)
                || beside.any(|square| is_on_offer(scene, square) && is_in(square))
        };
        let is_on_dot =
            (nearest_dot(point) - point).length() <= DOT_REACH && nearest_line(scene.board, point).is_some();
        let kind = if is_on_dot {
            Kind::Pencil(nearest_dot(point))
        } else {
            scene
                .board
                .lines()
                .filter(|&line| scene.closes_a_box(line))
                .find(is_here)
                .map_or(Kind::Aim, Kind::Ready)
        };
        Self { last: point, kind }
    }

    /// Follows the pointer toward `point`, as far as the next line that a swipe takes.
    pub fn slide(&mut self, scene: &Scene, point: Point) -> Option<Line> {
        let from = self.last;
        let steps = ((point - from).length() / STEP).ceil().clamp(1.0, 500.0);
        (1..=steps as u32).find_map(|step| {
            self.last = from + (point - from) * (f64::from(step) / steps);
            self.take(scene).filter(|&line| scene.closes_a_box(line))
        })
    }

    /// The dot that it began on, while it has not left it.
    pub fn dot(&self) -> Option<Point> {
        let Kind::Pencil(dot) = self.kind else { return None };
        ((self.last - dot).length() <= 1.5 * DOT_REACH).then_some(dot)
    }

    /// The undrawn line that a release here would draw.
    pub fn aim(&self, scene: &Scene) -> Option<Line> {
        let nearest = nearest_line(scene.board, self.last)?;
        let line = match self.kind {
            Kind::Swipe => None,
            Kind::Pencil(dot) => pencilled(dot, self.last).filter(|_| self.dot().is_none()),
            Kind::Aim | Kind::Ready(_) => Some(nearest),
        };
        line.filter(|&line| scene.is_undrawn(line))
    }

    fn take(&mut self, scene: &Scene) -> Option<Line> {
        let nearest = nearest_line(scene.board, self.last)?;
        match self.kind {
            Kind::Swipe => (off_axis(nearest, self.last) <= SWIPE_REACH).then_some(nearest),
            Kind::Ready(first) if nearest != first && is_through(scene, first, nearest) => {
                self.kind = Kind::Swipe;
                Some(first)
            }
            _ => None,
        }
    }
}

/// The line from `dot` that a drag to `point` follows, if it follows one.
fn pencilled(dot: Point, point: Point) -> Option<Line> {
    let way = point - dot;
    let (along, aside) = (way.x.abs().max(way.y.abs()), way.x.abs().min(way.y.abs()));
    let neighbour = nearest_dot(dot + way * (CELL / along));
    line_between(dot, neighbour).filter(|_| aside < PENCIL_SLANT * along && along < PENCIL_REACH)
}

fn is_on_offer(scene: &Scene, square: Square) -> bool {
    scene.square(square) == BoxState::Open(3)
}

/// Whether `next` is a side of the box that the chain goes on into beyond the capture `first`.
fn is_through(scene: &Scene, first: Line, next: Line) -> bool {
    let mut beside = scene.board.beside(first).into_iter().flatten();
    beside.any(|square| !is_on_offer(scene, square) && square.sides().any(|side| side == next))
}

#[cfg(test)]
mod tests {
    use dots_engine::Game;

    use super::*;
    use crate::board::staging::scene;

    /// The lines taken on the way, and the line drawn on release.
    fn stroke(record: &str, path: &[(f64, f64)]) -> (String, Option<String>) {
        let mut game: Game = record.parse().unwrap();
        let mut points = path.iter().map(|&(x, y)| Point { x, y });
        let (mut stroke, mut taken) = (Stroke::begin(&scene(&game, 0), points.next().unwrap()), Vec::new());
        for point in points {
            while let Some(line) = stroke.slide(&scene(&game, 0), point) {
                game.draw(line).unwrap();
                taken.push(line.to_string());
            }
        }
        (taken.join(" "), stroke.aim(&scene(&game, 0)).map(|line| line.to_string()))
    }

    const OPEN_CHAIN: &str = "2x3 b1 d1 f1 b3 d3 a2 g2";

    #[test]
    fn a_press_on_a_drawn_line_never_draws_its_neighbour() {
        assert_eq!(stroke("2x2 b1", &[(70.0, 20.0)]).1, None);
    }

    #[test]
    fn a_drag_from_a_dot_draws_the_line_to_its_neighbour_even_past_it() {
        assert_eq!(stroke("2x2", &[(3.0, 96.0), (115.0, 110.0)]).1.unwrap(), "b3");
    }

    #[test]
    fn a_slide_draws_where_it_ends_and_nothing_off_the_board() {
        assert_eq!(stroke("2x2", &[(50.0, 0.0), (150.0, 195.0)]).1.unwrap(), "d5");
        assert_eq!(stroke("2x2", &[(50.0, 0.0), (50.0, -60.0)]).1, None);
    }

    #[test]
    fn a_swipe_takes_the_chain_and_no_line_that_closes_nothing() {
        assert_eq!(
            stroke(OPEN_CHAIN, &[(40.0, 50.0), (250.0, 50.0), (250.0, 200.0)]),
            ("c2 e2 f3".into(), None)
        );
    }

    #[test]
    fn a_swipe_can_stop_short_to_leave_the_last_two() {
        assert_eq!(stroke(OPEN_CHAIN, &[(40.0, 50.0), (160.0, 50.0)]), ("c2".into(), None));
    }

    #[test]
    fn a_slide_that_only_crosses_a_chain_takes_nothing() {
        assert_eq!(
            stroke(OPEN_CHAIN, &[(100.0, 150.0), (100.0, 50.0), (200.0, 50.0)]),
            (String::new(), Some("e2".into()))
        );
    }

    #[test]
    fn a_drag_from_a_dot_draws_no_line_that_does_not_touch_it() {
        for end in [(200.0, 200.0), (160.0, 50.0), (110.0, 95.0), (300.0, 100.0)] {
            assert_eq!(stroke("3x3", &[(100.0, 100.0), end]).1, None, "{end:?}");
        }
    }
}
