//! Undo, hints and chains in the game in play.

use dots_engine::Record;
use dots_engine::coach::Lesson;
use dots_engine::players::Computer;
use dots_state::library::{GameId, Prefs, Round};
use dots_state::play::{Aid, Event, Favour, HintStatus, Price};

use crate::games::{answered, line, unanswered};
use crate::windows::Window;

/// Of Undo, a hint and the chains.
fn prices(window: &Window) -> [Price; 3] {
    let aid = Aid::new(window.session.round());
    [Favour::Undo, Favour::Hint, Favour::Chains].map(|favour| aid.price(favour, &window.session))
}

#[test]
fn a_hint_lasts_for_one_position_and_the_chains_for_one_game() {
    let (start, seed) = (Lesson::DoubleDeal.first_game(), GameId(1));
    let round = |game, id| Round::to_study(Record::from(game), Some(id));
    let mut aid = Aid::new(&round(start.clone(), seed));
    assert_eq!([Favour::Chains, Favour::Hint].map(|favour| aid.grant(favour)), [Some(Event::Helped), None]);
    let query = aid.question().unwrap();
    assert_eq!(aid.clone().learn(unanswered(&query)), None, "no hint, no cost");
    assert_eq!(aid.learn(answered(&query, &mut Computer::default())), Some(Event::Helped));
    aid.follow(&round(start.clone(), seed));
    assert!(matches!(aid.hint(), HintStatus::Given(hint) if hint.line == line("c2")));
    aid.follow(&round(start.after(3), seed));
    assert_eq!((aid.hint(), aid.question(), aid.shows_chains()), (HintStatus::Off, None, true));
    aid.follow(&round(start.after(3), GameId(2)));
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
    let mut aid = Aid::new(window.session.round());
    aid.grant(Favour::Chains);
    assert_eq!(
        (aid.price(Favour::Chains, &window.session), aid.grant(Favour::Chains)),
        (Price::Nothing, None)
    );
}

#[test]
fn a_hint_goes_when_the_game_is_resigned_or_lost_on_time() {
    for ending in [Event::Resign, Event::Elapsed(100_000)] {
        let mut window = Window::playing("?size=2x2&clock=1m", 1);
        window.draw_all("b1 a2");
        let mut aid = Aid::new(window.session.round());
        aid.grant(Favour::Hint);
        aid.learn(answered(&aid.question().unwrap(), &mut Computer::default()));
        assert!(matches!(aid.hint(), HintStatus::Given(_)));
        window.send(ending);
        aid.follow(window.session.round());
        assert_eq!(aid.hint(), HintStatus::Off);
    }
}

#[test]
fn the_computer_waits_in_its_chain_while_the_player_is_asked_about_an_undo() {
    let mut window = Window::playing("?size=1x3", 1);
    window.draw_all("c2");
    let ticket = window.awaited.unwrap();
    window.send(Event::Hold(true));
    window.send(Event::Answer(ticket, Some(line("e2"))));
    assert_eq!((window.awaited, window.session.game().moves().len()), (None, 1));
    window.send(Event::Hold(false));
    assert!(window.awaited.is_some());
}
