//! Words for the fight for control.

use dots_engine::Game;
use dots_engine::nimstring::{Control, Worth};
use dots_engine::players::Estimate;

use super::Participants;

/// Who has control in `game`, and why.
pub fn control(control: &Control, game: &Game, participants: &Participants) -> String {
    let (who, name) = (participants.who(control.holder), participants.in_sentence(control.holder));
    match control.line.filter(|_| control.holder == game.to_move()) {
        Some(line) => t!("control-by-line", who = who, name = name, line = line.to_string()),
        None => t!("control-by-answers", who = who, name = name, regions = control.regions.len()),
    }
}

/// Only who has it.
pub fn holder(control: &Control, participants: &Participants) -> String {
    t!(
        "control-holder",
        who = participants.who(control.holder),
        name = participants.in_sentence(control.holder)
    )
}

/// The regions' nimbers added up, and what follows from the sum.
pub fn nimber_sum(control: &Control) -> String {
    match control.sum() {
        Worth::Nimber(total) => t!("nimber-sum", sum = addition(control), total = total),
        Worth::Loony => t!("nimber-loony"),
        _ => t!("nimber-unknown"),
    }
}

/// Such as "*1 + *2 = *3".
pub fn addition(control: &Control) -> String {
    let terms: Vec<String> = control.regions.iter().map(|region| nimber(region.worth)).collect();
    let total = nimber(control.sum());
    if terms.len() > 1 { format!("{} = {total}", terms.join(" + ")) } else { total }
}

/// As the books write it.
pub fn nimber(worth: Worth) -> String {
    match worth {
        Worth::Nimber(0) => "0".into(),
        Worth::Nimber(nimber) => format!("*{nimber}"),
        Worth::Loony => "☾".into(),
        _ => "?".into(),
    }
}

/// It says that it is a guess, and has no figure.
pub fn estimate(estimate: Estimate, participants: &Participants) -> String {
    match estimate {
        Estimate::Likely(seat) => {
            t!("guess-likely", who = participants.who(seat), name = participants.in_sentence(seat))
        }
        Estimate::Close => t!("guess-close"),
        Estimate::Unknown => t!("guess-open"),
    }
}
