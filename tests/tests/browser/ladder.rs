//! Choosing an opponent, the rating, resigning and the clock.

use dots_engine::players::{Level, random_game};
use dots_engine::random::seeded;
use dots_engine::{Board, Line, Position};
use end_to_end::{Browser, DESKTOP, PHONE, action, best_line, key, saves};
use strum::VariantArray;

/// `press` presses a control by its selector, and `draw` draws a line.
fn climb_a_rung(page: &Browser, press: impl Fn(&str), draw: impl Fn(Line)) {
    let act = |actions: &[&str]| actions.iter().for_each(|name| press(&action(name)));
    act(&["new-game", "seat-b"]);
    page.wait_for("[data-level=easy][data-suggested]");
    assert_eq!(page.eval("$$('[data-level]').length"), Level::VARIANTS.len());
    assert_eq!(page.text("[data-level=fern] .rating"), Level::Fern.rating().to_string());
    press("[data-level=fern]");
    act(&["start"]);
    page.wait_for_text(".card[data-seat=B] .name", "Fern");
    page.play_until(0, best_line, &draw);
    page.wait_for(".change.up");
    assert_eq!(page.text(".earned"), "Your first win against Fern on 4×4");
    assert!(!page.has("[data-rating]"), "it is shown from the fifth game");

    let next = page.text("[data-action=next-step]").replace("Next: ", "");
    assert!(next.parse::<Level>().unwrap() > Level::Fern);
    act(&["next-step"]);
    page.wait_for_text("[data-action=new-game]", &next);
    page.play_until(38, best_line, &draw);
    act(&["this-game", "resign", "give-up"]);
    page.wait_for_text(".change", "−");
    assert_eq!(page.status(), "You resigned.");
    let gentler = page.text("[data-action=next-step]").replace("Next: ", "");
    assert!(gentler.parse::<Level>().unwrap() < next.parse().unwrap());

    page.reload();
    act(&["home", "to-me"]);
    page.wait_for_text(".hero .note", "3 more games");
    assert_eq!(page.text("[data-against=fern] b"), "1–0");
    act(&["games"]);
    page.wait_for("dialog [data-game]");
    let games =
        page.eval("$$('dialog [data-action=past-game] b').map(title => title.textContent.slice(0, 7))");
    assert_eq!(games, serde_json::json!(["You res", "You win"]));
    press("dialog [data-action=past-game]");
    page.wait_for_text(".moments", "You resigned.");
}

/// Against Fern the game's seed hardly matters, but it is the same each time.
fn newcomer(device: end_to_end::Device) -> Browser {
    let page = Browser::lean(device);
    page.inject(
        "Math.random = () => performance.getEntriesByType('navigation')[0].type == 'reload' ? 0.25 : 0.5",
    );
    page.load(&saves::with_settings("?size=4x4").to_json());
    page
}

#[test]
fn by_touch_one_chooses_wins_sees_the_rating_move_resigns_and_finds_both_games_again() {
    let page = newcomer(PHONE);
    climb_a_rung(&page, |control| page.tap(control), |line| page.tap_line(line));
}

#[test]
fn by_keys_one_does_the_same() {
    let page = newcomer(DESKTOP);
    let press = |control: &str| {
        page.tab_to(control);
        page.keys(&[key::ENTER]);
    };
    climb_a_rung(&page, press, |line| press(&format!("[data-line={line}]")));
}

#[test]
fn to_leave_a_game_costs_nothing_and_a_loss_after_a_hint_moves_the_rating_by_what_it_shows() {
    let half_way = random_game(Board::square(4), 20, 0.0, &mut seeded(1));
    let page = Browser::with(PHONE, &saves::with_game("?level=easy", &half_way.to_string()).with_wins(5));
    let rating = || page.text("[data-rating]").parse::<i32>().unwrap();
    page.wait_for("[data-rating]");
    let before = rating();
    page.press(&["restart"]);
    page.play_until(38, best_line, |line| page.click_line(line));
    page.press(&["hint"]);
    page.wait_for(".advised");
    page.wait_for_text("[data-figure=wins]", "you had help");
    page.press(&["this-game", "resign", "give-up"]);
    page.wait_for_text(".change", "−");
    assert_eq!((page.status().as_str(), page.has(".advised")), ("You resigned.", false), "the hint has gone");
    let shown: i32 = page.text(".change").replace('−', "-").parse().unwrap();
    page.reload();
    page.wait_for("[data-rating]");
    assert_eq!(rating(), before + shown);
}

#[test]
fn a_preference_hides_every_rating_but_not_the_even_match_which_only_a_rated_board_has() {
    let page = Browser::with(PHONE, &saves::with_settings("?level=fern").with_wins(5));
    let ratings = |selector: &str| page.eval(&format!("$('{selector}').innerText.match(/\\d{{3}}/g)"));
    page.wait("/\\d{4}/.test($('.card[data-seat=A]').innerText)");
    page.go("me", &["preferences"]);
    page.click("[name=ratings]");
    page.press(&["close"]);
    page.wait_for("[data-against=medium]");
    assert!(!page.has(".rating-chart"));
    page.back_to_the_game();
    page.press(&["new-game", "seat-b"]);
    page.wait_for("[data-suggested]");
    assert!(ratings("dialog").is_null() && ratings(".cards").is_null());

    page.press(&["up"]);
    page.choose("size", "3x3");
    page.press(&["seat-b"]);
    page.wait_for("[data-level]");
    assert!(!page.text("dialog").contains("Even match"), "3×3 is not rated");
}

#[test]
fn a_sheet_stops_the_clock_and_hides_the_board_and_a_loss_on_time_says_so() {
    let page = Browser::lean(PHONE);
    // The page's ticks come only when the test sends them, a second apart by its clock.
    page.inject(
        "const ticks = new Map(); let now = Date.now(), last = 0; Date.now = () => now; \
         setInterval = tick => (ticks.set(++last, tick), last); clearInterval = id => ticks.delete(id); \
         window.pass = seconds => { while (seconds--) { now += 1000; ticks.forEach(tick => tick()) } }",
    );
    page.load(&saves::with_settings("?size=4x4").to_json());
    page.press(&["new-game", "more"]);
    page.choose("clock", "1m");
    page.press(&["start"]);
    let clock_after = |seconds: u32| page.eval(&format!("pass({seconds}), $('[role=timer]').textContent"));
    assert_eq!(clock_after(5), "1:00");
    page.play_until(
        38,
        |position: &Position| position.safe_lines().next().unwrap(),
        |line| page.tap_line(line),
    );
    assert_eq!(clock_after(11), "0:50");
    let is_readable = || {
        page.eval("$$('.board .drawn, [data-line]').some(line => line.checkVisibility({ visibilityProperty: true }))")
    };
    page.press(&["this-game"]);
    assert_eq!((clock_after(100), is_readable()), ("0:50".into(), false.into()));
    page.press(&["close"]);
    assert_eq!(is_readable(), true);
    assert_eq!(clock_after(49), "0:01");
    page.eval("pass(1)");
    assert_eq!(page.status(), "You lost on time.");
}
