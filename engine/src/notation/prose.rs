//! Text as chats and mail leave it, and the words in it.

use super::record::words::{INVISIBLE, QUOTES, after_size};

/// With one kind of row end, no invisible marks, and spaces for the `>` of a quotation, so that columns stay.
pub fn plain(text: &str) -> String {
    let text = text.replace(INVISIBLE, "").replace("\r\n", "\n");
    let unquoted = |row: &str| {
        let words = row.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        row[..row.len() - words.len()].replace('>', " ") + words
    };
    text.split(['\n', '\r', '\u{2028}', '\u{2029}']).map(unquoted).collect::<Vec<_>>().join("\n")
}

/// The words as a record would have them, without punctuation, marks, emoji and move numbers.
pub fn words(mut text: &str) -> Vec<String> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((name, rest)) = name(text) {
            words.push(name);
            text = rest;
            continue;
        }
        let (word, rest) = text.split_at(word_length(text, first));
        let is_move_number = word.bytes().all(|byte| byte.is_ascii_digit()) && rest.starts_with(['.', ')']);
        if is_joined(word) {
            words.extend(unjoined(word).into_iter().map(str::to_owned));
        } else if word.contains(char::is_alphanumeric) && !is_move_number {
            words.push(word.to_owned());
        }
        text = rest;
    }
    words
}

/// `f3h9k10` as its lines: each ends with its digits.
pub fn unjoined(mut text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let digits = text.trim_start_matches(|c: char| !c.is_ascii_digit());
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        lines.push(&text[..text.len() - rest.len()]);
        text = rest;
    }
    lines
}

fn is_joined(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.starts_with(char::is_alphabetic)
        && word.ends_with(char::is_numeric)
}

/// A name such as `A=“Zoë”` at the start of `text`, with straight quotes, and what follows it.
fn name(text: &str) -> Option<(String, &str)> {
    let quoted = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix('=')?;
    let quotes: &[char] = match quoted.chars().next()? {
        '"' => &['"'],
        '‘' | '\'' => &['‘', '’', '\''],
        first if QUOTES.contains(&first) => &QUOTES,
        _ => return None,
    };
    let mut is_open = false;
    let is_after = |c: char| {
        is_open ^= quotes.contains(&c);
        !is_open && !quotes.contains(&c)
    };
    let rest = &quoted[quoted.find(is_after).unwrap_or(quoted.len())..];
    Some((text[..text.len() - rest.len()].replace(quotes, "\""), rest))
}

fn word_length(text: &str, first: char) -> usize {
    let after_first = &text[first.len_utf8()..];
    let size = after_size(text).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric()));
    // A line in brackets is a remark, not a move, so the bracket stays on it.
    let opens_remark = first == '(' && after_first.starts_with(|c: char| c.is_ascii_alphabetic());
    let rest = if let Some(rest) = size {
        rest
    } else if text.starts_with("http") {
        text.trim_start_matches(|c: char| !c.is_whitespace())
    } else if is_word_part(first) || opens_remark {
        after_first.trim_start_matches(is_word_part)
    } else if first.is_alphanumeric() {
        after_first.trim_start_matches(|c: char| c.is_alphanumeric() && !is_word_part(c))
    } else {
        after_first
    };
    text.len() - rest.len()
}

/// Ideographs make words of their own, since no space parts them from a record's.
fn is_word_part(c: char) -> bool {
    const FIRST_IDEOGRAPH: char = '\u{2e80}';
    matches!(c, '+' | '=') || c.is_alphanumeric() && c < FIRST_IDEOGRAPH
}
