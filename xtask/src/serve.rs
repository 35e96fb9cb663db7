//! A static file server for one flat folder, on this machine only.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

/// Serves until it is dropped.
pub struct Site {
    server: Arc<Server>,
    thread: Option<JoinHandle<()>>,
    pub address: String,
}

impl Site {
    /// Serves `folder` under `base`, which starts and ends with a slash. Port 0 picks a free one.
    pub fn start(folder: PathBuf, base: &'static str, port: u16) -> Result<Self> {
        let server = Server::http(("127.0.0.1", port))
            .map_err(|cause| anyhow!("cannot listen on port {port}: {cause}; choose another with --port"))?;
        let port = server.server_addr().to_ip().context("the server has no port")?.port();
        let server = Arc::new(server);
        let requests = Arc::clone(&server);
        let thread = thread::spawn(move || {
            requests.incoming_requests().for_each(|asked| answer(asked, &folder, base))
        });
        Ok(Self { server, thread: Some(thread), address: format!("http://127.0.0.1:{port}{base}") })
    }

    /// Serves until the process is ended.
    pub fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
        self.thread.take().map(JoinHandle::join);
    }
}

fn answer(request: Request, folder: &Path, base: &str) {
    let path = request.url().split('?').next().unwrap_or_default();
    let name = path.strip_prefix(base).map(|name| if name.is_empty() { "index.html" } else { name });
    let file = name.filter(|name| !name.contains(['/', '\\', ':'])).and_then(|name| {
        let kind = Header::from_bytes("Content-Type", media_type(name)).ok()?;
        Some(Response::from_data(fs::read(folder.join(name)).ok()?).with_header(kind))
    });
    // A browser that has gone away needs no answer.
    let _ = request.respond(file.unwrap_or_else(|| Response::from_string("Not found").with_status_code(404)));
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
