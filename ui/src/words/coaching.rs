//! Words for the coach's advice and verdicts.

use dots_engine::coach::{Advice, Reason, Verdict};
use dots_engine::{Outcome, Players, Seat};

use super::Cast;

/// A margin with its sign, and a proper minus.
pub fn signed(margin: i32) -> String {
    if margin == 0 { "0".to_owned() } else { format!("{margin:+}").replace('-', "−") }
}

/// Why the advised line is best for `mover`. Without a reason it gives the figure, and no story.
pub fn advice(advice: &Advice, mover: Seat, cast: &Cast) -> String {
    let other = Players::Two.after(mover);
    // The sentences speak to the mover, so "you" cannot be the other.
    let other = if cast.who(other) == "you" { t!("other-player") } else { cast.in_sentence(other) };
    match (advice.reason, advice.margin) {
        (Some(reason), _) => self::reason(reason, other),
        (None, Some(0)) => t!("best-ties"),
        (None, Some(margin @ 1..)) => t!("best-wins", margin = margin),
        (None, Some(margin)) => t!("best-loses", margin = -margin),
        (None, None) => t!("best-guess"),
    }
}

fn reason(reason: Reason, other: String) -> String {
    match reason {
        Reason::Take => t!("reason-take"),
        Reason::TakeAll { boxes } => t!("reason-take-all", boxes = boxes),
        Reason::TakeThenDecline { handout } => t!("reason-take-then-decline", handout = handout),
        Reason::Decline { handout, next: None } => t!("reason-decline", handout = handout, other = other),
        Reason::Decline { handout, next: Some(next) } => {
            let kind = if next.is_loop { "loop" } else { "chain" };
            t!("reason-decline-for", handout = handout, other = other, kind = kind, boxes = next.boxes)
        }
        Reason::Control => t!("reason-control", other = other),
        Reason::Safe => t!("reason-safe"),
        Reason::Sacrifice { boxes, wins_control: true } => {
            t!("reason-sacrifice-for-control", boxes = boxes, other = other)
        }
        Reason::Sacrifice { boxes, wins_control: false } => t!("reason-sacrifice", boxes = boxes),
        Reason::Middle => t!("reason-middle"),
        Reason::LoopFirst => t!("reason-loop-first"),
        Reason::Least { boxes } => t!("reason-least", boxes = boxes),
    }
}

/// What a line cost.
pub fn verdict(verdict: &Verdict) -> String {
    match (verdict.cost(), verdict.threw_away()) {
        (0, _) => t!("verdict-best"),
        (boxes, Some(Outcome::Win)) => t!("verdict-lost-win", boxes = boxes),
        (boxes, Some(_)) => t!("verdict-lost-tie", boxes = boxes),
        (boxes, None) => t!("verdict-costs", boxes = boxes),
    }
}
