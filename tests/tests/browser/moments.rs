//! The moments that a review opens on.

use dots_engine::{Board, Game, Seat};
use end_to_end::{Browser, PHONE, key, saves};

use crate::coach::hold_shown_lines;

/// Both take every box, but only B looks for a safe line.
fn lost_by_gifts(side: u8) -> saves::Save {
    let mut game = Game::new(Board::square(side));
    while let Some(first) = game.position().undrawn().first() {
        let position = *game.position();
        let safe = position.safe_lines().next().filter(|_| game.to_move() == Seat::B);
        game.draw(position.captures().next().or(safe).unwrap_or(first)).unwrap();
    }
    assert_eq!(game.leaders(), [Seat::B]);
    saves::with_game("?level=medium", &game.to_string())
}

fn says(page: &Browser, words: &str) {
    page.wait_for_text("[role=status]", words);
}

#[test]
fn a_beginners_loss_opens_on_a_gift_to_watch_to_try_again_and_to_learn_about() {
    let page = Browser::with(PHONE, &lost_by_gifts(5));
    page.press(&["review"]);
    page.wait_for(".moments[data-cause=gave-away] .played.mistake");
    says(&page, "Your red line was a box’s third side, so Medium could close it.");
    says(&page, " times in this game.");
    let (told, before, marks) = (page.status(), page.drawn(), page.text("[role=status] p .unseen"));
    let lines: Vec<&str> =
        marks.split([' ', ',', '.']).filter(|word| word.parse::<dots_engine::Line>().is_ok()).collect();
    let [red, green] = lines[..] else { panic!("{marks}") };

    page.press(&["watch"]);
    page.wait(&format!(
        "$$('[data-line][aria-disabled]').length > {} + 1 && $('[data-action=watch]')",
        before.len()
    ));
    let watched = page.drawn();
    hold_shown_lines(&page);
    page.press(&["watch"]);
    assert_eq!(page.drawn().len(), before.len() + 1);
    page.press(&["skip"]);
    assert_eq!(page.drawn(), watched);

    for (line, verdict) in [(red, "Not that one"), (green, "Right! That line gives nothing away.")] {
        page.press(&["retry"]);
        assert_eq!((page.drawn(), page.has(".advised")), (before.clone(), false));
        page.click_line(line);
        says(&page, verdict);
    }
    page.press(&["its-lesson"]);
    page.wait_for_text(".exercise h1", "Safe lines");
    page.back();
    says(&page, &told);

    // The last page has no Try again, so the focus must go elsewhere.
    page.tab_to("[data-action=retry]");
    page.keys(&[key::END]);
    says(&page, "What went well");
    page.wait_for(".moments h1:focus");
    page.press(&["all-lines"]);
    page.wait_for_text(".review h1", "All lines");
}

#[test]
fn a_large_games_review_shows_the_whole_board_and_a_resigned_games_says_so() {
    let page = Browser::with(PHONE, &lost_by_gifts(7));
    let is_whole = "$$('[data-line]').map(line => line.getBoundingClientRect()).every(({ x, y, width, height }) => \
        document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.stage'))";
    for (action, screen) in [("review", ".moments[data-cause]"), ("all-lines", ".review")] {
        page.press(&[action]);
        page.wait(&format!("$('{screen}') && {is_whole}"));
    }
    page.press(&["think-longer", "stop-thinking"]);
    page.wait_for(".review:not([data-busy]) [data-action=think-longer]");

    page.load(&saves::with_game("?level=hard", "2x2 b1 a2 d5 e4").to_json());
    page.press(&["this-game", "resign", "give-up", "review"]);
    page.wait_for_text(".moments[data-cause]", "You resigned.");
    page.press(&["all-lines"]);
    page.wait_for_text(".review [role=status]", "You resigned.");
}
