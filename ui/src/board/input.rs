//! Connects the page's pointer, key and click events to the board.

use std::rc::Rc;

use dots_engine::Line;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::camera::Camera;
use super::geometry::{Point, line_centre};
use super::keys;
use super::pointers::{Contact, DOUBLE_TAP_MS, Pointers};
use super::scene::Scene;
use super::stroke::Stroke;
use crate::widgets::focus;
use crate::widgets::tap_guard::GUARD_MS;

/// A click this soon after a release is the browser's echo of it.
const ECHO_MS: f64 = 700.0;
/// A finger's line gets a frame to itself, since a phone can take several to show the score and all the rest.
const HEAD_START_MS: u32 = 40;
/// As in the style sheet.
const GLIDE_MS: u32 = 220;

#[derive(Clone, Copy)]
pub struct Input {
    pub frame: NodeRef,
    pub camera: Signal<Camera>,
    /// The board is moving of its own accord, or just has, so a press would land on a line that nobody meant.
    pub is_moving: Signal<bool>,
    /// The line under a finger or the mouse.
    pub preview: ReadSignal<Option<Line>>,
    /// A finger's line, from its release until it is reported.
    pub tapped: Signal<Option<Line>>,
    pub marked: ReadSignal<Option<Point>>,
    pub focused: Signal<Option<Line>>,
    aimed: Signal<Option<Line>>,
    report: Signal<Option<Timeout>>,
    rest: Signal<Option<Timeout>>,
    scene: ReadSignal<Scene>,
    takes_lines: ReadSignal<bool>,
    on_draw: Signal<Rc<dyn Fn(Line)>>,
    pointers: Signal<Pointers>,
    released_ms: Signal<f64>,
}

impl Input {
    pub fn new(scene: ReadSignal<Scene>, takes_lines: ReadSignal<bool>, on_draw: Rc<dyn Fn(Line)>) -> Self {
        let aimed = create_signal(None);
        let pointers = create_signal(Pointers::default());
        let is_open = move |&line: &Line| takes_lines.get() && scene.with(|scene| scene.is_undrawn(line));
        let input = Self {
            frame: create_node_ref(),
            camera: create_signal(Camera::new(
                scene.with_untracked(|scene| scene.board),
                Point { x: 1000.0, y: 1000.0 },
            )),
            is_moving: create_signal(false),
            preview: create_selector(move || aimed.get().filter(is_open)),
            tapped: create_signal(None),
            marked: create_selector(move || pointers.with(|pointers| pointers.marked)),
            focused: create_signal(None),
            aimed,
            report: create_signal(None),
            rest: create_signal(None),
            scene,
            takes_lines,
            on_draw: create_signal(on_draw),
            pointers,
            released_ms: create_signal(f64::MIN),
        };
        // What was meant for one position must not land in another, as after Undo or Restart.
        create_effect(on(scene, move || {
            input.tapped.set(None);
            pointers.update(|pointers| pointers.marked = None);
        }));
        input.listen("pointerdown", Self::press_anywhere);
        input.listen("pointermove", Self::slide);
        input.listen("pointerup", Self::release);
        input.listen("pointercancel", Self::cancel);
        input
    }

    /// On the whole page, since half of a pinch may lie beside the board, and a release anywhere.
    fn listen(self, kind: &'static str, handle: fn(Self, &PointerEvent)) {
        let listener = EventListener::new(&document(), kind, move |event| {
            event.dyn_ref().into_iter().for_each(|event| handle(self, event));
        });
        on_cleanup(move || drop(listener));
    }

    pub fn element(self) -> Option<Element> {
        self.frame.try_get()?.dyn_into().ok()
    }

    pub fn press(self, event: &PointerEvent) {
        if let Some(line) = attribute(event, "data-toward") {
            return self.glide_to(line);
        }
        if event.button() != 0 {
            return;
        }
        let (contact, mut camera) = (self.contact(event), self.camera.get());
        if self.pointers.with(|pointers| pointers.zooms(contact, &camera)) {
            self.tapped.set(None);
        }
        self.report_tap();
        let scene = (self.takes_lines.get() && !self.is_moving.get()).then(|| self.scene.get_clone());
        self.pointers.update(|pointers| pointers.press(contact, &mut camera, scene.as_ref()));
        self.look(camera);
        self.show_aim();
    }

    fn press_anywhere(self, event: &PointerEvent) {
        if !self.is_on_board(event) {
            self.report_tap();
            self.pointers.update(|pointers| pointers.press_beside(self.contact(event)));
            self.aim(None);
        }
    }

    fn slide(self, event: &PointerEvent) {
        if self.pointers.with(|pointers| pointers.has(event.pointer_id())) {
            self.follow(self.contact(event));
        } else if event.pointer_type() != "touch" && self.is_on_board(event) {
            let point = self.camera.get().point_at(self.pixel(event));
            self.aim(self.scene.with(|scene| Stroke::begin(scene, point).aim(scene)));
        }
    }

    fn follow(self, contact: Contact) {
        let mut camera = self.camera.get();
        loop {
            let scene = self.scene.get_clone();
            let taken = self.pointers.update(|pointers| pointers.slide(contact, &mut camera, &scene));
            // A line that was not taken would be met again and again.
            if !taken.is_some_and(|line| self.draw(line)) {
                break;
            }
        }
        if camera != self.camera.get() {
            self.is_moving.set(false);
            self.camera.set(camera);
        }
        self.show_aim();
    }

    fn release(self, event: &PointerEvent) {
        if !self.pointers.with(|pointers| pointers.has(event.pointer_id())) {
            return;
        }
        let contact = self.contact(event);
        self.follow(contact);
        let (scene, mut camera) = (self.scene.get_clone(), self.camera.get());
        let line = self.pointers.update(|pointers| pointers.release(contact, &mut camera, &scene));
        self.released_ms.set(event.time_stamp());
        self.look(camera);
        self.show_aim();
        match line.filter(|_| self.takes_lines.get()) {
            Some(line) if contact.is_finger => {
                // Where a double tap zooms, its first tap must be able to come to nothing.
                let wait_ms = if camera.can_move() { DOUBLE_TAP_MS } else { HEAD_START_MS };
                self.tapped.set(Some(line));
                self.report.set(Some(Timeout::new(wait_ms, move || self.report_tap())));
            }
            Some(line) => drop(self.draw(line)),
            None => {}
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

    fn cancel(self, event: &PointerEvent) {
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
        if let Some(line) = line_of(event).filter(|_| !is_echo) {
            self.draw(line);
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        let Some(line) =
            line_of(event).filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))
        else {
            return;
        };
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => drop(self.draw(line)),
            "Escape" => drop(focus::on(".below button:enabled")),
            key => {
                let Some(next) = keys::step(self.camera.get().board(), line, key) else { return };
                focus::on(&format!("[data-line={next}]"));
            }
        }
        event.prevent_default();
    }

    /// A large board follows the keyboard's focus, but holds still under a pointer.
    pub fn follow_focus(self, event: &Event) {
        self.focused.set(line_of(event));
        let is_by_pointer =
            !self.pointers.with(Pointers::is_idle) || event.time_stamp() - self.released_ms.get() < 50.0;
        if let Some(line) = line_of(event).filter(|_| !is_by_pointer) {
            self.look(self.camera.get().showing(line_centre(line)));
        }
    }

    /// Never under a finger, where a marker shows the way instead.
    pub fn glide_to(self, line: Line) {
        let camera = self.camera.get().showing(line_centre(line));
        if camera != self.camera.get() && self.pointers.with(Pointers::is_idle) {
            self.is_moving.set(true);
            self.rest.set(Some(Timeout::new(GLIDE_MS + GUARD_MS, move || self.is_moving.set(false))));
            self.camera.set(camera);
            self.aim(None);
        }
    }

    fn look(self, camera: Camera) {
        if camera != self.camera.get_untracked() {
            self.camera.set(camera);
        }
    }

    /// Tells whether the line is drawn now.
    fn draw(self, line: Line) -> bool {
        if self.takes_lines.get() {
            self.on_draw.get_clone()(line);
        }
        !self.scene.with(|scene| scene.is_undrawn(line))
    }

    fn show_aim(self) {
        let scene = self.scene.get_clone();
        self.aim(self.pointers.with(|pointers| pointers.aim(&scene)));
    }

    fn is_on_board(self, event: &Event) -> bool {
        self.element().is_some_and(|frame| event.composed_path().includes(&frame, 0))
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
        Contact {
            id: event.pointer_id(),
            pixel: self.pixel(event),
            is_finger,
            is_first: event.is_primary(),
            time_ms: event.time_stamp(),
        }
    }
}

fn line_of(event: &Event) -> Option<Line> {
    attribute(event, "data-line")
}

/// The line that an attribute of the event's target names.
fn attribute(event: &Event, name: &str) -> Option<Line> {
    event.target()?.dyn_into::<Element>().ok()?.get_attribute(name)?.parse().ok()
}
