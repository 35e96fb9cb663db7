//! The analysis board: a game line by line, with what each was worth, and any line that the player wants to try.

mod card;
mod chart;
mod keys;
pub mod moments;
mod moves;
mod notes;
pub mod play_from_here;
mod replay;
pub mod setup;
mod state;
mod told;
mod words;

use dots_engine::coach::applies_to;
use dots_engine::{Game, Record, Seat};
use dots_state::library::Round;
use dots_state::matchup::Matchup;
use dots_state::review::{Outlook, Place};
use sycamore::prelude::*;

use crate::app::{App, Route, Screen, Sheet, Subject};
use crate::board::{self, staging};
use crate::parts::{cards, header};
use crate::widgets::colours::tinted;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use state::ReviewState;
pub use state::draft_of;

/// Of a study's name, as many as fit on two rows of a small phone.
const TITLE_CHARS: usize = 20;

/// It opens after `step` lines, or where the player left it at `route`.
pub fn screen(app: App, route: Route, subject: Subject, step: usize) -> View {
    if !applies_to(&subject.record.game) {
        return replay::screen(app, route, subject, step);
    }
    let has_lines = !subject.record.game.moves().is_empty();
    let review = ReviewState::new(app, route, subject, step);
    keys::step_by_keys(move |steps| review.steer(|analysis| analysis.tree.go_by(steps)));
    let takes_lines = create_selector(move || !review.shown.game.with(Game::is_over));
    let props = review.shown.on_board(app, 0);
    // Where the score is known, the regions would only clutter the board.
    let regions = review.select(move |analysis| {
        let is_wanted = review.shows_nimbers.get()
            || matches!(analysis.outlook(), Outlook::Solving | Outlook::OutOfReach(_));
        analysis
            .control()
            .filter(|_| is_wanted)
            .map(|control| staging::regions(control, review.shows_nimbers.get()))
            .unwrap_or_default()
    });
    let layer = View::from(vec![board::coordinates(props.scene), board::regions(regions)]);
    let title = move || match review.study.with(|study| study.name().to_owned()) {
        name if name.chars().count() > TITLE_CHARS => name.chars().take(TITLE_CHARS).chain(['…']).collect(),
        name if !name.is_empty() => name,
        _ if has_lines => t!("all-lines"),
        _ => t!("analysis"),
    };
    let parts = View::from(vec![
        header(app, title, top(review)),
        cards(review.shown),
        board::playable_under(layer, props, takes_lines, move |line| review.draw(line)),
    ]);
    let shows_list = create_signal(false);
    let chart = has_lines.then(|| chart::chart(review));
    let (card, tools, list, bar) =
        (card::card(review), tools(review, shows_list), moves::list(review), bar(review, shows_list));
    let notes = notes::fields(review);
    let node = tinted(move || review.shown.participants.with(|participants| participants.colours));
    let (judged, is_busy) = (
        review.select(|analysis| analysis.review.judged()),
        review.select(|analysis| analysis.pressing().is_some()),
    );
    view! {
        div(class="screen review", r#ref=node, "data-judged"=judged.get().to_string(), "data-busy"=is_busy.get().then_some(""),
            "data-list"=shows_list.get().then_some("")) {
            (parts)
            div(class="below") {
                div(class="talk") { (chart) (card) }
                div(class="workbench raised") { (list) (notes) (tools) }
                (bar)
            }
        }
    }
}

/// The score, for where the cards have no room, and the ways out with this position.
fn top(review: ReviewState) -> View {
    let (app, game) = (review.app, review.shown.game);
    let score = |seat: Seat| view! { b("data-seat"=seat.letter()) { (game.with(|game| game.score(seat)).to_string()) } };
    let [a, b] = [Seat::A, Seat::B].map(score);
    let edit = move || app.go_to(Screen::Setup(Box::new(game.with(Game::to_setup).into())));
    let share = move || {
        let (game, step) =
            review.analysis.with(|analysis| (analysis.tree.followed().clone(), analysis.tree.place().step));
        let is_judged =
            review.analysis.with(|analysis| matches!(analysis.outlook(), Outlook::Ahead(..) | Outlook::Tie));
        app.go_to_step(
            Sheet::Share(Box::new(Record { game, ..review.subject.get_clone().record }), step),
            is_judged,
        );
    };
    let buttons = View::from(vec![
        Button::new("set-up", || t!("set-up")).class("round").icon(Icon::EDIT).does(edit),
        Button::new("share-position", || t!("share")).class("round").icon(Icon::SHARE).does(share),
    ]);
    view! { span(class="badge standing") { (a) "–" (b) } (buttons) }
}

fn tools(review: ReviewState, shows_list: Signal<bool>) -> View {
    let is_in_variation = review.select(|analysis| analysis.tree.place().variation > 0);
    let values_all = review.select(|analysis| analysis.values_all);
    let buttons = View::from(vec![
        card::best_play_button(review).does(move || review.toggle_best_play()),
        Button::new("play-from-here", || t!("play"))
            .icon(Icon::PEOPLE)
            .enabled(move || !review.shown.game.with(Game::is_over))
            .does(move || review.play_from_here()),
        Button::new("all-figures", || t!("all-figures"))
            .icon(Icon::FIGURES)
            .pressed(move || values_all.get())
            .does(move || review.analysis.update(|analysis| analysis.values_all ^= true)),
        Button::new("nimbers", || t!("nimbers"))
            .icon(Icon::NIMBERS)
            .pressed(move || review.shows_nimbers.get())
            .does(move || {
                review.shows_nimbers.set(!review.shows_nimbers.get());
                shows_list.set(false);
            }),
        review
            .app
            .can_print()
            .then(|| {
                Button::new("print-study", || t!("print")).icon(Icon::PRINT).does(move || review.print())
            })
            .into(),
        Button::new("prune", || t!("delete-variation"))
            .icon(Icon::ERASE)
            .enabled(move || is_in_variation.get())
            .does(move || review.steer(|analysis| analysis.tree.prune())),
    ]);
    view! { div(class="tools bar") { (buttons) } }
}

fn bar(review: ReviewState, shows_list: Signal<bool>) -> View {
    let go_by = move |steps| move || review.steer(|analysis| analysis.tree.go_by(steps));
    let lessons =
        create_selector(move || review.story.get_clone().map(|story| story.to_look_at()).unwrap_or_default());
    let next_lesson = move || {
        let (lessons, here) =
            (lessons.get_clone(), review.analysis.with(|analysis| analysis.tree.way_back().step));
        if let Some(&step) = lessons.iter().find(|&&step| step > here).or(lessons.first()) {
            shows_list.set(false);
            review.go_to(Place { variation: 0, step });
        }
    };
    let buttons = View::from(vec![
        Button::new("previous", || t!("previous")).icon(Icon::BACK).repeats().does(go_by(-1)),
        Button::new("next", || t!("next")).icon(Icon::FORWARD).repeats().does(go_by(1)),
        Button::new("turning-point", || t!("mistakes"))
            .icon(Icon::FLAG)
            .enabled(move || !lessons.with(Vec::is_empty))
            .does(next_lesson),
        Button::new("more", || t!("lines-and-more"))
            .icon(Icon::LIST)
            .pressed(move || shows_list.get())
            .does(move || shows_list.set(!shows_list.get())),
    ]);
    view! { div(class="bar") { (buttons) } }
}

/// A new study, on the board of the game in play.
pub fn empty_analysis(app: App) -> Screen {
    app.session.with_untracked(|session| {
        let board = Some(session.matchup().board).filter(|board| !board.is_shape());
        let round =
            Round::to_study(Game::new(board.unwrap_or(Matchup::default().board)).into(), Some(app.new_id()));
        Screen::Review(Box::new(Subject::of(&round, session.library())))
    })
}
