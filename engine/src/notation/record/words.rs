//! Cuts typed or pasted text into the words of a record.

use crate::rules::{Line, Name};

/// What keyboards make of a typed `"`.
pub const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '「', '」'];
/// Marks that messengers and editors add, and nobody sees.
pub const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}'];

/// The words of the record in `text`, without its title or move numbers. The size is one word,
/// even if it was typed with spaces.
pub fn split(text: &str) -> Vec<&str> {
    let text = without_title(text).trim_start_matches(separates);
    let (size, mut rest) = text.split_at(size_length(text).unwrap_or(0));
    let mut words = vec![size];
    while !rest.is_empty() {
        let (word, after) = rest.split_at(word_length(rest));
        words.push(without_move_number(word));
        rest = after.trim_start_matches(separates);
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Without what a sentence adds to a record: quotes round it, a colon after its size and a full stop.
pub fn without_punctuation(text: &str) -> String {
    let is_quote = |c: char| QUOTES.contains(&c) || matches!(c, '\'' | '‘' | '’' | '`');
    let text = without_full_stop(text);
    let quoted = text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    let text = quoted.map_or(text, without_full_stop);
    match text.split_once([':', '：']) {
        Some((size, rest)) if after_size(size.trim_end()) == Some("") => format!("{size} {rest}"),
        _ => text.to_owned(),
    }
}

fn without_full_stop(text: &str) -> &str {
    let text = text.trim_matches(separates);
    text.strip_suffix(['.', '。']).unwrap_or(text)
}

/// As much of `word` as an error shows.
pub fn excerpt(word: &str) -> String {
    const SHOWN: usize = 40;
    printable(&word.chars().take(SHOWN).chain(word.chars().nth(SHOWN).map(|_| '…')).collect::<String>())
}

/// `text` without the characters that a terminal obeys, or that turn the words round them about.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || Name::steers(c), "\u{fffd}")
}

/// A name in quotes, with each quote inside it doubled.
pub fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

pub fn unquote(word: &str) -> Option<String> {
    let name = word.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\"");
    (quote(&name) == word).then_some(name)
}

/// A Chinese keyboard has its own punctuation.
fn separates(c: char) -> bool {
    c.is_whitespace() || INVISIBLE.contains(&c) || matches!(c, ',' | ';' | '，' | '；' | '、')
}

/// The record starts at the first row that starts with a size. A title may do so too ("5x5 final"),
/// so such a row gives way to the next if no line stands between them.
fn without_title(text: &str) -> &str {
    let (mut record, mut offset) = (None, 0);
    for row in text.split_inclusive(['\n', '\r']) {
        if size_length(row.trim_start_matches(separates)).is_some() {
            record = Some(&text[offset..]);
        }
        let has_line = || row.split(separates).any(|word| without_move_number(word).parse::<Line>().is_ok());
        if record.is_some() && has_line() {
            break;
        }
        offset += row.len();
    }
    record.unwrap_or(text)
}

/// How many bytes at the start of `text` are a size, such as `3 × 3`.
fn size_length(text: &str) -> Option<usize> {
    let rest = after_size(text)?;
    rest.chars().next().is_none_or(separates).then_some(text.len() - rest.len())
}

pub fn after_size(text: &str) -> Option<&str> {
    let columns = after_digits(text)?.trim_start().strip_prefix(['x', 'X', '×'])?;
    after_digits(columns.trim_start())
}

/// A word ends at the first separator outside a quoted name.
fn word_length(text: &str) -> usize {
    let is_name = text.get(1..3) == Some("=\"");
    let mut quoted = false;
    let ends = |c: char| {
        quoted ^= is_name && c == '"';
        separates(c) && !quoted
    };
    text.find(ends).unwrap_or(text.len())
}

fn without_move_number(word: &str) -> &str {
    after_digits(word).and_then(|rest| rest.strip_prefix(['.', ')'])).unwrap_or(word)
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}
