//! The final margin under best play, line by line, over a slider that steps through the game.

use dots_engine::Seat;
use dots_engine::coach::{Review, Study};
use sycamore::prelude::*;

use crate::controls::input_of;

/// The chart is stretched to its box. Its own units are one a line across, and 100 from the middle to the top.
pub fn chart(study: Signal<Study>, value_text: impl Fn() -> String + 'static) -> View {
    let review = create_selector(move || study.with(|study| study.review().clone()));
    let count = review.with_untracked(|review| review.game().moves().len()).max(1);
    let area = move |seat: Seat| review.with(|review| area(review, seat));
    let unknown = move || {
        review.with(|review| format!("M0-110h{}v220H0z", review.game().moves().len() - review.judged()))
    };
    let turns = move || {
        review.with(Review::turning_points).iter().map(|index| format!("M{index} 0h.001")).collect::<String>()
    };
    let (view_box, axis, max) = (format!("0 -110 {count} 220"), format!("M0 0H{count}"), count.to_string());
    let slide = move |event| {
        input_of(&event)
            .and_then(|slider| slider.value().parse().ok())
            .into_iter()
            .for_each(|step| study.update(|study| study.go_to(step)))
    };
    view! {
        div(class="chart") {
            svg(viewBox=view_box, preserveAspectRatio="none", "aria-hidden"="true") {
                path(class="unknown", d=unknown)
                path(class="area", "data-seat"="A", d=area(Seat::A))
                path(class="area", "data-seat"="B", d=area(Seat::B))
                path(class="axis", d=axis)
                path(class="turns", d=turns)
            }
            span(class="side", "aria-hidden"="true") { b { "A" } b { "B" } }
            input(r#type="range", name="step", min="0", max=max, prop:value=study.with(Study::step).to_string(), on:input=slide,
                "aria-label"=t!("review-slider"), "aria-valuetext"=value_text())
        }
    }
}

/// The steps at which `seat` is ahead: above the axis for A, and below it for B.
fn area(review: &Review, seat: Seat) -> String {
    let margins: Vec<(usize, i32)> = (0..review.game().moves().len())
        .filter_map(|step| Some((step + 1, review.margin(step + 1)?)))
        .collect();
    let widest = margins.iter().map(|(_, margin)| margin.abs()).max().unwrap_or(0).max(4);
    let is_ahead = |&&(_, margin): &&(usize, i32)| if seat == Seat::A { margin > 0 } else { margin < 0 };
    margins
        .iter()
        .filter(is_ahead)
        .map(|(step, margin)| format!("M{step} 0v{}h-1V0z", -100 * margin / widest))
        .collect()
}
