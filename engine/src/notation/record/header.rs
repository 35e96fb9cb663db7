//! What a record says before its first move, read and written.

use std::fmt;

use super::{Fault, Record, words};
use crate::rules::{
    Board, BoardError, DrawError, Game, HeadStart, HeadStartError, Line, LineError, Lines, Name, NameError,
    Names, Players, Seat, Setup, Square, Start,
};

const SETUP: &str = "setup";
const TURN: &str = "turn";

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Start(Start),
    Setup,
}

pub struct Header {
    /// The `+` lines, the owners and the turn so far.
    setup: Setup,
    /// The boxes whose owner is stated.
    stated: Vec<Square>,
    players: Option<Players>,
    origin: Option<Origin>,
    names: Names,
}

impl Header {
    pub fn new(board: Board) -> Self {
        let setup = Setup::empty(board);
        Self { setup, stated: Vec::new(), players: None, origin: None, names: Names::default() }
    }

    /// Takes in `word`, or says that the header has ended.
    pub fn accept(&mut self, word: &str) -> Result<bool, Fault> {
        if let (None, Ok(start)) = (self.origin, word.parse()) {
            self.origin = Some(Origin::Start(start));
        } else if self.origin.is_none() && word.eq_ignore_ascii_case(SETUP) {
            self.origin = Some(Origin::Setup);
        } else if let (None, Some(Ok(count))) = (self.players, word.strip_suffix(['p', 'P']).map(str::parse))
        {
            self.players = Some(Players::new(count).ok_or(Fault::Players)?);
        } else if let Some(hole) = word.strip_prefix(['-', '−', '–']) {
            self.leave_out(hole)?;
        } else if let Some(line) = word.strip_prefix('+') {
            self.preset(line.parse()?)?;
        } else if let Some(head_start) = HeadStart::in_word(word) {
            if self.setup.head_start().is_some() {
                return Err(HeadStartError.into());
            }
            self.setup = self.setup.with_head_start(Some(head_start?));
        } else if let Some((key, value)) = word.split_once('=') {
            return self.assign(key, value);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The game before its first move. A setup that cannot be is refused with the word to blame.
    pub fn into_record(self) -> Result<Record, (String, Fault)> {
        let (setup, players) = (self.setup, self.players.unwrap_or_default());
        let board = setup.board();
        let is_unclaimed = |square: &Square| setup.owner(*square).is_some() && !self.stated.contains(square);
        let game = match self.origin.unwrap_or(Origin::Start(Start::Empty)) {
            Origin::Start(Start::Quick) => Game::with_preset(board, players, Start::Quick, setup.lines()),
            Origin::Start(start) => Game::set_up(board, players, start, 0),
            Origin::Setup if players != Players::Two => return Err((SETUP.into(), Fault::Preset)),
            Origin::Setup => match board.squares().find(is_unclaimed) {
                Some(square) => return Err((square.to_string(), Fault::Preset)),
                None => Game::from(setup),
            },
        };
        match setup.head_start() {
            Some(head_start) if players != Players::Two => Err((head_start.to_word(), HeadStartError.into())),
            head_start => Ok(Record { game: game.with_head_start(head_start), names: self.names }),
        }
    }

    fn leave_out(&mut self, name: &str) -> Result<(), Fault> {
        let board = self.setup.board().without(name.parse().map_err(|_| BoardError::NoSuchBox)?)?;
        if let Some(error) = self.setup.lines().iter().find_map(|line| DrawError::missing(board, line)) {
            return Err(error.into());
        }
        self.setup = self.setup.resized(board);
        Ok(())
    }

    fn preset(&mut self, line: Line) -> Result<(), Fault> {
        match DrawError::missing(self.setup.board(), line) {
            Some(DrawError::OffBoard) if self.origin == Some(Origin::Setup) => {
                return Err(LineError::OffBoard.into());
            }
            Some(DrawError::NoSide) => return Err(DrawError::NoSide.into()),
            _ => {}
        }
        match self.origin {
            Some(Origin::Setup) => {}
            Some(Origin::Start(Start::Quick))
                if self.setup.position().safe_lines().any(|safe| safe == line) => {}
            _ => return Err(Fault::Preset),
        }
        self.setup = self.setup.with_line(line, Seat::A);
        Ok(())
    }

    /// Takes in a name or, in a setup, an owner or the turn.
    fn assign(&mut self, key: &str, value: &str) -> Result<bool, Fault> {
        if let Some(seat) = Seat::from_letter(key) {
            self.names[seat.index()] = Name::try_from(words::unquote(value).ok_or(NameError)?)?;
            return Ok(true);
        }
        if self.origin != Some(Origin::Setup) {
            return Ok(false);
        }
        let seat = Seat::from_letter(value).filter(|&seat| seat <= Seat::B).ok_or(Fault::Preset)?;
        if key.eq_ignore_ascii_case(TURN) {
            self.setup = self.setup.with_turn(seat);
        } else {
            let is_named = |square: &Square| square.to_string().eq_ignore_ascii_case(key);
            let square = self.setup.board().squares().find(is_named);
            let square = square.filter(|square| !self.stated.contains(square)).ok_or(Fault::Preset)?;
            self.setup = self.setup.with_box(square, seat);
            self.stated.push(square);
        }
        Ok(true)
    }
}

pub fn write(f: &mut fmt::Formatter, game: &Game, names: &[Name]) -> fmt::Result {
    write!(f, "{}", game.board().grid())?;
    game.board().holes().try_for_each(|hole| write!(f, " -{hole}"))?;
    if game.players() != Players::Two {
        write!(f, " {}p", game.players().count())?;
    }
    match (game.stated_setup(), game.start()) {
        (Some(setup), _) => write_setup(f, &setup)?,
        (None, Start::Empty) => {}
        (None, Start::Quick) => {
            write!(f, " {}", Start::Quick)?;
            write_presets(f, game.preset())?;
        }
        (None, start) => write!(f, " {start}")?,
    }
    if let Some(head_start) = game.head_start() {
        write!(f, " {}", head_start.to_word())?;
    }
    for (seat, name) in Seat::ALL.iter().zip(names).filter(|(_, name)| !name.as_str().is_empty()) {
        write!(f, " {seat}={}", words::quote(name.as_str()))?;
    }
    Ok(())
}

/// An owned box stands for its four sides.
fn write_setup(f: &mut fmt::Formatter, setup: &Setup) -> fmt::Result {
    write!(f, " {SETUP}")?;
    let mut other_lines = setup.lines();
    for square in setup.board().squares() {
        if let Some(owner) = setup.owner(square) {
            write!(f, " {square}={owner}")?;
            square.sides().for_each(|side| other_lines.remove(side));
        }
    }
    write_presets(f, other_lines)?;
    write!(f, " {TURN}={}", setup.to_move())
}

fn write_presets(f: &mut fmt::Formatter, lines: Lines) -> fmt::Result {
    lines.iter().try_for_each(|line| write!(f, " +{line}"))
}
