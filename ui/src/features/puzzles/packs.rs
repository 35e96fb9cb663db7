//! The rated stream, the packs by theme, and the last puzzles that were tried.

use dots_engine::coach::{Puzzle, Topic};
use dots_state::progress::PuzzleProgress;
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::i18n;
use crate::parts::{Entry, ring, tick};

const LAST_TRIED: usize = 10;

pub fn sheet(app: App) -> View {
    let progress = app.session.with_untracked(|session| PuzzleProgress::of(session.library().log()));
    let stream = progress.next_rated().map(|next| {
        let rating = progress
            .rating()
            .shown()
            .filter(|_| app.shows_ratings())
            .map(|points| t!("your-puzzle-rating", rating = points.to_string()));
        let detail = rating.unwrap_or_else(|| i18n::count(progress.count()));
        let entry = Entry::new(
            "stream".into(),
            Screen::Puzzle(next.id().into()),
            &next.game(),
            t!("rated-puzzles"),
            detail,
        );
        Entry { is_next: true, ..entry }.view(app)
    });
    let pack = |&topic: &Topic| {
        // A pack that is solved begins again.
        let next = progress
            .next_in(topic)
            .or(Puzzle::all().iter().copied().find(|puzzle| puzzle.topic() == topic))?;
        let (count, to) = (progress.count_in(topic), Screen::PackPuzzle(next.id().into()));
        let entry =
            Entry::new(format!("pack-{topic}"), to, &next.game(), i18n::topic(topic), i18n::count(count));
        Some(Entry { mark: ring(count), ..entry }.view(app))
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
    let title = (!last.is_empty()).then(|| view! { h3 { (t!("last-tried")) } });
    view! { (stream) p(class="note") { (t!("puzzles-note")) } h3 { (t!("by-theme")) } (packs) (title) (last) }
}
