//! Text as chats and mail leave it.

use super::record::words::INVISIBLE;

/// With one kind of row end, no invisible marks, and spaces for the `>` of a quotation, so that columns stay.
pub fn plain(text: &str) -> String {
    let text = text.replace(INVISIBLE, "").replace("\r\n", "\n");
    let unquoted = |row: &str| {
        let words = row.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        row[..row.len() - words.len()].replace('>', " ") + words
    };
    text.split(['\n', '\r', '\u{2028}', '\u{2029}']).map(unquoted).collect::<Vec<_>>().join("\n")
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
