//! Connects the page's pointer, key and click events to the board.

use std::rc::Rc;

use dots_engine::{Line, Position};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, SvgElement, WheelEvent};

use super::camera::Camera;
use super::geometry::{Point, line_centre, nearest_line};
use super::keys;
use super::pointers::{Contact, Pointers};
use crate::controls::focus;

/// A click this soon after a release is the browser's echo of it.
const ECHO_MS: f64 = 700.0;
/// A finger's line gets a frame to itself, since a phone can take several to show the score and all the rest.
const HEAD_START_MS: u32 = 40;

#[derive(Clone, Copy)]
pub struct Input {
    pub frame: NodeRef,
    pub camera: Signal<Camera>,
    /// The line under a finger or the mouse.
    pub preview: ReadSignal<Option<Line>>,
    /// A finger's line, from its release until it is reported.
    pub tapped: Signal<Option<Line>>,
    pub focused: Signal<Option<Line>>,
    aimed: Signal<Option<Line>>,
    report: Signal<Option<Timeout>>,
    position: ReadSignal<Position>,
    takes_lines: ReadSignal<bool>,
    on_draw: Signal<Rc<dyn Fn(Line)>>,
    pointers: Signal<Pointers>,
    released_ms: Signal<f64>,
}

impl Input {
    pub fn new(
        position: ReadSignal<Position>,
        takes_lines: ReadSignal<bool>,
        on_draw: Rc<dyn Fn(Line)>,
    ) -> Self {
        let aimed = create_signal(None);
        let is_open = move |&line: &Line| takes_lines.get() && position.get().undrawn().contains(line);
        Self {
            frame: create_node_ref(),
            camera: create_signal(Camera::new(
                position.get_untracked().board(),
                Point { x: 1000.0, y: 1000.0 },
            )),
            preview: create_selector(move || aimed.get().filter(is_open)),
            tapped: create_signal(None),
            focused: create_signal(None),
            aimed,
            report: create_signal(None),
            position,
            takes_lines,
            on_draw: create_signal(on_draw),
            pointers: create_signal(Pointers::default()),
            released_ms: create_signal(f64::MIN),
        }
    }

    pub fn element(self) -> Option<Element> {
        self.frame.try_get()?.dyn_into().ok()
    }

    pub fn press(self, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        self.report_tap();
        // Without the capture, a release outside the board would never be heard of. A finger has it already.
        let contact = self.contact(event);
        let _ =
            self.element().filter(|_| !contact.is_finger).map(|frame| frame.set_pointer_capture(contact.id));
        let position = self.takes_lines.get().then(|| self.position.get());
        self.pointers.update(|pointers| pointers.press(contact, &self.camera.get(), position.as_ref()));
        self.show_aim();
    }

    pub fn slide(self, event: &PointerEvent) {
        let contact = self.contact(event);
        if self.pointers.with(Pointers::is_idle) {
            let hovered =
                nearest_line(self.position.get().board(), self.camera.get().point_at(contact.pixel));
            self.aim(hovered.filter(|_| !contact.is_finger));
        } else {
            self.follow(contact);
        }
    }

    fn follow(self, contact: Contact) {
        let (position, mut camera) = (self.position.get(), self.camera.get());
        let taken = self.pointers.update(|pointers| pointers.slide(contact, &mut camera, &position));
        self.look(camera);
        taken.into_iter().for_each(|line| self.draw(line));
        self.show_aim();
    }

    pub fn release(self, event: &PointerEvent) {
        if self.pointers.with(Pointers::is_idle) {
            return;
        }
        let contact = self.contact(event);
        self.follow(contact);
        let (position, mut camera) = (self.position.get(), self.camera.get());
        let line = self.pointers.update(|pointers| pointers.release(contact, &mut camera, &position));
        self.released_ms.set(event.time_stamp());
        self.look(camera);
        self.aim(None);
        match line.filter(|_| self.takes_lines.get()) {
            Some(line) if contact.is_finger => {
                self.tapped.set(Some(line));
                self.report.set(Some(Timeout::new(HEAD_START_MS, move || self.report_tap())));
            }
            line => line.into_iter().for_each(|line| self.draw(line)),
        }
    }

    fn report_tap(self) {
        if let Some(line) = self.tapped.get() {
            self.draw(line);
            self.tapped.set(None);
        }
    }

    pub fn aim(self, line: Option<Line>) {
        self.aimed.set(line);
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.pointers.update(|pointers| pointers.cancel(event.pointer_id()));
        self.aim(None);
    }

    /// A wheel or a touchpad pans a large board, and zooms it with Ctrl.
    pub fn scroll(self, event: &WheelEvent) {
        let (camera, at) = (self.camera.get(), self.pixel(event));
        if camera.can_move() {
            event.prevent_default();
            let by = Point { x: event.delta_x(), y: event.delta_y() };
            self.look(if event.ctrl_key() {
                camera.dragged(at, at, (-by.y / 200.0).exp())
            } else {
                camera.dragged(at, at - by, 1.0)
            });
        }
    }

    /// A screen reader or voice control presses a line by clicking it, with no pointer.
    pub fn click(self, event: &MouseEvent) {
        let is_echo = event.detail() > 0 && event.time_stamp() - self.released_ms.replace(f64::MIN) < ECHO_MS;
        line_of(event).filter(|_| !is_echo).into_iter().for_each(|line| self.draw(line));
    }

    pub fn key(self, event: &KeyboardEvent) {
        let Some(line) =
            line_of(event).filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))
        else {
            return;
        };
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => self.draw(line),
            "Escape" => focus(".below button:enabled"),
            key => {
                let Some(next) = keys::step(self.position.get().board(), line, key) else { return };
                let element = self
                    .element()
                    .and_then(|frame| frame.query_selector(&format!("[data-line={next}]")).ok()?);
                let _ = element
                    .and_then(|element| element.dyn_into::<SvgElement>().ok())
                    .map(|element| element.focus());
            }
        }
        event.prevent_default();
    }

    /// A large board follows the keyboard's focus, but holds still under a pointer.
    pub fn follow_focus(self, event: &Event) {
        self.focused.set(line_of(event));
        let is_by_pointer =
            !self.pointers.with(Pointers::is_idle) || event.time_stamp() - self.released_ms.get() < 50.0;
        line_of(event).filter(|_| !is_by_pointer).into_iter().for_each(|line| self.bring_into_view(line));
    }

    pub fn bring_into_view(self, line: Line) {
        self.look(self.camera.get_untracked().showing(line_centre(line)));
    }

    fn look(self, camera: Camera) {
        if camera != self.camera.get_untracked() {
            self.camera.set(camera);
        }
    }

    fn draw(self, line: Line) {
        if self.takes_lines.get() {
            self.on_draw.get_clone()(line);
        }
    }

    fn show_aim(self) {
        self.aim(self.pointers.with(|pointers| pointers.aim(&self.position.get())));
    }

    fn pixel(self, event: &MouseEvent) -> Point {
        let corner = self
            .element()
            .map(|frame| frame.get_bounding_client_rect())
            .map(|frame| Point { x: frame.x(), y: frame.y() });
        Point { x: event.client_x().into(), y: event.client_y().into() } - corner.unwrap_or_default()
    }

    fn contact(self, event: &PointerEvent) -> Contact {
        let is_finger = event.pointer_type() == "touch";
        Contact { id: event.pointer_id(), pixel: self.pixel(event), is_finger, time_ms: event.time_stamp() }
    }
}

fn line_of(event: &Event) -> Option<Line> {
    event.target()?.dyn_into::<Element>().ok()?.get_attribute("data-line")?.parse().ok()
}
