//! A game by link. It has no hints and no analysis until it is over.

use dots_engine::{Name, Seat};
use dots_state::library::GameId;
use dots_state::play::{Arrival, LinkGame, LinkStatus};
use dots_state::progress::friends;
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use web_sys::Event;

use super::{invite, link_sheets};
use crate::app::{App, Route, Sheet};
use crate::board::{self, Notes};
use crate::i18n::{self, Participants};
use crate::parts::{Shown, captioned_cards, header, open_in_app, status};
use crate::widgets::colours::tinted;
use crate::widgets::controls::{Button, input_of};
use crate::widgets::icons::Icon;
use crate::widgets::qr::qr_code;
use crate::widgets::tap_guard::{self, Extent};

#[derive(Clone, Copy)]
struct Table {
    app: App,
    id: GameId,
    game: ReadSignal<LinkGame>,
    participants: ReadSignal<Participants>,
    /// `None` while the friend's lines appear.
    status: ReadSignal<Option<LinkStatus>>,
    /// Of the link that led here, until the game moves on.
    arrival: Signal<Option<Arrival>>,
}

pub fn screen(app: App, route: Route, id: GameId) -> View {
    // Another tab may go on with it, or delete it.
    let kept = app.select(move |session| session.link_game(id));
    create_effect(move || {
        if kept.with(Option::is_none) {
            queue_microtask(move || _ = kept.is_alive().then(|| app.back()));
        }
    });
    let Some(first) = kept.get_clone_untracked() else { return View::new() };
    let (arrival, all) = (create_signal(app.step_at(&route)), first.game().moves().len());
    let count =
        create_signal(if let Some(Arrival::News(seen)) = arrival.get() { seen.min(all) } else { all });
    app.keep_step(route, move || arrival.get().filter(|arrival| !matches!(arrival, Arrival::News(_))));
    let game = create_selector(move || kept.get_clone().unwrap_or_else(|| first.clone()));
    let is_showing = create_selector(move || count.get() < game.with(|game| game.game().moves().len()));
    let table = Table {
        app,
        id,
        game,
        participants: create_selector(move || {
            let (round, is_showing) = (game.with(LinkGame::round), is_showing.get());
            let all = app.session.with_untracked(|session| Participants::of(&round, session));
            Participants { forfeit: all.forfeit.filter(|_| !is_showing), ..all }
        }),
        status: create_selector(move || Some(game.with(LinkGame::status)).filter(|_| !is_showing.get())),
        arrival,
    };
    table.show_lines(count);
    let mut is_new = true;
    create_effect(on(game, move || _ = (!std::mem::take(&mut is_new)).then(|| arrival.set(None))));
    let lines = create_selector(move || {
        let count = count.get();
        game.with(|game| game.game().after(count))
    });
    let notes = create_selector(move || {
        let own = game.with(LinkGame::seat);
        let news = lines.with(|lines| {
            lines.last_turn().iter().filter(|drawn| drawn.seat() != own).map(|drawn| drawn.line()).collect()
        });
        Notes { news, shows_all: table.status.get() == Some(LinkStatus::Over), ..Notes::default() }
    });
    let shown = Shown { game: lines, participants: table.participants, notes };
    let draw = move |line| {
        if let Some(drawn) = app.change_link_game(id, |game| game.draw(line)).flatten() {
            count.set(game.with(|game| game.game().moves().len()));
            app.signal_line(drawn, true, None);
        }
    };
    let more = Button::new("this-game", || t!("this-game")).class("round").icon(Icon::MORE);
    let has_turn = create_selector(move || table.status.get() == Some(LinkStatus::YourTurn));
    let parts = View::from(vec![
        header(app, || t!("by-link"), more.does(move || app.go_to(Sheet::LinkGame(id)))),
        captioned_cards(shown, move |seat| table.caption(seat)),
        board::playable(shown.on_board(app, 0), has_turn, draw),
    ]);
    tap_guard::after_changes(Extent::Controls, move || table.status.get());
    let (card, node) = (table.card(shown), tinted(move || table.participants.with(|all| all.colours)));
    let actions = move || {
        let status = table.status.get();
        View::from(untrack(|| table.actions(status)))
    };
    view! {
        div(class="screen link-game", r#ref=node, "data-status"=table.status.get().map(|status| status.to_string())) {
            (parts)
            div(class="below") { (card) div(class="actions") { (actions) } }
        }
    }
}

impl Table {
    /// One by one, until `count` of them is all.
    fn show_lines(self, count: Signal<usize>) {
        let moves = create_selector(move || self.game.with(|game| game.game().moves().to_vec()));
        create_effect(move || {
            let (moves, shown) = (moves.get_clone(), count.get());
            let step = move || {
                count.set((shown + 1).min(moves.len()));
                let outcome =
                    self.game.with(|game| game.round().outcome()).filter(|_| shown + 1 == moves.len());
                moves.get(shown).into_iter().for_each(|&drawn| self.app.signal_line(drawn, false, outcome));
            };
            let all = self.game.with_untracked(|game| game.game().moves().len());
            let timer =
                (shown != all).then(|| Timeout::new(if shown < all { self.app.line_ms() } else { 0 }, step));
            on_cleanup(move || drop(timer));
        });
    }

    /// The head-to-head stands under whoever leads it.
    fn caption(self, seat: Seat) -> View {
        let all = self.app.select_from_log(friends);
        let words = move || {
            let (friend, own) = self.game.with(|game| (game.friend(), game.seat()));
            let (_, score) = all
                .get_clone()
                .into_iter()
                .find(|(other, _)| Some(other.looks.tag) == friend.as_ref().map(|friend| friend.looks.tag))?;
            let (won, lost) = if seat == own { (score.won, score.lost) } else { (score.lost, score.won) };
            (won > lost || won == lost && won > 0 && seat != own)
                .then(|| t!("games-score", won = won, lost = lost))
        };
        view! { (words().map(|words| view! { small { (words) } })) }
    }

    fn card(self, shown: Shown) -> View {
        let (app, id) = (self.app, self.id);
        let link = create_selector(move || {
            let is_due = matches!(self.status.get(), Some(LinkStatus::ToSend | LinkStatus::Waiting));
            self.game.with(|game| {
                (is_due && game.has_last_word()).then(|| app.link_to(&game.message().fragment()))
            })
        });
        let code = move || {
            let code = qr_code(&link.get_clone()?)?;
            Some(view! {
                button(r#type="button", class="code", "data-action"="show-code", "aria-label"=t!("show-code"),
                    on:click=move |_| app.go_to(Sheet::LinkCode(id))) { (code) }
            })
        };
        let status = status(app, shown, move || self.title(shown));
        let asks_name = create_selector(move || {
            self.arrival.get().is_none() && self.game.with(LinkGame::is_first_message)
        });
        let is_refused = move || matches!(self.arrival.get(), Some(Arrival::Refused(_)));
        let note = create_selector(move || self.note());
        let in_app = create_selector(move || {
            let is_answer = self.game.with(|game| !game.game().moves().is_empty());
            let is_news = matches!(self.arrival.get(), None | Some(Arrival::News(_)));
            let is_free = is_answer && is_news && self.status.get() == Some(LinkStatus::YourTurn);
            is_free.then(|| self.game.with(|game| game.handover().fragment()))
        });
        view! {
            div(class="say raised letter-card") {
                (code())
                div {
                    (status)
                    small(class=if is_refused() { "error" } else { "" }, "aria-live"="polite") { (if asks_name.get() { String::new() } else { note.get_clone() }) }
                    (asks_name.get().then(|| untrack(|| self.name_field())))
                    (in_app.get_clone().map(|fragment| open_in_app(app, fragment)))
                }
            }
        }
    }

    fn title(self, shown: Shown) -> String {
        let (game, participants) = (self.game.get_clone(), self.participants.get_clone());
        let (name, lines) = (participants.in_sentence(game.friend_seat()), shown.game.get_clone());
        match self.status.get() {
            Some(LinkStatus::ToSend) if game.round().is_over() => i18n::turn(&lines, &participants),
            Some(LinkStatus::ToSend) if game.friend().is_none() => t!("send-to-a-friend"),
            Some(LinkStatus::ToSend) if !game.can_undo() => t!("ask-for-rematch", name = name),
            Some(LinkStatus::ToSend) => t!("send-to", name = name),
            Some(LinkStatus::Waiting) if game.friend().is_none() => t!("waiting-for-a-friend"),
            Some(LinkStatus::Waiting) => t!("waiting-for", name = name),
            Some(LinkStatus::YourTurn) if lines.last_turn().last().is_none_or(|last| last.boxes() == 0) => {
                t!("your-move")
            }
            _ => i18n::turn(&lines, &participants),
        }
    }

    fn note(self) -> String {
        let game = self.game.get_clone();
        match (self.arrival.get(), self.status.get()) {
            (Some(Arrival::Refused(refusal)), _) => i18n::refusal(refusal),
            (Some(Arrival::Old), _) => t!("link-old"),
            (Some(Arrival::Own), _) => t!("link-own"),
            (_, Some(LinkStatus::ToSend)) if game.round().is_over() => t!("link-tell-result"),
            (_, Some(LinkStatus::ToSend)) => t!("link-ready"),
            (_, Some(LinkStatus::Waiting)) => t!("link-sent"),
            (_, Some(LinkStatus::YourTurn)) if game.game().moves().is_empty() => t!("link-first-line"),
            (_, Some(LinkStatus::YourTurn)) if game.is_new_to_player() => t!("link-first-answer"),
            (_, Some(LinkStatus::Over)) if game.game().is_over() => t!("link-decided"),
            _ => String::new(),
        }
    }

    /// A name goes into a link only where the player has seen that it does.
    fn name_field(self) -> View {
        let rename = move |event: Event| {
            let Some(input) = input_of(&event) else { return };
            let name = Name::clipped(&input.value());
            if name.as_str() != input.value() {
                input.set_value(name.as_str());
            }
            self.app.change_link_game(self.id, |game| game.rename(name));
        };
        let name = self.game.with(|game| game.own_name().as_str().to_owned());
        view! {
            label(class="field") {
                (t!("name-in-link"))
                input(r#type="text", name="link-name", value=name, dir="auto", autocomplete="off", "spellcheck"="false", on:input=rename)
            }
        }
    }

    fn actions(self, status: Option<LinkStatus>) -> Vec<View> {
        let (app, id) = (self.app, self.id);
        let review = || {
            let round = move || self.game.with(LinkGame::round);
            Button::new("review", || t!("review"))
                .class("soft")
                .icon(Icon::REVIEW)
                .does(move || app.review(&round()))
        };
        let send = |button: Button| button.icon(Icon::SEND).does(move || link_sheets::send(app, id));
        let next = app.session.with(|session| session.rematch(&self.game.get_clone()));
        match status {
            Some(LinkStatus::Over) => {
                let rematch = |next: LinkGame| {
                    let button = Button::new("rematch", || t!("rematch")).class("primary").icon(Icon::REPEAT);
                    button.does(move || {
                        invite::open(
                            app,
                            app.session.with(|session| session.link_game(next.id())).unwrap_or(next.clone()),
                        )
                    })
                };
                vec![review(), next.map(rematch).into()]
            }
            Some(LinkStatus::Waiting) => vec![
                send(Button::new("send-again", || t!("send-again")).class("soft")),
                Button::new("open", || t!("open-a-link")).class("soft").does(move || app.go_to(Sheet::Open)),
            ],
            _ => vec![
                Button::new("undo", || t!("undo"))
                    .class("soft")
                    .icon(Icon::UNDO)
                    .enabled(move || self.game.with(LinkGame::can_undo))
                    .does(move || _ = app.change_link_game(id, LinkGame::undo)),
                send(
                    Button::new("send-move", || t!("send"))
                        .class("primary")
                        .enabled(move || status == Some(LinkStatus::ToSend)),
                ),
            ],
        }
    }
}
