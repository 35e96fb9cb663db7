//! Words for the analysis board. Every figure in them is a final margin, as on the board.

use dots_engine::coach::Verdict;
use dots_engine::review::{Headline, Story};
use dots_engine::{Line, Move, Outcome, Players, Seat};
use dots_state::review::Outlook;

use crate::i18n::{self, Participants};

/// Who wins from here.
pub fn outlook(outlook: Outlook, participants: &Participants) -> String {
    match outlook {
        Outlook::Ahead(seat, margin) => {
            t!(
                "outlook-ahead",
                who = participants.who(seat),
                name = participants.in_sentence(seat),
                margin = margin
            )
        }
        Outlook::Tie => t!("outlook-tie"),
        Outlook::Solving => t!("outlook-solving"),
        Outlook::OutOfReach(estimate) => i18n::estimate(estimate, participants),
        Outlook::Over => String::new(),
    }
}

pub fn drew_line(drawn: Move, participants: &Participants) -> String {
    let seat = drawn.seat();
    t!(
        "drew-line",
        who = participants.who(seat),
        name = participants.in_sentence(seat),
        line = drawn.line().to_string()
    )
}

/// A line's verdict in a few words.
pub fn judgement(drawn: Move, verdict: &Verdict, participants: &Participants) -> String {
    let (who, name) = (participants.who(drawn.seat()), participants.in_sentence(drawn.seat()));
    match verdict.threw_away() {
        Some(had) => t!("let-go", who = who, name = name, had = had.to_string()),
        None if verdict.cost() > 0 => t!("gave-ground", who = who, name = name),
        None => drew_line(drawn, participants),
    }
}

/// What the line was worth, and what the best one was.
pub fn comparison(line: Line, verdict: &Verdict) -> String {
    let drawn = worth(line, verdict.after);
    match verdict.better {
        Some(better) => t!("line-compared", drawn = drawn, better = worth(better, verdict.before)),
        None => t!("none-better", drawn = drawn),
    }
}

pub fn headline(story: &Story, participants: &Participants) -> String {
    let (who, name) = (participants.who(story.seat), participants.in_sentence(story.seat));
    match story.headline {
        Headline::LetGo(_, had) => t!("let-go", who = who, name = name, had = had.to_string()),
        Headline::GotAway(_) => t!("story-got-away", who = who, name = name),
        Headline::Costliest(_) => t!("story-nothing-thrown", who = who, name = name),
        Headline::LostFromTheStart => t!("story-lost-seat", letter = story.seat.letter()),
        Headline::LostBefore(step) => t!("story-lost-early", who = who, name = name, number = step + 1),
        Headline::Flawless => t!("story-flawless", who = who, name = name),
        Headline::Unsolved => t!("outlook-unknown"),
    }
}

/// The figures of a story, for a game of which `unsolved` lines have no verdict.
pub fn story(
    story: &Story,
    unsolved: usize,
    control: Option<(Seat, usize)>,
    participants: &Participants,
) -> String {
    let [own, other] =
        [story.seat, Players::Two.after(story.seat)].map(|seat| participants.in_sentence(seat));
    let (count, other_count) = (story.own_mistakes.len(), story.other_mistakes.len());
    let sentences = [
        (story.found > 0).then(|| {
            t!("story-found", who = participants.who(story.seat), name = own.clone(), found = story.found)
        }),
        (story.headline != Headline::Unsolved)
            .then(|| t!("story-mistakes", name = own, count = count, other = other, others = other_count)),
        control.map(|(seat, step)| {
            t!(
                "story-control",
                who = participants.who(seat),
                name = participants.in_sentence(seat),
                number = step.max(1)
            )
        }),
        (unsolved > 0).then(|| t!("story-unsolved", count = unsolved)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn worth(line: Line, margin: i32) -> String {
    t!(
        "line-worth",
        line = line.to_string(),
        outcome = Outcome::of(margin).to_string(),
        margin = margin.abs()
    )
}
