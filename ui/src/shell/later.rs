//! All but the game's own screen. The build moves it to a wasm module of its own, which is loaded once the
//! board is up: the start takes the longer the more code there is to compile.

use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{aside, screens, sheets};
use crate::app::{App, Screen, Sheet};
use crate::features::game;

/// The only way to these views. One that is also called directly would stay in the first module.
#[derive(Clone, Copy)]
pub struct Later {
    pub screen: fn(App, Screen) -> View,
    pub sheet: fn(App, Sheet) -> View,
    pub aside: fn(App) -> View,
    pub hints: game::Hints,
    pub follow_ladder: fn(App),
}

#[wasm_split(later, fallible)]
pub fn load() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        screen: |app, screen| screens::view(app, screen, aside::view),
        sheet: sheets::framed,
        aside: aside::view,
        hints: game::hint::give,
        follow_ladder: App::follow_ladder,
    })
}
