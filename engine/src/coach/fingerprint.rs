//! Names for positions, which outlive any change to the list that holds them.

use crate::rules::Game;

/// The `kind`, and the FNV-1a hash of the game's record.
pub fn fingerprint(kind: &str, game: &Game) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{kind}-{:08x}", game.to_string().bytes().fold(0x811c_9dc5, mix))
}
