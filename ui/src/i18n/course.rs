//! Words for the course and its glossary.

use dots_engine::coach::{Chapter, Guidance, Lesson, Term};
use dots_state::practice::{Ask, Quiz, Slip};

pub fn chapter_title(chapter: Chapter) -> String {
    t!("chapter-title", chapter = chapter.to_string())
}

pub fn lesson_title(lesson: Lesson) -> String {
    t!("lesson-title", lesson = lesson.to_string())
}

/// The teaching for the step that is shown, and the task for those that follow.
pub fn step(lesson: Lesson, guidance: Guidance) -> String {
    match guidance {
        Guidance::Shown => t!("lesson-brief", lesson = lesson.to_string()),
        Guidance::Nudged | Guidance::Unaided => t!("lesson-task", lesson = lesson.to_string()),
    }
}

/// What to remember. It suits the end of any step.
pub fn lesson_praise(lesson: Lesson) -> String {
    t!("lesson-praise", lesson = lesson.to_string())
}

/// What was wrong with the last answer, or else the question.
pub fn quiz(quiz: &Quiz) -> String {
    let board = quiz.game().board();
    let dots = (board.rows() + 1) * (board.columns() + 1);
    match (quiz.slip(), quiz.ask()) {
        (Some(Slip::NoChain), _) => t!("slip-no-chain"),
        (Some(Slip::TooShort { boxes }), _) => t!("slip-too-short", boxes = boxes),
        (Some(Slip::Loop), _) => t!("slip-loop"),
        (Some(Slip::OtherSeat { chains }), _) => t!("slip-other-seat", dots = dots, chains = chains),
        (None, Ask::LongChains) => t!("quiz-long-chains"),
        (None, Ask::Favoured) => t!("quiz-favoured", dots = dots),
    }
}

pub fn term_name(term: Term) -> String {
    t!("term-name", term = term.to_string())
}

pub fn term_meaning(term: Term) -> String {
    t!("term-meaning", term = term.to_string())
}
