//! All but the game's own screen. The build moves it to a wasm module of its own, which is loaded once the
//! board is up: the start takes the longer the more code there is to compile.

use dots_engine::Record;
use dots_engine::coach::{Lesson, Puzzle};
use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::app::{App, Sheet};
use crate::screens::{exercise, review};
use crate::sheets;
use crate::words::Cast;

/// The only way to these views. One that is also called directly would stay in the first module.
#[derive(Clone, Copy)]
pub struct Later {
    pub sheet: fn(App, Sheet) -> View,
    pub review: fn(App, Record, Cast) -> View,
    pub lesson: fn(App, Lesson) -> View,
    pub puzzle: fn(App, &Puzzle) -> View,
}

#[wasm_split(later, fallible)]
pub fn load() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        sheet: sheets::framed,
        review: review::screen,
        lesson: exercise::lesson,
        puzzle: exercise::puzzle,
    })
}
