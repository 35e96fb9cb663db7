//! A position drawn in text, at any width:
//!
//! ```text
//! +---+---+
//! | A |
//! +---+   +
//! A 1, B 0. B to move.
//! ```

use super::drawing::HOLE;
use super::record::{RecordError, blame};
use super::{Answers, Found, Missing, NotationError, turn};
use crate::rules::{Board, DrawError, Game, HeadStart, Line, Seat, Setup, Square};

/// In the order tried: the values in the picture of `dots` would pass for rows of `+`.
const DOTS: &str = "•+·●oO.*";
const DASHES: &str = "-─━–—−_=";
const BARS: &str = "|│┃¦";
/// `dots` draws its dots so, and puts a mark or a value where a line is undrawn.
const LABELLED_DOT: char = '•';
/// A picture in box-drawing characters has these for its dots, and the stubs for an undrawn line.
const JOINTS: &str = "┌┬┐├┼┤└┴┘";
const STUBS: &str = "╴╶╵╷";
const TAB_WIDTH: usize = 8;

pub fn read(text: &str, Answers { to_move, owner, .. }: Answers) -> Found {
    let rows: Vec<&str> = text.lines().collect();
    let cells: Vec<Vec<char>> = rows.iter().map(|row| cells(row)).collect();
    let Some(frame) = DOTS.chars().find_map(|dot| Frame::find(&cells, dot)) else { return Ok(None) };
    if frame.has_two_boards(&cells) {
        return Err(NotationError::Ambiguous);
    }
    let (height, width) = (frame.dot_rows.len() - 1, frame.columns.len() - 1);
    let size = format!("{height}x{width}");
    let board = size.parse::<Board>().map_err(|fault| blame(&size, 1, fault.into()))?;
    let mut sketch = Sketch { setup: Setup::empty(board), owners: Vec::new(), holes: Vec::new() };
    let mut turns = Vec::new();
    for (index, row) in cells.iter().enumerate() {
        let (drawing, margin) = row.split_at(row.len().min(frame.margin()));
        let (drawn, words) = match frame.dot_rows.binary_search(&index) {
            Ok(y) => (sketch.add_dot_row(&frame, drawing, y), margin),
            Err(y) if (1..=height).contains(&y) => (sketch.add_box_row(&frame, drawing, y - 1), margin),
            Err(_) => (Some(()), &row[..]),
        };
        let seat =
            turn::stated(&if words == row { rows[index].to_owned() } else { String::from_iter(words) });
        if drawn.is_none() || seat > Some(Seat::B) || frame.has_a_part_in(words) {
            return Err(NotationError::row(text, index));
        }
        turns.extend(seat);
    }
    let setup = sketch.shaped()?.with_owners(owner)?;
    turns.dedup();
    let seat = match turns[..] {
        [stated] => Some(stated),
        [] => to_move.or(implied_turn(&setup)),
        _ => to_move,
    };
    let setup = setup.with_turn(seat.ok_or(Missing::Turn)?).with_head_start(head_start(text)?);
    Ok(Some(Game::from(setup).into()))
}

/// It is on no board, so the words round the picture have it.
fn head_start(text: &str) -> Result<Option<HeadStart>, RecordError> {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '=');
    let stated =
        words.find_map(|word| Some(HeadStart::in_word(word)?.map_err(|fault| blame(word, 1, fault.into()))));
    stated.transpose()
}

/// Until a box is closed, each line passes the turn. At the end it is nobody's.
fn implied_turn(setup: &Setup) -> Option<Seat> {
    if setup.position().undrawn().is_empty() {
        return Some(Seat::A);
    }
    (setup.score(Seat::A) + setup.score(Seat::B) == 0).then(|| Seat::ALL[setup.lines().len() % 2])
}

/// A character for each column, with spaces for any white space and for the number before a row.
fn cells(row: &str) -> Vec<char> {
    let mut cells = Vec::new();
    for c in row.chars() {
        match c {
            '\t' => cells.resize((cells.len() / TAB_WIDTH + 1) * TAB_WIDTH, ' '),
            _ if JOINTS.contains(c) => cells.push('+'),
            _ => cells.push(if c.is_whitespace() || STUBS.contains(c) { ' ' } else { c }),
        }
    }
    cells.iter_mut().skip_while(|c| **c == ' ').take_while(|c| c.is_ascii_digit()).for_each(|c| *c = ' ');
    cells
}

/// Where the dots are.
struct Frame {
    dot: char,
    dot_rows: Vec<usize>,
    columns: Vec<usize>,
}

impl Frame {
    fn find(rows: &[Vec<char>], dot: char) -> Option<Self> {
        let dot_rows: Vec<usize> = (0..rows.len()).filter(|&index| is_dot_row(&rows[index], dot)).collect();
        // Of the widest rows the last, since pasting may strip the first of its indentation.
        let columns = dot_rows.iter().map(|&index| places(&rows[index], dot)).max_by_key(Vec::len)?;
        (dot_rows.len() > 1).then_some(Self { dot, dot_rows, columns })
    }

    /// Whether a gap of another width than the rest, which no line crosses, parts the dots across or down.
    fn has_two_boards(&self, rows: &[Vec<char>]) -> bool {
        let is_bare = |left: usize, right: usize| {
            self.dot_rows.iter().all(|&row| rows[row].iter().take(right).skip(left + 1).all(|&c| c == ' '))
        };
        let has_no_bar = |top: usize, bottom: usize| {
            bottom - top > 2 && !rows[top + 1..bottom].iter().flatten().any(|&c| BARS.contains(c))
        };
        has_odd_gap(&self.columns, is_bare) || has_odd_gap(&self.dot_rows, has_no_bar)
    }

    /// The column from which words may stand beside the picture.
    fn margin(&self) -> usize {
        self.columns.last().map_or(0, |last| last + 2)
    }

    fn is_label(&self, c: char) -> bool {
        c == '*' || self.dot == LABELLED_DOT && (c.is_ascii_digit() || matches!(c, '+' | '-'))
    }

    /// Whether what stands outside the dots shows that some of the picture was not understood.
    fn has_a_part_in(&self, row: &[char]) -> bool {
        let is_drawing = |&c: &char| matches!(c, ' ' | 'A' | 'B' | 'a' | 'b') || BARS.contains(c);
        let has_line = |pair: &[char]| pair[0] == self.dot && DASHES.contains(pair[1]);
        let has_dots =
            self.dot != '.' && places(row, self.dot).len() > 1 && !row.iter().any(|c| c.is_lowercase());
        row.iter().all(is_drawing) && row.iter().any(|&c| BARS.contains(c))
            || has_dots
            || row.windows(2).any(has_line)
    }
}

/// Whether there `is_empty` room between two of `places`, with a box on both sides, of another width than theirs.
fn has_odd_gap(places: &[usize], is_empty: impl Fn(usize, usize) -> bool) -> bool {
    let width = |at: usize| places[at + 1] - places[at];
    (1..places.len().saturating_sub(2)).any(|at| {
        width(at) != width(at - 1) && width(at) != width(at + 1) && is_empty(places[at], places[at + 1])
    })
}

/// Two dots or more, apart, with nothing but lines and labels between them. Words may follow.
fn is_dot_row(row: &[char], dot: char) -> bool {
    let dots = places(row, dot);
    let is_between = |&c: &char| DASHES.contains(c) || c.is_ascii_digit() || matches!(c, ' ' | '*' | '+');
    dots.len() > 1
        && row[..dots[0]].iter().all(|&c| c == ' ')
        && dots
            .windows(2)
            .all(|pair| pair[1] - pair[0] > 1 && row[pair[0] + 1..pair[1]].iter().all(is_between))
}

fn places(row: &[char], dot: char) -> Vec<usize> {
    (0..row.len()).filter(|&column| row[column] == dot).collect()
}

/// What the rows have shown so far. A row that does not fit gives `None`.
struct Sketch {
    setup: Setup,
    owners: Vec<(Square, Seat)>,
    holes: Vec<Square>,
}

impl Sketch {
    fn add_dot_row(&mut self, frame: &Frame, row: &[char], y: usize) -> Option<()> {
        let dots = places(row, frame.dot);
        let is_whole = dots.len() == frame.columns.len();
        let has_more = row[dots.last()? + 1..].iter().any(|&c| c != ' ');
        if has_more || !is_whole && !frame.columns.starts_with(&dots) {
            return None;
        }
        for (x, pair) in dots.windows(2).enumerate() {
            let between = &row[pair[0] + 1..pair[1]];
            if between.iter().any(|&c| c.is_ascii_digit() || matches!(c, '*' | '+')) {
                between.iter().all(|&c| c == ' ' || frame.is_label(c)).then_some(())?;
            } else if between.iter().any(|&c| DASHES.contains(c)) {
                self.draw(2 * x + 1, 2 * y)?;
            }
        }
        Some(())
    }

    fn add_box_row(&mut self, frame: &Frame, row: &[char], y: usize) -> Option<()> {
        // A value has a sign, and an owner's digit has none.
        let is_owner =
            |column: usize| matches!(row[column.saturating_sub(1)..=column], [' ' | '|' | '│', '1' | '2']);
        for (column, &c) in row
            .iter()
            .enumerate()
            .filter(|&(column, &c)| c != ' ' && (!frame.is_label(c) || is_owner(column)))
        {
            match (frame.columns.binary_search(&column), c.to_ascii_uppercase()) {
                (Ok(x), _) if BARS.contains(c) => self.draw(2 * x, 2 * y + 1)?,
                (Err(x), letter @ ('A' | 'B' | '1' | '2' | HOLE)) => {
                    let square = self
                        .setup
                        .board()
                        .square_at(y.try_into().ok()?, x.checked_sub(1)?.try_into().ok()?)?;
                    match letter {
                        HOLE => self.holes.push(square),
                        'A' | '1' => self.owners.push((square, Seat::A)),
                        _ => self.owners.push((square, Seat::B)),
                    }
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn draw(&mut self, x: usize, y: usize) -> Option<()> {
        self.setup = self.setup.with_line(Line::at(x.try_into().ok()?, y.try_into().ok()?)?, Seat::A);
        Some(())
    }

    fn shaped(self) -> Result<Self, RecordError> {
        let board = self.setup.board().keeping(|square| !self.holes.contains(&square));
        let board = board.map_err(|fault| blame(&HOLE.to_string(), 1, fault.into()))?;
        match self.setup.lines().iter().find_map(|line| Some((line, DrawError::missing(board, line)?))) {
            Some((line, fault)) => Err(blame(&line.to_string(), 1, fault.into())),
            None => Ok(Self { setup: self.setup.resized(board), ..self }),
        }
    }

    fn with_owners(self, unless_stated: Option<Seat>) -> Result<Setup, NotationError> {
        self.setup.board().squares().try_fold(self.setup, |setup, square| {
            let mut seats: Vec<Seat> =
                self.owners.iter().filter(|(owned, _)| *owned == square).map(|&(_, seat)| seat).collect();
            seats.dedup();
            match (setup.owner(square).is_some(), &seats[..]) {
                (false, []) => Ok(setup),
                (true, &[seat]) => Ok(setup.with_box(square, seat)),
                (true, []) => Ok(setup.with_box(square, unless_stated.ok_or(Missing::Owner(square))?)),
                _ => Err(NotationError::Owner(square)),
            }
        })
    }
}
