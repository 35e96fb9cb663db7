//! Links that hold a whole game after their `#`, so that no server ever sees it.

use dots_state::library::GameId;
use dots_state::play::{Event, LinkGame};

use super::App;

/// Where the page is served, for an app that has no address of its own.
const SITE: Option<&str> = option_env!("DOTS_SITE");
/// The installed app opens these. Its scheme is in `tauri.conf.json` too.
const APP: &str = "dotsandboxes://open";

impl App {
    /// To the site or, with none, to the friend's installed app.
    pub fn link_to(self, fragment: &str) -> String {
        format!("{}#{fragment}", self.site().as_deref().unwrap_or(APP))
    }

    /// `None` unless this is a browser's tab.
    pub fn link_to_app(self, fragment: &str) -> Option<String> {
        (!self.host.is_installed()).then(|| format!("{APP}#{fragment}"))
    }

    /// With the site's address under it, if there is one.
    pub fn with_site(self, text: String) -> String {
        [text].into_iter().chain(self.site()).collect::<Vec<_>>().join("\n")
    }

    /// Changes the game as the library now has it, if that has it at all.
    pub fn change_link_game<T>(self, id: GameId, change: impl FnOnce(&mut LinkGame) -> T) -> Option<T> {
        let mut game = self.session.with_untracked(|session| session.link_game(id))?;
        let changed = change(&mut game);
        self.send(Event::Link(Box::new(game)));
        Some(changed)
    }

    fn site(self) -> Option<String> {
        self.host.site().or(SITE.filter(|site| !site.is_empty()).map(String::from))
    }
}
