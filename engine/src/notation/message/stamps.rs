//! What a chat puts before each message: a date, a time and the sender, whose name may look like a line.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::words::split;

/// Up to the time, and on to the sender where that follows it.
static STAMP: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let time = r"(?:\b\d{1,2}:\d\d(?::\d\d)?|[\[ ]\d{1,2}\.\d\d\b)(?:\s?[AaPp]\.? ?[Mm]\b\.?)?";
    Regex::new(&format!(r"^(.{{0,48}}?{time}(?:[\d ./,:-]*\])?)(\s*<[^>]+>|[^:：]{{1,32}}[:：])?")).ok()
});

/// A row that is longer has no stamp.
const STAMP_CHARS: usize = 100;

/// A sender with no time is told from any other word before a colon by coming up twice.
pub fn without_stamps(text: &str) -> String {
    let mut labels: Vec<&str> = text.lines().filter_map(label).collect();
    labels.sort_unstable();
    let is_sender = |label: &&str| {
        labels.get(labels.partition_point(|other| other < label) + 1).is_some_and(|next| next == label)
    };
    let length = |row: &str| stamp_length(row).or(label(row).filter(is_sender).map(str::len)).unwrap_or(0);
    text.lines().map(|row| &row[length(row)..]).collect::<Vec<_>>().join("\n")
}

fn stamp_length(row: &str) -> Option<usize> {
    let start = &row[..row.floor_char_boundary(STAMP_CHARS)];
    let parts = STAMP.as_ref()?.captures(Some(start).filter(|start| start.contains([':', '.']))?)?;
    let time = parts.get(1).filter(|time| !has_a_game(time.as_str()))?;
    // A line with a time after it is the end of a message, unless a chat has put the time in brackets.
    let is_message = split(time.as_str()).first().is_some_and(|word| word.is_line() && !word.is_capital());
    let sender = parts.get(2).filter(|sender| !has_a_game(sender.as_str()));
    (!is_message || time.as_str().ends_with(']')).then(|| sender.unwrap_or(time).end())
}

fn label(row: &str) -> Option<&str> {
    let label = row.split_inclusive([':', '：']).next().filter(|label| label.ends_with([':', '：']))?;
    (label.len() < STAMP_CHARS && !has_a_game(label)).then_some(label)
}

fn has_a_game(text: &str) -> bool {
    let words = split(text);
    words.iter().any(|word| word.is_size()) || words.iter().filter(|word| word.is_line()).count() > 1
}
