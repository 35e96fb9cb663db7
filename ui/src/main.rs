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
        let mut catalog = app::load_catalog(library.prefs().get(&Prefs::LANGUAGE)).await;
        if catalog.is_none() {
            catalog = app::load_catalog(Some(i18n::ENGLISH.into())).await;
        }
        let Some(catalog) = catalog else {
            // That shows the page's own sentence.
            return drop(
                sycamore::web::document()
                    .document_element()
                    .map(|root| root.remove_attribute("data-starting")),
            );
        };
        sycamore::render(move || shell::view(app::App::start(host, library, trouble, catalog)));
    });
}
