//! The puzzles by theme, and the last puzzles that were tried.

use dots_engine::coach::{Puzzle, Topic};
use dots_state::progress::PuzzleProgress;
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::i18n;
use crate::parts::{Entry, ring, tick};

const LAST_TRIED: usize = 5;

pub fn list(app: App, progress: &PuzzleProgress, weakest: Option<Topic>) -> View {
    let pack = |&topic: &Topic| {
        // A pack that is solved begins again.
        let next = progress
            .next_in(topic)
            .or(Puzzle::all().iter().copied().find(|puzzle| puzzle.topic() == topic))?;
        let (count, to) = (progress.count_in(topic), Screen::PackPuzzle(next.id().into()));
        let is_weakest = weakest == Some(topic);
        let detail =
            if is_weakest { t!("weakest-theme", solved = i18n::count(count)) } else { i18n::count(count) };
        let entry = Entry::new(format!("pack-{topic}"), to, &next.game(), i18n::topic(topic), detail);
        Some(Entry { mark: ring(count), is_next: is_weakest, ..entry }.view(app))
    };
    let tried = |puzzle: Puzzle| {
        let credit = progress.credit_of(puzzle);
        let (title, detail) =
            (credit.map_or_else(|| t!("not-solved"), i18n::credit), i18n::size(puzzle.game().board()));
        let entry =
            Entry::new(puzzle.id().into(), Screen::Puzzle(puzzle.id().into()), &puzzle.game(), title, detail);
        Entry { mark: tick(credit), ..entry }.view(app)
    };
    let packs: Vec<View> = Topic::VARIANTS.iter().filter_map(pack).collect();
    let last: Vec<View> = progress.last_tried().take(LAST_TRIED).map(tried).collect();
    let last = (!last.is_empty())
        .then(|| view! { div(class="section") { h2 { (t!("last-tried")) } } div(class="list") { (last) } });
    view! { div(class="section") { h2 { (t!("by-theme")) } } div(class="list") { (packs) } (last) }
}
