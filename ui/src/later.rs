//! All but the game's own screen. The build moves it to a wasm module of its own, which is loaded once the
//! board is up: the start takes the longer the more code there is to compile.

use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::app::App;
use crate::route::{Screen, Sheet};
use crate::{screens, sheets};

/// The only way to these views. One that is also called directly would stay in the first module.
#[derive(Clone, Copy)]
pub struct Later {
    pub screen: fn(App, Screen, View) -> View,
    pub sheet: fn(App, Sheet) -> View,
    pub aside: fn(App) -> View,
    pub follow_climb: fn(App),
}

#[wasm_split(later, fallible)]
pub fn load() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        screen: screens::view,
        sheet: sheets::framed,
        aside: sheets::aside::view,
        follow_climb: App::follow_climb,
    })
}
