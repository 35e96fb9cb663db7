//! Has a hint searched for, and puts it into words. It loads after the first screen, with all that the coach can say.

use dots_state::play::{Aid, HintStatus};
use sycamore::prelude::*;

use super::help::Help;
use crate::app::{App, Pace};
use crate::board::{self, staging};
use crate::i18n;
use crate::parts::Shown;

/// Returns what it lays over the board.
pub fn give(app: App, help: Help, shown: Shown) -> View {
    // There is one search at a time, and a sheet may have its own.
    let is_in_front = create_selector(move || app.stack.with(|stack| stack.sheet().is_none()));
    help.asking.keep(
        app,
        move || {
            help.aid
                .with(Aid::question)
                .map(|question| (question, Pace::AtOnce))
                .filter(|_| is_in_front.get())
        },
        move |answer| help.aid.update(|aid| aid.learn(answer)).into_iter().for_each(|event| app.send(event)),
    );
    create_effect(move || {
        let (game, participants) = (shown.game.get_clone(), shown.participants.get_clone());
        let (aid, mover) = (help.aid.get_clone(), game.to_move());
        let HintStatus::Given(hint) = aid.hint() else { return };
        let reason = match aid.control() {
            Some(control) if control.holder == mover => {
                t!("hint-gets-control", regions = control.regions.len())
            }
            Some(_) => t!("hint-without-control", boxes = game.position().closes(hint.line)),
            None => i18n::advice(&hint, mover, &participants),
        };
        let guess = aid.estimate().map(|estimate| i18n::estimate(estimate, &participants));
        help.reason.set([reason].into_iter().chain(guess).collect::<Vec<_>>().join(" "));
    });
    board::regions(create_selector(move || {
        help.aid.with(|aid| aid.control().map(|control| staging::regions(control, false)).unwrap_or_default())
    }))
}
