//! Below the board: one sentence, and whatever there is to decide.

use dots_state::library::Prefs;
use dots_state::play::{Event, Favour, HintStatus, Session};
use sycamore::prelude::*;

use super::help::Help;
use super::result;
use crate::app::{App, Screen};
use crate::i18n;
use crate::parts::{Shown, retry_button, status};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};

/// The most pressing first.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Result,
    Cost(Favour),
    Stalled,
    HintFailed,
    Welcome,
    TakeTheRest,
    BringBack,
    Nothing,
}

pub fn panel(app: App, shown: Shown, help: Help, is_newcomer: ReadSignal<bool>) -> View {
    let offer = create_selector(move || {
        let (unconfirmed, has_failed, is_newcomer) =
            (help.unconfirmed.get(), help.asking.has_failed(), is_newcomer.get());
        app.session.with(|session| match unconfirmed {
            _ if session.round().is_over() => Offer::Result,
            Some(favour) => Offer::Cost(favour),
            _ if session.is_stalled() => Offer::Stalled,
            _ if has_failed => Offer::HintFailed,
            _ if is_newcomer => Offer::Welcome,
            _ if session.round().is_all_captures() && session.game().lines_left() > 1 => Offer::TakeTheRest,
            _ if session.replaced().is_some() => Offer::BringBack,
            _ => Offer::Nothing,
        })
    });
    tap_guard::after_changes(Extent::Controls, move || offer.get());
    let status = status(app, shown, move || {
        let (game, participants) = (shown.game.get_clone(), shown.participants.get_clone());
        match (offer.get(), help.aid.with(|aid| aid.hint())) {
            (Offer::Cost(_), _) => t!("help-costs-win"),
            (Offer::Stalled, _) => t!("computer-failed"),
            (Offer::HintFailed, _) => t!("search-failed"),
            (_, HintStatus::Asked) => t!("looking"),
            (_, HintStatus::Given(_)) => help.reason.get_clone(),
            (Offer::Welcome, _) if participants.you() == Some(game.to_move()) => t!("first-turn"),
            (_, HintStatus::Off) => i18n::turn(&game, &participants),
        }
    });
    let choices = move || {
        let offer = offer.get();
        untrack(|| choices(app, help, offer))
    };
    let class = move || match offer.get() {
        Offer::Result => "say raised result",
        Offer::Cost(_) | Offer::Stalled | Offer::HintFailed => "say raised",
        _ => "say",
    };
    view! { div(class=class) { (status) (choices) } }
}

fn choices(app: App, help: Help, offer: Offer) -> View {
    let sends = |button: Button, event: Event| button.does(move || app.send(event.clone()));
    let buttons = match offer {
        Offer::Nothing => return View::new(),
        Offer::Result => return result::view(app),
        Offer::Welcome => return welcome(app),
        Offer::Cost(favour) => {
            let label = move || match favour {
                Favour::Undo => t!("undo-anyway"),
                Favour::Hint => t!("hint-anyway"),
                Favour::Chains => t!("chains-anyway"),
            };
            vec![
                Button::new("keep-fair", || t!("not-now"))
                    .class("soft")
                    .does(move || help.unconfirmed.set(None)),
                Button::new("accept-cost", label).class("primary").does(move || help.confirm()),
            ]
        }
        Offer::Stalled => vec![
            sends(Button::new("play-on", || t!("play-on")).class("soft"), Event::PlayOn),
            sends(Button::new("retry-search", || t!("try-again")).class("primary"), Event::Retry),
        ],
        Offer::HintFailed => vec![retry_button(help.asking)],
        Offer::TakeTheRest => vec![sends(
            Button::new("take-the-rest", || t!("take-the-rest")).class("primary"),
            Event::TakeTheRest,
        )],
        Offer::BringBack => {
            let replaced = |session: &Session| session.replaced().map(|round| Event::Resume(round.id()));
            let bring_back = move || app.session.with(replaced).into_iter().for_each(|event| app.send(event));
            vec![Button::new("bring-back", || t!("bring-back")).class("soft").does(bring_back)]
        }
    };
    view! { div(class="actions") { (buttons) } }
}

fn welcome(app: App) -> View {
    let answer = move || app.send(Event::Prefer(Prefs::WELCOMED.to(true)));
    let accept = Button::new("teach-me", || t!("teach-me")).class("primary").does(move || {
        answer();
        app.go_to(Screen::FirstGame);
    });
    let decline =
        Button::new("no-thanks", || t!("dismiss")).class("round quiet").icon(Icon::CLOSE).does(answer);
    let icon = Icon::NEW.view();
    view! { div(class="welcome raised") { (icon) p { b { (t!("welcome-title")) } small { (t!("welcome-note")) } } (accept) (decline) } }
}
