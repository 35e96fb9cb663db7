//! How to play, what each level does, tips and questions.

use dots_engine::players::Level;
use sycamore::prelude::*;

use crate::words;

pub fn sheet() -> View {
    let level =
        |level: Level| view! { dt { (words::level(level)) } dd { (t!("level-help", level = level.word())) } };
    let levels: Vec<View> = Level::ALL.iter().copied().map(level).collect();
    view! {
        // It is focusable so that a keyboard can scroll it.
        div(class="prose", tabindex="0") {
            ol { (items(&t!("help-rules"))) }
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
