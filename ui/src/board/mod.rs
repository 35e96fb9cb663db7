//! The board: a game in, lines out. It is the same in play, in a lesson and in review.

mod camera;
mod geometry;
mod input;
mod keys;
mod notes;
mod pieces;
mod pointers;
mod stroke;

use std::rc::Rc;

use dots_engine::{Board, Game, Line};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver, WheelEvent};

pub use notes::Notes;

use crate::words::Cast;
use camera::Camera;
use geometry::{Point, onto};
use input::Input;

#[derive(Clone, Copy)]
pub struct BoardProps {
    pub game: ReadSignal<Game>,
    pub cast: ReadSignal<Cast>,
    pub notes: ReadSignal<Notes>,
}

/// A board to play on. It reports lines only while `takes_lines` holds.
pub fn playable(props: BoardProps, takes_lines: ReadSignal<bool>, on_draw: impl Fn(Line) + 'static) -> View {
    board(props, Some(takes_lines), Rc::new(on_draw))
}

/// A board to look at.
pub fn picture(props: BoardProps) -> View {
    board(props, None, Rc::new(drop))
}

fn board(props: BoardProps, takes_lines: Option<ReadSignal<bool>>, on_draw: Rc<dyn Fn(Line)>) -> View {
    let BoardProps { game, notes, .. } = props;
    let (is_playable, takes_lines) =
        (takes_lines.is_some(), takes_lines.unwrap_or_else(|| *create_signal(false)));
    let position = create_selector(move || game.with(|game| *game.position()));
    let board = create_selector(move || position.get().board());
    let input = Input::new(position, takes_lines, on_draw);
    fit_to_frame(input, board);
    keep_in_view(input, props);

    let preview = create_selector(move || {
        input.preview.get().filter(|&line| takes_lines.get() && position.get().undrawn().contains(line))
    });
    let mover = create_selector(move || game.with(|game| game.to_move().letter()));
    let shows_chains = create_selector(move || notes.with(|notes| notes.shows_chains));
    view! {
        div(
            class="stage",
            "data-pans"=input.camera.get().can_move().then_some(""),
            r#ref=input.frame,
            on:pointerdown=move |event: PointerEvent| input.press(&event),
            on:pointermove=move |event: PointerEvent| input.slide(&event),
            on:pointerup=move |event: PointerEvent| input.release(&event),
            on:pointercancel=move |event: PointerEvent| input.cancel(&event),
            on:pointerleave=move |_| input.preview.set(None),
            on:wheel=move |event: WheelEvent| input.scroll(&event),
            on:click=move |event: MouseEvent| input.click(&event),
            on:keydown=move |event: KeyboardEvent| input.key(&event),
            on:focusin=move |event: FocusEvent| input.follow_focus(&event),
            on:contextmenu=|event: MouseEvent| Event::prevent_default(&event),
        ) {
            svg(class="board", "role"="group", "aria-label"=t!("board"), viewBox=input.camera.get().view_box()) {
                (pieces::panel(board.get()))
                (if shows_chains.get() { notes::chains(&position.get()) } else { Vec::new() })
                (board.get().lines().map(|line| pieces::line(line, props, is_playable)).collect::<Vec<_>>())
                (board.get().squares().map(|square| pieces::square(square, props)).collect::<Vec<_>>())
                g(class="overlay", "aria-hidden"="true") {
                    path(class="preview", "data-seat"=mover.get(), d=preview.get().map(|_| "M-50 0h100"), transform=preview.get().map(onto))
                    (pieces::dots(board.get()))
                    (notes.with(Notes::marks))
                }
            }
        }
    }
}

/// Sets the camera for each new board, and whenever the frame changes size.
fn fit_to_frame(input: Input, board: ReadSignal<Board>) {
    let fit = move || {
        let Some(frame) = input.element().map(|frame| frame.get_bounding_client_rect()) else { return };
        input.camera.set(Camera::new(board.get_untracked(), Point { x: frame.width(), y: frame.height() }));
    };
    create_effect(on(board, fit));
    on_mount(move || {
        let on_resize = Closure::<dyn Fn()>::new(fit);
        if let (Ok(observer), Some(frame)) =
            (ResizeObserver::new(on_resize.as_ref().unchecked_ref()), input.element())
        {
            fit();
            observer.observe(&frame);
            on_cleanup(move || {
                observer.disconnect();
                drop(on_resize);
            });
        }
    });
}

/// Shows what the player did not draw with their own hand: the computer's line, and the coach's.
fn keep_in_view(input: Input, BoardProps { game, cast, notes }: BoardProps) {
    let frame = create_selector(move || input.camera.get().frame());
    let wanted = create_selector(move || {
        let computers = game
            .with(|game| game.moves().last().copied())
            .filter(|last| cast.with(|cast| cast.is_computer(last.seat())));
        notes
            .with(|notes| notes.advised.or(notes.played.map(|(line, _)| line)))
            .or(computers.map(|last| last.line()))
    });
    create_effect(on((wanted, frame), move || {
        wanted.get().into_iter().for_each(|line| input.bring_into_view(line))
    }));
}
