//! Which part of the board is on screen. A board that fits never moves.

use dots_engine::Board;

use super::geometry::{CELL, MARGIN, Point, far_corner, is_on_rim, panel};

/// Pixels a unit at which a line is comfortable to tap: 31 px thick, in a box of 44.
const TAP_SCALE: f64 = 44.0 / CELL;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    board: Board,
    /// The size of the window onto the board, in pixels.
    frame: Point,
    /// Pixels a unit.
    scale: f64,
    centre: Point,
}

impl Camera {
    /// Shows the whole board or, where its lines would be too small to tap, its top-left corner.
    pub fn new(board: Board, frame: Point) -> Self {
        let camera = Self { board, frame, scale: 0.0, centre: Point::default() };
        // Up to 5×5 the whole board matters more than a few pixels of a line.
        let is_large = board.rows().max(board.columns()) > 5;
        Self { scale: if is_large { camera.fit().max(TAP_SCALE) } else { camera.fit() }, ..camera }.settled()
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// In a frame of another size, as when a phone is turned. A large board keeps its place.
    #[must_use]
    pub fn reframed(self, frame: Point) -> Self {
        let fresh = Self::new(self.board, frame);
        let scale = match self.can_move() && fresh.can_move() {
            true if self.scale > self.fit() => self.scale.max(fresh.fit()),
            // All of it was in sight, and stays so.
            true => fresh.fit(),
            false => fresh.scale,
        };
        Self { scale, centre: self.centre, ..fresh }.settled()
    }

    /// Whether the board is too large for the frame at the size of a tap.
    pub fn can_move(&self) -> bool {
        Self::new(self.board, self.frame).scale > self.fit()
    }

    /// Whether a finger could miss its line, because the player has zoomed far out.
    pub fn is_overview(&self) -> bool {
        self.can_move() && self.scale < 0.9 * TAP_SCALE
    }

    /// The point of the board under a pixel of the frame.
    pub fn point_at(&self, pixel: Point) -> Point {
        self.centre + (pixel - self.frame * 0.5) * (1.0 / self.scale)
    }

    pub fn pixel_at(&self, point: Point) -> Point {
        self.frame * 0.5 + (point - self.centre) * self.scale
    }

    /// The pixel nearest to `point` that keeps `inset` from the frame's edge.
    pub fn nearest_pixel(&self, point: Point, inset: f64) -> Point {
        let Point { x, y } = self.pixel_at(point);
        Point { x: x.min(self.frame.x - inset).max(inset), y: y.min(self.frame.y - inset).max(inset) }
    }

    pub fn sees(&self, point: Point) -> bool {
        self.nearest_pixel(point, 0.0) == self.pixel_at(point)
    }

    /// Whether there are lines beyond the frame's left, top, right and bottom.
    pub fn goes_on(&self) -> [bool; 4] {
        let (first, last) = (self.pixel_at(Point::default()), self.pixel_at(far_corner(self.board)));
        [first.x < 0.0, first.y < 0.0, last.x > self.frame.x, last.y > self.frame.y]
    }

    /// The pixel of the frame at the panel's top-left corner, and the pixels a unit.
    pub fn placement(&self) -> (Point, f64) {
        (self.pixel_at(Point { x: -MARGIN, y: -MARGIN }), self.scale)
    }

    /// Drags what is under the pixel `from` to `to`, and magnifies it by `zoom`.
    #[must_use]
    pub fn dragged(self, from: Point, to: Point, zoom: f64) -> Self {
        if !self.can_move() {
            return self;
        }
        let scale = (self.scale * zoom).min(2.0 * TAP_SCALE).max(self.fit());
        Self { scale, centre: self.point_at(from) - (to - self.frame * 0.5) * (1.0 / scale), ..self }
            .settled()
    }

    #[must_use]
    pub fn zoomed_in_at(self, pixel: Point) -> Self {
        self.dragged(pixel, pixel, TAP_SCALE / self.scale)
    }

    #[must_use]
    pub fn zoomed_out(self) -> Self {
        Self { scale: self.fit(), ..self }.settled()
    }

    /// Whether a thumb at this pixel lies on the board's rim or, where that is out of sight, on the frame's edge.
    pub fn is_at_rim(&self, pixel: Point) -> bool {
        const EDGE: f64 = 14.0;
        let is_at_edge = pixel.x.min(pixel.y).min(self.frame.x - pixel.x).min(self.frame.y - pixel.y) < EDGE;
        is_on_rim(self.board, self.point_at(pixel)) || is_at_edge && self.can_move()
    }

    /// Closer, or from close up back to the size of a tap.
    #[must_use]
    pub fn zoomed_by_double_tap(self, pixel: Point) -> Self {
        if self.scale > 1.2 * TAP_SCALE { self.zoomed_in_at(pixel) } else { self.dragged(pixel, pixel, 1.6) }
    }

    /// Moves no further than it takes to show `point` with some room around it.
    #[must_use]
    pub fn showing(self, point: Point) -> Self {
        let reach = self.frame * (0.5 / self.scale) - Point { x: CELL, y: CELL };
        self.held_near(point, reach).settled()
    }

    fn fit(&self) -> f64 {
        let panel = panel(self.board);
        (self.frame.x / panel.x).min(self.frame.y / panel.y).max(0.01)
    }

    /// Keeps the panel in the frame, and centres it in a direction where it fits.
    fn settled(self) -> Self {
        let slack = (panel(self.board) - self.frame * (1.0 / self.scale)) * 0.5;
        self.held_near(far_corner(self.board) * 0.5, slack)
    }

    /// With its centre moved to within `reach` of `target`, in each direction.
    fn held_near(self, target: Point, reach: Point) -> Self {
        let near = |centre: f64, target: f64, reach: f64| {
            centre.min(target + reach.max(0.0)).max(target - reach.max(0.0))
        };
        let Point { x, y } = self.centre;
        Self { centre: Point { x: near(x, target.x, reach.x), y: near(y, target.y, reach.y) }, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Point = Point { x: 300.0, y: 300.0 };

    /// The board's units at the frame's corners.
    fn seen(camera: Camera) -> [f64; 4] {
        let [from, to] = [Point::default(), PHONE].map(|pixel| camera.point_at(pixel));
        [from.x, from.y, to.x, to.y].map(f64::round)
    }

    #[test]
    fn a_board_that_fits_never_moves() {
        let camera = Camera::new(Board::square(5), PHONE);
        assert_eq!(
            seen(camera.dragged(Point::default(), PHONE, 2.0).showing(Point::default())),
            [-34.0, -34.0, 534.0, 534.0]
        );
    }

    #[test]
    fn a_large_board_keeps_the_tap_size_and_can_show_any_line() {
        let corner = far_corner(Board::square(10));
        let camera = Camera::new(Board::square(10), PHONE).showing(corner);
        assert!(camera.can_move() && !camera.is_overview());
        assert!((camera.point_at(PHONE) - corner - Point { x: 34.0, y: 34.0 }).length() < 0.01);
    }

    #[test]
    fn turning_the_phone_keeps_the_place() {
        let middle = far_corner(Board::square(10)) * 0.5;
        let camera = Camera::new(Board::square(10), PHONE).showing(middle + Point { x: 200.0, y: 200.0 });
        let turned = camera.reframed(Point { x: 340.0, y: 260.0 });
        assert_eq!((turned.centre, turned.scale, turned.goes_on()), (camera.centre, camera.scale, [true; 4]));
    }

    #[test]
    fn pinching_out_stops_at_the_whole_board_and_a_tap_zooms_back_in() {
        let overview = Camera::new(Board::square(10), PHONE).dragged(PHONE, PHONE, 0.1);
        assert_eq!((seen(overview), overview.is_overview()), ([-34.0, -34.0, 1034.0, 1034.0], true));
        assert!(!overview.zoomed_in_at(PHONE * 0.5).is_overview());
    }
}
