//! The course: chapters of lessons, each a few small positions that turn on one idea.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::Cause;
use crate::players::Level;
use crate::rules::{Board, Game, Seat};

/// A row for each step, in order: its lesson, its kind and its record.
const STEPS: &str = include_str!("../../data/course.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    FirstBoxes,
    DoubleDeal,
    Price,
    Counting,
    Sacrifices,
    Plans,
}

/// A lesson of the course, in the order in which they build on each other. Its name in kebab case is a lasting id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Boxes,
    SafeLines,
    GiveLeast,
    LastSafeLine,
    LongChains,
    DoubleDeal,
    KeepControl,
    Loops,
    LoopFirst,
    ChainOfTwo,
    TakeAll,
    Count,
    ChainRule,
    SecondSeat,
    MakeChain,
    Sacrifice,
    BreakChain,
    Behind,
    Unsettled,
    ThreeByThree,
    FiveByFive,
    Nimbers,
}

/// A word of the game that the glossary explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    Chain,
    SafeLine,
    Open,
    LongChain,
    DoubleDeal,
    Control,
    Loop,
    Count,
    Sacrifice,
    Deciding,
    Region,
    Nimber,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum StepKind {
    /// The player's first turn.
    Turn,
    /// Until the rest is plain.
    Game,
    /// Tap each long chain.
    LongChains,
    /// Choose the seat that the count of long chains favours.
    Favoured,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    /// The answer is marked.
    Shown,
    /// The first line has a nudge.
    Nudged,
    Unaided,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub game: Game,
    pub guidance: Guidance,
    pub kind: StepKind,
}

impl Chapter {
    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        Lesson::VARIANTS.iter().copied().filter(move |lesson| lesson.chapter() == self)
    }

    /// The opponent whose weakness it teaches.
    pub fn level(self) -> Level {
        match self {
            Self::FirstBoxes => Level::Basil,
            Self::DoubleDeal => Level::Medium,
            Self::Price => Level::Marlow,
            Self::Counting => Level::Hard,
            Self::Sacrifices => Level::Sage,
            Self::Plans => Level::Otto,
        }
    }
}

impl Lesson {
    /// Its name among the lessons and puzzles that are solved.
    pub fn id(self) -> String {
        format!("lesson-{self}")
    }

    pub fn chapter(self) -> Chapter {
        match self {
            _ if self < Self::LongChains => Chapter::FirstBoxes,
            _ if self < Self::Loops => Chapter::DoubleDeal,
            _ if self < Self::Count => Chapter::Price,
            _ if self < Self::Sacrifice => Chapter::Counting,
            _ if self < Self::Unsettled => Chapter::Sacrifices,
            _ => Chapter::Plans,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// The first is shown, the second is nudged, and the others are unaided.
    pub fn steps(self) -> Vec<Step> {
        let rows = STEPS.lines().filter_map(|row| row.strip_prefix(&self.to_string())?.strip_prefix(' '));
        let guidance =
            [Guidance::Shown, Guidance::Nudged].into_iter().chain(std::iter::repeat(Guidance::Unaided));
        let read = |(row, guidance): (&str, Guidance)| {
            let (kind, record) = row.split_once(' ')?;
            Some(Step { game: record.parse().ok()?, guidance, kind: kind.parse().ok()? })
        };
        rows.zip(guidance).filter_map(read).collect()
    }

    /// The position of its first step.
    pub fn first_game(self) -> Game {
        self.steps().into_iter().next().map_or_else(|| Game::new(Board::square(2)), |step| step.game)
    }

    /// Whether it is the last of its chapter.
    pub fn ends_chapter(self) -> bool {
        self.next().is_none_or(|next| next.chapter() != self.chapter())
    }

    /// The lesson that teaches the player at `seat` to avoid a mistake.
    pub fn for_cause(cause: Cause, seat: Seat) -> Option<Self> {
        Some(match cause {
            Cause::LeftBoxes { .. } => Self::Boxes,
            Cause::GaveBoxes { .. } => Self::SafeLines,
            Cause::GaveMore { .. } => Self::GiveLeast,
            Cause::RunsOut | Cause::ShortChains { .. } => Self::LastSafeLine,
            Cause::TookTheLast { .. } | Cause::DeclinedBadly { .. } => Self::DoubleDeal,
            Cause::LosesControl { .. } | Cause::ChainsShrink { .. } => Self::KeepControl,
            Cause::ChainBeforeLoop => Self::LoopFirst,
            Cause::OpenedTwoAtEnd => Self::ChainOfTwo,
            Cause::DeclinedInVain { .. } | Cause::DearControl => Self::TakeAll,
            Cause::Count { .. } if seat == Seat::A => Self::ChainRule,
            Cause::Count { .. } => Self::SecondSeat,
            Cause::MissedSacrifice { .. } => Self::Sacrifice,
            Cause::ChainsGrow { .. } | Cause::CheapControl => Self::Behind,
            Cause::Cost => return None,
        })
    }
}
