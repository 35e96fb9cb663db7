//! Looks through one of the player's games for their mistakes, as a pure state machine.

use dots_engine::coach::{Cause, Goal, Lesson};
use dots_engine::questions::{Query, Question, Refute};
use dots_engine::review::{Finding, Findings, Review};

use crate::library::{GameId, Library, Mistake, Note};
use crate::matchup::PersonId;
use crate::progress::Mistakes;

/// A position that takes longer is too deep to learn from, and too slow to be played as a puzzle.
const TIME_MS: u32 = 500;
/// Of a game with more mistakes, these last ones decided it.
const MOST_MISTAKES: usize = 3;
/// In a game that is lost already, a line that costs fewer boxes is not worth another try.
const GRAVE_BOXES: i32 = 2;
/// Older games are left alone, so that a long history costs no battery.
const LAST_GAMES: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Examination {
    game: GameId,
    review: Review,
    /// The lesson for each mistake so far, from the last backward.
    lessons: Vec<Lesson>,
}

#[derive(Debug, Clone)]
pub enum Discovery {
    Finding(Box<Finding>),
    /// Of the next mistake, if it has a plain one.
    Cause(Option<Cause>),
}

impl Examination {
    /// Of the person's latest game against the computer that was not looked through.
    pub fn next(library: &Library, person: PersonId) -> Option<Self> {
        let mut finished = library
            .games()
            .listed()
            .filter(|round| round.is_over() && round.challenger() == Some(person))
            .take(LAST_GAMES);
        let round = finished.find(|round| Mistakes::is_unexamined(round, library.log(person)))?;
        let review =
            Review::new(round.game().clone(), round.seating.challenger(), Findings::default(), TIME_MS);
        Some(Self { game: round.result_id(), review, lessons: Vec::new() })
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<Query<Discovery>> {
        if let Some(query) = self.review.walk() {
            return Some(query.map(|finding| Discovery::Finding(Box::new(finding))));
        }
        let game = self.review.game().after(self.mistakes().nth(self.lessons.len())? + 1);
        Some(Refute(game).then(|refutation| Discovery::Cause(refutation.map(|refutation| refutation.cause))))
    }

    pub fn learn(&mut self, discovery: Discovery) {
        match discovery {
            Discovery::Finding(finding) => self.review.learn(*finding),
            // A mistake with no plain cause is one of judgement, in a board that is still open.
            Discovery::Cause(cause) => self.lessons.push(
                cause
                    .and_then(|cause| Lesson::for_cause(cause, self.review.protagonist()))
                    .unwrap_or(Lesson::Unsettled),
            ),
        }
    }

    /// What to note, once there is no question left.
    pub fn result(&self) -> Option<Note> {
        let game = self.review.game();
        let mistake = |(index, &lesson): (usize, &Lesson)| {
            let goal = self.review.verdict(index)?.threw_away().and_then(Goal::of);
            Mistake::new(game, index, goal.unwrap_or(Goal::Best), lesson)
        };
        let found: Vec<Mistake> = self.mistakes().zip(&self.lessons).filter_map(mistake).collect();
        self.question().is_none().then(|| Mistakes::examined(self.game, &found))
    }

    /// Those that threw a win or a tie away or, in a game that never had one, the costliest.
    fn mistakes(&self) -> impl Iterator<Item = usize> {
        let is_grave = |&index: &usize| {
            self.review.verdict(index).is_some_and(|verdict| {
                verdict.threw_away().is_some() || verdict.after < 0 && verdict.cost() >= GRAVE_BOXES
            })
        };
        self.review
            .story()
            .into_iter()
            .flat_map(|story| story.to_look_at())
            .filter(is_grave)
            .rev()
            .take(MOST_MISTAKES)
    }
}
