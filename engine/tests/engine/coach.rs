use std::collections::BTreeSet;

use dots_engine::coach::{self, Lesson, LongChain, Puzzle};
use dots_engine::players::{Computer, UNTIMED};
use dots_engine::random::seeded;
use dots_engine::review::Review;
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game, Line, Seat};

use crate::brute::Brute;
use crate::games::game;

fn reviewed(game: &Game, computer: &mut Computer) -> Review {
    let mut review = Review::new(game.clone());
    while let Some(request) = review.request() {
        review.learn(request.answer(computer, UNTIMED));
    }
    review
}

/// Draws a line, and lets the judge and the defence have their say.
fn draw(exercise: &mut Exercise, line: Line, computer: &mut Computer) {
    exercise.draw(line).unwrap();
    while let Some(request) = exercise.request() {
        exercise.learn(request.answer(computer, UNTIMED));
    }
}

/// Tries every first line, and then plays the exercise out. Returns how many first lines were right.
fn check_exercise(game: &Game, aim: Aim) -> usize {
    let (mut computer, mut solver, start) =
        (Computer::default(), Solver::default(), Exercise::new(game.clone(), aim));
    let margins = coach::margins(game, &mut solver, NEVER);
    let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
    let is_right = |margin: i32| if aim == Aim::Best { margin == best } else { margin > 0 };
    for &(line, margin) in &margins {
        let mut exercise = start.clone();
        draw(&mut exercise, line, &mut computer);
        if let Phase::Wrong { verdict, .. } = exercise.phase() {
            assert!(!is_right(margin) && 2 * verdict.cost() == best - margin, "{game}: {line}");
            exercise.retry();
            assert_eq!(exercise, start);
        } else {
            assert!(is_right(margin), "{game}: {line}");
        }
    }
    let mut exercise = start;
    while exercise.phase() == Phase::Yours {
        let line = solver.solve(exercise.game().position(), NEVER).unwrap().line.unwrap();
        draw(&mut exercise, line, &mut computer);
    }
    assert_eq!(
        (exercise.phase(), exercise.game().lead(game.to_move()), best > 0),
        (Phase::Solved, best, true),
        "{game}"
    );
    margins.iter().filter(|&&(_, margin)| is_right(margin)).count()
}

fn reason(game: &Game) -> Option<Reason> {
    coach::advise(game, &mut Solver::default(), NEVER).unwrap().reason
}

fn after(lesson: Lesson, lines: &str) -> Game {
    game(&format!("{} {lines}", lesson.game()))
}

#[test]
fn every_lesson_is_won_by_its_own_idea_and_lost_by_some_other_line() {
    let ideas = [
        Reason::TakeAll { boxes: 4 },
        Reason::Safe,
        Reason::Least { boxes: 1 },
        Reason::TakeThenDecline { handout: 2 },
        Reason::TakeThenDecline { handout: 4 },
        Reason::Middle,
        Reason::Control,
        Reason::Sacrifice { boxes: 1, wins_control: true },
    ];
    for (lesson, idea) in Lesson::VARIANTS.iter().zip(ideas) {
        let game = lesson.game();
        assert_eq!((game.to_move(), reason(&game)), (Seat::A, Some(idea)), "{lesson}");
        assert!(check_exercise(&game, Aim::Best) <= 2);
    }
}

#[test]
fn puzzles_of_every_difficulty_are_played_out_to_a_win_against_perfect_defence() {
    for Puzzle { game, .. } in Puzzle::all().iter().step_by(10) {
        assert!((1..=3).contains(&check_exercise(game, Aim::Win)), "{game}");
    }
}

#[test]
fn every_puzzle_has_its_day_before_any_repeats() {
    let count = Puzzle::all().len();
    assert_eq!(
        (20_000..).take(count).map(|day| Puzzle::of_the_day(day, count)).collect::<BTreeSet<_>>(),
        (0..count).collect()
    );
}

#[test]
fn each_reason_is_given_where_it_holds_and_not_where_it_does_not() {
    let chain = |boxes, is_loop| Some(LongChain { boxes, is_loop });
    let loop_and_chain = "2x4 b1 d1 a2 a4 b5 d5 e2 e4 f1 h1 i2 i4 g4";
    for (game, expected) in [
        (game("2x2 b1 a2 c2"), Some(Reason::Take)),
        (after(Lesson::Boxes, "c2 d3"), Some(Reason::TakeAll { boxes: 2 })),
        (after(Lesson::DoubleDeal, "c2"), Some(Reason::Decline { handout: 2, next: chain(6, false) })),
        (after(Lesson::Loops, "c2 b3"), Some(Reason::Decline { handout: 4, next: chain(6, true) })),
        // With the loop gone, a chain of two may be opened anywhere.
        (game("1x2 b1 d1 b3 d3"), Some(Reason::Least { boxes: 2 })),
        (game(loop_and_chain), Some(Reason::LoopFirst)),
        // With no chain beside it, the loop is merely all there is.
        (game("2x2 swedish"), Some(Reason::Least { boxes: 4 })),
        // Nobody opens a long chain here, and no line gives anything away.
        (game("1x1"), None),
    ] {
        assert_eq!(reason(&game), expected, "{game}");
    }
}

#[test]
fn what_a_reason_claims_about_other_lines_holds_by_the_brute_force() {
    let mut seen = BTreeSet::new();
    for game in crate::games::endgames(1500, 13) {
        let (position, mut brute) = (game.position(), Brute::new(&game));
        let advice = coach::advise(&game, &mut Solver::default(), NEVER).unwrap();
        let (values, best) = (brute.analyze(&game), brute.value(&game));
        let all_worse =
            |among: &dyn Fn(Line) -> bool| values.iter().all(|&(line, value)| !among(line) || value < best);
        let (takes, is_safe) = (position.closes(advice.line) > 0, position.is_safe(advice.line));
        let Some(reason) = advice.reason else { continue };
        let holds = match reason {
            Reason::Take | Reason::TakeAll { .. } | Reason::TakeThenDecline { .. } => takes,
            Reason::Decline { .. } => !takes && all_worse(&|line| position.closes(line) > 0),
            Reason::Safe => is_safe && all_worse(&|line| !position.is_safe(line)),
            Reason::Control => is_safe,
            Reason::Sacrifice { .. } => {
                position.safe_lines().count() > 0 && all_worse(&|line| position.is_safe(line))
            }
            Reason::Middle | Reason::LoopFirst | Reason::Least { .. } => {
                position.safe_lines().count() == 0 && !takes
            }
        };
        assert!(holds && brute.line_value(&game, advice.line) == best, "{game}: {advice:?}");
        seen.insert(format!("{reason:?}").split(' ').next().unwrap().to_owned());
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
}

#[test]
fn on_500_random_3x3_games_reviews_verdicts_equal_the_brute_forces() {
    let (mut brute, mut computer) = (Brute::new(&game("3x3")), Computer::default());
    for seed in 0..500 {
        let game = random_game(Board::square(3), 0, [0.1, 1.0][seed as usize % 2], &mut seeded(seed));
        let (review, mut thrown) = (reviewed(&game, &mut computer), Vec::new());
        for index in 0..24 {
            let ((drawn, verdict), before) = (review.verdict(index).unwrap(), game.after(index));
            let lead = before.lead(drawn.seat());
            let (best, actual) =
                (lead + brute.value(&before), lead + brute.line_value(&before, drawn.line()));
            assert_eq!((verdict.before, verdict.after), (best, actual), "{before}");
            assert_eq!(
                verdict.better.map(|advice| lead + brute.line_value(&before, advice.line)),
                (actual < best).then_some(best)
            );
            assert_eq!(review.margin(index), Some(if drawn.seat() == Seat::A { best } else { -best }));
            thrown.extend((actual.signum() < best.signum()).then_some(index));
        }
        assert_eq!((review.turning_points(), review.margin(24)), (thrown, Some(game.lead(Seat::A))));
    }
}

#[test]
fn what_a_review_cannot_solve_stays_unknown() {
    let mut review = Review::new(game("2x2 b1 a2 c2"));
    review.learn(review.request().unwrap().answer(&mut Computer::default(), UNTIMED));
    review.learn(Answer::Unknown);
    assert_eq!((review.request(), review.margin(1), review.margin(2).is_some()), (None, None, true));
}

#[test]
fn an_exercise_whose_searches_fail_is_played_out_but_not_solved() {
    let mut exercise = Exercise::new(Lesson::DoubleDeal.game(), Aim::Best);
    while let Some(line) = exercise.game().position().undrawn().first() {
        exercise.draw(line);
        exercise.learn(Answer::Unknown);
    }
    exercise.learn(Answer::Unknown);
    assert_eq!(exercise.phase(), Phase::Unchecked);
}

#[test]
fn a_hint_lasts_for_one_position_and_the_chains_for_one_game() {
    let (start, seed) = (Lesson::DoubleDeal.game(), dots_engine::GameId(1));
    let mut aid = coach::Aid::new(seed, start.clone());
    aid.toggle_chains();
    aid.ask();
    assert!(!aid.clone().learn(Answer::Unknown.into()), "no hint, no cost");
    assert!(aid.learn(aid.question().unwrap().reply(&mut Computer::default(), UNTIMED)));
    aid.follow(seed, start.clone());
    assert!(matches!(aid.hint(), coach::HintStatus::Given(advice) if advice.line.to_string() == "c2"));
    aid.follow(seed, start.after(3));
    assert_eq!((aid.hint(), aid.question(), aid.shows_chains()), (coach::HintStatus::Off, None, true));
    aid.follow(dots_engine::GameId(2), start.after(3));
    assert!(!aid.shows_chains());
}

#[test]
fn whoever_follows_the_cues_of_the_first_game_meets_each_and_wins_and_any_other_way_ends_too() {
    use coach::{Cue, FirstGame};
    use rand::seq::IteratorRandom;
    let (mut first, mut met) = (FirstGame::default(), Vec::new());
    while first.cue() != Cue::Done {
        met.push(std::mem::discriminant(&first.cue()));
        let drawn = match first.cue() {
            Cue::Draw(line) | Cue::Close(line) | Cue::Again(line) => first.draw(line),
            _ => first.reply(),
        };
        assert!(drawn.is_some());
    }
    let kinds: std::collections::HashSet<_> = met.into_iter().collect();
    assert_eq!((kinds.len(), first.game().score(FirstGame::LEARNER)), (4, 4));

    for seed in 0..200 {
        let (mut first, mut random) = (FirstGame::default(), seeded(seed));
        while let Some(line) = first.game().position().undrawn().iter().choose(&mut random) {
            assert!(first.draw(line).or_else(|| first.reply()).is_some());
        }
        assert_eq!(first.cue(), Cue::Done);
    }
}
