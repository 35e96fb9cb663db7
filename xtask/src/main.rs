use anyhow::Result;
use clap::Parser;
use xtask::{app, checks, page};

/// Sets up, builds, tests and packages Dots and Boxes.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Get what is missing, build the game and open it
    Run,
    /// Get what is missing, then run every check and test
    Test,
    /// Serve the browser build on this machine
    Web {
        #[arg(long, default_value_t = app::DEFAULT_PORT)]
        port: u16,
    },
    /// Build only the browser build, in ui/dist
    Page,
    /// Build the app and `dots` in target/release, and the browser build in ui/dist
    Build,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Run => app::run(),
        Task::Test => checks::test(),
        Task::Web { port } => app::web(port),
        Task::Page => page::build(),
        Task::Build => app::build(),
    }
}
