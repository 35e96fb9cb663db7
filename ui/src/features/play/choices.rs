//! What New game and the list for one of its seats share.

use dots_state::play::NewGame;
use serde_json::json;

use crate::app::{App, Sheet};

/// The choices so far, which the stack holds while one of the seats is chosen.
pub(super) fn choices(app: App) -> NewGame {
    let kept: Option<NewGame> = app.step_at(&Sheet::NewGame.into());
    app.session.with_untracked(|session| match kept {
        Some(kept) => kept.among_those_here(session),
        None => NewGame::like(session.matchup(), session),
    })
}

pub(super) fn keep_choices(app: App, choices: &NewGame) {
    app.stack.update_silent(|stack| {
        stack.visit_mut(&Sheet::NewGame.into()).map(|visit| visit.step = json!(choices))
    });
}
