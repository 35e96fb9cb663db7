//! The course's steps, and the ideas that they teach.

use std::collections::BTreeSet;

use dots_engine::coach::{self, Chapter, Guidance, Hint, Idea, Lesson, LongChain};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Game, Seat};
use strum::VariantArray;

use crate::games::game;

fn idea(game: &Game) -> Option<Idea> {
    Hint::proved(game, &mut Solver::default(), NEVER).unwrap().idea
}

#[test]
fn every_row_of_the_course_is_a_step_of_a_lesson_that_goes_from_shown_to_unaided() {
    let rows =
        include_str!("../../data/course.txt").lines().filter(|row| !row.starts_with('#') && !row.is_empty());
    let games: BTreeSet<_> =
        Lesson::VARIANTS.iter().flat_map(|lesson| lesson.steps()).map(|step| step.game.to_string()).collect();
    assert_eq!(games.len(), rows.count());
    for &lesson in Lesson::VARIANTS {
        let guidance: Vec<_> = lesson.steps().iter().map(|step| step.guidance).collect();
        assert!(
            matches!(guidance[..], [Guidance::Shown, _, .., Guidance::Unaided]) && guidance.len() <= 5,
            "{lesson}"
        );
    }
    assert!(
        Chapter::VARIANTS.iter().flat_map(|chapter| chapter.lessons()).eq(Lesson::VARIANTS.iter().copied())
    );
    assert!(Chapter::VARIANTS.is_sorted_by(|one, next| one.level() < next.level()));
    assert!(Lesson::VARIANTS.iter().all(|lesson| lesson.id() == format!("lesson-{lesson}")));
}

#[test]
fn in_the_lesson_on_nimbers_the_right_lines_are_those_that_make_two_regions_equal() {
    let mut nimstring = dots_engine::nimstring::Nimstring::default();
    for step in Lesson::Nimbers.steps() {
        let margins = coach::margins(&step.game, &mut Solver::default(), NEVER);
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        assert_eq!(nimstring.control(&step.game, NEVER).unwrap().regions.len(), 2);
        for (line, margin) in margins {
            let mut game = step.game.clone();
            game.draw(line).unwrap();
            let control = nimstring.control(&game, NEVER).unwrap();
            let are_equal = matches!(&control.regions[..], [one, other] if one.worth == other.worth);
            assert_eq!([are_equal, control.holder == step.game.to_move()], [margin == best; 2], "{game}");
        }
    }
}

#[test]
fn the_first_step_of_each_early_lesson_is_won_by_the_lessons_own_idea() {
    type Holds = fn(Idea) -> bool;
    let ideas: [(Lesson, Holds); 8] = [
        (Lesson::Boxes, |idea| idea == Idea::TakeTheRest { boxes: 4 }),
        (Lesson::SafeLines, |idea| idea == Idea::Safe),
        (Lesson::GiveLeast, |idea| idea == Idea::Least { boxes: 1 }),
        (Lesson::DoubleDeal, |idea| matches!(idea, Idea::TakeThenDecline { handout: 2, .. })),
        (Lesson::Loops, |idea| matches!(idea, Idea::TakeThenDecline { handout: 4, .. })),
        (Lesson::ChainOfTwo, |idea| idea == Idea::Middle),
        (Lesson::ChainRule, |idea| matches!(idea, Idea::Count { .. })),
        (Lesson::Sacrifice, |idea| idea == Idea::Sacrifice { boxes: 1, wins_control: true }),
    ];
    for (lesson, holds) in ideas {
        let game = lesson.first_game();
        assert!(game.to_move() == Seat::A && idea(&game).is_some_and(holds), "{lesson}: {:?}", idea(&game));
        let margins = coach::margins(&game, &mut Solver::default(), NEVER);
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        assert!(best > 0 && margins.iter().filter(|&&(_, margin)| margin == best).count() <= 2, "{lesson}");
    }
}

#[test]
fn each_idea_is_given_where_it_holds_and_not_where_it_does_not() {
    let after = |lesson: Lesson, lines: &str| game(&format!("{} {lines}", lesson.first_game()));
    let chain = |boxes, is_loop| Some(LongChain { boxes, is_loop });
    let loop_and_chain = "2x4 b1 d1 a2 a4 b5 d5 e2 e4 f1 h1 i2 i4 g4";
    for (game, expected) in [
        (game("2x2 b1 a2 c2"), Some(Idea::Take)),
        (after(Lesson::Boxes, "c2 d3"), Some(Idea::TakeTheRest { boxes: 2 })),
        (after(Lesson::DoubleDeal, "c2"), Some(Idea::Decline { handout: 2, buys: 6, next: chain(6, false) })),
        (after(Lesson::Loops, "c2 b3"), Some(Idea::Decline { handout: 4, buys: 6, next: chain(6, true) })),
        // With the loop gone, a chain of two may be opened anywhere.
        (game("1x2 b1 d1 b3 d3"), Some(Idea::Least { boxes: 2 })),
        (game(loop_and_chain), Some(Idea::LoopFirst)),
        // With no chain beside it, the loop is merely all there is.
        (game("2x2 swedish"), Some(Idea::Least { boxes: 4 })),
        // Nobody opens a long chain here, and no line gives anything away.
        (game("1x1"), None),
    ] {
        assert_eq!(idea(&game), expected, "{game}");
    }
}
