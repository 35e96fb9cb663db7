//! One go at a lesson or a puzzle, and what it counts for.

use std::collections::BTreeMap;

use dots_engine::coach::{Goal, Guidance, Lesson, Puzzle, Step};
use dots_engine::{Game, Line, Move};
use serde::{Deserialize, Serialize};

use super::{Drill, Input, Stage, Task};
use crate::library::{Attempt, Day, Log, Mistake, Note, Pref, Timing};
use crate::progress::{CourseProgress, Credit, Daily, Mistakes, PuzzleProgress};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Assignment {
    Lesson(Lesson),
    Puzzle(Puzzle),
    Daily(Day, Timing),
    Mistake(Mistake),
    /// What is wrong with this game's last line, and then a better one. It counts for nothing.
    Why(Game),
    /// A position that a friend has sent. It counts for nothing either.
    Shared(Game),
}

/// How far the player has come. It is kept as their inputs, so that a reload comes back to the same place.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// For each step of a lesson that is done.
    credits: Vec<Credit>,
    inputs: Vec<Input>,
}

/// What an input has brought about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reaction {
    pub drew: Option<Move>,
    pub has_solved: bool,
    /// For the log.
    pub note: Option<Note>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    assignment: Assignment,
    progress: Progress,
    start: Game,
    task: Task,
    /// The best that a solve can be called, after earlier visits.
    at_best: Credit,
}

impl Progress {
    /// With each person: how far they have come in the lessons that they left in the middle.
    pub const OF_LESSONS: Pref<BTreeMap<Lesson, Self>> = Pref::new("lessons", BTreeMap::new);
}

impl Exercise {
    /// `None` if the assignment has no such position, as with progress that another release made.
    pub fn new(assignment: Assignment, mut progress: Progress, today: Day, log: &Log) -> Option<Self> {
        let at_best = match &assignment {
            Assignment::Puzzle(puzzle) => PuzzleProgress::best_possible(log, *puzzle),
            Assignment::Daily(day, _) => PuzzleProgress::best_possible(log, Daily::puzzle(*day)?),
            Assignment::Mistake(mistake) => Mistakes::best_possible(log, &mistake.id, today),
            Assignment::Lesson(_) | Assignment::Why(_) | Assignment::Shared(_) => Credit::Unaided,
        };
        let of_puzzle = |puzzle: Puzzle| Task::Drill(Drill::new(puzzle.game(), puzzle.goal()));
        let one_turn = |game: Game, goal: Goal| Task::Drill(Drill::new(game, goal).for_one_turn());
        let mut task = match &assignment {
            Assignment::Lesson(lesson) => lesson.steps().get(progress.credits.len())?.into(),
            Assignment::Puzzle(puzzle) => of_puzzle(*puzzle),
            Assignment::Daily(day, _) => of_puzzle(Daily::puzzle(*day)?),
            Assignment::Mistake(mistake) => one_turn(mistake.game.clone(), mistake.goal),
            Assignment::Shared(game) => one_turn(game.clone(), Goal::Best),
            Assignment::Why(game) => {
                let (last, earlier) = game.moves().split_last()?;
                if progress.inputs.is_empty() {
                    progress.inputs.push(Input::Line(last.line()));
                }
                one_turn(game.after(earlier.len()), Goal::Best)
            }
        };
        let start = task.shown();
        progress.inputs.iter().for_each(|input| _ = task.take(input.clone()));
        Some(Self { assignment, progress, start, task, at_best })
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    /// Of a mistake, the line that was drawn in its game.
    pub fn former_line(&self) -> Option<Line> {
        if let Assignment::Mistake(mistake) = &self.assignment { Some(mistake.drawn) } else { None }
    }

    /// Which step of a lesson it is, from 0.
    pub fn step(&self) -> usize {
        self.progress.credits.len()
    }

    pub fn guidance(&self) -> Guidance {
        self.lesson_step(self.step()).map_or(Guidance::Unaided, |step| step.guidance)
    }

    pub fn is_last_step(&self) -> bool {
        self.lesson_step(self.step() + 1).is_none()
    }

    /// How this step was solved, once it is. Help that a step gives by itself does not count.
    pub fn solved(&self) -> Option<Credit> {
        let Stage::Solved(credit) = self.task.stage() else { return None };
        Some(if self.guidance() == Guidance::Unaided { credit.max(self.at_best) } else { Credit::Unaided })
    }

    /// Once this step is solved, the progress from which the next begins.
    pub fn onward(&self) -> Option<Progress> {
        let credits = [&self.progress.credits[..], &[self.solved()?]].concat();
        (!self.is_last_step()).then_some(Progress { credits, inputs: Vec::new() })
    }

    /// The lesson and where to take it up again, which is nowhere before it is begun and once it is done.
    pub fn bookmark(&self) -> Option<(Lesson, Option<Progress>)> {
        let Assignment::Lesson(lesson) = self.assignment else { return None };
        let has_begun =
            self.step() > 0 || self.progress.inputs.iter().any(|input| !matches!(input, Input::Learn(_)));
        Some((
            lesson,
            if self.solved().is_some() { self.onward() } else { has_begun.then(|| self.progress.clone()) },
        ))
    }

    /// Whether the help on show is what the player has just asked for.
    pub fn has_asked(&self) -> bool {
        let last_own =
            self.progress.inputs.iter().rfind(|input| !matches!(input, Input::Learn(_) | Input::ShowNext));
        matches!(last_own, Some(Input::Nudge | Input::ShowAnswer))
    }

    /// Its start as a set-up position, and the lines on show after it.
    pub fn as_played(&self) -> Game {
        let mut game = Game::from(self.start.to_setup());
        self.task
            .shown()
            .moves()
            .iter()
            .skip(self.start.moves().len())
            .for_each(|drawn| _ = game.draw(drawn.line()));
        game
    }

    pub fn take(&mut self, input: Input, today: Day, log: &Log) -> Reaction {
        let (was_solved, former) = (self.solved().is_some(), self.credit());
        self.progress.inputs.push(input.clone());
        let drew = self.task.take(input);
        let solved = self.solved().filter(|_| !was_solved);
        let note = match (&self.assignment, solved) {
            (&Assignment::Lesson(lesson), Some(credit)) if self.is_last_step() => {
                Some(CourseProgress::finished(
                    lesson,
                    self.progress.credits.iter().copied().fold(credit, Credit::max),
                ))
            }
            (_, Some(credit)) => self.note(credit.into(), today, log),
            // A slip or a look at the answer is noted at once, so that leaving and coming back does not undo it.
            _ if self.credit() == former => None,
            _ if self.credit() == Credit::Helped => self.note(Attempt::Peeked, today, log),
            _ => self.note(Attempt::Failed, today, log),
        };
        Reaction { drew, has_solved: solved.is_some(), note }
    }

    fn note(&self, attempt: Attempt, today: Day, log: &Log) -> Option<Note> {
        match &self.assignment {
            Assignment::Puzzle(puzzle) => Some(attempt.at_puzzle(*puzzle, log)),
            Assignment::Daily(day, timing) => attempt.at_daily(*day, *timing, log),
            Assignment::Mistake(mistake) => Some(attempt.at_mistake(mistake, today)),
            Assignment::Lesson(_) | Assignment::Why(_) | Assignment::Shared(_) => None,
        }
    }

    /// Of this go alone.
    fn credit(&self) -> Credit {
        self.task.drill().map_or(Credit::Unaided, Drill::credit)
    }

    fn lesson_step(&self, index: usize) -> Option<Step> {
        let Assignment::Lesson(lesson) = self.assignment else { return None };
        lesson.steps().into_iter().nth(index)
    }
}
