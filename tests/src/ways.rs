//! The ways about the app that most tests share.

use std::path::Path;

use crate::browser::Browser;
use crate::page::Page;

impl Page {
    /// Goes from anywhere to one of the four places, and presses `actions` there.
    #[track_caller]
    pub fn go(&self, place: &str, actions: &[&str]) {
        // By script: a pointer would have to wait for each screen to settle.
        self.wait(&format!(
            "($('dialog[open] [data-action=close]') ?? $('[data-action=home], [data-action=back]') \
             ?? $('[data-action=to-{place}]:not([aria-current])'))?.click(), \
             $('.place[data-place={place}]') && !$('dialog[open]')"
        ));
        self.press(actions);
    }

    /// Clicks a radio input.
    #[track_caller]
    pub fn choose(&self, name: &str, value: &str) {
        self.click(&format!("[name={name}][value='{value}']"));
    }

    /// Imports a file, and agrees to who its people are said to be.
    #[track_caller]
    pub fn import(&self, file: &Path) {
        self.go("me", &["data"]);
        self.fill("[name=import]", file.to_str().expect("a plain path"));
        self.wait_for("[data-action=import-now], .notice p");
        if self.has("[data-action=import-now]") {
            self.press(&["import-now"]);
        }
    }
}

impl Browser {
    /// The browser's Back, as often as it takes.
    #[track_caller]
    pub fn back_to_the_game(&self) {
        self.wait_for_history();
        self.eval("history.state && history.go(-history.state)");
        self.wait("history.state == 0 && $('.game') && !$('dialog[open]')");
    }

    /// The history follows the page a moment late.
    #[track_caller]
    pub fn wait_for_history(&self) {
        self.wait("history.state == JSON.parse(Object.values(sessionStorage)[0]).place.length");
    }
}
