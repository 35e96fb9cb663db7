//! Words for opponents, ratings and clocks.

use dots_engine::players::Level;
use dots_state::matchup::TimeControl;
use dots_state::progress::Rating;

pub fn level(level: Level) -> String {
    t!("level-name", level = level.to_string())
}

/// How it plays, and how to beat it.
pub fn style(level: Level) -> String {
    t!("level-style", level = level.to_string())
}

/// With a question mark while it is provisional.
pub fn rating<T: PartialEq>(rating: &Rating<T>) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub fn time_control(control: TimeControl) -> String {
    t!("clock-name", minutes = control.minutes())
}

/// "2:07". It shows 0:00 only once the time is up.
pub fn clock(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
