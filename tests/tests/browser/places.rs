use end_to_end::{Browser, PHONE, action, best_line, key, saves, side_by_side, until};
use serde_json::json;

/// The title of the open sheet, or else of the screen.
#[track_caller]
fn expect(page: &Browser, title: &str) {
    page.wait(&format!("($('dialog[open] h2') ?? $('h1'))?.textContent == {}", json!(title)));
}

const GAME: &str = "Dots and Boxes";
const PLACES: [(&str, &str); 4] =
    [("play", "Play"), ("puzzles", "Puzzles"), ("learn", "Learn"), ("me", "Me")];

/// What Android's Back sends. Returns whether that leaves the app.
fn android_back(page: &Browser) -> bool {
    page.eval("document.dispatchEvent(new Event('back', { cancelable: true }))") == true
}

#[test]
fn every_screen_and_sheet_survives_a_reload_and_each_kind_of_back_goes_up_one_step() {
    side_by_side(0..3, walk_a_third_of_the_paths);
}

/// Each is left by the browser's Back, and then by the other `kind` of back.
fn walk_a_third_of_the_paths(kind: usize) {
    let page = Browser::with(PHONE, &saves::winnable());
    page.play_by_clicks(best_line);
    let action = |name: &str, title: &str| (end_to_end::action(name), title.to_owned());
    let exercise = |id: &str, title: &str| (format!("[data-exercise={id}]"), title.to_owned());
    let paths = [
        (GAME, vec![action("new-game", "New game"), action("seat-b", "Who plays here?")]),
        (
            GAME,
            vec![
                action("review", "Review"),
                action("all-lines", "All lines"),
                action("share-position", "Share"),
            ],
        ),
        (GAME, vec![action("this-game", "This game"), action("help", "How to play")]),
        ("Play", vec![action("by-link", "Invite a friend")]),
        ("Play", vec![action("people", "Who is playing?"), action("edit-person", "Name and face")]),
        ("Learn", vec![action("analysis", "Analysis"), action("set-up", "Set up a position")]),
        ("Learn", vec![action("open", "Open game")]),
        ("Learn", vec![exercise("first-game", "Your first game")]),
        ("Learn", vec![exercise("chapter-price", "The price of control"), exercise("lesson-loops", "Loops")]),
        ("Me", vec![action("preferences", "Settings")]),
        ("Me", vec![action("about", "About")]),
        ("Me", vec![action("data", "Your data"), action("erase", "Erase my data")]),
        ("Me", vec![action("games", "All games"), action("past-game", "Review")]),
        ("Puzzles", vec![action("daily", "Today’s puzzle")]),
        ("Puzzles", vec![action("daily-five", "Daily five")]),
        ("Puzzles", vec![action("sprint", "Sprint")]),
        ("Learn", vec![action("print-paper", "On paper")]),
        ("Puzzles", vec![exercise("pack-loops", "Loops")]),
    ];
    let android = || assert!(!android_back(&page));
    let arrow = || {
        page.click("dialog[open] :is([data-action=up], h2:first-child + *), main:not(:has(+ dialog[open])) [data-action=back]")
    };
    let backs: [&dyn Fn(); 3] = [&|| page.keys(&[key::ESCAPE]), &android, &arrow];
    for (from, path) in paths.iter().skip(kind).step_by(backs.len()) {
        if *from != GAME {
            page.go(&from.to_lowercase(), &[]);
        }
        page.wait_for_history();
        let base = page.eval("history.state");
        for (back, reloads) in [(&(|| page.back()) as &dyn Fn(), true), (backs[kind], false)] {
            path.iter().for_each(|(selector, _)| page.click(selector));
            for (depth, (_, title)) in path.iter().enumerate().rev() {
                expect(&page, title);
                page.wait(&format!("history.state == {base} + {}", depth + 1));
                if reloads {
                    page.reload();
                    expect(&page, title);
                }
                back();
            }
            expect(&page, from);
            page.wait(&format!("history.state == {base}"));
        }
    }
    android();
    expect(&page, "Play");
    assert!(android_back(&page));
    page.back_to_the_game();
    assert!(android_back(&page));
    page.back();
    until("the app to be left", || page.get("url").as_str()?.ends_with(".png").then_some(()));
}

#[test]
fn a_reload_returns_to_the_same_step() {
    let page = Browser::with(PHONE, &saves::winnable());
    let stays = |what: &str| {
        let before = page.eval(what);
        page.reload();
        page.wait(&format!("JSON.stringify({what}) == JSON.stringify({before})"));
    };
    let board = "[$$('[data-line][aria-disabled]').length, $('[role=status] p')?.textContent]";
    page.go("learn", &["open"]);
    page.fill("[name=record]", "2x2 b1 a2 c2 b3");
    stays("$('[name=record]')?.value");
    page.press(&["open-review", "previous", "previous"]);
    page.wait_for("[data-judged='4']");
    stays(board);
    page.back();
    page.wait("$('[name=record]')?.value == '2x2 b1 a2 c2 b3'");

    page.press(&["close"]);
    ["chapter", "lesson"]
        .into_iter()
        .for_each(|kind| page.click(&format!("[data-exercise={kind}-double-deal]")));
    ["c2", "e2"].into_iter().for_each(|line| page.click_line(line));
    page.wait_for("[data-phase=wrong]");
    stays(board);
    assert!(page.has("[data-phase=wrong] .chain"));

    page.press(&["back", "close"]);
    page.click("[data-exercise=first-game]");
    page.click_line("d5");
    page.persons_turn();
    stays(board);
}

#[test]
fn back_from_a_puzzle_finds_the_list_where_it_was_and_forward_returns() {
    let page = Browser::with(PHONE, &saves::winnable());
    page.go("puzzles", &[]);
    let tile = "[data-exercise=pack-sacrifice]";
    page.centre(tile);
    let scroll = page.eval("new Promise(requestAnimationFrame).then(() => $('.content').scrollTop)");
    assert_ne!(scroll, 0);
    page.click(tile);
    page.wait("history.state == 3");
    page.back();
    page.wait(&format!("$('.content')?.scrollTop == {scroll}"));
    page.post("forward", json!({}));
    expect(&page, "Sacrifices");
}

#[test]
fn a_link_opens_the_game_and_back_from_it_loses_none() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1"));
    page.press(&["this-game"]);
    page.wait("history.state == 1");
    page.open("?size=2x2&opponent=human");
    expect(&page, GAME);
    page.click_line("d1");
    page.back();
    page.wait("location.search.includes('2x2') && $('[data-line=d1][aria-disabled]')");
    assert_eq!(page.saved().contents().games, 2);
}

#[test]
fn each_place_has_an_address_to_open_to_type_to_reload_and_to_go_back_and_forward_through() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1"));
    let is_at = |name: &str, title: &str| {
        expect(&page, title);
        page.wait(&format!("location.hash == '#page={name}'"));
    };
    for (name, title) in PLACES.into_iter().chain([("games", "All games")]) {
        page.post("url", json!({ "url": format!("{}icon-192.png", page.address) }));
        page.open(&format!("#page={name}"));
        is_at(name, title);
        page.reload();
        is_at(name, title);
    }
    for (name, title) in PLACES {
        page.eval(&format!("void (location.hash = 'page={name}')"));
        is_at(name, title);
    }
    page.press(&["to-learn"]);
    is_at("learn", "Learn");
    page.back();
    is_at("me", "Me");
    page.post("forward", json!({}));
    is_at("learn", "Learn");
    page.back_to_the_game();
    assert_eq!((page.drawn(), page.eval("location.hash")), (vec!["b1".into()], json!("")));
}

#[test]
fn keys_alone_lead_through_the_four_places_and_new_game_with_the_focus_always_in_sight() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=4x4"));
    let press = |selector: &str, title: &str| {
        page.tab_to(selector);
        page.keys(&[key::ENTER]);
        expect(&page, title);
        page.wait(
            "document.activeElement.matches(':focus-visible') && document.activeElement.checkVisibility()",
        );
    };
    press(&action("home"), "Play");
    for (name, title) in PLACES.into_iter().rev() {
        press(&action(&format!("to-{name}")), title);
    }
    press(&action("new-game"), "New game");
    press(&action("seat-b"), "Who plays here?");
    press("[data-level=pip]", "New game");
    press(&action("swap"), "New game");
    page.tab_to("[name=size]");
    page.keys(&[key::LEFT]);
    press(&action("start"), GAME);
    assert_eq!(page.persons_turn().undrawn().len(), 23);
    assert_eq!(page.text("[data-action=new-game]"), "3×3 · Pip");
}
