//! What a finished game earned, and what is offered next.

use dots_engine::players::Level;
use dots_engine::{Board, Seat};
use dots_state::library::Standing;
use dots_state::matchup::{Matchup, Seating, Side};
use dots_state::play::{Earned, Event, NextStep};

use crate::windows::Window;

/// B wins it.
const ONE_BOX: &str = "b1 a2 c2 b3";

fn result(window: &Window, suggested: Option<Level>) -> (Earned, NextStep) {
    let round = window.session.round();
    (Earned::by(round, window.log()), NextStep::after(round, suggested))
}

#[test]
fn each_way_to_end_has_its_reward_and_its_next_step() {
    let swapped = Seating::Friends(Side::Second);
    for (query, lines, earned, next) in [
        ("?size=1x1&seat=b&level=easy", ONE_BOX, Earned::Win(1), NextStep::Stronger(Level::Poppy)),
        ("?size=1x1&seat=b&level=master", ONE_BOX, Earned::Win(1), NextStep::Larger(Board::square(2))),
        ("?size=1x1", ONE_BOX, Earned::Loss, NextStep::Review),
        ("?size=1x2", "b1 a2 b3 d1 c2 d3 e2", Earned::Tie, NextStep::Review),
        ("?size=1x1&opponent=human", ONE_BOX, Earned::AtTable, NextStep::Swap(swapped)),
        ("?size=1x1&players=ppp", ONE_BOX, Earned::AtTable, NextStep::Settings),
        ("?size=1x1&start=swedish&seat=b", "b1", Earned::Nothing(Standing::Unplayed), NextStep::EmptyBoard),
    ] {
        let mut window = Window::playing(query, 1);
        window.draw_all(lines);
        // None of these is rated, so the suggestion plays no part.
        assert_eq!(result(&window, Some(Level::Button)), (earned, next), "{query}");
    }
}

#[test]
fn a_helped_win_earns_nothing_and_a_resignation_leads_to_the_review() {
    let mut window = Window::playing("?size=1x1&seat=b", 1);
    window.send(Event::Helped);
    window.draw_all(ONE_BOX);
    assert_eq!(result(&window, None).0, Earned::Nothing(Standing::Helped));
    window.start("?opponent=human");
    window.draw_all("b1");
    window.send(Event::Resign);
    assert_eq!(result(&window, None), (Earned::ByForfeit(Seat::A), NextStep::Review));
}

#[test]
fn a_rated_loss_leads_to_the_suggested_opponent_only_if_that_is_gentler() {
    let mut window = Window::playing("?clock=1m", 1);
    window.draw_all("b1 d1");
    window.send(Event::Elapsed(100_000));
    let [gentler, stronger] = [Level::Fern, Level::Hard].map(|level| result(&window, Some(level)).1);
    assert_eq!([gentler, stronger], [NextStep::Gentler(Level::Fern), NextStep::Review]);
    let last = window.session.matchup();
    assert_eq!(
        [gentler, stronger].map(|step| step.matchup(last)),
        [Some(Matchup { level: Level::Fern, ..last }), None]
    );
}
