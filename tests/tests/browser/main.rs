//! The browser build in Chromium, where real touch can be tested.

mod access;
mod coach;
mod hosting;
mod table;
mod touch;
