//! Boxes that one seat has from the start.

use dots_engine::coach::Hint;
use dots_engine::players::{Computer, Level, TIME_MS};
use dots_engine::questions::{Play, Question};
use dots_engine::random::seeded;
use dots_engine::review::{Findings, Review};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Fault, Game, HeadStart, Record, RecordError, Seat, notation};
use rand::RngExt;

use crate::brute::Brute;
use crate::games::{answered, endgames, game};

#[test]
fn a_head_start_counts_in_the_score_and_decides_the_winner() {
    let over = game("1x2 bonus=a3 b1 d1 b3 d3 a2 c2 e2");
    assert_eq!([Seat::A, Seat::B].map(|seat| over.score(seat)), [3, 2]);
    assert_eq!(over.leaders(), [Seat::A]);
    assert_eq!(over.to_string(), "1x2 bonus=A3 b1 d1 b3 d3 a2 c2 e2");
    assert_eq!(Game::from(over.after(6).to_setup()).lead(Seat::A), 2);
}

#[test]
fn it_survives_a_link_a_message_and_both_pictures() {
    let record: Record = "3x3 swedish bonus=B3 c2 d3".parse().unwrap();
    let texts = [
        format!("https://example.org/#{}", notation::fragment(&record)),
        format!("Look at this: {record}. Your move!"),
        notation::picture(&record),
        notation::labelled_picture(&record, |_| None),
    ];
    for text in texts {
        assert_eq!(
            notation::read(&text, None).unwrap().record.game.to_setup(),
            record.game.to_setup(),
            "{text}"
        );
    }
}

#[test]
fn a_head_start_that_cannot_be_is_refused_by_its_word() {
    for text in
        ["bonus=C3", "bonus=B0", "bonus=B101", "bonus=", "bonus=é1", "bonus=A1 bonus=B1", "3p bonus=B3"]
    {
        let error = format!("3x3 {text} b1").parse::<Game>().unwrap_err();
        assert!(
            matches!(&error, RecordError::Word { word, fault: Fault::HeadStart(_), .. } if text.ends_with(word)),
            "{text}: {error}"
        );
    }
}

#[test]
fn in_500_positions_master_the_hint_and_the_review_agree_with_brute_force_on_who_wins() {
    let (mut computer, mut solver, mut random) = (Computer::default(), Solver::default(), seeded(1));
    let (mut positions, mut turned) = (0, 0);
    for even in endgames(600, 15).filter(|game| !game.is_over()).take(500) {
        let (seat, boxes) = (Seat::ALL[random.random_range(0..2)], random.random_range(1..=6));
        let mut game = even.clone().with_head_start(HeadStart::new(seat, boxes).ok());
        let (mut brute, mover) = (Brute::new(&even), even.to_move());
        let lead = even.lead(mover) + if seat == mover { i32::from(boxes) } else { -i32::from(boxes) };
        let margin = lead + brute.value(&even);
        positions += 1;
        turned += usize::from(margin.signum() != (even.lead(mover) + brute.value(&even)).signum());

        let hint = Hint::unexplained(&game, &mut solver, NEVER).unwrap();
        assert_eq!(
            (hint.margin, lead + brute.line_value(&even, hint.line)),
            (Some(margin), margin),
            "{game}"
        );

        let play = Play { game: game.clone(), level: Level::Master, seed: 0 };
        let line = answered(&play.then(|line| line), &mut computer).unwrap();
        assert_eq!((lead + brute.line_value(&even, line)).signum(), margin.signum(), "{game}");

        let before = Game::from(game.to_setup());
        game = before.clone();
        game.draw(line).unwrap();
        let mut review = Review::new(game, Some(mover), Findings::default(), TIME_MS);
        while let Some(query) = review.walk() {
            review.learn(answered(&query, &mut computer));
        }
        assert_eq!(review.findings().margin_of(mover, &before), Some(margin), "{before}");
    }
    assert_eq!(positions, 500);
    assert!(turned > 50, "the head start changed the outcome of only {turned}");
}
