use std::fs;
use std::path::{Path, PathBuf};

use dots_state::library::{Library, Prefs, Theme};
use dots_state::matchup::PersonId;
use end_to_end::{Browser, DESKTOP, PHONE, best_line, saves, until};
use serde_json::json;

/// The player wins it with its one line, b1.
const SURE_WIN: &str = "?size=1x1&start=swedish&level=easy";

fn export(page: &Browser) -> PathBuf {
    let file = page.folder.path().join("dots-and-boxes.json");
    page.go("me", &["data", "export"]);
    until("the download", || file.exists().then_some(()));
    let kept = page.folder.path().join("exported.json");
    fs::rename(file, &kept).unwrap();
    page.press(&["dismiss"]);
    page.back_to_the_game();
    kept
}

#[track_caller]
fn choose(page: &Browser, bytes: impl AsRef<[u8]>, notice: &str) {
    let file = page.folder.path().join("chosen.json");
    fs::write(&file, bytes).unwrap();
    import_file(page, &file, notice);
}

#[track_caller]
fn import_file(page: &Browser, file: &Path, notice: &str) {
    page.import(file);
    page.wait_for_text(".notice", notice);
    page.press(&["dismiss"]);
    page.back_to_the_game();
}

/// Returns all that is then stored.
#[track_caller]
fn import(page: &Browser, bytes: impl AsRef<[u8]>, notice: &str) -> Library {
    choose(page, bytes, notice);
    page.saved()
}

/// What the list says of each game: against whom, and on which board.
fn listed(page: &Browser) -> Vec<String> {
    page.go("me", &["games"]);
    page.wait_for("dialog [data-game]");
    serde_json::from_value(
        page.eval("$$('dialog [data-game]').map(game => game.querySelector('small').textContent)"),
    )
    .unwrap()
}

fn counts(library: &Library) -> (usize, usize) {
    (saves::wins(library), saves::finished(library).len())
}

#[test]
fn one_game_won_in_two_tabs_is_one_win_even_if_a_tab_hears_nothing_of_the_other() {
    let page = Browser::with(DESKTOP, &saves::winnable());
    let first = page.open_tab("");
    page.inject("addEventListener('storage', event => event.stopImmediatePropagation())");
    page.reload();
    let second = page.turn_to(&first);
    page.play_by_clicks(best_line);
    page.turn_to(&second);
    page.play_by_clicks(best_line);
    assert_eq!(counts(&page.saved()), (1, 1));
    page.reload();
    page.wait_for_text(".earned", "had ended before");
    page.wait_for_text("[data-figure=wins]", "1 win here");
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
    let away = Browser::lean(DESKTOP);
    away.open("");
    import(&away, fs::read(export(&home)).unwrap(), "Imported");
    [&home, &away].into_iter().for_each(|page| page.click_line("b1"));
    assert_eq!(counts(&import(&home, fs::read(export(&away)).unwrap(), "Imported")), (3, 3));
}

#[test]
fn each_tab_has_its_own_game_after_a_reload_and_both_tabs_preferences_hold() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=3x3&opponent=human"));
    page.click_line("b1");
    page.go("me", &["preferences"]);
    page.choose("theme", "dark");
    page.back_to_the_game();
    let first = page.open_tab("?size=5x5&opponent=human");
    page.click_line("d1");
    page.go("me", &["preferences"]);
    page.click("[name=sound]");
    until("the preference", || (!page.saved().prefs().get(&Prefs::SOUND)).then_some(()));
    page.turn_to(&first);
    page.reload();
    assert_eq!((page.drawn(), page.has("[data-theme=dark]")), (vec!["b1".into()], true));
    assert_eq!(listed(&page), ["With friends · 5×5", "With friends · 3×3"]);
    page.press(&["close", "preferences"]);
    page.wait_for("[name=sound]:not(:checked)");
}

#[test]
fn a_game_that_a_link_or_play_from_here_replaces_stays_in_the_list() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1 a2"));
    page.open("?size=5x5&opponent=human");
    page.click_line("b1");
    assert!(!page.has("[data-action=bring-back]"));
    page.go("learn", &["open"]);
    page.fill("[name=record]", "2x2 b1 d1");
    page.press(&["open-review", "try-it", "play-it"]);
    page.click_line("a2");
    assert_eq!(listed(&page)[1..], ["2×2", "With friends · 5×5", "With friends · 3×3"]);
    page.click("dialog [data-game]:last-child .entry");
    page.reload();
    assert_eq!(page.drawn(), ["b1", "a2"]);
}

#[test]
fn a_replaced_game_is_brought_back_with_one_press() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1 a2"));
    page.press(&["restart", "new-game"]);
    page.choose("size", "5x5");
    page.press(&["start", "bring-back"]);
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
            saved.profile(PersonId::FIRST).name.as_str()
        ),
        (false, Theme::Dark, Some("en".into()), "Zoë")
    );
    assert_eq!(import(&page, r#"{"version":3}"#, "is not from Dots and Boxes"), saved);
    assert_eq!(import(&page, r#"{"app":"dots-and-boxes","version":4}"#, "newer version"), saved);
    assert_eq!(import(&page, &saves::VERSION_1[..200], "damaged"), saved);
    let huge = page.folder.path().join("huge.json");
    fs::File::create(&huge).unwrap().set_len(dots_state::storage::MAX_BYTES as u64 + 1).unwrap();
    import_file(&page, &huge, "larger than 256 MB");
}

#[test]
fn an_import_that_runs_out_of_room_half_way_keeps_nothing_and_says_so() {
    let page = Browser::with(DESKTOP, &saves::winnable());
    let before = page.saved();
    page.eval("(put => void (IDBObjectStore.prototype.put = function (text, key) { \
        if (key.startsWith('games')) throw new DOMException('full', 'QuotaExceededError'); return put.call(this, text, key) }))(IDBObjectStore.prototype.put)");
    assert_eq!(import(&page, saves::VERSION_1, "Nothing was imported: there is no room"), before);
    page.go("me", &[]);
    page.wait_for(".totals");
    assert!(!page.has(".trophies li"));
}

#[test]
fn with_storage_full_a_mark_offers_an_export_until_all_is_saved_and_a_reload_loses_no_game() {
    let page = Browser::with(PHONE, &saves::with_settings(SURE_WIN));
    page.eval("(() => { for (let size = 1 << 22; size; size >>= 1) try { localStorage['other' + size] = 'x'.repeat(size) } catch {} })()");
    for _ in 0..5 {
        page.click_line("b1");
        page.press(&["again"]);
    }
    page.press(&["dismiss", "export-unsaved"]);
    let file =
        until("the download", || fs::read_to_string(page.folder.path().join("dots-and-boxes.json")).ok());
    assert_eq!((counts(&saves::read([file]).unwrap()), page.has(".unsaved")), ((5, 5), true));
    page.reload();
    page.wait_for_text("[data-figure=wins]", "5 wins");
    page.click_line("b1");
    page.wait_for(".unsaved");
    page.eval("Object.keys(localStorage).filter(key => key.startsWith('other')).forEach(key => localStorage.removeItem(key))");
    page.press(&["again"]);
    page.wait("!$('.unsaved')");
    assert_eq!(counts(&page.saved()), (6, 6));
}

#[test]
fn a_cut_archive_or_page_costs_only_what_was_cut_is_set_aside_and_a_backup_makes_it_good() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=3x3"));
    // More than half of what local storage holds.
    let whole = saves::with_settings("?size=3x3").with_wins(100_000).to_json();
    let cut = &whole[..whole.len() - 2];
    page.eval(&format!("localStorage.setItem('dots-and-boxes.archive', {})", json!(cut)));
    page.reload();
    page.wait_for_text(".notice", "the rest was kept");
    assert!(
        page.indexed().values().any(|text| text == cut)
            && page.eval("'dots-and-boxes.archive' in localStorage") == false
    );

    page.in_database("async (texts, done) => { const key = (await done(texts.getAllKeys())).find(key => key.startsWith('results-0-1500')); \
        await done(texts.put('{', key)) }");
    page.open("?size=4x4&level=medium");
    page.wait_for_text("[data-figure=wins]", "98,500 wins");
    page.press(&["dismiss"]);
    choose(&page, whole, "Imported: 1500 results.");
    page.wait_for_text("[data-figure=wins]", "100,000 wins");
}

#[test]
fn an_export_of_12_mb_goes_into_an_empty_browser_with_its_progress_shown_and_is_listed_at_the_next_start() {
    let (page, file) =
        (Browser::with(DESKTOP, &saves::with_settings("?size=4x4")), saves::many_games(38_000));
    assert!(file.len() > 12_000_000);
    page.eval(
        "(shares => { window.shares = shares; new MutationObserver(() => shares.add($('progress')?.value)) \
        .observe(document.body, { subtree: true, attributeFilter: ['value'] }) })(new Set())",
    );
    choose(&page, file, "Imported: 38,000 games, 38,000 results.");
    assert!(page.eval("shares.size").as_u64() > Some(3));
    page.post("url", json!({ "url": "about:blank" }));
    page.open("#page=games");
    // Past the first page of the archive.
    page.wait("$('dialog .content')?.scrollTo(0, 1e9), $$('dialog [data-game]').length > 260");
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
    page.go("me", &["games"]);
    page.wait_for("dialog [data-action=past-game]");
    let years = page
        .eval("$$('dialog [data-action=past-game] small + small').map(game => game.textContent.slice(-4))");
    assert_eq!(years, json!(["2027", "2026", "2036"]));
}

#[test]
fn after_opening_a_game_the_chip_the_sheet_and_the_address_agree() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=4x4"));
    page.go("learn", &["open"]);
    page.fill("[name=record]", "3x3 b1");
    page.press(&["open-play", "new-game"]);
    let says = |size: &str| {
        page.wait(&format!(
            "location.search.includes('{size}') && $('[name=size]:checked').value == '{size}'"
        ));
        assert!(page.text("[data-action=new-game]").starts_with(&size.replace('x', "×")));
        assert_eq!(page.position().board().to_string(), size);
    };
    says("3x3");
    page.choose("size", "4x4");
    page.press(&["start", "new-game"]);
    says("4x4");
}

#[test]
fn a_save_of_version_1_opens_whole_from_storage_and_from_a_file() {
    let page = Browser::lean(DESKTOP);
    let expected = saves::read([saves::VERSION_1.into()]).unwrap();
    let check = || {
        page.reload();
        assert_eq!((page.text(".card[data-seat=B] .name"), page.drawn().len()), ("Zoë".into(), 3));
        assert!(page.has("html[lang=de][data-theme=dark][data-motion=off]"));
        assert_eq!(listed(&page).len(), 4);
        let saved = page.saved();
        assert_eq!(
            (saved.log(PersonId::FIRST), saved.games()),
            (expected.log(PersonId::FIRST), expected.games())
        );
    };
    page.open("");
    import(&page, saves::VERSION_1, "Imported");
    check();
    page.load(saves::VERSION_1);
    page.go("me", &["preferences"]);
    page.click("[name=sound]");
    page.wait("JSON.parse(localStorage['dots-and-boxes.save']).version == 3");
    page.back_to_the_game();
    check();
}

#[test]
fn a_damaged_save_is_set_aside_and_one_from_a_newer_version_is_left_alone() {
    let page = Browser::lean(DESKTOP);
    page.load("{\"version\":1,");
    until("it to be set aside", || {
        page.indexed().values().any(|text| text == "{\"version\":1,").then_some(())
    });
    assert!(page.text(".notice p").contains("set aside"));
    page.load("{\"version\":4}");
    page.click_line("b1");
    page.persons_turn();
    assert!(page.text(".notice p").contains("newer version"));
    assert_eq!(
        page.eval("JSON.stringify(localStorage)"),
        json!({ "dots-and-boxes.save": "{\"version\":4}" }).to_string()
    );
}

#[test]
fn data_is_exported_erased_in_every_tab_and_imported_and_a_second_import_changes_nothing() {
    let page = Browser::with(DESKTOP, &saves::winnable().with("theme", "dark"));
    page.play_by_clicks(best_line);
    let file = fs::read(export(&page)).unwrap();
    let first = page.open_tab("");
    page.go("me", &["data", "erase", "erase-all", "dismiss"]);
    assert_eq!(page.indexed().len(), 0);
    page.turn_to(&first);
    page.wait("localStorage.length == 0 && !$('[data-line][aria-disabled]')");

    let once = import(&page, &file, "Imported");
    assert_eq!(counts(&once), (1, 1));
    assert_eq!(import(&page, &file, "Nothing was added"), once);
}
