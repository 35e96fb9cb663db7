use dots_state::library::{Library, Prefs, Standing, Theme, UndoStep};
use dots_state::matchup::Matchup;
use dots_state::play::Event;
use dots_state::progress::wins_in;
use dots_state::storage::{self, Condition, FileError, KeepError, Part, Storage, Trouble};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::{mangled, seeded_cases};
use crate::windows::{Memory, Refused, VERSION_1, VERSION_2, Window, edited, wins};

fn read(json: &str) -> Library {
    let (library, condition) = storage::read(json.as_bytes()).unwrap();
    assert_eq!(condition, Condition::Whole);
    library
}

/// The sample of version 1, with many more wins.
fn with_wins(ids: std::ops::Range<u64>) -> String {
    edited(VERSION_1, |file| file["wins"]["5x5 empty hard"] = ids.map(|id| format!("{id:016x}")).collect())
}

#[test]
fn a_save_of_version_1_opens_with_all_that_it_had_from_storage_or_from_a_file() {
    let mut imported = Window::open(&Memory::default(), None, 1);
    imported.import(VERSION_1).unwrap();
    let mut stored = Window::open(&Memory::with_save(VERSION_1), None, 1);
    assert_eq!(stored.session.replaced().unwrap().game().to_string(), "2x3 3p quick +b1 +g4 d3 a4");
    stored.send(Event::Prefer(Prefs::HAPTICS.to(false)));
    for memory in [imported.memory(), stored.memory()] {
        let window = Window::open(&memory, None, 2);
        let (library, prefs) = (window.session.library(), window.session.library().prefs());
        assert_eq!(
            (window.session.record().to_string(), window.session.round().standing()),
            ("3x3 B=\"Zoë\" b1 a2 d5".into(), Standing::Fair)
        );
        assert_eq!(window.session.matchup().to_query(), "?size=3x3&opponent=computer&level=hard&seat=b");
        assert_eq!(window.shelf(), ["2x3 3p quick +b1 +g4 d3 a4"]);
        assert_eq!(
            ["?size=1x1&start=swedish&level=easy", "?size=4x4&level=medium"]
                .map(|query| wins_in(library.log(), Matchup::from_query(query).unwrap())),
            [1, 2]
        );
        assert!(
            ["lesson-boxes", "puzzle-0a1b2c3d"].iter().all(|id| library.log().has_solved(id))
                && library.log().len() == 6
        );
        let past = library.games().finished().into_iter();
        let past: Vec<_> = past
            .map(|round| (round.record(&prefs.names()).to_string(), round.ended().unwrap().date()))
            .collect();
        assert_eq!(
            past,
            [("1x1 b1 a2 c2 b3".into(), 1798190000), ("1x1 swedish A=\"Zoë\" b1".into(), 1798180000)]
        );
        assert_eq!(
            (
                prefs.get(&Prefs::UNDO),
                prefs.get(&Prefs::THEME),
                prefs.get(&Prefs::MOTION),
                prefs.get(&Prefs::SOUND)
            ),
            (UndoStep::Line, Theme::Dark, false, false)
        );
        assert_eq!((prefs.get(&Prefs::LANGUAGE).unwrap(), prefs.names()[2].as_str()), ("de".into(), "<b>"));
    }
}

#[test]
fn an_older_export_of_version_1_adds_nothing_to_the_game_that_went_on_from_it() {
    let mut window = Window::open(&Memory::with_save(VERSION_1), None, 1);
    window.import(&edited(VERSION_1, |file| file["game"]["record"] = json!("3x3 b1 a2"))).unwrap();
    window.send(Event::Undo);
    window.import(VERSION_1).unwrap();
    assert_eq!((window.session.game().to_string(), window.shelf().len()), ("3x3 b1".into(), 1));
}

#[test]
fn a_save_of_version_2_opens_whole_and_is_written_as_it_was() {
    let library = read(VERSION_2);
    assert_eq!(
        (wins(&library), library.games().finished().len(), library.games().unfinished().count()),
        (3, 1, 1)
    );
    assert_eq!(library.game_in_play().unwrap().game().to_string(), "4x4");
    assert_eq!(edited(&library.to_json(), |_| {}), edited(VERSION_2, |_| {}));
}

#[test]
fn a_kill_at_any_write_of_the_migration_loses_nothing() {
    let save = with_wins(10..100);
    for writes in 0..=2 {
        let memory = Memory::with_save(&save);
        memory.0.writes_left.set(Some(writes));
        assert_eq!(memory.library(), read(&save));
        assert_eq!(memory.0.parts.borrow()[Part::Save as usize].as_ref() == Some(&save), writes < 2);
        memory.0.writes_left.set(None);
        assert_eq!([memory.library(), memory.library()], [read(&save), read(&save)]);
    }
}

#[test]
fn the_largest_save_of_version_1_is_played_on_in_storage_with_no_room_for_a_second_copy() {
    let memory = Memory::with_save(&with_wins(0..220_000));
    memory.0.quota.set(Some(5 << 20));
    Window::open(&memory, None, 1).draw_all("c2");
    let stored = memory.library();
    assert_eq!((wins(&stored), stored.game_in_play().unwrap().game().moves().len()), (220_003, 4));
}

#[test]
fn a_line_writes_no_more_with_a_long_log_than_with_a_short_one() {
    let [short, long] = [10, 100_000].map(|count| {
        let mut window = Window::open(&Memory::with_save(&with_wins(0..count)), None, 1);
        window.memory().0.bytes_written.set(0);
        window.finish();
        window.memory().0.bytes_written.get()
    });
    assert!(long <= short, "{long} against {short}");
}

#[test]
fn what_a_later_release_added_is_kept_as_it_is() {
    let later = edited(VERSION_2, |file| {
        file["calendar"] = json!({ "days": [1, 2] });
        file["preferences"]["theme"] = json!({ "set": 9, "value": "sepia" });
        file["preferences"]["clock"] = json!({ "set": 9, "value": [60, 2] });
        file["results"]["game 4x4 empty fern fair loss pc resigned"] = json!(["00000000000000aa 5"]);
        file["games"][1]["seconds"] = json!([59, 31]);
        let mut against_a_stranger = file["games"][1].clone();
        against_a_stranger["level"] = json!("newcomer");
        file["games"].as_array_mut().unwrap().push(against_a_stranger);
    });
    let mut window = Window::open(&Memory::with_save(&later), None, 1);
    assert_eq!(window.session.library().prefs().get(&Prefs::THEME), Theme::System);
    for _ in 0..20 {
        window.start("?size=1x1");
        window.finish();
    }
    let [before, after]: [Value; 2] =
        [later, window.memory().library().to_json()].map(|json| json.parse().unwrap());
    for part in [
        "/calendar",
        "/preferences/theme",
        "/preferences/clock",
        "/results/game 4x4 empty fern fair loss pc resigned",
    ] {
        assert_eq!(after.pointer(part), before.pointer(part));
    }
    assert!([1, 3].iter().all(|&index| after["games"].as_array().unwrap().contains(&before["games"][index])));
}

#[test]
fn an_import_for_which_there_is_no_room_leaves_all_as_it_was() {
    for quota in [0, 30_000, 39_000, 39_500] {
        let mut window = Window::playing("?size=2x2", 1);
        let before = window.memory().library();
        window.memory().0.quota.set(Some(quota));
        assert_eq!(window.import(&with_wins(0..2000)), Err(KeepError::Store(Refused)));
        assert_eq!((window.session.library(), &window.memory().library()), (&before, &before));
    }
}

#[test]
fn imports_are_refused_before_the_save_or_its_export_would_be_too_large_to_read() {
    let mut window = Window::playing("?size=2x2", 1);
    let file = |number: usize| {
        edited(VERSION_2, |file| file["results"][format!("{number} {}", "x".repeat(3 << 20))] = json!(["01"]))
    };
    let outcomes: Vec<_> = (0..6).map(|number| window.import(&file(number))).collect();
    assert_eq!(outcomes[4..], [Ok(()), Err(KeepError::TooLarge)]);
    assert_eq!(read(&window.export()).log(), window.memory().library().log());
}

#[test]
fn a_file_that_is_not_ours_is_told_from_a_newer_or_a_damaged_one() {
    let error = |json: &str| storage::read(json.as_bytes()).unwrap_err();
    for foreign in
        [r#"{"version":3}"#, r#"{"version":2,"games":[]}"#, r#"{"version":1,"name":"x"}"#, "[]", "7"]
    {
        assert_eq!(error(foreign), FileError::Foreign, "{foreign}");
    }
    assert_eq!(error(&edited(VERSION_2, |file| file["version"] = json!(3))), FileError::Newer);
    assert_eq!([error(&VERSION_2[..99]), error(&"[".repeat(100_000))], [FileError::Damaged; 2]);
    assert_eq!(error(&" ".repeat(Library::MAX_BYTES + 1)), FileError::TooLarge);
}

#[test]
fn a_damaged_part_is_set_aside_and_made_good_from_the_copy() {
    let bad_result = edited(VERSION_2, |file| file["results"]["solved lesson-boxes"] = json!([false]));
    let bad_line = edited(VERSION_2, |file| file["games"][2]["record"] = json!("1x1 b1 b1"));
    for part in [Part::Save, Part::Archive] {
        for (damaged, trouble) in
            [(&bad_result[..], Trouble::PartsLost), (&bad_line, Trouble::PartsLost), ("{", Trouble::Restored)]
        {
            let memory = Memory::default();
            memory.0.parts.borrow_mut()[part as usize] = Some(damaged.into());
            memory.0.copies.borrow_mut()[part as usize] = Some(VERSION_2.into());
            assert_eq!(Storage::new(memory.clone()).load(), (read(VERSION_2), Some(trouble)));
            assert_eq!(
                (memory.library(), memory.0.set_aside.take()),
                (read(VERSION_2), vec![damaged.into()])
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn whatever_is_loaded_from_a_mangled_save_can_be_played_and_kept_whole(
        bytes in prop_oneof![mangled(VERSION_1.into()), mangled(VERSION_2.into())]
    ) {
        if let Ok((library, _)) = storage::read(&bytes) {
            let mut window = Window::open(&Memory::with_save(&library.to_json()), None, 1);
            prop_assert_eq!(window.session.library(), &library);
            window.send(Event::Undo);
            window.finish();
            prop_assert_eq!(&window.memory().library(), window.session.library());
        }
    }
}
