//! How an opponent looks, and what it says. Both follow from what has happened, never from what may come.

use dots_engine::{Move, Outcome};
use strum::{Display, VariantArray};

use crate::library::Round;

/// Fewer boxes in one turn are not worth a word.
const NOTABLE_BOXES: u8 = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Surprised,
    Sorry,
}

/// What an opponent says to the one person who plays it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Remark {
    Hello,
    /// It has taken three or more boxes in a turn, and more than ever in this game.
    OwnRun,
    /// The person has.
    YourRun,
    Won,
    Lost,
}

impl Mood {
    pub fn in_round(round: &Round) -> Self {
        let Some(person) = round.seating.challenger() else { return Self::Calm };
        let taker = latest_turns(round).find(|turn| boxes(turn) > 0).map(|turn| turn[0].seat());
        match (round.outcome(), taker) {
            (Some(Outcome::Loss), _) => Self::Glad,
            (Some(Outcome::Win), _) => Self::Sorry,
            (Some(Outcome::Tie), _) => Self::Surprised,
            (None, Some(seat)) if seat == person => Self::Surprised,
            (None, Some(_)) => Self::Glad,
            (None, None) => Self::Calm,
        }
    }
}

impl Remark {
    /// One stands until the person draws again.
    pub fn in_round(round: &Round) -> Option<Self> {
        let person = round.seating.challenger()?;
        let is_longest = |turn: &&[Move]| {
            let own = turns(round).filter(|other| other[0].seat() == turn[0].seat());
            boxes(turn) >= NOTABLE_BOXES && own.filter(|other| boxes(other) >= boxes(turn)).count() == 1
        };
        let has_ended = |turn: &&[Move]| turn.last().is_some_and(|last| last.boxes() == 0);
        match round.outcome() {
            Some(Outcome::Loss) => Some(Self::Won),
            Some(Outcome::Win) => Some(Self::Lost),
            Some(Outcome::Tie) => None,
            None if round.is_blank() => Some(Self::Hello),
            None => {
                let run = latest_turns(round).filter(has_ended).find(is_longest)?;
                Some(if run[0].seat() == person { Self::YourRun } else { Self::OwnRun })
            }
        }
    }
}

fn turns(round: &Round) -> impl DoubleEndedIterator<Item = &[Move]> {
    round.game.moves()[round.given..].chunk_by(|one, next| one.seat() == next.seat())
}

/// The computer's reply, if it has begun, and the person's turn before that.
fn latest_turns(round: &Round) -> impl Iterator<Item = &[Move]> {
    let has_replied = turns(round).next_back().is_some_and(|turn| round.seating.is_computer(turn[0].seat()));
    turns(round).rev().take(1 + usize::from(has_replied))
}

fn boxes(turn: &[Move]) -> u8 {
    turn.iter().map(|drawn| drawn.boxes()).sum()
}
