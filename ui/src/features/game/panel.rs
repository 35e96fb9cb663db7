//! Below the board: one sentence, and whatever there is to decide.

use dots_engine::players::Level;
use dots_state::library::Prefs;
use dots_state::play::{Event, Favour, HintStatus, Remark, Session};
use sycamore::prelude::*;

use super::help::Help;
use super::{result, welcome};
use crate::app::App;
use crate::i18n;
use crate::parts::{Shown, retry_button, status};
use crate::widgets::controls::Button;
use crate::widgets::faces::face;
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
    let has_hint = create_selector(move || help.aid.with(|aid| aid.hint() != HintStatus::Off));
    view! { div(class=class) { (status) (choices) ((!has_hint.get()).then(|| untrack(|| speech(app, offer)))) } }
}

fn choices(app: App, help: Help, offer: Offer) -> View {
    let sends = |button: Button, event: Event| button.does(move || app.send(event.clone()));
    let buttons = match offer {
        Offer::Nothing => return View::new(),
        Offer::Result => return result::view(app),
        Offer::Welcome => return welcome::question(app),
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

/// What the opponent says, if it has something to say.
fn speech(app: App, offer: ReadSignal<Offer>) -> View {
    let remark = app.select(|session| {
        let remark =
            Remark::in_round(session.round()).filter(|_| session.library().prefs().get(&Prefs::CHATTER));
        Some((remark?, session.matchup().level))
    });
    let said = create_selector(move || {
        remark.get().filter(|_| matches!(offer.get(), Offer::Nothing | Offer::Result))
    });
    let bubble = |(remark, level): (Remark, Level)| {
        let (face, name, words) = (face(level), i18n::level(level), i18n::remark(remark, level));
        view! { div(class="speech") { span(class="unseen") { (name) ": " } q(class="raised") { (words) } (face) } }
    };
    view! { (said.get().map(bubble)) }
}
