//! Undo, hints and chains in the game in play.

use dots_engine::coach::Lesson;
use dots_engine::players::Computer;
use dots_state::library::{GameId, Prefs};
use dots_state::play::{Aid, Event, Favour, HintStatus, Price};

use crate::games::{answered, line, unanswered};
use crate::windows::Window;

/// Of Undo, a hint and the chains.
fn prices(window: &Window) -> [Price; 3] {
    let aid = Aid::new(window.session.round().seed(), window.session.game().clone());
    [Favour::Undo, Favour::Hint, Favour::Chains].map(|favour| aid.price(favour, &window.session))
}

#[test]
fn a_hint_lasts_for_one_position_and_the_chains_for_one_game() {
    let (start, seed) = (Lesson::DoubleDeal.first_game(), GameId(1));
    let mut aid = Aid::new(seed, start.clone());
    assert_eq!([Favour::Chains, Favour::Hint].map(|favour| aid.grant(favour)), [Some(Event::Helped), None]);
    let query = aid.question().unwrap();
    assert_eq!(aid.clone().learn(unanswered(&query)), None, "no hint, no cost");
    assert_eq!(aid.learn(answered(&query, &mut Computer::default())), Some(Event::Helped));
    aid.follow(seed, start.clone());
    assert!(matches!(aid.hint(), HintStatus::Given(hint) if hint.line == line("c2")));
    aid.follow(seed, start.after(3));
    assert_eq!((aid.hint(), aid.question(), aid.shows_chains()), (HintStatus::Off, None, true));
    aid.follow(GameId(2), start.after(3));
    assert!(!aid.shows_chains());
}

#[test]
fn a_favour_comes_with_a_warning_only_where_it_costs_a_win_and_the_player_was_never_told() {
    let under_way = |query| {
        let mut window = Window::playing(query, 1);
        window.draw_all("b1 a2");
        window
    };
    assert_eq!(prices(&under_way("?size=3x3")), [Price::Warning; 3]);
    assert_eq!(prices(&under_way("?opponent=human")), [Price::Nothing; 3]);
    assert_eq!(prices(&under_way("?players=ppc")), [Price::Nothing, Price::Unavailable, Price::Nothing]);
    for event in [Event::Helped, Event::Prefer(Prefs::KNOWS_COST.to(true))] {
        let mut window = under_way("?size=3x3");
        window.send(event);
        assert_eq!(prices(&window), [Price::Nothing; 3]);
    }
}

#[test]
fn an_empty_board_has_nothing_to_undo_and_no_chain_but_chains_on_show_can_be_put_away() {
    let window = Window::playing("?size=3x3", 1);
    assert_eq!(prices(&window), [Price::Unavailable, Price::Warning, Price::Unavailable]);
    let mut aid = Aid::new(GameId(1), window.session.game().clone());
    aid.grant(Favour::Chains);
    assert_eq!(
        (aid.price(Favour::Chains, &window.session), aid.grant(Favour::Chains)),
        (Price::Nothing, None)
    );
}
