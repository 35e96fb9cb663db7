//! The app's own storage code, with the real store plugin and a real disk.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use dots_app::storage::{Storage, StorageError};
use dots_engine::random::seeded;
use dots_engine::session::{Saved, Trouble};
use rand::RngExt;
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tempfile::tempdir;

fn storage(folder: &Path) -> Storage<MockRuntime> {
    let app = mock_builder()
        .plugin(tauri_plugin_store::Builder::new().build())
        .build(mock_context(noop_assets()))
        .unwrap();
    Storage::new(app.handle().clone(), folder.into())
}

/// States that can be told apart, and put in order.
fn state(number: usize) -> Saved {
    let mut saved = Saved::default();
    saved.progress.solved.insert(number.to_string());
    saved
}

fn number(saved: &Saved) -> usize {
    saved.progress.solved.first().map_or(0, |number| number.parse().unwrap())
}

fn holds(folder: &Path, bytes: &[u8]) -> bool {
    fs::read_dir(folder).unwrap().any(|file| fs::read(file.unwrap().path()).is_ok_and(|held| held == bytes))
}

/// Starts on `save` with a good copy beside it, and saves enough for both to be replaced.
fn start_on(storage: &Storage<MockRuntime>, folder: &Path, save: &[u8]) -> (usize, Option<Trouble>) {
    storage.erase().unwrap();
    fs::write(folder.join("save.json"), save).unwrap();
    fs::write(folder.join("save.previous.json"), state(1).to_json()).unwrap();
    let (saved, trouble) = storage.load();
    let is_saving = (7..10).all(|number| storage.save(&state(number).to_json()).is_ok());
    assert_eq!(is_saving, trouble != Some(Trouble::Newer));
    assert!(holds(folder, save), "the original bytes survive");
    (number(&saved), trouble)
}

#[test]
fn a_first_run_has_no_trouble_and_what_is_saved_is_loaded() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not yet there");
    let first = storage(&folder);
    assert_eq!(first.load(), (Saved::default(), None));
    first.save(&state(1).to_json()).unwrap();
    assert_eq!(storage(&folder).load(), (state(1), None));
}

#[test]
fn a_save_that_is_empty_or_cut_at_any_byte_is_set_aside_for_the_last_good_copy() {
    let folder = tempdir().unwrap();
    let (storage, whole) = (storage(folder.path()), state(2).to_json());
    for length in 0..whole.len() {
        assert_eq!(
            start_on(&storage, folder.path(), &whole.as_bytes()[..length]),
            (1, Some(Trouble::Restored)),
            "{length}"
        );
    }
}

#[test]
fn a_save_that_is_marked_mistyped_huge_or_newer_keeps_its_bytes() {
    let folder = tempdir().unwrap();
    let storage = storage(folder.path());
    for (save, expected) in [
        (format!("\u{feff}{}", state(2).to_json()), (2, None)),
        (
            r#"{"version":1,"settings":3,"wins":[],"solved":["2",false]}"#.into(),
            (2, Some(Trouble::PartsLost)),
        ),
        (r#"["version",1]"#.into(), (1, Some(Trouble::Restored))),
        (" ".repeat(Saved::MAX_BYTES + 9), (1, Some(Trouble::Restored))),
        (r#"{"version":2,"solved":["2"]}"#.into(), (0, Some(Trouble::Newer))),
    ] {
        assert_eq!(start_on(&storage, folder.path(), save.as_bytes()), expected);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("save.json")).unwrap(),
        r#"{"version":2,"solved":["2"]}"#
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_to_a_full_disk_leaves_the_save_as_it_was_and_the_next_one_works() {
    let folder = tempdir().unwrap();
    let (storage, draft) = (storage(folder.path()), folder.path().join("save.draft.json"));
    storage.load();
    storage.save(&state(1).to_json()).unwrap();
    let before = fs::read(folder.path().join("save.json")).unwrap();

    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    assert!(matches!(storage.save(&state(2).to_json()), Err(StorageError::Store(_))));
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), before);

    fs::remove_file(draft).unwrap();
    storage.save(&state(3).to_json()).unwrap();
    assert_eq!(storage.load(), (state(3), None));
}

/// The test runs itself as the process to kill: with this set, it saves in that folder for ever.
const VICTIM: &str = "DOTS_SAVE_UNTIL_KILLED";

#[test]
fn after_a_kill_at_any_moment_the_last_acknowledged_state_or_a_later_one_is_found() {
    if let Some(folder) = env::var_os(VICTIM) {
        let storage = storage(folder.as_ref());
        for next in number(&storage.load().0) + 1.. {
            storage.save(&state(next).to_json()).unwrap();
            println!("\nsaved {next}");
        }
    }
    let (folder, mut random) = (tempdir().unwrap(), seeded(1));
    let survivor = storage(folder.path());
    for _ in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap());
        let mut victim = victim
            .args(["after_a_kill", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut acknowledged = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());
        let first = acknowledged.next().unwrap();
        // This is no wait for anything: it picks the moment of the kill.
        thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let (last, (saved, trouble)) = (acknowledged.last().unwrap_or(first), survivor.load());
        assert!(
            trouble.is_none() && number(&saved) >= last,
            "{trouble:?}: found {}, acknowledged {last}",
            number(&saved)
        );
    }
}
