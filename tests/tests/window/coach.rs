use dots_engine::coach::Lesson;
use end_to_end::{Desktop, best_line, saves};

#[test]
fn a_lost_game_is_reviewed_and_won_from_its_deciding_line_and_that_counts_for_nothing() {
    let app = Desktop::with(&saves::winnable());
    app.play_by_clicks(|position| position.captures().next().or(position.undrawn().first()).unwrap());
    assert_eq!(app.status(), "Hard wins, 6–3.");
    let tally = app.text("[data-figure=tally]");
    assert!(tally.contains("won 0, lost 1"));

    app.press(&["review", "all-lines", "turning-point"]);
    app.wait_for_text("[role=status]", "You missed a win e2 loses by 3, but g2 wins by 5.");
    app.wait_for("[data-line=g2][aria-label$='+5']");

    app.press(&["try-it", "play-it"]);
    app.play_by_clicks(best_line);
    assert_eq!((app.status(), app.text("[data-figure=tally]")), ("You win, 7–2!".into(), tally));
    app.press(&["again"]);
    assert_eq!(app.text("[data-figure=wins]"), "Practice game");
    let saved = app.wait_for_save(|saved| !saves::game(saved).is_over());
    assert_eq!((saves::wins(&saved), saves::finished(&saved).len()), (0, 2));
}

#[test]
fn a_hint_gives_the_best_line_with_its_reason_and_costs_the_win() {
    let app = Desktop::with(
        &saves::with_game("?level=master", &Lesson::Sacrifice.first_game().to_string())
            .with("knows-cost", false),
    );
    app.press(&["hint", "accept-cost"]);
    app.wait_for(".advised");
    assert_eq!(app.status(), "Give one box away: best play then has Master open the first long chain.");
    app.play_by_clicks(best_line);
    assert_eq!(
        (app.status(), app.text("[data-figure=wins]")),
        ("You win, 6–3! With help.".into(), "0 wins here".into())
    );
}
