//! What a person has won and solved.

use dots_engine::players::{Level, Score};
use dots_engine::{Board, Start};
use dots_state::library::{Friend, Profile};
use dots_state::progress::{
    CourseProgress, PuzzleProgress, friends, head_to_head, score_against, win_count, wins_by_board,
};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n;
use crate::parts::{avatar, own_name};
use crate::widgets::faces::{face, portrait};
use crate::widgets::icons::Icon;

pub fn totals(app: App) -> View {
    let (wins, counts) = app.session.with_untracked(|session| {
        let log = session.log();
        (win_count(log), [CourseProgress::of(log).count(), PuzzleProgress::of(log).count()])
    });
    let [lessons, puzzles] = counts.map(|count| count.solved.to_string());
    let figure = |icon: Icon, figure: String, label: String| {
        let icon = icon.view();
        view! { p(class="raised") { (icon) b { (figure) } small { (label) } } }
    };
    let figures = View::from(vec![
        figure(Icon::TROPHY, wins.to_string(), t!("wins-title")),
        figure(Icon::LEARN, lessons, t!("lessons")),
        figure(Icon::PUZZLE, puzzles, t!("puzzles")),
    ]);
    view! { div(class="totals") { (figures) } }
}

/// Against each person and each opponent whom they have played.
pub fn against_others(app: App) -> View {
    let (people, opponents) = app.session.with_untracked(|session| {
        let against = |other: Profile| (head_to_head(session.log(), session.library().log(other.id)), other);
        let others = session.people().into_iter().filter(|other| other.id != session.person());
        let levels = Level::VARIANTS.iter().map(|&level| (score_against(session.log(), level), level));
        (others.map(against).collect::<Vec<_>>(), levels.collect::<Vec<_>>())
    });
    let people = people
        .into_iter()
        .filter(|(score, _)| *score != Score::default())
        .map(|(score, other)| card(other.id.to_string(), avatar(&other), own_name(app, &other), score));
    let opponents = opponents
        .into_iter()
        .filter(|(score, _)| *score != Score::default())
        .map(|(score, level)| card(level.to_string(), face(level), i18n::level(level), score));
    let by_link = app.session.with_untracked(|session| friends(session.log())).into_iter().map(
        |(Friend { looks, name }, score)| {
            let name = name.get().map_or_else(|| i18n::face_name(looks.face), String::from);
            card(looks.tag.to_string(), portrait(looks.face, looks.colour.unwrap_or_default()), name, score)
        },
    );
    let cards: Vec<View> = people.chain(by_link).chain(opponents).collect();
    let list = if cards.is_empty() {
        view! { p(class="note") { (t!("no-head-to-head")) } }
    } else {
        view! { div(class="faces") { (cards) } }
    };
    view! { div(class="section") { h2 { (t!("head-to-head")) } } (list) }
}

pub fn wins(app: App) -> View {
    let trophies: Vec<View> =
        app.session.with_untracked(|session| wins_by_board(session.log())).into_iter().map(trophy).collect();
    (!trophies.is_empty())
        .then(|| view! { div(class="section") { h2 { (t!("wins-by-board")) } } ul(class="trophies") { (trophies) } })
        .into()
}

fn card(id: String, face: View, name: String, Score { won, tied, lost }: Score) -> View {
    let (figures, words) =
        (format!("{won}–{lost}"), t!("score-against", won = won, lost = lost, tied = tied));
    view! {
        div(class="raised", "data-against"=id) {
            (face) bdi { (name) } b("aria-hidden"="true") { (figures) } span(class="unseen") { (words) }
        }
    }
}

fn trophy(((board, start, level, had_head_start), wins): ((Board, Start, Level, bool), usize)) -> View {
    let more =
        [(start != Start::Empty).then(|| i18n::start(start)), had_head_start.then(|| t!("head-start"))];
    let name = [i18n::size(board), i18n::level(level)]
        .into_iter()
        .chain(more.into_iter().flatten())
        .collect::<Vec<_>>()
        .join(" · ");
    let wins = t!("win-count", wins = wins);
    view! { li { (name) " " b { (wins) } } }
}
