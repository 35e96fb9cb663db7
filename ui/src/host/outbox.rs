//! The ways out of a browser: a download, and Web Share.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect, Uint8Array};
use sycamore::web::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use super::{Pending, Refused, Shared};

pub fn download(shared: Shared) -> Result<(), JsValue> {
    let file = file(shared, "json")?;
    let address = Url::create_object_url_with_blob(&file)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

pub fn share(shared: Shared) -> Pending<Result<bool, Refused>> {
    let sharing = data(shared).map(|data| JsFuture::from(window().navigator().share_with_data(&data)));
    Box::pin(async {
        let was_closed =
            |error: &JsValue| Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
        match sharing.map_err(|_| Refused)?.await {
            Err(error) if !was_closed(&error) => Err(Refused),
            shared => Ok(shared.is_ok()),
        }
    })
}

fn data(shared: Shared) -> Result<ShareData, JsValue> {
    let data = ShareData::new();
    match shared {
        Shared::Text(text) => data.set_text(&text),
        // Chromium shares no file that is called JSON.
        other => data.set_files(&Array::of1(&file(other, "txt")?.into())),
    }
    Ok(data)
}

/// `extension` is that of text.
fn file(shared: Shared, extension: &str) -> Result<File, JsValue> {
    let (content, extension, media_type): (JsValue, &str, &str) = match shared {
        Shared::Picture(png) => (Uint8Array::from(&png[..]).into(), "png", "image/png"),
        Shared::Text(text) | Shared::File(text) if extension == "json" => {
            (text.into(), extension, "application/json")
        }
        Shared::Text(text) | Shared::File(text) => (text.into(), extension, "text/plain"),
    };
    let kind = FilePropertyBag::new();
    kind.set_type(media_type);
    File::new_with_str_sequence_and_options(
        &Array::of1(&content),
        &format!("dots-and-boxes.{extension}"),
        &kind,
    )
}
