//! Export and import.

use std::cell::RefCell;

use dots_state::library::Contents;
use dots_state::storage::{self, FileError, ImportError, Refused};
use pollster::block_on;
use serde_json::json;

use crate::link_games::answer;
use crate::memory::ready;
use crate::windows::{VERSION_2, Window, edited, file_of_wins, wins};

fn with_unfinished(count: u8, seed: u64) -> Window {
    let mut window = Window::fresh(seed);
    for columns in 1..=count {
        window.start(&format!("?opponent=human&size={seed}x{columns}"));
        window.draw_all("b1");
    }
    window
}

#[test]
fn an_import_adds_its_unfinished_games_and_link_games_to_the_devices_own_and_says_how_many() {
    let (mut home, mut away) = (with_unfinished(6, 2), with_unfinished(8, 3));
    answer(&mut home, "2x2 b1", "d1");
    answer(&mut away, "3x3 b1", "d1");
    answer(&mut away, "4x4 b1", "d1");
    assert_eq!(home.import(&away.export()), Ok(Contents { games: 10, ..Contents::default() }));
    assert_eq!(home.import(&away.export()), Ok(Contents::default()));
    home.reload(4);
    assert_eq!(home.games().len(), 17);
}

#[test]
fn an_import_that_finds_no_room_or_a_damaged_part_leaves_all_as_it_was() {
    let good = file_of_wins(0..600);
    let damaged = edited(&good, |file| file["games"][599]["record"] = json!("1x1 b1 b1"));
    for (file, quota, cause) in
        [(&good, Some(good.len() / 2), Refused.into()), (&damaged, None, FileError::Damaged.into())]
    {
        let mut window = with_unfinished(2, 2);
        let before = window.memory().library();
        window.memory().0.quotas.set([None, quota]);
        assert_eq!(window.import(file), Err::<Contents, ImportError>(cause));
        assert_eq!((window.session.library(), &window.memory().library()), (&before, &before));
    }
}

#[test]
fn an_export_has_the_pages_that_were_never_read_and_both_ways_report_their_progress() {
    let mut home = Window::fresh(1);
    home.import(&file_of_wins(0..2000)).unwrap();
    home.reload(2);
    assert!(home.session.library().contents().games < 300);
    let (mut away, shares) = (Window::fresh(3), RefCell::new(Vec::new()));
    let report = |share| {
        shares.borrow_mut().push(share);
        ready(())
    };
    let is_steady = |shares: Vec<f64>| shares.len() > 8 && shares.is_sorted() && shares.last() >= Some(&0.9);
    let (file, _) = block_on(storage::export(home.session.export(), &home.memory(), &report));
    assert!(is_steady(shares.take()));
    let file = block_on(storage::open(file.as_bytes(), &report)).unwrap();
    assert!(shares.take().len() > 4);
    let who = away.session.library().introductions(&file);
    block_on(storage::import(file, &who, Default::default(), &away.memory(), &report)).unwrap();
    assert!(is_steady(shares.take()));
    assert_eq!((away.games().len(), wins(away.session.library())), (2000, 2000));
}

#[test]
fn a_file_that_an_editor_saved_with_a_byte_order_mark_or_as_utf_16_imports_the_same() {
    let marked = format!("\u{feff}{VERSION_2}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let [plain, marked, wide] = [VERSION_2.as_bytes(), marked.as_bytes(), &wide]
        .map(|file| block_on(storage::open(file, &|_| ready(()))).unwrap());
    assert_eq!((wins(&plain), &marked, &wide), (3, &plain, &plain));
}

#[test]
fn a_file_that_is_not_ours_is_told_from_a_newer_or_a_damaged_one() {
    let error = |json: &str| match Window::fresh(1).import(json) {
        Err(ImportError::File(cause)) => cause,
        other => panic!("{other:?}"),
    };
    for foreign in
        [r#"{"version":3}"#, r#"{"version":2,"games":[]}"#, r#"{"version":1,"name":"x"}"#, "[]", "7"]
    {
        assert_eq!(error(foreign), FileError::Foreign, "{foreign}");
    }
    assert_eq!(error(&edited(VERSION_2, |file| file["version"] = json!(4))), FileError::Newer);
    assert_eq!(
        [error(&VERSION_2[..99]), error(&format!(r#"{{"games":{}"#, "[".repeat(100_000)))],
        [FileError::Damaged; 2]
    );
    assert_eq!(error(&" ".repeat(storage::MAX_BYTES + 1)), FileError::TooLarge);
}
