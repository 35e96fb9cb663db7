//! The app's own storage code, with the real store plugin and a real disk.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use dots_app::storage::{Storage, StorageError};
use dots_engine::random::{Random, seeded};
use dots_state::library::Library;
use dots_state::storage::{self, Trouble};
use rand::RngExt;
use serde_json::json;
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tempfile::tempdir;

fn storage(folder: &Path) -> Storage<MockRuntime> {
    let app = mock_builder()
        .plugin(tauri_plugin_store::Builder::new().build())
        .build(mock_context(noop_assets()))
        .unwrap();
    Storage::new(app.handle().clone(), folder.into())
}

/// The change that solves the exercise of this number.
fn state(number: usize) -> Library {
    let file =
        json!({ "app": "dots-and-boxes", "version": 2, "results": { format!("solved {number}"): ["01"] } });
    storage::read(file.to_string().as_bytes()).unwrap().0
}

/// The highest number that is solved.
fn number(library: &Library) -> usize {
    let file: serde_json::Value = library.to_json().parse().unwrap();
    let keys = file["results"].as_object().into_iter().flatten();
    keys.map(|(key, _)| key.strip_prefix("solved ").unwrap().parse().unwrap()).max().unwrap_or(0)
}

fn holds(folder: &Path, bytes: &[u8]) -> bool {
    fs::read_dir(folder).unwrap().any(|file| fs::read(file.unwrap().path()).is_ok_and(|held| held == bytes))
}

/// Starts on `save` with a good copy beside it, and saves enough for both to be replaced.
fn start_on(storage: &Storage<MockRuntime>, folder: &Path, save: &[u8]) -> (usize, Option<Trouble>) {
    storage.erase().unwrap();
    fs::write(folder.join("save.json"), save).unwrap();
    fs::write(folder.join("save.previous.json"), state(1).to_json()).unwrap();
    let (saved, trouble) = storage.open();
    let is_saving = (7..10).all(|number| storage.keep(state(number)).is_ok());
    assert_eq!(is_saving, trouble != Some(Trouble::Newer));
    assert!(holds(folder, save), "the original bytes survive");
    (number(&saved), trouble)
}

#[test]
fn a_first_run_has_no_trouble_and_what_is_saved_is_loaded() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not yet there");
    let first = storage(&folder);
    assert_eq!(first.open(), (Library::default(), None));
    first.keep(state(1)).unwrap();
    assert_eq!(storage(&folder).open(), (state(1), None));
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
        (" ".repeat(Library::MAX_BYTES + 9), (1, Some(Trouble::Restored))),
        (r#"{"version":3,"solved":["2"]}"#.into(), (0, Some(Trouble::Newer))),
    ] {
        assert_eq!(start_on(&storage, folder.path(), save.as_bytes()), expected);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("save.json")).unwrap(),
        r#"{"version":3,"solved":["2"]}"#
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_to_a_full_disk_leaves_the_save_as_it_was_and_the_next_one_works() {
    let folder = tempdir().unwrap();
    let (storage, draft) = (storage(folder.path()), folder.path().join("save.draft.json"));
    storage.open();
    storage.keep(state(1)).unwrap();
    let before = fs::read(folder.path().join("save.json")).unwrap();

    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    assert!(matches!(storage.keep(state(2)), Err(StorageError::Store(_))));
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), before);

    fs::remove_file(draft).unwrap();
    storage.keep(state(3)).unwrap();
    let (library, _) = storage.open();
    assert_eq!(["1", "2", "3"].map(|number| library.log().has_solved(number)), [true, false, true]);
}

#[test]
fn a_damaged_archive_costs_no_result() {
    let folder = tempdir().unwrap();
    let storage = storage(folder.path());
    (1..=40).for_each(|number| storage.keep(state(number)).unwrap());
    fs::write(folder.path().join("archive.json"), "{").unwrap();
    let opened = [storage.open(), storage.open()].map(|(library, trouble)| (library.log().len(), trouble));
    assert_eq!(opened, [(40, Some(Trouble::Restored)), (40, None)]);
    assert!(holds(folder.path(), b"{"));
}

const VERSION_1: &str = include_str!("../../state/tests/fixtures/save-v1.json");

/// A test runs itself as the process to kill: with this set, it works in that folder.
const VICTIM: &str = "DOTS_SAVE_UNTIL_KILLED";

/// Runs `test` as a victim, kills it soon after it has said its first number, and returns the last that it said.
fn kill(test: &str, folder: &Path, random: &mut Random) -> usize {
    let mut victim = Command::new(env::current_exe().unwrap());
    let mut victim =
        victim.args([test, "--nocapture"]).env(VICTIM, folder).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut acknowledged = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());
    let first = acknowledged.next().unwrap();
    // This is no wait for anything: it picks the moment of the kill.
    thread::sleep(Duration::from_micros(random.random_range(0..8000)));
    victim.kill().unwrap();
    victim.wait().unwrap();
    acknowledged.last().unwrap_or(first)
}

#[test]
fn after_a_kill_at_any_moment_the_last_acknowledged_state_or_a_later_one_is_found() {
    if let Some(folder) = env::var_os(VICTIM) {
        let storage = storage(folder.as_ref());
        for next in number(&storage.open().0) + 1.. {
            storage.keep(state(next)).unwrap();
            println!("\nsaved {next}");
        }
    }
    let (folder, mut random) = (tempdir().unwrap(), seeded(1));
    let survivor = storage(folder.path());
    for _ in 0..200 {
        let last = kill("after_a_kill", folder.path(), &mut random);
        let (library, trouble) = survivor.open();
        let found = number(&library);
        assert!(trouble.is_none() && found >= last, "{trouble:?}: found {found}, acknowledged {last}");
        assert_eq!(library.log().len(), found, "none of the earlier ones is lost");
    }
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    if let Some(folder) = env::var_os(VICTIM) {
        let storage = storage(folder.as_ref());
        println!("\nsaved 0");
        return drop(storage.open());
    }
    let mut save: serde_json::Value = VERSION_1.parse().unwrap();
    save["wins"]["5x5 empty hard"] = (0..50).map(|id| format!("{id:016x}")).collect();
    let (save, mut random) = (save.to_string(), seeded(2));
    for _ in 0..60 {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("save.json"), &save).unwrap();
        kill("during_the_migration", folder.path(), &mut random);
        assert_eq!(storage(folder.path()).open(), (storage::read(save.as_bytes()).unwrap().0, None));
    }
}
