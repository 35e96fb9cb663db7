//! The browser build in Chromium, served from a sub-path, with touch and screen emulation.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::ops::Deref;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use dots_state::library::Library;
use serde_json::{Value, json};
use tempfile::TempDir;
use xtask::serve::{Hosting, Site};
use xtask::shell::{command, root};

use crate::page::{Page, Point, SETTLED};
use crate::process::{Process, free_port, until};
use crate::saves::{self, Save};

#[derive(Clone, Copy)]
pub struct Device {
    pub width: u32,
    pub height: u32,
    pub has_touch: bool,
}

pub const PHONE: Device = Device { width: 320, height: 568, has_touch: true };
pub const DESKTOP: Device = Device { width: 1280, height: 800, has_touch: false };

const DOUBLE_TAP: Duration = Duration::from_millis(300);

/// The page makes no offline copy, starts its worker only for a search, and is laid out but not painted.
const LEAN: &str = "
    delete Navigator.prototype.serviceWorker;
    const RealWorker = Worker;
    window.Worker = class extends EventTarget {
        constructor(...source) { super(); this.source = source }
        postMessage(question) {
            this.real ??= Object.assign(new RealWorker(...this.source), {
                onmessage: ({ data }) => this.dispatchEvent(new MessageEvent('message', { data })),
                onerror: () => this.dispatchEvent(new Event('error')),
            });
            this.real.postMessage(question);
        }
        terminate() { this.real?.terminate() }
    };
    const unpainted = new CSSStyleSheet();
    unpainted.replaceSync('body, dialog, ::backdrop { opacity: 0 !important }');
    document.adoptedStyleSheets = [unpainted];";

pub struct Browser {
    page: Page,
    _driver: Process,
    site: Option<Site>,
    pub address: String,
    pub folder: TempDir,
    /// Where and when the last tap ended.
    tapped: Cell<Option<(Point, Instant)>>,
}

impl Browser {
    /// A browser that has not opened the game yet.
    pub fn start(device: Device, dist: PathBuf) -> Self {
        Self::on_host(device, dist, Hosting::default())
    }

    pub fn on_host(device: Device, dist: PathBuf, hosting: Hosting) -> Self {
        Self::launch(device, dist, hosting, json!({ "browser": "SEVERE" }))
    }

    /// One that also keeps a log for `requests`, which slows every load.
    pub fn recording(device: Device, dist: PathBuf) -> Self {
        Self::launch(device, dist, Hosting::default(), json!({ "browser": "SEVERE", "performance": "ALL" }))
    }

    fn launch(device: Device, dist: PathBuf, hosting: Hosting, logs: Value) -> Self {
        let (port, folder) = (free_port(), TempDir::new().expect("a temporary folder"));
        let driver = Process::start(
            Command::new("chromedriver")
                .arg(format!("--port={port}"))
                .env("TMPDIR", folder.path())
                .stdout(Stdio::null()),
        );
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --lang=en-US --window-size=1400,1400 \
            --disable-background-networking --disable-component-update --disable-sync --disable-dev-shm-usage";
        // Fewer processes, fewer wake-ups for sound, and less to set up for each page.
        let lean = "--in-process-gpu --disable-software-rasterizer --disable-audio-output \
            --audio-buffer-size=8192 --enable-features=NetworkServiceInProcess2 \
            --disable-features=AudioServiceOutOfProcess,RenderDocument,SpareRendererForSitePerProcess";
        // Chromium refuses to start as root with its sandbox on.
        let as_root = command("id -u").read().is_ok_and(|id| id == "0").then_some("--no-sandbox");
        let options = json!({
            "binary": xtask::setup::chrome().expect("a browser"),
            "args": quiet.split_whitespace().chain(lean.split_whitespace()).chain(as_root).collect::<Vec<_>>(),
        });
        let page = Page::connect(port, &json!({ "goog:chromeOptions": options, "goog:loggingPrefs": logs }));
        let site = Site::start(dist, Hosting { base: "/games/dots/", ..hosting }).expect("a server");
        let browser = Self {
            page,
            _driver: driver,
            address: site.address.clone(),
            site: Some(site),
            folder,
            tapped: Cell::default(),
        };
        browser.devtools(
            "Browser.setDownloadBehavior",
            json!({ "behavior": "allow", "downloadPath": browser.folder.path() }),
        );
        browser.emulate(device, 1);
        browser
    }

    /// The game, started from `saved`.
    pub fn with(device: Device, saved: &Save) -> Self {
        let browser = Self::lean(device);
        browser.load(&saved.to_json());
        browser
    }

    /// One that has not opened the game yet, and will spare itself what most tests never look at.
    pub fn lean(device: Device) -> Self {
        let browser = Self::start(device, xtask::page::dist());
        browser.inject(LEAN);
        browser
    }

    /// The game as people see it, for what looks at its colours or its speed.
    pub fn painted(device: Device, saved: &Save) -> Self {
        let browser = Self::start(device, xtask::page::dist());
        browser.load(&saved.to_json());
        browser
    }

    /// Puts `save` in storage, in place of all else, and opens the game.
    pub fn load(&self, save: &str) {
        self.post("url", json!({ "url": format!("{}icon-192.png", self.address) }));
        self.eval(&format!(
            "indexedDB.deleteDatabase('dots-and-boxes'), localStorage.clear(), sessionStorage.clear(), localStorage.setItem('dots-and-boxes.save', {})",
            json!(save)
        ));
        self.open("");
    }

    pub fn open(&self, query: &str) {
        self.post("url", json!({ "url": format!("{}{query}", self.address) }));
        self.wait_for("[data-line], .place, .map, .printout");
    }

    pub fn saved(&self) -> Library {
        // The page saves from a timer, and timers run in order.
        let save = self
            .eval("new Promise(done => setTimeout(done)).then(() => localStorage['dots-and-boxes.save'])");
        let pages =
            self.indexed().into_iter().filter(|(key, _)| !key.starts_with("damaged")).map(|(_, text)| text);
        saves::read(save.as_str().map(String::from).into_iter().chain(pages)).expect("a good save")
    }

    /// What the page has in IndexedDB, by key.
    pub fn indexed(&self) -> BTreeMap<String, String> {
        let entries = "async (texts, done) => { const keys = await done(texts.getAllKeys()), all = await done(texts.getAll()); \
            return Object.fromEntries(keys.map((key, index) => [key, all[index]])) }";
        serde_json::from_value(self.in_database(entries)).expect("texts")
    }

    /// Calls a script's function with the page's object store, and a way to await a request to it.
    pub fn in_database(&self, function: &str) -> Value {
        self.eval(&format!(
            "(async (done = request => new Promise(then => request.onsuccess = () => then(request.result))) => {{ \
             const opening = indexedDB.open('dots-and-boxes', 1); \
             opening.onupgradeneeded = () => opening.result.createObjectStore('pages'); \
             const database = await done(opening), texts = database.transaction('pages', 'readwrite').objectStore('pages'); \
             return ({function})(texts, done).finally(() => database.close()) }})()"
        ))
    }

    /// Opens the game in a new tab, turns to it, and returns the tab that it turned from.
    pub fn open_tab(&self, query: &str) -> Value {
        let former = self.turn_to(&self.post("window/new", json!({ "type": "tab" }))["handle"]);
        self.open(query);
        former
    }

    /// Returns the tab that it turned from.
    pub fn turn_to(&self, tab: &Value) -> Value {
        let former = self.get("window");
        self.post("window", json!({ "handle": tab }));
        former
    }

    /// Sends a command of Chromium's own protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    pub fn emulate(&self, Device { width, height, has_touch }: Device, density: u32) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": density, "mobile": has_touch });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
        self.devtools(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": has_touch, "maxTouchPoints": 5 }),
        );
    }

    pub fn emulate_media(&self, feature: &str, value: &str) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": feature, "value": value }] }),
        );
    }

    /// Runs `source` in each page from now on, before the page's own scripts.
    pub fn inject(&self, source: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// Takes the server away, and tells the browser that it is offline.
    pub fn go_offline(&mut self) {
        self.site = None;
        self.devtools("Network.enable", json!({}));
        self.devtools(
            "Network.emulateNetworkConditions",
            json!({ "offline": true, "latency": 0, "downloadThroughput": 0, "uploadThroughput": 0 }),
        );
    }

    /// `kind` is Start, Move, End or Cancel, and `fingers` are those that are down after it.
    pub fn touch(&self, kind: &str, fingers: &[Point]) {
        let points: Vec<Value> =
            fingers.iter().enumerate().map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })).collect();
        self.devtools(
            "Input.dispatchTouchEvent",
            json!({ "type": format!("touch{kind}"), "touchPoints": points }),
        );
        if kind == "End" {
            // A finger's line is shown a moment before it counts.
            self.wait("!$('.pen.ink[data-on]:not(.drawn)')");
        }
    }

    /// One finger from the first point through the others. With one point, a tap.
    pub fn stroke(&self, path: &[Point]) {
        self.settle();
        self.touch("Start", &path[..1]);
        path[1..].iter().for_each(|&point| self.touch("Move", &[point]));
        self.touch("End", &[]);
    }

    #[track_caller]
    pub fn tap(&self, selector: &str) {
        self.touch("Start", &[self.centre_once(SETTLED, selector)]);
        self.touch("End", &[]);
    }

    /// Two taps a tenth of a second apart by their own time stamps, however slow this machine is.
    pub fn double_tap(&self, [x, y]: Point) {
        self.settle();
        let now = self.eval("Date.now() / 1000").as_f64().expect("the time");
        for delay in [0.0, 0.1] {
            for (kind, points) in [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))] {
                self.devtools(
                    "Input.dispatchTouchEvent",
                    json!({ "type": kind, "touchPoints": points, "timestamp": now + delay }),
                );
            }
        }
    }

    #[track_caller]
    pub fn tap_line(&self, line: impl Display) {
        let selector = format!("[data-line={line}]");
        let mut point = self.centre_once(SETTLED, &selector);
        // So near the last and so soon after, it would be the second of a double tap.
        if let Some(([x, y], time)) = self.tapped.get()
            && (x - point[0]).hypot(y - point[1]) < 41.0
            && time.elapsed() < DOUBLE_TAP
        {
            until("the time for a double tap to pass", || (time.elapsed() > DOUBLE_TAP).then_some(()));
            point = self.centre_once(SETTLED, &selector);
        }
        self.touch("Start", &[point]);
        self.touch("End", &[]);
        self.tapped.set(Some((point, Instant::now())));
    }

    /// The rules of axe-core that the page breaks, and where. With `only` some rules, it tries no other.
    pub fn accessibility_violations(&self, only: &[&str]) -> Value {
        if self.eval("typeof axe") == "undefined" {
            let source = fs::read_to_string(root().join("node_modules/axe-core/axe.min.js"))
                .expect("axe-core; `cargo xtask test` installs it");
            self.post("execute/sync", json!({ "script": source, "args": [] }));
        }
        // What passes is not described.
        let mut options = json!({ "resultTypes": ["violations"] });
        if !only.is_empty() {
            options["runOnly"] = json!(only);
        }
        self.eval(&format!("axe.run({options}).then(found => found.violations.map(rule => [rule.id, rule.nodes.slice(0, 3).map(node => node.html)]))"))
    }

    /// Every address that the page has asked for, in a browser that is `recording`.
    pub fn requests(&self) -> Vec<String> {
        let log = self.post("se/log", json!({ "type": "performance" }));
        let events = log
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|entry| serde_json::from_str::<Value>(entry["message"].as_str()?).ok());
        events
            .filter_map(|event| Some(event["message"]["params"]["request"]["url"].as_str()?.to_owned()))
            .collect()
    }
}

impl Deref for Browser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

/// A panic in the page fails the test, even if the test saw nothing of it.
impl Drop for Browser {
    fn drop(&mut self) {
        let log = self.try_post("se/log", json!({ "type": "browser" }));
        // A second panic would abort the other tests too.
        let log =
            if std::thread::panicking() { log.unwrap_or_default() } else { log.expect("the page's log") };
        let errors: Vec<&Value> = log
            .as_array()
            .into_iter()
            .flatten()
            .filter(|entry| entry["source"] == "javascript" || entry["source"] == "console-api")
            // To leave a page ends the fetch of its later part, which its loader reports.
            .filter(|entry| {
                !entry["message"].as_str().is_some_and(|text| {
                    text.contains("later.js") && text.contains("TypeError: Failed to fetch")
                })
            })
            .collect();
        if std::thread::panicking() {
            eprintln!("errors in the page: {errors:?}");
        } else {
            assert!(errors.is_empty(), "errors in the page: {errors:?}");
        }
    }
}
