//! The save and the pages of the archive.

use dots_state::library::{Prefs, Theme};
use dots_state::play::Event;
use dots_state::storage::{self, File, PageKind, Save, Trouble};
use pollster::block_on;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::{mangled, seeded_cases};
use crate::memory::Memory;
use crate::windows::{SURE_WIN, VERSION_1, VERSION_2, Window, edited, file_of_wins, read, wins};

fn win(window: &mut Window, games: usize) {
    for _ in 0..games {
        window.start(SURE_WIN);
        assert!(window.finish());
    }
}

#[test]
fn no_game_is_dropped_to_make_room_and_the_pages_stay_few() {
    let mut window = Window::fresh(1);
    win(&mut window, 300);
    window.reload(2);
    assert_eq!(
        (window.games().len(), wins(window.session.library()), window.memory().page_names().len()),
        (300, 300, 3)
    );
}

#[test]
fn the_start_reads_and_a_line_writes_no_more_with_many_games_than_with_ten() {
    let [few, many] = [10, 5000].map(|count| {
        let mut window = Window::fresh(1);
        window.import(&file_of_wins(0..count)).unwrap();
        win(&mut window, 3);
        let memory = window.memory();
        memory.0.bytes_read.set(0);
        memory.0.bytes_written.set(0);
        block_on(Save::default().load(&memory));
        window.start("?size=3x3");
        window.finish();
        (memory.0.bytes_read.get(), memory.0.bytes_written.get())
    });
    assert_eq!(many, few);
}

#[test]
fn the_list_shows_no_game_whose_deletion_is_in_a_page_still_unread() {
    let mut window = Window::fresh(1);
    win(&mut window, 1);
    let (old, game) = (window.session.library().clone(), window.session.round().clone());
    window.send(Event::Delete(game.id()));
    win(&mut window, 600);
    // As a tab that slept through all this would.
    window.keep(old);
    window.reload(2);
    assert!(window.session.library().games().listed().any(|round| *round == game));
    assert!(window.session.games().all(|round| *round != game));
    assert_eq!(window.games().len(), 600);
}

#[test]
fn with_storage_full_the_game_goes_on_nothing_stored_is_lost_and_all_is_saved_once_there_is_room() {
    for (quotas, found) in [([Some(0), Some(0)], 2), ([Some(0), None], 7)] {
        let mut window = Window::fresh(1);
        win(&mut window, 2);
        window.memory().0.quotas.set(quotas);
        win(&mut window, 5);
        assert!(window.unsaved.is_some());
        assert_eq!((wins(&window.memory().library()), wins(&read(&window.export()))), (found, 7));
        window.memory().0.quotas.take();
        window.keep(Default::default());
        assert_eq!((window.unsaved.is_some(), wins(&window.memory().library())), (false, 7));
    }
}

#[test]
fn damage_to_one_page_costs_at_most_that_page_and_is_told_once() {
    for (kind, share_left) in
        [(PageKind::Games, 0.0), (PageKind::Games, 0.5), (PageKind::Results, 0.0), (PageKind::Results, 0.5)]
    {
        let mut window = Window::fresh(1);
        window.import(&file_of_wins(0..3000)).unwrap();
        let memory = window.memory();
        let page = File::Page(memory.page_names().into_iter().find(|name| name.kind == kind).unwrap());
        let mut damaged = memory.0.files.borrow()[&page].clone();
        damaged.truncate((damaged.len() as f64 * share_left) as usize);
        let (library, trouble) = memory.clone().with(page, &damaged).opened();
        let lost = [3000 - library.contents().games, 3000 - library.contents().results];
        let most = if kind == PageKind::Games { [250.0, 0.0] } else { [0.0, 1500.0] };
        assert!((0..2).all(|part| lost[part] as f64 <= most[part] * (1.01 - share_left)), "{lost:?}");
        assert_eq!(
            (trouble, memory.0.set_aside.take(), memory.library()),
            (Some(Trouble::PartsLost), vec![damaged], library)
        );
    }
}

#[test]
fn a_page_that_cannot_be_read_holds_up_no_other_and_an_export_says_that_it_lacks_it() {
    let mut window = Window::fresh(1);
    window.import(&file_of_wins(0..600)).unwrap();
    let memory = window.memory();
    memory.0.unreadable.set(memory.page_names().pop().map(File::Page));
    let (library, trouble) = memory.opened();
    assert_eq!((library.contents().games, wins(&library), trouble), (350, 600, Some(Trouble::Unreadable)));
    assert!(!block_on(storage::export(Default::default(), &memory, &|_| crate::memory::ready(()))).1);
}

#[test]
fn a_game_that_is_taken_up_from_the_archive_is_in_play_at_the_next_start() {
    let mut window = Window::playing("?size=3x3&opponent=human", 1);
    window.draw_all("b1");
    let old = window.session.round().clone();
    win(&mut window, 30);
    window.send(Event::Resume(old.id()));
    assert_eq!(*Window::open(&window.memory(), None, 2).session.round(), old);
}

#[test]
fn a_sample_of_the_current_format_opens_whole_and_is_written_as_it_was() {
    const VERSION_3: &str = include_str!("../fixtures/save-v3.json");
    let library = read(VERSION_3);
    assert_eq!(
        library.contents(),
        dots_state::library::Contents { games: 3, deletions: 1, results: 4, settings: 6 }
    );
    assert_eq!(edited(&library.to_json(), |_| {}), edited(VERSION_3, |_| {}));
}

#[test]
fn a_damaged_save_or_old_archive_is_set_aside_and_made_good_from_its_copy() {
    let bad_result = edited(VERSION_2, |file| file["results"]["solved lesson-boxes"] = json!([false]));
    let bad_line = edited(VERSION_2, |file| file["games"][2]["record"] = json!("1x1 b1 b1"));
    for (file, copy) in [(File::Save, File::PreviousSave), (File::OldArchive, File::OldArchiveCopy)] {
        for (damaged, trouble) in
            [(&bad_result[..], Trouble::PartsLost), (&bad_line, Trouble::PartsLost), ("{", Trouble::Restored)]
        {
            let memory = Memory::default().with(file, damaged).with(copy, VERSION_2);
            let (library, told) = memory.opened();
            assert_eq!((library.contents(), told), (read(VERSION_2).contents(), Some(trouble)));
            Window::open(&memory, None, 1).keep(Default::default());
            assert_eq!(
                (memory.library().contents(), memory.0.set_aside.take()),
                (library.contents(), vec![damaged.into()])
            );
        }
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_as_it_is() {
    let newer = r#"{"version":4}"#;
    let mut window = Window::open(&Memory::with_save(newer), None, 1);
    win(&mut window, 40);
    assert!(window.import(VERSION_1).is_err() && window.memory().opened().1 == Some(Trouble::Newer));
    assert!(window.memory().0.files.borrow().values().eq([newer]));
}

#[test]
fn what_a_later_release_added_is_kept_as_it_is() {
    let later = edited(&read(VERSION_2).to_json(), |file| {
        file["calendar"] = json!({ "days": [1, 2] });
        file["preferences"]["theme"] = json!({ "set": 9, "value": "sepia" });
        file["preferences"]["clock"] = json!({ "set": 9, "value": [60, 2] });
        file["people"]["0"]["results"]["game 4x4 empty fern fair loss pc resigned"] =
            json!(["00000000000000aa 5"]);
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
        "/people/0/results/game 4x4 empty fern fair loss pc resigned",
    ] {
        assert_eq!(after.pointer(part), before.pointer(part));
    }
    assert!([1, 3].iter().all(|&index| after["games"].as_array().unwrap().contains(&before["games"][index])));
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    #[test]
    fn whatever_is_loaded_from_a_mangled_save_can_be_played_and_kept_whole(
        bytes in prop_oneof![mangled(VERSION_1.into()), mangled(VERSION_2.into()), mangled(read(VERSION_2).to_json())]
    ) {
        let memory = Memory::with_save(&String::from_utf8_lossy(&bytes));
        let (library, trouble) = memory.opened();
        prop_assert_eq!(&storage::read(&library.to_json()).unwrap().0, &library);
        let mut window = Window::open(&memory, None, 1);
        window.keep(Default::default());
        window.send(Event::Undo);
        window.finish();
        prop_assert!(trouble == Some(Trouble::Newer) || &memory.library() == window.session.library());
    }
}
