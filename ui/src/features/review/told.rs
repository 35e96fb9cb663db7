//! Words for a game's moments: the cause first, and then what to do next time.

use dots_engine::coach::{Moment, Praise};
use dots_engine::{Line, Players, Seat};
use dots_state::review::{Beat, Debrief};

use crate::i18n::Participants;

#[derive(Clone, Default, PartialEq)]
pub struct Words {
    pub title: String,
    pub detail: String,
    pub note: String,
    /// What the board shows, for those who cannot see it.
    pub marks: String,
}

/// They speak to the player at `seat`.
pub fn words(debrief: &Debrief, seat: Seat, participants: &Participants) -> Words {
    let Some((moment, mistake)) = debrief.moment() else {
        return praise(debrief.praise(), debrief.page_count() == 1);
    };
    let (cause, told) = (moment.cause.name(), told(moment, mistake, debrief.page() == 0, seat, participants));
    let (title, detail) = match debrief.beat() {
        Beat::Told | Beat::Watching(_) => return told,
        Beat::Trying => (t!("try-again"), t!("moment-advice", cause = cause)),
        Beat::Tried(_, true) => (t!("right"), t!("moment-right", cause = cause)),
        Beat::Tried(_, false) => (t!("moment-wrong"), t!("moment-advice", cause = cause)),
    };
    Words { title, detail, ..Words::default() }
}

fn told(moment: &Moment, mistake: Line, is_first: bool, seat: Seat, participants: &Participants) -> Words {
    let (cause, other) = (moment.cause.name(), participants.in_sentence(Players::Two.after(seat)));
    let title = t!("moment-title", cause = cause, boxes = moment.boxes());
    let advice = if moment.cause.is_plain() {
        t!("moment-green", cause = cause)
    } else {
        t!("moment-advice", cause = cause)
    };
    let notes = [
        (moment.times > 1).then(|| t!("moment-times", times = moment.times)),
        // A win that came back may have been lost again, but that is for All lines to tell.
        moment.threw_away().filter(|_| is_first).map(|had| t!("moment-threw-away", had = had.to_string())),
    ];
    Words {
        title: if participants.you().is_some() {
            title
        } else {
            t!("moment-of", name = participants.in_sentence(seat), title = title)
        },
        detail: format!(
            "{} {advice}",
            t!("moment-why", cause = cause, other = other, boxes = moment.boxes())
        ),
        note: notes.into_iter().flatten().collect::<Vec<_>>().join(" "),
        marks: t!(
            "moment-marks",
            number = moment.index + 1,
            line = mistake.to_string(),
            better = moment.better.to_string()
        ),
    }
}

fn praise(praise: Option<Praise>, is_all: bool) -> Words {
    let detail = praise.map_or_else(
        || t!("praise-none"),
        |praise| t!("praise", merit = praise.merit.to_string(), count = praise.count),
    );
    Words {
        title: t!("praise-title"),
        detail,
        note: if is_all { t!("no-moments") } else { String::new() },
        marks: String::new(),
    }
}
