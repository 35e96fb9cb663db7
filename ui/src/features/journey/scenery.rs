//! The path through a world, and the small drawings beside it.

use dots_engine::journey::World;
use sycamore::prelude::*;

/// How far across each stop lies, in hundredths, as in the style sheet.
const ACROSS: [i32; World::STOPS] = [26, 72, 32, 76, 24, 68, 30, 74];

/// On a grid of 48: a shape in the world's main colour, one in its second, and lines over both.
type Drawing = [&'static str; 3];

const TULIP: Drawing = [
    "M24 44c-9 0-14-6-15-12 8 0 13 4 15 12zm0 0c9 0 14-6 15-12-8 0-13 4-15 12z",
    "M15 6l5 5 4-7 4 7 5-5v10a9 9 0 0 1-18 0z",
    "M24 25v19",
];
const SNAIL: Drawing = [
    "M4 41c8-5 22-3 29-5V24a5 5 0 0 1 10 0v10c0 5-3 7-8 7z",
    "M8 27a12 12 0 1 1 24 0 12 12 0 1 1-24 0z",
    "M20 27c3 0 3-5-1-5-6 0-6 10 1 10M36 20l-2-7M41 20l2-7",
];
const GRASS: Drawing = [
    "M8 42c0-8-1-12-4-17 6 3 9 8 10 12 0-9 2-15 6-20 1 7 1 13 0 20 3-5 6-8 11-9-3 4-4 9-4 14z",
    "M35 26a4 4 0 1 1 8 0 4 4 0 1 1-8 0z",
    "M39 31v11",
];
const WAVES: Drawing = [
    "M2 20q5-7 11 0t11 0 11 0 11 0v4q-5 7-11 0t-11 0-11 0-11 0zM13 34q5-7 11 0t11 0v4q-5 7-11 0t-11 0z",
    "",
    "",
];
const SAIL: Drawing = ["M6 35h36l-6 8H12z", "M26 5c8 7 12 16 13 26H26zM21 13v18H9z", "M24 4v31"];
const BUOY: Drawing = [
    "M4 40q5-5 10 0t10 0 10 0 10 0v4H4z",
    "M20 16h8l5 21H15zM20 9a4 4 0 1 1 8 0 4 4 0 1 1-8 0z",
    "M18 26h12",
];
const PALM: Drawing = [
    "M25 16C19 8 10 9 5 17c7-3 13-3 20-1-8 1-12 6-13 13 4-6 8-10 13-13 5 3 8 8 10 13 1-7-2-12-10-13 7-2 13-1 18 2-3-9-12-10-18-2z",
    "M10 44c4-6 24-6 28 0z",
    "M25 17q-4 12-1 23",
];
const PAW: Drawing = [
    "",
    "M24 24c6 0 12 9 11 13s-7 2-11 2-10 2-11-2 5-13 11-13zM6 22a4 5 0 1 1 8 0 4 5 0 1 1-8 0zm9-9a4 5 0 1 1 8 0 4 5 0 1 1-8 0zm10 0a4 5 0 1 1 8 0 4 5 0 1 1-8 0zm9 9a4 5 0 1 1 8 0 4 5 0 1 1-8 0z",
    "",
];
const HILLS: Drawing =
    ["M1 42l16-24 9 13 7-9 14 20z", "M30 10a5 5 0 1 1 10 0 5 5 0 1 1-10 0z", "M13 25l4 3 4-3"];
const HOMES: Drawing = [
    "M5 24h19v20H5zM28 10h15v34H28z",
    "M2 25l12-13 13 13z",
    "M14 44v-8M33 17h.1M38 17h.1M33 25h.1M38 25h.1M33 33h.1M38 33h.1",
];
const LAMP: Drawing = ["M28 44c0-9 17-9 17 0z", "M14 9h14l-3 12h-8z", "M21 21v23M15 44h12M13 9l8-5 8 5"];
const BALLOON: Drawing = [
    "M19 38h10v7H19z",
    "M24 2c9 0 14 6 14 13s-6 11-9 16H19c-3-5-9-9-9-16S15 2 24 2z",
    "M19 31l1 7M29 31l-1 7M24 3c-6 8-5 19-2 27",
];
const TOWER: Drawing =
    ["M12 44V17h5v4h4v-4h6v4h4v-4h5v27z", "M24 2l13 4-13 4z", "M24 2v15M21 44v-7a3 3 0 0 1 6 0v7"];
const TENT: Drawing = ["M9 26h30l3 18H6z", "M24 8l20 19H4z", "M24 8V3M24 30l-5 14M24 30l5 14"];
const CLOUD: Drawing = ["M12 35a8 8 0 0 1 0-16 11 11 0 0 1 21-2 9 9 0 0 1 3 18z", "", ""];
const PLANET: Drawing = [
    "M12 24a12 12 0 1 1 24 0 12 12 0 1 1-24 0z",
    "M39 6l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
    "M12 25C2 31 4 36 26 29s24-14 9-11",
];
const SPARKS: Drawing =
    ["M37 29l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", "M17 5l3 10 10 3-10 3-3 10-3-10-10-3 10-3z", "M38 12h.1M9 40h.1"];
const COMET: Drawing = ["M44 5L24 37l-13-13z", "M7 33a8 8 0 1 1 16 0 8 8 0 1 1-16 0z", ""];

pub fn of(world: World) -> View {
    let drawings = match world {
        World::Garden => [TULIP, GRASS, SNAIL],
        World::Harbour => [WAVES, SAIL, BUOY],
        World::Wilds => [PALM, PAW, HILLS],
        World::Town => [HOMES, LAMP, BALLOON],
        World::Kingdom => [TOWER, CLOUD, TENT],
        World::Space => [PLANET, SPARKS, COMET],
    };
    let beside = |(place, (across, [main, second, lines])): (i32, (i32, Drawing))| {
        // On the other side than the stop.
        let (x, y) = (
            format!("{}%", if across < 50 { 76 } else { 8 } + place % 3 * 2),
            format!("{}%", 12.5 * f64::from(place) + 1.0),
        );
        view! {
            svg(class="drawing", x=x, y=y, width="52", height="52", viewBox="0 0 48 48") { path(d=main) path(d=second) path(d=lines) }
        }
    };
    let drawings: Vec<View> =
        (0..).zip(ACROSS.into_iter().zip(drawings.into_iter().cycle())).map(beside).collect();
    let bend = |(place, pair): (i32, &[i32])| {
        format!("C{} {y} {} {y} {} {}", pair[0], pair[1], pair[1], 100 * place + 150, y = 100 * place + 100)
    };
    let path = format!("M{} 50{}", ACROSS[0], (0..).zip(ACROSS.windows(2)).map(bend).collect::<String>());
    view! {
        svg(class="way", "aria-hidden"="true", viewBox="0 0 100 800", preserveAspectRatio="none") { path(d=path) }
        svg(class="scenery", "aria-hidden"="true") { (drawings) }
    }
}
