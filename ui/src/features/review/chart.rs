//! The final margin under best play, line by line, over a slider that steps through the game.

use dots_engine::Seat;
use dots_engine::review::Story;
use dots_state::review::{Analysis, Place};
use sycamore::prelude::*;

use super::state::ReviewState;
use crate::i18n::{self, Participants};
use crate::widgets::controls::input_of;

/// The scale reaches at least this far, so that a close game looks close.
const LEAST_REACH: i32 = 4;

/// The chart is stretched to its box. Its own units are one a line across, and 100 from the middle to the top.
pub fn chart(review: ReviewState) -> View {
    let margins = review.select(margins);
    let count = margins.with_untracked(Vec::len) - 1;
    let reach = create_selector(move || {
        margins.get_clone().into_iter().flatten().map(i32::abs).fold(LEAST_REACH, i32::max)
    });
    let area = move |sign: i32| {
        let reach = reach.get();
        steps(margins, |margin| {
            margin
                .filter(|margin| margin * sign > 0)
                .map(|margin| format!("v{}h-1V0z", -100 * margin / reach))
        })
    };
    let unknown = move || steps(margins, |margin| margin.is_none().then(|| "h-1".into()));
    let spots = move |mistakes: fn(Story) -> Vec<usize>| {
        review
            .story
            .get_clone()
            .into_iter()
            .flat_map(mistakes)
            .map(|index| format!("M{index} 0h.001"))
            .collect::<String>()
    };
    let (view_box, axis, max) = (format!("0 -110 {count} 220"), format!("M0 0H{count}"), count.to_string());
    let step = review.select(|analysis| analysis.tree.way_back().step);
    let slide = move |event| {
        let step = input_of(&event).and_then(|slider| slider.value().parse().ok());
        step.into_iter().for_each(|step| review.go_to(Place { variation: 0, step }));
    };
    let name = move |seat: Seat| {
        if review.shown.participants.with(Participants::you) == Some(seat) {
            t!("you")
        } else {
            seat.to_string()
        }
    };
    // With nothing to measure, the scale would pass for a forecast.
    let is_blank = create_selector(move || margins.with(|margins| margins.iter().all(Option::is_none)));
    let mark = move |seat: Seat| {
        if is_blank.get() { name(seat) } else { format!("{} +{}", i18n::isolated(name(seat)), reach.get()) }
    };
    let scale = |seat: Seat| view! { b("data-seat"=seat.letter()) { (mark(seat)) } };
    let [top, bottom] = [Seat::A, Seat::B].map(scale);
    view! {
        div(class="chart") {
            svg(viewBox=view_box, preserveAspectRatio="none", "aria-hidden"="true") {
                path(class="area", "data-seat"="A", d=area(1))
                path(class="area", "data-seat"="B", d=area(-1))
                path(class="axis", d=axis)
                path(class="unknown", d=unknown)
                path(class="turns", d=spots(|story| story.other_mistakes))
                path(class="turns own", d=spots(|story| story.own_mistakes))
            }
            span(class="side", "aria-hidden"="true") { (top) (bottom) }
            input(r#type="range", name="step", min="0", max=max, prop:value=step.get().to_string(), on:input=slide,
                "aria-label"=t!("review-slider"))
        }
    }
}

/// A's, before the game's first line and after each.
fn margins(analysis: &Analysis) -> Vec<Option<i32>> {
    let game = analysis.tree.game();
    (0..=game.moves().len()).map(|step| analysis.findings().margin_of(Seat::A, &game.after(step))).collect()
}

/// A path with a `shape` on the axis at the end of each line.
fn steps(margins: ReadSignal<Vec<Option<i32>>>, shape: impl Fn(Option<i32>) -> Option<String>) -> String {
    let shapes = margins.get_clone().into_iter().enumerate().skip(1);
    shapes.filter_map(|(step, margin)| Some(format!("M{step} 0{}", shape(margin)?))).collect()
}
