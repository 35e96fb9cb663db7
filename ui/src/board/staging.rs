//! Turns a game into what the board is told.

use dots_engine::chains::Chain;
use dots_engine::nimstring::{Control, Region};
use dots_engine::{Game, Line, Position, Square};

use crate::board::{Band, BoxState, Effect, LineState, Patch, Scene};
use crate::i18n;

/// The first `given` moves are shown as lines that were there beforehand.
pub fn scene(game: &Game, given: usize) -> Scene {
    let position = game.position();
    let played = game.moves().get(given..).unwrap_or_default();
    let line = |line: Line| match played.iter().find(|drawn| drawn.line() == line) {
        Some(drawn) => LineState::Drawn(drawn.seat()),
        None if position.undrawn().contains(line) => LineState::Undrawn(match position.closes(line) {
            0 if position.is_safe(line) => Effect::Safe,
            0 => Effect::Gives,
            boxes => Effect::Takes(boxes),
        }),
        None => LineState::Given,
    };
    let square = |square: Square| {
        game.owner(square).map_or_else(|| BoxState::Open(4 - position.missing(square)), BoxState::Owned)
    };
    Scene {
        board: game.board(),
        lines: game.board().lines().map(|each| (each, line(each))).collect(),
        boxes: game.board().squares().map(|each| (each, square(each))).collect(),
        last_turn: game
            .last_turn()
            .iter()
            .filter(|drawn| played.contains(drawn))
            .map(|drawn| drawn.line())
            .collect(),
        mover: game.to_move(),
    }
}

/// Each chain and loop that has a box in it.
pub fn bands(position: &Position) -> Vec<Band> {
    bands_of(&Chain::all(position), position)
}

pub fn bands_of(chains: &[Chain], position: &Position) -> Vec<Band> {
    let band = |chain: &Chain| {
        // A box that is on offer belongs to the chain that it opens.
        let [first, last] = chain.ends.map(|end| end.filter(|&end| position.missing(end) == 1));
        let boxes: Vec<Square> = first.into_iter().chain(chain.boxes.iter().copied()).chain(last).collect();
        Band { is_long: boxes.len() > 2, is_loop: chain.is_loop(), boxes }
    };
    chains.iter().filter(|chain| !chain.boxes.is_empty()).map(band).collect()
}

/// The regions that decide control, with their nimbers for those who ask. A board in one piece needs no outline.
pub fn regions(control: &Control, has_nimbers: bool) -> Vec<Patch> {
    let patch = |region: &Region| Patch {
        boxes: region.boxes.clone(),
        label: has_nimbers.then(|| i18n::nimber(region.worth)),
    };
    control.regions.iter().filter(|_| has_nimbers || control.regions.len() > 1).map(patch).collect()
}
