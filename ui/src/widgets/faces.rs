//! Faces, on a grid of 40. The opponents' colours and looks grow keener up the ladder.

use dots_engine::players::Level;
use dots_state::library::{Colour, Face};
use dots_state::play::Mood;
use sycamore::prelude::*;

const DOT_EYES: &str = "M14 17v2M26 17v2";
const HAPPY_EYES: &str = "M11 18q3-4 6 0M23 18q3-4 6 0";
const SLEEPY_EYES: &str = "M11 17q3 3 6 0M23 17q3 3 6 0";
const LEVEL_EYES: &str = "M11 18h6M23 18h6";
const WINK: &str = "M14 17v2M23 18q3-3 6 0";
const GLASSES: &str = "M18 18a4.5 4.5 0 1 0 0 .1h4a4.5 4.5 0 1 0 0-.1M13.5 18h0M26.5 18h0";
const MONOCLE: &str = "M14 17v2M31 18a5 5 0 1 0 0 .1v10M26 18h0";
const VISOR: &str = "M8 15h24l-2 6h-7l-3-3-3 3h-7z";

const SMILE: &str = "M14 26q6 6 12 0";
const SMALL_SMILE: &str = "M17 28q3 2.5 6 0";
const GRIN: &str = "M13 25h14q-1 7-7 7t-7-7";
const SMIRK: &str = "M15 29q7 2 11-3";
const STRAIGHT: &str = "M16 29h8";
const OH: &str = "M22 28a2 2.5 0 1 0 0 .1";

const WOBBLE: &str = "M14 30q3-4 6-2t6-1";
const GASP: &str = "M23 29a3 3.5 0 1 0 0 .1";

const CURL: &str = "M20 10q-4-5 1-5q3 1 1 3";
const TUFT: &str = "M20 10V5M16 10l-2-4M24 10l2-4";
const LEAF: &str = "M20 11V8q0-4 6-4q0 4-6 4";
const FRINGE: &str = "M9 10q4 3 7-2q4 5 8 0q3 5 7 2";
const CHEEKS: &str = "M8 24h1M31 24h1";
const RAISED_BROW: &str = "M11 13h5M23 11q3-3 6 0";
const KEEN_BROWS: &str = "M10 10l7 3M30 10l-7 3";
const MOUSTACHE: &str = "M12 25q4 2 8-2q4 4 8 2";
const CAP: &str = "M7 11h26M12 11q8-11 16 0";
const SPARK: &str = "M20 4v7M16.5 7.5h7";
const CROWN: &str = "M12 11l-1-6 5 3 4-4 4 4 5-3-1 6z";

pub fn face(level: Level) -> View {
    face_in(level, Mood::Calm)
}

pub fn face_in(level: Level, mood: Mood) -> View {
    let (colour, [eyes, mouth, mark]) = match level {
        Level::Button => ("#a9e8cf", [SLEEPY_EYES, OH, CURL]),
        Level::Pip => ("#ffe38f", [HAPPY_EYES, GRIN, TUFT]),
        Level::Easy => ("#ffc6d6", [DOT_EYES, SMILE, CHEEKS]),
        Level::Poppy => ("#ffb3a1", [WINK, GRIN, CHEEKS]),
        Level::Fern => ("#bfe6a0", [DOT_EYES, SMALL_SMILE, LEAF]),
        Level::Juniper => ("#bcd3ff", [HAPPY_EYES, SMILE, FRINGE]),
        Level::Basil => ("#9fe0b4", [DOT_EYES, SMILE, CAP]),
        Level::Olive => ("#dbe08d", [GLASSES, SMALL_SMILE, CURL]),
        Level::Medium => ("#ffd06e", [GLASSES, SMILE, ""]),
        Level::Rook => ("#cdb9ff", [WINK, SMIRK, TUFT]),
        Level::Marlow => ("#9fdfec", [LEVEL_EYES, SMALL_SMILE, CAP]),
        Level::Hard => ("#f9b08c", [DOT_EYES, SMIRK, KEEN_BROWS]),
        Level::Quill => ("#f3c2f0", [GLASSES, STRAIGHT, TUFT]),
        Level::Sage => ("#b9d6c0", [SLEEPY_EYES, SMALL_SMILE, MOUSTACHE]),
        Level::Wren => ("#e8c9a0", [DOT_EYES, SMIRK, RAISED_BROW]),
        Level::Otto => ("#a8c4e8", [MONOCLE, SMALL_SMILE, MOUSTACHE]),
        Level::Iris => ("#b7a6f7", [LEVEL_EYES, SMIRK, FRINGE]),
        Level::Expert => ("#7fd6cf", [GLASSES, SMIRK, KEEN_BROWS]),
        Level::Onyx => ("#aeb0c4", [VISOR, STRAIGHT, ""]),
        Level::Vega => ("#8fb8ff", [VISOR, SMIRK, SPARK]),
        Level::Atlas => ("#d9a6c8", [MONOCLE, STRAIGHT, KEEN_BROWS]),
        Level::Nova => ("#ff9f9f", [LEVEL_EYES, SMIRK, SPARK]),
        Level::Master => ("#ffc23d", [LEVEL_EYES, SMALL_SMILE, CROWN]),
    };
    // Glasses and the like stay on.
    let bare = |other: &'static str| if [GLASSES, MONOCLE, VISOR].contains(&eyes) { eyes } else { other };
    let features = match mood {
        Mood::Calm => [eyes, mouth, mark],
        Mood::Glad if mark == MOUSTACHE => [bare(HAPPY_EYES), "M16 29q4 5 8 0z", mark],
        Mood::Glad => [bare(HAPPY_EYES), GRIN, mark],
        Mood::Surprised => [bare(DOT_EYES), GASP, mark],
        Mood::Sorry => [bare(SLEEPY_EYES), WOBBLE, mark],
    }
    .concat();
    view! {
        svg(class="face", "data-mood"=mood.to_string(), viewBox="0 0 40 40", "aria-hidden"="true") {
            rect(width="40", height="40", rx="12", fill=colour)
            path(d=features)
        }
    }
}

/// A person's.
pub fn portrait(face: Face, colour: Colour) -> View {
    let features = match face {
        Face::Cat => "M8 14l3-8 6 5M32 14l-3-8-6 5M14 19v2M26 19v2M15 27q2.5 3 5 0q2.5 3 5 0M5 25h4M31 25h4",
        Face::Bear => {
            "M8 14a4.5 4.5 0 1 1 7-4M32 14a4.5 4.5 0 1 0-7-4M14 18v2M26 18v2M18.5 24h3M15.5 29q4.5 2 4.5-4q0 6 4.5 4"
        }
        Face::Rabbit => {
            "M13 15q-3-11 1-11t2.5 11M27 15q3-11-1-11t-2.5 11M14 21v2M26 21v2M15 28h10M17.5 28v5h5v-5"
        }
        Face::Fox => "M7 17l2-11 8 6M33 17l-2-11-8 6M14 18l1 2M26 18l-1 2M6 23q9 0 14 10q5-10 14-10M19 32h2",
        Face::Owl => {
            "M8 7l12 6 12-6M19 20a6 6 0 1 0 0 .1M33 20a6 6 0 1 0 0 .1M13 20h0M27 20h0M17.5 28l2.5 5 2.5-5"
        }
        Face::Frog => {
            "M17 12a5 5 0 1 0 0 .1M33 12a5 5 0 1 0 0 .1M12 12h0M28 12h0M18 21h0M22 21h0M8 25q12 12 24 0"
        }
        Face::Dog => {
            "M14 8q-9-1-8 14q5-1 6-9M26 8q9-1 8 14q-5-1-6-9M16 17v2M24 17v2M18.5 23h3M14 27q6 2 6-3q0 5 6 3M18 29q0 5 2 5t2-5"
        }
        Face::Mouse => {
            "M9 18a6.5 6.5 0 1 1 8-7M31 18a6.5 6.5 0 1 0-8-7M16 20v2M24 20v2M19.5 28h1M7 26l7 1M8 32l6-2M33 26l-7 1M32 32l-6-2"
        }
        Face::Pig => {
            "M8 14V7l7 3M32 14V7l-7 3M13 17v2M27 17v2M16.5 23h7a4.5 4.5 0 0 1 0 9h-7a4.5 4.5 0 0 1 0-9M17.5 27v1M22.5 27v1"
        }
        Face::Lion => {
            "M20 4l4 4 6-1 1 6 5 3-3 5 2 6-6 2-3 6-6-2-6 2-3-6-6-2 2-6-3-5 5-3 1-6 6 1zM15.5 17v1M24.5 17v1M19 22h2M16.5 26q3.5 2 3.5-3q0 5 3.5 3"
        }
        Face::Chick => "M20 11q-1-5-5-5M20 11q1-7 5-6M12 18v2M28 18v2M14 26l6-4 6 4-6 6zM14 26h12",
        Face::Robot => "M20 11V6M19.5 5h1M11 15h6v6h-6zM23 15h6v6h-6zM12 27h16v5H12zM17.5 27v5M22.5 27v5",
    };
    view! {
        svg(class="face", "data-colour"=colour.to_string(), viewBox="0 0 40 40", "aria-hidden"="true") {
            rect(width="40", height="40", rx="12")
            path(d=features)
        }
    }
}
