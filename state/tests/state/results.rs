//! What a finished game earned, and what is offered next.

use dots_engine::Seat;
use dots_engine::players::Level;
use dots_state::library::{Skill, Standing};
use dots_state::matchup::Matchup;
use dots_state::play::{Earned, Effect, Event, NextStep, Session};

use crate::windows::Window;

/// B wins it.
const ONE_BOX: &str = "b1 a2 c2 b3";

fn result(window: &Window, even: Level) -> (Earned, NextStep) {
    let session = &window.session;
    (Earned::by(session.round(), session.library()), NextStep::after(session, even))
}

fn matchup(query: &str) -> Matchup {
    Matchup::from_query(query).unwrap()
}

#[test]
fn each_way_to_end_has_its_reward_and_its_next_step() {
    let even = NextStep::EvenMatch(matchup("?level=pip"));
    let (friends, empty) = ("?size=1x1&opponent=human", matchup("?size=1x1&seat=b"));
    for (query, lines, earned, next) in [
        ("?size=1x1&seat=b&level=master", ONE_BOX, Earned::Win(1), even),
        ("?size=1x1", ONE_BOX, Earned::Loss, even),
        ("?size=1x1&bonus=A2", ONE_BOX, Earned::Win(1), even),
        ("?size=1x2", "b1 a2 b3 d1 c2 d3 e2", Earned::Tie, even),
        (friends, ONE_BOX, Earned::AtTable, NextStep::Swap(matchup(friends).swapped().unwrap())),
        ("?size=1x1&players=ppp", ONE_BOX, Earned::AtTable, NextStep::NewGame),
        (
            "?size=1x1&start=swedish&seat=b",
            "b1",
            Earned::Nothing(Standing::Unplayed),
            NextStep::EmptyBoard(empty),
        ),
    ] {
        let mut window = Window::playing(query, 1);
        window.draw_all(lines);
        assert_eq!(result(&window, Level::Pip), (earned, next), "{query}");
    }
}

#[test]
fn a_helped_win_earns_nothing_and_a_friend_wins_by_a_resignation() {
    let mut window = Window::playing("?size=1x1&seat=b", 1);
    window.send(Event::Helped);
    window.draw_all(ONE_BOX);
    assert_eq!(result(&window, Level::Pip).0, Earned::Nothing(Standing::Helped));
    window.start("?opponent=human");
    window.draw_all("b1");
    window.send(Event::Resign);
    assert_eq!(result(&window, Level::Pip).0, Earned::ByForfeit(Seat::A));
}

#[test]
fn after_a_rated_game_the_even_match_keeps_its_board_seat_and_clock() {
    let mut window = Window::playing("?size=5x5&seat=b&clock=1m&level=medium", 1);
    window.draw_all("b1 d1 f1");
    window.send(Event::Elapsed(100_000));
    let gentler = NextStep::EvenMatch(matchup("?size=5x5&seat=b&clock=1m&level=fern"));
    assert_eq!(
        [Level::Fern, Level::Medium].map(|even| result(&window, even).1),
        [gentler, NextStep::Rematch]
    );
}

#[test]
fn one_who_plays_as_pip_does_says_new_and_follows_the_suggestions_wins_four_of_the_first_ten() {
    let wins = |seed: u64| {
        let mut session = Session::new(Default::default(), None, seed);
        session.apply(Event::Introduce(Skill::New), 0);
        for _ in 0..10 {
            play_as_pip(&mut session);
            let next = match NextStep::after(&session, session.ladder().suggestion()) {
                NextStep::EvenMatch(even) => Event::Start(even),
                _ => Event::Restart,
            };
            session.apply(next, 0);
        }
        crate::windows::wins(session.library())
    };
    let all: usize = (0..200).map(wins).sum();
    println!("{all} wins in 200 runs");
    assert!(all >= 4 * 200, "{all} wins in 200 runs");
}

fn play_as_pip(session: &mut Session) {
    let mut awaited = None;
    while !session.round().is_over() {
        let seed = session.round().seed().0;
        let event = match awaited.take() {
            Some(ticket) => Event::Answer(ticket, session.matchup().level.by_rules(session.game(), seed)),
            None => Event::Draw(Level::Pip.by_rules(session.game(), !seed).unwrap()),
        };
        for effect in session.apply(event, 0) {
            if let Effect::Think(ticket, _) = effect {
                awaited = Some(ticket);
            }
        }
    }
}
