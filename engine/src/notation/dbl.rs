//! A `.dbl`: `columns,rows`, then a line a row, as `(0, 1) - (1, 1)`.
//!
//! A fork of KSquares counts boxes in the first row, and names a line by its two dots. Dabble counts dots, and names
//! a line by the two boxes beside it.

use super::record::{Fault, blame};
use super::{Answers, Dialect, Found, Missing, NotationError, Record};
use crate::rules::{Board, Game, Line, LineError};

type Pair = (u32, u32);

pub fn read(text: &str, answers: Answers) -> Found {
    if let Some(dialect) = answers.dialect {
        return read_as(dialect, text);
    }
    match [Dialect::KSquares, Dialect::Dabble].map(|dialect| read_as(dialect, text)) {
        [Ok(Some(_)), Ok(Some(_))] => Err(Missing::Dialect.into()),
        [Err(_), found @ Ok(_)] | [found, _] => found,
    }
}

fn read_as(dialect: Dialect, text: &str) -> Found {
    // Each of Dabble's sizes, and each of its lines on our grid, is one less.
    let excess = u32::from(dialect == Dialect::Dabble);
    let rows: Vec<&str> = text.lines().collect();
    let bare = |row: &&str| row.split('#').next().unwrap_or_default().replace(char::is_whitespace, "");
    let entries: Vec<(usize, String)> =
        rows.iter().map(bare).enumerate().filter(|(_, entry)| !entry.is_empty()).collect();
    let is_line_like = |(_, entry): &(usize, String)| {
        entry
            .strip_prefix('(')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains(','))
    };
    // Words may stand before the size and after the last line.
    let size = entries.iter().position(|(_, entry)| pair(entry).is_some());
    let first_line = entries.iter().position(|(_, entry)| dots(entry).is_some());
    let last_line = entries.iter().rposition(is_line_like);
    let size = match (size, first_line) {
        (Some(size), Some(line)) if size < line => size,
        (_, Some(line)) => return Err(NotationError::row(text, entries[line].0)),
        (Some(0), None) if entries.len() == 1 || last_line.is_some() => 0,
        _ => return Ok(None),
    };
    let mut game = Game::new(board(&entries[size].1, excess)?);
    for ((index, entry), place) in
        entries.iter().take(last_line.map_or(0, |last| last + 1)).skip(size + 1).zip(2..)
    {
        let ends = dots(entry).filter(|&ends| are_neighbours(ends));
        let ends = ends.ok_or_else(|| NotationError::row(text, *index))?;
        let drawn = between(ends, excess)
            .ok_or(Fault::from(LineError::OffBoard))
            .and_then(|line| Ok(game.draw(line)?));
        drawn.map_err(|fault| blame(rows[*index].trim(), place, fault))?;
    }
    Ok(Some(Record::from(game)))
}

fn board(size: &str, excess: u32) -> Result<Board, NotationError> {
    let (columns, rows) = pair(size).unwrap_or_default();
    let side = |boxes: u32| boxes.saturating_sub(excess).try_into().unwrap_or(u8::MAX);
    Ok(Board::new(side(rows), side(columns)).map_err(|fault| blame(size, 1, fault.into()))?)
}

fn pair(text: &str) -> Option<Pair> {
    let (x, y) = text.split_once(',')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}

fn dots(entry: &str) -> Option<[Pair; 2]> {
    let (one, other) = entry.split_once(['-', '–', '—'])?;
    let dot = |text: &str| pair(text.strip_prefix('(')?.strip_suffix(')')?);
    Some([dot(one)?, dot(other)?])
}

fn are_neighbours([one, other]: [Pair; 2]) -> bool {
    matches!((one.0.abs_diff(other.0), one.1.abs_diff(other.1)), (0, 1) | (1, 0))
}

/// On our grid a dot is at twice its own numbers, so a line is at the sum of its dots.
fn between([one, other]: [Pair; 2], excess: u32) -> Option<Line> {
    let sum = |a: u32, b: u32| a.saturating_add(b).checked_sub(excess)?.try_into().ok();
    Line::at(sum(one.0, other.0)?, sum(one.1, other.1)?)
}
