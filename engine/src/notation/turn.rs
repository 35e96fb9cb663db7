//! Who moves, as the words round a picture say it.

use crate::rules::Seat;

/// The last seat that `row` says is to move. A row with a score for C gives C, whom no setup has.
pub fn stated(row: &str) -> Option<Seat> {
    let words: Vec<&str> =
        row.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    // Wilson's first row: some numbers, and perhaps a seat.
    if let [numbers @ .., last] = &words[..]
        && !numbers.is_empty()
        && numbers.iter().all(|word| is_number(word))
    {
        return Seat::from_letter(last);
    }
    // The score of three or four players.
    if words.first() == Some(&"A") && row.contains(", B ") && row.contains(", C ") {
        return Some(Seat::C);
    }
    (0..words.len()).rev().find_map(|start| phrase(&words[start..]))
}

fn phrase(words: &[&str]) -> Option<Seat> {
    let is = |word: &str, choices: &[&str]| choices.iter().any(|choice| choice.eq_ignore_ascii_case(word));
    match *words {
        [who, link, verb, ..] if is(link, &["to", "s", "on"]) && is(verb, &["move", "play", "turn"]) => {
            Seat::from_letter(who)
        }
        [who, "is", "to", verb, ..] if is(verb, &["move", "play"]) => Seat::from_letter(who),
        [who, verb, ..] if is(verb, &["moves", "plays"]) => Seat::from_letter(who),
        // In "move a line" the word is no seat.
        [noun, who, ref rest @ ..] if is(noun, &["turn", "move", "play", "next"]) && rest.is_empty() => {
            Seat::from_letter(who)
        }
        _ => None,
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
