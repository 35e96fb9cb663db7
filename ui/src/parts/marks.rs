//! Small signs of progress.

use std::cmp::Ordering;

use dots_state::progress::{Count, Credit};
use sycamore::prelude::*;

use crate::i18n;
use crate::widgets::icons::Icon;

/// A star for each win, up to this many.
const STARS: usize = 3;

/// How a puzzle was solved, if it was.
pub fn tick(credit: Option<Credit>) -> View {
    credit.map(|credit| mark(credit, i18n::credit(credit))).into()
}

/// A lesson is for making mistakes in, so nothing is said of tries.
pub fn lesson_tick(credit: Option<Credit>) -> View {
    credit
        .map(|credit| mark(credit, if credit == Credit::Helped { t!("done-with-help") } else { t!("done") }))
        .into()
}

fn mark(credit: Credit, words: String) -> View {
    let icon = if credit == Credit::Helped { Icon::HINT } else { Icon::DONE }.view();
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
    lit_stars(wins, STARS, t!("win-count", wins = wins))
}

/// Of a stop's three.
pub fn earned_stars(stars: usize) -> View {
    lit_stars(stars, STARS, t!("stars-of-three", stars = stars))
}

pub fn lit_stars(lit: usize, all: usize, label: String) -> View {
    let star = |place: usize| Icon::STAR.view_as(if place < lit { "icon won" } else { "icon" });
    let stars: Vec<View> = (0..all).map(star).collect();
    view! { span(class="stars", "role"="img", "aria-label"=label) { (stars) } }
}

pub fn rating_figure(points: i32) -> View {
    view! { span("data-rating"=points.to_string()) { (points.to_string()) } }
}

/// Step `index` of `count`, from 0.
pub fn pips(index: usize, count: usize, is_done: impl Fn() -> bool + Copy + 'static) -> View {
    let pip = move |step: usize| {
        let class = move || match step.cmp(&index) {
            Ordering::Greater => "",
            Ordering::Equal if !is_done() => "current",
            _ => "done",
        };
        view! { i(class=class) }
    };
    let pips: Vec<View> = (0..count).map(pip).collect();
    view! { span(class="pips", "role"="img", "aria-label"=t!("step-of", step = index + 1, all = count)) { (pips) } }
}
