//! Sorts pointer events into strokes, pans and pinches. Only a stroke can draw.

use dots_engine::{Line, Position};

use super::camera::Camera;
use super::geometry::Point;
use super::stroke::Stroke;

/// On a board that pans, a press that strays this many pixels is a pan.
const SLOP: f64 = 10.0;
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: f64 = 20.0;

/// A pointer event, in pixels of the board's frame.
#[derive(Debug, Clone, Copy)]
pub struct Contact {
    pub id: i32,
    pub pixel: Point,
    pub is_finger: bool,
    pub time_ms: f64,
}

#[derive(Default)]
pub struct Pointers {
    down: Vec<Contact>,
    /// The only pointer's stroke, and the pixel where it began.
    stroke: Option<(Stroke, Point)>,
    last_tap: Option<Contact>,
}

impl Pointers {
    pub fn is_idle(&self) -> bool {
        self.down.is_empty()
    }

    /// `position` is `None` while the board takes no lines.
    pub fn press(&mut self, contact: Contact, camera: &Camera, position: Option<&Position>) {
        self.down.retain(|other| other.id != contact.id);
        let repeats = |tap: Contact| {
            contact.time_ms - tap.time_ms < DOUBLE_TAP_MS
                && (contact.pixel - tap.pixel).length() < DOUBLE_TAP_PIXELS
        };
        let position = position.filter(|_| self.is_idle() && !self.last_tap.is_some_and(repeats));
        self.stroke =
            position.map(|position| (Stroke::begin(position, camera.point_at(contact.pixel)), contact.pixel));
        self.down.push(contact);
    }

    /// Moves the camera, or returns the lines that a swipe takes.
    pub fn slide(&mut self, contact: Contact, camera: &mut Camera, position: &Position) -> Vec<Line> {
        let Some(index) = self.down.iter().position(|other| other.id == contact.id) else {
            return Vec::new();
        };
        let (mut from, to) = (std::mem::replace(&mut self.down[index], contact).pixel, contact.pixel);
        if let Some((_, start)) =
            self.stroke.take_if(|(_, start)| camera.can_move() && (to - *start).length() > SLOP)
        {
            from = start;
        }
        match (&mut self.stroke, self.down.iter().find(|other| other.id != contact.id)) {
            (Some((stroke, _)), _) => return stroke.slide(position, camera.point_at(to)),
            (None, None) => *camera = camera.dragged(from, to, 1.0),
            (None, Some(&Contact { pixel: still, .. })) => {
                let zoom = (to - still).length().max(1.0) / (from - still).length().max(1.0);
                *camera = camera.dragged((from + still) * 0.5, (to + still) * 0.5, zoom);
            }
        }
        Vec::new()
    }

    /// The line to draw, if any.
    pub fn release(&mut self, contact: Contact, camera: &mut Camera, position: &Position) -> Option<Line> {
        let (aimed, was_stroke) = (self.aim(position), self.stroke.is_some());
        self.cancel(contact.id);
        if was_stroke && contact.is_finger && camera.is_overview() {
            *camera = camera.zoomed_in_at(contact.pixel);
            self.last_tap = Some(contact);
            return None;
        }
        aimed.inspect(|_| self.last_tap = Some(contact))
    }

    pub fn cancel(&mut self, id: i32) {
        self.down.retain(|other| other.id != id);
        self.stroke = None;
    }

    pub fn aim(&self, position: &Position) -> Option<Line> {
        self.stroke?.0.aim(position)
    }
}
