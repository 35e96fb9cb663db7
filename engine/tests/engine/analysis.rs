use dots_engine::players::{Computer, UNTIMED};
use dots_engine::questions::Question;
use dots_engine::random::seeded;
use dots_engine::review::{Findings, Headline};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game, Outcome, Seat, Setup};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::brute::Brute;
use crate::games::{endgames, game, line};

const CARELESS: &str = "2x2 b1 a2 c2 b3 d1 e2 d3 a4 b5 c4 d5 e4";

fn study(game: Game, player: Option<Seat>) -> Analysis {
    Analysis::new(Tree::new(game), player, Findings::default())
}

/// Answers every question, but for those that `times_out` picks.
fn solve(study: &mut Analysis, times_out: impl Fn(&Question) -> bool) {
    let mut computer = Computer::default();
    while let Some(question) = study.question() {
        let reply = if times_out(&question) {
            Answer::Unknown.into()
        } else {
            question.reply(&mut computer, UNTIMED)
        };
        study.learn(&question, reply);
    }
}

fn solved(game: Game, player: Option<Seat>) -> Analysis {
    let mut study = study(game, player);
    solve(&mut study, |_| false);
    study
}

/// The move list, with a `>` for each level of depth and a `.` for an end.
fn listed(tree: &Tree) -> String {
    let run = |run: &dots_engine::analysis::Run| {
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
    assert_eq!(Tree::resumed(tree.game().clone(), tree.exploration()), tree);

    tree.go_by(-3);
    assert_eq!(tree.place(), Place { variation: 1, step: 1 });
    tree.prune();
    assert_eq!(
        (listed(&tree), tree.place()),
        ("b1 a2 | >b5 . | c2 .".into(), Place { variation: 0, step: 1 })
    );
}

#[test]
fn any_exploring_keeps_the_game_lists_each_place_once_and_stays_within_its_limit() {
    let (start, mut random) = (game("3x3 b1 a2 c2 d5"), seeded(1));
    let mut tree = Tree::new(start.clone());
    for _ in 0..2000 {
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
        let has_place =
            |run: &&dots_engine::analysis::Run| run.variation == variation && run.steps.contains(&step);
        assert_eq!((tree.runs().iter().filter(has_place).count(), tree.game()), (1, &start));
        assert!(tree.variation(Tree::MAX_VARIATIONS + 1).is_none());
    }
}

#[test]
fn the_values_follow_a_variation_and_only_two_lines_carry_one_until_all_are_asked_for() {
    let mut study = solved(game(CARELESS), None);
    let mut brute = Brute::new(&game("2x2"));
    study.tree.go_to(Place { variation: 0, step: 2 });
    assert!((1..=2).contains(&study.margins().len()));
    study.tree.draw(line("e4"));
    study.values_all = true;
    assert_eq!(study.outlook(), Outlook::Solving);
    solve(&mut study, |_| false);
    assert_eq!(study.margins(), brute.analyze(&study.tree.shown()));
}

#[test]
fn an_empty_board_is_solved_and_has_no_story() {
    let study = solved(game("2x2"), None);
    assert_eq!((study.outlook(), study.story()), (Outlook::Ahead(Seat::A, 2), None));
}

#[test]
fn one_unsolved_position_does_not_end_the_review_and_a_longer_think_fills_it_in() {
    let mut study = study(game(CARELESS), None);
    assert_eq!(study.story(), None, "nothing is claimed while it solves");
    solve(&mut study, |question| question.game().moves().len() == 6);
    assert!(study.findings().verdict(study.tree.game(), 0).is_some() && study.judged() < 12);
    study.think_longer();
    solve(&mut study, |_| false);
    assert_eq!(study.judged(), 12);

    let mut hopeless = self::study(game(CARELESS), None);
    let asked = std::cell::Cell::new(0);
    solve(&mut hopeless, |_| asked.replace(asked.get() + 1) < 99);
    assert_eq!((asked.get(), hopeless.story().unwrap().headline), (3, Headline::Unsolved));
}

#[test]
fn a_story_agrees_with_brute_force_on_every_mistake_and_its_headline_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for (seed, endgame) in (0..).zip(endgames(200, 12)) {
        let (mut game, mut random) = (Game::from(endgame.to_setup()), seeded(seed));
        let (mut brute, mut facts) = (Brute::new(&game), Vec::new());
        while !game.is_over() {
            let (values, lead) = (brute.analyze(&game), game.lead(game.to_move()));
            let best = values.iter().copied().max_by_key(|&(_, value)| value).unwrap();
            let drawn =
                if random.random_bool(0.3) { values.into_iter().choose(&mut random).unwrap() } else { best };
            facts.push((game.to_move(), lead + best.1, lead + drawn.1));
            game.draw(drawn.0).unwrap();
        }
        let story = solved(game.clone(), Some(Seat::A)).story().unwrap();
        let thrown = |seat| {
            let threw =
                |&index: &usize| facts[index].0 == seat && facts[index].2.signum() < facts[index].1.signum();
            (0..facts.len()).filter(threw).collect::<Vec<_>>()
        };
        assert_eq!(
            [&story.own_mistakes, &story.other_mistakes],
            [&thrown(Seat::A), &thrown(Seat::B)],
            "{game}"
        );
        let own = || facts.iter().filter(|fact| fact.0 == Seat::A);
        let is_true = match story.headline {
            Headline::LetGo(index, had) => {
                had == Outcome::of(facts[index].1) && Outcome::of(game.lead(Seat::A)) < had
            }
            Headline::GotAway(index) => Outcome::of(game.lead(Seat::A)) >= Outcome::of(facts[index].1),
            Headline::Costliest(index) => {
                story.own_mistakes.is_empty()
                    && own().all(|fact| fact.1 - fact.2 <= facts[index].1 - facts[index].2)
            }
            Headline::LostFromTheStart => own().all(|fact| fact.1 < 0) && game.lead(Seat::A) < 0,
            Headline::Flawless => own().all(|fact| fact.1 == fact.2),
            Headline::Unsolved => own().count() == 0,
            Headline::LostBefore(_) => false,
        };
        assert!(is_true, "{game}: {story:?}");
        kinds.insert(std::mem::discriminant(&story.headline));
    }
    assert!(kinds.len() >= 5);
}

#[test]
fn a_line_is_deciding_only_where_a_sensible_one_would_lose() {
    // Of the three boxes on offer the first is free. The choice to take or decline comes with the second.
    let dealt = "3x3 setup +b1 +d1 +f1 +b3 +d3 +f3 +g4 +g6 +b5 +d5 +b7 +d7 +f7 +a2 turn=A c2 g2";
    let story = solved(game(dealt), Some(Seat::A)).story().unwrap();
    assert_eq!((story.found, story.deciding(), story.headline), (1, 1, Headline::Flawless));
}

#[test]
fn any_setup_has_the_values_of_brute_force_and_its_best_play_comes_to_them() {
    let mut solver = Solver::default();
    for seed in 0..500 {
        let mut random = seeded(seed);
        let board = Board::new(random.random_range(1..=5), random.random_range(1..=5)).unwrap();
        let undrawn = board.lines().sample(&mut random, 4 + seed as usize % 11);
        let mut seat = || Seat::ALL[random.random_range(0..2)];
        let drawn = board.lines().filter(|line| !undrawn.contains(line));
        let setup =
            drawn.fold(Setup::empty(board), |setup, line| setup.with_line(line, seat())).with_turn(seat());
        let mut game = game(&Game::from(setup).to_string());
        let (mover, mut brute) = (game.to_move(), Brute::new(&game));
        assert_eq!(solver.analyze(game.position(), NEVER).unwrap(), brute.analyze(&game), "{game}");
        let margin = game.lead(mover) + brute.value(&game);
        let best_play = solver.principal_variation(game.position(), NEVER).unwrap();
        best_play.into_iter().for_each(|line| assert!(game.draw(line).is_ok()));
        assert_eq!((game.is_over(), game.lead(mover)), (true, margin), "{game}");
    }
}
