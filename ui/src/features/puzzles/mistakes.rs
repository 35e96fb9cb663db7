//! The player's own mistakes, which are looked for while something that tells of them is on show.

use std::cell::Cell;

use dots_state::library::Mistake;
use dots_state::play::Event;
use dots_state::practice::Examination;
use dots_state::progress::Mistakes;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use crate::app::{App, Asking, Pace, Screen};
use crate::i18n;
use crate::parts::Entry;

/// A longer list would only daunt. The others move up as these are found.
const LISTED: usize = 20;

thread_local! {
    /// So that the next sheet goes on where the last left off.
    static INTERRUPTED: Cell<Option<Examination>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Finder {
    mistakes: ReadSignal<Mistakes>,
    is_looking: ReadSignal<bool>,
}

impl Finder {
    pub fn new(app: App) -> Self {
        let next = app.select(|session| Examination::next(session.library(), session.person()));
        let (current, asking) = (create_signal(None), Asking::new());
        create_effect(move || {
            let next = next.get_clone();
            current.set(
                INTERRUPTED
                    .take()
                    .filter(|begun| next.as_ref().is_some_and(|next| next.game() == begun.game()))
                    .or(next),
            );
        });
        on_cleanup(move || INTERRUPTED.set(current.get_clone_untracked()));
        // There is one search at a time, and a sheet may have its own.
        let sheet = app.stack.with_untracked(|stack| stack.sheet().cloned());
        let is_free = create_selector(move || {
            app.stack.with(|stack| stack.place().is_some() && stack.sheet() == sheet.as_ref())
        });
        let question =
            move || Some((current.get_clone()?.question()?, Pace::AtOnce)).filter(|_| is_free.get());
        asking.keep(app, question, move |discovery| {
            current.update(|current: &mut Option<Examination>| {
                current.as_mut().map(|current| current.learn(discovery))
            });
        });
        create_effect(move || {
            if let Some(note) = current.get_clone().as_ref().and_then(Examination::result) {
                queue_microtask(move || app.send(Event::Note(note)));
            }
        });
        Self {
            mistakes: {
                let today = untrack(|| app.today().day);
                app.select_from_log(move |log| Mistakes::of(log, today))
            },
            is_looking: create_selector(move || next.with(Option::is_some) && !asking.has_failed()),
        }
    }

    /// In a few words.
    pub fn summary(self) -> String {
        match self.mistakes.with(|mistakes| mistakes.due().len()) {
            0 if self.is_looking.get() => t!("mistakes-looking"),
            count => t!("mistakes-due", count = count),
        }
    }
}

pub fn sheet(app: App) -> View {
    let Finder { mistakes, is_looking } = Finder::new(app);
    let entry = move |mistake: &Mistake| {
        let title =
            t!("mistake-title", size = i18n::size(mistake.game.board()), goal = mistake.goal.to_string());
        let lesson = mistake.lesson.map(|lesson| t!("lesson-named", lesson = i18n::lesson_title(lesson)));
        let to = Screen::Mistake(mistake.id.clone());
        Entry::new(mistake.id.clone(), to, &mistake.game, title, lesson.unwrap_or_default()).view(app)
    };
    let state = move || {
        let mistakes = mistakes.get_clone();
        match mistakes.next_day() {
            _ if is_looking.get() => t!("mistakes-examining"),
            Some(day) => t!("mistakes-waiting", count = mistakes.waiting(), date = i18n::date(day)),
            None if mistakes.due().is_empty() => t!("mistakes-none"),
            None => String::new(),
        }
    };
    view! {
        p(class="note") { (t!("mistakes-note")) }
        (mistakes.get_clone().due().iter().take(LISTED).map(entry).collect::<Vec<_>>())
        p("role"="status", "data-figure"="mistakes", "data-busy"=is_looking.get().then_some("")) { (state) }
    }
}
