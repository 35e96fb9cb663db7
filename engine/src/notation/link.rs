//! A link that holds a whole record after its `#`.

use percent_encoding::percent_decode_str;

use super::record::Record;
use super::{Found, NotationError, one_game, prose};
use crate::rules::Line;

const ENCODED_QUOTE: &str = "%22";

/// What follows the `#` of a link to `record`: `game=3x3+b1+a2`.
pub fn fragment(record: &Record) -> String {
    let record = record.to_string();
    std::iter::once("game=").chain(form_urlencoded::byte_serialize(record.as_bytes())).collect()
}

pub fn read(text: &str) -> Found {
    read_each(text, "#game=", |value| Ok(value.parse()?))
}

/// The game of the links that have `marker`, given how to `parse` what follows it, once that is decoded.
pub fn read_each(text: &str, marker: &str, parse: fn(&str) -> Result<Record, NotationError>) -> Found {
    let record = |link: &str| {
        let (value, rest) = link.split_at(value_length(link));
        let value = value.replace('+', " ");
        let record = parse(&percent_decode_str(&value).decode_utf8().map_err(|_| NotationError::Encoding)?)?;
        if goes_on(&record, rest) { Err(NotationError::Ambiguous) } else { Ok(record) }
    };
    one_game(&text.split(marker).skip(1).map(record).collect::<Result<Vec<_>, _>>()?)
}

/// A name may hold punctuation that was not encoded. After the names, any punctuation is the sentence's.
fn value_length(link: &str) -> usize {
    let word =
        link.split(|c: char| c.is_whitespace() || matches!(c, '&' | '"' | '<' | '>')).next().unwrap_or(link);
    let names = word.rfind(ENCODED_QUOTE).map_or(0, |at| at + ENCODED_QUOTE.len());
    let is_ours = |c: char| c.is_ascii_alphanumeric() || "+%=,;×".contains(c);
    let lines = word[names..].split(|c| !is_ours(c)).next().unwrap_or_default();
    names + lines.trim_end_matches([',', ';']).len()
}

/// Mail breaks a long link in two, and an address bar shortens one. The first part is not the game.
fn goes_on(record: &Record, rest: &str) -> bool {
    let next = rest.split_whitespace().next().filter(|_| rest.starts_with(char::is_whitespace));
    let words = prose::words(&percent_decode_str(next.unwrap_or_default()).decode_utf8_lossy());
    let parts = words.iter().flat_map(|word| word.split('+')).flat_map(prose::unjoined);
    let is_undrawn = |line: Line| record.game.position().undrawn().contains(line);
    rest.starts_with('…') || parts.flat_map(str::parse).any(is_undrawn)
}
