//! Times the engine on seeded positions of its own making, on one thread unless it says otherwise.
//!
//! A word on the command line picks the parts whose names contain it. Each position is timed once,
//! since what matters is the spread between positions, not between runs.

use std::time::{Duration, Instant};

use dots_engine::chains::Chain;
use dots_engine::nimstring::Nimstring;
use dots_engine::players::{Computer, Duel, Estimate, Level, UNTIMED, counting_budget, random_game};
use dots_engine::random::seeded;
use dots_engine::review::{Findings, Review};
use dots_engine::solver::{NEVER, Resources, Solver};
use dots_engine::{Board, Game, Position, Seat};
use strum::VariantArray;

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 9] = [
        ("hard", hard),
        ("solver", solver),
        ("threads", threads),
        ("reach", reach),
        ("stop", stop),
        ("levels", opponents),
        ("review", review),
        ("sight", sight),
        ("estimates", estimates),
    ];
    parts.into_iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, part)| part());
}

/// Games of careful play with `left` lines undrawn.
fn games(side: u8, left: usize, count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| random_game(Board::square(side), left, 0.0, &mut seeded(seed)))
}

fn ms_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), ms_since(start))
}

fn spread(times: impl Iterator<Item = f64>) -> String {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    format!("median {:.2} ms, worst {:.2} ms", times[times.len() / 2], times[times.len() - 1])
}

fn hard() {
    let games = (3..=5).flat_map(|side| games(side, 16, 300));
    let times = games.map(|game| timed(|| Computer::default().choose(&game, Level::Hard, 1, UNTIMED)).1);
    println!("Hard's line with 16 left: {}", spread(times));
}

fn solver() {
    for left in [32, 36, 40] {
        let mut nodes = 0;
        let times = spread(games(5, left, 20).map(|game| {
            let mut solver = Solver::default();
            let (_, ms) = timed(|| solver.solve(game.position(), NEVER));
            nodes += solver.nodes();
            ms
        }));
        println!("Solving 5x5 with {left} left: {times}, {} nodes on average", nodes / 20);
    }
}

fn threads() {
    let time = |game: &Game, threads| {
        timed(|| Solver::new(Resources { threads, ..Resources::default() }).value(game.position(), NEVER)).1
    };
    let slow = games(5, 43, 20).map(|game| (time(&game, 1), game)).filter(|&(ms, _)| ms >= 1000.0);
    let gains: Vec<f64> = slow.take(5).map(|(ms, game)| ms / time(&game, 2)).collect();
    println!("Two threads against one, on searches of a second or more: {gains:.2?}");
}

fn reach() {
    for (side, limit) in [(4, 100), (4, 1000), (5, 100), (5, 1000)] {
        let is_solved = |game: &Game| {
            let start = Instant::now();
            Solver::default()
                .solve(game.position(), &|_| start.elapsed() >= Duration::from_millis(limit))
                .is_ok()
        };
        let deepest = (28..).take_while(|&left| games(side, left, 10).filter(is_solved).count() >= 5).last();
        println!(
            "{side}x{side} is exact within {limit} ms, on half the positions or more, with {} lines left",
            deepest.unwrap_or(0)
        );
    }
}

fn stop() {
    let lateness = games(5, 54, 20).zip([1, 2].into_iter().cycle()).map(|(game, threads)| {
        let (mut solver, start) =
            (Solver::new(Resources { threads, ..Resources::default() }), Instant::now());
        assert!(solver.solve(game.position(), &|_| ms_since(start) >= 100.0).is_err());
        ms_since(start) - 100.0
    });
    println!("Past a deadline, on one thread and two: {}", spread(lateness));
}

fn opponents() {
    for &level in Level::VARIANTS {
        let mut computer = Computer::default();
        // Every stage of a game, or a few of them where each takes a second.
        let step = if level == Level::Master { 11 } else { 1 };
        let stages = |side| {
            (1..=Board::square(side).line_count()).step_by(step).flat_map(move |left| games(side, left, 2))
        };
        let times = [3, 4, 5, 7, 10].into_iter().flat_map(stages).map(|game| {
            let start = Instant::now();
            computer.choose(&game, level, 1, &|| ms_since(start) / f64::from(level.time_ms()));
            ms_since(start)
        });
        println!("A line of {level}, on 3x3 to 10x10: {}", spread(times));
    }
}

fn review() {
    let times = games(5, 0, 10).map(|game| {
        let (mut review, mut computer, start) =
            (Review::new(game, None, Findings::default(), u32::MAX), Computer::default(), Instant::now());
        let mut until = |lines: usize| {
            while let Some(query) = review.walk().filter(|_| review.judged() < lines) {
                review.learn(query.run(&mut computer, UNTIMED).unwrap());
            }
            ms_since(start)
        };
        (until(10), until(40))
    });
    let (first, all): (Vec<f64>, Vec<f64>) = times.unzip();
    println!(
        "Review of 5x5, its last 10 lines: {}; its last 40: {}",
        spread(first.into_iter()),
        spread(all.into_iter())
    );
}

/// From two random safe lines, until `is_done`. Each line has so many looks at its budget, so a seed gives one game.
fn played(side: u8, levels: [Level; 2], looks: u32, seed: u64, is_done: impl Fn(&Position) -> bool) -> Game {
    let (duel, opening) = (
        Duel { levels, resources: Resources::default() },
        Duel::opening(Board::square(side), &mut seeded(seed)),
    );
    duel.play(opening, Seat::A, seed, |_| counting_budget(looks), |game| is_done(game.position()))
}

fn sight() {
    for side in [5, 7, 10] {
        let (mut control, mut score) = (Vec::new(), Vec::new());
        for seed in 0..5 {
            let game = played(side, [Level::Master; 2], 3000, seed, |_| false);
            let known_from = |is_known: &dyn Fn(&Position, Instant) -> bool| {
                let is_known_after = |&lines: &usize| is_known(game.after(lines).position(), Instant::now());
                (0..game.moves().len()).rev().take_while(is_known_after).last().unwrap_or(0)
            };
            let is_late = |start| ms_since(start) >= 1000.0;
            control.push(known_from(&|at, start| Nimstring::default().wins(at, &|_| is_late(start)).is_ok()));
            score.push(known_from(&|at, start| Solver::default().value(at, &|_| is_late(start)).is_ok()));
        }
        println!(
            "{side}x{side}, Master against itself: control known from lines {control:?}, the score from {score:?}"
        );
    }
}

/// Estimates where a short search does not tell who wins, against a search a hundred times as long.
fn estimates() {
    const SHORT_NODES: u64 = 30_000;
    let (mut right, mut proved, mut unproved, mut others) = (0, 0, 0, 0);
    for seed in 0.. {
        let side = [5, 6, 7][seed as usize % 3];
        let levels =
            [[Level::Hard; 2], [Level::Master, Level::Hard], [Level::Master; 2]][seed as usize / 3 % 3];
        let game = played(side, levels, 200, seed, |position| Chain::all(position).len() <= 35);
        let mut solver = Solver::default();
        let mut wins = |seat, nodes| {
            let (is_mover, lead) = (seat == game.to_move(), game.lead(game.to_move()));
            let reaches = solver.reaches(game.position(), i32::from(is_mover) - lead, &|at| at.nodes > nodes);
            reaches.ok().map(|reaches| reaches == is_mover)
        };
        match Estimate::of(&game, &mut Nimstring::default(), &|at| at.nodes > SHORT_NODES) {
            Estimate::Likely(seat) if wins(seat, SHORT_NODES).is_some() => {}
            Estimate::Likely(seat) => match wins(seat, 100 * SHORT_NODES) {
                Some(wins) => (right, proved) = (right + u32::from(wins), proved + 1),
                None => unproved += 1,
            },
            _ => others += 1,
        }
        if proved == 500 {
            break;
        }
    }
    println!(
        "Of {proved} likely wins, {right} are wins. {unproved} more stay unproved, and {others} positions have no favourite"
    );
}
