//! Today's puzzle, and the calendar of those that were solved.

use dots_state::library::{Day, Month, Today};
use dots_state::progress::{Credit, Daily};
use sycamore::prelude::*;

use crate::app::{App, Screen, Sheet};
use crate::i18n;
use crate::parts::picture;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn card(app: App) -> View {
    let (today, daily) = (app.today(), app.session.with_untracked(|session| Daily::of(session.log())));
    let day = daily.current(today);
    let Some(game) = Daily::puzzle(day).map(|puzzle| puzzle.game()) else { return View::new() };
    let credit = daily.credit_on(day);
    let solve = Button::new("daily", move || if credit.is_some() { t!("solved") } else { t!("solve") });
    let solve = if credit.is_some() { solve.class("soft").icon(Icon::DONE) } else { solve.class("primary") };
    let solve = solve.does(move || app.go_to(Screen::Daily(day)));
    let calendar = Button::new("calendar", || t!("calendar"))
        .class("round quiet")
        .icon(Icon::CALENDAR)
        .does(move || app.go_to(Sheet::Calendar));
    let week = (day.number().saturating_sub(6)..=day.number()).map(Day::new);
    let week: Vec<View> = week.map(|each| cell(app, each, daily.credit_on(each), day)).collect();
    let (picture, streak) = (picture(&game, game.moves().len()), streak(&daily, today));
    view! {
        div(class="raised hero daily") {
            (picture)
            div { small { (i18n::date(day)) } h2 { (t!("daily-puzzle")) } (streak) (solve) }
            div(class="week") { (week) (calendar) }
        }
    }
}

/// Any day up to today opens its puzzle.
pub fn calendar(app: App) -> View {
    let (today, daily) = (app.today(), app.session.with_untracked(|session| Daily::of(session.log())));
    let day = daily.current(today);
    let month = create_signal(day.month());
    let turn = move |button: Button, to: fn(Month) -> Option<Month>| {
        let target = move || to(month.get()).filter(|&other| other <= day.month());
        button
            .class("round quiet")
            .repeats()
            .enabled(move || target().is_some())
            .does(move || target().into_iter().for_each(|to| month.set(to)))
    };
    let previous = turn(Button::new("previous", || t!("previous")).icon(Icon::BACK), Month::previous);
    let next = turn(Button::new("next", || t!("next")).icon(Icon::FORWARD), Month::next);
    let share = daily.share(day, today).map(|result| {
        let button = Button::new("share-daily", || t!("share-result")).class("primary").icon(Icon::SHARE);
        button.does(move || app.send_text(app.with_site(i18n::daily_result(result))))
    });
    let (streak, weekdays) = (
        streak(&daily, today),
        i18n::weekdays().map(|name| view! { small("aria-hidden"="true") { (name) } }),
    );
    let weekdays = Vec::from(weekdays);
    let days = move || {
        let blanks =
            (0..(month.get().first().weekday() + 7 - i18n::first_weekday()) % 7).map(|_| view! { span {} });
        View::from(
            blanks
                .chain(daily.calendar(month.get()).map(|(each, credit)| cell(app, each, credit, day)))
                .collect::<Vec<_>>(),
        )
    };
    view! {
        div(class="raised calendar") {
            div(class="month") { (previous) b("aria-live"="polite") { (i18n::month(month.get())) } (next) }
            div(class="days") { (weekdays) (days) }
        }
        (streak) p(class="note") { (t!("calendar-note")) } (share)
    }
}

fn cell(app: App, day: Day, credit: Option<Credit>, today: Day) -> View {
    let label = [i18n::date(day)].into_iter().chain(credit.map(i18n::credit)).collect::<Vec<_>>().join(": ");
    let (number, credit, is_today) = (
        day.of_month().to_string(),
        credit.map(|credit| credit.to_string()),
        (day == today).then_some("date"),
    );
    view! { button(r#type="button", class="day", disabled=day > today, "aria-label"=label, "data-credit"=credit, "aria-current"=is_today,
    on:click=move |_| app.go_to(Screen::Daily(day))) { (number) } }
}

fn streak(daily: &Daily, today: Today) -> View {
    let (icon, days, best) = (Icon::STREAK.view(), daily.streak(today), daily.best_streak());
    let words = [Some(t!("streak", days = days)), (best > days).then(|| t!("best", best = best))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    view! { small(class="streak", "data-streak"=days.to_string()) { (icon) (words) } }
}
