use dots_engine::Line;
use end_to_end::{Desktop, Page, best_line, key, saves, until};

fn focused_line(page: &Page) -> Option<Line> {
    page.eval("document.activeElement.dataset.line").as_str()?.parse().ok()
}

#[test]
fn a_full_game_against_master_by_clicks_and_its_result_on_the_clipboard() {
    let mut app = Desktop::set_up();
    app.launch();
    app.wait_for_text("[role=status] p", "Tap between two dots");
    assert_eq!(app.text("[data-action=new-game]"), "4×4 · Easy");
    app.press(&["new-game"]);
    app.choose("size", "3x3");
    app.press(&["seat-b"]);
    app.click("[data-level=master]");
    app.press(&["start"]);
    app.play_by_clicks(best_line);

    let game = saves::game(&app.wait_for_save(|saved| saves::game(saved).is_over())).clone();
    let [own, other] = [dots_engine::Seat::A, dots_engine::Seat::B].map(|seat| game.score(seat));
    let (result, tally) = match own > other {
        true => (format!("You win, {own}–{other}!"), "won 1, lost 0"),
        false => (format!("Master wins, {other}–{own}."), "won 0, lost 1"),
    };
    assert_eq!((own + other, app.status()), (9, result.clone()));
    assert_eq!(app.eval("$$('.score').map(score => +score.textContent)"), serde_json::json!([own, other]));
    assert!(!app.has("[data-action=undo]:enabled"));

    app.press(&["copy-result"]);
    app.wait_for_text(".notice", "Copied");
    let expected =
        format!("Dots and Boxes · 3×3 · Master\n{result}\nYou {own}, Master {other}\nSo far: {tally}");
    until("the clipboard", || (app.clipboard() == expected).then_some(()));
}

#[test]
fn two_players_play_a_game_by_keys_alone() {
    let app = Desktop::with(&saves::with_settings("?size=2x2&opponent=human"));
    app.tab_to("[data-line]");
    let visit = |key| {
        app.keys(&[key]);
        focused_line(&app).unwrap().to_string()
    };
    assert_eq!(
        [key::RIGHT, key::DOWN, key::END, key::HOME, key::UP].map(visit),
        ["d1", "c2", "e2", "a2", "b1"]
    );

    app.keys(&[key::ENTER, key::TAB, ' ']);
    assert_eq!((app.drawn(), focused_line(&app)), (vec!["b1".into(), "d1".into()], "d1".parse().ok()));
    app.chord(&[key::CONTROL, 'z']);
    assert_eq!((app.drawn(), app.status()), (vec!["b1".into()], "Player B’s turn".into()));

    app.keys(&[key::ESCAPE]);
    assert_eq!(focused_line(&app), None);
    app.chord(&[key::SHIFT, key::TAB]);
    assert_eq!(focused_line(&app), "d5".parse().ok());
    while app.drawn().len() < 11 {
        app.keys(&[key::ENTER]);
        app.chord(&[key::SHIFT, key::TAB]);
    }
    app.keys(&[key::ENTER]);
    assert_eq!(app.drawn().len(), 12);
    app.tab_to("[data-action=again]");
    app.keys(&[key::ENTER]);
    app.wait_for_text("[data-figure=lines]", "12 of 12");
    assert_eq!(app.text("[data-figure=tally]").matches('1').count(), 1);
}

#[test]
fn undo_while_the_computer_takes_a_chain_discards_its_pending_line() {
    // One chain of eighteen is left, so the computer's turn lasts for seconds.
    let walls = "b1 d1 f1 h1 j1 l1 n1 p1 r1 b3 d3 f3 h3 j3 l3 n3 p3 s2 s4 b5 d5 f5 h5 j5 l5 n5 p5 r5";
    let saved = saves::with_game("?level=hard", &format!("2x9 {walls}")).with("motion", true);
    let app = Desktop::with(&saved);
    let before = app.drawn();
    app.click_line("a2");
    app.wait("$('.box[data-seat=B]') && $('.thinking')");
    app.press(&["undo"]);
    assert_eq!((app.drawn(), app.status()), (before.clone(), "Your turn".into()));

    // The discarded line was due before any line of the next reply, so it would be there by then.
    app.click_line("a4");
    app.wait_for("[data-line=c4][aria-disabled=true]");
    let moves = saves::game(&app.wait_for_save(|saved| saves::game(saved).moves().len() > 29)).clone();
    assert_eq!(moves.after(30).to_string(), format!("2x9 {walls} a4 c4"));
}

#[test]
fn the_page_may_call_only_the_apps_own_commands_and_reach_no_server() {
    let app = Desktop::with(&saves::with_settings("?size=2x2"));
    let refusal = app.eval("__TAURI__.core.invoke('plugin:clipboard-manager|read_text').catch(String)");
    assert!(refusal.as_str().unwrap().contains("not allowed"), "{refusal}");
    let blocked = "new Promise(done => { addEventListener('securitypolicyviolation', event => done(event.effectiveDirective)); \
        fetch('data:,nothing').then(() => done('fetched'), () => {}); })";
    assert_eq!(app.eval(blocked), "connect-src");
}

#[test]
fn an_opponent_between_the_levels_answers_natively_and_a_resignation_outlives_the_app() {
    let mut app = Desktop::with(&saves::with_settings("?size=5x5&level=atlas"));
    app.click_line("b1");
    app.wait("$$('[data-line][aria-disabled=true]').length == 2");
    app.press(&["this-game", "resign", "give-up"]);
    app.wait_for(".change");
    app.wait_for_save(|saved| saves::finished(saved).len() == 1);
    app.launch();
    app.wait_for(".change");
    assert_eq!(app.status(), "You resigned.");
}
