//! How to play, what each level does, tips and questions.

use dots_engine::players::Level;
use sycamore::prelude::*;

use crate::board::{self, Notes, staging};
use crate::i18n;

/// A picture for each line of the rules: a game, and the line that the rule is about.
const PICTURES: [(&str, Option<&str>); 4] = [
    ("2x2 b1 e4", Some("d3")),
    ("2x2 d5 b1 a2 b3 c2", None),
    ("2x2 d5 b1 a2 b3 c2", Some("e2")),
    ("2x2 d5 b1 a2 b3 c2 e2 d1 d3 e4 c4 a4 b5", None),
];

pub fn rules() -> View {
    let rule = |(sentence, (record, line)): (&str, (&str, Option<&str>))| {
        let notes = Notes { advised: line.and_then(|line| line.parse().ok()), ..Notes::default() };
        let picture = board::thumbnail(&staging::scene(&record.parse().ok()?, 0), &notes);
        let sentence = sentence.to_owned();
        Some(view! { li(class="entry") { (picture) span { (sentence) } } })
    };
    let rules: Vec<View> = t!("help-rules").lines().zip(PICTURES).filter_map(rule).collect();
    view! { ol(class="rules") { (rules) } }
}

pub fn sheet() -> View {
    let level = |level: Level| view! { dt { (i18n::level(level)) } dd { (t!("level-help", level = level.to_string())) } };
    let levels: Vec<View> = Level::MAIN.into_iter().map(level).collect();
    view! {
        // It is focusable so that a keyboard can scroll it.
        div(class="prose", tabindex="0") {
            (rules())
            h3 { (t!("help-tips-title")) }
            ul { (items(&t!("help-tips"))) }
            h3 { (t!("help-levels-title")) }
            dl { (levels) }
            h3 { (t!("help-controls-title")) }
            ul { (items(&t!("help-controls"))) }
            h3 { (t!("help-questions-title")) }
            dl { (questions(&t!("help-questions"))) }
        }
    }
}

/// A list item for each line of a message.
fn items(message: &str) -> Vec<View> {
    message.lines().map(str::to_owned).map(|line| view! { li { (line) } }).collect()
}

/// The message's lines are a question and its answer by turns.
fn questions(message: &str) -> Vec<View> {
    let lines = message.lines().map(str::to_owned).enumerate();
    lines
        .map(|(index, line)| {
            if index % 2 == 0 {
                view! { dt { (line) } }
            } else {
                view! { dd { (line) } }
            }
        })
        .collect()
}
