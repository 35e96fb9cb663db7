use std::fs;
use std::path::PathBuf;

use dots_state::library::{Library, Prefs, Theme};
use end_to_end::{Browser, DESKTOP, PHONE, best_line, saves, until};
use serde_json::json;
use xtask::page::dist;

/// The player wins it with its one line, b1.
const SURE_WIN: &str = "?size=1x1&start=swedish&level=easy";

fn export(page: &Browser) -> PathBuf {
    let file = page.folder.path().join("dots-and-boxes.json");
    page.press(&["menu", "data", "export"]);
    until("the download", || file.exists().then_some(()));
    let kept = page.folder.path().join("exported.json");
    fs::rename(file, &kept).unwrap();
    page.press(&["dismiss"]);
    kept
}

#[track_caller]
fn import(page: &Browser, bytes: impl AsRef<[u8]>, notice: &str) -> Library {
    let file = page.folder.path().join("chosen.json");
    fs::write(&file, bytes).unwrap();
    page.press(&["menu", "data"]);
    page.fill("[name=import]", file.to_str().unwrap());
    page.wait_for_text(".notice", notice);
    page.press(&["dismiss"]);
    page.saved()
}

fn shelf(page: &Browser) -> Vec<String> {
    page.press(&["menu", "shelf"]);
    page.wait_for("[data-action=up]");
    let games = page.eval("$$('dialog [data-action=shelved-game] small').map(game => game.textContent)");
    serde_json::from_value(games).unwrap()
}

fn counts(library: &Library) -> (usize, usize) {
    (saves::wins(library), library.games().finished().len())
}

#[test]
fn one_game_won_in_two_tabs_is_two_wins_even_if_a_tab_hears_nothing_of_the_other() {
    let page = Browser::with(DESKTOP, &saves::winnable());
    let first = page.open_tab("");
    page.inject("addEventListener('storage', event => event.stopImmediatePropagation())");
    page.reload();
    let second = page.turn_to(&first);
    page.play_by_clicks(best_line);
    page.turn_to(&second);
    page.play_by_clicks(best_line);
    assert_eq!(counts(&page.saved()), (2, 2));
    page.turn_to(&first);
    page.wait_for_text("[data-figure=wins]", "2 wins");
}

#[test]
fn a_change_that_another_tab_overwrote_in_the_same_instant_is_written_again() {
    let page = Browser::with(DESKTOP, &saves::with_settings(SURE_WIN));
    page.click_line("b1");
    assert_eq!(counts(&page.saved()), (1, 1));
    page.open_tab("");
    let other = saves::with_settings(SURE_WIN).with("sound", false).to_json();
    page.eval(&format!("localStorage['dots-and-boxes.save'] = {}", json!(other)));
    let saved = until("the win", || Some(page.saved()).filter(|saved| counts(saved) == (1, 1)));
    assert!(!saved.prefs().get(&Prefs::SOUND));
}

#[test]
fn a_game_exported_just_after_play_again_and_won_on_both_devices_is_two_wins() {
    let home = Browser::with(DESKTOP, &saves::with_settings(SURE_WIN));
    home.click_line("b1");
    home.press(&["again"]);
    let away = Browser::start(DESKTOP, dist());
    away.open("");
    import(&away, fs::read(export(&home)).unwrap(), "Imported");
    [&home, &away].into_iter().for_each(|page| page.click_line("b1"));
    assert_eq!(counts(&import(&home, fs::read(export(&away)).unwrap(), "Imported")), (3, 3));
}

#[test]
fn each_tab_has_its_own_game_after_a_reload_and_both_tabs_preferences_hold() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=3x3&opponent=human"));
    page.click_line("b1");
    page.press(&["menu", "preferences"]);
    page.click("[name=theme][value=dark]");
    page.press(&["close"]);
    let first = page.open_tab("?size=5x5&opponent=human");
    page.click_line("d1");
    page.press(&["menu", "preferences"]);
    page.click("[name=sound]");
    until("the preference", || (!page.saved().prefs().get(&Prefs::SOUND)).then_some(()));
    page.turn_to(&first);
    page.reload();
    assert_eq!((page.drawn(), page.has("[data-theme=dark]")), (vec!["b1".into()], true));
    assert_eq!(shelf(&page), ["5×5 · 2\u{a0}players · 59 of 60 lines left"]);
    page.press(&["up", "preferences"]);
    page.wait_for("[name=sound]:not(:checked)");
}

#[test]
fn a_game_that_a_link_or_play_from_here_replaces_is_on_the_shelf() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1 a2"));
    page.open("?size=5x5&opponent=human");
    page.click_line("b1");
    assert!(!page.has("[data-action=bring-back]"));
    page.press(&["menu", "open"]);
    page.fill("[name=record]", "2x2 b1 d1");
    page.press(&["open-review", "try-it", "play-it"]);
    page.click_line("a2");
    assert_eq!(
        shelf(&page),
        ["5×5 · 2\u{a0}players · 59 of 60 lines left", "3×3 · 2\u{a0}players · 22 of 24 lines left"]
    );
    page.click("[data-action=shelved-game]:last-child");
    page.reload();
    assert_eq!(page.drawn(), ["b1", "a2"]);
}

#[test]
fn a_replaced_game_is_brought_back_with_one_press() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1 a2"));
    page.press(&["restart", "settings"]);
    page.click("[name=size][value='5x5']");
    page.press(&["done", "bring-back"]);
    assert_eq!(
        (page.drawn(), page.position().board().to_string()),
        (vec!["b1".into(), "a2".into()], "3x3".into())
    );
}

#[test]
fn an_import_leaves_the_preferences_that_were_set_and_names_what_it_refuses() {
    let page = Browser::with(
        DESKTOP,
        &saves::winnable().with("name-1", "Zoë").with("theme", "dark").with("language", "en"),
    );
    let sound_off = r#"{"version":1,"preferences":{"sound":false,"theme":"system","language":null,"names":["","","",""]}}"#;
    let saved = import(&page, sound_off, "Imported");
    let prefs = saved.prefs();
    assert_eq!(
        (
            prefs.get(&Prefs::SOUND),
            prefs.get(&Prefs::THEME),
            prefs.get(&Prefs::LANGUAGE),
            prefs.names()[0].as_str()
        ),
        (false, Theme::Dark, Some("en".into()), "Zoë")
    );
    assert_eq!(import(&page, r#"{"version":3}"#, "is not from Dots and Boxes"), saved);
    assert_eq!(import(&page, r#"{"app":"dots-and-boxes","version":3}"#, "newer version"), saved);
    assert_eq!(import(&page, &saves::VERSION_1[..200], "damaged"), saved);
    assert_eq!(import(&page, vec![b' '; Library::MAX_BYTES + 1], "larger than 16 MB"), saved);
}

#[test]
fn an_import_into_full_storage_says_that_nothing_could_be_kept() {
    let page = Browser::with(DESKTOP, &saves::winnable());
    let before = page.saved();
    page.eval("(() => { for (let size = 1 << 22; size; size >>= 1) try { localStorage['other' + size] = 'x'.repeat(size) } catch {} })()");
    assert_eq!(import(&page, saves::VERSION_1, "Nothing could be kept"), before);
    page.press(&["trophies"]);
    page.wait_for(".totals");
    assert!(!page.has(".trophies li"));
}

#[test]
fn imports_past_4_mb_are_all_there_at_the_next_start() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=4x4"));
    let file = |ids: std::ops::Range<u64>| {
        json!({ "version": 1, "wins": { "4x4 empty medium": ids.map(|id| format!("{id:016x}")).collect::<Vec<_>>() } }).to_string()
    };
    for (ids, notice) in [
        (0..120_000, "Imported"),
        (120_000..240_000, "Imported"),
        (240_000..360_000, "Nothing could be kept"),
    ] {
        import(&page, file(ids), notice);
    }
    page.reload();
    assert_eq!((page.text("[data-figure=wins]"), page.has(".notice p")), ("240000 wins here".into(), false));
}

#[test]
fn after_a_game_with_the_clock_ten_years_ahead_later_ones_have_true_dates_in_the_order_played() {
    let page = Browser::with(DESKTOP, &saves::with_settings(SURE_WIN));
    for year in [2036, 2026, 2027] {
        page.eval(&format!("void (Date.now = () => Date.UTC({year}, 5, 15))"));
        page.click_line("b1");
        page.press(&["again"]);
    }
    page.reload();
    page.press(&["trophies"]);
    page.wait_for("dialog [data-action=past-game]");
    let years =
        page.eval("$$('dialog [data-action=past-game] small').map(game => game.textContent.slice(-4))");
    assert_eq!(years, json!(["2027", "2026", "2036"]));
}

#[test]
fn after_opening_a_game_the_chip_the_sheet_and_the_address_agree() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=4x4"));
    page.press(&["menu", "open"]);
    page.fill("[name=record]", "3x3 b1");
    page.press(&["open-play", "settings"]);
    let says = |size: &str| {
        page.wait(&format!(
            "location.search.includes('{size}') && $('[name=size]:checked').value == '{size}'"
        ));
        assert!(page.text("[data-action=settings]").starts_with(&size.replace('x', "×")));
        assert_eq!(page.position().board().to_string(), size);
    };
    says("3x3");
    page.click("[name=size][value='4x4']");
    says("4x4");
}

#[test]
fn a_save_of_version_1_opens_whole_from_storage_and_from_a_file() {
    let page = Browser::start(DESKTOP, dist());
    let expected = saves::read([saves::VERSION_1.into()]).unwrap();
    let check = || {
        page.reload();
        assert_eq!((page.text(".card[data-seat=B] .name"), page.drawn().len()), ("Zoë".into(), 3));
        assert!(page.has("html[lang=de][data-theme=dark][data-motion=off]"));
        assert_eq!(shelf(&page).len(), 1);
        let saved = page.saved();
        assert_eq!((saved.log(), saved.games()), (expected.log(), expected.games()));
    };
    page.open("");
    import(&page, saves::VERSION_1, "Imported");
    check();
    page.load(saves::VERSION_1);
    page.press(&["menu", "preferences"]);
    page.click("[name=sound]");
    page.wait("JSON.parse(localStorage['dots-and-boxes.save']).version == 2");
    page.press(&["close"]);
    check();
}

#[test]
fn a_damaged_save_is_set_aside_and_one_from_a_newer_version_is_left_alone() {
    let page = Browser::start(DESKTOP, dist());
    page.load("{\"version\":1,");
    page.wait("localStorage.getItem('dots-and-boxes.damaged-1') == '{\"version\":1,'");
    assert!(page.text(".notice p").contains("set aside"));
    page.load("{\"version\":3}");
    page.click_line("b1");
    page.persons_turn();
    assert!(page.text(".notice p").contains("newer version"));
    assert_eq!(
        page.eval("JSON.stringify(localStorage)"),
        json!({ "dots-and-boxes.save": "{\"version\":3}" }).to_string()
    );
}

#[test]
fn data_is_exported_erased_in_every_tab_and_imported_and_a_second_import_changes_nothing() {
    let page = Browser::with(DESKTOP, &saves::winnable().with("theme", "dark"));
    page.play_by_clicks(best_line);
    let file = fs::read(export(&page)).unwrap();
    let first = page.open_tab("");
    page.press(&["menu", "data", "erase", "erase-all", "dismiss"]);
    page.turn_to(&first);
    page.wait("localStorage.length == 0 && !$('[data-line][aria-disabled]')");

    let once = import(&page, &file, "Imported");
    assert_eq!(counts(&once), (1, 1));
    assert_eq!(import(&page, &file, "Imported"), once);
}
