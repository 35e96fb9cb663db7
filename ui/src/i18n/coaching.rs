//! Words for the coach's tips, causes and verdicts. They mark the glossary's terms: `<chain>chains</chain>`.

use dots_engine::coach::{Cause, Hint, Idea, LongChain, Nudge, Refutation, Verdict};
use dots_engine::{Outcome, Players, Seat};

use super::Participants;

/// Why the advised line is best for `mover`. Without an idea it gives the figure, unless that would discourage.
pub fn advice(hint: &Hint, mover: Seat, participants: &Participants) -> String {
    let other = Players::Two.after(mover);
    // The sentences speak to the mover, so "you" cannot be the other.
    let other =
        if participants.who(other) == "you" { t!("other-player") } else { participants.in_sentence(other) };
    hint.idea.map(|idea| reason(idea, other)).unwrap_or_else(|| match hint.margin {
        Some(0) => t!("best-ties"),
        Some(margin @ 1..) => t!("best-wins", margin = margin),
        Some(_) => t!("best-anyway"),
        None => t!("best-guess"),
    })
}

fn reason(idea: Idea, other: String) -> String {
    match idea {
        Idea::Take => t!("reason-take"),
        Idea::TakeTheRest { boxes } => t!("reason-take-the-rest", boxes = boxes),
        Idea::TakeAll { boxes, handout, buys: 0 } => {
            t!("reason-take-all-for-nothing", boxes = boxes, handout = handout)
        }
        Idea::TakeAll { boxes, handout, buys } => {
            t!("reason-take-all", boxes = boxes, handout = handout, buys = buys)
        }
        Idea::TakeThenDecline { handout, buys } => {
            t!("reason-take-then-decline", handout = handout, buys = buys)
        }
        Idea::Decline { handout, buys, next: None } => {
            t!("reason-decline", handout = handout, buys = buys, other = other)
        }
        Idea::Decline { handout, next: Some(next), .. } => {
            t!("reason-decline-for", handout = handout, other = other, kind = kind(next), boxes = next.boxes)
        }
        Idea::Safe => t!("reason-safe"),
        Idea::Count { chains } => t!("reason-count", chains = chains, parity = parity(chains)),
        Idea::LastSafeLine { .. } => t!("reason-last-safe-line", other = other),
        Idea::Control => t!("reason-control", other = other),
        Idea::WithoutControl => t!("reason-without-control"),
        Idea::Sacrifice { boxes, wins_control: true } => {
            t!("reason-sacrifice-for-control", boxes = boxes, other = other)
        }
        Idea::Sacrifice { boxes, wins_control: false } => t!("reason-sacrifice", boxes = boxes),
        Idea::Middle => t!("reason-middle"),
        Idea::LoopFirst => t!("reason-loop-first"),
        Idea::Least { boxes } => t!("reason-least", boxes = boxes),
    }
}

/// What was wrong with a line, said to its drawer by the coach, who plays the other seat.
pub fn cause(refutation: &Refutation) -> String {
    match refutation.cause {
        Cause::LeftBoxes { boxes } => t!("cause-left-boxes", boxes = boxes),
        Cause::DeclinedInVain { handout, buys: 0 } => t!("cause-declined-for-nothing", handout = handout),
        Cause::DeclinedInVain { handout, buys } => {
            t!("cause-declined-in-vain", handout = handout, buys = buys)
        }
        Cause::DeclinedBadly { handout } => t!("cause-declined-badly", handout = handout),
        Cause::TookTheLast { next } => t!("cause-took-the-last", kind = kind(next), boxes = next.boxes),
        Cause::GaveBoxes { boxes } => t!("cause-gave-boxes", boxes = boxes),
        Cause::GaveMore { boxes, fewer } => t!("cause-gave-more", boxes = boxes, fewer = fewer),
        Cause::OpenedTwoAtEnd => t!("cause-opened-two-at-end"),
        Cause::ChainBeforeLoop => t!("cause-chain-before-loop"),
        Cause::MissedSacrifice { boxes } => t!("cause-missed-sacrifice", boxes = boxes),
        Cause::Count { chains } => t!("cause-count", chains = chains, parity = parity(chains)),
        Cause::RunsOut => t!("cause-runs-out"),
        Cause::LosesControl { next } => t!("cause-loses-control", kind = kind(next), boxes = next.boxes),
        Cause::ShortChains { own, other } => t!("cause-short-chains", own = own, other = other),
        Cause::ChainsGrow { boxes, instead_of } => {
            t!("cause-chains-grow", boxes = boxes, instead = instead_of)
        }
        Cause::ChainsShrink { boxes, instead_of } => {
            t!("cause-chains-shrink", boxes = boxes, instead = instead_of)
        }
        Cause::CheapControl => t!("cause-cheap-control"),
        Cause::DearControl => t!("cause-dear-control"),
        _ => verdict(&refutation.verdict()),
    }
}

pub fn nudge(nudge: Nudge) -> String {
    t!("nudge", nudge = nudge.to_string())
}

fn kind(chain: LongChain) -> &'static str {
    if chain.is_loop { "loop" } else { "chain" }
}

fn parity(count: u8) -> &'static str {
    if count.is_multiple_of(2) { "even" } else { "odd" }
}

/// What a line cost.
fn verdict(verdict: &Verdict) -> String {
    match (verdict.cost(), verdict.threw_away()) {
        (0, _) => t!("verdict-best"),
        (boxes, Some(Outcome::Win)) => t!("verdict-lost-win", boxes = boxes),
        (boxes, Some(_)) => t!("verdict-lost-tie", boxes = boxes),
        (boxes, None) => t!("verdict-costs", boxes = boxes),
    }
}
