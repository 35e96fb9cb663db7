//! The part of a sheet or a place that scrolls.

use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::app::{App, Route};

/// Back returns to the same place in a long list. One with a suggestion opens at that.
pub fn scrolling(app: App, route: Route, content: View) -> View {
    let scroll = app.stack.with(|stack| stack.visit(&route).map_or(0, |visit| visit.scroll));
    let node = create_node_ref();
    let on_scroll = move |_| {
        let scroll = node.get().unchecked_into::<Element>().scroll_top();
        app.stack.update_silent(|stack| stack.visit_mut(&route).map(|visit| visit.scroll = scroll));
    };
    let view = view! { div(class="content", r#ref=node, on:scroll=on_scroll) { (content) } };
    let element: Element = node.get().unchecked_into();
    // Once the dialog is open and has a height.
    let place = move || {
        element.set_scroll_top(if scroll > 0 { scroll } else { to_suggestion(&element).unwrap_or(0) })
    };
    queue_microtask(move || queue_microtask(place));
    view
}

fn to_suggestion(list: &Element) -> Option<i32> {
    let suggested = list.query_selector("[data-suggested]").ok()??.get_bounding_client_rect();
    let list = list.get_bounding_client_rect();
    Some((suggested.top() - list.top() - (list.height() - suggested.height()) / 2.0) as i32)
}
