//! A review's first screen: at most three mistakes that this player can mend, and one thing that they did well.

use dots_engine::coach::{Lesson, Moments};
use dots_engine::questions::{FindMoments, Question};
use dots_engine::{Players, Seat};
use dots_state::play::Session;
use dots_state::review::{Beat, Debrief};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;

use super::keys;
use super::state::{draft_of, participants};
use super::told;
use crate::app::{App, Asking, Pace, Route, Screen, Subject};
use crate::board::{self, Notes, staging};
use crate::i18n::{self, Participants};
use crate::parts::{Shown, header, pips, retry_button, with_terms};
use crate::widgets::colours::tinted;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};

#[derive(Clone, Copy)]
struct Review {
    app: App,
    /// Whose moments they are.
    seat: Signal<Seat>,
    /// `None` while they are looked for.
    debrief: Signal<Option<Debrief>>,
    asking: Asking,
}

/// Which buttons there are.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Nothing,
    Retry,
    WatchOrTry,
    Skip,
    Next,
    Done,
}

pub fn screen(app: App, route: Route, subject: Subject) -> View {
    let (round, whole, participants) =
        (draft_of(app, &subject).round().clone(), subject.record.game.clone(), participants(app, &subject));
    let user = app.session.with_untracked(Session::person);
    let result = i18n::turn(&whole, &Participants { forfeit: round.forfeit(), ..participants.clone() });
    // What was found is kept with the place, so that to come back shows the same.
    let kept: Option<(Seat, usize, Option<Moments>)> = app.step_at(&route);
    let (seat, page, found) = kept.unwrap_or((Debrief::first_seat(&round, user), 0, None));
    let debrief = create_signal(found.map(|found| Debrief::new(whole.clone(), found, page)));
    let review = Review { app, seat: create_signal(seat), debrief, asking: Asking::new() };
    app.keep_step(route, move || {
        let (seat, debrief) = (review.seat.get(), debrief.get_clone());
        (seat, debrief.as_ref().map_or(0, Debrief::page), debrief.map(|debrief| debrief.moments().clone()))
    });
    let (whole, is_found) = (create_signal(whole), create_selector(move || debrief.with(Option::is_some)));
    let question = move || {
        let seat = Some(review.seat.get()).filter(|_| !is_found.get())?;
        let pupil =
            app.session.with_untracked(|session| Debrief::pupil(&round, seat, user, session.library()));
        Some((FindMoments { game: whole.get_clone(), pupil }.then(Option::unwrap_or_default), Pace::AtOnce))
    };
    review
        .asking
        .keep(app, question, move |found| debrief.set(Some(Debrief::new(whole.get_clone(), found, 0))));
    review.play_by_itself();
    keys::step_by_keys(move |pages| review.change(|debrief| debrief.turn_by(pages)));

    let (colours, has_two_people) = (participants.colours, participants.you().is_none());
    let shown = Shown {
        game: create_selector(move || {
            debrief.get_clone().map_or_else(|| whole.get_clone(), |debrief| debrief.shown())
        }),
        participants: *create_signal(participants),
        notes: create_selector(move || debrief.with(|debrief| notes(debrief.as_ref()))),
    };
    let takes_lines =
        create_selector(move || debrief.with(|debrief| debrief.as_ref().is_some_and(Debrief::takes_lines)));
    let draw = move |line| {
        debrief
            .update(|debrief| debrief.as_mut()?.draw(line))
            .into_iter()
            .for_each(|drawn| app.signal_line(drawn, true, None));
    };
    let all_lines = Button::new("all-lines", || t!("all-lines"))
        .class("chip")
        .does(move || app.go_to(Screen::Review(Box::new(subject.clone()))));
    let other = has_two_people.then(|| {
        let other = move || Players::Two.after(review.seat.get());
        Button::new("other-player", move || {
            t!("review-for", name = shown.participants.get_clone().in_sentence(other()))
        })
        .icon(Icon::PEOPLE)
        .does(move || {
            batch(|| {
                review.seat.set(other());
                debrief.set(None);
            })
        })
    });
    let pages = create_selector(move || {
        debrief.with(|debrief| debrief.as_ref().map(|debrief| (debrief.page(), debrief.page_count())))
    });
    let at_stake = create_selector(move || {
        debrief.with(|debrief| debrief.as_ref().map(Debrief::at_stake).unwrap_or_default())
    });
    let (top, stage) = (
        header(app, || t!("review"), all_lines),
        board::playable_under(board::at_stake(at_stake), shown.on_board(app, 0), takes_lines, draw),
    );
    let (card, bar, node) = (review.card(shown), review.bar(pages, other.into()), tinted(move || colours));
    view! {
        div(class="screen moments", r#ref=node, "data-cause"=review.cause()) {
            (top)
            div(class="section") { small { (result) } (pages.get().map(|(page, count)| pips(page, count, || false))) }
            (stage)
            div(class="below") { (card) (bar) }
        }
    }
}

impl Review {
    fn change(self, change: impl FnOnce(&mut Debrief)) {
        self.debrief.update(|debrief| debrief.as_mut().map(change));
    }

    fn cause(self) -> Option<&'static str> {
        self.debrief.with(|debrief| {
            Some(debrief.as_ref()?.moment().map_or("none", |(moment, _)| moment.cause.name()))
        })
    }

    fn play_by_itself(self) {
        create_effect(on(self.debrief, move || {
            if self.debrief.with(|debrief| debrief.as_ref().is_some_and(Debrief::has_more_to_show)) {
                let timer = Timeout::new(self.app.pause_ms(), move || {
                    let drawn = self.debrief.update(|debrief| debrief.as_mut()?.show(false));
                    drawn.into_iter().for_each(|drawn| self.app.signal_line(drawn, false, None));
                });
                on_cleanup(move || drop(timer));
            }
        }));
    }

    fn card(self, shown: Shown) -> View {
        let words = create_selector(move || match self.debrief.get_clone() {
            _ if self.asking.has_failed() => {
                told::Words { detail: t!("search-failed"), ..Default::default() }
            }
            None => told::Words { detail: t!("moments-looking"), ..Default::default() },
            Some(debrief) => told::words(&debrief, self.seat.get(), &shown.participants.get_clone()),
        });
        let offer = create_selector(move || match self.debrief.get_clone() {
            _ if self.asking.has_failed() => Offer::Retry,
            None => Offer::Nothing,
            Some(debrief) if debrief.moment().is_none() => Offer::Done,
            Some(debrief) if debrief.has_more_to_show() => Offer::Skip,
            Some(debrief) if matches!(debrief.beat(), Beat::Tried(_, true)) => Offer::Next,
            Some(_) => Offer::WatchOrTry,
        });
        tap_guard::after_changes(Extent::Actions, move || offer.get());
        let actions = move || {
            let offer = offer.get();
            View::from(untrack(|| self.buttons(offer)))
        };
        view! {
            div(class="say raised") {
                div(class="status", "role"="status", tabindex="0") {
                    p(class="long") {
                        b { (words.get_clone().title) } " " (with_terms(self.app, &words.get_clone().detail))
                        span(class="unseen") { " " (words.get_clone().marks) }
                    }
                    small { (words.get_clone().note) }
                }
                div(class="actions") { (actions) }
            }
        }
    }

    fn buttons(self, offer: Offer) -> Vec<View> {
        let does = move |button: Button, change: fn(&mut Debrief)| button.does(move || self.change(change));
        let watch =
            || does(Button::new("watch", || t!("watch")).class("soft").icon(Icon::PLAY), Debrief::watch);
        let try_again =
            || does(Button::new("retry", || t!("try-again")).class("primary"), Debrief::try_again);
        match offer {
            Offer::Nothing => Vec::new(),
            Offer::Retry => vec![retry_button(self.asking)],
            Offer::WatchOrTry => vec![watch(), try_again()],
            Offer::Skip => vec![
                does(Button::new("skip", || t!("skip")).class("soft"), |debrief| _ = debrief.show(true)),
                try_again(),
            ],
            Offer::Next => vec![
                watch(),
                does(Button::new("go-on", || t!("continue")).class("primary"), |debrief| debrief.turn_by(1)),
            ],
            Offer::Done => {
                vec![Button::new("done", || t!("done")).class("primary").does(move || self.app.back())]
            }
        }
    }

    fn bar(self, pages: ReadSignal<Option<(usize, usize)>>, other_player: View) -> View {
        let lesson = create_selector(move || {
            let cause = self.debrief.with(|debrief| Some(debrief.as_ref()?.moment()?.0.cause));
            Lesson::for_cause(cause?, self.seat.get())
        });
        let turn = move |button: Button, by: isize| {
            let can_turn = move || {
                pages
                    .get()
                    .is_some_and(|(page, count)| page.checked_add_signed(by).is_some_and(|next| next < count))
            };
            button.repeats().enabled(can_turn).does(move || self.change(|debrief| debrief.turn_by(by)))
        };
        let buttons = View::from(vec![
            turn(Button::new("previous", || t!("previous")).icon(Icon::BACK), -1),
            Button::new("its-lesson", || t!("its-lesson"))
                .icon(Icon::LEARN)
                .enabled(move || lesson.get().is_some())
                .does(move || {
                    lesson.get().into_iter().for_each(|lesson| self.app.go_to(Screen::Lesson(lesson)))
                }),
            other_player,
            turn(Button::new("next", || t!("next")).icon(Icon::FORWARD), 1),
        ]);
        view! { div(class="bar") { (buttons) } }
    }
}

fn notes(debrief: Option<&Debrief>) -> Notes {
    let bands = debrief
        .filter(|debrief| debrief.shows_chains())
        .map(|debrief| staging::bands(debrief.shown().position()));
    let whole = Notes { shows_all: true, bands: bands.unwrap_or_default(), ..Notes::default() };
    let Some((beat, (moment, mistake))) =
        debrief.and_then(|debrief| Some((debrief.beat(), debrief.moment()?)))
    else {
        return whole;
    };
    match beat {
        Beat::Told => Notes { played: Some((mistake, true)), advised: Some(moment.better), ..whole },
        Beat::Watching(_) => Notes { played: Some((mistake, true)), ..whole },
        Beat::Tried(line, false) => Notes { played: Some((line, true)), ..whole },
        Beat::Trying | Beat::Tried(_, true) => whole,
    }
}
