//! The device's people: who is playing, and each one's name, face and colour.

use dots_engine::Name;
use dots_state::library::{Colour, Face, PrefChange, Profile};
use dots_state::matchup::PersonId;
use dots_state::play::Event;
use strum::VariantArray;
use sycamore::prelude::*;
use web_sys::Event as DomEvent;

use crate::app::{App, Sheet};
use crate::i18n;
use crate::parts::{avatar, own_name};
use crate::widgets::controls::{Button, Label, input_of};
use crate::widgets::faces::portrait;
use crate::widgets::icons::Icon;

pub fn add(app: App) {
    app.go_to(Sheet::Person(PersonId(app.new_id().0)));
    ask_own_name(app);
}

/// Before a second person comes, so that nobody adds themselves anew and leaves their games to a stranger.
pub fn ask_own_name(app: App) {
    let (me, is_alone) = app.session.with(|session| (session.profile(), session.people().len() == 1));
    if is_alone && me.name.get().is_none() {
        app.go_to_step(Sheet::Person(me.id), true);
    }
}

pub fn editor_title(app: App, id: PersonId) -> String {
    let is_here = app
        .session
        .with_untracked(|session| session.library().profiles().iter().any(|person| person.id == id));
    match app.step_at(&Sheet::Person(id).into()) {
        Some(true) => t!("who-so-far"),
        _ if is_here => t!("name-and-face"),
        _ => t!("add-person"),
    }
}

/// A press on a person switches to them.
pub fn list(app: App) -> View {
    let (people, me) = app.session.with(|session| (session.library().profiles(), session.person()));
    let (removed, people): (Vec<_>, Vec<_>) =
        people.into_iter().partition(|person| person.is_removed && person.id != me);
    let row = |person: Profile| {
        let (id, face, name) = (person.id, avatar(&person), own_name(app, &person));
        let switch = move |_| {
            app.send(Event::Describe(id, Profile::REMOVED.to(false)));
            app.send(Event::Switch(id));
            app.close_sheets();
        };
        let label = name.clone();
        let edit = Button::new("edit-person", move || t!("edit-person", name = label.clone()))
            .class("round quiet")
            .icon(Icon::EDIT);
        let edit = (!person.is_removed).then(|| edit.does(move || app.go_to(Sheet::Person(id))));
        let tick = (id == me).then(|| Icon::DONE.view());
        view! {
            div(class="seat") {
                button(r#type="button", class="row", "data-person"=id.to_string(), "aria-current"=(id == me).then_some("true"), on:click=switch) {
                    (face) span { bdi { (name) } } (tick)
                }
                (edit)
            }
        }
    };
    let [people, removed] = [people, removed].map(|all| all.into_iter().map(row).collect::<Vec<_>>());
    let removed = (!removed.is_empty()).then(|| {
        let chevron = Icon::DOWN.view();
        view! {
            details {
                summary("data-action"="removed") { (t!("removed-people")) (chevron) }
                p(class="note") { (t!("removed-note")) } div(class="group seats") { (removed) }
            }
        }
    });
    let add =
        Button::new("add-person", || t!("add-person")).class("soft").icon(Icon::ADD).does(move || add(app));
    view! { div(class="group seats") { (people) } (add) p(class="note") { (t!("people-note")) } (removed) }
}

/// Each change is kept at once. Somebody new is added with the first, so to close it untouched adds nobody.
pub fn editor(app: App, id: PersonId) -> View {
    let profile = app.select(move |session| session.profile_or_new(id));
    let set = move |change: PrefChange| {
        app.send(Event::AddPerson(id));
        app.send(Event::Describe(id, change));
    };
    let rename = move |event: DomEvent| {
        let Some(input) = input_of(&event) else { return };
        let name = Name::clipped(&input.value());
        if name.as_str() != input.value() {
            input.set_value(name.as_str());
        }
        set(Profile::NAME.to(name));
    };
    let looks = create_selector(move || profile.with(|profile| (profile.face, profile.colour)));
    let face = |&face: &Face| {
        let picture = view! { (portrait(face, looks.get().1.unwrap_or_default())) };
        option(
            "face",
            face,
            move || i18n::face_name(face),
            picture,
            move || looks.get().0 == face,
            move || set(Profile::FACE.to(Some(face))),
        )
    };
    let colour = |&colour: &Colour| {
        let (label, picture) = (
            move || t!("colour-name", colour = colour.to_string()),
            view! { i("data-colour"=colour.to_string()) },
        );
        option(
            "colour",
            colour,
            label,
            picture,
            move || looks.get().1 == Some(colour),
            move || set(Profile::COLOUR.to(Some(colour))),
        )
    };
    let (faces, colours): (Vec<View>, Vec<View>) =
        (Face::VARIANTS.iter().map(face).collect(), Colour::VARIANTS.iter().map(colour).collect());
    let name = profile.with(|profile| profile.name.as_str().to_owned());
    let on_key = move |key: web_sys::KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            key.prevent_default();
            finish(app, id);
        }
    };
    view! {
        label(class="field") {
            (t!("name"))
            input(r#type="text", name="name", value=name, dir="auto", autocomplete="off", "spellcheck"="false", on:input=rename, on:keydown=on_key)
        }
        fieldset { legend { (t!("face")) } div(class="options") { (faces) } }
        fieldset { legend { (t!("colour")) } div(class="options") { (colours) } }
    }
}

/// The person who is using the app cannot be removed.
pub fn editor_foot(app: App, id: PersonId) -> View {
    let remove = app
        .session
        .with(|session| session.person() != id && session.people().iter().any(|person| person.id == id))
        .then(|| {
            Button::new("remove-person", || t!("remove-person")).class("soft").does(move || {
                app.send(Event::Describe(id, Profile::REMOVED.to(true)));
                app.back();
            })
        });
    let done = Button::new("done", || t!("done")).class("primary").does(move || finish(app, id));
    view! { div(class="foot") { (remove) (done) } }
}

fn finish(app: App, id: PersonId) {
    app.send(Event::AddPerson(id));
    app.back();
}

/// A radio input that is a picture.
fn option(
    name: &'static str,
    value: impl ToString,
    label: impl Label,
    picture: View,
    is_chosen: impl Fn() -> bool + 'static,
    choose: impl Fn() + 'static,
) -> View {
    let value = value.to_string();
    view! {
        label { input(r#type="radio", name=name, value=value, "aria-label"=label(), prop:checked=is_chosen(), on:change=move |_| choose()) (picture) }
    }
}
