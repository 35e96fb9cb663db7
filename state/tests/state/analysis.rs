//! The analysis board: its variations, and what it asks and shows.

use dots_engine::players::Computer;
use dots_engine::questions::{AnyQuestion, Solve};
use dots_engine::random::seeded;
use dots_engine::review::{Findings, Headline};
use dots_engine::{Game, Seat};
use dots_state::library::Study;
use dots_state::review::{Analysis, Outlook, Place, Run, Tree};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::brute::Brute;
use crate::games::{answered, game, line, unanswered};

const CARELESS: &str = "2x2 b1 a2 c2 b3 d1 e2 d3 a4 b5 c4 d5 e4";

fn unsolved(game: Game) -> Analysis {
    Analysis::new(Tree::new(game), None, Findings::default())
}

/// Answers every question, but for those that `times_out` picks.
fn solve(analysis: &mut Analysis, times_out: impl Fn(&AnyQuestion) -> bool) {
    let mut computer = Computer::default();
    while let Some(query) = analysis.question() {
        let finding =
            if times_out(query.question()) { unanswered(&query) } else { answered(&query, &mut computer) };
        analysis.review.learn(finding);
    }
}

fn solved(game: Game) -> Analysis {
    let mut analysis = unsolved(game);
    solve(&mut analysis, |_| false);
    analysis
}

/// The move list, with a `>` for each level of depth and a `.` for an end.
fn listed(tree: &Tree) -> String {
    let run = |run: &Run| {
        let moves = tree.variation(run.variation).unwrap().moves();
        let names = run
            .steps
            .clone()
            .map(|step| moves.get(step).map_or(".".into(), |drawn| drawn.line().to_string()));
        ">".repeat(run.depth) + &names.collect::<Vec<_>>().join(" ")
    };
    tree.runs().iter().map(run).collect::<Vec<_>>().join(" | ")
}

fn branch(tree: &mut Tree, (variation, step): (usize, usize), lines: &str) {
    tree.go_to(Place { variation, step });
    lines.split(' ').for_each(|name| assert!(tree.draw(line(name)).is_some()));
}

#[test]
fn variations_stand_under_the_line_that_they_replace_and_a_known_line_makes_none() {
    let mut tree = Tree::new(game("2x2 b1 a2 c2"));
    branch(&mut tree, (0, 0), "b1 d1 e2 d3");
    branch(&mut tree, (1, 2), "e4");
    branch(&mut tree, (0, 1), "b5");
    branch(&mut tree, (0, 0), "b1 d1 e4 a4");
    assert_eq!(listed(&tree), "b1 a2 | >d1 e2 | >>e4 a4 . | >d3 . | >b5 . | c2 .");
    assert_eq!(
        (tree.place(), tree.way_back()),
        (Place { variation: 2, step: 4 }, Place { variation: 0, step: 1 })
    );
    assert_eq!(tree.draw(line("b1")), None);
    let mut study = Study::default();
    study.set_variations(tree.game(), tree.branches());
    assert_eq!(Tree::resumed(tree.game().clone(), &study, tree.place().into()), tree);

    tree.go_by(-3);
    assert_eq!(tree.place(), Place { variation: 1, step: 1 });
    tree.prune();
    assert_eq!(
        (listed(&tree), tree.place()),
        ("b1 a2 | >b5 . | c2 .".into(), Place { variation: 0, step: 1 })
    );
}

#[test]
fn any_exploring_keeps_the_game_and_every_variation_and_lists_each_place_once() {
    let (start, mut random) = (game("3x3 b1 a2 c2 d5"), seeded(1));
    let mut tree = Tree::new(start.clone());
    for _ in 0..1000 {
        match (random.random_range(0..100), tree.shown().position().undrawn().iter().choose(&mut random)) {
            (0, _) => tree.prune(),
            (1..60, Some(line)) => {
                let mut expected = tree.shown();
                assert_eq!(tree.draw(line), expected.draw(line).ok());
                assert_eq!(tree.shown(), expected);
            }
            _ => tree.go_by(random.random_range(-4..2_i32) as isize),
        }
        let Place { variation, step } = tree.place();
        let has_place = |run: &&Run| run.variation == variation && run.steps.contains(&step);
        assert_eq!((tree.runs().iter().filter(has_place).count(), tree.game()), (1, &start));
    }
    assert!(tree.branches().len() > 100);
}

#[test]
fn the_values_follow_a_variation_and_only_two_lines_carry_one_until_all_are_asked_for() {
    let mut analysis = solved(game(CARELESS));
    let mut brute = Brute::new(&game("2x2"));
    analysis.tree.go_to(Place { variation: 0, step: 2 });
    assert!((1..=2).contains(&analysis.margins().len()));
    analysis.tree.draw(line("e4"));
    analysis.values_all = true;
    assert_eq!(analysis.outlook(), Outlook::Solving);
    solve(&mut analysis, |_| false);
    assert_eq!(analysis.margins(), brute.analyze(&analysis.tree.shown()));
}

#[test]
fn an_empty_board_is_solved_and_has_no_story() {
    let analysis = solved(game("2x2"));
    assert_eq!((analysis.outlook(), analysis.review.story()), (Outlook::Ahead(Seat::A, 2), None));
}

#[test]
fn one_unsolved_position_does_not_end_the_review_and_a_longer_think_fills_it_in() {
    let mut analysis = unsolved(game(CARELESS));
    assert_eq!(analysis.review.story(), None, "nothing is claimed while it solves");
    solve(
        &mut analysis,
        |question| matches!(question, AnyQuestion::Solve(Solve { game, .. }) if game.moves().len() == 6),
    );
    assert!(analysis.findings().verdict(analysis.tree.game(), 0).is_some() && analysis.review.judged() < 12);
    analysis.think_longer();
    solve(&mut analysis, |_| false);
    assert_eq!(analysis.review.judged(), 12);

    let mut hopeless = unsolved(game(CARELESS));
    let asked = std::cell::Cell::new(0);
    solve(&mut hopeless, |_| asked.replace(asked.get() + 1) < 99);
    // Three for the score, and one for control.
    assert_eq!((asked.get(), hopeless.review.story().unwrap().headline), (4, Headline::Unsolved));
}

#[test]
fn a_longer_think_can_be_stopped_and_keeps_what_it_found() {
    let mut analysis = unsolved(game(CARELESS));
    solve(
        &mut analysis,
        |question| matches!(question, AnyQuestion::Solve(Solve { game, .. }) if game.moves().len() < 6),
    );
    let judged = analysis.review.judged();
    analysis.think_longer();
    assert!(analysis.is_thinking_longer());
    analysis.stop_thinking();
    assert_eq!((analysis.question(), analysis.review.judged()), (None, judged));
    assert!(analysis.longer_time_ms().is_some() && judged > 0);
}

#[test]
fn where_the_score_is_out_of_reach_the_review_says_from_which_line_control_was_held() {
    let played = game(CARELESS);
    let mut analysis = unsolved(played.clone());
    solve(
        &mut analysis,
        |question| matches!(question, AnyQuestion::Solve(Solve { game, .. }) if game.moves().len() < 6),
    );
    let holder = |step: usize| {
        let position = played.after(step);
        let has_it = crate::brute::nimber(&position) != Some(0);
        if has_it { position.to_move() } else { position.players().after(position.to_move()) }
    };
    let (seat, since) = analysis.review.control_since().unwrap();
    assert!((since..6).all(|step| holder(step) == seat) && (since == 0 || holder(since - 1) != seat));
}
