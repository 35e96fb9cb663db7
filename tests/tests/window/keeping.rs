use std::fs;

use dots_state::library::{Library, Prefs, Standing};
use dots_state::matchup::PersonId;
use end_to_end::{Desktop, best_line, saves};
use serde_json::{Value, json};

fn is_over(saved: &Library) -> bool {
    saves::game(saved).is_over()
}

#[test]
fn a_win_is_still_counted_once_after_a_restart() {
    let mut app = Desktop::with(&saves::winnable());
    app.play_by_clicks(best_line);
    assert_eq!(app.text("[data-figure=wins]"), "1 win here");
    app.wait_for_save(is_over);
    app.launch();
    app.wait_for_text("[data-figure=wins]", "1 win here");
    assert_eq!(app.status(), "You win, 7–2!");
    assert_eq!(app.text("[data-figure=tally]"), "", "the tally begins anew");
}

#[test]
fn a_win_with_undo_is_not_counted_even_if_the_undo_came_before_a_restart() {
    let mut app = Desktop::with(&saves::winnable());
    app.click_line("c2");
    app.press(&["undo"]);
    app.wait_for_save(|saved| saved.game_in_play().unwrap().standing() == Standing::Helped);
    app.launch();
    app.play_by_clicks(best_line);
    assert_eq!(app.status(), "You win, 7–2! With help.");
    app.wait_for_save(is_over);
    app.launch();
    app.wait_for_text("[data-figure=wins]", "0 wins here");
}

#[test]
fn a_game_and_its_settings_are_resumed_after_a_restart() {
    let mut app = Desktop::with(&saves::with_settings("?size=5x5&level=easy&seat=b"));
    app.play_until(54, best_line, |line| app.click_line(line));
    let drawn = app.drawn();
    app.wait_for_save(|saved| saves::game(saved).moves().len() == drawn.len());
    app.launch();
    assert_eq!((app.drawn(), app.text("[data-action=new-game]")), (drawn, "5×5 · Easy".into()));
    assert_eq!(app.text(".card[data-seat=B] .name"), "You");
}

#[test]
fn a_kill_in_the_middle_of_the_computers_chain_resumes_and_finishes_that_chain() {
    let saved = saves::with_game("?level=medium", "2x5 b1 d1 f1 h1 j1 b3 d3 f3 h3 k2 k4 b5 d5 f5 h5 j5")
        .with("motion", true);
    let mut app = Desktop::with(&saved);
    app.click_line("a2");
    app.wait_for_save(|saved| saves::game(saved).moves().len() > 17);
    app.kill();
    assert!(!is_over(&app.wait_for_save(|_| true)));
    app.launch();
    app.wait_for_text("[role=status] p", "Medium wins, 10–0.");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let mut app = Desktop::set_up();
    app.write("save.json", b"{\"version\":1,\"wi");
    app.write("save.previous.json", saves::winnable().to_json().as_bytes());
    app.launch();
    assert_eq!(app.text(".notice p"), "Your saved data was damaged, so the last good copy is used.");
    assert_eq!(app.drawn().len(), 14);
    app.wait_for_save(|_| true);
    let files = fs::read_dir(app.data_file("")).unwrap().map(|file| file.unwrap().path());
    assert!(files.filter_map(|file| fs::read(file).ok()).any(|bytes| bytes == b"{\"version\":1,\"wi"));
}

#[test]
fn when_saving_fails_play_goes_on_the_player_is_told_once_and_saving_resumes() {
    let app = Desktop::with(&saves::with_settings("?size=3x3&opponent=human"));
    // A folder in the draft's place fails every write, for any user.
    fs::create_dir(app.data_file("save.draft.json")).unwrap();
    app.click_line("b1");
    app.wait_for_text(".notice", "export your data");
    app.press(&["dismiss"]);
    app.click_line("d1");
    assert_eq!(
        app.eval("__TAURI__.core.invoke('write_save', { json: '{}', keepsPrevious: true }).then(() => 'saved', () => 'refused')"),
        "refused"
    );
    assert!(!app.has(".notice p") && app.has(".unsaved"));

    fs::remove_dir(app.data_file("save.draft.json")).unwrap();
    app.click_line("f1");
    app.wait_for_text(".notice", "Saving works again");
    app.wait_for_save(|saved| saves::game(saved).to_string() == "3x3 b1 d1 f1");
}

#[test]
fn erasing_leaves_no_save() {
    let app = Desktop::with(&saves::winnable());
    app.play_by_clicks(best_line);
    app.go("me", &["data", "erase", "erase-all"]);
    app.wait_for_text(".notice", "erased");
    assert_eq!((app.drawn().len(), app.text("[data-figure=wins]")), (0, "0 wins here".into()));
    assert!(!app.data_file("save.json").exists() && !app.data_file("save.previous.json").exists());
}

#[test]
fn a_save_of_version_1_on_disk_opens_whole() {
    let mut app = Desktop::set_up();
    app.write("save.json", saves::VERSION_1.as_bytes());
    app.launch();
    app.go("me", &["games"]);
    app.wait_for_save(|saved| saved.prefs().get(&Prefs::PLACE).to_string().contains("Shelf"));
    app.launch();
    app.wait_for("dialog[open] [data-action=unfinished-game]");
    app.eval("history.go(-history.state)");
    app.wait_for(".game");
    assert_eq!((app.text(".card[data-seat=B] .name"), app.drawn().len()), ("Zoë".into(), 3));
    assert!(app.has("html[lang=de][data-theme=dark][data-motion=off]"));
    let saved = app.wait_for_save(|_| true);
    assert_eq!((saves::wins(&saved), saves::finished(&saved).len()), (3, 2));
    assert!(
        saved.log(PersonId::FIRST).has_solved("lesson-boxes")
            && saved.log(PersonId::FIRST).has_solved("puzzle-0a1b2c3d")
    );
}

#[test]
fn a_kill_returns_to_the_same_step_of_a_lesson_and_back_leads_to_where_the_player_came_from() {
    let mut app = Desktop::with(&saves::winnable());
    app.go("learn", &[]);
    app.click("[data-exercise=chapter-double-deal]");
    app.click("[data-exercise=lesson-double-deal]");
    app.click_line("c2");
    app.wait_for_save(|saved| saved.prefs().get(&Prefs::PLACE).to_string().contains(r#"{"Line":"c2"}"#));
    app.launch();
    assert_eq!((app.text("h1"), app.drawn().len()), ("The double deal".into(), 15));
    app.back();
    app.wait_for_text("dialog[open] h2", "The double deal");
    app.keys(&[end_to_end::key::ESCAPE]);
    app.wait("$('[data-place=learn]') && !$('dialog[open]')");
    app.keys(&[end_to_end::key::ESCAPE]);
    app.wait_for("[data-place=play]");
}

#[test]
fn a_place_that_an_earlier_release_stored_opens_that_place_or_else_the_game() {
    let visit = |route: Value, step: Value| json!({ "route": route, "step": step, "scroll": 0 });
    let lesson = |step| visit(json!({ "Screen": { "Lesson": "double-deal" } }), step);
    // Its inputs held the searches' replies in a form that is no longer read, so that lesson begins again.
    let hint = json!({ "Learn": { "tip": { "line": "c2", "margin": 5, "idea": null } } });
    let with_reply = json!({ "credits": [], "inputs": [hint, { "Line": "c2" }, { "Learn": "unknown" }] });
    let subject = json!({ "record": "2x2 b1 a2", "seating": "pc", "rival": "fern" });
    let review = visit(json!({ "Screen": { "Review": subject } }), Value::Null);
    let mut app = Desktop::set_up();
    for (place, screen, drawn) in [
        (json!([visit(json!({ "Sheet": "Learn" }), Value::Null), lesson(with_reply)]), ".exercise", 14),
        (json!([lesson(json!({ "credits": [], "inputs": [{ "Line": "c2" }] }))]), ".exercise", 15),
        (json!([review]), "[data-judged='2']", 2),
        (json!([visit(json!({ "Sheet": "Letters" }), Value::Null)]), "dialog[open]", 1),
        (json!([visit(json!({ "Screen": "Gone" }), Value::Null)]), ".game", 1),
    ] {
        app.kill();
        let save = saves::with_game("?opponent=human", "3x3 b1").with("place", place.clone());
        app.write("save.json", save.to_json().as_bytes());
        app.launch();
        app.wait_for(screen);
        assert_eq!(app.drawn().len(), drawn, "{place}");
    }
}

#[test]
fn a_save_and_an_archive_of_version_2_on_disk_open_whole_and_become_pages() {
    let mut app = Desktop::set_up();
    app.write("save.json", saves::winnable().to_json().as_bytes());
    app.write("archive.json", saves::many_games(300).as_bytes());
    app.launch();
    app.wait_for_save(|saved| saved.contents().games == 301 && saved.log(PersonId::FIRST).len() == 300);
    app.launch();
    app.go("me", &["games"]);
    app.wait("$('dialog .content')?.scrollTo(0, 1e9), $$('dialog [data-game]').length == 301");
    assert!(!app.data_file("archive.json").exists());
}
