//! The players, with the one to move lit.

use dots_engine::Seat;
use sycamore::prelude::*;

use crate::board::BoardProps;

pub fn cards(props: BoardProps) -> View {
    let players = create_selector(move || props.game.with(|game| game.players()));
    view! {
        ul(class="cards", "data-count"=players.get().count().to_string()) {
            (players.get().seats().map(|seat| card(seat, props)).collect::<Vec<_>>())
        }
    }
}

fn card(seat: Seat, BoardProps { game, cast, .. }: BoardProps) -> View {
    let score = create_selector(move || game.with(|game| game.score(seat)));
    // The card shows the letter already, so a computer's name needs none.
    let name = create_selector(move || {
        cast.with(|cast| if cast.is_computer(seat) { t!("computer") } else { cast.name(seat) })
    });
    let state = create_selector(move || {
        let is_computer = cast.with(|cast| cast.is_computer(seat));
        game.with(|game| match (game.is_over(), game.to_move() == seat) {
            (true, _) if game.leaders().contains(&seat) => "card lit leader",
            (false, true) if is_computer => "card lit thinking",
            (false, true) => "card lit",
            _ => "card",
        })
    });
    let letter = seat.letter();
    view! {
        li(class=state.get(), "data-seat"=letter) {
            span(class="letter") { (letter) }
            bdi(class="name") { (name.get_clone()) }
            strong(class="score") { (score.get().to_string()) }
        }
    }
}
