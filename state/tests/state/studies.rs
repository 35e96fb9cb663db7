//! Variations, comments and set-up positions stay with their game.

use dots_engine::{Board, Game, Setup};
use dots_state::library::{GameId, Round, Study};
use dots_state::play::Event;
use dots_state::review::SetupEditor;

use crate::games::{game, line};
use crate::windows::{SURE_WIN, Window};

#[test]
fn a_study_stays_with_its_game_which_keeps_its_result() {
    let mut window = Window::playing("?size=1x1&level=easy", 1);
    window.finish();
    let played = window.session.round().clone();
    let mut draft = window.draft(&played, 9);
    window.keep_round(draft.annotate(|study| {
        study.set_name(" My first ");
        study.set_variations(played.game(), vec![vec![line("b3"), line("a2")]]);
        study.set_comment(game("1x1 b3").moves(), "<b>No better</b>");
    }));
    window.reload(2);
    window.start(SURE_WIN);
    let (games, reopened) = (window.games(), window.draft(&played, 10));
    let study = reopened.round().study();
    assert_eq!((games.len(), games[0].result_id()), (1, played.result_id()));
    assert_eq!(
        (study.name(), study.variations().len(), study.comment(game("1x1 b3").moves())),
        ("My first", 1, "<b>No better</b>")
    );
}

#[test]
fn a_variation_that_is_deleted_takes_only_its_own_comments() {
    let (own, mut study) = (game("5x5 b11"), Study::default());
    study.set_variations(&own, vec![vec![line("b1")]]);
    study.set_comment(own.moves(), "stays");
    study.set_comment(game("5x5 b1").moves(), "goes");
    study.set_variations(&own, Vec::new());
    assert_eq!((study.comment_count(), study.comment(own.moves())), (1, "stays"));
}

#[test]
fn what_two_tabs_add_to_one_study_is_all_kept() {
    let opened = Round::to_study("2x2 b1".parse().unwrap(), None);
    let mut first = Window::fresh(1);
    let mut second = Window::open(&first.memory(), None, 2);
    let mut drafts = [first.draft(&opened, 8), second.draft(&opened, 9)];
    first.keep_round(drafts[0].annotate(|study| study.set_name("One")));
    second.hear();
    second.keep_round(drafts[1].annotate(|study| study.set_name("Two")));
    assert!(second.games().iter().map(|round| round.study().name()).eq(["Two", "One"]));
}

#[test]
fn an_opened_game_is_kept_once_and_again_after_it_was_deleted_but_an_empty_board_is_not() {
    let mut window = Window::fresh(1);
    let open = |window: &mut Window, record: &str, sitting| {
        let opened = window.draft(&Round::to_study(record.parse().unwrap(), None), sitting).opened();
        window.keep_round(opened);
        window.games()
    };
    let counts = [("3x3", 1), ("3x3 b1", 2), ("3x3 b1", 3)]
        .map(|(record, sitting)| open(&mut window, record, sitting).len());
    assert_eq!(counts, [0, 1, 1]);
    let id = window.games()[0].id();
    window.send(Event::Delete(id));
    assert_eq!(open(&mut window, "3x3 b1", 4).len(), 1);
}

#[test]
fn set_up_can_undo_any_edit_and_neither_a_smaller_size_nor_another_position_destroys_one() {
    let (mut window, mut sittings) = (Window::fresh(1), (1..).map(GameId));
    let mut editor = SetupEditor::new(&Game::new(Board::square(3)));
    let mut edit = |window: &mut Window, editor: &mut SetupEditor, change: &dyn Fn(Setup) -> Setup| {
        let round = editor.edit(
            change(editor.game().to_setup()),
            window.session.library().games(),
            sittings.next().unwrap(),
        );
        window.keep_round(round);
    };
    for name in ["b1", "f7", "g6"] {
        edit(&mut window, &mut editor, &|setup| setup.toggled(line(name)));
    }
    let whole = editor.game().clone();
    edit(&mut window, &mut editor, &|setup| setup.resized(Board::square(2)));
    edit(&mut window, &mut SetupEditor::new(&Game::new(Board::square(4))), &|setup| {
        setup.toggled(line("d1"))
    });
    let kept: Vec<String> = window.games().iter().map(|round| round.game().to_string()).collect();
    assert_eq!(kept, ["4x4 setup +d1 turn=A", "2x2 setup +b1 turn=A", &whole.to_string()]);

    let mut sizes = Vec::new();
    while editor.can_undo() {
        let round = editor.undo(window.session.library().games(), GameId(99));
        window.keep_round(round);
        sizes.push(editor.game().to_setup().lines().len());
    }
    assert_eq!(sizes, [3, 2, 1, 0]);
}
