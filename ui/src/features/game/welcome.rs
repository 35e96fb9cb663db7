//! The one question for a newcomer, which they may ignore.

use dots_state::library::Skill;
use dots_state::play::Event;
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::widgets::faces::face;

pub fn question(app: App) -> View {
    let answer = |skill: Skill| {
        let choose = move |_| {
            app.send(Event::Introduce(skill));
            if skill == Skill::New {
                app.go_to(Screen::FirstGame);
            }
        };
        let face = face(skill.level());
        view! {
            button(r#type="button", class="soft", "data-action"=format!("skill-{skill}"), on:click=choose) {
                (face) span { (t!("skill-name", skill = skill.to_string())) }
            }
        }
    };
    let answers = Vec::from(Skill::ANSWERS.map(answer));
    view! {
        div(class="welcome", "role"="group", "aria-labelledby"="skill-question") {
            small(id="skill-question") { (t!("skill-question")) } (answers)
        }
    }
}
