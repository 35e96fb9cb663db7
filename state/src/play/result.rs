//! What a finished game earned, and what to do next.

use dots_engine::journey::Stop;
use dots_engine::players::Level;
use dots_engine::{Outcome, Seat, Start};

use super::Session;
use crate::library::{Library, Round, Standing};
use crate::matchup::{Matchup, PersonId};
use crate::progress::wins_in;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Earned {
    /// There are now this many on its board against its opponent.
    Win(usize),
    /// At a stop of the Journey, with the boxes that one more takes, if there is one more.
    Stars(Option<u8>),
    /// Because of how it stands.
    Nothing(Standing),
    /// It had already ended, in another tab or on another device.
    Repeat,
    Tie,
    Loss,
    /// Among people, this seat has won before the last line.
    ByForfeit(Seat),
    AtTable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    EvenMatch(Matchup),
    /// The game that has just ended was the even match, and still is.
    Rematch,
    /// From a start that left somebody no line.
    EmptyBoard(Matchup),
    Swap(Matchup),
    Review,
    NewGame,
    Stop(Stop),
    Map,
}

impl Earned {
    pub fn by(round: &Round, library: &Library) -> Self {
        let log = library.log(round.challenger().unwrap_or(PersonId::FIRST));
        match (round.standing, round.challenger().and(round.outcome())) {
            _ if library.is_repeat(round) => Self::Repeat,
            (Standing::Fair, Some(Outcome::Win)) => match round.stop {
                Some(stop) => Self::Stars(stop.goals().0.get(round.stars()).copied()),
                None => Self::Win(wins_in(log, round.matchup())),
            },
            (standing @ (Standing::Unplayed | Standing::Practice), _)
            | (standing @ (Standing::Helped | Standing::Weakened), Some(Outcome::Win | Outcome::Tie)) => {
                Self::Nothing(standing)
            }
            (_, Some(Outcome::Tie)) => Self::Tie,
            (_, Some(Outcome::Loss)) => Self::Loss,
            (_, None) => round.forfeit.and(round.winners().pop()).map_or(Self::AtTable, Self::ByForfeit),
        }
    }
}

impl NextStep {
    /// After the game in play. `level` is the person's even match.
    pub fn after(session: &Session, level: Level) -> Self {
        let (round, even) = (session.round(), session.even_match(level));
        if let Some(stop) = round.stop {
            return stop.next().filter(|_| round.stars() > 0).map_or(Self::Map, Self::Stop);
        }
        let last = round.matchup();
        match (round.standing, last.swapped()) {
            (Standing::Unplayed, _) => Self::EmptyBoard(Matchup { start: Start::Empty, ..last }),
            (_, None) => Self::NewGame,
            (Standing::Practice, _) => Self::Review,
            (_, Some(swapped)) if round.challenger().is_none() => Self::Swap(swapped),
            _ if even == last => Self::Rematch,
            _ => Self::EvenMatch(even),
        }
    }
}
