//! The small figures under the board.

use dots_engine::journey::Stop;
use dots_state::library::Standing;
use dots_state::progress::wins_in;
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n;
use crate::parts::lit_stars;

pub fn figures(app: App) -> View {
    let stop = app.select(|session| session.round().stop());
    let shown = move || {
        let stop = stop.get();
        untrack(|| stop.map_or_else(|| counts(app), |stop| goals(app, stop)))
    };
    view! { div(class="figures") { (shown) } }
}

fn counts(app: App) -> View {
    let lines = app.select(|session| {
        t!("lines-left", left = session.game().lines_left(), all = session.game().board().line_count())
    });
    let tally = app.select(i18n::tally);
    // Not at every line: the log may be long.
    let facts = app.select(|session| (session.matchup(), session.person(), session.log().len()));
    let count = create_selector(on(facts, move || {
        app.session.with_untracked(|session| wins_in(session.log(), session.matchup()))
    }));
    let wins = create_selector(move || {
        let wins = t!("wins-here", wins = count.get());
        app.session.with(|session| match (session.round().standing(), session.round().challenger()) {
            (Standing::Practice, _) => t!("practice"),
            (_, None) => String::new(),
            _ if session.unread().results => String::new(),
            (Standing::Fair | Standing::Unplayed, _) => wins,
            // Then the result says it.
            _ if session.round().is_over() => wins,
            (standing, _) => t!("wins-but-not-this", wins = wins, standing = standing.to_string()),
        })
    });
    view! {
        p {
            span("data-figure"="lines") { (lines.get_clone()) }
            span("data-figure"="wins") { (wins.get_clone()) }
            span("data-figure"="tally") { (tally.get_clone()) }
        }
    }
}

/// What each star takes. It lights up once the player has that.
fn goals(app: App, stop: Stop) -> View {
    let is_fair = app.select(|session| session.round().standing() == Standing::Fair);
    let reached = app.select(move |session| stop.goals().stars_for(session.game().score(stop.seat())));
    let goal = move |(stars, boxes): (usize, u8)| {
        let words = if stars == 1 { t!("goal-win") } else { t!("goal-boxes", boxes = boxes) };
        let picture =
            lit_stars(if reached.get() >= stars { stars } else { 0 }, stars, t!("star-count", stars = stars));
        view! { li { (picture) (words) } }
    };
    view! {
        (if is_fair.get() {
            view! { ul(class="goals") { ((1..).zip(stop.goals().0).map(goal).collect::<Vec<_>>()) } }
        } else {
            view! { p { (t!("no-stars-with-help")) } }
        })
    }
}
