//! Everything that sets up, builds, checks and packages the project.

pub mod android;
pub mod app;
pub mod bench;
pub mod bundle;
pub mod catalogs;
pub mod checks;
mod files;
pub mod icons;
pub mod ios;
mod licences;
pub mod page;
pub mod platforms;
pub mod serve;
pub mod setup;
pub mod shell;
pub mod tauri;
mod tricks;
mod wasm;
