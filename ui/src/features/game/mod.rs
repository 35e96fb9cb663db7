//! The game in play.

mod caption;
mod figures;
mod help;
pub mod hint;
pub mod more;
mod panel;
mod result;
mod welcome;

use dots_engine::coach::applies_to;
use dots_engine::{Game, Line};
use dots_state::library::Prefs;
use dots_state::play::{Event, Favour, HintStatus, Mood, Session};

use sycamore::prelude::*;

pub use help::Help;

use crate::app::{App, Place, Screen, Sheet, Stack};
use crate::board::{self, Notes, staging};
use crate::host::Shared;
use crate::i18n::{self, Participants};
use crate::parts::{Shown, back_button, cards_in_play};
use crate::widgets::colours::tinted;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

/// Gives the game's hints, and returns what they lay over the board.
pub type Hints = fn(App, Help, Shown) -> View;

/// `aside` is what a wide window has room for besides. `hints` is `None` until their code has loaded.
pub fn screen(app: App, aside: View, hints: impl Fn() -> Option<Hints> + 'static) -> View {
    let game = app.select(|session| session.game().clone());
    let participants = app.select(|session| Participants::of(session.round(), session));
    let help = Help::new(app);
    let is_newcomer = app.select(Session::is_newcomer);
    let is_over = app.select(|session| session.round().is_over());
    let has_turn = app.select(|session| session.round().is_persons_turn());
    let news = news(app);
    let notes = create_selector(move || {
        let (aid, game) = (help.aid.get_clone(), game.get_clone());
        Notes {
            advised: if let HintStatus::Given(advice) = aid.hint() { Some(advice.line) } else { None },
            bands: if aid.shows_chains() { staging::bands(game.position()) } else { Vec::new() },
            pointed_at: if is_newcomer.get() && has_turn.get() { inviting_line(&game) } else { None },
            news: news.get_clone(),
            shows_all: is_over.get(),
            ..Notes::default()
        }
    });
    let shown = Shown { game, participants, notes };
    let layer = view! { (hints().map(|give| untrack(|| give(app, help, shown)))) };
    let chats = app.follow_pref(Prefs::CHATTER);
    let feeling = app.select(|session| Mood::in_round(session.round()));
    let face = create_selector(move || if chats.get() { feeling.get() } else { Mood::Calm });
    let parts = View::from(vec![
        top(app),
        cards_in_play(shown, face, move |seat| caption::caption(app, seat)),
        board::playable_under(layer, shown.on_board(app, 0), has_turn, move |line| {
            app.send(Event::Draw(line))
        }),
    ]);
    let below = View::from(vec![
        panel::panel(app, shown, help, is_newcomer),
        figures::figures(app),
        bar(app, help),
        aside,
    ]);
    let mood = app.select(|session| {
        session
            .round()
            .outcome()
            .filter(|_| !session.round().is_helped_result())
            .map(|outcome| outcome.to_string())
    });
    let world = app.select(|session| Some(session.round().stop()?.world().to_string()));
    let is_stalled = app.select(Session::is_stalled);
    // A sheet stops the clock, which must not give time to think.
    let has_clock = app.select(|session| session.running_clock().is_some());
    let is_paused = create_selector(move || has_clock.get() && !app.stack.with(Stack::is_at_game));
    let node = tinted(move || participants.with(|participants| participants.colours));
    view! {
        div(class="screen game", r#ref=node, "data-paused"=is_paused.get().then_some(""), "data-mood"=mood.get_clone(), "data-world"=world.get_clone(), "data-stalled"=is_stalled.get().then_some("")) {
            (parts) div(class="below") { (below) }
        }
    }
}

/// A level line that gives nothing away, in the middle of what a phone first shows of the board.
fn inviting_line(game: &Game) -> Option<Line> {
    let (x, y) = (game.board().columns().min(4), game.board().rows().min(4));
    let distance = |line: &Line| (!line.is_horizontal(), line.x().abs_diff(x) + line.y().abs_diff(y));
    game.position().safe_lines().min_by_key(distance).or(game.position().undrawn().first())
}

/// The lines that Undo has just taken back, or else those of a computer's last turn.
fn news(app: App) -> ReadSignal<Vec<Line>> {
    let round =
        app.select(|session| (session.round().seed(), session.game().clone(), session.matchup().seating));
    let mut before = round.get_clone();
    create_selector(move || {
        let (seed, game, seating) = round.get_clone();
        let (old_seed, old, _) = std::mem::replace(&mut before, round.get_clone());
        let undone =
            old.moves().get(game.moves().len()..).filter(|undone| seed == old_seed && !undone.is_empty());
        match undone {
            Some(undone) => undone.iter().rev().map(|drawn| drawn.line()).collect(),
            None => {
                let by_computers =
                    game.moves().iter().rev().take_while(|drawn| seating.is_computer(drawn.seat()));
                game.moves()[game.moves().len() - by_computers.count()..]
                    .iter()
                    .map(|drawn| drawn.line())
                    .collect()
            }
        }
    })
}

fn top(app: App) -> View {
    let (matchup, stop) = (app.select(Session::matchup), app.select(|session| session.round().stop()));
    let has_way_back = create_selector(move || app.stack.with(Stack::put_aside).is_some());
    let home = move || {
        Button::new("home", || t!("home")).class("round").icon(Icon::HOME).does(move || {
            if app.stack.with(Stack::depth) > 0 { app.back() } else { app.go_to_place(Place::Play) }
        })
    };
    let buttons = View::from(vec![
        Button::new("new-game", move || {
            stop.get().map_or_else(|| i18n::setup(matchup.get()), |stop| i18n::size(stop.board()))
        })
        .class("chip")
        .icon(Icon::DOWN)
        .does(move || {
            if stop.get().is_some() { app.go_to(Screen::Journey) } else { app.plan(matchup.get()) }
        }),
        Button::new("this-game", || t!("this-game"))
            .class("round")
            .icon(Icon::MORE)
            .does(move || app.go_to(Sheet::ThisGame)),
    ]);
    view! { div(class="top") { h1(class="brand") { (t!("title")) } (if has_way_back.get() { back_button(app) } else { home() }) (buttons) } }
}

fn bar(app: App, help: Help) -> View {
    let is_over = app.select(|session| session.round().is_over());

    view! {
        div(class="bar") { (if is_over.get() { after_the_game(app) } else { during_the_game(app, help) }) }
    }
}

fn during_the_game(app: App, help: Help) -> View {
    let (has_turn, can_undo) = (
        app.select(|session| session.round().is_persons_turn()),
        app.select(|session| session.round().is_under_way()),
    );
    let has_coach = app.select(|session| applies_to(session.game()));
    let hint = move || {
        Button::new("hint", || t!("hint"))
            .icon(Icon::HINT)
            .enabled(move || has_turn.get())
            .does(move || help.ask_for(Favour::Hint))
    };
    View::from(vec![
        Button::new("undo", || t!("undo"))
            .icon(Icon::UNDO)
            .repeats()
            .enabled(move || can_undo.get())
            .does(move || help.ask_for(Favour::Undo)),
        Button::new("restart", || t!("restart")).icon(Icon::RESTART).does(move || app.send(Event::Restart)),
        view! { (has_coach.get().then(hint)) },
        Button::new("chains", || t!("chains"))
            .icon(Icon::CHAINS)
            .pressed(move || help.aid.with(|aid| aid.shows_chains()))
            .does(move || help.ask_for(Favour::Chains)),
    ])
}

fn after_the_game(app: App) -> View {
    let share = Button::new("share", || t!("share")).icon(Icon::SHARE);
    View::from(vec![
        Button::new("review", || t!("review"))
            .icon(Icon::REVIEW)
            .does(move || app.review(&app.session.with(|session| session.round().clone()))),
        Button::new("copy-result", || t!("copy-result"))
            .icon(Icon::COPY)
            .does(move || app.copy(app.result_text())),
        app.has_share_sheet().then(|| share.does(move || app.share(Shared::Text(app.result_text())))).into(),
    ])
}
