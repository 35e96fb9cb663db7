//! A guess at the winner, from who has control and what it seems to be worth.

use serde::{Deserialize, Serialize};

use super::prize::{self, BOX};
use crate::chains::Offer;
use crate::nimstring::Nimstring;
use crate::rules::{Game, Players, Seat};
use crate::solver::Stop;

/// A smaller margin, in boxes, is too often guessed the wrong way.
const CLEAR_MARGIN: i32 = 4;

/// A guess, for where the score is not proved. It has no margin, so that it cannot pass for a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Estimate {
    /// With best play, this player is likely to win.
    Likely(Seat),
    /// Control is known, but may not be worth enough.
    Close,
    /// Not even control is known, or there are more than two players.
    Unknown,
}

impl Estimate {
    pub fn of(game: &Game, nimstring: &mut Nimstring, stop: Stop) -> Self {
        let (offer, mover) = (Offer::of(game.position()), game.to_move());
        let has_control = (game.players() == Players::Two).then(|| nimstring.wins(&offer.rest, stop));
        let Some(Ok(has_control)) = has_control else { return Self::Unknown };
        let prize = (prize::expected(&offer.rest) / BOX).clamp(0, offer.rest.boxes_left().into());
        match game.lead(mover) + offer.value(if has_control { prize } else { -prize }) {
            margin if margin >= CLEAR_MARGIN => Self::Likely(mover),
            margin if margin <= -CLEAR_MARGIN => Self::Likely(Players::Two.after(mover)),
            _ => Self::Close,
        }
    }
}
