//! The front end: it draws a session and turns input into events. It knows no rule of the game.

#[macro_use]
mod words;

mod app;
mod board;
mod controls;
mod host;
mod icons;
mod later;
mod screens;
mod sheets;

use sycamore::prelude::*;

fn main() {
    std::panic::set_hook(Box::new(|panic| sycamore::web::console_error!("{panic}")));
    wasm_bindgen_futures::spawn_local(async {
        let host = host::detect();
        let (saved, trouble) = host.load().await;
        sycamore::render(move || {
            let app = app::App::start(host, saved, trouble);
            let (screen, sheet) = (screens::current(app), sheets::current(app));
            view! { (screen) (sheet) }
        });
    });
}
