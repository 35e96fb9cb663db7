//! The library on a real disk, through the real store plugin.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use dots_app::disk::Disk;
use dots_engine::random::{Random, seeded};
use dots_state::library::Library;
use dots_state::matchup::PersonId;
use dots_state::storage::{self, Cursor, File, PageKind, PageName, Pending, Refused, Save, Store, Trouble};
use pollster::block_on;
use rand::RngExt;
use serde_json::{Value, json};
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tempfile::tempdir;

const VERSION_1: &str = include_str!("../../state/tests/fixtures/save-v1.json");

/// The disk as the page has it, without the commands in between.
struct Folder(Disk<MockRuntime>);

fn ready<T: 'static, E>(result: Result<T, E>) -> Pending<Result<T, Refused>> {
    Box::pin(std::future::ready(result.map_err(|_| Refused)))
}

impl Store for Folder {
    fn read(&self, file: File) -> Pending<Result<Option<String>, Refused>> {
        ready(self.0.read(file))
    }

    fn write_save(&self, json: String, keeps_previous: bool) -> Pending<Result<(), Refused>> {
        ready(self.0.write_save(&json, keeps_previous))
    }

    fn pages(&self) -> Pending<Result<Vec<PageName>, Refused>> {
        ready(self.0.pages())
    }

    fn add_pages(&self, pages: Vec<(PageName, String)>, replaced: Vec<File>) -> Pending<Result<(), Refused>> {
        ready(self.0.add_pages(&pages, &replaced))
    }

    fn set_aside(&self, file: File) -> Pending<Result<(), Refused>> {
        ready(self.0.set_aside(file))
    }

    fn erase(&self) -> Pending<Result<(), Refused>> {
        ready(self.0.erase())
    }
}

impl Folder {
    fn at(path: &Path) -> Self {
        let app = mock_builder()
            .plugin(tauri_plugin_store::Builder::new().build())
            .build(mock_context(noop_assets()))
            .unwrap();
        Self(Disk::new(app.handle().clone(), path.into()))
    }

    /// All that a start would come to find, and what it would tell.
    fn open(&self) -> (Library, Option<Trouble>) {
        block_on(async {
            let (mut library, trouble) = Save::default().load(self).await;
            let (old, old_trouble) = storage::migrate(self).await.unwrap();
            library.merge(old);
            let mut cursor = Cursor::default();
            cursor.refresh(self).await.unwrap();
            while cursor.unread() != Default::default() {
                for kind in [PageKind::Results, PageKind::Games] {
                    library.merge(cursor.next(kind, self).await.unwrap());
                }
            }
            (library, trouble.or(old_trouble).or(cursor.trouble))
        })
    }

    fn keep(&self, change: Library) -> Result<bool, Refused> {
        block_on(Save::default().keep(change, self))
    }

    fn import(&self, file: &str) -> bool {
        let (own, file) = (Library::default(), storage::read(file).unwrap().0);
        let who = own.introductions(&file);
        block_on(storage::import(file, &who, own, self, &|_| Box::pin(async {}))).is_ok()
    }
}

/// A file of format 2 in which the exercises of these numbers are solved.
fn solving(numbers: impl IntoIterator<Item = usize>) -> String {
    let results: Value =
        numbers.into_iter().map(|number| (format!("solved {number}"), json!(["01"]))).collect();
    json!({ "app": "dots-and-boxes", "version": 2, "results": results }).to_string()
}

fn state(number: usize) -> Library {
    storage::read(&solving([number])).unwrap().0
}

fn solved(library: &Library) -> Vec<usize> {
    (0..10).filter(|number| library.log(PersonId::FIRST).has_solved(&number.to_string())).collect()
}

fn holds(folder: &Path, bytes: &[u8]) -> bool {
    fs::read_dir(folder).unwrap().any(|file| fs::read(file.unwrap().path()).is_ok_and(|held| held == bytes))
}

/// Starts on `save` with a good copy beside it, and saves enough for both to be replaced.
fn start_on(store: &Folder, folder: &Path, save: &[u8]) -> (Vec<usize>, Option<Trouble>) {
    store.0.erase().unwrap();
    fs::write(folder.join("save.json"), save).unwrap();
    fs::write(folder.join("save.previous.json"), state(1).to_json()).unwrap();
    let (saved, trouble) = store.open();
    let is_saving = (7..10).all(|number| store.keep(state(number)).is_ok());
    assert_eq!(is_saving, trouble != Some(Trouble::Newer));
    assert!(holds(folder, save), "the original bytes survive");
    (solved(&saved), trouble)
}

#[test]
fn a_first_run_has_no_trouble_what_is_saved_is_loaded_and_erasing_leaves_nothing() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not yet there");
    let first = Folder::at(&folder);
    assert_eq!(first.open(), (Library::default(), None));
    first.keep(state(1)).unwrap();
    assert_eq!(Folder::at(&folder).open(), (state(1), None));
    (2..40).for_each(|number| _ = first.keep(state(number)).unwrap());
    first.0.erase().unwrap();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_save_that_is_empty_or_cut_at_any_byte_is_set_aside_and_made_good_from_the_last_good_copy() {
    let folder = tempdir().unwrap();
    let (store, whole) = (Folder::at(folder.path()), state(2).to_json());
    for length in 0..whole.len() {
        let expected = if whole[..length].contains("01 0\"") { vec![1, 2] } else { vec![1] };
        assert_eq!(
            start_on(&store, folder.path(), &whole.as_bytes()[..length]),
            (expected, Some(Trouble::Restored)),
            "{length}"
        );
    }
}

#[test]
fn a_save_that_is_mistyped_no_text_or_newer_keeps_its_bytes_and_a_marked_one_is_read() {
    let folder = tempdir().unwrap();
    let store = Folder::at(folder.path());
    for (save, expected) in [
        (
            &br#"{"version":1,"settings":3,"wins":[],"solved":["2",false]}"#[..],
            (vec![1, 2], Some(Trouble::PartsLost)),
        ),
        (br#"["version",1]"#, (vec![1], Some(Trouble::Restored))),
        (b"{\"\xff\xfe", (vec![1], Some(Trouble::Restored))),
        (br#"{"version":4,"solved":["2"]}"#, (vec![], Some(Trouble::Newer))),
    ] {
        assert_eq!(start_on(&store, folder.path(), save), expected);
    }
    let save = folder.path().join("save.json");
    assert_eq!(fs::read_to_string(&save).unwrap(), r#"{"version":4,"solved":["2"]}"#);
    fs::write(save, format!("\u{feff}{}", solving([2]))).unwrap();
    assert_eq!(store.open(), (state(2), None));
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_to_a_full_disk_leaves_the_save_as_it_was_and_the_next_one_works() {
    let folder = tempdir().unwrap();
    let (store, draft) = (Folder::at(folder.path()), folder.path().join("save.draft.json"));
    store.keep(state(1)).unwrap();
    let before = fs::read(folder.path().join("save.json")).unwrap();

    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    assert_eq!(store.keep(state(2)), Err(Refused));
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), before);

    fs::remove_file(draft).unwrap();
    store.keep(state(3)).unwrap();
    assert_eq!(solved(&store.open().0), [1, 2, 3], "the archive still had room");
}

#[test]
fn of_pages_that_cannot_all_be_written_none_is_kept() {
    let folder = tempdir().unwrap();
    let store = Folder::at(folder.path());
    let page = |name: &str, json: String| (name.parse().unwrap(), json);
    let pages = [page("results-0-1-01", state(1).to_json()), page("results-0-1-02", "[]".into())];
    assert!(store.0.add_pages(&pages, &[]).is_err());
    assert_eq!(
        (store.open(), folder.path().join("pages.draft").exists()),
        ((Library::default(), None), false)
    );
}

#[test]
fn a_page_that_is_cut_short_costs_only_what_was_cut() {
    let folder = tempdir().unwrap();
    let store = Folder::at(folder.path());
    assert!(store.import(&solving(0..3000)));
    let page = fs::read_dir(folder.path().join("pages")).unwrap().next().unwrap().unwrap().path();
    let bytes = fs::read(&page).unwrap();
    fs::write(page, &bytes[..bytes.len() / 2]).unwrap();
    let [(first, trouble), second] = [store.open(), store.open()];
    assert!(
        (2200..2300).contains(&first.log(PersonId::FIRST).len())
            && holds(folder.path(), &bytes[..bytes.len() / 2])
    );
    assert_eq!((trouble, second), (Some(Trouble::PartsLost), (first, None)));
}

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
        let store = Folder::at(folder.as_ref());
        for next in store.open().0.log(PersonId::FIRST).len() + 1.. {
            store.keep(state(next)).unwrap();
            println!("\nsaved {next}");
        }
    }
    let (folder, mut random) = (tempdir().unwrap(), seeded(1));
    let survivor = Folder::at(folder.path());
    for _ in 0..200 {
        let last = kill("after_a_kill", folder.path(), &mut random);
        let (library, trouble) = survivor.open();
        let found = library.log(PersonId::FIRST).len();
        assert!(trouble.is_none() && found >= last, "{trouble:?}: found {found}, acknowledged {last}");
        assert!(
            (1..=found).all(|number| library.log(PersonId::FIRST).has_solved(&number.to_string())),
            "none of the earlier ones is lost"
        );
    }
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    if let Some(folder) = env::var_os(VICTIM) {
        let store = Folder::at(folder.as_ref());
        println!("\nsaved 0");
        store.open();
        return assert!(store.keep(Library::default()).is_ok());
    }
    let mut first: Value = VERSION_1.parse().unwrap();
    first["wins"]["5x5 empty hard"] = (0..50).map(|id| format!("{id:016x}")).collect();
    let formats = [
        vec![("save.json", first.to_string())],
        vec![("save.json", solving(0..10)), ("archive.json", solving(10..60))],
    ];
    let mut random = seeded(2);
    for files in formats.iter().cycle().take(60) {
        let (folder, mut expected) = (tempdir().unwrap(), Library::default());
        for (name, json) in files {
            fs::write(folder.path().join(name), json).unwrap();
            expected.merge(storage::read(json).unwrap().0);
        }
        kill("during_the_migration", folder.path(), &mut random);
        assert_eq!(Folder::at(folder.path()).open(), (expected, None));
    }
}
