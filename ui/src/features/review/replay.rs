//! A game of three or four, line by line. With so many, no line is provably best, so nothing is judged.

use sycamore::prelude::*;

use super::keys;
use super::state::{draft_of, participants};
use crate::app::{App, Route, Subject};
use crate::board::{self, Notes};
use crate::i18n;
use crate::parts::{Shown, cards, header, status};
use crate::widgets::colours::tinted;
use crate::widgets::controls::{Button, input_of};
use crate::widgets::icons::Icon;

pub fn screen(app: App, route: Route, subject: Subject, step: usize) -> View {
    draft_of(app, &subject);
    let (participants, game) = (participants(app, &subject), subject.record.game);
    let colours = participants.colours;
    let node = tinted(move || colours);
    let all = game.moves().len();
    let step = create_signal(app.step_at(&route).unwrap_or(step).min(all));
    app.keep_step(route, move || step.get());
    let shown = Shown {
        game: create_selector(move || game.after(step.get())),
        participants: *create_signal(participants),
        notes: *create_signal(Notes { shows_all: true, ..Notes::default() }),
    };
    let go_by = move |steps: isize| step.set(step.get().saturating_add_signed(steps).min(all));
    keys::step_by_keys(go_by);
    let parts = View::from(vec![
        header(app, || t!("review"), View::new()),
        cards(shown),
        board::playable(shown.on_board(app, 0), *create_signal(false), |_| {}),
    ]);
    let status = status(app, shown, move || match shown.game.get_clone() {
        game if game.is_over() => i18n::turn(&game, &shown.participants.get_clone()),
        game => t!("line-of", number = game.moves().len(), all = all),
    });
    let slide = move |event| {
        input_of(&event)
            .and_then(|slider| slider.value().parse().ok())
            .into_iter()
            .for_each(|to| step.set(to))
    };
    let bar = View::from(vec![
        Button::new("previous", || t!("previous")).icon(Icon::BACK).repeats().does(move || go_by(-1)),
        Button::new("next", || t!("next")).icon(Icon::FORWARD).repeats().does(move || go_by(1)),
    ]);
    view! {
        div(class="screen replay", r#ref=node) {
            (parts)
            div(class="below") {
                div(class="say") {
                    (status)
                    input(r#type="range", name="step", min="0", max=all.to_string(), prop:value=step.get().to_string(), on:input=slide,
                        "aria-label"=t!("review-slider"))
                }
                div(class="bar") { (bar) }
            }
        }
    }
}
