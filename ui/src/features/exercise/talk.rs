//! What the coach says in a task.

use dots_state::practice::{Drill, Exercise, Help, Stage, Task};

use super::attempt::Attempt;
use crate::i18n::{self, Participants};

/// What an exercise says of a mistake or as help, where it has words of its own for that.
pub type Remark = fn(&Drill) -> Option<String>;

/// While it is unsolved. `brief` says what it asks.
pub fn sentence(
    attempt: Attempt,
    participants: &Participants,
    brief: &dyn Fn() -> String,
    remark: Remark,
) -> String {
    match attempt.task.get_clone() {
        Task::Quiz(quiz) if quiz.slip().is_none() && quiz.is_guided() => brief(),
        Task::Quiz(quiz) => i18n::quiz(&quiz),
        Task::Drill(drill) => drilling(attempt, &drill, participants, brief, remark),
    }
}

/// What a solve comes to, once that is known.
pub fn ending(attempt: Attempt) -> Option<String> {
    let Task::Drill(drill) = attempt.task.get_clone() else { return None };
    let (game, seat) = (drill.ending()?, drill.seat());
    Some(t!("ends-at", own = game.score(seat), other = game.score(game.players().after(seat))))
}

fn drilling(
    attempt: Attempt,
    drill: &Drill,
    participants: &Participants,
    brief: &dyn Fn() -> String,
    remark: Remark,
) -> String {
    let given = attempt.start().moves().len();
    let has_replied = drill.sight().game.moves().iter().skip(given).any(|drawn| drawn.seat() != drill.seat());
    // Help that a lesson gives unasked is seen on the board, and leaves the words to its teaching.
    let speaks_of_help = has_replied || attempt.exercise.with(Exercise::has_asked);
    if (speaks_of_help || drill.stage() == Stage::Telling)
        && let Some(remark) = remark(drill)
    {
        return remark;
    }
    match (drill.stage(), drill.refutation(), drill.help()) {
        (Stage::Unchecked, ..) => t!("exercise-unchecked"),
        (Stage::Telling, Some(refutation), _) => i18n::cause(refutation),
        (Stage::Showing, ..) => t!("watch-this"),
        (.., Help::Answer(hint)) if speaks_of_help => i18n::advice(&hint, drill.seat(), participants),
        (.., Help::Nudge(nudge)) if speaks_of_help => i18n::nudge(nudge),
        (.., Help::Nudge(_)) => format!("{} {}", brief(), t!("look-there")),
        _ if has_replied => t!("exercise-go-on"),
        _ => brief(),
    }
}
