//! Everything that sets up, builds, checks and packages the project.

pub mod app;
pub mod checks;
pub mod page;
pub mod serve;
pub mod setup;
pub mod shell;
