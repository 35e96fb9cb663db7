//! Links that hold a whole game after their `#`, so that no server ever sees it.

use dots_engine::Record;
use dots_state::play::Opening;

use super::App;

/// Where the page is served, for an app that has no address of its own.
const SITE: Option<&str> = option_env!("DOTS_SITE");

impl App {
    /// A link that opens `record` after `step` lines, if there is a site for it to lead to.
    pub fn link(self, record: &Record, step: usize) -> Option<String> {
        Some(format!("{}#{}", self.site()?, Opening::fragment(record, step)))
    }

    /// With the site's address under it, if there is one.
    pub fn with_site(self, text: String) -> String {
        [text].into_iter().chain(self.site()).collect::<Vec<_>>().join("\n")
    }

    fn site(self) -> Option<String> {
        self.host.site().or(SITE.filter(|site| !site.is_empty()).map(String::from))
    }

    pub fn link_or_record(self, record: &Record) -> String {
        self.link(record, usize::MAX).unwrap_or_else(|| record.to_string())
    }
}
