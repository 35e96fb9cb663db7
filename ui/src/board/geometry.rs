//! Where things lie on the drawn board. A box is 100 units wide, and the top-left dot is at 0, 0.

use std::ops::{Add, Mul, Sub};

use dots_engine::{Board, Line, Square};

pub const CELL: f64 = 100.0;
/// The panel's rim around the outer dots.
pub const MARGIN: f64 = 34.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// The bottom-right dot.
pub fn far_corner(board: Board) -> Point {
    Point { x: f64::from(board.columns()), y: f64::from(board.rows()) } * CELL
}

/// The width and height of the panel.
pub fn panel(board: Board) -> Point {
    far_corner(board) + Point { x: MARGIN, y: MARGIN } * 2.0
}

pub fn line_centre(line: Line) -> Point {
    Point { x: f64::from(line.x()), y: f64::from(line.y()) } * (CELL / 2.0)
}

pub fn line_ends(line: Line) -> [Point; 2] {
    let half = if line.is_horizontal() { Point { x: 0.5, y: 0.0 } } else { Point { x: 0.0, y: 0.5 } } * CELL;
    [line_centre(line) - half, line_centre(line) + half]
}

pub fn box_centre(square: Square) -> Point {
    Point { x: f64::from(square.column()) + 0.5, y: f64::from(square.row()) + 0.5 } * CELL
}

/// An SVG transform that puts a shape drawn along the x axis onto `line`.
pub fn onto(line: Line) -> String {
    format!("{} rotate({})", moved_to(line_centre(line)), if line.is_horizontal() { 0 } else { 90 })
}

pub fn moved_to(point: Point) -> String {
    format!("translate({} {})", point.x as i32, point.y as i32)
}

pub fn nearest_dot(point: Point) -> Point {
    Point { x: (point.x / CELL).round(), y: (point.y / CELL).round() } * CELL
}

/// The line nearest to a point of the panel, drawn or not, so that a press never lands on a neighbour. Round a hole
/// it reaches as far as round the rim.
pub fn nearest_line(board: Board, point: Point) -> Option<Line> {
    let is_near = |square: &Square| {
        let offset = box_centre(*square) - point;
        offset.x.abs().max(offset.y.abs()) <= CELL / 2.0 + MARGIN
    };
    let distance = |line: &Line| (line_centre(*line) - point).length();
    board
        .squares()
        .filter(is_near)
        .flat_map(Square::sides)
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

/// The line that joins two dots, if they are neighbours.
pub fn line_between(one: Point, other: Point) -> Option<Line> {
    let on_grid = (one + other) * (1.0 / CELL);
    let is_a_line = ((one - other).length() - CELL).abs() < 1.0 && on_grid.x >= 0.0 && on_grid.y >= 0.0;
    Line::at(on_grid.x.round() as u8, on_grid.y.round() as u8).filter(|_| is_a_line)
}

/// Whether `point` lies clear outside the outermost lines.
pub fn is_on_rim(board: Board, point: Point) -> bool {
    const HALF_A_LINE: f64 = 8.0;
    let (from_centre, reach) = (point - far_corner(board) * 0.5, far_corner(board) * 0.5);
    from_centre.x.abs() > reach.x + HALF_A_LINE || from_centre.y.abs() > reach.y + HALF_A_LINE
}

/// How far `point` lies to the side of `line`.
pub fn off_axis(line: Line, point: Point) -> f64 {
    let offset = point - line_centre(line);
    if line.is_horizontal() { offset.y.abs() } else { offset.x.abs() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_of_the_panel_picks_a_line_and_none_beyond_it() {
        let board = Board::new(2, 3).unwrap();
        let name = |x, y| nearest_line(board, Point { x, y }).map(|line| line.to_string());
        assert!((-34..=334).all(|x| (-34..=234).all(|y| name(x.into(), y.into()).is_some())));
        assert_eq!(
            [name(50.0, 45.0), name(45.0, 50.0), name(330.0, 150.0)].map(Option::unwrap),
            ["b1", "a2", "g4"]
        );
        assert_eq!([name(-35.0, 50.0), name(50.0, 235.0)], [None, None]);
    }
}
