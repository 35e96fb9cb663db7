//! The puzzle rating, the rated stream and the packs.

use dots_engine::coach::{Puzzle, Topic};
use dots_state::library::Attempt::{self, Failed, Helped, Unaided};
use dots_state::progress::{Credit, PuzzleProgress};
use serde_json::{Value, json};

use crate::memory::Memory;
use crate::windows::Window;

fn progress(window: &Window) -> PuzzleProgress {
    PuzzleProgress::of(window.log())
}

/// Makes these attempts at the stream's next puzzle.
fn try_next(window: &mut Window, attempts: &[Attempt]) -> Puzzle {
    let puzzle = progress(window).next_rated().unwrap();
    attempts.iter().for_each(|attempt| window.note(attempt.at_puzzle(puzzle, window.log())));
    puzzle
}

#[test]
fn only_the_first_attempt_moves_the_rating_and_only_an_unaided_one_raises_it() {
    for (attempts, solve) in [
        (&[Unaided, Failed][..], Some(Credit::Unaided)),
        (&[Helped, Unaided], Some(Credit::Helped)),
        (&[Failed, Unaided], Some(Credit::AfterMistake)),
        (&[Failed, Helped], Some(Credit::Helped)),
        (&[Failed, Failed], None),
    ] {
        let mut window = Window::fresh(1);
        let before = progress(&window).rating().points();
        let puzzle = try_next(&mut window, &attempts[..1]);
        let change = progress(&window).rating().points() - before;
        assert_eq!(change.signum(), if attempts[0] == Unaided { 1 } else { -1 });
        // A clock that is set back does not make a later attempt the first.
        window.now -= 1000;
        window.note(attempts[1].at_puzzle(puzzle, window.log()));
        window.reload(2);
        let after = progress(&window);
        assert_eq!(
            (after.rating().points(), after.rating().change_by(puzzle)),
            (before + change, Some(change))
        );
        assert_eq!((after.credit_of(puzzle), window.log().has_solved(puzzle.id())), (solve, solve.is_some()));
    }
}

#[test]
fn the_stream_finds_a_players_strength_and_then_stays_near_it() {
    for strength in [800, 1400, 2100] {
        let mut window = Window::fresh(1);
        for number in 0..50 {
            let puzzle = progress(&window).next_rated().unwrap();
            assert_eq!(progress(&window).credit_of(puzzle), None);
            assert!(number < 20 || puzzle.rating().abs_diff(strength) < 200, "{strength}: {puzzle:?}");
            window.note(
                if puzzle.rating() <= strength { Unaided } else { Failed }.at_puzzle(puzzle, window.log()),
            );
        }
        assert!(progress(&window).rating().shown().is_some());
    }
}

#[test]
fn a_pack_goes_from_its_easiest_to_its_hardest_and_a_failed_puzzle_returns_after_twenty_others() {
    let (mut window, mut served) = (Window::fresh(1), Vec::new());
    while let Some(puzzle) = progress(&window).next_in(Topic::Loops) {
        window.note(if served.is_empty() { Failed } else { Unaided }.at_puzzle(puzzle, window.log()));
        served.push(puzzle);
    }
    assert_eq!(served.remove(21), served[0]);
    assert!(served.iter().eq(Puzzle::all().iter().filter(|puzzle| puzzle.topic() == Topic::Loops)));
    let progress = progress(&window);
    let (loops, all) = (progress.count_in(Topic::Loops), progress.count());
    assert_eq!([loops.solved, loops.all, all.solved], [served.len(); 3]);
    assert_eq!((all.all, progress.count_in(Topic::Control).solved), (Puzzle::all().len(), 0));
}

#[test]
fn the_stream_repeats_a_puzzle_just_failed_only_when_no_other_is_left() {
    let solved = |puzzle: &Puzzle| (format!("solved {}", puzzle.id()), json!(["0"]));
    let mut window = Window::with_results(Value::Object(Puzzle::all()[2..].iter().map(solved).collect()));
    let [one, other] = [[Failed], [Unaided]].map(|attempts| try_next(&mut window, &attempts));
    assert_ne!(one, other);
    assert_eq!([[Failed], [Helped]].map(|attempts| try_next(&mut window, &attempts)), [one; 2]);
    assert_eq!(progress(&window).next_rated(), None);
}

#[test]
fn two_devices_agree_once_merged_with_the_earlier_attempt_as_the_first_and_both_changes_that_were_shown() {
    let (puzzle, mut windows) = (Puzzle::all()[0], [1, 2].map(Window::fresh));
    let start = progress(&windows[0]).rating().points();
    windows[1].now += 60;
    let mut shown = 0;
    for (window, attempt) in windows.iter_mut().zip([Failed, Unaided]) {
        window.note(attempt.at_puzzle(puzzle, window.log()));
        shown += progress(window).rating().change_by(puzzle).unwrap();
    }
    let [one, other] = &mut windows;
    one.exchange(other);
    assert_eq!(progress(one), progress(other));
    assert_eq!(
        (progress(one).rating().points(), progress(one).credit_of(puzzle)),
        (start + shown, Some(Credit::AfterMistake))
    );
}

#[test]
fn a_puzzle_that_an_earlier_release_saw_solved_stays_solved_and_is_never_rated() {
    let puzzle = progress(&Window::fresh(1)).next_rated().unwrap();
    let version_1 = Memory::with_save(&json!({ "version": 1, "solved": [puzzle.id()] }).to_string());
    let version_2 = Window::with_results(json!({ format!("solved {}", puzzle.id()): ["a1 1700000000"] }));
    for mut window in [Window::open(&version_1, None, 1), version_2] {
        assert_ne!(progress(&window).next_rated(), Some(puzzle));
        window.note(Failed.at_puzzle(puzzle, window.log()));
        let progress = progress(&window);
        assert_eq!(
            (progress.credit_of(puzzle), progress.rating().has_begun()),
            (Some(Credit::Unaided), false)
        );
    }
}

#[test]
fn attempts_that_cannot_be_read_are_passed_over_and_a_later_releases_word_is_allowed() {
    let [one, other] = [0, 1].map(|place| Puzzle::all()[place].id());
    let window = Window::with_results(json!({
        "tried ": ["1"],
        "tried puzzle-gone unaided": ["2"],
        format!("tried {one}"): ["3"],
        format!("tried {one} é"): ["4"],
        format!("tried {other} helped quickly"): ["5 18446744073709551615"],
    }));
    let solves = [0, 1].map(|place| progress(&window).credit_of(Puzzle::all()[place]));
    assert_eq!((solves, progress(&window).count().solved), ([None, Some(Credit::Helped)], 1));
}

#[test]
fn a_game_writes_no_more_after_many_attempts_than_after_few() {
    let [few, many] = [10, 100_000].map(|count| {
        let puzzles = Puzzle::all().iter().cycle().take(count / 10);
        let mut results = json!({});
        for (puzzle, first) in puzzles.zip((0..).step_by(10)) {
            let heading = format!("tried {} failed {first}", puzzle.id());
            results[heading] = (first..first + 10).map(|id: u64| format!("{id:x} 1700000000")).collect();
        }
        let mut window = Window::with_results(results);
        window.memory().0.bytes_written.set(0);
        window.finish();
        window.memory().0.bytes_written.get()
    });
    assert!(many <= few, "{many} against {few}");
}
