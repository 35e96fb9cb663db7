//! One WebDriver session: the little of the protocol that the tests need.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use ureq::Agent;

use crate::process::until;

/// The button with this `data-action`: in the sheet, if one is open.
pub fn action(name: &str) -> String {
    format!(":is(dialog[open], main:not(:has(+ dialog[open]))) [data-action={name}]:not(:disabled)")
}

/// In CSS pixels of the viewport.
pub type Point = [f64; 2];

/// WebDriver's codes for the keys that print nothing.
pub mod key {
    pub const TAB: char = '\u{e004}';
    pub const ENTER: char = '\u{e006}';
    pub const SHIFT: char = '\u{e008}';
    pub const CONTROL: char = '\u{e009}';
    pub const ESCAPE: char = '\u{e00c}';
    pub const END: char = '\u{e010}';
    pub const HOME: char = '\u{e011}';
    pub const LEFT: char = '\u{e012}';
    pub const UP: char = '\u{e013}';
    pub const RIGHT: char = '\u{e014}';
    pub const DOWN: char = '\u{e015}';
}

/// The page takes a finger's press again, after something has appeared, moved or gone.
pub(crate) const SETTLED: &str =
    "!$('[data-guarded], [data-moving]') && !$('dialog')?.getAnimations().length";

/// Asks `probe` for up to a second, inside the page, where asking costs far less.
const WATCH: &str = "async probe => {
    const end = performance.now() + 1000;
    try {
        let found;
        while (!(found = probe()) && performance.now() < end) await new Promise(done => setTimeout(done, 40));
        return { found: found || null };
    } catch (cause) {
        return { thrown: `${cause}` };
    }
}";

pub struct Page {
    agent: Agent,
    session: String,
    is_chromium: bool,
    clicked: Cell<Point>,
}

impl Page {
    pub(crate) fn connect(port: u16, capabilities: &Value) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(120)));
        let mut page = Self {
            agent: config.build().into(),
            session: format!("http://127.0.0.1:{port}"),
            is_chromium: capabilities.get("goog:chromeOptions").is_some(),
            clicked: Cell::default(),
        };
        until("the driver to listen", || page.agent.get(format!("{}/status", page.session)).call().ok());
        let session = page.post("session", json!({ "capabilities": { "alwaysMatch": capabilities } }));
        page.session =
            format!("{}/session/{}", page.session, session["sessionId"].as_str().expect("a session"));
        page
    }

    #[track_caller]
    pub fn post(&self, command: &str, body: Value) -> Value {
        self.try_post(command, body).expect(command)
    }

    pub fn try_post(&self, command: &str, body: Value) -> Result<Value, String> {
        value_of(self.agent.post(format!("{}/{command}", self.session)).send_json(body))
    }

    #[track_caller]
    pub fn get(&self, command: &str) -> Value {
        value_of(self.agent.get(format!("{}/{command}", self.session)).call()).expect(command)
    }

    /// Evaluates an expression, and awaits it if it is a promise. `$` and `$$` find elements.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.try_eval(expression).expect(expression)
    }

    fn try_eval(&self, expression: &str) -> Result<Value, String> {
        let script = format!(
            "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)]; return ({expression});"
        );
        if !self.is_chromium {
            return self.try_post("execute/sync", json!({ "script": script, "args": [] }));
        }
        // Chromium's own command takes a third of the work of WebDriver's.
        let call = format!("(async () => {{ {script} }})().then(value => JSON.stringify(value))");
        let parameters = json!({ "expression": call, "awaitPromise": true });
        let reply =
            self.try_post("goog/cdp/execute", json!({ "cmd": "Runtime.evaluate", "params": parameters }))?;
        if let Some(details) = reply.get("exceptionDetails") {
            return Err(details["exception"].to_string());
        }
        serde_json::from_str(reply["result"]["value"].as_str().unwrap_or("null"))
            .map_err(|cause| cause.to_string())
    }

    /// Waits until an expression is truthy, and returns its value.
    #[track_caller]
    pub(crate) fn find(&self, expression: &str) -> Value {
        let script = format!("({WATCH})(() => ({expression}))");
        let mut outcome = until(expression, || {
            // A page that is left gives no answer, so the next one is asked.
            let outcome = self.try_eval(&script).inspect_err(|cause| eprintln!("no answer: {cause}")).ok()?;
            (!outcome["found"].is_null() || !outcome["thrown"].is_null()).then_some(outcome)
        });
        assert!(outcome["thrown"].is_null(), "{expression}: {}", outcome["thrown"]);
        outcome["found"].take()
    }

    #[track_caller]
    pub fn wait(&self, condition: &str) {
        self.find(&format!("!!({condition})"));
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.wait(&format!("$({})", json!(selector)));
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, part: &str) {
        self.wait(&format!("$({})?.textContent.includes({})", json!(selector), json!(part)));
    }

    pub fn has(&self, selector: &str) -> bool {
        self.eval(&format!("!!$({})", json!(selector))) == true
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.eval(&format!("$({}).textContent", json!(selector))).as_str().expect("text").to_owned()
    }

    /// The middle of an element, once it is there, at rest and scrolled into view.
    #[track_caller]
    pub fn centre(&self, selector: &str) -> Point {
        self.centre_once("true", selector)
    }

    /// The same, at a moment when `condition` holds too.
    #[track_caller]
    pub(crate) fn centre_once(&self, condition: &str, selector: &str) -> Point {
        let script = "e => { (e.closest('.stage') ?? e).scrollIntoView({ block: 'nearest' }); \
            const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2]; }";
        let element = format!("$({})", json!(selector));
        let centre = self.find(&format!(
            "{element} && ({condition}) && !$('dialog').getAnimations().length && ({script})({element})"
        ));
        serde_json::from_value(centre).expect("a point")
    }

    /// Waits until the page takes a finger's press again.
    pub fn settle(&self) {
        self.wait(SETTLED);
    }

    /// The browser's Back.
    pub fn back(&self) {
        self.post("back", json!({}));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        let [x, y] = self.centre_once("!$('[data-moving]')", selector);
        // So near the last, it would be the second of a double click.
        let [last_x, last_y] = self.clicked.replace([x, y]);
        if (x - last_x).hypot(y - last_y) < 40.0 {
            self.settle();
        }
        let [x, y] = [x, y].map(|pixels| pixels.round() as i64);
        let steps = json!([
            { "type": "pointerMove", "x": x, "y": y, "duration": 0 },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        self.post("actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": steps }] }));
    }

    /// Clicks buttons, one after another, by their `data-action`.
    #[track_caller]
    pub fn press(&self, actions: &[&str]) {
        for name in actions {
            self.click(&action(name));
        }
    }

    /// Holds the keys down together, then lets go.
    pub fn chord(&self, keys: &[char]) {
        let downs = keys.iter().map(|key| json!({ "type": "keyDown", "value": key }));
        let steps: Vec<Value> =
            downs.chain(keys.iter().rev().map(|key| json!({ "type": "keyUp", "value": key }))).collect();
        self.post("actions", json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": steps }] }));
    }

    pub fn keys(&self, keys: &[char]) {
        keys.iter().for_each(|&key| self.chord(&[key]));
    }

    /// Presses Tab until the focus is on a match. From a line to an earlier one, it holds Shift too.
    #[track_caller]
    pub fn tab_to(&self, selector: &str) {
        let is_behind = "(target, lines = $$('[data-line]')) => \
            lines.includes(target) && lines.indexOf(target) < lines.indexOf(document.activeElement)";
        let selector = json!(selector);
        let way = self.find(&format!("$({selector}) && {{ back: ({is_behind})($({selector})) }}"));
        let keys: &[char] = if way["back"] == true { &[key::SHIFT, key::TAB] } else { &[key::TAB] };
        // `until` pauses between tries, so each try is many presses.
        until(&format!("Tab to reach {selector}"), || {
            for _ in 0..100 {
                if self.eval(&format!("document.activeElement.matches({selector})")) == true {
                    return Some(());
                }
                self.chord(keys);
            }
            None
        });
    }

    /// Types into a field, or hands a file input the file at that path.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.wait_for(selector);
        let found = self.post("element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().and_then(|found| found.values().next()?.as_str()).expect("an element");
        self.post(&format!("element/{id}/value"), json!({ "text": text }));
    }

    pub fn screenshot(&self, file: &Path) {
        // WebKit would otherwise give the frame before the last change.
        self.eval("new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(painted))))");
        let png =
            BASE64_STANDARD.decode(self.get("screenshot").as_str().expect("a picture")).expect("base 64");
        fs::write(file, png).expect("a writable folder");
    }
}

fn value_of(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Result<Value, String> {
    let reply = response.and_then(|mut response| response.body_mut().read_json::<Value>());
    let value = reply.map_err(|cause| cause.to_string())?["value"].take();
    if value["error"].is_null() { Ok(value) } else { Err(value["message"].to_string()) }
}
