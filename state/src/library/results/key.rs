//! What a result says, and the words under which the log keeps it.
//!
//! A key is read by its first words, and its text is kept as it is. So a later release can add a word, or a whole kind.

use std::fmt;
use std::str::{FromStr, Split};

use dots_engine::journey::Stop;
use dots_engine::players::Level;
use dots_engine::{Board, HeadStart, Name, Outcome, Players, Seat, Start};
use strum::{Display, EnumString};

use super::{Day, Mistake};
use crate::library::{Correspondent, Forfeit, Round, Standing};
use crate::matchup::{Matchup, Seating, is_rated};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Key {
    /// `game 5x5 empty fern fair loss cp resigned`
    Game(Challenge),
    /// `versus 4x4 win`: a game between two of the device's people. The other has it under the same id.
    Versus(Board, Outcome),
    /// `link 4x4 win 00a1 owl pink Bo`: a game by link, with the friend as they last showed themselves.
    Link(Board, Outcome, Option<Friend>),
    /// `table 3x3 empty fair pcp AC`: any other game, with its winners.
    Table {
        board: Board,
        start: Start,
        standing: Standing,
        seating: Seating,
        winners: String,
        forfeit: Option<Forfeit>,
    },
    /// `stop fish 2`: a game of the Journey, with its stars.
    Stop(Stop, usize),
    /// `solved lesson-loops`
    Solved(String),
    /// `tried puzzle-0a1b2c3d helped`
    Tried(String, Attempt),
    /// `daily 20816 unaided -5`
    Daily(Day, Attempt, Timing),
    /// `five 20816 puzzle-0a1b2c3d mistake-4e5f6a7b …`: what a day's practice is to be.
    Five(Day, Vec<String>),
    /// `sprint 14`
    Sprint(usize),
    /// `examined`, with the id of a game that was looked through for mistakes.
    Examined,
    /// `missed mistake-4e5f6a7b win loops c2 3x3 b1 a2`: the goal, the lesson, the wrong line and the record.
    Missed(Box<Mistake>),
    /// `retried mistake-4e5f6a7b failed 20816`
    Retried(String, Attempt, Day),
}

/// A game of one person against one computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub board: Board,
    pub start: Start,
    pub level: Level,
    /// Save format 1 did not note it, but for a fair win.
    pub standing: Option<Standing>,
    pub outcome: Outcome,
    /// Nor did it note this.
    pub seating: Option<Seating>,
    pub forfeit: Option<Forfeit>,
    pub head_start: Option<HeadStart>,
}

/// Somebody who was played by link.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Friend {
    pub looks: Correspondent,
    pub name: Name,
}

/// How a try at a position went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Attempt {
    Unaided,
    Helped,
    /// A wrong line, with the position still unsolved.
    Failed,
    /// A look at the help, likewise.
    Peeked,
}

/// When a day's puzzle was tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// On its day, so many hours ahead of UTC. Save format 2 did not note them.
    OnTheDay(Option<i8>),
    /// From the archive. That mends no streak.
    Late,
}

impl Attempt {
    pub fn is_solve(self) -> bool {
        matches!(self, Self::Unaided | Self::Helped)
    }
}

impl Challenge {
    pub fn is_fair_win(self) -> bool {
        self.standing == Some(Standing::Fair) && self.outcome == Outcome::Win
    }

    /// Help takes the worth out of a win or a tie, but not the sting out of a loss.
    pub fn counts(self) -> bool {
        match self.standing {
            Some(Standing::Fair) => true,
            Some(Standing::Helped) => self.outcome == Outcome::Loss,
            Some(_) => false,
            None => self.outcome != Outcome::Win,
        }
    }

    /// Save format 1 kept all wins and few losses, which is no ground for a rating.
    pub fn is_rated(self) -> bool {
        self.seating.is_some() && self.counts() && is_rated(self.board, self.start, self.head_start)
    }
}

impl Key {
    /// For the log of the person at `seat`.
    pub(crate) fn of(finished: &Round, seat: Seat) -> Self {
        if let Some(stop) = finished.stop {
            return Self::Stop(stop, finished.stars());
        }
        let Matchup { board, start, level, seating, head_start, .. } = finished.matchup();
        let is_between_two = seating.players() == Players::Two
            && finished.matchup().persons().count() == 2
            && finished.is_tallied();
        let Round { standing, forfeit, .. } = *finished;
        match seating.challenger().and(finished.outcome()) {
            Some(outcome) => Self::Game(Challenge {
                board,
                start,
                level,
                standing: Some(standing),
                outcome,
                seating: Some(seating),
                forfeit,
                head_start,
            }),
            None if is_between_two => Self::Versus(
                board,
                match finished.winners()[..] {
                    [winner] if winner == seat => Outcome::Win,
                    [_] => Outcome::Loss,
                    _ => Outcome::Tie,
                },
            ),
            None => {
                let winners = finished.winners().into_iter().map(Seat::letter).collect();
                Self::Table { board, start, standing, seating, winners, forfeit }
            }
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let words = &mut text.split(' ');
        Some(match words.next()? {
            "game" => Self::Game(Challenge {
                board: next(words)?,
                start: next(words)?,
                level: next(words)?,
                standing: next(words),
                outcome: next(words)?,
                seating: next(words),
                forfeit: next(words),
                head_start: text.split(' ').find_map(HeadStart::in_word).and_then(Result::ok),
            }),
            "versus" => Self::Versus(next(words)?, next(words)?),
            "link" => {
                let (board, outcome) = (next(words)?, next(words)?);
                let looks = next(words).zip(next(words)).map(|(tag, face)| Correspondent {
                    tag,
                    face,
                    colour: next(words),
                });
                let name = Name::clipped(&words.collect::<Vec<_>>().join(" "));
                Self::Link(board, outcome, looks.map(|looks| Friend { looks, name }))
            }
            "table" => Self::Table {
                board: next(words)?,
                start: next(words)?,
                standing: next(words)?,
                seating: next(words)?,
                winners: next(words)?,
                forfeit: next(words),
            },
            "stop" => Self::Stop(next(words)?, next(words)?),
            "solved" => Self::Solved(text.split_once(' ')?.1.into()),
            "tried" => Self::Tried(next(words)?, next(words)?),
            "daily" => Self::Daily(
                next(words)?,
                next(words)?,
                match words.next() {
                    Some("late") => Timing::Late,
                    hours => Timing::OnTheDay(hours.and_then(|hours| hours.parse().ok())),
                },
            ),
            "five" => Self::Five(next(words)?, words.map(String::from).collect()),
            "sprint" => Self::Sprint(next(words)?),
            "examined" => Self::Examined,
            "missed" => {
                let mistake = Mistake {
                    id: next(words)?,
                    goal: next(words)?,
                    lesson: next(words),
                    drawn: next(words)?,
                    game: words.collect::<Vec<_>>().join(" ").parse().ok()?,
                };
                Self::Missed(Box::new(Some(mistake).filter(Mistake::is_playable)?))
            }
            "retried" => Self::Retried(next(words)?, next(words)?, next(words)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(Challenge {
                board,
                start,
                level,
                standing,
                outcome,
                seating,
                forfeit,
                head_start,
            }) => {
                write!(f, "game {board} {start} {level} {} {outcome}", or_unrecorded(*standing))?;
                optional(f, *seating)?;
                optional(f, *forfeit)?;
                optional(f, head_start.map(HeadStart::to_word))
            }
            Self::Versus(board, outcome) => write!(f, "versus {board} {outcome}"),
            Self::Link(board, outcome, None) => write!(f, "link {board} {outcome}"),
            Self::Link(board, outcome, Some(Friend { looks: Correspondent { tag, face, colour }, name })) => {
                write!(f, "link {board} {outcome} {tag} {face} {}", or_unrecorded(*colour))?;
                optional(f, name.get())
            }
            Self::Table { board, start, standing, seating, winners, forfeit } => {
                write!(f, "table {board} {start} {standing} {seating} {winners}")?;
                optional(f, *forfeit)
            }
            Self::Stop(stop, stars) => write!(f, "stop {stop} {stars}"),
            Self::Solved(exercise) => write!(f, "solved {exercise}"),
            Self::Tried(puzzle, attempt) => write!(f, "tried {puzzle} {attempt}"),
            Self::Daily(day, attempt, Timing::Late) => write!(f, "daily {day} {attempt} late"),
            Self::Daily(day, attempt, Timing::OnTheDay(hours)) => {
                write!(f, "daily {day} {attempt}")?;
                optional(f, *hours)
            }
            Self::Five(day, exercises) => write!(f, "five {day} {}", exercises.join(" ")),
            Self::Sprint(score) => write!(f, "sprint {score}"),
            Self::Examined => f.write_str("examined"),
            Self::Missed(mistake) => {
                let Mistake { id, goal, lesson, drawn, game } = &**mistake;
                write!(f, "missed {id} {goal} {} {drawn} {game}", or_unrecorded(*lesson))
            }
            Self::Retried(mistake, attempt, day) => write!(f, "retried {mistake} {attempt} {day}"),
        }
    }
}

fn next<T: FromStr>(words: &mut Split<char>) -> Option<T> {
    words.next()?.parse().ok()
}

fn optional(f: &mut fmt::Formatter, word: Option<impl fmt::Display>) -> fmt::Result {
    word.map_or(Ok(()), |word| write!(f, " {word}"))
}

/// For a word that others follow.
fn or_unrecorded(word: Option<impl ToString>) -> String {
    word.map_or("unrecorded".into(), |word| word.to_string())
}
