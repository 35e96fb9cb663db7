//! What one finger, pen or mouse means between its press and its release.

use dots_engine::{Line, Position};

use super::geometry::{CELL, Point, box_centre, line_centre, nearest_dot, nearest_line, off_axis};

/// A press this near a dot may become a pencil stroke.
const DOT_REACH: f64 = 0.25 * CELL;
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
    pub fn begin(position: &Position, point: Point) -> Self {
        let board = position.board();
        let is_here = |&line: &Line| {
            let is_in = |square| {
                (box_centre(square) - point).x.abs().max((box_centre(square) - point).y.abs()) <= CELL / 2.0
            };
            let closed =
                board.beside(line).into_iter().flatten().filter(|&square| position.missing(square) == 1);
            nearest_line(board, point) == Some(line) || closed.into_iter().any(is_in)
        };
        let kind = if (nearest_dot(point) - point).length() <= DOT_REACH {
            Kind::Pencil(nearest_dot(point))
        } else {
            position.captures().find(is_here).map_or(Kind::Aim, Kind::Ready)
        };
        Self { last: point, kind }
    }

    /// Follows the pointer to `point`, and returns the lines that a swipe takes on the way.
    pub fn slide(&mut self, position: &Position, point: Point) -> Vec<Line> {
        let (mut position, mut taken, from) = (*position, Vec::new(), self.last);
        let steps = ((point - from).length() / STEP).ceil().clamp(1.0, 500.0);
        for step in 1..=steps as u32 {
            self.last = from + (point - from) * (f64::from(step) / steps);
            if let Some(line) =
                self.take(&position).filter(|&line| position.captures().any(|capture| capture == line))
            {
                position.draw(line);
                taken.push(line);
            }
        }
        taken
    }

    /// The undrawn line that a release here would draw.
    pub fn aim(&self, position: &Position) -> Option<Line> {
        let nearest = nearest_line(position.board(), self.last)?;
        let line = match self.kind {
            Kind::Swipe => return None,
            Kind::Pencil(dot) => pencilled(position, dot, self.last).unwrap_or(nearest),
            Kind::Aim | Kind::Ready(_) => nearest,
        };
        position.undrawn().contains(line).then_some(line)
    }

    fn take(&mut self, position: &Position) -> Option<Line> {
        let nearest = nearest_line(position.board(), self.last)?;
        match self.kind {
            Kind::Swipe => (off_axis(nearest, self.last) <= SWIPE_REACH).then_some(nearest),
            Kind::Ready(first) if nearest != first && is_through(position, first, nearest) => {
                self.kind = Kind::Swipe;
                Some(first)
            }
            _ => None,
        }
    }
}

/// The line from `dot` to its neighbour, if `point` is near that neighbour.
fn pencilled(position: &Position, dot: Point, point: Point) -> Option<Line> {
    let middle = (dot + nearest_dot(point)) * 0.5;
    let is_neighbour = ((nearest_dot(point) - dot).length() - CELL).abs() < 1.0;
    nearest_line(position.board(), middle)
        .filter(|&line| is_neighbour && (line_centre(line) - middle).length() < 1.0)
}

/// Whether `next` is a side of the box that the chain goes on into beyond the capture `first`.
fn is_through(position: &Position, first: Line, next: Line) -> bool {
    let mut beside = position.board().beside(first).into_iter().flatten();
    beside.any(|square| position.missing(square) > 1 && square.sides().any(|side| side == next))
}

#[cfg(test)]
mod tests {
    use dots_engine::Game;

    use super::*;

    /// The lines taken on the way, and the line drawn on release.
    fn stroke(record: &str, path: &[(f64, f64)]) -> (String, Option<String>) {
        let mut position = *record.parse::<Game>().unwrap().position();
        let mut points = path.iter().map(|&(x, y)| Point { x, y });
        let (mut stroke, mut taken) = (Stroke::begin(&position, points.next().unwrap()), Vec::new());
        for point in points {
            for line in stroke.slide(&position, point) {
                position.draw(line);
                taken.push(line.to_string());
            }
        }
        (taken.join(" "), stroke.aim(&position).map(|line| line.to_string()))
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
}
