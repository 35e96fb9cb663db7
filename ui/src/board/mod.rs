//! The board: a scene in, lines out. It is the same in play, in a lesson, in review and as a thumbnail.

mod camera;
mod geometry;
mod input;
mod keys;
mod layers;
mod marks;
mod paint;
mod pens;
mod png;
mod pointers;
mod scene;
mod spoken;
pub mod staging;
mod stroke;
mod thumbnail;
mod viewport;

use std::rc::Rc;

use dots_engine::{Board, Game, Line};
use sycamore::prelude::*;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

pub use layers::{Patch, area, at_stake, box_buttons, coordinates, regions};
pub use png::png;
pub use scene::{Band, BoxState, Effect, LineState, Notes, Scene};
pub use thumbnail::{diagram, silhouette, thumbnail};

use crate::i18n::Participants;
use input::Input;

#[derive(Clone, Copy)]
pub struct BoardProps {
    pub scene: ReadSignal<Scene>,
    pub participants: ReadSignal<Participants>,
    pub notes: ReadSignal<Notes>,
    /// To be put into words on request.
    pub game: ReadSignal<Game>,
    /// Whether each line's name says if it is safe.
    pub tells_effects: ReadSignal<bool>,
}

/// What a press on a line does.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// It draws the line, if that is undrawn.
    Draws,
    /// It draws or erases the line.
    Toggles,
}

/// A board to play on. It reports lines only while `takes_lines` holds.
pub fn playable(props: BoardProps, takes_lines: ReadSignal<bool>, on_draw: impl Fn(Line) + 'static) -> View {
    playable_under(View::new(), props, takes_lines, on_draw)
}

/// Likewise, with one of the [`layers`] over it.
pub fn playable_under(
    layer: View,
    props: BoardProps,
    takes_lines: ReadSignal<bool>,
    on_draw: impl Fn(Line) + 'static,
) -> View {
    board(props, Input::new(props.scene, takes_lines, Rc::new(on_draw)), Press::Draws, layer)
}

/// A board that reports a press on any line, drawn or not.
pub fn editable(layer: View, props: BoardProps, on_press: impl Fn(Line) + 'static) -> View {
    let blank = create_selector(move || props.scene.with(Scene::blank));
    board(props, Input::new(blank, *create_signal(true), Rc::new(on_press)), Press::Toggles, layer)
}

fn board(props: BoardProps, input: Input, press: Press, layer: View) -> View {
    let BoardProps { scene, notes, .. } = props;
    let board = create_selector(move || scene.with(|scene| scene.board));
    let to_be_seen = create_selector(move || notes.with(Notes::to_be_seen));
    viewport::fit_to_frame(
        input,
        board,
        to_be_seen,
        create_selector(move || notes.with(|notes| notes.shows_all)),
    );

    let pans = create_selector(move || input.camera.get().can_move());
    let layers = stack(props, input, board, press, layer);
    let (edges, markers) = (viewport::edges(input.camera), viewport::markers(input.camera, to_be_seen));
    let said = create_signal(String::new());
    let description = spoken::description(props, said);
    let on_key = move |event: KeyboardEvent| {
        if event.key().eq_ignore_ascii_case("d") && !(event.ctrl_key() || event.meta_key() || event.alt_key())
        {
            spoken::describe(props, said);
        }
        input.key(&event);
    };
    view! {
        (description)
        div(
            class="stage",
            "data-pans"=pans.get().then_some(""),
            "data-moving"=input.is_moving.get().then_some(""),
            r#ref=input.frame,
            on:pointerleave=move |_| input.aim(None),
            on:pointerdown=move |event: PointerEvent| input.press(&event),
            on:wheel=move |event: WheelEvent| input.scroll(&event),
            on:click=move |event: MouseEvent| input.click(&event),
            on:keydown=on_key,
            on:focusin=move |event: FocusEvent| input.follow_focus(&event),
            // The mouse events that a browser makes up for a tap would only delay it.
            on:touchend=|event: TouchEvent| if event.cancelable() { event.prevent_default() },
            on:contextmenu=|event: MouseEvent| Event::prevent_default(&event),
        ) { (layers) (edges) (markers) }
    }
}

/// From the bottom up: the panel with all that is drawn, the spoken names and a screen's own layer, the pens, and the dots and notes.
fn stack(props: BoardProps, input: Input, board: ReadSignal<Board>, press: Press, layer: View) -> View {
    let BoardProps { scene, notes, participants, .. } = props;
    let initials = create_selector(move || participants.get_clone().initials());
    let node = create_node_ref();
    let view_box = move || paint::rectangle(board.get()).join(" ");
    let bands = create_selector(move || notes.with(|notes| notes.bands.clone()));
    let drawn = View::from(vec![paint::last_ring(scene), paint::lines(scene), paint::tiles(scene, initials)]);
    let focus = paint::ring("ring focus", move || input.focused.get(), || None);
    let (drawing, preview) = (pens::drawing(scene, *input.tapped), pens::preview(scene, input.preview));
    let dots = paint::dots(scene);
    let view = view! {
        div(class="board", r#ref=node, "data-board"=board.get().to_string(), "role"="group", "aria-label"=t!("board")) {
            svg("role"="none", viewBox=view_box) {
                (paint::panel(board.get()))
                (bands.get_clone().iter().map(marks::band).collect::<Vec<_>>())
                g("aria-hidden"="true") { (paint::guides(board.get())) (drawn) }
            }
            svg("role"="none", viewBox=view_box) {
                (spoken::lines(board.get(), props, press))
                (spoken::boxes(board.get(), props))
                (focus) (layer)
            }
            (drawing) (preview)
            svg("aria-hidden"="true", viewBox=view_box) {
                (marks::marks(&notes.get_clone()))
                path(class="marked-dot", "data-seat"=scene.with(|scene| scene.mover.letter()), d=input.marked.get().map(paint::spot))
                (dots)
                (marks::labels(&notes.get_clone(), board.get()))
            }
        }
    };
    viewport::place(node, input.camera);
    view
}
