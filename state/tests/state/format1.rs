use dots_engine::players::Level;
use dots_state::library::{Standing, Theme};
use dots_state::play::{Event, Session};
use dots_state::storage::Condition;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::{mangled, seeded_cases};

/// Written by the first release. It must open whole for good, so it is never edited.
const VERSION_1: &str = include_str!("../../fixtures/save-v1.json");

fn sample() -> Saved {
    Saved::from_json(VERSION_1.as_bytes()).unwrap().0
}

fn with(pointer: &str, value: Value) -> Saved {
    let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    let (saved, condition) = Saved::from_json(file.to_string().as_bytes()).unwrap();
    assert_eq!(condition, Condition::PartsLost, "{pointer}");
    saved
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let (saved, condition) = Saved::from_json(VERSION_1.as_bytes()).unwrap();
    assert_eq!(
        (condition, saved.settings.level, saved.preferences.theme),
        (Condition::Whole, Level::Hard, Theme::Dark)
    );
    assert_eq!(saved.play.as_ref().unwrap().game.to_string(), "3x3 b1 a2 d5");
    assert_eq!(saved.progress.wins_in("4x4 empty medium".parse().unwrap()), 2);
    assert_eq!(
        serde_json::from_str::<Value>(&saved.to_json()).unwrap(),
        serde_json::from_str::<Value>(VERSION_1).unwrap()
    );
}

#[test]
fn one_bad_part_costs_only_that_part() {
    let expect = |pointer, value, change: fn(&mut Saved)| {
        let mut expected = sample();
        change(&mut expected);
        assert_eq!(with(pointer, value), expected, "{pointer}");
    };
    expect("/settings/level", json!("grandmaster"), |saved| saved.settings.level = Level::Medium);
    expect("/preferences/sound", json!("loud"), |saved| saved.preferences.sound = true);
    expect("/game/record", json!("3x3 b1 a2 a2 d5"), |saved| {
        saved.play.iter_mut().for_each(|play| play.game = play.game.after(2))
    });
    expect("/game/standing", json!(7), |saved| {
        saved.play.iter_mut().for_each(|play| play.standing = Standing::Helped)
    });
    expect("/game/given", json!(-1), |_| {});
    expect("/replaced", json!([]), |saved| saved.replaced = None);
    expect("/wins/4x4 empty medium", json!(-2), |saved| {
        drop(saved.progress.wins.remove(&"4x4 empty medium".parse().unwrap()))
    });
    expect("/history/0/record", json!("9x99"), |saved| drop(saved.progress.history.remove(0)));
}

#[test]
fn a_file_that_is_too_large_newer_or_not_ours_is_refused() {
    let error = |bytes: &[u8]| Saved::from_json(bytes).unwrap_err();
    assert_eq!(error(&vec![b' '; Saved::MAX_BYTES + 1]), LoadError::TooLarge);
    assert_eq!(error(b"{\"version\":2}"), LoadError::Newer);
    assert_eq!(
        [&b""[..], b"[]", b"{}", b"{\"version\":1,\"name\":\"x\"}", b"{\"version\":\"1\"}", &[b'['; 100_000]]
            .map(error),
        [LoadError::Unreadable; 6]
    );
}

#[test]
fn importing_the_same_file_twice_changes_nothing() {
    let mut session = Session::new(Saved::default(), 1);
    session.apply(Event::Import(Box::new(sample())), 0);
    let once = session.saved();
    session.apply(Event::Import(Box::new(sample())), 0);
    assert_eq!((&once.progress, session.saved()), (&sample().progress, once.clone()));
}

proptest! {
    #![proptest_config(seeded_cases(5000))]

    #[test]
    fn whatever_is_loaded_from_a_mangled_save_can_be_played_and_saved_whole(bytes in mangled(VERSION_1.into())) {
        if let Ok((saved, _)) = Saved::from_json(&bytes) {
            let mut session = Session::new(saved, 1);
            [Event::Visible(true), Event::Undo, Event::BringBack].into_iter().for_each(|event| drop(session.apply(event, 0)));
            prop_assert_eq!(Saved::from_json(session.saved().to_json().as_bytes()), Ok((session.saved(), Condition::Whole)));
        }
    }
}
