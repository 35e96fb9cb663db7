//! The opponents' faces, on a grid of 40. Their colours and looks grow keener up the ladder.

use dots_engine::players::Level;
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
    let (colour, features) = match level {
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
    let features = features.concat();
    view! {
        svg(class="face", viewBox="0 0 40 40", "aria-hidden"="true") {
            rect(width="40", height="40", rx="12", fill=colour)
            path(d=features)
        }
    }
}
