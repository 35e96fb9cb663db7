//! Words for opponents, ratings and clocks.

use dots_engine::players::Level;
use dots_state::library::Against;
use dots_state::matchup::TimeControl;
use dots_state::play::Remark;

use super::catalog::left_to_right;

pub fn level(level: Level) -> String {
    t!("level-name", level = level.to_string())
}

/// How it plays, and how to beat it.
pub fn style(level: Level) -> String {
    t!("level-style", level = level.to_string())
}

pub fn remark(remark: Remark, level: Level) -> String {
    let level = level.to_string();
    match remark {
        Remark::Hello => t!("says-hello", level = level),
        Remark::OwnRun => t!("says-own-run", level = level),
        Remark::YourRun => t!("says-your-run", level = level),
        Remark::Won => t!("says-won", level = level),
        Remark::Lost => t!("says-lost", level = level),
    }
}

pub fn against(against: Against) -> String {
    match against {
        Against::Computer(computer) => level(computer),
        Against::People => t!("against-people"),
        Against::ByLink => t!("against-link"),
        Against::Nobody => t!("analysis"),
    }
}

/// A margin with its sign, and a proper minus.
pub fn signed(margin: i32) -> String {
    if margin == 0 { "0".to_owned() } else { left_to_right(format!("{margin:+}").replace('-', "−")) }
}

/// A change of rating.
pub fn change(points: i32) -> String {
    if points == 0 { left_to_right("±0".into()) } else { signed(points) }
}

pub fn time_control(control: TimeControl) -> String {
    t!("clock-name", minutes = control.minutes())
}

/// "2:07". It shows 0:00 only once the time is up.
pub fn clock(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
