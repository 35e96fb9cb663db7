use end_to_end::{Browser, PHONE, best_line, key, saves, side_by_side, until};
use serde_json::json;

/// The title of the open sheet, or else of the screen.
#[track_caller]
fn expect(page: &Browser, title: &str) {
    page.wait(&format!("($('dialog[open] h2') ?? $('h1'))?.textContent == {}", json!(title)));
}

const GAME: &str = "Dots and Boxes";

#[test]
fn every_screen_and_sheet_survives_a_reload_and_each_kind_of_back_goes_up_one_step() {
    side_by_side(0..3, walk_a_third_of_the_paths);
}

/// Each is left by the browser's Back, and then by the other `kind` of back.
fn walk_a_third_of_the_paths(kind: usize) {
    let page = Browser::with(PHONE, &saves::winnable());
    page.play_by_clicks(best_line);
    let action = |name: &str, title: &str| (format!("[data-action={name}]"), title.to_owned());
    let exercise = |id: &str, title: &str| (format!("[data-exercise={id}]"), title.to_owned());
    let (menu, learn) = (action("menu", "Menu"), action("learn", "Learn"));
    let paths = [
        vec![action("settings", "Game settings")],
        vec![action("review", "Review"), action("share-position", "Share")],
        vec![menu.clone(), action("analysis", "Analysis"), action("set-up", "Set up a position")],
        vec![menu.clone(), action("by-link", "Play by link"), action("new-link-game", "Play by link")],
        vec![menu.clone(), action("games", "Your games")],
        vec![menu.clone(), action("help", "How to play")],
        vec![menu.clone(), action("preferences", "Preferences")],
        vec![menu.clone(), action("about", "About")],
        vec![menu.clone(), action("open", "Open game")],
        vec![menu, action("data", "Your data"), action("erase", "Erase my data")],
        vec![
            learn.clone(),
            action("progress", "Progress"),
            action("all-games", "Your games"),
            action("past-game", "Review"),
        ],
        vec![learn.clone(), exercise("first-game", "Your first game")],
        vec![
            learn.clone(),
            exercise("chapter-price", "The price of control"),
            exercise("lesson-loops", "Loops"),
        ],
        vec![learn.clone(), action("daily", "Today’s puzzle")],
        vec![learn, action("puzzles", "Puzzles"), exercise("pack-loops", "Loops")],
    ];
    let android =
        || assert_eq!(page.eval("document.dispatchEvent(new Event('back', { cancelable: true }))"), false);
    let arrow = || {
        page.click("dialog[open] :is([data-action=up], h2:first-child + *), main:not(:has(+ dialog[open])) [data-action=back]")
    };
    let backs: [&dyn Fn(); 3] = [&|| page.keys(&[key::ESCAPE]), &android, &arrow];
    for path in paths.iter().skip(kind).step_by(backs.len()) {
        for (back, reloads) in [(&(|| page.back()) as &dyn Fn(), true), (backs[kind], false)] {
            path.iter().for_each(|(selector, _)| page.click(selector));
            for (depth, (_, title)) in path.iter().enumerate().rev() {
                expect(&page, title);
                page.wait(&format!("history.state == {}", depth + 1));
                if reloads {
                    page.reload();
                    expect(&page, title);
                }
                back();
            }
            expect(&page, GAME);
            page.wait("history.state == 0");
        }
    }
    assert_eq!(page.eval("document.dispatchEvent(new Event('back', { cancelable: true }))"), true);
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
    page.press(&["menu", "open"]);
    page.fill("[name=record]", "2x2 b1 a2 c2 b3");
    stays("$('[name=record]')?.value");
    page.press(&["open-review", "previous", "previous"]);
    page.wait_for("[data-judged='4']");
    stays(board);
    page.back();
    page.wait("$('[name=record]')?.value == '2x2 b1 a2 c2 b3'");

    page.press(&["close", "learn"]);
    ["chapter", "lesson"]
        .into_iter()
        .for_each(|kind| page.click(&format!("[data-exercise={kind}-double-deal]")));
    ["c2", "e2"].into_iter().for_each(|line| page.click_line(line));
    page.wait_for("[data-phase=wrong]");
    stays(board);
    assert!(page.has("[data-phase=wrong] .chain"));

    page.press(&["back", "up"]);
    page.click("[data-exercise=first-game]");
    page.click_line("d5");
    page.persons_turn();
    stays(board);
}

#[test]
fn back_from_a_puzzle_finds_the_list_where_it_was_and_forward_returns() {
    let page = Browser::with(PHONE, &saves::winnable());
    page.press(&["learn", "puzzles"]);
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
    page.press(&["menu"]);
    page.wait("history.state == 1");
    page.open("?size=2x2&opponent=human");
    expect(&page, GAME);
    page.click_line("d1");
    page.back();
    page.wait("location.search.includes('2x2') && $('[data-line=d1][aria-disabled]')");
    assert_eq!(page.saved().contents().games, 2);
}
