//! What is said of the place on show, and the two things most worth doing there.

use dots_engine::review::Headline;
use dots_engine::{Game, Line};
use dots_state::review::{Analysis, Outlook, Place};
use sycamore::prelude::*;

use super::state::{ReviewState, early_ending};
use super::words;
use crate::i18n::{self, Participants};
use crate::parts::{retry_button, with_terms};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Action {
    Retry,
    SeeLine(usize),
    ThinkLonger,
    StopThinking,
    ShowWhy,
    BestPlay,
    BackToGame,
    TryIt,
    PlayFromHere,
}

#[derive(Clone, Default, PartialEq)]
struct Card {
    /// The number of the line that it speaks of.
    number: Option<usize>,
    is_mistake: bool,
    title: String,
    detail: String,
    actions: Vec<Action>,
}

pub fn card(review: ReviewState) -> View {
    let card = create_selector(move || {
        let (analysis, participants) = (review.analysis.get_clone(), review.shown.participants.get_clone());
        if review.asking.has_failed() {
            return Card { detail: t!("search-failed"), actions: vec![Action::Retry], ..Card::default() };
        }
        let Place { variation, step } = analysis.tree.place();
        let is_games_end = variation == 0 && step > 0 && analysis.next().is_none();
        // A game that stops before anything can be judged has no story yet.
        let is_story = is_games_end
            && !matches!(analysis.outlook(), Outlook::OutOfReach(_))
            && !analysis.is_opening()
            && analysis.guess().is_none();
        let mut card =
            if is_story { story(review, &analysis, &participants) } else { place(&analysis, &participants) };
        if review.shows_nimbers.get() || !is_story {
            card.detail = with_control(&card, &analysis, review.shows_nimbers.get(), &participants);
        }
        if let Some(guess) = analysis.guess().filter(|guess| !is_story && !guess.lines.is_empty()) {
            let lines =
                guess.lines.iter().map(Line::to_string).collect::<Vec<_>>().join(&t!("list-separator"));
            let more = if analysis.is_guessing() { t!("guess-improving") } else { String::new() };
            card.detail = format!("{} {} {more}", t!("worth-a-look", lines = lines), card.detail);
        }
        if let Some(ending) = early_ending(review.app, &review.subject.get_clone()).filter(|_| is_games_end) {
            card.detail = format!("{ending} {}", card.detail);
        }
        if analysis.is_thinking_longer() || analysis.is_guessing() {
            card.actions.insert(0, Action::StopThinking);
            card.actions.retain(|&action| action != Action::ThinkLonger);
        }
        if variation > 0 && !analysis.tree.game().moves().is_empty() {
            card.actions.insert(0, Action::BackToGame);
        }
        card.actions.truncate(2);
        card
    });
    let actions = create_selector(move || card.get_clone().actions);
    tap_guard::after_changes(Extent::Actions, move || actions.get_clone());
    let button = move |action: Action| button(review, action);
    let number = move || card.get_clone().number.map(|number| t!("line-number", number = number) + " ");
    view! {
        div(class="say raised") {
            div(class="status", "role"="status", tabindex="0") {
                (Some(review.comment.get_clone()).filter(|comment| !comment.is_empty()).map(|comment| view! { blockquote(class="long", dir="auto") { (comment) } }))
                p(class="long") {
                    b {
                        span(class=if card.get_clone().is_mistake { "number mistake" } else { "number" }) { (number().unwrap_or_default()) }
                        (card.get_clone().title)
                    }
                    " " (with_terms(review.app, &card.get_clone().detail))
                }
            }
            div(class="actions") { Keyed(list=actions, view=button, key=|&action| action) }
        }
    }
}

/// The `card`'s detail, with what is known of control.
fn with_control(
    card: &Card,
    analysis: &Analysis,
    shows_nimbers: bool,
    participants: &Participants,
) -> String {
    let is_unproved = matches!(analysis.outlook(), Outlook::Solving | Outlook::OutOfReach(_));
    // Where a line follows, the title is of that, and the outlook is in the detail.
    let outlook = (is_unproved && analysis.next().is_some()).then(|| card.detail.clone());
    let sentences = match analysis.control() {
        Some(control) if shows_nimbers => {
            [Some(i18n::nimber_sum(control)), Some(i18n::holder(control, participants)), outlook]
        }
        Some(control) if is_unproved => {
            [Some(i18n::control(control, &analysis.tree.shown(), participants)), None, outlook]
        }
        Some(control) if !card.is_mistake => {
            [Some(card.detail.clone()), Some(i18n::holder(control, participants)), None]
        }
        None if shows_nimbers && is_unproved => [Some(t!("no-nimbers")), None, outlook],
        _ => return card.detail.clone(),
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The game as it went for its player.
fn story(review: ReviewState, analysis: &Analysis, participants: &Participants) -> Card {
    let game = analysis.tree.game();
    let progress = t!("review-progress", judged = analysis.review.judged(), all = game.moves().len());
    let Some(story) = review.story.get_clone() else {
        let title = if game.is_over() {
            i18n::turn(game, participants)
        } else {
            words::outlook(analysis.outlook(), participants)
        };
        return Card { title, detail: progress, ..Card::default() };
    };
    let key = match story.headline {
        Headline::LetGo(index, _) | Headline::GotAway(index) => Some(index),
        _ => story.costliest,
    };
    let unsolved = game.moves().len() - analysis.review.judged();
    let longer = analysis
        .longer_time_ms()
        .filter(|_| unsolved > 0 && analysis.review.is_told())
        .map(|_| Action::ThinkLonger);
    let onward = (!game.is_over()).then_some(Action::PlayFromHere);
    Card {
        title: words::headline(&story, participants),
        detail: if analysis.review.is_told() {
            words::story(&story, unsolved, analysis.review.control_since(), participants)
        } else {
            progress
        },
        actions: [key.map(Action::SeeLine), longer, onward].into_iter().flatten().collect(),
        ..Card::default()
    }
}

/// The line that follows or, where none does, who wins from here.
fn place(analysis: &Analysis, participants: &Participants) -> Card {
    let (shown, outlook) = (analysis.tree.shown(), analysis.outlook());
    let actions = match outlook {
        Outlook::Over => Vec::new(),
        Outlook::OutOfReach(_) if analysis.longer_time_ms().is_some() => {
            vec![Action::ThinkLonger, Action::PlayFromHere]
        }
        Outlook::OutOfReach(_) => vec![Action::PlayFromHere],
        _ => vec![Action::BestPlay, Action::PlayFromHere],
    };
    let number = Some(analysis.tree.place().step + 1);
    match analysis.next() {
        Some((drawn, Some(verdict))) => Card {
            number,
            is_mistake: verdict.cost() > 0,
            title: words::judgement(drawn, &verdict, participants),
            detail: words::comparison(drawn.line(), &verdict),
            actions: if verdict.cost() > 0 { vec![Action::ShowWhy, Action::TryIt] } else { actions },
        },
        Some((drawn, None)) => Card {
            number,
            title: words::drew_line(drawn, participants),
            detail: words::outlook(outlook, participants),
            actions,
            is_mistake: false,
        },
        None if shown.is_over() => Card { title: i18n::turn(&shown, participants), ..Card::default() },
        None => Card {
            title: words::outlook(outlook, participants),
            detail: invitation(analysis, &shown, participants),
            actions,
            ..Card::default()
        },
    }
}

fn invitation(analysis: &Analysis, shown: &Game, participants: &Participants) -> String {
    let seat = shown.to_move();
    let turn = t!("to-move", who = participants.who(seat), name = participants.in_sentence(seat));
    if analysis.is_opening() {
        return format!("{turn} {}", t!("opening-choices"));
    }
    let best = analysis
        .best_line()
        .map_or_else(|| t!("draw-any-line"), |line| t!("best-is", line = line.to_string()));
    format!("{turn} {best}")
}

fn button(review: ReviewState, action: Action) -> View {
    match action {
        Action::Retry => retry_button(review.asking),
        Action::SeeLine(step) => Button::new("see-line", move || t!("see-line", number = step + 1))
            .class("primary")
            .does(move || review.go_to(Place { variation: 0, step })),
        Action::ThinkLonger => Button::new("think-longer", || t!("think-longer"))
            .class("soft")
            .does(move || review.analysis.update(Analysis::think_longer)),
        Action::StopThinking => Button::new("stop-thinking", || t!("stop-thinking"))
            .class("soft")
            .does(move || review.analysis.update(Analysis::stop_thinking)),
        Action::ShowWhy => Button::new("show-why", || t!("show-why"))
            .class("soft")
            .icon(Icon::PLAY)
            .does(move || review.show_why()),
        Action::BestPlay => best_play_button(review).class("soft").does(move || review.toggle_best_play()),
        Action::BackToGame => Button::new("back-to-game", || t!("back-to-game"))
            .class("primary")
            .does(move || review.go_to(review.analysis.with(|analysis| analysis.tree.way_back()))),

        Action::TryIt => {
            Button::new("try-it", || t!("try-it")).class("primary").does(move || review.play_from_here())
        }
        Action::PlayFromHere => {
            Button::new("try-it", || t!("play-from-here")).class("soft").does(move || review.play_from_here())
        }
    }
}

pub fn best_play_button(review: ReviewState) -> Button {
    let can_play =
        review.select(|analysis| !matches!(analysis.outlook(), Outlook::Over | Outlook::OutOfReach(_)));
    Button::new("best-play", move || if review.is_playing.get() { t!("stop") } else { t!("best-play") })
        .icon(Icon::PLAY)
        .enabled(move || can_play.get())
}
