//! Damaged saves of the first release. `migration.rs` has whole ones.

use dots_engine::players::Level;
use dots_state::library::{Library, Prefs, Standing};
use dots_state::play::Event;
use dots_state::storage::{self, Condition, FileError};
use serde_json::{Value, json};

use crate::windows::{VERSION_1, Window, edited, wins};

fn with(pointer: &str, value: Value) -> (Library, Condition) {
    storage::read(&edited(VERSION_1, |file| *file.pointer_mut(pointer).unwrap() = value)).unwrap()
}

#[test]
fn one_bad_part_costs_only_that_part() {
    // Each bad value, and the good one that it is read as.
    for (pointer, bad, good) in [
        ("/settings/level", json!("grandmaster"), json!("medium")),
        ("/preferences/sound", json!("loud"), json!(true)),
        ("/game/record", json!("3x3 b1 a2 a2 d5"), json!("3x3 b1 a2")),
        ("/game/standing", json!(7), json!("helped")),
        ("/game/given", json!(-1), json!(0)),
        ("/replaced", json!([]), Value::Null),
        ("/wins/4x4 empty medium", json!(-2), json!([])),
        ("/history/0/record", json!("9x99"), json!("1x1")),
    ] {
        let (expected, condition) = with(pointer, good);
        assert_eq!(condition, Condition::Whole, "{pointer}");
        assert_eq!(with(pointer, bad), (expected, Condition::PartsLost), "{pointer}");
    }
}

#[test]
fn a_game_against_an_unknown_level_goes_on_against_the_default_for_no_win() {
    let (library, _) = with("/game/settings/level", json!("grandmaster"));
    let round = library.game_in_play().unwrap();
    assert_eq!((round.matchup().level, round.standing()), (Level::Easy, Standing::Helped));
}

#[test]
fn a_file_that_is_empty_or_has_no_version_is_refused() {
    let error = |json: &str| storage::read(json).unwrap_err();
    assert_eq!(
        ["", "{}", r#"{"version":"1"}"#].map(error),
        [FileError::Damaged, FileError::Foreign, FileError::Foreign]
    );
}

#[test]
fn importing_the_same_file_twice_changes_nothing() {
    let mut window = Window::fresh(1);
    window.import(VERSION_1).unwrap();
    let once = window.session.library().clone();
    window.import(VERSION_1).unwrap();
    assert_eq!((wins(&once), window.session.library()), (3, &once));
}

#[test]
fn importing_a_file_without_preferences_keeps_the_players_own() {
    let mut window = Window::fresh(1);
    window.send(Event::Prefer(Prefs::SOUND.to(false)));
    window.send(Event::Prefer(Prefs::LANGUAGE.to(Some("de".into()))));
    let own = window.session.library().prefs().clone();
    window.import(r#"{"version":1,"solved":["a"]}"#).unwrap();
    assert_eq!((window.session.library().prefs(), window.log().has_solved("a")), (&own, true));
}
