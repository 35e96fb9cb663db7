//! A person, outside a game.

use dots_state::library::Profile;
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n;
use crate::widgets::faces::portrait;

pub fn avatar(profile: &Profile) -> View {
    portrait(profile.face, profile.colour.unwrap_or_default())
}

pub fn own_name(app: App, profile: &Profile) -> String {
    app.session.with_untracked(|session| i18n::person(profile, session))
}
