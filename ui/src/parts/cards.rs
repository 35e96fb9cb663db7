//! The players, with the one to move lit, over a bar of the boxes that each has.

use dots_engine::{Game, Players, Seat};
use dots_state::play::Mood;
use sycamore::prelude::*;

use super::Shown;
use crate::widgets::faces::{face_in, portrait};

/// With more boxes than this, the bar has no gaps between them.
const COUNTABLE_BOXES: u8 = 36;

/// A name with more bytes than this is set smaller. Letters of several bytes are mostly wider too.
const ROOMY_BYTES: usize = 12;
/// So is one with more letters.
const ROOMY_LETTERS: usize = 8;

pub fn cards(shown: Shown) -> View {
    captioned_cards(shown, |_| View::new())
}

pub fn captioned_cards(shown: Shown, caption: impl Fn(Seat) -> View + Copy + 'static) -> View {
    cards_in_play(shown, *create_signal(Mood::Calm), caption)
}

/// The `mood` is the opponent's, and `caption` is what stands under a player's name.
pub fn cards_in_play(
    shown: Shown,
    mood: ReadSignal<Mood>,
    caption: impl Fn(Seat) -> View + Copy + 'static,
) -> View {
    let players = create_selector(move || shown.game.with(Game::players));
    let bar = score_bar(shown.game);
    view! {
        div(class="players") {
            ul(class="cards", "data-count"=players.get().count().to_string()) {
                (players.get().seats().map(|seat| card(seat, shown, mood, untrack(|| caption(seat)))).collect::<Vec<_>>())
            }
            (bar)
        }
    }
}

fn card(seat: Seat, Shown { game, participants, .. }: Shown, mood: ReadSignal<Mood>, caption: View) -> View {
    let score = create_selector(move || game.with(|game| game.score(seat)));
    let is_computer =
        create_selector(move || participants.with(|participants| participants.is_computer(seat)));
    // The card shows the letter already, so a computer's name needs none.
    let name = create_selector(move || {
        if is_computer.get() {
            participants.get_clone().computer()
        } else {
            participants.get_clone().name(seat)
        }
    });
    let state = create_selector(move || {
        let is_computer = is_computer.get();
        let loser = participants.with(|participants| participants.forfeit).map(|(loser, _)| loser);
        game.with(|game| match (game.is_over(), game.to_move() == seat) {
            _ if loser == Some(seat) => "card",
            _ if loser.is_some() => "card lit leader",
            (true, _) if game.leaders().contains(&seat) => "card lit leader",
            (false, true) if is_computer => "card lit thinking",
            (false, true) => "card lit",
            _ => "card",
        })
    });
    let letter = seat.letter();
    let looks = create_selector(move || {
        participants.with(|all| {
            (all.level.filter(|_| all.is_computer(seat)), all.faces[seat.index()], all.colours[seat.index()])
        })
    });
    let initial = create_selector(move || participants.get_clone().initials()[seat.index()].clone());
    let picture = move || match looks.get() {
        (Some(level), ..) => face_in(level, mood.get()),
        (_, Some(face), colour) => portrait(face, colour),
        _ => View::new(),
    };
    view! {
        li(class=state.get(), "data-seat"=letter) {
            span(class="portrait") { (picture) span(class="letter") { (initial.get_clone()) } }
            span(class="who") {
                bdi(class=if name.with(|name| is_long(name)) { "name long" } else { "name" }) { (name.get_clone()) }
                (caption)
            }
            strong(class="score") { (score.get().to_string()) }
        }
    }
}

/// The cards say the same in figures.
fn score_bar(game: ReadSignal<Game>) -> View {
    let cells = create_selector(move || game.with(cells));
    let shape = create_selector(move || (cells.with(Vec::len) as u8, game.with(Game::players)));
    let cell = move |index: u8| {
        let owner = create_selector(move || cells.with(|cells| *cells.get(usize::from(index))?));
        view! { i("data-seat"=owner.get().map(Seat::letter)) }
    };
    view! {
        div(
            class="score-bar", "aria-hidden"="true",
            "data-notched"=(shape.get().1 == Players::Two).then_some(""),
            "data-countable"=(shape.get().0 <= COUNTABLE_BOXES).then_some(""),
        ) { ((0..shape.get().0).map(cell).collect::<Vec<_>>()) }
    }
}

/// A cell for each box: the last player's from the far end, and the others' from the near one.
fn cells(game: &Game) -> Vec<Option<Seat>> {
    let of = |seat: Seat| vec![Some(seat); game.score(seat).into()];
    let mut runs: Vec<Vec<Option<Seat>>> = game.players().seats().map(of).collect();
    runs.insert(runs.len() - 1, vec![None; game.position().boxes_left().into()]);
    runs.concat()
}

fn is_long(name: &str) -> bool {
    name.len() > ROOMY_BYTES || name.chars().count() > ROOMY_LETTERS
}
