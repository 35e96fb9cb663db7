//! Pages to print, as they will look: puzzles with their answers on another page, or blank dot paper.

use dots_engine::coach::Topic;
use dots_engine::{Board, Game, Seat};
use dots_state::practice::{Problem, Worksheet};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Asking, Pace, Printout, Route};
use crate::board::{self, staging};
use crate::i18n;
use crate::parts::{header, retry_button};
use crate::widgets::controls::{Button, select};
use crate::widgets::icons::Icon;

/// The side of a board, and how many of them fill a page.
const PAPERS: [(u8, usize); 5] = [(3, 12), (4, 12), (5, 6), (7, 2), (10, 1)];

pub fn screen(app: App, route: Route, printout: Printout) -> View {
    let (is_ready, asking) = (create_signal(true), Asking::new());
    let (choices, pages) = match printout {
        Printout::DotPaper => dot_paper(app, route),
        Printout::Puzzles => {
            let chosen = create_signal(app.step_at(&route).unwrap_or((Topic::Opening, 0)));
            app.keep_step(route, move || chosen.get());
            let sheet = move || {
                let (topic, number) = chosen.get();
                (
                    t!("sheet-title", topic = i18n::topic(topic), number = number + 1),
                    Worksheet::of_topic(topic, number),
                )
            };
            (theme_choices(chosen), solved_pages(app, asking, is_ready, sheet))
        }
        Printout::Study(round, on_show) => {
            let title = Some(round.study().name().to_owned()).filter(|name| !name.is_empty());
            let sheet = move || {
                (title.clone().unwrap_or_else(|| t!("puzzles")), Worksheet::of_study(&round, &on_show))
            };
            (
                view! { p(class="note") { (t!("print-study-note")) } },
                solved_pages(app, asking, is_ready, sheet),
            )
        }
    };
    let print = Button::new("print", || t!("print"))
        .class("primary")
        .icon(Icon::PRINT)
        .enabled(move || is_ready.get());
    let top = header(
        app,
        || t!("on-paper"),
        print.does(move || window().print().unwrap_or_else(|_| app.warn(t!("print-failed")))),
    );
    view! {
        div(class="printout") {
            (top)
            div(class="pair") { (choices) (asking.has_failed().then(|| retry_button(asking))) }
            div(class="pages") { (pages) }
        }
    }
}

fn theme_choices(chosen: Signal<(Topic, usize)>) -> View {
    let topic = create_selector(move || chosen.get().0);
    let sheets = move || {
        let numbers = (0..Worksheet::count_for(topic.get())).collect();
        let label = |number: usize| (number + 1).to_string();
        untrack(|| {
            select(
                "sheet",
                || t!("sheet-number"),
                numbers,
                label,
                move || chosen.get().1,
                move |number| chosen.set((topic.get(), number)),
            )
        })
    };
    let topics = select(
        "topic",
        || t!("sheet-theme"),
        Topic::VARIANTS.to_vec(),
        i18n::topic,
        move || topic.get(),
        move |topic| chosen.set((topic, 0)),
    );
    view! { (topics) (sheets) }
}

fn dot_paper(app: App, route: Route) -> (View, View) {
    let paper =
        create_signal(app.step_at(&route).filter(|paper| PAPERS.contains(paper)).unwrap_or(PAPERS[2]));
    app.keep_step(route, move || paper.get());
    let label = |(side, _): (u8, usize)| i18n::size(Board::square(side));
    let sizes = select(
        "size",
        || t!("board"),
        PAPERS.into(),
        label,
        move || paper.get(),
        move |chosen| paper.set(chosen),
    );
    let page = move || {
        let (side, count) = paper.get();
        let blank = staging::scene(&Game::new(Board::square(side)), 0);
        page(
            t!("title"),
            count,
            (0..count).map(|_| figure(board::diagram(&blank, false), String::new(), String::new())).collect(),
        )
    };
    (sizes, view! { (page) })
}

fn solved_pages(
    app: App,
    asking: Asking,
    is_ready: Signal<bool>,
    titled: impl Fn() -> (String, Worksheet) + 'static,
) -> View {
    let titled = create_memo(titled);
    let sheet = create_signal(titled.get_clone().1);
    create_effect(move || sheet.set(titled.get_clone().1));
    create_effect(move || {
        is_ready.set(sheet.with(|sheet| sheet.question().is_none() && !sheet.problems().is_empty()))
    });
    asking.keep(
        app,
        move || sheet.with(Worksheet::question).map(|question| (question, Pace::AtOnce)),
        move |lines| sheet.update(|sheet| sheet.learn(lines)),
    );
    let pages = move || {
        let (title, problems) = (titled.get_clone().0, sheet.get_clone().problems().to_vec());
        let numbered: Vec<(usize, Problem)> = (1..).zip(problems).collect();
        let pages = |title: String, each: fn(usize, &Problem) -> View| -> Vec<View> {
            let figures = |problems: &[(usize, Problem)]| {
                problems.iter().map(|(number, problem)| each(*number, problem)).collect()
            };
            numbered
                .chunks(Worksheet::PER_PAGE)
                .map(|problems| page(title.clone(), Worksheet::PER_PAGE, figures(problems)))
                .collect()
        };
        View::from(
            [pages(title.clone(), question), pages(t!("sheet-answers", title = title), answer)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>(),
        )
    };
    view! { (pages) }
}

fn question(number: usize, Problem { game, goal, .. }: &Problem) -> View {
    let task = t!("sheet-task", letter = game.to_move().letter(), goal = goal.to_string());
    let score = format!("A {}, B {}", game.score(Seat::A), game.score(Seat::B));
    figure(
        board::diagram(&staging::scene(game, game.moves().len()), true),
        format!("{number}. {task}"),
        score,
    )
}

fn answer(number: usize, Problem { game, comment, answer, .. }: &Problem) -> View {
    let (mut after, lines) = (game.clone(), answer.clone().unwrap_or_default());
    lines.iter().for_each(|&line| _ = after.draw(line));
    let names: Vec<String> = lines.iter().map(ToString::to_string).collect();
    let words = match answer {
        None => t!("outlook-solving"),
        Some(_) if names.is_empty() => t!("outlook-unknown"),
        Some(_) => names.join(" "),
    };
    figure(
        board::diagram(&staging::scene(&after, game.moves().len()), true),
        format!("{number}. {words}"),
        comment.clone(),
    )
}

fn figure(picture: View, caption: String, note: String) -> View {
    view! { figure { (picture) figcaption { b { (caption) } " " bdi { (note) } } } }
}

fn page(title: String, count: usize, figures: Vec<View>) -> View {
    view! { div(class="paper") { h2 { bdi { (title) } } div(class="diagrams", "data-count"=count.to_string()) { (figures) } } }
}
