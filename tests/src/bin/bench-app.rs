//! Measures the real app: its start against the same window with an empty page, and 1,000 games in one run.
//!
//! `DOTS_APP` names the app, and the argument its twin with an empty page.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use end_to_end::{Desktop, saves};

/// One start differs from the next by a tenth or more.
const STARTS: usize = 25;

/// Plays up to game `goal`, each line as soon as it is the player's turn.
const PLAYER: &str = "new Promise(done => {
    const step = () => {
        const again = $('[data-action=again]'), line = !$('.thinking') && $('[data-line]:not([aria-disabled])');
        if (again && ++window.games >= goal) { again.click(); return done(); }
        (again || line || document.body).dispatchEvent(new MouseEvent('click', { bubbles: true }));
        setTimeout(step);
    };
    window.games ??= 0;
    step();
})";

fn main() {
    thousand_games();
    starts(&PathBuf::from(env::args_os().nth(1).expect("the app with an empty page")));
}

fn starts(empty: &Path) {
    let mut desktop = Desktop::set_up();
    let runs: Vec<_> = (0..STARTS)
        .map(|_| {
            [start(&mut desktop, Desktop::app(), "[data-line]"), start(&mut desktop, empty.into(), "main")]
        })
        .collect();
    for (figure, name) in ["Start, in ms", "Memory, in MB"].into_iter().enumerate() {
        let [game, empty] = [0, 1].map(|app| {
            let mut figures: Vec<f64> = runs.iter().map(|run| run[app][figure]).collect();
            figures.sort_by(f64::total_cmp);
            figures[figures.len() / 2]
        });
        println!("{name}: {game:.0} against {empty:.0} with an empty page, {:.3} times", game / empty);
    }
}

fn thousand_games() {
    let app = Desktop::with(&saves::with_settings("?size=2x2&level=hard"));
    for goal in (20..=1000).step_by(20) {
        app.eval(&format!("window.goal = {goal}, {PLAYER}"));
        if goal == 100 || goal == 1000 {
            settle();
            println!("After {goal} games: {:.0} MB", megabytes(&app));
        }
    }
    let before = processor_ticks(&app);
    thread::sleep(Duration::from_secs(10));
    println!(
        "Waiting for the player for 10 s: {} ticks of the processor, of 1,000",
        processor_ticks(&app) - before
    );
}

/// Lets what the last action set off, such as a sound or a collection of garbage, run out.
fn settle() {
    thread::sleep(Duration::from_secs(3));
}

/// Milliseconds until `ready` is on the page, and the memory once it has settled.
fn start(desktop: &mut Desktop, program: PathBuf, ready: &str) -> [f64; 2] {
    desktop.kill();
    let start = Instant::now();
    desktop.launch_program(program, ready);
    let ms = start.elapsed().as_secs_f64() * 1000.0;
    settle();
    [ms, megabytes(desktop)]
}

/// Sums a figure from a file in `/proc` over the app's processes.
fn total(app: &Desktop, file: &str, figure: fn(&str) -> Option<u64>) -> u64 {
    app.processes()
        .into_iter()
        .filter_map(|id| figure(&fs::read_to_string(format!("/proc/{id}/{file}")).ok()?))
        .sum()
}

/// The proportional set size, which counts shared pages once.
fn megabytes(app: &Desktop) -> f64 {
    total(app, "smaps_rollup", |text| text.split_once("Pss:")?.1.split_whitespace().next()?.parse().ok())
        as f64
        / 1024.0
}

fn processor_ticks(app: &Desktop) -> u64 {
    total(app, "stat", |text| {
        text.rsplit_once(')')?
            .1
            .split_whitespace()
            .skip(11)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().ok())
            .sum()
    })
}
