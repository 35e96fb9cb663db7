//! A position with nothing on offer, as the search sees it: strings-and-coins, with each chain drawn as one string.
//!
//! Boxes that lack three or four sides are **junctions**, and the border is the **ground**. The chains between them
//! are **edges**, each with a length in boxes; a safe line is an edge of none. Chains and loops that touch no
//! junction are **pieces**, and are only counted. Scores, turns and places on the board are gone.
//!
//! A move **cuts** a whole edge or piece: wherever a chain is opened, the other player can take all of it. They do
//! so, or decline its end, and then one of the two moves in the rest. A chain of two is opened in the middle, where it
//! cannot be declined, since that only takes a choice from the taker.
//!
//! Several rules here and in the table rest on **the long-chain lemma**: a box more in a chain that is long anyway,
//! or in a loop, changes a position's value by at most one. Either player can play as if that box were not there, since
//! it can be declined at the same price with or without it, and loses at most the box itself.

mod bits;
mod candidates;
pub mod canonical;
mod cut;
pub mod hash;
mod isolated;
mod layout;
mod link;
mod piece;
mod plain;

pub use bits::Bits;
pub use candidates::{Candidates, PADDED_PLACES, PLACES};
pub use cut::Cut;
pub use isolated::Isolated;
pub use layout::{Layout, OWN_NUMBERS, Origins};
pub use link::{ENDS, GROUND, KINDS, Link, MAX_JUNCTIONS, NOWHERE, SLOTS};
pub use piece::{Count, ENDLESS, LONG, Piece};
pub use plain::Graph;
