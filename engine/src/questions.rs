//! What a front end asks of a search on another thread. Each [`Question`] names the type of its answer.
//!
//! ```
//! use dots_engine::players::{Computer, UNTIMED};
//! use dots_engine::questions::{Judge, Question};
//!
//! let query = Judge("2x2 b1 a2 c2".parse()?).then(|verdict| verdict.map(|verdict| verdict.cost()));
//! let json = query.question().answer(&mut Computer::default(), UNTIMED); // on the other thread
//! assert_eq!(query.read(json)?, Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_with::{As, DisplayFromStr};

use crate::coach::{self, Goal, Hint, Moments, Pupil, Refutation, Verdict};
use crate::nimstring::Control;
use crate::players::{Budget, Computer, Estimate, Guess, Level, TIME_MS};
use crate::rules::{Game, Line};
use crate::solver::Progress;

/// For a question whose answer is worth waiting for.
const PATIENT_MS: u32 = 5 * TIME_MS;

pub trait Question: Into<AnyQuestion> {
    type Answer: Serialize + DeserializeOwned;

    /// How long the search may take.
    fn time_ms(&self) -> u32 {
        TIME_MS
    }

    /// `None` if the time ran out, or there is no answer.
    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Self::Answer>;

    /// With what to make of its answer.
    fn then<T>(self, meaning: impl Fn(Option<Self::Answer>) -> T + 'static) -> Query<T> {
        Query { question: self.into(), read: Rc::new(move |json| serde_json::from_value(json).map(&meaning)) }
    }
}

/// A question on its way, whose answer will be a `T`. Two are equal if they ask the same.
#[derive(Clone)]
pub struct Query<T> {
    question: AnyQuestion,
    read: Rc<dyn Fn(Value) -> serde_json::Result<T>>,
}

impl<T> Query<T> {
    pub fn question(&self) -> &AnyQuestion {
        &self.question
    }

    /// Takes in what [`AnyQuestion::answer`] gave.
    pub fn read(&self, json: Value) -> serde_json::Result<T> {
        (self.read)(json)
    }

    /// Searches on this thread.
    pub fn run(&self, computer: &mut Computer, budget: Budget) -> serde_json::Result<T> {
        self.read(self.question.answer(computer, budget))
    }

    pub fn map<U>(self, change: impl Fn(T) -> U + 'static) -> Query<U>
    where
        T: 'static,
    {
        Query { question: self.question, read: Rc::new(move |json| (self.read)(json).map(&change)) }
    }
}

impl<T> PartialEq for Query<T> {
    fn eq(&self, other: &Self) -> bool {
        self.question == other.question
    }
}

impl<T> fmt::Debug for Query<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.question.fmt(f)
    }
}

macro_rules! any_question {
    ($($name:ident),+) => {
        /// A question as it travels between threads.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum AnyQuestion {
            $($name($name),)+
        }

        $(impl From<$name> for AnyQuestion {
            fn from(question: $name) -> Self {
                Self::$name(question)
            }
        })+

        impl AnyQuestion {
            pub fn time_ms(&self) -> u32 {
                match self {
                    $(Self::$name(question) => question.time_ms(),)+
                }
            }

            pub fn answer(&self, computer: &mut Computer, budget: Budget) -> Value {
                match self {
                    $(Self::$name(question) => json!(question.answer(computer, budget)),)+
                }
            }
        }
    };
}

any_question!(
    Play,
    Suggest,
    Solve,
    Judge,
    Margins,
    IsDeciding,
    Refute,
    FindMoments,
    IsPlain,
    BestPlay,
    WhoHasControl,
    WhoLeads,
    MakeGuess
);

/// The computer's next line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub game: Game,
    pub level: Level,
    /// It travels as text, since JavaScript would round a number this large.
    #[serde(with = "As::<DisplayFromStr>")]
    pub seed: u64,
}

impl Question for Play {
    type Answer = Line;

    fn time_ms(&self) -> u32 {
        self.level.time_ms()
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Line> {
        Some(computer.choose(&self.game, self.level, self.seed, budget)?.line)
    }
}

/// The best line and why, or else a guess.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggest(pub Game);

impl Question for Suggest {
    type Answer = Hint;

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Hint> {
        Hint::in_time(of_two(&self.0)?, computer, budget)
    }
}

/// The best line and the mover's margin, if they can be proved in this time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub game: Game,
    pub time_ms: u32,
}

impl Question for Solve {
    type Answer = Hint;

    fn time_ms(&self) -> u32 {
        self.time_ms.max(1)
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Hint> {
        Hint::unexplained(of_two(&self.game)?, &mut computer.0.solver, &when_spent(budget))
    }
}

/// How good the game's last line was.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judge(pub Game);

impl Question for Judge {
    type Answer = Verdict;

    fn time_ms(&self) -> u32 {
        PATIENT_MS
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Verdict> {
        coach::judge(of_two(&self.0)?, &mut computer.0.solver, &when_spent(budget))
    }
}

/// The mover's margin after each line that can be solved in time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Margins(pub Game);

impl Question for Margins {
    type Answer = Vec<(Line, i32)>;

    fn time_ms(&self) -> u32 {
        PATIENT_MS
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Vec<(Line, i32)>> {
        Some(coach::margins(of_two(&self.0)?, &mut computer.0.solver, &when_spent(budget)))
    }
}

/// Whether the mover has a win or a tie that a sensible line would throw away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct IsDeciding(pub Game);

impl Question for IsDeciding {
    type Answer = bool;

    fn time_ms(&self) -> u32 {
        PATIENT_MS
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<bool> {
        coach::is_deciding(of_two(&self.0)?, &mut computer.0.solver, &when_spent(budget)).ok()
    }
}

/// What is wrong with the game's last line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Refute(pub Game);

impl Question for Refute {
    type Answer = Box<Refutation>;

    fn time_ms(&self) -> u32 {
        PATIENT_MS
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Box<Refutation>> {
        coach::refute(&self.0, &mut computer.0.solver, &when_spent(budget)).map(Box::new)
    }
}

/// What this player can learn from a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FindMoments {
    pub game: Game,
    pub pupil: Pupil,
}

impl Question for FindMoments {
    type Answer = Moments;

    /// A beginner's mistakes need no deep search, and a beginner does not wait.
    fn time_ms(&self) -> u32 {
        if self.pupil.is_beginner() { TIME_MS / 2 } else { PATIENT_MS }
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Moments> {
        Some(Moments::find(of_two(&self.game)?, self.pupil, computer, budget, |_| true))
    }
}

/// Whether the drawer of the game's last line now reaches the goal without a choice that matters.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct IsPlain {
    pub game: Game,
    pub goal: Goal,
}

impl Question for IsPlain {
    type Answer = bool;

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<bool> {
        self.goal.is_plain(of_two(&self.game)?, &mut computer.0.solver, &when_spent(budget))
    }
}

/// Best play for both, to the end of the game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BestPlay(pub Game);

impl Question for BestPlay {
    type Answer = Vec<Line>;

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Vec<Line>> {
        computer.0.solver.principal_variation(of_two(&self.0)?.position(), &when_spent(budget)).ok()
    }
}

/// Who has control, and the regions that decide it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WhoHasControl(pub Game);

impl Question for WhoHasControl {
    type Answer = Control;

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Control> {
        computer.0.nimstring.control(of_two(&self.0)?, &when_spent(budget)).ok()
    }
}

/// A guess at the winner, for where the score is out of reach.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WhoLeads(pub Game);

impl Question for WhoLeads {
    type Answer = Estimate;

    fn time_ms(&self) -> u32 {
        // It follows the question of control, which has done the work if that can be done.
        TIME_MS / 10
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Estimate> {
        Some(Estimate::of(&self.0, &mut computer.0.nimstring, &when_spent(budget)))
    }
}

/// The lines that Master likes in this time, and who it thinks will win.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeGuess {
    pub game: Game,
    pub time_ms: u32,
}

impl Question for MakeGuess {
    type Answer = Guess;

    fn time_ms(&self) -> u32 {
        self.time_ms.max(1)
    }

    fn answer(&self, computer: &mut Computer, budget: Budget) -> Option<Guess> {
        Some(Guess::of(of_two(&self.game)?, computer, budget))
    }
}

fn of_two(game: &Game) -> Option<&Game> {
    Some(game).filter(|game| coach::applies_to(game))
}

fn when_spent(budget: Budget) -> impl Fn(Progress) -> bool + Sync {
    move |_| budget() >= 1.0
}
