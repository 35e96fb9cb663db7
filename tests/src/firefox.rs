//! The browser build in Firefox.

use std::ops::Deref;
use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;
use xtask::serve::{Hosting, Site};

use crate::page::Page;
use crate::process::{Process, free_port};

pub struct Firefox {
    page: Page,
    _driver: Process,
    site: Option<Site>,
    _home: TempDir,
}

impl Firefox {
    /// A first visit, with the settings of `query`.
    pub fn visit(query: &str) -> Self {
        let (port, home) = (free_port(), TempDir::new().expect("a temporary folder"));
        let mut driver = xtask::setup::geckodriver().expect("a driver");
        driver
            .args([format!("--port={port}"), "--websocket-port=0".into()])
            .arg("--profile-root")
            .arg(home.path());
        let driver = Process::start(driver.env("HOME", home.path()).stdout(Stdio::null()));
        let options = json!({
            "binary": xtask::setup::firefox().expect("Firefox"),
            "args": ["-headless"],
            // Whatever is not for this machine goes to a port of it where nothing listens.
            "prefs": {
                "network.proxy.type": 1, "network.proxy.failover_direct": false, "network.dns.disabled": true,
                "network.proxy.http": "127.0.0.1", "network.proxy.http_port": free_port(),
                "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": free_port(),
                "ui.prefersReducedMotion": 1, "intl.accept_languages": "en",
            },
        });
        let page = Page::connect(port, &json!({ "moz:firefoxOptions": options }));
        let site = Site::start(xtask::page::dist(), Hosting::default()).expect("a server");
        page.post("url", json!({ "url": format!("{}{query}", site.address) }));
        Self { page, _driver: driver, site: Some(site), _home: home }
    }

    /// Takes the server away.
    pub fn go_offline(&mut self) {
        self.site = None;
    }
}

impl Deref for Firefox {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}
