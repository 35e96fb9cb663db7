//! How the app behaves, all in one. Changing any of it leaves the game as it is.

use serde::Serialize;

use super::{Theme, UndoStep};
use crate::profile::{PrefChange, Prefs};
use crate::seat::Names;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Preferences {
    pub undo: UndoStep,
    pub theme: Theme,
    /// Off removes all motion, whatever the system says.
    pub motion: bool,
    pub sound: bool,
    pub haptics: bool,
    /// A language tag, or `None` for the system's.
    pub language: Option<String>,
    pub names: Names,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::from(&Prefs::default())
    }
}

impl From<&Prefs> for Preferences {
    fn from(prefs: &Prefs) -> Self {
        Self {
            undo: prefs.get(&Prefs::UNDO),
            theme: prefs.get(&Prefs::THEME),
            motion: prefs.get(&Prefs::MOTION),
            sound: prefs.get(&Prefs::SOUND),
            haptics: prefs.get(&Prefs::HAPTICS),
            language: prefs.get(&Prefs::LANGUAGE),
            names: prefs.names(),
        }
    }
}

impl Preferences {
    pub(super) fn changes(self) -> impl Iterator<Item = PrefChange> {
        let Self { undo, theme, motion, sound, haptics, language, names } = self;
        let names = Prefs::NAMES.into_iter().zip(names).map(|(pref, name)| pref.to(name));
        let others = [
            Prefs::UNDO.to(undo),
            Prefs::THEME.to(theme),
            Prefs::MOTION.to(motion),
            Prefs::SOUND.to(sound),
            Prefs::HAPTICS.to(haptics),
            Prefs::LANGUAGE.to(language),
        ];
        others.into_iter().chain(names)
    }
}
