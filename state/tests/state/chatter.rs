//! What an opponent says, and how it looks.

use dots_engine::players::Level;
use dots_engine::{Outcome, Seat};
use dots_state::play::{Mood, Remark};
use strum::VariantArray;

use crate::windows::{FOR_TWO, Window};

#[test]
fn every_remark_and_mood_is_true_of_the_game_and_most_lines_get_no_remark() {
    let (mut said, mut positions) = (Vec::new(), 0);
    for seed in 0..40 {
        let mut window = Window::playing("?level=easy", seed);
        loop {
            let (round, game) = (window.session.round(), window.session.game());
            let turns: Vec<(Seat, u8)> = game
                .moves()
                .chunk_by(|one, next| one.seat() == next.seat())
                .map(|turn| (turn[0].seat(), turn.iter().map(|drawn| drawn.boxes()).sum()))
                .collect();
            let has_taken =
                |seat, least| turns.iter().rev().take(2).any(|&turn| turn.0 == seat && turn.1 >= least);
            let is_true = match Remark::in_round(round) {
                Some(Remark::Hello) => turns.is_empty(),
                Some(Remark::OwnRun) => has_taken(Seat::B, 3),
                Some(Remark::YourRun) => has_taken(Seat::A, 3),
                Some(Remark::Won) => game.is_over() && game.lead(Seat::B) > 0,
                Some(Remark::Lost) => game.is_over() && game.lead(Seat::A) > 0,
                None => true,
            };
            let looks_true = match (Mood::in_round(round), round.outcome()) {
                (Mood::Glad, None) => has_taken(Seat::B, 1),
                (Mood::Surprised, None) => has_taken(Seat::A, 1),
                (mood, Some(outcome)) => (mood == Mood::Glad) == (outcome == Outcome::Loss),
                (mood, None) => mood == Mood::Calm,
            };
            assert!(is_true && looks_true, "{game}");
            positions += 1;
            said.extend(Remark::in_round(round));
            let Some(line) = Level::Easy.by_rules(game, seed) else { break };
            window.draw(line);
        }
    }
    assert!(Remark::VARIANTS.iter().all(|remark| said.contains(remark)));
    assert!(said.len() * 4 < positions, "{} of {positions}", said.len());
}

#[test]
fn between_people_nobody_chatters() {
    assert_eq!(Remark::in_round(Window::playing(FOR_TWO, 1).session.round()), None);
}
