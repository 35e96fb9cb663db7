//! The daily five, Sprint, sheets to print, and the pages of a review.

use dots_engine::coach::{Goal, Hint, Lesson, Moments, Puzzle, Topic};
use dots_engine::players::{Computer, UNTIMED};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Line, Record, Seat, coach};
use dots_state::library::{Attempt, Day, GameId, Mistake, Round};
use dots_state::matchup::PersonId;
use dots_state::practice::{Lap, Sprint, Worksheet};
use dots_state::progress::{DailyFive, Mistakes, weakest_topic};
use dots_state::review::{Beat, Debrief};

use crate::brute::Brute;
use crate::games::{answered, game, line};
use crate::windows::Window;

fn today() -> Day {
    Day::new(20_816)
}

fn with_mistakes(count: usize) -> (Window, Vec<Mistake>) {
    let mut window = Window::fresh(1);
    let played = game("3x3 b1 d1 f1 a2 c2");
    let mistakes: Vec<_> =
        (0..count).map(|index| Mistake::new(&played, index, Goal::Win, Lesson::Loops).unwrap()).collect();
    window.note(Mistakes::examined(GameId(7), &mistakes));
    (window, mistakes)
}

#[test]
fn mistakes_in_games_and_puzzles_add_up_to_the_weakest_theme() {
    assert_eq!(weakest_topic(Window::fresh(1).log()), None);
    let (mut window, _) = with_mistakes(2);
    let sacrifices = Puzzle::all().iter().filter(|puzzle| puzzle.topic() == Topic::Sacrifice);
    let weakest = sacrifices.zip([Attempt::Unaided, Attempt::Failed, Attempt::Peeked, Attempt::Failed]).map(
        |(&puzzle, attempt)| {
            window.note(attempt.at_puzzle(puzzle, window.log()));
            weakest_topic(window.log()).unwrap()
        },
    );
    assert_eq!(weakest.collect::<Vec<_>>(), [Topic::Loops, Topic::Loops, Topic::Loops, Topic::Sacrifice]);
}

#[test]
fn the_daily_five_lean_on_that_theme_have_two_mistakes_and_stay_the_same_all_day() {
    let (mut window, mistakes) = with_mistakes(3);
    let five = DailyFive::of(window.log(), today());
    let ids: Vec<String> = (0..5).map(|index| five.exercise(index).unwrap().to_owned()).collect();
    let puzzles: Vec<Puzzle> = ids.iter().filter_map(|id| Puzzle::find(id)).collect();
    assert_eq!((puzzles.len(), puzzles[0].topic(), puzzles[1].topic()), (3, Topic::Loops, Topic::Loops));
    window.note(five.begin(window.log(), today()).unwrap());
    for (done, id) in ids.iter().enumerate() {
        let five = DailyFive::of(window.log(), today());
        assert_eq!(
            (five.next(), five.exercise(done), five.begin(window.log(), today())),
            (Some(done), Some(id.as_str()), None)
        );
        window.note(match mistakes.iter().find(|mistake| mistake.id == *id) {
            Some(mistake) => Attempt::Helped.at_mistake(mistake, today()),
            None => Attempt::Unaided.at_puzzle(puzzles[done], window.log()),
        });
        window.reload(done as u64 + 2);
    }
    assert_eq!(
        [20_816, 20_817].map(|day| DailyFive::of(window.log(), Day::new(day)).next()),
        [None, Some(0)]
    );
}

#[test]
fn with_no_mistakes_the_five_are_five_different_puzzles() {
    let five = DailyFive::of(Window::fresh(1).log(), today());
    let ids: std::collections::BTreeSet<_> =
        (0..5).map(|index| Puzzle::find(five.exercise(index).unwrap()).unwrap().id()).collect();
    assert_eq!(ids.len(), 5);
}

/// Plays one puzzle's turn, by the best lines or the worst.
fn run_a_lap(sprint: &mut Sprint, is_right: bool) {
    while sprint.lap() == Lap::Yours {
        let worst = coach::margins(sprint.game(), &mut Solver::default(), NEVER)
            .into_iter()
            .min_by_key(|&(_, margin)| margin);
        let best = Hint::unexplained(sprint.game(), &mut Solver::default(), NEVER).unwrap().line;
        sprint.draw(if is_right { best } else { worst.unwrap().0 }).unwrap();
        if let Some(query) = sprint.question() {
            sprint.learn(answered(&query, &mut Computer::default()));
        }
    }
    sprint.next();
}

#[test]
fn a_sprint_grows_harder_ends_at_the_third_miss_and_keeps_the_best_score() {
    let (mut window, mut sprint, mut ratings) = (Window::fresh(1), Sprint::new(5).unwrap(), Vec::new());
    for is_right in [true, false, true, true, false, true, false] {
        assert_eq!(sprint.note(), None);
        ratings.push(sprint.puzzle().unwrap().rating());
        run_a_lap(&mut sprint, is_right);
    }
    assert!(ratings.is_sorted() && ratings[0] < ratings[6] && sprint.is_over());
    window.note(sprint.note().unwrap());

    let mut slow = Sprint::new(6).unwrap();
    slow.spend(Sprint::TIME_MS);
    assert_eq!(slow.draw(slow.game().position().undrawn().first().unwrap()), None);
    window.note(slow.note().unwrap());
    assert_eq!(Sprint::best_score(window.memory().library().log(PersonId::FIRST)), Some(4));
}

#[test]
fn each_answer_on_a_sheet_is_a_whole_turn_that_reaches_its_goal() {
    let mut sheet = Worksheet::of_topic(Topic::DoubleDeal, 0);
    while let Some(query) = sheet.question() {
        sheet.learn(answered(&query, &mut Computer::default()));
    }
    assert_eq!(sheet.problems().len(), 6);
    for problem in sheet.problems() {
        let (mut after, mover) = (problem.game.clone(), problem.game.to_move());
        problem.answer.iter().flatten().for_each(|&line| _ = after.draw(line).unwrap());
        assert_ne!(after.to_move(), mover);
        assert!(
            after.lead(mover) - Brute::new(&after).value(&after) >= problem.goal.least_margin(0),
            "{after}"
        );
    }
}

#[test]
fn a_studys_sheet_has_its_commented_positions_or_else_the_one_on_show() {
    let (window, played) = (Window::fresh(1), game("2x2 b1 a2 d5"));
    let mut draft = window.draft(&Round::to_study(Record::from(played.clone()), None), 1);
    let positions = |round: &Round| -> Vec<String> {
        Worksheet::of_study(round, &played.after(2))
            .problems()
            .iter()
            .map(|problem| format!("{} {}", problem.game, problem.comment))
            .collect()
    };
    assert_eq!(positions(draft.round()), ["2x2 b1 a2 "]);
    draft.annotate(|study| {
        study.set_variations(&played, vec![["b1", "e4"].map(line).into()]);
        study.set_comment(played.after(1).moves(), "Here");
        study.set_comment(game("2x2 b1 e4").moves(), "There");
    });
    assert_eq!(positions(draft.round()), ["2x2 b1 Here", "2x2 b1 e4 There"]);
}

#[test]
fn a_moment_can_be_watched_skipped_and_tried_again_and_the_last_page_is_praise() {
    let mut window = Window::playing("?size=2x2", 1);
    window.draw_all("b1 a2 c2 b3 d1 e2 d3 a4 b5 c4 e4 d5");
    let (round, session) = (window.session.round(), &window.session);
    let pupil = Debrief::pupil(
        round,
        Debrief::first_seat(round, session.person()),
        session.person(),
        session.library(),
    );
    assert_eq!((pupil.seat, pupil.rating), (Seat::A, 400));
    let found = Moments::find(round.game(), pupil, &mut Computer::default(), UNTIMED, |_| true);
    let mut debrief = Debrief::new(round.game().clone(), found, 0);
    let (index, better, mistake): (usize, Line, Line) =
        debrief.moment().map(|(moment, line)| (moment.index, moment.better, line)).unwrap();
    assert!(!debrief.at_stake().is_empty());

    debrief.watch();
    assert!(debrief.has_more_to_show() && debrief.draw(better).is_none());
    debrief.show(true);
    assert!(
        !debrief.has_more_to_show()
            && debrief.shown().score(Seat::B) > round.game().after(index).score(Seat::B)
    );
    for (line, is_right) in [(mistake, false), (better, true)] {
        debrief.try_again();
        debrief.draw(line).unwrap();
        assert_eq!(debrief.beat(), Beat::Tried(line, is_right));
    }
    debrief.turn_by(9);
    assert!(debrief.moment().is_none() && debrief.praise().is_some());
}
