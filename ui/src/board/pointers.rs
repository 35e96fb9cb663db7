//! Sorts pointer events into strokes, pans and pinches. Only a stroke can draw.

use dots_engine::Line;

use super::camera::Camera;
use super::geometry::{Point, line_between};
use super::scene::Scene;
use super::stroke::Stroke;

/// A pointer that strays this many pixels is no longer a tap.
const SLOP: f64 = 10.0;
pub const DOUBLE_TAP_MS: u32 = 300;
/// Two taps of a finger that are meant for one spot lie up to this far apart, and two clicks half as far.
const DOUBLE_TAP_PIXELS: f64 = 40.0;
/// It takes this long to see that the board has moved.
const AFTER_ZOOM_MS: f64 = 450.0;
/// A finger that has lain still this long only holds the device. The two of a pinch land sooner after each other.
const RESTING_MS: f64 = 500.0;

/// A pointer event, in pixels of the board's frame. A finger may lie outside it.
#[derive(Debug, Clone, Copy)]
pub struct Contact {
    pub id: i32,
    pub pixel: Point,
    pub is_finger: bool,
    /// No other of its kind is down.
    pub is_first: bool,
    pub time_ms: f64,
}

struct Pointer {
    pressed: Contact,
    pixel: Point,
    is_on_board: bool,
    has_moved: bool,
}

#[derive(Default)]
pub struct Pointers {
    down: Vec<Pointer>,
    /// The stroke of the pointer that was pressed last, unless that is part of a gesture.
    stroke: Option<Stroke>,
    /// The last tap, and whether it zoomed.
    last_tap: Option<(Contact, bool)>,
    /// When a tap last zoomed. A press just after that was aimed at the board as it was before.
    zoomed_ms: Option<f64>,
    /// The dot that was tapped, and waits for its neighbour.
    pub marked: Option<Point>,
}

impl Pointer {
    fn is_resting(&self, now_ms: f64, camera: &Camera) -> bool {
        let holds_the_edge = !self.is_on_board || camera.is_at_rim(self.pixel);
        let has_lain_still = !self.has_moved && now_ms - self.pressed.time_ms > RESTING_MS;
        // Where nothing zooms, a finger at the edge cannot be the start of a pinch.
        has_lain_still && (holds_the_edge || camera.can_move()) || holds_the_edge && !camera.can_move()
    }

    /// A thumb that has held the device by the rim may have rolled a little, and means nothing by letting go.
    fn has_held_the_rim(&self, now_ms: f64, camera: &Camera) -> bool {
        let Contact { is_finger, pixel, time_ms, .. } = self.pressed;
        is_finger
            && camera.is_at_rim(pixel)
            && now_ms - time_ms > RESTING_MS
            && (self.pixel - pixel).length() < 2.0 * SLOP
    }
}

impl Pointers {
    pub fn is_idle(&self) -> bool {
        !self.down.iter().any(|pointer| pointer.is_on_board)
    }

    pub fn has(&self, id: i32) -> bool {
        self.down.iter().any(|pointer| pointer.pressed.id == id)
    }

    /// A press somewhere else on the page. A finger there may yet be half of a pinch.
    pub fn press_beside(&mut self, contact: Contact) {
        self.forget_lost(contact);
        if contact.is_finger {
            self.add(contact, false);
        }
        self.stroke = None;
        self.last_tap = None;
    }

    /// Whether `contact` makes a double tap that zooms, in which case the first tap must draw nothing.
    pub fn zooms(&self, contact: Contact, camera: &Camera) -> bool {
        contact.is_finger
            && camera.can_move()
            && self.first_tap_of(contact).is_some_and(|(_, has_zoomed)| !has_zoomed)
    }

    /// `scene` is `None` while the board takes no lines.
    pub fn press(&mut self, contact: Contact, camera: &mut Camera, scene: Option<&Scene>) {
        self.forget_lost(contact);
        let is_alone = self.down.iter().all(|other| other.is_resting(contact.time_ms, camera));
        let has_just_zoomed = self.has_just_zoomed(contact);
        let scene = scene.filter(|_| is_alone && !has_just_zoomed && self.first_tap_of(contact).is_none());
        self.stroke = scene.map(|scene| Stroke::begin(scene, camera.point_at(contact.pixel)));
        self.add(contact, true);
        if self.zooms(contact, camera) {
            *camera = camera.zoomed_by_double_tap(contact.pixel);
            self.zoomed_ms = Some(contact.time_ms);
            self.marked = None;
        }
    }

    /// Moves the camera, or returns the next line that a swipe takes on its way to `contact`.
    pub fn slide(&mut self, contact: Contact, camera: &mut Camera, scene: &Scene) -> Option<Line> {
        let index = self.down.iter().position(|other| other.pressed.id == contact.id)?;
        let is_last = index + 1 == self.down.len();
        let pointer = &mut self.down[index];
        let (mut from, to) = (std::mem::replace(&mut pointer.pixel, contact.pixel), contact.pixel);
        if !pointer.has_moved && (to - pointer.pressed.pixel).length() > SLOP {
            pointer.has_moved = true;
            from = pointer.pressed.pixel;
            self.stroke.take_if(|_| camera.can_move());
        }
        let is_dragged = pointer.has_moved && !self.is_idle();
        match (&mut self.stroke, self.down.iter().find(|other| other.pressed.id != contact.id)) {
            (Some(stroke), _) if is_last => return stroke.slide(scene, camera.point_at(to)),
            (None, None) if is_dragged => *camera = camera.dragged(from, to, 1.0),
            (None, Some(&Pointer { pixel: still, .. })) if is_dragged => {
                let zoom = (to - still).length().max(1.0) / (from - still).length().max(1.0);
                *camera = camera.dragged((from + still) * 0.5, (to + still) * 0.5, zoom);
            }
            _ => {}
        }
        None
    }

    /// The line to draw, if any.
    pub fn release(&mut self, contact: Contact, camera: &mut Camera, scene: &Scene) -> Option<Line> {
        let is_last = self.down.last().is_some_and(|last| last.pressed.id == contact.id);
        let stroke = self.stroke.take_if(|_| is_last);
        let is_alone = stroke.is_some() || self.down.len() == 1;
        let pointer = self.down.extract_if(.., |other| other.pressed.id == contact.id).next()?;
        if pointer.has_held_the_rim(contact.time_ms, camera)
            || self.zoomed_ms < Some(pointer.pressed.time_ms) && self.has_just_zoomed(pointer.pressed)
        {
            return None;
        }
        // Where nothing zooms, a tap that did nothing keeps no later one from drawing.
        let is_first_tap =
            stroke.is_some() || camera.can_move() && self.first_tap_of(pointer.pressed).is_none();
        if pointer.is_on_board && is_alone && is_first_tap && !pointer.has_moved {
            // So far out, a finger could miss its line.
            let zooms = contact.is_finger && camera.is_overview();
            self.last_tap = Some((contact, zooms));
            if zooms {
                *camera = camera.zoomed_in_at(contact.pixel);
                self.zoomed_ms = Some(contact.time_ms);
                return None;
            }
        }
        let stroke = stroke?;
        let marked = self.marked.take();
        let Some(dot) = stroke.dot() else { return stroke.aim(scene) };
        let line = marked.and_then(|marked| line_between(marked, dot)).filter(|&line| scene.is_undrawn(line));
        self.marked = Some(dot).filter(|_| line.is_none() && marked != Some(dot));
        line
    }

    pub fn cancel(&mut self, id: i32) {
        self.down.retain(|other| other.pressed.id != id);
        self.stroke = None;
    }

    pub fn aim(&self, scene: &Scene) -> Option<Line> {
        self.stroke?.aim(scene)
    }

    fn first_tap_of(&self, second: Contact) -> Option<(Contact, bool)> {
        self.last_tap.filter(|(first, _)| {
            second.time_ms - first.time_ms < DOUBLE_TAP_MS.into()
                && (second.pixel - first.pixel).length()
                    < DOUBLE_TAP_PIXELS * if second.is_finger { 1.0 } else { 0.5 }
        })
    }

    fn has_just_zoomed(&self, press: Contact) -> bool {
        self.zoomed_ms.is_some_and(|zoomed_ms| press.time_ms - zoomed_ms < AFTER_ZOOM_MS)
    }

    /// A release goes unheard if what was under the finger has left the page.
    fn forget_lost(&mut self, pressed: Contact) {
        self.down.retain(|other| !pressed.is_first && other.pressed.id != pressed.id);
    }

    fn add(&mut self, pressed: Contact, is_on_board: bool) {
        self.down.push(Pointer { pressed, pixel: pressed.pixel, is_on_board, has_moved: false });
    }
}

#[cfg(test)]
mod tests {
    use dots_engine::{Board, Game};

    use super::*;
    use crate::board::staging::scene;

    const FRAME: Point = Point { x: 300.0, y: 300.0 };

    /// The lines that fingers draw, each down at a pixel from one time to another.
    fn drawn(mut camera: Camera, taps: &[(f64, f64, f64, f64)]) -> Vec<String> {
        let (mut pointers, scene, mut lines) =
            (Pointers::default(), scene(&Game::new(camera.board()), 0), Vec::new());
        for &(x, y, down_ms, up_ms) in taps {
            let contact =
                Contact { id: 1, pixel: Point { x, y }, is_finger: true, is_first: true, time_ms: down_ms };
            if pointers.zooms(contact, &camera) {
                lines.pop();
            }
            pointers.press(contact, &mut camera, Some(&scene));
            lines.extend(pointers.release(Contact { time_ms: up_ms, ..contact }, &mut camera, &scene));
        }
        lines.iter().map(Line::to_string).collect()
    }

    #[test]
    fn a_second_tap_anywhere_just_after_a_zoom_draws_nothing_and_a_later_one_draws() {
        let overview = Camera::new(Board::square(10), FRAME).zoomed_out();
        let after = |wait_ms: f64| {
            drawn(overview, &[(100.0, 100.0, 0.0, 50.0), (205.0, 190.0, 50.0 + wait_ms, 100.0 + wait_ms)])
        };
        assert_eq!([after(150.0).len(), after(400.0).len(), after(600.0).len()], [0, 0, 1]);
    }

    #[test]
    fn a_loose_double_tap_zooms_a_large_board_and_draws_one_line_on_a_small_one() {
        let taps = [(128.0, 103.0, 0.0, 50.0), (151.0, 103.0, 150.0, 200.0)];
        assert_eq!(drawn(Camera::new(Board::square(10), FRAME), &taps).len(), 0);
        let taps = [(95.0, 71.0, 0.0, 50.0), (118.0, 90.0, 150.0, 200.0)];
        assert_eq!(drawn(Camera::new(Board::square(5), FRAME), &taps), ["d3"]);
    }

    #[test]
    fn a_thumb_that_rests_on_the_rim_draws_nothing_and_a_tap_there_draws() {
        let camera = Camera::new(Board::square(3), FRAME);
        assert_eq!(drawn(camera, &[(5.0, 150.0, 0.0, 900.0)]).len(), 0);
        assert_eq!(drawn(camera, &[(5.0, 150.0, 0.0, 90.0)]), ["a4"]);
        assert_eq!(drawn(camera, &[(28.0, 150.0, 0.0, 900.0)]), ["a4"]);
    }
}
