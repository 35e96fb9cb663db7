//! The ways back and onward.

use sycamore::prelude::*;

use crate::app::{App, Asking, Sheet};
use crate::widgets::controls::{Button, Label};
use crate::widgets::icons::Icon;

/// The top of every screen but the game's.
pub fn header(app: App, title: impl Label, aside: View) -> View {
    let back = back_button(app);
    view! { div(class="top") { (back) h1(tabindex="-1") { (title()) } (aside) } }
}

pub fn back_button(app: App) -> View {
    Button::new("back", || t!("back")).class("round").icon(Icon::BACK).does(move || app.back())
}

pub fn retry_button(asking: Asking) -> View {
    Button::new("retry-search", || t!("try-again")).class("primary").does(move || asking.retry())
}

/// A row that leads to another sheet.
pub fn link(app: App, button: Button, icon: Icon, to: Sheet) -> View {
    button.class("row").icon(icon).does(move || app.go_to(to.clone()))
}

/// One of two or three ways in, side by side.
pub fn tile(
    name: &'static str,
    icon: Icon,
    title: impl Label,
    detail: impl Label,
    open: impl Fn() + 'static,
) -> View {
    let icon = icon.view();
    view! {
        button(r#type="button", class="raised tile", "data-action"=name, on:click=move |_| open()) {
            (icon) span { (title()) } small { (detail()) }
        }
    }
}

/// In a browser, hands the link with this `fragment` to the installed app.
pub fn open_in_app(app: App, fragment: String) -> View {
    let link = |address: String| view! { a(class="in-app", href=address, "data-action"="open-in-app") { (t!("open-in-app")) } };
    app.link_to_app(&fragment).map(link).into()
}
