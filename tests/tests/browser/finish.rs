//! The first minute, the result, and what is said before it costs anything.

use dots_state::matchup::PersonId;
use dots_state::practice::FirstGame;
use end_to_end::{Browser, DESKTOP, PHONE, best_line, key, saves};
use serde_json::json;
use xtask::page::dist;

fn copied_result(page: &Browser) -> String {
    page.eval("void (navigator.clipboard.writeText = async text => window.copied = text)");
    ["[data-action=this-game]", "[data-action=copy-summary]", "[data-action=dismiss]"]
        .into_iter()
        .for_each(|button| page.tap(button));
    page.eval("copied").as_str().unwrap().to_owned()
}

#[test]
fn a_newcomer_who_only_follows_the_hand_wins_the_guided_game_and_goes_on_to_button() {
    let page = Browser::start(PHONE, dist());
    page.open("");
    page.wait_for_text("[role=status] p", "Tap between two dots");
    page.wait_for(".hand[data-at]");
    page.tap("[data-action=skill-new]");
    page.wait_for(".first-game");
    while page.persons_turn().undrawn().first().is_some() {
        let line = page.eval("$('.hand').dataset.at");
        page.tap_line(line.as_str().unwrap());
    }
    assert_eq!(page.status(), "Most boxes wins. You win, 4–0!");
    page.tap("[data-action=play-for-real]");
    page.wait_for_text("[data-action=new-game]", "4×4 · Button");
    page.reload();
    assert!(!page.has(".welcome, .hand") && page.saved().log(PersonId::FIRST).has_solved(FirstGame::ID));
    page.go("learn", &[]);
    page.wait_for("[data-exercise=first-game] .solved");
}

#[test]
fn a_first_visit_draws_with_one_press_and_its_question_is_asked_once_whether_answered_or_played_past() {
    let page = Browser::lean(PHONE);
    page.open("");
    page.wait_for(".welcome");
    page.tap_line("b1");
    page.wait_for("[data-line=b1][data-seat=A]");

    let answers: [&dyn Fn(); 2] = [&|| page.tap("[data-action=skill-played]"), &|| page.tap_line("b1")];
    for answer in answers {
        page.load(&saves::with_settings("?size=4x4").with("welcomed", false).to_json());
        let board = page.eval("JSON.stringify($('.felt').getBoundingClientRect())");
        answer();
        page.wait("!$('.welcome, .hand')");
        assert_eq!(page.eval("JSON.stringify($('.felt').getBoundingClientRect())"), board);
        page.tap("[data-action=restart]");
        page.reload();
        assert!(!page.has(".welcome, .hand"));
    }
}

#[test]
fn a_win_a_tie_and_a_loss_each_have_their_own_tune_flourish_words_and_next_step() {
    let page = Browser::start(PHONE, dist());
    page.inject(
        "window.notes = []; const start = OscillatorNode.prototype.start; \
         OscillatorNode.prototype.start = function (time) { notes.push(this.frequency.value); start.call(this, time) }",
    );
    let mut seen = Vec::new();
    for (record, line, words) in [
        ("1x1 swedish", "b1", ["You win, 1–0!", "Your first win against Easy on 1×1", "Easy on 4×4"]),
        (
            "1x2 b1 a2 b3 d1 c2 d3",
            "e2",
            ["It’s a tie, 1–1.", "One more box would have won it", "Easy on 4×4"],
        ),
        ("1x1 b1 a2", "c2", ["Easy wins, 1–0.", "Review shows what to try next time", "Easy on 4×4"]),
    ] {
        let seat = if record.starts_with("1x2") { "b" } else { "a" };
        page.load(
            &saves::with_game(&format!("?level=easy&seat={seat}"), record).with("motion", true).to_json(),
        );
        page.tap_line(line);
        page.wait("$('.result') && notes.length > 4");
        assert_eq!([page.status(), page.text(".earned"), page.text("[data-action=next-step]")], words);
        assert_eq!(
            page.eval(
                "$('.result').getBoundingClientRect().top >= $('.stage').getBoundingClientRect().bottom"
            ),
            true
        );
        seen.push([page.eval("notes.slice(-5)"), page.eval("getComputedStyle($('.emblem')).animationName")]);
    }
    assert!((0..3).all(|one| (0..2).all(|what| seen[one][what] != seen[(one + 1) % 3][what])), "{seen:?}");
}

#[test]
fn one_press_takes_the_rest_and_the_next_step_is_the_even_match() {
    let page = Browser::with(PHONE, &saves::winnable());
    assert!(!page.has("[data-action=take-the-rest]"));
    page.play_until(6, best_line, |line| page.tap_line(line));
    page.tap("[data-action=take-the-rest]");
    page.wait_for_text("[role=status] p", "You win, 7–2!");
    page.tap("[data-action=next-step]");
    page.wait_for_text("[data-action=new-game]", "4×4 · Easy");
    assert_eq!(saves::wins(&page.saved()), 1);
}

#[test]
fn undo_hint_and_chains_say_beforehand_and_once_that_they_cost_the_win() {
    let page = Browser::lean(PHONE);
    let is_fair = || page.saved().game_in_play().unwrap().can_add_win();
    for favour in ["undo", "hint", "chains"].map(|name| format!("[data-action={name}]")) {
        page.load(&saves::winnable().with("knows-cost", false).to_json());
        page.tap(&favour);
        page.wait_for_text("[role=status] p", "is not counted");
        page.tap("[data-action=keep-fair]");
        assert!(is_fair() && page.drawn().len() == 14 && !page.has(".chain, .advised"));
        page.tap(&favour);
        page.tap("[data-action=accept-cost]");
        page.wait_for_text("[data-figure=wins]", "but not this one: you had help");
        assert!(!is_fair());
    }
    page.tap("[data-action=restart]");
    page.tap("[data-action=chains]");
    page.wait_for_text(".notice", "no chains yet");
    assert!(is_fair());
    page.tap("[data-action=hint]");
    page.wait_for(".advised");
}

#[test]
fn two_friends_are_named_from_new_game_and_keep_their_results_whoever_sits_where() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=1x1&opponent=human"));
    let play = || ["b1", "a2", "c2", "b3"].into_iter().for_each(|line| page.tap_line(line));
    page.go("me", &["edit-person"]);
    page.fill("[name=name]", "Ann");
    page.go("play", &["together", "seat-b", "add-person"]);
    page.fill("[name=name]", "Ben");
    page.press(&["done", "start"]);
    play();
    assert_eq!(page.text(".owned text"), "B");
    assert!(copied_result(&page).contains("\nBen wins, 1–0.\nAnn 0, Ben 1\nSo far: Ann 0, Ben 1\n"));

    page.tap("[data-action=next-step]");
    page.wait_for_text("[role=status] p", "Ben’s turn");
    play();
    assert_eq!(page.text(".owned text"), "A", "a box carries its owner's initial, and not the seat's letter");
    assert!(page.has(".box[data-seat=B]"));
    assert_eq!(page.text("[data-figure=tally]"), "So far: Ben 1, Ann 1");

    page.tap("[data-action=new-game]");
    page.tap("[name=size][value='5x5']");
    page.tap("[data-action=start]");
    assert!(copied_result(&page).ends_with("/?size=1x1&opponent=human&level=easy&seat=a"));
}

#[test]
fn a_game_with_no_line_of_the_players_is_not_tallied() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=1x1&seat=b&start=swedish"));
    page.wait_for_text(".earned", "Not everybody had a turn");
    page.tap("[data-action=again]");
    page.persons_turn();
    assert_eq!(page.text("[data-figure=tally]"), "");
}

#[test]
fn start_stays_in_view_when_more_is_open() {
    let page = Browser::with(PHONE, &saves::with_settings("?players=pppp"));
    page.tap("[data-action=new-game]");
    page.tap("[data-action=more]");
    page.wait("$('details[open]') && $('[data-action=start]').getBoundingClientRect().bottom <= innerHeight");
}

#[test]
fn after_play_again_the_last_undo_or_a_change_of_screen_the_focus_is_seen_and_the_arrows_work() {
    let page = Browser::with(DESKTOP, &saves::with_game("?opponent=human", "1x1 b1 a2 c2 b3"));
    let press = |selector: &str| {
        page.tab_to(selector);
        page.keys(&[key::ENTER]);
    };
    let is_seen = "document.activeElement.matches(':focus-visible:not(:disabled)') && \
        (document.activeElement.dataset.line || getComputedStyle(document.activeElement).outlineStyle == 'solid')";
    let check = || {
        page.wait(is_seen);
        let before = page.eval("document.activeElement.outerHTML");
        page.keys(&[key::DOWN]);
        page.wait(&format!("$('[data-line]:focus') && document.activeElement.outerHTML != {before}"));
    };
    press("[data-action=again]");
    check();
    page.keys(&[key::ENTER]);
    press("[data-action=undo]");
    check();
    for action in ["home", "to-learn"] {
        press(&format!("[data-action={action}]"));
        page.wait_for(".place");
        page.wait(is_seen);
    }
    press("[data-exercise=chapter-price]");
    press("[data-exercise=lesson-loops]");
    page.wait_for(".exercise");
    check();
    press("[data-action=back]");
    page.wait_for("dialog[open]");
    page.keys(&[key::ESCAPE; 2]);
    page.wait_for("[data-place=play]");
    page.wait(is_seen);
    press("[data-action=play-even]");
    page.wait_for(".game");
    check();
}

#[test]
fn a_chosen_theme_is_up_before_the_first_frame() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=2x2"));
    page.go("me", &["preferences"]);
    page.tap("[name=theme][value=dark]");
    page.wait_for("[data-theme=dark]");
    page.inject(
        "new MutationObserver(() => window.first ??= document.body && [document.documentElement.dataset.theme, \
         document.querySelector('[name=theme-color]').content]).observe(document, { childList: true, subtree: true })",
    );
    page.reload();
    assert_eq!(page.eval("first"), json!(["dark", "#15122b"]));
    assert_eq!(page.eval("getComputedStyle(document.documentElement).getPropertyValue('--page')"), "#15122b");
}
