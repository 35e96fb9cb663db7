//! The move list, with each variation under the line that it is an alternative to.

use std::collections::HashMap;

use dots_engine::{Line, Seat};
use dots_state::review::{Analysis, Place, Run};
use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::state::ReviewState;

/// Deeper variations are indented no further.
const DEEPEST: usize = 3;

/// A run, with the line at each step and who drew it. There is none at a variation's end.
#[derive(Clone, PartialEq)]
struct Row {
    run: Run,
    lines: Vec<Option<(Line, Seat)>>,
}

pub fn list(review: ReviewState) -> View {
    let rows = review.select(rows);
    let (marks, here) = (review.select(marks), review.select(|analysis| analysis.tree.place()));
    create_effect(on((here, rows), || queue_microtask(show_current)));
    let row = move |Row { run, lines }: Row| {
        let entry = |(step, line)| {
            let place = Place { variation: run.variation, step };
            // The arrows lead along a variation, so Tab need only stop where one begins.
            entry(review, place, line, step == run.steps.start, marks, here)
        };
        let entries: Vec<View> = run.steps.clone().zip(lines).map(entry).collect();
        let depth = run.depth.min(DEEPEST).to_string();
        view! { div(class="run", "data-depth"=depth) { (entries) } }
    };
    view! {
        nav(class="moves", "aria-label"=t!("move-list")) { (rows.get_clone().into_iter().map(row).collect::<Vec<_>>()) }
    }
}

fn entry(
    review: ReviewState,
    place: Place,
    line: Option<(Line, Seat)>,
    is_stop: bool,
    marks: ReadSignal<HashMap<Place, &'static str>>,
    here: ReadSignal<Place>,
) -> View {
    let is_current = create_selector(move || here.get() == place);
    let mark = create_selector(move || marks.with(|marks| marks.get(&place).copied()));
    let (number, seat) =
        (line.map(|_| (place.step + 1).to_string()).unwrap_or_default(), line.map(|(_, seat)| seat.letter()));
    let name = move || match line {
        Some((line, _)) => line.to_string(),
        None if place.step == 0 => t!("list-start"),
        None if place.variation == 0 => t!("list-end"),
        None => "…".into(),
    };
    let has_comment = create_selector(move || {
        let moves = review.analysis.with_untracked(|analysis| {
            Some(analysis.tree.variation(place.variation)?.moves().get(..place.step)?.to_vec())
        });
        review.study.with(|study| moves.is_some_and(|moves| !study.comment(&moves).is_empty()))
    });
    // As in chess, so that colour is not all that tells.
    let sign = move || match mark.get() {
        Some("costly") => "?!",
        Some(_) => "?",
        None => "",
    };
    view! {
        button(r#type="button", class=mark.get(), "data-place"=format!("{}-{}", place.variation, place.step), "data-seat"=seat,
            "aria-label"=(line.is_none() && place.variation > 0).then(|| t!("list-end")), "data-repeats"="", "aria-current"=is_current.get().then_some("true"),
            tabindex=if is_stop || is_current.get() { "0" } else { "-1" }, on:click=move |_| review.go_to(place)) {
            small { (number) } " " (name) (sign) (has_comment.get().then(|| view! { i(class="commented", "role"="img", "aria-label"=t!("comment-count", count = 1)) }))
        }
    }
}

fn rows(analysis: &Analysis) -> Vec<Row> {
    let row = |run: Run| {
        let moves = analysis.tree.variation(run.variation).map_or(&[][..], |game| game.moves());
        let line = |step: usize| moves.get(step).map(|drawn| (drawn.line(), drawn.seat()));
        Row { lines: run.steps.clone().map(line).collect(), run }
    };
    analysis.tree.runs().into_iter().map(row).collect()
}

/// A class for each line that cost something.
fn marks(analysis: &Analysis) -> HashMap<Place, &'static str> {
    let mark = |place: Place| {
        let game = analysis.tree.variation(place.variation)?;
        let verdict = analysis.findings().verdict(game, place.step).filter(|verdict| verdict.cost() > 0)?;
        let is_own = game.moves()[place.step].seat() == analysis.review.protagonist();
        let class = match (verdict.threw_away(), is_own) {
            (None, _) => "costly",
            (Some(_), true) => "mistake own",
            (Some(_), false) => "mistake",
        };
        Some((place, class))
    };
    let places = |run: Run| run.steps.map(move |step| Place { variation: run.variation, step });
    analysis.tree.runs().into_iter().flat_map(places).filter_map(mark).collect()
}

fn show_current() {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Ok(Some(current)) = document().query_selector(".moves [aria-current]") {
        current.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
