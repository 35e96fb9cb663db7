//! The ways out of a browser: a download, and Web Share.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use sycamore::web::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use super::{Pending, Refused, Shared};

pub fn download(json: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&json.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download("dots-and-boxes.json");
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

pub fn share(shared: Shared) -> Pending<Result<(), Refused>> {
    let sharing = data(shared).map(|data| JsFuture::from(window().navigator().share_with_data(&data)));
    Box::pin(async {
        let was_closed =
            |error: &JsValue| Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
        match sharing.map_err(|_| Refused)?.await {
            Err(error) if !was_closed(&error) => Err(Refused),
            _ => Ok(()),
        }
    })
}

fn data(shared: Shared) -> Result<ShareData, JsValue> {
    let data = ShareData::new();
    match shared {
        Shared::Text(text) => data.set_text(&text),
        Shared::File(json) => {
            // Chromium shares no file that is called JSON.
            let kind = FilePropertyBag::new();
            kind.set_type("text/plain");
            let file = File::new_with_str_sequence_and_options(
                &Array::of1(&json.into()),
                "dots-and-boxes.txt",
                &kind,
            )?;
            data.set_files(&Array::of1(&file));
        }
    }
    Ok(data)
}
