//! The course's steps and the puzzles against the solver, and the machines that play them.

use dots_engine::coach::{self, Cause, Chapter, Goal, Idea, Lesson, Nudge, Puzzle};
use dots_engine::players::Computer;
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Game, Line, Seat};
use dots_state::practice::{Ask, Cue, Drill, FirstGame, Help, Quiz, Slip, Stage, Task};
use dots_state::progress::Credit;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use crate::games::{answered, game, line, unanswered};

fn settle(drill: &mut Drill, computer: &mut Computer) {
    while let Some(query) = drill.question() {
        drill.learn(answered(&query, computer));
    }
}

fn time_out(drill: &mut Drill) {
    drill.learn(unanswered(&drill.question().unwrap()));
}

fn draw(drill: &mut Drill, line: Line, computer: &mut Computer) {
    drill.draw(line).unwrap();
    settle(drill, computer);
}

fn played(mut drill: Drill, lines: &str) -> Drill {
    let mut computer = Computer::default();
    settle(&mut drill, &mut computer);
    lines.split_whitespace().for_each(|name| draw(&mut drill, line(name), &mut computer));
    drill
}

fn double_deal() -> Drill {
    Drill::new(Lesson::DoubleDeal.first_game(), Goal::Win)
}

fn drills() -> impl Iterator<Item = (Lesson, Game, Drill)> {
    let steps = Lesson::VARIANTS
        .iter()
        .flat_map(|&lesson| lesson.steps().into_iter().map(move |step| (lesson, step)));
    steps.filter_map(|(lesson, step)| match Task::from(&step) {
        Task::Drill(drill) => Some((lesson, step.game, drill)),
        Task::Quiz(_) => None,
    })
}

fn teaches(lesson: Lesson, idea: Idea) -> bool {
    match idea {
        Idea::Take | Idea::TakeTheRest { .. } => lesson == Lesson::Boxes,
        Idea::Safe => lesson == Lesson::SafeLines,
        Idea::Least { .. } => lesson == Lesson::GiveLeast,
        Idea::LastSafeLine { .. } => [Lesson::LastSafeLine, Lesson::Nimbers].contains(&lesson),
        Idea::TakeThenDecline { handout: 2, .. } => {
            [Lesson::DoubleDeal, Lesson::KeepControl, Lesson::TakeAll].contains(&lesson)
        }
        Idea::TakeThenDecline { .. } | Idea::Decline { handout: 4, .. } => lesson == Lesson::Loops,
        Idea::LoopFirst => lesson == Lesson::LoopFirst,
        Idea::Middle => lesson == Lesson::ChainOfTwo,
        Idea::TakeAll { .. } => lesson == Lesson::TakeAll,
        Idea::Count { .. } => [Chapter::Counting, Chapter::Plans].contains(&lesson.chapter()),
        Idea::Sacrifice { wins_control: true, .. } => {
            [Lesson::Sacrifice, Lesson::BreakChain].contains(&lesson)
        }
        Idea::WithoutControl => lesson == Lesson::Behind,
        _ => false,
    }
}

#[test]
fn every_right_first_line_wins_by_the_lessons_idea_and_every_wrong_one_has_a_cause_that_was_taught() {
    let (mut computer, mut solver) = (Computer::default(), Solver::default());
    for (lesson, game, mut start) in drills() {
        settle(&mut start, &mut computer);
        let margins = coach::margins(&game, &mut solver, NEVER);
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        assert!(best > 0 && margins.iter().any(|&(_, margin)| margin < best), "{game}");
        for (line, margin) in margins {
            let mut drill = start.clone();
            draw(&mut drill, line, &mut computer);
            let Some(refutation) = drill.refutation() else {
                let idea = Idea::of(game.position(), line, &mut solver, NEVER).unwrap();
                assert!(
                    margin == best && idea.is_some_and(|idea| teaches(lesson, idea)),
                    "{game}: {line}: {idea:?}"
                );
                continue;
            };
            let taught_in = Lesson::for_cause(refutation.cause, refutation.game.to_move());
            assert!(
                taught_in.is_some_and(|taught| taught <= lesson),
                "{game}: {line}: {:?}",
                refutation.cause
            );
            assert_eq!((refutation.before, refutation.after, margin < best), (best, margin, true));
            let end = refutation.shown(refutation.lines.len());
            let value = solver.value(end.position(), NEVER).unwrap();
            let to_come = if end.to_move() == game.to_move() { value } else { -value };
            assert_eq!(end.lead(game.to_move()) + to_come, margin, "{game}: {line}");
        }
    }
}

#[test]
fn the_marked_answers_solve_every_step_and_no_mistake_on_the_way_lacks_a_cause() {
    let (mut computer, mut solver) = (Computer::default(), Solver::default());
    for (_, game, drill) in drills() {
        let mut drill = drill.with_answers();
        settle(&mut drill, &mut computer);
        while let Some(answer) = drill.sight().answer {
            for other in drill.sight().game.position().undrawn().iter() {
                let mut game = drill.sight().game;
                game.draw(other).unwrap();
                let cause = coach::refute(&game, &mut solver, NEVER).map(|refutation| refutation.cause);
                assert_ne!(cause, Some(Cause::Cost), "{game}");
            }
            draw(&mut drill, answer, &mut computer);
        }
        assert_eq!(drill.stage(), Stage::Solved(Credit::Helped), "{game}");
        let margin = game.lead(drill.seat()) + solver.value(game.position(), NEVER).unwrap();
        assert_eq!(drill.ending().map(|end| end.lead(drill.seat())), Some(margin), "{game}");
        let has_reward = drill.has_more_to_show();
        while drill.has_more_to_show() {
            assert!(drill.show_next().is_some());
        }
        assert!(!has_reward || drill.sight().game.is_over());
    }
    for step in Lesson::VARIANTS.iter().flat_map(|lesson| lesson.steps()) {
        let Task::Quiz(mut quiz) = Task::from(&step) else { continue };
        assert_eq!(quiz.solved(), None, "{}", step.game);
        quiz.show_answer();
        while let Some(line) = quiz.marked_line() {
            quiz.tap_line(line);
        }
        if let Some(seat) = quiz.marked_seat() {
            let value = Solver::default().value(step.game.position(), NEVER).unwrap();
            assert_eq!(value > 0, seat == step.game.to_move(), "the favoured seat wins {}", step.game);
            quiz.choose(seat);
        }
        assert_eq!(quiz.solved(), Some(Credit::Helped), "{}", step.game);
    }
}

#[test]
fn a_drill_ends_once_the_rest_is_plain_and_not_while_a_choice_is_left() {
    let solved = played(double_deal(), "c2 g2");
    assert_eq!((solved.stage(), solved.sight().game.lines_left()), (Stage::Solved(Credit::Unaided), 8));
    let middle = played(Drill::new(Lesson::ChainRule.first_game(), Goal::Win).with_answers(), "");
    let first = middle.sight().answer.unwrap().to_string();
    assert_eq!(played(middle.clone(), &first).stage(), Stage::Yours);
    assert_eq!(played(middle.for_one_turn(), &first).stage(), Stage::Solved(Credit::Helped));
}

#[test]
fn a_mistake_is_shown_and_then_told_and_a_retry_goes_back_to_before_it() {
    let before = played(double_deal(), "c2").sight();
    let mut drill = played(double_deal(), "c2 e2");
    assert_eq!(
        (drill.stage(), drill.sight().mistake, drill.sight().chains.len()),
        (Stage::Showing, Some(line("e2")), 0)
    );
    assert_eq!(
        (drill.draw(line("g2")), drill.show_next().map(|drawn| drawn.line())),
        (None, Some(line("g2")))
    );
    assert_eq!(
        (drill.stage(), drill.show_next(), drill.sight().chains[0].boxes.len()),
        (Stage::Telling, None, 6)
    );
    assert!(matches!(drill.refutation().unwrap().cause, Cause::TookTheLast { next } if next.boxes == 6));
    drill.watch_again();
    assert_eq!(drill.stage(), Stage::Showing);
    drill.retry();
    assert_eq!(drill.sight(), before);
    assert_eq!(played(drill, "g2").stage(), Stage::Solved(Credit::AfterMistake));
}

#[test]
fn the_answer_to_a_mistake_is_marked_on_the_position_before_it_and_counts_as_help() {
    let mut drill = played(Drill::new(Lesson::SafeLines.first_game(), Goal::Best), "c2");
    drill.show_answer();
    let sight = drill.sight();
    assert_eq!((&sight.game, sight.mistake), (&Lesson::SafeLines.first_game(), None));
    let drill = played(drill.for_one_turn(), &sight.answer.unwrap().to_string());
    assert_eq!(drill.stage(), Stage::Solved(Credit::Helped));
}

#[test]
fn a_nudge_comes_before_any_mistake_and_points_to_an_area_but_not_to_the_line() {
    let mut drill = double_deal();
    drill.nudge();
    let mut failed = drill.clone();
    time_out(&mut failed);
    assert_eq!((failed.help(), failed.credit()), (Help::Off, Credit::Unaided));
    let drill = played(drill, "");
    assert_eq!((drill.help(), drill.sight().answer), (Help::Nudge(Nudge::Weigh), None));
    assert!(drill.sight().area.iter().any(|square| square.sides().any(|side| side == line("c2"))));
    assert_eq!(played(drill, "c2 g2").stage(), Stage::Solved(Credit::Helped));
}

#[test]
fn a_tie_is_saved_by_a_line_that_would_not_keep_a_win() {
    let start = game("2x2");
    let margins = coach::margins(&start, &mut Solver::default(), NEVER);
    let ties = margins.iter().find(|&&(_, margin)| margin == 0).unwrap().0.to_string();
    let is_refuted = |goal| played(Drill::new(start.clone(), goal), &ties).refutation().is_some();
    assert_eq!([Goal::Best, Goal::Win, Goal::Tie].map(is_refuted), [true, true, false]);
}

#[test]
fn a_drill_whose_searches_fail_tells_the_cost_alone_or_is_not_solved() {
    let mut drill = played(double_deal(), "c2");
    let mut unjudged = drill.clone().for_one_turn();
    drill.draw(line("e2"));
    drill.learn(answered(&drill.question().unwrap(), &mut Computer::default()));
    time_out(&mut drill);
    assert_eq!((drill.stage(), drill.refutation().unwrap().cause), (Stage::Telling, Cause::Cost));
    unjudged.draw(line("g2"));
    time_out(&mut unjudged);
    assert_eq!(unjudged.stage(), Stage::Unchecked);
}

#[test]
fn a_quiz_says_what_is_wrong_with_a_tap_or_a_seat() {
    let mut quiz = Quiz::new(Lesson::GiveLeast.first_game(), Ask::LongChains);
    quiz.tap_line(line("b1"));
    assert_eq!((quiz.slip(), quiz.solved()), (Some(Slip::TooShort { boxes: 1 }), None));
    let mut quiz = Quiz::new(game("3x3 b1 d1 f1 b3 d3 f3 b5 d5 f5 b7 d7 f7"), Ask::Favoured);
    quiz.choose(Seat::A);
    assert_eq!((quiz.slip(), quiz.outlined().len()), (Some(Slip::OtherSeat { chains: 3 }), 3));
    quiz.choose(Seat::B);
    assert_eq!((quiz.slip(), quiz.solved()), (None, Some(Credit::AfterMistake)));
}

#[test]
fn a_drill_whose_every_search_fails_is_played_out_but_not_solved() {
    let mut drill = double_deal();
    while let Some(line) = drill.sight().game.position().undrawn().first() {
        drill.draw(line).unwrap();
        while drill.question().is_some() {
            time_out(&mut drill);
        }
    }
    assert_eq!(drill.stage(), Stage::Unchecked);
}

#[test]
fn puzzles_of_every_difficulty_refute_each_wrong_first_line_and_are_played_out_against_perfect_defence() {
    let (mut computer, mut solver) = (Computer::default(), Solver::default());
    for puzzle in Puzzle::all().iter().step_by(10) {
        let (game, start) = (puzzle.game(), Drill::new(puzzle.game(), puzzle.goal()));
        let margins = coach::margins(&game, &mut solver, NEVER);
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        for (line, margin) in margins {
            let mut drill = start.clone();
            draw(&mut drill, line, &mut computer);
            let is_wrong = margin < puzzle.goal().least_margin(best);
            let told = drill.refutation().map(|refutation| (refutation.before, refutation.after));
            assert_eq!(told, is_wrong.then_some((best, margin)), "{game}: {line}");
            drill.retry();
            assert_eq!(drill.sight() == start.sight(), is_wrong, "{game}: {line}");
        }
        let mut drill = start;
        while drill.stage() == Stage::Yours {
            let line = solver.solve(drill.sight().game.position(), NEVER).unwrap().line.unwrap();
            draw(&mut drill, line, &mut computer);
        }
        let margin = drill.ending().map(|end| end.lead(drill.seat()));
        assert_eq!((drill.stage(), margin), (Stage::Solved(Credit::Unaided), Some(best)), "{game}");
    }
}

#[test]
fn whoever_follows_the_cues_of_the_first_game_meets_each_and_wins_and_any_other_way_ends_too() {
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
