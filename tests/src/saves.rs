//! Saved data for a test to start from.

use std::collections::BTreeMap;

use dots_engine::coach::Lesson;
use dots_engine::players::{Level, random_game};
use dots_engine::random::seeded;
use dots_engine::{Board, Game, Outcome, Seat};
use dots_state::library::{GameId, Library, Round};
use dots_state::matchup::Matchup;
use dots_state::matchup::PersonId;
use dots_state::progress::wins_by_board;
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
    save.with("motion", false).with("welcomed", true).with("knows-cost", true).with("knows-risk", true)
}

/// A fair game that the player wins with best play.
pub fn winnable() -> Save {
    with_game("?level=hard", &Lesson::DoubleDeal.first_game().to_string())
}

/// An export of format 2 with this many rated games on 4x4, and their results.
pub fn many_games(count: u64) -> String {
    let played: Vec<Game> =
        (0..100).map(|seed| random_game(Board::square(4), 0, 0.5, &mut seeded(seed))).collect();
    let (mut games, mut results) = (Vec::new(), BTreeMap::<String, Vec<String>>::new());
    for (number, game) in (0..count).zip(played.iter().cycle()) {
        let (id, ended, level) =
            (GameId(1000 + number), 1_600_000_000 + 600 * number, Level::MAIN[number as usize % 5]);
        let entry = json!({ "id": id, "step": 40, "from": {}, "seed": id, "record": game, "level": level, "seats": "pc",
            "standing": "fair", "given": 0, "touched": ended, "ended": ended.to_string() });
        games.push(entry.to_string());
        let key = format!("game 4x4 empty {level} fair {} pc", Outcome::of(game.lead(Seat::A)));
        results.entry(key).or_default().push(format!("{id} {ended}"));
    }
    format!(
        r#"{{"app":"dots-and-boxes","games":[{}],"results":{},"version":2}}"#,
        games.join(","),
        json!(results)
    )
}

/// The save and the archive's pages, merged.
pub fn read(files: impl IntoIterator<Item = String>) -> Option<Library> {
    let mut library = Library::default();
    for file in files {
        library.merge(storage::read(&file).ok()?.0);
    }
    Some(library)
}

/// The last first.
pub fn finished(library: &Library) -> Vec<&Round> {
    library.games().listed().filter(|round| round.is_over()).collect()
}

pub fn wins(library: &Library) -> usize {
    wins_by_board(library.log(PersonId::FIRST)).values().sum()
}

/// The game in play.
pub fn game(library: &Library) -> &Game {
    library.game_in_play().expect("a game").game()
}

/// A whole game for the pictures.
pub const SHOWPIECE: &str = "4x4 d7 b5 h7 d1 e4 f5 i2 b3 h5 d3 a6 h3 b1 f1 i8 c8 f7 a8 f9 h1 g2 b7 c6 b9 g4 f3 i4 e2 a2 c2 e8 d9 h9 g8 g6 e6 i6 d5 c4 a4";

/// The game after its first `moves` lines, with the person to move in it.
pub fn showpiece(moves: usize) -> Save {
    let record: Vec<&str> = SHOWPIECE.split(' ').take(moves.saturating_add(1)).collect();
    with_game("?level=hard", &record.join(" "))
}
