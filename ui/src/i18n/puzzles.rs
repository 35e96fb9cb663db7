//! Words for puzzles and their days.

use dots_engine::coach::Topic;
use dots_state::library::{Day, Month};
use dots_state::progress::{Count, Credit, Share};
use js_sys::{Date, Function, Intl, JSON, Reflect};
use serde_json::{Value, json};

use super::catalog::locale;

const DAY_MS: f64 = 86_400_000.0;

pub fn topic(topic: Topic) -> String {
    t!("topic-name", topic = topic.to_string())
}

pub fn credit(credit: Credit) -> String {
    t!("credit", credit = credit.to_string())
}

pub fn count(Count { solved, all, .. }: Count) -> String {
    t!("solved-of", solved = solved, all = all)
}

/// It gives away neither the theme nor a line.
pub fn daily_result(Share { day, credit, streak, .. }: Share) -> String {
    let sign = match credit {
        Credit::Unaided => "🟩",
        Credit::AfterMistake => "🟨",
        Credit::Helped => "💡",
    };
    let title = [t!("title"), t!("daily-puzzle"), short_date(day)].join(" · ");
    format!("{title}\n{sign} {}\n🔥 {}", self::credit(credit), t!("streak", days = streak))
}

pub fn date(day: Day) -> String {
    formatted(day, json!({ "weekday": "long", "day": "numeric", "month": "long" }))
}

pub fn short_date(day: Day) -> String {
    formatted(day, json!({ "day": "numeric", "month": "short" }))
}

pub fn month(month: Month) -> String {
    formatted(month.first(), json!({ "month": "long", "year": "numeric" }))
}

/// From the week's first day, a letter or so each.
pub fn weekdays() -> [String; 7] {
    const A_MONDAY: u64 = 4;
    let first = A_MONDAY + u64::from(first_weekday());
    std::array::from_fn(|later| formatted(Day::new(first + later as u64), json!({ "weekday": "narrow" })))
}

/// From 0 for Monday, which it is in a browser that cannot tell.
pub fn first_weekday() -> u8 {
    let week = || {
        let locale = Intl::Locale::new(&locale()).ok()?;
        let field =
            |name: &str| Reflect::get(&locale, &name.into()).ok().filter(|value| !value.is_undefined());
        field("weekInfo").or_else(|| Function::from(field("getWeekInfo")?).call0(&locale).ok())
    };
    week()
        .and_then(|week| Reflect::get(&week, &"firstDay".into()).ok()?.as_f64())
        .map_or(0, |day| day as u8 - 1)
}

/// By the browser's own tables for the page's language. A day is already the player's own, so no zone may shift it.
fn formatted(day: Day, mut options: Value) -> String {
    options["timeZone"] = "UTC".into();
    let date = Date::new(&(day.number() as f64 * DAY_MS).into());
    date.to_locale_date_string(&locale(), &JSON::parse(&options.to_string()).unwrap_or_default()).into()
}

/// Of a time in seconds since 1970.
pub fn day_of(seconds: u64) -> String {
    let date = Date::new(&(seconds as f64 * 1000.0).into());
    date.to_locale_date_string(&locale(), &js_sys::Object::new()).into()
}
