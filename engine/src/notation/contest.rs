//! The JSON of China's university computer games contest: `{"R":"Li","B":"Wu","game":[{"piece":"r(b4,h)"}]}`.

use serde_json::{Deserializer, Value};

use super::record::words;
use super::{Found, NotationError, Record};
use crate::rules::{Board, Game, Line, Name, Seat};

const SIDE: u8 = 5;

pub fn read(text: &str) -> Found {
    let Some(start) = text.find('{').filter(|&start| text[start..].contains("\"game\"")) else {
        return Ok(None);
    };
    // Only the first value is read, since words or a code fence may follow it.
    let file = Deserializer::from_str(&text[start..]).into_iter::<Value>().next().transpose();
    let file = file.map_err(|error| {
        let index = text[..start].matches('\n').count() + error.line().saturating_sub(1);
        NotationError::row(text, index)
    })?;
    let file = file.unwrap_or_default();
    let entries = match &file["game"] {
        Value::Array(entries) => entries.iter().map(entry_text).collect::<Vec<_>>().join(";"),
        Value::Null => return Ok(None),
        entry => entry_text(entry),
    };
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
    entry["piece"].as_str().or(entry.as_str()).map_or_else(|| entry.to_string(), str::to_owned)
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
