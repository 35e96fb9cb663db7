//! What released versions stored opens whole.

use dots_engine::Seat;
use dots_state::library::{GameId, Kind, Prefs, Standing, Theme, UndoStep};
use dots_state::matchup::Matchup;
use dots_state::matchup::PersonId;
use dots_state::play::{Event, LinkGame, LinkStatus};
use dots_state::progress::wins_in;
use dots_state::storage::{File, Trouble};
use serde_json::json;

use crate::memory::Memory;
use crate::windows::{VERSION_1, VERSION_2, Window, edited, file_of_wins, finished, read, wins};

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
        assert_eq!(window.unfinished(), ["2x3 3p quick +b1 +g4 d3 a4"]);
        assert_eq!(
            ["?size=1x1&start=swedish&level=easy", "?size=4x4&level=medium"]
                .map(|query| wins_in(library.log(PersonId::FIRST), Matchup::from_query(query).unwrap())),
            [1, 2]
        );
        assert!(
            ["lesson-boxes", "puzzle-0a1b2c3d"].iter().all(|id| library.log(PersonId::FIRST).has_solved(id))
                && library.log(PersonId::FIRST).len() == 6
        );
        let past = finished(library).into_iter();
        let past: Vec<_> =
            past.map(|round| (library.record(round).to_string(), round.ended().unwrap().date())).collect();
        assert_eq!(
            past,
            [
                ("1x1 A=\"Zoë\" b1 a2 c2 b3".into(), 1798190000),
                ("1x1 swedish A=\"Zoë\" b1".into(), 1798180000)
            ]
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
        assert_eq!(
            (prefs.get(&Prefs::LANGUAGE).unwrap(), library.profile(PersonId(2)).name.as_str()),
            ("de".into(), "<b>")
        );
    }
}

#[test]
fn an_older_export_of_version_1_adds_nothing_to_the_game_that_went_on_from_it() {
    let mut window = Window::open(&Memory::with_save(VERSION_1), None, 1);
    window.import(&edited(VERSION_1, |file| file["game"]["record"] = json!("3x3 b1 a2"))).unwrap();
    window.send(Event::Undo);
    window.import(VERSION_1).unwrap();
    assert_eq!((window.session.game().to_string(), window.unfinished().len()), ("3x3 b1".into(), 1));
}

#[test]
fn a_save_of_version_2_opens_with_every_result_game_link_game_position_and_preference() {
    let save = edited(VERSION_2, |file| {
        let turns = json!([{ "received": "3x3 A=\"Mo\" b1", "answered": "3x3 b1 d1" }, { "received": "2x2", "answered": "2x2 a2" }]);
        file["preferences"]["letters"] = json!({ "set": 1798190150, "value": turns });
        file["preferences"]["setup"] = json!({ "set": 1798190160, "value": "2x2 setup +b1 turn=A" });
    });
    let mut imported = Window::fresh(1);
    (0..2).for_each(|_| _ = imported.import(&save).unwrap());
    let mut stored = Window::open(&Memory::with_save(&save), None, 1);
    stored.send(Event::Prefer(Prefs::HAPTICS.to(false)));
    for memory in [imported.memory(), stored.memory()] {
        let mut window = Window::open(&memory, None, 2);
        let games = window.games();
        let listed = games.iter().map(|round| (round.kind(), round.game().to_string()));
        let expected = [
            (Kind::Played, "3x3 b1 a2 d5"),
            (Kind::Study, "2x2 setup +b1 turn=A"),
            (Kind::Link, "3x3 b1 d1"),
            (Kind::Link, "2x2 a2"),
            (Kind::Played, "1x1 swedish b1"),
        ];
        assert_eq!(listed.collect::<Vec<_>>(), expected.map(|(kind, record)| (kind, record.to_owned())));
        let by_link =
            [2, 3].map(|index| LinkGame::of(&games[index]).map(|game| (game.seat(), game.status())));
        assert_eq!(by_link, [Some((Seat::B, LinkStatus::Waiting)), Some((Seat::A, LinkStatus::Waiting))]);
        let reply = window.session.message_in(&"3x3 A=\"Mo\" b1 d1 f1".parse().unwrap()).unwrap();
        assert_eq!(window.session.receive(&reply, GameId(1)).unwrap().0.status(), LinkStatus::YourTurn);
        let library = window.session.library();
        assert_eq!(
            (
                wins(library),
                library.log(PersonId::FIRST).len(),
                library.log(PersonId::FIRST).has_solved("lesson-boxes")
            ),
            (3, 5, true)
        );
        assert_eq!(
            (library.profile(PersonId::FIRST).name.as_str(), library.prefs().get(&Prefs::THEME)),
            ("Zoë", Theme::Dark)
        );
        assert_eq!(window.session.game().to_string(), "4x4");
    }
}

#[test]
fn a_kill_at_any_write_of_a_migration_loses_nothing() {
    let archive = file_of_wins(1000..1300);
    for (save, archive) in [(with_wins(10..100), None), (VERSION_2.into(), Some(&archive))] {
        let mut expected = read(&save);
        archive.into_iter().for_each(|archive| expected.merge(read(archive)));
        for writes in 0..8 {
            let old = [File::OldArchive, File::OldArchiveCopy]
                .into_iter()
                .filter_map(|file| Some((file, archive?)));
            let memory = old.fold(Memory::with_save(&save), |memory, (file, json)| memory.with(file, json));
            memory.0.writes_left.set(Some(writes));
            Window::open(&memory, None, 1).keep(Default::default());
            memory.0.writes_left.set(None);
            assert_eq!(
                [memory.library(), memory.library()],
                [expected.clone(), expected.clone()],
                "{writes}"
            );
            assert!(!memory.0.files.borrow().contains_key(&File::OldArchive));
        }
    }
}

#[test]
fn the_largest_save_of_version_1_is_played_on_in_storage_with_no_room_for_a_larger_one() {
    let save = with_wins(0..220_000);
    let memory = Memory::with_save(&save);
    memory.0.quotas.set([Some(save.len()), None]);
    Window::open(&memory, None, 1).draw_all("c2");
    let stored = memory.library();
    assert_eq!((wins(&stored), stored.game_in_play().unwrap().game().moves().len()), (220_003, 4));
}

#[test]
fn an_old_archive_that_is_cut_short_keeps_what_it_still_has_and_a_backup_makes_up_the_rest() {
    let whole = file_of_wins(0..1000);
    for (cut, results) in [(2, 1000), (30, 999)] {
        let damaged = &whole[..whole.len() - cut];
        let memory = Memory::with_save(VERSION_1).with(File::OldArchive, damaged);
        let (library, trouble) = memory.opened();
        assert_eq!(
            (wins(&library), trouble, memory.0.set_aside.take()),
            (3 + results, Some(Trouble::PartsLost), vec![damaged.into()])
        );
        Window::open(&memory, None, 1).import(&whole).unwrap();
        assert_eq!(wins(&memory.library()), 1003);
    }
}
