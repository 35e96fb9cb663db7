//! Small signs of progress.

use dots_state::progress::{Count, Credit};
use sycamore::prelude::*;

use crate::i18n;
use crate::widgets::icons::Icon;

/// A star for each win, up to this many.
const STARS: usize = 3;

/// How something was solved, if it was.
pub fn tick(credit: Option<Credit>) -> View {
    let Some(credit) = credit else { return View::new() };
    let (icon, words) =
        (if credit == Credit::Helped { Icon::HINT } else { Icon::DONE }.view(), i18n::credit(credit));
    view! { i(class="solved", "data-credit"=credit.to_string()) { (icon) span(class="unseen") { (words) } } }
}

/// The card says the same in words.
pub fn ring(Count { solved, all }: Count) -> View {
    let (length, dashes) = (all.to_string(), format!("{solved} {all}"));
    view! {
        svg(class="progress-ring", viewBox="-18 -18 36 36", "aria-hidden"="true", "data-solved"=solved.to_string()) {
            circle(r="14") circle(r="14", "pathLength"=length, "stroke-dasharray"=dashes)
        }
    }
}

pub fn stars(wins: usize) -> View {
    let star = |place: usize| Icon::STAR.view_as(if place < wins { "icon won" } else { "icon" });
    let stars: Vec<View> = (0..STARS).map(star).collect();
    let label = t!("win-count", wins = wins);
    view! { span(class="stars", "role"="img", "aria-label"=label) { (stars) } }
}

pub fn rating_figure(points: i32) -> View {
    view! { span("data-rating"=points.to_string()) { (points.to_string()) } }
}
