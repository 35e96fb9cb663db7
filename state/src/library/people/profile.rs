//! What a person has said of themselves.

use dots_engine::Name;
use dots_engine::players::Level;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString};

use crate::library::{Colour, Face, GameId, Pref, Prefs};
use crate::matchup::PersonId;

/// An answer to "How well do you play?".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    New,
    Played,
    Good,
    /// They were welcomed by a release that did not ask.
    Unsaid,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profile {
    pub id: PersonId,
    pub name: Name,
    pub face: Face,
    /// With none they play in the colour of their seat.
    pub colour: Option<Colour>,
    pub skill: Option<Skill>,
    /// They are offered nowhere, but all of theirs is kept.
    pub is_removed: bool,
}

impl Skill {
    pub const ANSWERS: [Self; 3] = [Self::New, Self::Played, Self::Good];

    /// The first opponent, at whose rating the person starts.
    pub fn level(self) -> Level {
        match self {
            Self::New => Level::Button,
            Self::Unsaid => Level::Easy,
            Self::Played => Level::Juniper,
            Self::Good => Level::Hard,
        }
    }
}

impl Profile {
    pub const NAME: Pref<Name> = Pref::new("name", Name::default);
    pub const FACE: Pref<Option<Face>> = Pref::new("face", || None);
    pub const COLOUR: Pref<Option<Colour>> = Pref::new("colour", || None);
    pub const REMOVED: Pref<bool> = Pref::new("removed", || false);
    /// That of their [`Correspondent`](crate::library::Correspondent), from their first game by link on.
    pub(crate) const TAG: Pref<Option<GameId>> = Pref::new("link-tag", || None);
    pub(crate) const SKILL: Pref<Option<Skill>> = Pref::new("skill", || None);

    pub(crate) fn new(id: PersonId, details: &Prefs) -> Self {
        // Format 2 knew up to four players by name alone, who should not all look the same.
        let by_id = [Face::Cat, Face::Bear, Face::Rabbit, Face::Fox][(id.0 % 4) as usize];
        Self {
            id,
            name: details.get(&Self::NAME),
            face: details.get(&Self::FACE).unwrap_or(by_id),
            colour: details.get(&Self::COLOUR),
            skill: details.get(&Self::SKILL),
            is_removed: details.get(&Self::REMOVED),
        }
    }

    /// The opponent at whose rating they start.
    pub fn first_level(&self) -> Level {
        self.skill.unwrap_or(Skill::Unsaid).level()
    }
}
