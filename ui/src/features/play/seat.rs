//! Who takes a seat: one of the device's people, a guest, or any of the opponents.

use dots_engine::Seat;
use dots_engine::players::Level;
use dots_state::matchup::{Matchup, PersonId, Player};
use dots_state::play::{NewGame, Session};
use dots_state::progress::score_against;
use strum::VariantArray;
use sycamore::prelude::*;

use super::choices::{choices, keep_choices};
use crate::app::{App, Sheet};
use crate::features::me::people;
use crate::i18n;
use crate::parts::{avatar, own_name, stars};
use crate::widgets::faces::face;
use crate::widgets::icons::Icon;

pub fn sheet(app: App, seat: Seat) -> View {
    let now = choices(app);
    let people = app.session.with(Session::people).into_iter().map(|person| Player::Person(person.id));
    let people: Vec<View> =
        people.chain([Player::Guest]).map(|player| human(app, &now, seat, player)).collect();
    let add = move |_| {
        let id = PersonId(app.new_id().0);
        keep_choices(app, &with(choices(app), seat, Player::Person(id)));
        app.go_on_to(Sheet::Person(id));
        people::ask_own_name(app);
    };
    let levels = Level::VARIANTS.iter().copied().filter(|&level| now.is_for_two() || level <= Level::Hard);
    let opponents: Vec<View> = levels.map(|level| opponent(app, &now, seat, level)).collect();
    let (plus, note) = (
        Icon::ADD.view_as("icon face"),
        if now.is_for_two() { t!("stars-note") } else { t!("computers-alike") },
    );
    view! {
        div(class="faces pinned") {
            (people)
            button(r#type="button", class="raised", "data-action"="add-person", on:click=add) { (plus) span { (t!("add-person")) } }
        }
        h3 { (t!("computer")) }
        (opponents)
        p(class="note") { (note) }
    }
}

pub(super) fn looks_of(app: App, player: Player, level: Level) -> View {
    match player {
        Player::Person(id) => avatar(&app.session.with_untracked(|session| session.library().profile(id))),
        Player::Guest => Icon::GUEST.view_as("icon face"),
        Player::Computer => face(level),
    }
}

pub(super) fn name_of(app: App, player: Player, level: Level) -> String {
    match player {
        Player::Person(id) => {
            own_name(app, &app.session.with_untracked(|session| session.library().profile(id)))
        }
        Player::Guest => t!("guest"),
        Player::Computer => i18n::level(level),
    }
}

fn with(mut choices: NewGame, seat: Seat, player: Player) -> NewGame {
    choices.seat(seat, player);
    choices
}

fn choose(app: App, choices: &NewGame) {
    keep_choices(app, choices);
    app.back();
}

fn human(app: App, now: &NewGame, seat: Seat, player: Player) -> View {
    let (face, name, chosen) =
        (looks_of(app, player, now.level), name_of(app, player, now.level), with(now.clone(), seat, player));
    let (is_current, id) =
        (now.player_at(seat) == Some(player), player.person().map_or("guest".into(), |id| id.to_string()));
    view! {
        button(r#type="button", class="raised", "data-person"=id, "aria-current"=is_current.then_some("true"), on:click=move |_| choose(app, &chosen)) {
            (face) bdi { (name) }
        }
    }
}

fn opponent(app: App, now: &NewGame, seat: Seat, level: Level) -> View {
    let mut chosen = with(now.clone(), seat, Player::Computer);
    chosen.level = level;
    let (matchup, me): (Matchup, PersonId) = (chosen.matchup(), app.session.with(Session::person));
    // The ratings say nothing of other boards, nor of other people.
    let is_even = level == app.suggestion() && matchup.is_rated() && matchup.persons().eq([me]);
    let is_current = now.player_at(seat) == Some(Player::Computer) && now.level == level;
    let rank =
        Level::MAIN.iter().position(|&main| main == level).map(|rank| t!("level-of-five", number = rank + 1));
    let rank = rank.map(|rank| view! { span(class="tag waiting") { (rank) } });
    let even = is_even.then(|| view! { span(class="tag") { (t!("even-match")) } });
    let rating = if app.shows_ratings() { level.rating().to_string() } else { String::new() };
    let stars = stars(app.session.with(|session| score_against(session.log(), level).won));
    let (face, name, style) = (face(level), i18n::level(level), i18n::style(level));
    let [suggested, current] = [is_even, is_current].map(|is_so| is_so.then_some("true"));
    view! {
        button(r#type="button", class="entry opponent", "data-level"=level.to_string(), "data-suggested"=suggested, "aria-current"=current,
            on:click=move |_| choose(app, &chosen)) {
            (face)
            span {
                span(class="heading") { b { (name) } " " span(class="rating") { (rating) } " " (rank) " " (even) (stars) }
                small { (style) }
            }
        }
    }
}
