//! The browser build in Chromium, where real touch can be tested.

mod access;
mod coach;
mod hosting;
mod languages;
mod table;
mod touch;
