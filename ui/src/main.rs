//! The front end: it draws the state and turns input into events. It knows no rule.

#[macro_use]
mod i18n;

mod app;
mod board;
mod features;
mod host;
mod parts;
mod shell;
mod widgets;

use dots_state::library::Prefs;
use dots_state::storage::Save;

fn main() {
    std::panic::set_hook(Box::new(|panic| sycamore::web::console_error!("{panic}")));
    wasm_bindgen_futures::spawn_local(async {
        let host = host::detect();
        let (library, trouble) = Save::default().load(host.store()).await;
        let catalog = app::load_catalog(library.prefs().get(&Prefs::LANGUAGE)).await.unwrap_or_default();
        sycamore::render(move || shell::view(app::App::start(host, library, trouble, catalog)));
    });
}
