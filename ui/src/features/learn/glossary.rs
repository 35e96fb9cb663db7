//! The game's words, each with a picture.

use dots_engine::coach::Term;
use strum::VariantArray;
use sycamore::prelude::*;

use crate::board::{self, Notes, staging};
use crate::i18n;

pub fn sheet() -> View {
    let terms: Vec<View> = Term::VARIANTS.iter().map(|&term| explanation(term)).collect();
    view! { div(class="prose", tabindex="0") { (terms) } }
}

pub fn explanation(term: Term) -> View {
    let (record, line) = example(term);
    let picture = record.parse().ok().map(|game: dots_engine::Game| {
        let notes =
            Notes { advised: line.parse().ok(), bands: staging::bands(game.position()), ..Notes::default() };
        board::thumbnail(&staging::scene(&game, 0), &notes)
    });
    view! { div(class="entry definition") { (picture) span { b { (i18n::term_name(term)) } " " (i18n::term_meaning(term)) } } }
}

/// A record, and a line to mark in it.
fn example(term: Term) -> (&'static str, &'static str) {
    match term {
        Term::Chain => ("2x2 setup +b1 +d1 +b3 +d3", ""),
        Term::SafeLine => ("2x2 setup +b1 +a2 +d1", "d5"),
        Term::Open => ("2x2 setup +b1 +d1 +b3 +d3", "a2"),
        Term::LongChain => ("2x2 setup +b1 +d1 +b3 +e2 +e4 +b5 +d5", ""),
        Term::DoubleDeal | Term::Deciding => ("2x3 setup b2=A +d1 +f1 +d3 +f3 +b5 +d5 +f5", "g2"),
        Term::Control | Term::Count => ("3x3 setup +b1 +d1 +f1 +b3 +d3 +f3 +g4 +g6 +b5 +d5 +b7 +d7 +f7", ""),
        Term::Region | Term::Nimber => ("2x3 setup +c2 +c4 +d1 +g4", ""),
        Term::Loop => ("2x2 setup +b1 +d1 +a2 +a4 +e2 +e4 +b5 +d5", ""),
        _ => ("2x2 setup +b1 +a2 +d5", "c2"),
    }
}
