//! A static file server for one flat folder.
//!
//! Each request has a thread and a connection of its own, so that none waits behind a kept-alive one.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};

const MAX_REQUEST_BYTES: u64 = 64 * 1024;

/// Where and how a folder is served. The last two are habits of real hosts, for tests to meet.
#[derive(Clone, Copy)]
pub struct Hosting {
    pub address: IpAddr,
    /// 0 picks a free one.
    pub port: u16,
    /// It starts and ends with a slash.
    pub base: &'static str,
    pub redirects_index: bool,
    pub knows_wasm: bool,
}

impl Default for Hosting {
    /// To this machine only.
    fn default() -> Self {
        Self {
            address: Ipv4Addr::LOCALHOST.into(),
            port: 0,
            base: "/",
            redirects_index: false,
            knows_wasm: true,
        }
    }
}

/// Serves until it is dropped.
pub struct Site {
    socket: SocketAddr,
    is_closed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
    pub address: String,
}

impl Site {
    pub fn start(folder: PathBuf, hosting: Hosting) -> Result<Self> {
        let Hosting { address, port, base, .. } = hosting;
        let listener = TcpListener::bind((address, port)).with_context(|| {
            format!("cannot listen on port {port}; `cargo xtask web --port` chooses another")
        })?;
        let (socket, is_closed) = (listener.local_addr()?, Arc::new(AtomicBool::new(false)));
        let closed = Arc::clone(&is_closed);
        let thread = thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !closed.load(SeqCst)) {
                let folder = folder.clone();
                // A browser that has gone away needs no answer.
                thread::spawn(move || answer(&stream, &folder, hosting).ok());
            }
        });
        Ok(Self { socket, is_closed, thread: Some(thread), address: format!("http://{socket}{base}") })
    }

    /// Serves until the process is ended.
    pub fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.is_closed.store(true, SeqCst);
        // One last connection wakes the listener.
        if TcpStream::connect(self.socket).is_ok() {
            self.thread.take().map(JoinHandle::join);
        }
    }
}

fn answer(mut stream: &TcpStream, folder: &Path, hosting: Hosting) -> io::Result<()> {
    let Hosting { base, redirects_index, knows_wasm, .. } = hosting;
    let lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|request| request.split([' ', '?']).nth(1)).unwrap_or_default();
    if redirects_index && path.strip_prefix(base) == Some("index.html") {
        return write!(
            stream,
            "HTTP/1.1 308 Permanent Redirect\r\nLocation: {base}\r\nConnection: close\r\n\r\n"
        );
    }
    let name = path.strip_prefix(base).map(|name| if name.is_empty() { "index.html" } else { name });
    let file = name
        .filter(|name| !name.contains(['/', '\\', ':']))
        .and_then(|name| Some(("200 OK", media_type(name, knows_wasm), fs::read(folder.join(name)).ok()?)));
    let (status, kind, body) = file.unwrap_or(("404 Not Found", "text/plain", Vec::new()));
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.into_bytes(), body].concat())
}

fn media_type(name: &str, knows_wasm: bool) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") if knows_wasm => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
