//! A link that holds a whole record after its `#`.

use percent_encoding::percent_decode_str;

use super::record::Record;
use super::{Found, NotationError, one_game, prose};
use crate::rules::{Game, Line};

const GAME: &str = "#game=";
const PUZZLE: &str = "#puzzle=";
const ENCODED_QUOTE: &str = "%22";

/// What follows the `#` of a link to `record`: `game=3x3+b1+a2`.
pub fn fragment(record: &Record) -> String {
    encoded(GAME, &record.to_string())
}

/// Likewise, of a link that opens where `game` stands as a puzzle.
pub fn puzzle_fragment(game: &Game) -> String {
    encoded(PUZZLE, &game.to_string())
}

fn encoded(marker: &str, record: &str) -> String {
    std::iter::once(&marker[1..]).chain(form_urlencoded::byte_serialize(record.as_bytes())).collect()
}

/// Whether `address` has a game or a puzzle after its `#`, however it is encoded. It may still be a bad one.
pub fn has_link(address: &str) -> bool {
    [GAME, PUZZLE].iter().any(|marker| address.contains(marker)) || is_wrapped(address)
}

/// The value of `&name=` in the link that holds `record`.
pub fn parameter(text: &str, record: &Record, name: &str) -> Option<String> {
    let text = unwrapped(&prose::plain(text));
    let is_its_link =
        |link: &&str| read(&format!("{GAME}{link}")).is_ok_and(|found| found.as_ref() == Some(record));
    let links = text.split(GAME).skip(1).filter_map(|rest| rest.split_whitespace().next());
    // Mail in HTML leaves its own form of `&`.
    let link = links.filter(is_its_link).max_by_key(|link| link.len())?.replace("&amp;", "&");
    let value = link.split('&').skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    let end = value.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(value.len());
    Some(value[..end].to_owned())
}

/// `text` with each link decoded that a mail program has percent-encoded as a whole.
pub fn unwrapped(text: &str) -> String {
    let unwrap = |word: &str| match percent_decode_str(word).decode_utf8() {
        // Some leave a name as it was, whose quotes are then bare.
        Ok(link) if is_wrapped(word) && !word.contains('"') => link.replace('"', ENCODED_QUOTE),
        Ok(link) if is_wrapped(word) => link.into_owned(),
        _ => word.to_owned(),
    };
    text.split_inclusive(char::is_whitespace).map(unwrap).collect()
}

fn is_wrapped(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    ["#game%3d", "#puzzle%3d", "%23game", "%23puzzle", "board%23"].iter().any(|marker| word.contains(marker))
}

pub fn read_puzzle(text: &str) -> Found {
    read_each(text, PUZZLE, |value| Ok(value.parse()?))
}

pub fn read(text: &str) -> Found {
    read_each(text, GAME, |value| Ok(value.parse()?))
}

/// The game of the links that have `marker`, given how to `parse` what follows it, once that is decoded.
pub fn read_each(text: &str, marker: &str, parse: fn(&str) -> Result<Record, NotationError>) -> Found {
    let record = |link: &str| {
        let (value, rest) = link.split_at(value_length(link));
        let value = value.replace('+', " ");
        let record = parse(&percent_decode_str(&value).decode_utf8().map_err(|_| NotationError::Encoding)?)?;
        if goes_on(&record, &value, rest) { Err(NotationError::Ambiguous) } else { Ok(record) }
    };
    one_game(&text.split(marker).skip(1).map(record).collect::<Result<Vec<_>, _>>()?)
}

/// A name may hold punctuation that was not encoded. After the names, any punctuation is the sentence's.
fn value_length(link: &str) -> usize {
    let word =
        link.split(|c: char| c.is_whitespace() || matches!(c, '&' | '"' | '<' | '>')).next().unwrap_or(link);
    let names = word.rfind(ENCODED_QUOTE).map_or(0, |at| at + ENCODED_QUOTE.len());
    let is_ours = |c: char| c.is_ascii_alphanumeric() || "+-%=,;×".contains(c);
    let lines = word[names..].split(|c| !is_ours(c)).next().unwrap_or_default();
    names + lines.trim_end_matches([',', ';', '-']).len()
}

/// Mail breaks a long link in two, and an address bar shortens one. The first part is not the game.
fn goes_on(record: &Record, value: &str, rest: &str) -> bool {
    let is_undrawn =
        |name: &&str| name.parse().is_ok_and(|line: Line| record.game.position().undrawn().contains(line));
    let mut words = rest.split_whitespace().filter(|_| rest.starts_with(char::is_whitespace));
    let [next, after] = [words.next(), words.next()].map(Option::unwrap_or_default);
    let decoded = percent_decode_str(next).decode_utf8_lossy();
    let parts: Vec<&str> = decoded.split(|c: char| !c.is_alphanumeric()).flat_map(prose::unjoined).collect();
    // As in "h1 next?" or "h1?".
    let is_talk =
        next.ends_with('?') || after.starts_with(char::is_alphabetic) && !after.contains(char::is_numeric);
    let is_spoken_of = parts.len() == 1 && is_talk && !decoded.contains('+') && !value.ends_with(' ');
    rest.starts_with('…') || parts.iter().any(is_undrawn) && !is_spoken_of
}
