//! New game: who plays, on which board, and with what head start. The rest waits under "More".

use dots_engine::{HeadStart, Players, Seat, Start};
use dots_state::matchup::{Player, TimeControl};
use dots_state::play::NewGame;
use dots_state::progress::head_to_head;
use strum::VariantArray;
use sycamore::prelude::*;

use super::choices::choices;
use super::seat::{looks_of, name_of};
use crate::app::{App, Sheet};
use crate::parts::{board_choice, start_choice};
use crate::widgets::controls::{Button, choice};
use crate::widgets::icons::Icon;
use crate::{board, i18n};

const NOBODY: &str = "nobody";

#[derive(Clone, Copy)]
struct Form {
    app: App,
    choices: Signal<NewGame>,
}

pub fn sheet(app: App) -> View {
    let form = Form { app, choices: create_signal(choices(app)) };
    app.keep_step(Sheet::NewGame.into(), move || form.choices.get_clone());
    let is_for_two = form.select(NewGame::is_for_two);
    let is_unusual =
        form.choices.with(|choices| choices.start != Start::Empty || choices.clock != TimeControl::Off);
    let board = board_choice(form.select(|choices| choices.board), move |board| {
        form.choices.update(|choices| choices.board = board)
    });
    let start = start_choice(form.select(|choices| choices.start), move |start| {
        form.choices.update(|choices| choices.start = start)
    });
    let (seats, shape, chevron) = (form.seats(), form.shape(), Icon::DOWN.view());
    let is_rated = form.select(|choices| choices.matchup().is_rated());
    view! {
        (seats)
        (board)
        (shape)
        (is_for_two.get().then(|| untrack(|| form.head_start())))
        details(open=is_unusual) {
            summary("data-action"="more") { (t!("more-choices")) (chevron) }
            (is_for_two.get().then(|| untrack(|| form.clock()))) (start)
        }
        p(class="note") { (if is_rated.get() && app.shows_ratings() { t!("is-rated") } else { String::new() }) }
    }
}

/// It stays in view while the rest scrolls.
pub fn foot(app: App) -> View {
    let start =
        Button::new("start", || t!("start")).class("primary").does(move || app.play(choices(app).matchup()));
    view! { div(class="foot") { (start) } }
}

impl Form {
    fn select<T: PartialEq>(self, part: impl Fn(&NewGame) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.choices.with(&part))
    }

    fn seats(self) -> View {
        let players = self.select(|choices| (choices.matchup().players().collect::<Vec<_>>(), choices.level));
        let rows = move || {
            let (players, _) = players.get_clone();
            untrack(|| {
                Seat::ALL
                    .into_iter()
                    .zip(players)
                    .map(|(seat, player)| self.seat(seat, player))
                    .collect::<Vec<_>>()
            })
        };
        let swap = Button::new("swap", || t!("swap"))
            .class("soft")
            .icon(Icon::SWAP)
            .does(move || self.choices.update(NewGame::swap));
        let can_add = self.select(NewGame::can_add);
        let add = move || {
            let add =
                move || self.choices.update(|choices| self.app.session.with(|session| choices.add(session)));
            Button::new("add-player", || t!("add-player")).class("soft").icon(Icon::ADD).does(add)
        };
        view! { div(class="group seats") { (rows()) div(class="actions") { (swap) (can_add.get().then(add)) } } }
    }

    fn seat(self, seat: Seat, player: Player) -> View {
        let (app, choices) = (self.app, self.choices.get_clone());
        let matchup = choices.matchup();
        let (face, name) =
            (looks_of(app, player, matchup.played_level()), name_of(app, player, matchup.played_level()));
        let score = matchup.player_at(Seat::A).person().zip(player.person()).filter(|_| choices.is_for_two());
        let score = score.map(|(first, second)| {
            app.session
                .with(|session| head_to_head(session.library().log(second), session.library().log(first)))
        });
        let note = match score.filter(|score| score.won + score.lost > 0) {
            _ if seat == Seat::A => t!("goes-first"),
            Some(score) => t!("score-against", won = score.won, lost = score.lost, tied = score.tied),
            None if player == Player::Computer && matchup.played_level() < matchup.level => {
                t!("level-capped")
            }
            None => t!("player-kind", kind = if player == Player::Computer { "computer" } else { "person" }),
        };
        let remove = choices.can_remove(seat).then(|| {
            let button =
                Button::new("remove-player", || t!("remove-player")).class("round quiet").icon(Icon::CLOSE);
            button.does(move || self.choices.update(|choices| choices.remove(seat)))
        });
        let (chevron, action) = (Icon::DOWN.view(), format!("seat-{}", seat.letter().to_lowercase()));
        view! {
            div(class="seat") {
                button(r#type="button", class="row", "data-action"=action, on:click=move |_| app.go_to(Sheet::Seat(seat))) {
                    (face) span { bdi { (name) } small { (note) } } (chevron)
                }
                (remove)
            }
        }
    }

    fn shape(self) -> View {
        let shape = self.select(|choices| Some(choices.board).filter(|board| board.is_shape()));
        let picture = move || shape.get().map_or_else(|| Icon::SHAPES.view(), board::silhouette);
        let chevron = Icon::FORWARD.view();
        view! {
            button(r#type="button", class="row raised chosen-shape", "data-action"="shapes", "aria-current"=shape.get().map(|_| "true"),
                on:click=move |_| self.app.go_to(Sheet::Shapes)) {
                (picture) span { (shape.get().map_or_else(|| t!("shapes"), i18n::size)) } (chevron)
            }
        }
    }

    fn head_start(self) -> View {
        let (app, chosen) = (self.app, self.select(NewGame::head_start));
        let even = create_selector(move || {
            let choices = self.choices.get_clone();
            app.session.with_untracked(|session| choices.even_head_start(session))
        });
        let name = move |seat: Seat| {
            let matchup = self.choices.with(NewGame::matchup);
            i18n::isolated(name_of(app, matchup.player_at(seat), matchup.level))
        };
        let set = move |head_start: Option<HeadStart>| {
            self.choices.update(|choices| choices.set_head_start(head_start))
        };
        let choose = move |letter: &str| {
            let seat = Seat::from_letter(letter);
            let suggested = even.get().flatten().filter(|even| Some(even.seat()) == seat);
            set(suggested.or(seat.and_then(|seat| HeadStart::new(seat, 1).ok())));
        };
        let label = move |letter: &str| Seat::from_letter(letter).map_or_else(|| t!("no-head-start"), name);
        let sides = [NOBODY, Seat::A.letter(), Seat::B.letter()];
        let who = choice(
            "head-start",
            || t!("head-start"),
            &sides,
            label,
            move || chosen.get().map_or(NOBODY, |start| start.seat().letter()),
            choose,
        )
        .view();
        let step = move |button: Button, toward: fn(Seat) -> Seat| {
            let favour =
                move |start: HeadStart| self.choices.update(|choices| choices.favour(toward(start.seat())));
            button.class("round soft").repeats().does(move || chosen.get().into_iter().for_each(favour))
        };
        let stepper = move || {
            let less = step(Button::new("fewer-boxes", || t!("fewer-boxes")).icon(Icon::LESS), |seat| {
                Players::Two.after(seat)
            });
            let more = step(Button::new("more-boxes", || t!("more-boxes")).icon(Icon::ADD), |seat| seat);
            let boxes = move || t!("head-start-boxes", boxes = chosen.get().map_or(0, HeadStart::boxes));
            let note =
                move || if even.get() == Some(chosen.get()) { t!("should-be-even") } else { String::new() };
            view! { div(class="raised stepper") { p("aria-live"="polite") { b { (boxes) } small { (note) } } (less) (more) } }
        };
        let has_one = create_selector(move || chosen.get().is_some());
        let offer = move || {
            let start = even.get().flatten().filter(|&even| Some(even) != chosen.get())?;
            let label = move || t!("make-it-even", name = name(start.seat()), boxes = start.boxes());
            Some(Button::new("make-it-even", label).class("soft").does(move || set(Some(start))))
        };
        view! { (who) (has_one.get().then(|| untrack(stepper))) (offer()) }
    }

    fn clock(self) -> View {
        let chosen = self.select(|choices| choices.clock);
        let choose = move |clock| self.choices.update(|choices| choices.clock = clock);
        let control = choice(
            "clock",
            || t!("clock"),
            TimeControl::VARIANTS,
            i18n::time_control,
            move || chosen.get(),
            choose,
        )
        .view();
        view! { (control) p(class="note") { (t!("clock-note", seconds = chosen.get().increment())) } }
    }
}
