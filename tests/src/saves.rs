//! Saved data for a test to start from.

use dots_engine::Game;
use dots_engine::coach::Lesson;
use dots_state::library::Library;
use dots_state::matchup::Matchup;
use dots_state::storage;
use serde_json::{Value, json};

/// What the first release wrote.
pub const VERSION_1: &str = include_str!("../../state/tests/fixtures/save-v1.json");

#[derive(Clone)]
pub struct Save(pub Value);

impl Save {
    /// With a preference set.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0["preferences"][name] = json!({ "set": 1, "value": value.into() });
        self
    }

    /// With this many earlier wins.
    #[must_use]
    pub fn with_wins(mut self, count: u64) -> Self {
        let wins = (0..count).map(|id| format!("{id:016x} {}", 1_700_000_000 + id));
        self.0["results"]["game 4x4 empty medium fair win pc"] = wins.collect();
        self
    }

    pub fn to_json(&self) -> String {
        self.0.to_string()
    }
}

/// A new game with the settings of a page address, for a player who knows the app. The computer's lines appear at once.
pub fn with_settings(query: &str) -> Save {
    let Matchup { board, start, seating, .. } = Matchup::from_query(query).expect("settings");
    with_game(query, &Game::set_up(board, seating.players(), start, 1).to_string())
}

/// The same, in the middle of a fair game.
pub fn with_game(query: &str, record: &str) -> Save {
    let Matchup { level, seating, .. } = Matchup::from_query(query).expect("settings");
    let game = json!({
        "id": "01", "step": 1, "from": {}, "seed": "01", "record": record, "level": level, "seats": seating,
        "standing": "fair", "given": 0, "touched": 1,
        "ended": record.parse::<Game>().expect("a record").is_over().then_some("1798000000"),
    });
    let save = Save(json!({ "app": "dots-and-boxes", "version": 2, "games": [game] }));
    save.with("motion", false).with("welcomed", true).with("knows-cost", true)
}

/// A fair game that the player wins with best play.
pub fn winnable() -> Save {
    with_game("?level=hard", &Lesson::DoubleDeal.first_game().to_string())
}

/// The save and the archive, merged.
pub fn read(parts: impl IntoIterator<Item = Vec<u8>>) -> Option<Library> {
    let mut library = Library::default();
    for part in parts {
        library.merge(storage::read(&part).ok()?.0);
    }
    Some(library)
}

pub fn wins(library: &Library) -> usize {
    library.log().challenges().filter(|(game, _)| game.is_fair_win()).map(|(_, count)| count).sum()
}

/// The game in play.
pub fn game(library: &Library) -> &Game {
    library.game_in_play().expect("a game").game()
}
