//! The lesson on nimbers shows them on the board, and its coach speaks of them in place of chains.

use dots_engine::coach::{Guidance, Lesson};
use dots_engine::nimstring::{Control, Nimstring, Worth};
use dots_engine::solver::NEVER;
use dots_engine::{Game, Line};
use dots_state::practice::{Drill, Help, Stage, Task};
use sycamore::prelude::*;

use super::attempt::Attempt;
use crate::board::{self, staging};
use crate::i18n;

pub fn layer(attempt: Attempt) -> View {
    let game = create_selector(move || attempt.task.with(Task::shown));
    board::regions(create_selector(move || {
        control(&game.get_clone()).map(|control| staging::regions(&control, true)).unwrap_or_default()
    }))
}

/// It names the nimbers that are on the board, and the first step says how they add.
pub fn brief(game: &Game, guidance: Guidance) -> String {
    let sum = control(game).map(|control| t!("nimbers-here", sum = i18n::addition(&control)));
    [i18n::step(Lesson::Nimbers, guidance)].into_iter().chain(sum).collect::<Vec<_>>().join(" ")
}

/// For a mistake or for help, where the nimbers do account for it.
pub fn remark(drill: &Drill) -> Option<String> {
    match (drill.stage(), drill.refutation(), drill.help()) {
        (Stage::Telling, Some(refutation), _) => {
            let (sum, total) = sum_after(&refutation.game, refutation.mistake)?;
            (total != 0).then(|| t!("nimbers-missed", sum = sum))
        }
        (Stage::Yours, _, Help::Answer(hint)) => {
            let (sum, total) = sum_after(&drill.sight().game, hint.line)?;
            (total == 0).then(|| t!("nimbers-answer", sum = sum))
        }
        (Stage::Yours, _, Help::Nudge(_)) => Some(format!("{} {}", t!("nimbers-nudge"), t!("look-there"))),
        _ => None,
    }
}

/// Written out, and its total.
fn sum_after(game: &Game, line: Line) -> Option<(String, u32)> {
    let mut game = game.clone();
    game.draw(line).ok()?;
    let control = control(&game)?;
    let Worth::Nimber(total) = control.sum() else { return None };
    Some((i18n::addition(&control), total.into()))
}

/// The lesson's positions are so small that this takes no time.
fn control(game: &Game) -> Option<Control> {
    const TABLE_BYTES: usize = 1 << 16;
    Nimstring::new(TABLE_BYTES).control(game, NEVER).ok()
}
