//! A record among other words.

use super::record::words::after_size;
use super::record::{Record, RecordError};
use super::{Found, has_content, one_game, prose};
use crate::rules::Line;

/// Each size starts a passage. One that has no line is a title or a remark, if another has the game.
pub fn read(text: &str) -> Found {
    let words = prose::words(text);
    let passages = words.chunk_by(|_, next| !is_size(next)).filter(|words| is_size(&words[0]));
    let mut records = Vec::new();
    let mut doubt = None;
    for words in passages {
        match Record::salvage(&words.join(" ")) {
            Ok((record, error)) => {
                let mistake = error.filter(|error| is_mistake(error, words, &record));
                if !has_content(&record.game) {
                    doubt = mistake.or(doubt);
                } else if let Some(mistake) = mistake {
                    return Err(mistake.into());
                } else {
                    records.push(record);
                }
            }
            Err(error) if words.iter().any(|word| looks_like_a_line(word)) => doubt = Some(error),
            Err(_) => {}
        }
    }
    match doubt {
        Some(error) if records.is_empty() => Err(error.into()),
        _ => one_game(&records),
    }
}

fn is_size(word: &str) -> bool {
    after_size(word) == Some("")
}

/// Whether the word at which `record` stopped belongs to it, or starts the talk after it.
/// Talk may name a line that is already drawn, since that cannot be the game going on.
fn is_mistake(error: &RecordError, words: &[String], record: &Record) -> bool {
    let RecordError::Word { word, place, .. } = error else { return true };
    let is_undrawn = |line: Line| record.game.position().undrawn().contains(line);
    looks_like_a_line(word) || words.iter().skip(*place).flat_map(|word| word.parse()).any(is_undrawn)
}

/// One or two letters and then a digit: a line, or a slip of the finger.
fn looks_like_a_line(word: &str) -> bool {
    let letters = word.chars().take_while(|c| c.is_alphabetic()).count();
    matches!(letters, 1 | 2) && word.chars().nth(letters).is_some_and(char::is_numeric)
}
