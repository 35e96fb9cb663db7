//! How the app behaves. Changing any of it leaves the game as it is.

use serde::Serialize;

use crate::seat::Names;

named_enum! {
    /// How much one press of Undo takes back.
    #[derive(Default)]
    pub enum UndoStep {
        #[default]
        Turn = "turn",
        Line = "line",
    }
}

named_enum! {
    #[derive(Default)]
    pub enum Theme {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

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
        Self {
            undo: UndoStep::default(),
            theme: Theme::default(),
            motion: true,
            sound: true,
            haptics: true,
            language: None,
            names: Names::default(),
        }
    }
}
