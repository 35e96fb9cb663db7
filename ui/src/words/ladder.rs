//! Words for opponents, ratings and clocks.

use dots_engine::climb::Climb;
use dots_engine::matchup::TimeControl;
use dots_engine::players::Rival;

pub fn rival(rival: Rival) -> String {
    t!("rival-name", rival = rival.word())
}

/// How it plays, and how to beat it.
pub fn style(rival: Rival) -> String {
    t!("rival-style", rival = rival.word())
}

/// With a question mark while it is provisional.
pub fn rating(climb: &Climb) -> String {
    format!("{}{}", climb.rating(), if climb.is_provisional() { "?" } else { "" })
}

pub fn time_control(control: TimeControl) -> String {
    t!("clock-name", minutes = control.minutes())
}

/// "2:07". It shows 0:00 only once the time is up.
pub fn clock(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
