//! The chapters and their lessons.

use dots_engine::coach::{Chapter, Lesson};
use dots_engine::players::Level;
use dots_engine::{Board, Game};
use dots_state::practice::{FirstGame, Progress};
use dots_state::progress::{CourseProgress, Credit, score_against};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Screen, Sheet};
use crate::i18n;
use crate::parts::{Entry, lesson_tick, picture, ring, stars};
use crate::widgets::controls::Button;
use crate::widgets::faces::face;

/// One box taken and the next on offer, as the first game goes.
const FIRST_GAME_PICTURE: &str = "2x2 b1 a2 d1 c2 b3 d5";

/// The guided game for somebody who has never played, and otherwise the first lesson that is not done.
pub fn next_lesson(app: App) -> View {
    let (progress, is_new) = app.session.with_untracked(|session| {
        (
            CourseProgress::of(session.log()),
            session.log().is_empty() && session.profile().first_level() <= Level::Easy,
        )
    });
    let (to, game, title, detail) = match (progress.next(), FIRST_GAME_PICTURE.parse()) {
        (_, Ok(game)) if is_new => (Screen::FirstGame, game, t!("first-game"), t!("welcome-note")),
        (Some(lesson), _) => {
            let (chapter, number) = (
                lesson.chapter(),
                lesson.chapter().lessons().take_while(|&other| other != lesson).count() + 1,
            );
            let place = t!(
                "lesson-of",
                chapter = i18n::chapter_title(chapter),
                number = number,
                all = chapter.lessons().count()
            );
            (Screen::Lesson(lesson), lesson.first_game(), i18n::lesson_title(lesson), place)
        }
        (None, _) => return view! { p(class="raised hero") { (t!("course-done")) } },
    };
    let is_halfway = app.session.with_untracked(|session| {
        !session.library().detail(session.person(), &Progress::OF_LESSONS).is_empty()
    });
    let has_begun = is_halfway || progress.count().solved > 0;
    let open = Button::new("next-lesson", move || if has_begun { t!("continue") } else { t!("start") })
        .class("primary")
        .does(move || app.go_to(to.clone()));
    let picture = picture(&game, game.moves().len());
    view! { div(class="raised hero") { (picture) div { h2 { (title) } small { (detail) } } div(class="actions") { (open) } } }
}

/// The guided game, and then the chapters.
pub fn chapters(app: App) -> View {
    let (progress, has_played) = app.session.with_untracked(|session| {
        (CourseProgress::of(session.log()), session.log().has_solved(FirstGame::ID))
    });
    let first = FIRST_GAME_PICTURE.parse().ok().map(|game: Game| {
        let entry =
            Entry::new(FirstGame::ID.into(), Screen::FirstGame, &game, t!("first-game"), t!("welcome-note"));
        Entry { mark: lesson_tick(has_played.then_some(Credit::Unaided)), ..entry }.view(app)
    });
    let chapter = |&chapter: &Chapter| {
        let (count, next) =
            (progress.count_in(chapter), progress.next().filter(|next| next.chapter() == chapter));
        let detail = match next {
            Some(next) => t!("next-step", step = i18n::lesson_title(next)),
            None if count.solved > 0 => i18n::count(count),
            None => t!("lesson-count", count = count.all),
        };
        let game = chapter.lessons().last().map_or_else(|| Game::new(Board::square(2)), Lesson::first_game);
        let entry = Entry::new(
            format!("chapter-{chapter}"),
            Sheet::Chapter(chapter),
            &game,
            i18n::chapter_title(chapter),
            detail,
        );
        Entry { mark: ring(count), is_next: next.is_some(), ..entry }.view(app)
    };
    let chapters: Vec<View> = Chapter::VARIANTS.iter().map(chapter).collect();
    view! { (first) (chapters) }
}

/// Its lessons, and then the opponent whom they teach one to beat.
pub fn chapter(app: App, chapter: Chapter) -> View {
    let progress = app.select_from_log(CourseProgress::of);
    let lessons = move || {
        let progress = progress.get_clone();
        let lesson = |lesson: Lesson| {
            let detail = t!("step-count", count = lesson.steps().len());
            let entry = Entry::new(
                lesson.id(),
                Screen::Lesson(lesson),
                &lesson.first_game(),
                i18n::lesson_title(lesson),
                detail,
            );
            Entry {
                mark: lesson_tick(progress.credit(lesson)),
                is_next: progress.next() == Some(lesson),
                ..entry
            }
            .view(app)
        };
        View::from(chapter.lessons().map(lesson).collect::<Vec<_>>())
    };
    let level = chapter.level();
    let stars = stars(app.session.with_untracked(|session| score_against(session.log(), level).won));
    let face = face(level);
    view! {
        (lessons)
        button(r#type="button", class="entry opponent", "data-action"="play-level", on:click=move |_| app.challenge(level)) {
            (face)
            span {
                span(class="heading") { b { (t!("now-beat", name = i18n::level(level))) } (stars) }
                small { (i18n::style(level)) }
            }
        }
    }
}
