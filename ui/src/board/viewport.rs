//! Keeps the camera on what matters, and points to what is out of its sight.

use dots_engine::{Board, Line};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::camera::Camera;
use super::geometry::{self, Point, line_centre};
use super::input::Input;
use crate::widgets::controls::set_style;
use crate::widgets::icons::Icon;

/// A marker's centre keeps this many pixels from the frame's edge.
const MARKER_RADIUS: f64 = 20.0;

const MOST_MARKERS: usize = 2;
/// With more pixels a unit than this, lines and dots grow no thicker.
const FULL_WEIGHT_SCALE: f64 = 1.2;

/// Sets the camera for each new board, and keeps its place when the frame changes size.
pub fn fit_to_frame(
    input: Input,
    board: ReadSignal<Board>,
    to_be_seen: ReadSignal<Vec<Line>>,
    shows_all: ReadSignal<bool>,
) {
    let frame = move || {
        let frame = input.element()?.get_bounding_client_rect();
        Some(Point { x: frame.width(), y: frame.height() })
    };
    let fit = move || {
        let Some(camera) = frame().map(|frame| Camera::new(board.get(), frame)) else { return };
        let camera = to_be_seen.get_clone().last().map_or(camera, |&line| camera.showing(line_centre(line)));
        input.camera.set(if shows_all.get() { camera.zoomed_out() } else { camera });
    };
    create_effect(on((board, shows_all), move || untrack(fit)));
    on_mount(move || {
        let on_resize = Closure::<dyn Fn()>::new(move || {
            frame().into_iter().for_each(|frame| input.camera.set(input.camera.get().reframed(frame)));
        });
        if let (Ok(observer), Some(frame)) =
            (ResizeObserver::new(on_resize.as_ref().unchecked_ref()), input.element())
        {
            untrack(fit);
            observer.observe(&frame);
            on_cleanup(move || {
                observer.disconnect();
                drop(on_resize);
            });
        }
    });
    create_effect(on(to_be_seen, move || {
        untrack(|| to_be_seen.get_clone().last().into_iter().for_each(|&line| input.glide_to(line)));
    }));
}

/// A pan only moves what has been painted.
pub fn place(node: NodeRef, camera: Signal<Camera>) {
    create_effect(move || {
        let camera = camera.get();
        let (corner, scale) = camera.placement();
        let size = geometry::panel(camera.board()) * scale;
        set_style(node, "translate", &pixels(corner));
        set_style(node, "width", &format!("{}px", size.x.round() as i32));
        set_style(node, "height", &format!("{}px", size.y.round() as i32));
        set_style(node, "--slimness", &format!("{:.2}", (FULL_WEIGHT_SCALE / scale).min(1.0)));
        set_style(node, "--pixel", &format!("{:.2}px", 1.0 / scale));
        set_style(node, "--columns", &camera.board().columns().to_string());
    });
}

/// A shadow along each side beyond which the board goes on.
pub fn edges(camera: Signal<Camera>) -> View {
    let sides = create_selector(move || camera.get().goes_on());
    let edge = |(side, goes_on): (&'static str, bool)| {
        goes_on.then(|| view! { div(class="more", "data-side"=side) })
    };
    view! { (["left", "top", "right", "bottom"].into_iter().zip(sides.get()).filter_map(edge).collect::<Vec<_>>()) }
}

/// An arrow at the edge toward the latest line that is out of sight on that side. A press on it goes there.
pub fn markers(camera: Signal<Camera>, to_be_seen: ReadSignal<Vec<Line>>) -> View {
    let markers = create_selector(move || {
        let camera = camera.get();
        let mut markers: Vec<(Line, Point)> = Vec::new();
        for line in to_be_seen.get_clone().into_iter().rev().filter(|&line| !camera.sees(line_centre(line))) {
            let at = camera.nearest_pixel(line_centre(line), MARKER_RADIUS);
            let is_beside = |other: Point| {
                other.x == at.x || other.y == at.y || (other - at).length() < 2.0 * MARKER_RADIUS
            };
            if markers.len() < MOST_MARKERS && !markers.iter().any(|&(_, other)| is_beside(other)) {
                markers.push((line, at));
            }
        }
        markers
    });
    let marker = move |(line, at): (Line, Point)| {
        let (node, name, arrow) = (create_node_ref(), line.to_string(), Icon::ARROW.view());
        let view =
            view! { div(class="marker", r#ref=node, "data-toward"=name, "aria-hidden"="true") { (arrow) } };
        let way = camera.get_untracked().pixel_at(line_centre(line)) - at;
        set_style(node, "translate", &pixels(at));
        set_style(node, "rotate", &format!("{}deg", way.y.atan2(way.x).to_degrees() as i32));
        view
    };
    view! { (markers.get_clone().into_iter().map(marker).collect::<Vec<_>>()) }
}

fn pixels(point: Point) -> String {
    format!("{}px {}px", point.x.round() as i32, point.y.round() as i32)
}
