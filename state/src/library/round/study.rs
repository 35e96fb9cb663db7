//! What a player has added to a game on the analysis board.

use std::collections::BTreeMap;

use dots_engine::{Game, Line, Move};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Study {
    name: String,
    /// Each whole, from the game's start.
    pub(crate) variations: Vec<Vec<Line>>,
    /// By the lines that lead to the position.
    comments: BTreeMap<String, String>,
    /// Fields of a later release.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Study {
    pub const MAX_NAME_CHARS: usize = 60;
    pub const MAX_COMMENT_CHARS: usize = 2000;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn variations(&self) -> &[Vec<Line>] {
        &self.variations
    }

    pub fn comment_count(&self) -> usize {
        self.comments.len()
    }

    /// On the position after these moves.
    pub fn comment(&self, moves: &[Move]) -> &str {
        self.comments.get(&path(moves.iter().map(|drawn| drawn.line()))).map_or("", String::as_str)
    }

    pub fn set_name(&mut self, name: &str) {
        self.name = name.trim().chars().take(Self::MAX_NAME_CHARS).collect();
    }

    pub fn set_comment(&mut self, moves: &[Move], comment: &str) {
        let path = path(moves.iter().map(|drawn| drawn.line()));
        match comment.trim() {
            "" => self.comments.remove(&path),
            text => self.comments.insert(path, text.chars().take(Self::MAX_COMMENT_CHARS).collect()),
        };
    }

    /// A variation of `game` that has gone takes its comments with it.
    pub fn set_variations(&mut self, game: &Game, variations: Vec<Vec<Line>>) {
        let own = path(game.moves().iter().map(|drawn| drawn.line()));
        let paths: Vec<String> =
            variations.iter().map(|lines| path(lines.iter().copied())).chain([own]).collect();
        self.comments.retain(|start, _| paths.iter().any(|path| path.starts_with(start)));
        self.variations = variations;
    }
}

/// A space ends each line, so that the path to `b1` is no start of the path to `b11`.
fn path(lines: impl Iterator<Item = Line>) -> String {
    lines.map(|line| format!("{line} ")).collect()
}
