//! What a place holds.

use sycamore::prelude::*;

/// One under the other on a phone, and side by side where there is room.
pub struct Columns {
    /// Its one main thing first.
    pub main: View,
    pub side: View,
}
