use anyhow::Result;
use clap::Parser;
use xtask::{android, app, bench, bundle, checks, icons, ios, page, platforms};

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
    /// Make this system's packages: a .deb and an .rpm, a Windows installer, or a universal DMG
    Bundle {
        /// On Linux, make an AppImage too; Tauri downloads the tools for it
        #[arg(long)]
        appimage: bool,
    },
    /// Build an APK and an AAB, or name what is missing
    Android,
    /// Build an IPA, or name what is missing
    Ios {
        /// What a signed build is for
        #[arg(long, default_value = "debugging", value_parser = ["debugging", "release-testing", "app-store-connect"])]
        export_method: String,
        /// Build an app for the simulator instead
        #[arg(long, conflicts_with = "export_method")]
        simulator: bool,
    },
    /// Type-check the app for Android, iOS, macOS and Windows, and lint its Kotlin
    CheckPlatforms,
    /// Check the workflows, shell scripts, desktop entry and AppStream metadata
    LintPackaging,
    /// Measure speed, size and memory
    Bench {
        #[arg(default_value = "engine")]
        subject: bench::Subject,
        /// Only the engine's benchmarks or the tricks whose names contain this
        part: Option<String>,
    },
    /// Take the README's pictures, and a gallery in target/screenshots
    Screenshots,
    /// Write the stores' texts and take their screenshots, in fastlane/
    Listing {
        /// Only these languages, such as en de
        languages: Vec<String>,
    },
    /// Render every icon from src-tauri/icons/icon.svg
    Icons,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Run => app::run(),
        Task::Test => checks::test(),
        Task::Web { port } => app::web(port),
        Task::Page => page::build(),
        Task::Build => app::build(),
        Task::Bundle { appimage } => bundle::build(appimage),
        Task::Android => android::build(),
        Task::Ios { simulator: true, .. } => ios::build_for_simulator(),
        Task::Ios { export_method, .. } => ios::build(&export_method),
        Task::CheckPlatforms => platforms::check(),
        Task::LintPackaging => checks::lint_packaging(),
        Task::Bench { subject, part } => bench::run(subject, part),
        Task::Screenshots => bench::screenshots(),
        Task::Listing { languages } => bench::listing(&languages),
        Task::Icons => icons::generate(),
    }
}
