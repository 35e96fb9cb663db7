use end_to_end::saves::Save;
use end_to_end::{Browser, PHONE, action, key};

/// A way to use the page on a small phone, so that one test can be run with each.
#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Finger,
    Keys,
}

impl Hand {
    pub fn page(self, saved: &Save) -> Browser {
        Browser::with(PHONE, saved)
    }

    #[track_caller]
    pub fn touch(self, page: &Browser, selector: &str) {
        if self == Self::Finger {
            page.tap(selector);
        } else {
            page.tab_to(selector);
            page.keys(&[key::ENTER]);
        }
    }

    #[track_caller]
    pub fn press(self, page: &Browser, actions: &[&str]) {
        actions.iter().for_each(|name| self.touch(page, &action(name)));
    }

    /// Goes to one of the four places, and presses `actions` there.
    #[track_caller]
    pub fn go(self, page: &Browser, place: &str, actions: &[&str]) {
        page.go(place, &[]);
        self.press(page, actions);
    }

    #[track_caller]
    pub fn draw(self, page: &Browser, lines: &str) {
        for line in lines.split(' ') {
            let state = format!("$('[data-line={line}]')?.getAttribute('aria-label')");
            page.wait(&state);
            let before = page.eval(&state);
            match self {
                Self::Finger => page.tap_line(line),
                Self::Keys => self.touch(page, &format!("[data-line={line}]")),
            }
            page.wait(&format!("{state} != {before}"));
        }
    }

    /// Picks the second of two segments.
    pub fn choose(self, page: &Browser, name: &str, value: &str) {
        if self == Self::Finger {
            page.tap(&format!("[name={name}][value={value}]"));
        } else {
            page.tab_to(&format!("[name={name}]"));
            page.keys(&[key::RIGHT]);
        }
    }

    /// What pressing the button puts on the clipboard.
    pub fn copy(self, page: &Browser, action: &str) -> String {
        page.eval(
            "void (window.copied = null, navigator.clipboard.writeText = async text => window.copied = text)",
        );
        self.press(page, &[action]);
        page.wait("window.copied");
        page.eval("copied").as_str().unwrap().to_owned()
    }
}
