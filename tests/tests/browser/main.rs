//! The browser build in Chromium, where real touch can be tested.

mod access;
mod coach;
mod hosting;
mod keeping;
mod languages;
mod places;
mod table;
mod touch;
mod tour;
