//! What a go at a lesson, a puzzle or a mistake notes in the log, and when.

use dots_engine::Game;
use dots_engine::coach::{Goal, Guidance, Hint, Lesson, Puzzle};
use dots_engine::players::Computer;
use dots_engine::solver::{NEVER, Solver};
use dots_state::library::{Attempt, Day, Log, Mistake, Note, Timing};
use dots_state::practice::{Assignment, Exercise, Input, Progress, Stage};
use dots_state::progress::{CourseProgress, Credit, PuzzleProgress};
use serde_json::json;

use crate::games::{answered, game, line};
use crate::windows::Window;

fn today() -> Day {
    Day::new(20_816)
}

fn begun(assignment: Assignment) -> Exercise {
    Exercise::new(assignment, Progress::default(), today(), &Log::default()).unwrap()
}

/// Takes `first` and answers every question that follows. Returns what was noted.
fn take(exercise: &mut Exercise, first: Option<Input>) -> Vec<Note> {
    let mut computer = Computer::default();
    let mut notes =
        Vec::from_iter(first.and_then(|input| exercise.take(input, today(), &Log::default()).note));
    while let Some(query) = exercise.task().drill().unwrap().question() {
        notes.extend(
            exercise.take(Input::Learn(answered(&query, &mut computer)), today(), &Log::default()).note,
        );
    }
    notes
}

fn solve(exercise: &mut Exercise) -> Vec<Note> {
    let mut notes = take(exercise, None);
    while exercise.solved().is_none() {
        let hint = Hint::unexplained(&exercise.task().shown(), &mut Solver::default(), NEVER).unwrap();
        notes.extend(take(exercise, Some(Input::Line(hint.line))));
    }
    notes
}

/// Its last line takes a box that should be left.
fn greedy_game() -> Game {
    game(&format!("{} c2 e2", Lesson::DoubleDeal.first_game()))
}

#[test]
fn a_puzzle_is_noted_once_when_it_is_solved() {
    let puzzle = Puzzle::all()[0];
    assert_eq!(
        solve(&mut begun(Assignment::Puzzle(puzzle))),
        [Attempt::Unaided.at_puzzle(puzzle, &Log::default())]
    );
    assert_eq!(
        solve(&mut begun(Assignment::Daily(today(), Timing::Late))),
        [Attempt::Unaided.at_daily(today(), Timing::Late, &Log::default()).unwrap()]
    );
}

#[test]
fn a_look_at_the_answer_is_noted_at_once_and_a_reload_neither_undoes_nor_repeats_it() {
    let puzzle = Puzzle::all()[0];
    let mut exercise = begun(Assignment::Puzzle(puzzle));
    assert_eq!(
        take(&mut exercise, Some(Input::ShowAnswer)),
        [Attempt::Peeked.at_puzzle(puzzle, &Log::default())]
    );
    let progress = serde_json::from_value(json!(exercise.progress())).unwrap();
    let mut reloaded = Exercise::new(Assignment::Puzzle(puzzle), progress, today(), &Log::default()).unwrap();
    assert!(reloaded == exercise && reloaded.has_asked());
    assert_eq!(solve(&mut reloaded), [Attempt::Helped.at_puzzle(puzzle, &Log::default())]);
}

#[test]
fn only_the_first_slip_is_noted_and_the_solve_after_it_is_an_attempt_of_its_own() {
    let game = greedy_game();
    let mistake = Mistake::new(&game, game.moves().len() - 1, Goal::Win, Lesson::DoubleDeal).unwrap();
    let mut exercise = begun(Assignment::Mistake(mistake.clone()));
    let inputs = [Input::Line(line("e2")), Input::Retry, Input::Line(line("e2")), Input::Retry];
    let notes = inputs.map(|input| take(&mut exercise, Some(input)));
    assert_eq!(notes, [vec![Attempt::Failed.at_mistake(&mistake, today())], vec![], vec![], vec![]]);
    assert_eq!(solve(&mut exercise), [Attempt::Unaided.at_mistake(&mistake, today())]);
    assert_eq!(exercise.solved(), Some(Credit::AfterMistake));
}

#[test]
fn a_lesson_is_noted_after_its_last_step_and_only_help_that_was_asked_for_counts_against_it() {
    let assignment = Assignment::Lesson(Lesson::DoubleDeal);
    for credit in [Credit::Unaided, Credit::Helped] {
        let (mut progress, mut notes) = (Some(Progress::default()), Vec::new());
        while let Some(step) = progress {
            let mut exercise = Exercise::new(assignment.clone(), step, today(), &Log::default()).unwrap();
            assert_eq!((exercise.onward(), notes.len()), (None, 0));
            if credit == Credit::Helped && exercise.guidance() == Guidance::Unaided {
                notes.extend(take(&mut exercise, Some(Input::Nudge)));
            }
            notes.extend(solve(&mut exercise));
            progress = exercise.onward();
        }
        assert_eq!(notes, [CourseProgress::finished(Lesson::DoubleDeal, credit)]);
    }
}

#[test]
fn the_question_why_begins_with_the_refutation_and_notes_nothing() {
    let mut exercise = begun(Assignment::Why(greedy_game()));
    assert_eq!((take(&mut exercise, None), exercise.task().stage()), (vec![], Stage::Showing));
    assert_eq!((take(&mut exercise, Some(Input::Retry)), solve(&mut exercise)), (vec![], vec![]));
    assert_eq!(
        Exercise::new(Assignment::Why(game("2x2")), Progress::default(), today(), &Log::default()),
        None
    );
}

#[test]
fn a_puzzle_that_was_failed_or_looked_at_and_then_left_is_no_first_try_when_it_is_opened_again() {
    let puzzle = Puzzle::all()[0];
    for (earlier, credit) in [(Attempt::Failed, Credit::AfterMistake), (Attempt::Peeked, Credit::Helped)] {
        let mut window = Window::fresh(1);
        window.note(earlier.at_puzzle(puzzle, window.log()));
        assert_eq!(PuzzleProgress::of(window.log()).credit_of(puzzle), None);
        let mut again =
            Exercise::new(Assignment::Puzzle(puzzle), Progress::default(), today(), window.log()).unwrap();
        solve(&mut again).into_iter().for_each(|note| window.note(note));
        assert_eq!([again.solved(), PuzzleProgress::of(window.log()).credit_of(puzzle)], [Some(credit); 2]);
    }
}

#[test]
fn a_lesson_has_a_bookmark_from_its_first_line_until_it_is_done() {
    let lesson = Lesson::DoubleDeal;
    let mut exercise = begun(Assignment::Lesson(lesson));
    take(&mut exercise, None);
    assert_eq!(exercise.bookmark(), Some((lesson, None)));
    let mut steps = 1;
    solve(&mut exercise);
    while let Some((_, Some(progress))) = exercise.bookmark() {
        exercise = Exercise::new(Assignment::Lesson(lesson), progress, today(), &Log::default()).unwrap();
        assert_eq!(exercise.step(), steps);
        steps += 1;
        solve(&mut exercise);
    }
    assert_eq!(steps, lesson.steps().len());
}

#[test]
fn a_refutation_can_be_skipped_to_its_cause() {
    let mut exercise = begun(Assignment::Why(greedy_game()));
    take(&mut exercise, None);
    take(&mut exercise, Some(Input::Skip));
    assert_eq!(exercise.task().stage(), Stage::Telling);
}
