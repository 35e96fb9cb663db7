//! What a link leads to.

use dots_engine::coach::applies_to;
use dots_engine::notation::{self, Form, Reading};
use dots_engine::{Game, Record};

use super::{LinkError, Message};

/// In a link, the key for how many lines of its game are shown.
const STEP: &str = "at";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opening {
    /// A game that is played by link.
    Message(Message),
    /// A game to look at, at its last line.
    Game(Record),
    /// A game on the analysis board, after so many lines.
    Step(Record, usize),
    Puzzle(Game),
}

impl Opening {
    /// The link may stand among other words. A record counts as a plain link.
    pub fn of(text: &str) -> Result<Self, LinkError> {
        let Reading { record, form } = notation::read(text, None)?;
        if form == Form::Puzzle {
            return Self::can_be_puzzle(&record.game)
                .then_some(Self::Puzzle(record.game))
                .ok_or(LinkError::NoPuzzle);
        }
        let step = notation::parameter(text, &record, STEP).and_then(|step| step.parse().ok());
        Ok(match (Message::read(text, &record)?, step) {
            (Some(message), _) => Self::Message(message),
            (None, Some(step)) => Self::Step(record, step),
            (None, None) => Self::Game(record),
        })
    }

    pub fn can_be_puzzle(game: &Game) -> bool {
        applies_to(game) && !game.is_over()
    }

    /// What follows the `#` of a link that opens `record` after `step` lines.
    pub fn fragment(record: &Record, step: usize) -> String {
        let step = if step < record.game.moves().len() { format!("&{STEP}={step}") } else { String::new() };
        notation::fragment(record) + &step
    }
}
