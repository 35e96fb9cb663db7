//! A matchup in the page's address.

use dots_engine::players::Level;
use dots_engine::{Board, Start};
use dots_state::matchup::{Matchup, Opponent, PersonId, Seating, Side, TimeControl};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::games::seeded_cases;

/// Most are on small boards.
pub fn matchups() -> impl Strategy<Value = Matchup> {
    let side = || prop_oneof![4 => 1..=3u8, 1 => 1..=10u8];
    let board = (side(), side()).prop_map(|(rows, columns)| Board::new(rows, columns).unwrap());
    let of_two = (select(Opponent::VARIANTS), select(Side::VARIANTS));
    let seating = prop_oneof![
        7 => of_two.prop_map(|(opponent, side)| Seating::of_two(opponent, side)),
        3 => "[pc]{3,4}".prop_filter_map("no person", |letters| letters.parse().ok()),
    ];
    (board, select(Start::VARIANTS), select(Level::VARIANTS), seating, select(TimeControl::VARIANTS))
        .prop_map(|(board, start, level, seating, clock)| {
            Matchup { board, start, level, seating, clock, ..Matchup::default() }.hosted_by(PersonId::FIRST)
        })
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn any_matchup_comes_back_from_the_page_address(matchup in matchups()) {
        prop_assert_eq!(Matchup::from_query(&matchup.to_query()), Some(matchup));
    }
}

#[test]
fn an_address_is_spelled_as_it_was_released() {
    assert_eq!(Matchup::default().to_query(), "?size=4x4&opponent=computer&level=easy&seat=a");
    let whole = "?size=2x3&opponent=computer&level=fern&seat=a&start=swedish&players=pcp&clock=3m";
    for whole in [whole, "?size=4x4&opponent=human&level=easy&seat=a&bonus=B3"] {
        assert_eq!(Matchup::from_query(whole).unwrap().to_query(), whole);
    }
}

#[test]
fn a_bad_value_is_the_default_and_an_address_with_no_key_of_ours_is_no_matchup() {
    let hard = Matchup { level: Level::Hard, ..Matchup::default() };
    assert_eq!(Matchup::from_query("size=99x1&level=HARD&players=ccc&clock=1h&x=y"), Some(hard));
    assert_eq!(["", "?", "?from=mail"].map(Matchup::from_query), [None; 3]);
}

#[test]
fn with_three_players_the_computer_plays_no_higher_than_hard() {
    let matchup = Matchup::from_query("?level=master&players=pcc").unwrap();
    assert_eq!((matchup.played_level(), matchup.seating.to_string()), (Level::Hard, "pcc".into()));
}
