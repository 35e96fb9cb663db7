use dots_engine::{Name, Record};
use end_to_end::{Browser, PHONE, best_line, saves};
use serde_json::json;

#[test]
fn three_players_one_a_computer_finish_a_game_that_was_resumed_half_way() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=3x3&opponent=human"));
    page.press(&["new-game", "add-player", "seat-c"]);
    page.click("[data-level=medium]");
    page.press(&["seat-b", "add-person", "done"]);
    page.fill("[name=name]", "Ben");
    page.press(&["done", "more"]);
    page.choose("start", "icelandic");
    page.press(&["start"]);
    assert_eq!(page.eval("$$('.name').map(name => name.textContent)"), json!(["Cat", "Ben", "Medium"]));
    assert!(!page.has("[data-action=hint]"), "hints are for two players");

    page.play_until(9, best_line, |line| page.tap_line(line));
    let (drawn, status) = (page.drawn(), page.status());
    page.reload();
    assert_eq!((page.drawn(), page.status()), (drawn, status));
    page.play_until(0, best_line, |line| page.tap_line(line));

    let saved = page.saved();
    let past = saves::finished(&saved)[0];
    let game = past.game();
    assert!(page.saved().record(past).to_string().starts_with("3x3 3p icelandic B=\"Ben\" "));
    assert!(saves::wins(&saved) == 0 && game.is_over() && page.has("[data-line][data-seat=C]"));
    assert_eq!(page.eval("$$('.leader').map(card => card.dataset.seat)"), json!(game.leaders()));
    assert_eq!(past.matchup().seating.to_string(), "ppc");

    let all = page.drawn().len();
    page.press(&["review", "previous", "previous"]);
    page.keys(&[end_to_end::key::RIGHT]);
    page.reload();
    page.wait_for_text(".replay [role=status] p", &format!("Line {} of", game.moves().len() - 1));
    assert_eq!(page.drawn().len(), all - 1);
}

#[test]
fn a_shared_first_place_is_told_and_names_are_shown_saved_and_copied_as_typed() {
    let names = ["<b>\"&amp;", "{ $x } 👩‍👩‍👧‍👦", "שרה 1"];
    let saved = saves::with_game("?players=ppp", "1x2 3p b1 a2 b3 d1 d3 e2");
    let saved = saved.with("name-1", names[0]).with("name-2", names[1]).with("name-3", names[2]);
    let page = Browser::with(PHONE, &saved);
    page.eval("navigator.clipboard.writeText = async text => window.copied = text");
    assert_eq!(page.eval("$$('.name').map(name => name.textContent)"), json!(names));
    page.click_line("c2");
    page.press(&["copy-result"]);
    assert!(page.eval("copied").as_str().unwrap().contains("\n<b>\"&amp; wins, 2–0–0.\n"));
    page.press(&["this-game", "copy-game"]);
    let copied: Record = page.eval("copied").as_str().unwrap().parse().unwrap();
    let typed = [names[0], names[1], names[2], ""].map(Name::clipped);
    assert_eq!(
        (&copied.names, &[0, 1, 2, 3].map(|id| page.saved().profile(dots_state::matchup::PersonId(id)).name)),
        (&typed, &typed)
    );

    page.go("play", &["people"]);
    page.click("[data-person='2'] + [data-action=edit-person]");
    page.fill("[name=name]", "abcdefghijklmnopqrstuvwxyz");
    assert_eq!(page.eval("$('[name=name]').value"), "שרה 1abcdefghijklmno");

    let shared = saves::with_game("?players=ppp", "1x2 3p b1 a2 b3 c2 d1 d3");
    page.load(&shared.to_json());
    page.click_line("e2");
    assert_eq!(page.status(), "Player A and Player C share first place, 1–1–0.");
}
