//! The state that the parts of the analysis board share.

use std::cell::RefCell;

use dots_engine::review::{Findings, Story};
use dots_engine::{Line, Record};
use dots_state::library::{Draft, Round, Study};
use dots_state::review::{Analysis, Exploration, Outlook, Place, Tree};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use crate::app::{App, Asking, Pace, Printout, Route, Screen, Sheet, Subject};
use crate::board::Notes;
use crate::i18n::{self, Participants};
use crate::parts::Shown;

thread_local! {
    /// What earlier visits have found, so that nothing is solved twice while the page lasts.
    static FINDINGS: RefCell<Findings> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct ReviewState {
    pub app: App,
    pub subject: Signal<Subject>,
    pub analysis: Signal<Analysis>,
    draft: Signal<Draft>,
    pub study: ReadSignal<Study>,
    /// On the position on show.
    pub comment: ReadSignal<String>,
    pub story: ReadSignal<Option<Story>>,
    pub shown: Shown,
    pub asking: Asking,
    /// Whether the board is playing the best lines out.
    pub is_playing: Signal<bool>,
    pub shows_nimbers: Signal<bool>,
}

impl ReviewState {
    pub fn new(app: App, route: Route, subject: Subject, step: usize) -> Self {
        let (game, participants) = (subject.record.game.clone(), participants(app, &subject));
        let draft = create_signal(draft_of(app, &subject));
        let study = create_selector(move || draft.with(|draft| draft.round().study().clone()));
        let (exploration, values_all) =
            app.step_at(&route).unwrap_or((Place { variation: 0, step }.into(), false));
        let tree = Tree::resumed(game, &study.get_clone(), exploration);
        let mut analysis = Analysis::new(tree, participants.you(), FINDINGS.with_borrow(Clone::clone));
        analysis.values_all = values_all;
        let analysis = create_signal(analysis);
        app.keep_step(route, move || {
            analysis.with(|analysis| (Exploration::from(analysis.tree.place()), analysis.values_all))
        });
        on_cleanup(move || FINDINGS.set(analysis.with_untracked(|analysis| analysis.findings().clone())));
        let review = Self {
            app,
            subject: create_signal(subject),
            analysis,
            draft,
            study,
            comment: create_selector(move || {
                let shown = analysis.with(|analysis| analysis.tree.shown());
                study.with(|study| study.comment(shown.moves()).to_owned())
            }),
            story: create_selector(move || analysis.with(|analysis| analysis.review.story())),
            shown: Shown {
                game: create_selector(move || analysis.with(|analysis| analysis.tree.shown())),
                participants: *create_signal(participants),
                notes: create_selector(move || analysis.with(notes)),
            },
            asking: Asking::new(),
            is_playing: create_signal(false),
            shows_nimbers: create_signal(false),
        };
        review.asking.keep(
            app,
            move || analysis.with(Analysis::question).map(|question| (question, Pace::AtOnce)),
            move |finding| analysis.update(|analysis| analysis.review.learn(finding)),
        );
        review.play_best_lines();
        // A place from save format 2 brings variations of its own.
        queue_microtask(move || _ = analysis.is_alive().then(|| review.keep_variations()));
        review
    }

    /// A part of the analysis, which notifies only when that part changes.
    pub fn select<T: PartialEq>(self, part: impl Fn(&Analysis) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.analysis.with(&part))
    }

    /// Whatever the player does to the board ends best play.
    pub fn steer(self, change: impl FnOnce(&mut Analysis)) {
        self.is_playing.set(false);
        self.analysis.update(change);
        self.keep_variations();
    }

    pub fn go_to(self, place: Place) {
        self.steer(|analysis| analysis.tree.go_to(place));
    }

    pub fn draw(self, line: Line) {
        self.is_playing.set(false);
        self.follow(line, true);
    }

    pub fn toggle_best_play(self) {
        self.is_playing.set(!self.is_playing.get());
    }

    pub fn play_from_here(self) {
        let subject = self.subject.get_clone();
        let record = Record { game: self.shown.game.get_clone(), ..subject.record };
        self.is_playing.set(false);
        self.app.go_to(Sheet::PlayFromHere(Box::new(Subject { record, round: None, ..subject })));
    }

    pub fn print(self) {
        let round = self.draft.with(|draft| draft.round().clone());
        self.app
            .go_to(Screen::Print(Printout::Study(Box::new(round), Box::new(self.shown.game.get_clone()))));
    }

    pub fn show_why(self) {
        let game =
            self.analysis.with(|analysis| analysis.tree.followed().after(analysis.tree.place().step + 1));
        self.app.go_to(Screen::Why(Box::new(game)));
    }

    pub fn annotate(self, change: impl FnOnce(&mut Study)) {
        self.app.keep_round(self.draft.update(|draft| draft.annotate(change)));
    }

    fn keep_variations(self) {
        let (game, branches) =
            self.analysis.with_untracked(|analysis| (analysis.tree.game().clone(), analysis.tree.branches()));
        if self.study.with_untracked(|study| study.variations() != branches) {
            self.annotate(|study| study.set_variations(&game, branches));
        }
    }

    fn follow(self, line: Line, is_own: bool) {
        if let Some(drawn) = self.analysis.update(|analysis| analysis.tree.draw(line)) {
            self.keep_variations();
            self.app.signal_line(drawn, is_own, None);
        }
    }

    fn play_best_lines(self) {
        let next = self.select(|analysis| (analysis.best_line(), analysis.outlook()));
        create_effect(move || match next.get() {
            _ if !self.is_playing.get() => {}
            (_, Outlook::Over | Outlook::OutOfReach(_)) => {
                let timer = Timeout::new(0, move || self.is_playing.set(false));
                on_cleanup(move || drop(timer));
            }
            (Some(line), _) => {
                let timer = Timeout::new(self.app.pause_ms(), move || self.follow(line, false));
                on_cleanup(move || drop(timer));
            }
            (None, _) => {}
        });
    }
}

fn notes(analysis: &Analysis) -> Notes {
    let advised = analysis.best_line().filter(|_| !analysis.is_opening());
    let played = analysis
        .next()
        .map(|(drawn, verdict)| (drawn.line(), verdict.is_some_and(|verdict| verdict.cost() > 0)));
    Notes {
        played: played.filter(|&(line, _)| Some(line) != advised),
        advised,
        margins: analysis.margins(),
        guessed: analysis.guess().map(|guess| guess.lines.clone()).unwrap_or_default(),
        shows_all: true,
        ..Notes::default()
    }
}

pub(super) fn participants(app: App, Subject { record, seating, level, round }: &Subject) -> Participants {
    let known =
        round.as_ref().map(|round| app.session.with_untracked(|session| Participants::of(round, session)));
    let Participants { faces, colours, own, .. } = known.unwrap_or_default();
    Participants {
        names: record.names.clone(),
        faces,
        colours,
        own,
        seating: *seating,
        level: *level,
        ..Participants::default()
    }
}

/// Who resigned or lost on time, if anybody did.
pub(super) fn early_ending(app: App, subject: &Subject) -> Option<String> {
    let round = subject.round.as_ref().filter(|round| round.forfeit().is_some())?;
    Some(i18n::turn(round.game(), &app.session.with_untracked(|session| Participants::of(round, session))))
}

/// A game that has just been opened goes into the library.
pub fn draft_of(app: App, subject: &Subject) -> Draft {
    let round = subject.round.clone().unwrap_or_else(|| Round::to_study(subject.record.clone(), None));
    let mut draft =
        app.session.with_untracked(|session| Draft::new(round, session.library().games(), app.new_id()));
    let opened = subject.round.is_none().then(|| draft.opened()).flatten();
    queue_microtask(move || app.keep_round(opened));
    draft
}
