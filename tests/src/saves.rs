//! Saved data for a test to start from.

use dots_engine::coach::Lesson;
use dots_engine::session::{GameId, Play, Saved, Settings, Standing};

/// A first start with the settings of a page address, and with the computer's lines appearing at once.
pub fn with_settings(query: &str) -> Saved {
    let mut saved = Saved { settings: Settings::from_query(query).expect("settings"), ..Saved::default() };
    saved.preferences.motion = false;
    saved
}

/// The same, in the middle of a fair game.
pub fn with_game(query: &str, record: &str) -> Saved {
    let (mut saved, game): (Saved, dots_engine::Game) =
        (with_settings(query), record.parse().expect("a record"));
    saved.settings = Settings { board: game.board(), start: game.start(), ..saved.settings };
    saved.play = Some(Play {
        id: GameId(1),
        game,
        settings: saved.settings,
        standing: Standing::Fair,
        given: 0,
        names: None,
    });
    saved
}

/// A fair game that the player wins with best play.
pub fn winnable() -> Saved {
    with_game("?level=hard", &Lesson::DoubleDeal.game().to_string())
}
