//! The moments of a game, for players of each strength.

use dots_engine::chains::given;
use dots_engine::coach::{Cause, Hint, Idea, Lesson, Merit, Moments, Pupil};
use dots_engine::players::{Computer, Level, UNTIMED};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game, Line, Outcome, Seat};

use crate::brute::Brute;
use crate::games::game;

/// The brute force reaches positions with this many lines left, and the solver is let reach a few more.
const BRUTE_LINES: usize = 17;
const SOLVED_LINES: usize = 22;

fn moments(game: &Game, seat: Seat, rating: i32, computer: &mut Computer) -> Moments {
    let in_reach = |index| game.after(index).lines_left() <= SOLVED_LINES;
    Moments::find(game, Pupil { seat, rating, lesson: None, given: 0 }, computer, UNTIMED, in_reach)
}

/// 200 games that Button, Pip and Easy lose to Medium, on 3×3 to 7×7, each with the loser's seat.
fn losses() -> impl Iterator<Item = (Game, Seat)> {
    let play = |seed: u64| {
        let (level, seat) =
            ([Level::Button, Level::Pip, Level::Easy][seed as usize % 3], Seat::ALL[seed as usize % 2]);
        let mut game = Game::new(Board::square(3 + (seed % 5) as u8));
        while let Some(line) =
            if game.to_move() == seat { level } else { Level::Medium }.by_rules(&game, seed)
        {
            game.draw(line).unwrap();
        }
        (game, seat)
    };
    (0..).map(play).filter(|(game, seat)| game.lead(*seat) < 0).take(200)
}

/// The name of its cause, if the line closed nothing while there was a box to take, or gave one while a line was safe.
fn looks_plain(game: &Game, index: usize) -> Option<&'static str> {
    let (before, drawn) = (*game.after(index).position(), game.moves()[index]);
    match before.captures().next() {
        Some(_) => (drawn.boxes() == 0).then_some("missed-box"),
        None => {
            (!before.is_safe(drawn.line()) && before.safe_lines().next().is_some()).then_some("gave-away")
        }
    }
}

#[test]
fn a_beginners_loss_opens_on_a_plain_mistake_and_brute_force_confirms_every_claim_that_it_reaches() {
    let (mut computer, mut opened, mut confirmed) = (Computer::default(), 0, 0);
    for (game, seat) in losses() {
        let found = moments(&game, seat, 400, &mut computer).mistakes;
        let own = (0..game.moves().len()).filter(|&index| game.moves()[index].seat() == seat);
        if own
            .filter(|&index| looks_plain(&game, index).is_some() && is_wrong_or_out_of_reach(&game, index))
            .count()
            >= 2
        {
            assert_eq!(looks_plain(&game, found[0].index), Some(found[0].cause.name()), "{game}");
            opened += 1;
        }
        assert!(
            found.len() <= 3
                && found.iter().all(|one| found
                    .iter()
                    .filter(|other| other.cause.name() == one.cause.name())
                    .count()
                    == 1)
        );
        for moment in found {
            let (before, drawn) = (game.after(moment.index), game.moves()[moment.index]);
            assert_eq!(drawn.seat(), seat);
            if let Cause::GaveBoxes { boxes } = moment.cause {
                assert!(
                    boxes == given(before.position(), drawn.line())
                        && before.position().is_safe(moment.better),
                    "{game}"
                );
            }
            if before.lines_left() <= BRUTE_LINES {
                let (mut brute, verdict) = (Brute::new(&before), moment.verdict.unwrap());
                let [own, better] = [drawn.line(), moment.better]
                    .map(|line| before.lead(seat) + brute.line_value(&before, line));
                assert!(own < better, "{game}: line {}", moment.index + 1);
                assert_eq!((verdict.before, verdict.after), (before.lead(seat) + brute.value(&before), own));
                confirmed += 1;
            }
        }
    }
    println!("{opened} opened on a plain mistake, and {confirmed} claims were confirmed");
    assert!(opened > 150 && confirmed > 50, "{opened}, {confirmed}");
}

fn is_wrong_or_out_of_reach(game: &Game, index: usize) -> bool {
    let before = game.after(index);
    before.lines_left() > SOLVED_LINES || {
        let (position, mut solver) = (before.position(), Solver::default());
        solver.line_value(position, game.moves()[index].line(), NEVER).unwrap()
            < solver.value(position, NEVER).unwrap()
    }
}

#[test]
fn for_a_player_rated_2000_a_thrown_win_comes_first() {
    let (mut computer, mut thrown) = (Computer::default(), 0);
    for (game, seat) in losses().filter(|(game, _)| game.board() == Board::square(3)) {
        let late = game.after(game.moves().len() - BRUTE_LINES);
        let mut brute = Brute::new(&late);
        let mut throws_win = |index: usize| {
            let (before, drawn) = (game.after(index), game.moves()[index]);
            drawn.seat() == seat
                && before.lead(seat) + brute.value(&before) > 0
                && before.lead(seat) + brute.line_value(&before, drawn.line()) <= 0
        };
        if (late.moves().len()..game.moves().len()).any(&mut throws_win) {
            let first = moments(&game, seat, 2000, &mut computer).mistakes.remove(0);
            let before = game.after(first.index);
            let wins = |&line: &Line| before.lead(seat) + brute.line_value(&before, line) > 0;
            assert_eq!(first.threw_away(), Some(Outcome::Win), "{game}");
            assert!(
                before.lines_left() > BRUTE_LINES || first.right.iter().chain([&first.better]).all(wins),
                "{game}"
            );
            thrown += 1;
        }
    }
    assert!(thrown > 10, "{thrown}");
}

#[test]
fn a_right_sacrifice_or_double_deal_is_no_mistake_and_is_praised() {
    for (lesson, merit) in [(Lesson::Sacrifice, Merit::Sacrifice), (Lesson::DoubleDeal, Merit::DoubleDeal)] {
        let mut game = Game::from(lesson.first_game().to_setup());
        while let Some(hint) = Hint::unexplained(&game, &mut Solver::default(), NEVER) {
            game.draw(hint.line).unwrap();
        }
        let [beginner, expert] =
            [400, 2000].map(|rating| moments(&game, Seat::A, rating, &mut Computer::default()));
        assert_eq!(
            (beginner.mistakes, expert.mistakes, expert.praise.unwrap().merit),
            (vec![], vec![], merit)
        );
    }
}

#[test]
fn an_idea_is_named_only_to_a_player_who_is_ready_for_it_by_rating_or_by_lessons() {
    let greedy = game(&format!("{} c2 e2", Game::from(Lesson::DoubleDeal.first_game().to_setup())));
    let cause = |rating, lesson| {
        let pupil = Pupil { seat: Seat::A, rating, lesson, given: 0 };
        Moments::find(&greedy, pupil, &mut Computer::default(), UNTIMED, |_| true).mistakes[0].cause.name()
    };
    assert_eq!(
        [cause(400, None), cause(400, Some(Lesson::LongChains)), cause(1200, None)],
        ["cost", "took-the-last", "took-the-last"]
    );
}

#[test]
fn a_miscount_leads_to_the_lesson_for_the_players_own_seat() {
    let lessons = [Seat::A, Seat::B].map(|seat| Lesson::for_cause(Cause::Count { chains: 2 }, seat));
    assert_eq!(lessons, [Some(Lesson::ChainRule), Some(Lesson::SecondSeat)]);
}

#[test]
fn a_hint_promises_nothing_in_a_lost_game_counts_no_zero_chains_and_knows_the_last_line() {
    let hint = |record: &str| Hint::proved(&game(record), &mut Solver::default(), NEVER).unwrap();
    let lost = hint("3x4 d3 e2 b3 e4 a2 b5 f7 f3 h1 e6 c6");
    assert!(lost.margin < Some(0) && lost.idea.is_none(), "{lost:?}");
    let loops_only = hint("3x3 f1 f5 b7 g6 b1 d1 d3 a2 b5 g2");
    assert!(!matches!(loops_only.idea, Some(Idea::Count { .. })), "{loops_only:?}");
    assert_eq!(hint("1x1 b1 a2 c2").idea, Some(Idea::TakeTheRest { boxes: 1 }));
}

#[test]
fn only_boxes_that_were_on_offer_are_missed_and_only_lines_that_the_player_drew_are_theirs() {
    // One box is on offer, and the last line opens a chain of three besides.
    let game = game("2x3 setup +b1 +c2 +b3 +d3 +f3 +b5 +d5 +f5 a4");
    let found = |given| {
        let pupil = Pupil { seat: Seat::A, rating: 400, lesson: None, given };
        Moments::find(&game, pupil, &mut Computer::default(), UNTIMED, |_| false).mistakes
    };
    assert_eq!((found(0)[0].cause, found(1)), (Cause::LeftBoxes { boxes: 1 }, vec![]));
}
