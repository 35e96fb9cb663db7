//! Which lessons a player has solved.

use std::collections::BTreeMap;

use dots_engine::coach::{Chapter, Lesson};
use strum::VariantArray;

use super::{Count, Credit};
use crate::library::{Key, Log, Note};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CourseProgress {
    /// Whether each was solved only with help.
    solved: BTreeMap<Lesson, bool>,
}

impl CourseProgress {
    pub fn of(log: &Log) -> Self {
        let solved = |&lesson: &Lesson| {
            let is_unaided = log.has_solved(&lesson.id());
            (is_unaided || log.has_solved(&helped(lesson))).then_some((lesson, !is_unaided))
        };
        Self { solved: Lesson::VARIANTS.iter().filter_map(solved).collect() }
    }

    /// The lesson was played through. `credit` is the worst of its unaided steps.
    pub fn finished(lesson: Lesson, credit: Credit) -> Note {
        let id = if credit == Credit::Helped { helped(lesson) } else { lesson.id() };
        Key::Solved(id).into()
    }

    /// A lesson is for making mistakes in, so only help counts against it, until it is solved without.
    pub fn credit(&self, lesson: Lesson) -> Option<Credit> {
        self.solved.get(&lesson).map(|&is_helped| if is_helped { Credit::Helped } else { Credit::Unaided })
    }

    pub fn count(&self) -> Count {
        Count { solved: self.solved.len(), all: Lesson::VARIANTS.len() }
    }

    pub fn count_in(&self, chapter: Chapter) -> Count {
        let solved = chapter.lessons().filter(|lesson| self.solved.contains_key(lesson)).count();
        Count { solved, all: chapter.lessons().count() }
    }

    pub fn furthest(&self) -> Option<Lesson> {
        self.solved.keys().next_back().copied()
    }

    /// The first lesson that is not solved.
    pub fn next(&self) -> Option<Lesson> {
        Lesson::VARIANTS.iter().copied().find(|lesson| !self.solved.contains_key(lesson))
    }
}

fn helped(lesson: Lesson) -> String {
    format!("{}-helped", lesson.id())
}
