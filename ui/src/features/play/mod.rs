//! The game in play.

mod caption;
mod help;
pub mod hint;
pub mod menu;
pub mod opponents;
mod panel;
mod result;
pub mod settings;

use dots_engine::{Game, Line, Outcome};
use dots_state::library::{Prefs, Standing};
use dots_state::play::{Event, Favour, HintStatus, Session};
use dots_state::progress::wins_in;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

pub use help::Help;

use crate::app::{App, Sheet, Stack};
use crate::board::{self, Notes, staging};
use crate::host::Shared;
use crate::i18n::{self, Participants};
use crate::parts::{Shown, back_button, cards};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

/// Gives the game's hints, and returns what they lay over the board.
pub type Hints = fn(App, Help, Shown) -> View;

/// `aside` is what a wide window has room for besides. `hints` is `None` until their code has loaded.
pub fn screen(app: App, aside: View, hints: impl Fn() -> Option<Hints> + 'static) -> View {
    let game = app.select(|session| session.game().clone());
    let participants = app.select(|session| Participants::of(session.round(), session));
    let help = Help::new(app, game);
    let is_newcomer = is_newcomer(app);
    let has_turn = app.select(|session| session.round().is_persons_turn());
    let news = news(app);
    let notes = create_selector(move || {
        let (aid, game) = (help.aid.get_clone(), game.get_clone());
        Notes {
            advised: if let HintStatus::Given(advice) = aid.hint() { Some(advice.line) } else { None },
            bands: if aid.shows_chains() { staging::bands(game.position()) } else { Vec::new() },
            pointed_at: if is_newcomer.get() && has_turn.get() { inviting_line(&game) } else { None },
            news: news.get_clone(),
            ..Notes::default()
        }
    });
    let shown = Shown { game, participants, notes };
    let layer = view! { (hints().map(|give| untrack(|| give(app, help, shown)))) };
    let parts = View::from(vec![
        top(app),
        cards(shown, move |seat| caption::caption(app, seat)),
        board::playable_under(layer, shown.on_board(0), has_turn, move |line| app.send(Event::Draw(line))),
    ]);
    let below =
        View::from(vec![panel::panel(app, shown, help, is_newcomer), figures(app), bar(app, help), aside]);
    let mood = app.select(|session| {
        session
            .round()
            .outcome()
            .filter(|_| !session.round().is_helped_result())
            .map(|outcome| outcome.to_string())
    });
    let is_stalled = app.select(Session::is_stalled);
    view! {
        div(class="screen game", "data-mood"=mood.get_clone(), "data-stalled"=is_stalled.get().then_some("")) {
            (parts) div(class="below") { (below) }
        }
    }
}

fn is_newcomer(app: App) -> ReadSignal<bool> {
    let is_newcomer = app.select(Session::is_newcomer);
    // To play on is an answer too.
    let mut was_asked = false;
    create_effect(move || {
        if std::mem::replace(&mut was_asked, is_newcomer.get()) && !is_newcomer.get() {
            queue_microtask(move || app.send(Event::Prefer(Prefs::WELCOMED.to(true))));
        }
    });
    is_newcomer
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
    let matchup = app.select(Session::matchup);
    let buttons = View::from(vec![
        Button::new("settings", move || i18n::setup(matchup.get()))
            .class("chip")
            .icon(Icon::DOWN)
            .does(move || app.go_to(Sheet::Settings)),
        Button::new("learn", || t!("learn"))
            .class("quiet")
            .icon(Icon::LEARN)
            .does(move || app.go_to(Sheet::Learn)),
        Button::new("trophies", || t!("progress"))
            .class("round quiet")
            .icon(Icon::TROPHY)
            .does(move || app.go_to(Sheet::Progress)),
    ]);
    let has_way_back = create_selector(move || app.stack.with(Stack::put_aside).is_some());
    view! { div(class="top") { h1(class="brand") { (t!("title")) } (has_way_back.get().then(|| back_button(app))) (buttons) } }
}

fn figures(app: App) -> View {
    let lines = app.select(|session| {
        t!("lines-left", left = session.game().lines_left(), all = session.game().board().line_count())
    });
    let tally = app.select(|session| i18n::tally(session, session.matchup().seating));
    let wins = app.select(|session| {
        let wins = t!("wins-here", wins = wins_in(session.library().log(), session.matchup()));
        match (session.round().standing(), session.matchup().seating.challenger()) {
            (Standing::Practice, _) => t!("practice"),
            (_, None) => String::new(),
            _ if session.unread().results => String::new(),
            (Standing::Fair | Standing::Unplayed, _) => wins,
            _ if session.round().outcome() == Some(Outcome::Loss) => wins,
            (standing, _) => t!("wins-but-not-this", wins = wins, standing = standing.to_string()),
        }
    });
    view! {
        div(class="figures") { p {
            span("data-figure"="lines") { (lines.get_clone()) }
            span("data-figure"="wins") { (wins.get_clone()) }
            span("data-figure"="tally") { (tally.get_clone()) }
        } }
    }
}

fn bar(app: App, help: Help) -> View {
    let can_undo = app.select(|session| session.round().is_under_way());
    let is_over = app.select(|session| session.round().is_over());
    let undo = Button::new("undo", || t!("undo"))
        .icon(Icon::UNDO)
        .repeats()
        .enabled(move || can_undo.get())
        .does(move || help.ask_for(Favour::Undo));
    let menu = Button::new("menu", || t!("menu")).icon(Icon::MENU).does(move || app.go_to(Sheet::Menu));
    view! {
        div(class="bar") { (undo) (if is_over.get() { after_the_game(app) } else { during_the_game(app, help) }) (menu) }
    }
}

fn restart(app: App) -> View {
    Button::new("restart", || t!("restart")).icon(Icon::RESTART).does(move || app.send(Event::Restart))
}

fn during_the_game(app: App, help: Help) -> View {
    let has_turn = app.select(|session| session.round().is_persons_turn());
    View::from(vec![
        restart(app),
        Button::new("hint", || t!("hint"))
            .icon(Icon::HINT)
            .enabled(move || has_turn.get())
            .does(move || help.ask_for(Favour::Hint)),
        Button::new("chains", || t!("chains"))
            .icon(Icon::CHAINS)
            .pressed(move || help.aid.with(|aid| aid.shows_chains()))
            .does(move || help.ask_for(Favour::Chains)),
    ])
}

fn after_the_game(app: App) -> View {
    let share = Button::new("share", || t!("share")).icon(Icon::SHARE);
    View::from(vec![
        // The result has Play again, so Restart can give up its place.
        if app.has_share_sheet() {
            share.does(move || app.share(Shared::Text(app.result_text())))
        } else {
            restart(app)
        },
        Button::new("review", || t!("review"))
            .icon(Icon::REVIEW)
            .does(move || app.review(&app.session.with(|session| session.round().clone()))),
        Button::new("copy-result", || t!("copy-result-short"))
            .icon(Icon::COPY)
            .does(move || app.copy(app.result_text())),
    ])
}
