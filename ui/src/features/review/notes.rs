//! A study's name, and the comment on the position on show.

use dots_state::library::Study;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

use super::state::ReviewState;
use crate::widgets::controls::input_of;

pub fn fields(review: ReviewState) -> View {
    let name = review.study.with_untracked(|study| study.name().to_owned());
    let rename = move |event: Event| {
        if let Some(input) = input_of(&event) {
            review.annotate(|study| study.set_name(&input.value()));
        }
    };
    // It follows the position and not the study, which trims what is still being typed.
    let comment = create_memo(move || {
        let shown = review.shown.game.get_clone();
        review.study.with_untracked(|study| study.comment(shown.moves()).to_owned())
    });
    let write = move |event: Event| {
        if let Some(field) = event.target().and_then(|target| target.dyn_into::<HtmlTextAreaElement>().ok()) {
            let shown = review.shown.game.get_clone();
            review.annotate(|study| study.set_comment(shown.moves(), &field.value()));
        }
    };
    view! {
        div(class="notes") {
            textarea(name="comment", rows="1", dir="auto", maxlength=Study::MAX_COMMENT_CHARS.to_string(), prop:value=comment.get_clone(),
                placeholder=t!("comment"), "aria-label"=t!("comment"), on:input=write)
            input(r#type="text", name="study-name", value=name, dir="auto", autocomplete="off", maxlength=Study::MAX_NAME_CHARS.to_string(),
                placeholder=t!("study-name"), "aria-label"=t!("study-name"), on:input=rename)
        }
    }
}
