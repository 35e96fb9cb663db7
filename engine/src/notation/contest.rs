//! The JSON of China's university computer games contest: `{"R":"Li","B":"Wu","game":[{"piece":"r(b4,h)"}]}`.
//!
//! A `.dbr` file has the same as `"pieces":[{"coordinate":"b4h","player":"r"}]`.

use serde_json::Value;
use serde_json_lenient::Deserializer;

use super::record::words;
use super::{Found, NotationError, Record};
use crate::rules::{Board, Game, Line, Name, Seat};

const SIDE: u8 = 5;

pub fn read(text: &str) -> Found {
    let is_contest =
        |&start: &usize| ["\"game\"", "\"pieces\""].iter().any(|key| text[start..].contains(key));
    let Some(start) = text.find('{').filter(is_contest) else { return Ok(None) };
    // Words or a code fence may follow it. People who edit it leave a comma after the last entry.
    let mut reader = Deserializer::from_str(&text[start..]);
    reader.set_ignore_trailing_commas(true);
    let mut values = reader.into_iter::<Value>();
    let file = values.next().transpose().map_err(|error| {
        let row = text[..start].matches('\n').count() + error.line();
        if error.is_eof() {
            NotationError::CutShort
        } else {
            NotationError::Json { row, column: error.column() }
        }
    })?;
    let (file, rest) = (file.unwrap_or_default(), &text[start + values.byte_offset()..]);
    let entries = match file.get("game").filter(|game| !game.is_null()).or(file.get("pieces")) {
        Some(Value::Array(entries)) => entries.iter().map(entry_text).collect::<Vec<_>>().join(";"),
        None | Some(Value::Null) => return Ok(None),
        Some(entry) => entry_text(entry),
    };
    if rest.contains('{') && rest.contains("\"piece") {
        return Err(NotationError::Ambiguous);
    }
    let mut record = Record::from(Game::new(Board::square(SIDE)));
    for (name, key) in record.names.iter_mut().zip(["R", "B"]) {
        *name = Name::clipped(file[key].as_str().unwrap_or_default().trim());
    }
    for (text, place) in entries.split(';').map(str::trim).filter(|text| !text.is_empty()).zip(1..) {
        piece(text)
            .filter(|&(seat, _)| seat == record.game.to_move())
            .and_then(|(_, line)| record.game.draw(line).ok())
            .ok_or_else(|| NotationError::Piece { place, text: words::excerpt(text) })?;
    }
    Ok(Some(record))
}

/// An entry of another shape is kept as JSON, to be refused by name.
fn entry_text(entry: &Value) -> String {
    let of_dbr = || {
        let (dot, way) = entry["coordinate"].as_str()?.trim().split_at_checked(2)?;
        Some(format!("{}({dot},{way})", entry["player"].as_str()?))
    };
    entry["piece"]
        .as_str()
        .or(entry.as_str())
        .map(str::to_owned)
        .or_else(of_dbr)
        .unwrap_or_else(|| entry.to_string())
}

/// A colour, a dot counted from the bottom left, and the line to its right or above it.
fn piece(text: &str) -> Option<(Seat, Line)> {
    let text = text.replace(char::is_whitespace, "").to_ascii_lowercase();
    let &[colour, b'(', file @ b'a'..=b'f', rank @ b'1'..=b'6', b',', way, b')'] = text.as_bytes() else {
        return None;
    };
    let seat = match colour {
        b'r' => Seat::A,
        b'b' => Seat::B,
        _ => return None,
    };
    let (x, y) = (2 * (file - b'a'), 2 * (b'6' - rank));
    let line = match way {
        b'h' => Line::at(x + 1, y),
        b'v' => Line::at(x, y.checked_sub(1)?),
        _ => None,
    };
    Some((seat, line?))
}
