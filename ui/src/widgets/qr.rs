//! A QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use sycamore::prelude::*;

/// The blank modules that a camera needs round it.
const MARGIN: i32 = 4;

/// Dark on white in every theme, which is all that some cameras read. `None` if `text` is too long for one.
pub fn qr_code(text: &str) -> Option<View> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", code.size() + 2 * MARGIN);
    Some(view! { svg(class="qr", viewBox=view_box, "aria-hidden"="true") { path(d=path) } })
}
