//! Buttons, switches and segmented controls.

use std::rc::Rc;

use dots_engine::Board;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::icons::Icon;

/// Text that is read again when the language, or what it describes, changes.
pub trait Label: Fn() -> String + 'static {}

impl<F: Fn() -> String + 'static> Label for F {}

/// A button, built up and then turned into a view. `name` is its `data-action`.
pub struct Button {
    name: &'static str,
    class: &'static str,
    icon: Option<Icon>,
    repeats: bool,
    label: Box<dyn Fn() -> String>,
    is_enabled: Box<dyn Fn() -> bool>,
    is_pressed: Box<dyn Fn() -> Option<bool>>,
}

impl Button {
    pub fn new(name: &'static str, label: impl Label) -> Self {
        Self {
            name,
            class: "",
            icon: None,
            repeats: false,
            label: Box::new(label),
            is_enabled: Box::new(|| true),
            is_pressed: Box::new(|| None),
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Quick presses on it are all meant, where on any other button the second of a double tap does nothing.
    pub fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn enabled(self, is_enabled: impl Fn() -> bool + 'static) -> Self {
        Self { is_enabled: Box::new(is_enabled), ..self }
    }

    pub fn pressed(self, is_pressed: impl Fn() -> bool + 'static) -> Self {
        Self { is_pressed: Box::new(move || Some(is_pressed())), ..self }
    }

    pub fn does(self, action: impl Fn() + 'static) -> View {
        self.build(Box::new(action))
    }

    fn build(self, action: Box<dyn Fn()>) -> View {
        let Self { name, class, icon, repeats, label, is_enabled, is_pressed } = self;
        let icon = icon.map(Icon::view);
        view! {
            button(
                r#type="button", class=class, "data-action"=name, "data-repeats"=repeats.then_some(""), disabled=!is_enabled(),
                "aria-pressed"=is_pressed().map(|is_pressed| is_pressed.to_string()),
                on:click=move |_| action(),
            ) { (icon) span { (label()) } }
        }
    }
}

/// One choice of a segmented control.
pub struct Segment {
    value: String,
    label: Box<dyn Fn() -> String>,
}

impl Segment {
    pub fn new(value: impl ToString, label: impl Label) -> Self {
        Self { value: value.to_string(), label: Box::new(label) }
    }
}

/// A row of real radio inputs, of which `chosen` names one by its value.
pub struct Segmented {
    pub name: &'static str,
    pub legend: Box<dyn Fn() -> String>,
    pub segments: Vec<Segment>,
    pub chosen: ReadSignal<String>,
    pub is_enabled: ReadSignal<bool>,
    pub choose: Rc<dyn Fn(&str)>,
}

impl Segmented {
    pub fn view(self) -> View {
        let Self { name, legend, segments, chosen, is_enabled, choose } = self;
        let radio = |Segment { value, label }: Segment| {
            let (choose, value) = (Rc::clone(&choose), create_signal(value));
            view! {
                label {
                    input(r#type="radio", name=name, value=value.get_clone(), prop:checked=chosen.get_clone() == value.get_clone(),
                        on:change=move |_| choose(&value.get_clone()))
                    span { (label()) }
                }
            }
        };
        let radios: Vec<View> = segments.into_iter().map(radio).collect();
        view! { fieldset("disabled"=(!is_enabled.get()).then_some("")) { legend { (legend()) } div(class="segments") { (radios) } } }
    }
}

/// A segmented control over values that are written as words.
pub fn choice<T: Copy + ToString + 'static>(
    name: &'static str,
    legend: impl Label,
    values: &[T],
    label: impl Fn(T) -> String + Copy + 'static,
    chosen: impl Fn() -> T + 'static,
    choose: impl Fn(T) + 'static,
) -> Segmented {
    let (segments, values) =
        (values.iter().map(|&value| Segment::new(value, move || label(value))).collect(), values.to_vec());
    Segmented {
        name,
        legend: Box::new(legend),
        segments,
        chosen: create_selector(move || chosen().to_string()),
        is_enabled: *create_signal(true),
        choose: Rc::new(move |word| {
            values.iter().filter(|value| value.to_string() == word).for_each(|&value| choose(value))
        }),
    }
}

/// A drop-down list.
pub fn select<T: Copy + PartialEq + 'static>(
    name: &'static str,
    legend: impl Label,
    values: Vec<T>,
    label: impl Fn(T) -> String + Copy + 'static,
    chosen: impl Fn() -> T + Copy + 'static,
    choose: impl Fn(T) + 'static,
) -> View {
    let option = |&each: &T| view! { option(prop:selected=chosen() == each) { (label(each)) } };
    let (options, chevron): (Vec<View>, View) = (values.iter().map(option).collect(), Icon::DOWN.view());
    let on_change = move |event: Event| {
        let list = event.target().and_then(|target| target.dyn_into::<HtmlSelectElement>().ok());
        if let Some(&value) = list.and_then(|list| values.get(usize::try_from(list.selected_index()).ok()?)) {
            choose(value);
        }
    };
    view! { label(class="field") { (legend()) select(name=name, on:change=on_change) { (options) } (chevron) } }
}

/// A list each for a board's rows and columns.
pub fn size_fields(board: impl Fn() -> Board + Copy + 'static, set: impl Fn(Board) + Copy + 'static) -> View {
    let set = move |rows: u8, columns: u8| Board::new(rows, columns).into_iter().for_each(set);
    let (lengths, label) = (|| (1..=Board::MAX_SIDE).collect(), |length: u8| length.to_string());
    View::from(vec![
        select(
            "rows",
            || t!("rows"),
            lengths(),
            label,
            move || board().rows(),
            move |rows| set(rows, board().columns()),
        ),
        select(
            "columns",
            || t!("columns"),
            lengths(),
            label,
            move || board().columns(),
            move |columns| set(board().rows(), columns),
        ),
    ])
}

pub fn switch(
    name: &'static str,
    label: impl Label,
    is_on: ReadSignal<bool>,
    set: impl Fn(bool) + 'static,
) -> View {
    view! {
        label(class="switch") {
            span { (label()) }
            input(r#type="checkbox", "role"="switch", name=name, prop:checked=is_on.get(), on:change=move |_| set(!is_on.get()))
        }
    }
}

/// A row that asks for a file of one of these `types`.
pub fn file_row(
    name: &'static str,
    label: impl Label,
    icon: Icon,
    types: &'static str,
    choose: impl Fn(File) + 'static,
) -> View {
    let on_change = move |event: Event| {
        let Some(input) = input_of(&event) else { return };
        let file = input.files().and_then(|files| files.get(0));
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
        file.into_iter().for_each(&choose);
    };
    // Without a list, iOS offers the camera, and ends an app that gives no reason for it. With one, older Android
    // greys out the very file that is wanted.
    let is_android = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    let (icon, types) = (icon.view(), (!is_android).then_some(types));
    view! { label(class="row") { (icon) span { (label()) } input(class="unseen", r#type="file", name=name, "accept"=types, on:change=on_change) } }
}

/// The input that an event came from.
pub fn input_of(event: &Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

/// Sets a property through the object model: the page's policy forbids `style` attributes.
pub fn set_style(node: NodeRef, property: &str, value: &str) {
    // An SVG element has the same `style` as an HTML one.
    let _ =
        node.try_get().map(|node| node.unchecked_into::<HtmlElement>().style().set_property(property, value));
}
