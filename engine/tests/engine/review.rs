//! A whole game's verdicts and its story.

use std::collections::HashSet;

use dots_engine::players::{Computer, TIME_MS, random_game};
use dots_engine::random::seeded;
use dots_engine::review::{Findings, Headline, Review};
use dots_engine::{Board, Game, Outcome, Seat};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::brute::Brute;
use crate::games::{answered, endgames, game, unanswered};

/// For the player at A.
fn begun(game: Game) -> Review {
    Review::new(game, Some(Seat::A), Findings::default(), TIME_MS)
}

fn told(game: Game) -> Review {
    let (mut review, mut computer) = (begun(game), Computer::default());
    while let Some(query) = review.walk().or_else(|| review.weigh()) {
        review.learn(answered(&query, &mut computer));
    }
    review
}

fn margin(review: &Review, step: usize) -> Option<i32> {
    review.findings().margin_of(Seat::A, &review.game().after(step))
}

#[test]
fn on_500_random_3x3_games_reviews_verdicts_equal_the_brute_forces() {
    let (mut brute, mut computer) = (Brute::new(&game("3x3")), Computer::default());
    for seed in 0..500 {
        let game = random_game(Board::square(3), 0, [0.1, 1.0][seed as usize % 2], &mut seeded(seed));
        let mut review = begun(game.clone());
        while let Some(query) = review.walk() {
            review.learn(answered(&query, &mut computer));
        }
        for (index, drawn) in game.moves().iter().enumerate() {
            let (verdict, before) = (review.verdict(index).unwrap(), game.after(index));
            let lead = before.lead(drawn.seat());
            let (best, actual) =
                (lead + brute.value(&before), lead + brute.line_value(&before, drawn.line()));
            assert_eq!((verdict.before, verdict.after), (best, actual), "{before}");
            assert_eq!(
                verdict.better.map(|line| lead + brute.line_value(&before, line)),
                (actual < best).then_some(best)
            );
            assert_eq!(verdict.threw_away().is_some(), actual.signum() < best.signum());
            assert_eq!(margin(&review, index), Some(if drawn.seat() == Seat::A { best } else { -best }));
        }
        assert_eq!(margin(&review, 24), Some(game.lead(Seat::A)));
    }
}

#[test]
fn what_a_review_cannot_solve_stays_unknown() {
    let mut review = begun(game("2x2 b1 a2 c2"));
    review.learn(answered(&review.walk().unwrap(), &mut Computer::default()));
    while let Some(query) = review.walk() {
        review.learn(unanswered(&query));
    }
    assert_eq!([0, 1, 2, 3].map(|step| margin(&review, step).is_some()), [false, false, false, true]);
    assert_eq!(review.judged(), 0);
}

#[test]
fn a_story_agrees_with_brute_force_on_every_mistake_and_its_headline_is_true() {
    let mut kinds = HashSet::new();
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
        let story = told(game.clone()).story().unwrap();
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
    let story = told(game(dealt)).story().unwrap();
    assert_eq!((story.found, story.deciding(), story.headline), (1, 1, Headline::Flawless));
}
