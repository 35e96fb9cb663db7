//! The live region: it shows one sentence, and also speaks each line as it is drawn.

use dots_engine::Move;
use sycamore::prelude::*;

use super::Shown;
use crate::app::{App, Sheet};
use crate::i18n;

/// How many spoken lines stay in the page, so that a screen reader can catch up on a fast chain.
const SPOKEN_LINES: usize = 24;
const STOPS: [char; 7] = ['.', ',', ':', '?', '。', '，', '：'];

pub fn status(
    app: App,
    Shown { game, participants, notes }: Shown,
    sentence: impl Fn() -> String + 'static,
) -> View {
    let (sentence, spoken) = (create_selector(sentence), create_signal(Vec::<(u32, Move)>::new()));
    let mut known = game.with_untracked(|game| game.moves().to_vec());
    let mut count = 0;
    create_effect(move || {
        let moves = game.with(|game| game.moves().to_vec());
        // Only a line that was just drawn is news: not an undo, nor a game that was brought back.
        match moves.split_last() {
            Some((&drawn, before)) if before == known => spoken.update(|spoken| {
                count += 1;
                spoken.push((count, drawn));
                spoken.drain(..spoken.len().saturating_sub(SPOKEN_LINES));
            }),
            _ => spoken.set(Vec::new()),
        }
        known = moves;
    });
    let advised = create_selector(move || notes.with(|notes| notes.advised));
    let say = move |(_, drawn): (u32, Move)| {
        let sentence = untrack(|| participants.with(|participants| i18n::drew(drawn, participants)));
        view! { span { (sentence) " " } }
    };
    view! {
        div(class="status", "role"="status", "aria-live"="polite", "aria-atomic"="false") {
            span(class="unseen") { Keyed(list=spoken, view=say, key=|&(count, _)| count) }
            span(class="unseen") { (advised.get().map(i18n::line_name).unwrap_or_default()) }
            p(class=if sentence.with(|sentence| is_long(sentence)) { "long" } else { "" }) { (with_terms(app, &sentence.get_clone())) }
        }
    }
}

/// Each term in it opens its explanation.
pub fn with_terms(app: App, sentence: &str) -> View {
    let mut pieces = i18n::pieces(sentence).into_iter().peekable();
    let piece = || match pieces.next()? {
        (text, None) => Some(text.into()),
        (text, Some(term)) => {
            // A line may break after a button, which would leave its full stop alone.
            let stop =
                pieces.peek_mut().filter(|(next, _)| next.starts_with(STOPS)).map(|(next, _)| next.remove(0));
            let stop = stop.map(String::from).unwrap_or_default();
            Some(view! {
                span(class="unbroken") {
                    button(r#type="button", class="term", on:click=move |_| app.go_to(Sheet::Term(term))) { (text) }
                    (stop)
                }
            })
        }
    };
    std::iter::from_fn(piece).collect::<Vec<View>>().into()
}

/// A long sentence is set smaller. Bytes are a fair measure of width: Chinese is wide in both.
fn is_long(sentence: &str) -> bool {
    sentence.len() > 36
}
