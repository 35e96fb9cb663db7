//! A static file server for one folder.

use std::future;
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use axum::http::{HeaderValue, header};
use axum::response::{Redirect, Response};
use axum::{Router, middleware::map_response, routing::get, serve::ListenerExt};
use tokio::{net::TcpListener, runtime};
use tower_http::services::ServeDir;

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

/// Serves until it is dropped, which also closes its connections.
pub struct Site {
    runtime: runtime::Runtime,
    pub address: String,
}

impl Site {
    pub fn start(folder: PathBuf, hosting: Hosting) -> Result<Self> {
        let Hosting { address, port, base, .. } = hosting;
        let runtime = runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind((address, port))).with_context(|| {
            format!("cannot listen on port {port}; `cargo xtask web --port` chooses another")
        })?;
        let address = format!("http://{}{base}", listener.local_addr()?);
        // Or a small file would wait for the browser to acknowledge its headers.
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        runtime.spawn(axum::serve(listener, routes(folder, hosting)).into_future());
        Ok(Self { runtime, address })
    }

    /// Serves until the process is ended.
    pub fn wait(self) {
        self.runtime.block_on(future::pending())
    }
}

fn routes(folder: PathBuf, Hosting { base, redirects_index, knows_wasm, .. }: Hosting) -> Router {
    let (router, files) = (Router::new(), ServeDir::new(folder));
    let mut router =
        if base == "/" { router.fallback_service(files) } else { router.nest_service(base, files) };
    if redirects_index {
        router = router.route(&format!("{base}index.html"), get(Redirect::permanent(base)));
    }
    router.layer(map_response(move |mut response: Response| async move {
        let headers = response.headers_mut();
        // Its whole seconds would let a browser keep a file that has just been rewritten.
        headers.remove(header::LAST_MODIFIED);
        if !knows_wasm && headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/wasm") {
            headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/octet-stream"));
        }
        response
    }))
}
