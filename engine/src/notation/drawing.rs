//! Draws a game in text. [`read`](super::read) reads either picture back, if two play.

use super::Record;
use crate::rules::{Game, Line, Names, Seat};

pub(super) const HOLE: char = '#';

/// What stands at a point of the grid.
enum Point {
    Dot,
    Horizontal,
    Vertical,
    Undrawn(Line),
    Box(Option<Seat>),
    /// A box that a shape lacks, and a line that it lacks.
    Hole,
    Gap(Line),
}

/// The position in plain ASCII, to paste anywhere.
pub fn picture(Record { game, .. }: &Record) -> String {
    let sign = |point: Point| match point {
        Point::Dot => "+".to_owned(),
        Point::Horizontal => "---".to_owned(),
        Point::Vertical => "|".to_owned(),
        Point::Hole => format!(" {HOLE} "),
        Point::Undrawn(line) | Point::Gap(line) => if line.is_horizontal() { "   " } else { " " }.to_owned(),
        Point::Box(owner) => format!(" {} ", owner.map_or(" ", Seat::letter)),
    };
    let footer = format!("{}. {} to move.", score(game, &Names::default()), game.to_move());
    joined(rows(game, sign).chain([footer]))
}

/// The position with its coordinates and names, for a terminal. Undrawn lines show their `label`.
pub fn labelled_picture(Record { game, names }: &Record, label: impl Fn(Line) -> Option<String>) -> String {
    let sign = |point: Point| match point {
        Point::Dot => " • ".to_owned(),
        Point::Horizontal => "───".to_owned(),
        Point::Vertical => " │ ".to_owned(),
        Point::Hole => format!(" {HOLE} "),
        Point::Gap(_) => "   ".to_owned(),
        Point::Undrawn(line) => format!("{:^3}", label(line).unwrap_or_default()),
        Point::Box(owner) => format!(" {} ", owner.map_or(" ", Seat::letter)),
    };
    let letters: String =
        (0..=2 * game.board().columns()).map(|x| format!(" {} ", char::from(b'a' + x))).collect();
    let numbered = (1..).zip(rows(game, sign)).map(|(number, row)| format!("{number:>2} {row}"));
    let turn =
        if game.is_over() { "The game is over".to_owned() } else { format!("{} to move", game.to_move()) };
    joined(
        [format!("   {letters}")]
            .into_iter()
            .chain(numbered)
            .chain([format!("{}. {turn}.", score(game, names))]),
    )
}

fn rows(game: &Game, sign: impl Fn(Point) -> String) -> impl Iterator<Item = String> {
    let board = game.board();
    (0..=2 * board.rows()).map(move |y| (0..=2 * board.columns()).map(|x| sign(point(game, x, y))).collect())
}

fn point(game: &Game, x: u8, y: u8) -> Point {
    match Line::at(x, y) {
        Some(line) if !game.board().contains(line) => Point::Gap(line),
        Some(line) if game.position().undrawn().contains(line) => Point::Undrawn(line),
        Some(line) if line.is_horizontal() => Point::Horizontal,
        Some(_) => Point::Vertical,
        None if x.is_multiple_of(2) => Point::Dot,
        None => {
            game.board().square_at(y / 2, x / 2).map_or(Point::Hole, |square| Point::Box(game.owner(square)))
        }
    }
}

fn score(game: &Game, names: &Names) -> String {
    let score = |seat: Seat| {
        let name = names[seat.index()].get().map(|name| format!(" ({name})")).unwrap_or_default();
        format!("{seat}{name} {}", game.score(seat))
    };
    let head_start = game.head_start().map(|start| format!(" ({})", start.to_word()));
    game.players().seats().map(score).collect::<Vec<_>>().join(", ") + &head_start.unwrap_or_default()
}

fn joined(rows: impl Iterator<Item = String>) -> String {
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}
