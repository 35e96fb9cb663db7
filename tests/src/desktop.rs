//! The real app, on a display, a session bus and a home of its own.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use dots_state::library::Library;
use serde_json::json;
use tempfile::TempDir;

use crate::page::Page;
use crate::process::{Process, free_port, until};
use crate::saves::{self, Save};

pub struct Desktop {
    /// The driver, whose child the app is.
    running: Option<(Page, Process)>,
    environment: Vec<(&'static str, String)>,
    services: Vec<Process>,
    home: TempDir,
}

impl Desktop {
    /// A machine on which the app has not been started yet.
    pub fn set_up() -> Self {
        let mut desktop = Self::bare();
        // With no graphics card, WebKit's usual way to draw takes more work than all the rest of a test.
        desktop.environment.push(("WEBKIT_DISABLE_DMABUF_RENDERER", "1".into()));
        desktop
    }

    fn bare() -> Self {
        let home = TempDir::new().expect("a temporary folder");
        let (screen, display) = service("Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset");
        let (bus, address) = service("dbus-daemon --session --print-address");
        let folder = |name: &str| home.path().join(name).display().to_string();
        let environment = vec![
            ("DISPLAY", format!(":{display}")),
            ("GDK_BACKEND", "x11".into()),
            ("DBUS_SESSION_BUS_ADDRESS", address),
            ("XDG_DATA_HOME", folder("data")),
            ("XDG_CONFIG_HOME", folder("config")),
            ("XDG_CACHE_HOME", folder("cache")),
            ("LANGUAGE", "en".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("NO_AT_BRIDGE", "1".into()),
        ];
        Self { running: None, environment, services: vec![screen, bus], home }
    }

    /// The same, with a window manager, and drawn as an installed app is.
    pub fn managed() -> Self {
        Self::bare().with_window_manager()
    }

    #[must_use]
    pub fn with_window_manager(mut self) -> Self {
        self.services.push(Process::start(self.command("openbox").stdout(Stdio::null())));
        until("the window manager", || self.xdotool("get_num_desktops"));
        self
    }

    /// What it prints, if it succeeds. It sends real keys and clicks, and talks to the window manager.
    pub fn xdotool(&self, words: &str) -> Option<String> {
        let output = self.command("xdotool").args(words.split(' ')).output().expect("xdotool");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// The id of the window with this title, once it is on the screen.
    pub fn window(&self, title: &str) -> String {
        until(title, || self.xdotool(&format!("search --onlyvisible --name ^{}$", title.replace(' ', "."))))
    }

    /// Answers the system's dialog for saving a file, as a person would.
    pub fn save_as(&self, file: &Path) {
        let dialog = self.window("Save File");
        until("the dialog to have the focus", || {
            self.xdotool("getwindowfocus").filter(|window| *window == dialog)
        });
        for words in ["key ctrl+a".into(), format!("type {}", file.display()), "key Return".into()] {
            self.xdotool(&words).expect("keys");
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The app, started from `saved`.
    pub fn with(saved: &Save) -> Self {
        let mut desktop = Self::set_up();
        desktop.write("save.json", saved.to_json().as_bytes());
        desktop.launch();
        desktop
    }

    /// The app that `cargo xtask test` builds, unless `DOTS_APP` names another.
    pub fn app() -> PathBuf {
        env::var_os("DOTS_APP")
            .map_or_else(|| xtask::shell::target().join("debug/dots-and-boxes"), PathBuf::from)
    }

    /// Starts the app and waits for its board or a place. One that is running is first killed, with SIGKILL.
    pub fn launch(&mut self) {
        self.launch_program(Self::app(), "[data-line], .place");
    }

    pub fn launch_program(&mut self, program: PathBuf, ready: &str) {
        self.launch_with(program, &[], ready);
    }

    pub fn launch_with(&mut self, program: PathBuf, arguments: &[String], ready: &str) {
        self.kill();
        let port = free_port();
        let driver = Process::start(
            self.command("WebKitWebDriver")
                .arg(format!("--port={port}"))
                .env("TAURI_WEBVIEW_AUTOMATION", "true"),
        );
        let page = Page::connect(
            port,
            &json!({ "webkitgtk:browserOptions": { "binary": program, "args": arguments } }),
        );
        page.wait_for(ready);
        self.running = Some((page, driver));
    }

    pub fn kill(&mut self) {
        self.running = None;
    }

    /// A program that runs on this desktop.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment.iter().cloned()).env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The ids of the app's processes.
    pub fn processes(&self) -> Vec<u32> {
        self.running.iter().flat_map(|(_, driver)| driver.descendants()).collect()
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.home.path().join("data/org.dotsandboxes.game").join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.data_file(""))
            .and_then(|()| fs::write(self.data_file(name), bytes))
            .expect("a writable folder");
    }

    /// Waits until the save on disk satisfies `condition`, and returns it.
    #[track_caller]
    pub fn wait_for_save(&self, condition: impl Fn(&Library) -> bool) -> Library {
        let read = || {
            let pages =
                fs::read_dir(self.data_file("pages")).into_iter().flatten().flatten().map(|page| page.path());
            let files = [self.data_file("save.json")].into_iter().chain(pages);
            saves::read(files.map(fs::read_to_string).collect::<Result<Vec<_>, _>>().ok()?)
        };
        until("the save", || read().filter(&condition))
    }

    pub fn clipboard(&self) -> String {
        let output = self.command("xclip").args(["-out", "-selection", "clipboard"]).output().expect("xclip");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

impl Deref for Desktop {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.running.as_ref().expect("the app is not running").0
    }
}

/// Starts a program that prints its address once it is ready.
fn service(words: &str) -> (Process, String) {
    let (mut process, mut address) =
        (Process::start(Command::from(xtask::shell::command(words)).stdout(Stdio::piped())), String::new());
    BufReader::new(process.0.stdout.as_mut().expect("its output"))
        .read_line(&mut address)
        .expect("its address");
    (process, address.trim().to_owned())
}
