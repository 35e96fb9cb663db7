//! Sorts pointer events into strokes, pans and pinches. Only a stroke can draw.

use dots_engine::Line;

use super::camera::Camera;
use super::geometry::{Point, is_on_rim, line_between};
use super::scene::Scene;
use super::stroke::Stroke;

/// A pointer that strays this many pixels is no longer a tap.
const SLOP: f64 = 10.0;
pub const DOUBLE_TAP_MS: u32 = 300;
const DOUBLE_TAP_PIXELS: f64 = 20.0;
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
    /// The dot that was tapped, and waits for its neighbour.
    pub marked: Option<Point>,
}

impl Pointer {
    fn is_resting(&self, now_ms: f64, camera: &Camera) -> bool {
        let holds_the_edge = !self.is_on_board || is_on_rim(camera.board(), camera.point_at(self.pixel));
        let has_lain_still = !self.has_moved && now_ms - self.pressed.time_ms > RESTING_MS;
        // Where nothing zooms, a finger at the edge cannot be the start of a pinch.
        has_lain_still && (holds_the_edge || camera.can_move()) || holds_the_edge && !camera.can_move()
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
        let scene = scene.filter(|_| is_alone && self.first_tap_of(contact).is_none());
        self.stroke = scene.map(|scene| Stroke::begin(scene, camera.point_at(contact.pixel)));
        self.add(contact, true);
        if self.zooms(contact, camera) {
            *camera = camera.zoomed_by_double_tap(contact.pixel);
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
        // Where nothing zooms, a tap that did nothing keeps no later one from drawing.
        let is_first_tap =
            stroke.is_some() || camera.can_move() && self.first_tap_of(pointer.pressed).is_none();
        if pointer.is_on_board && is_alone && is_first_tap && !pointer.has_moved {
            // So far out, a finger could miss its line.
            let zooms = contact.is_finger && camera.is_overview();
            self.last_tap = Some((contact, zooms));
            if zooms {
                *camera = camera.zoomed_in_at(contact.pixel);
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
                && (second.pixel - first.pixel).length() < DOUBLE_TAP_PIXELS
        })
    }

    /// A release goes unheard if what was under the finger has left the page.
    fn forget_lost(&mut self, pressed: Contact) {
        self.down.retain(|other| !pressed.is_first && other.pressed.id != pressed.id);
    }

    fn add(&mut self, pressed: Contact, is_on_board: bool) {
        self.down.push(Pointer { pressed, pixel: pressed.pixel, is_on_board, has_moved: false });
    }
}
