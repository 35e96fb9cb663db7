//! How people and their boxes are told apart.

use dots_engine::{Name, Seat};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Face {
    #[default]
    Cat,
    Bear,
    Rabbit,
    Fox,
    Owl,
    Frog,
    Dog,
    Mouse,
    Pig,
    Lion,
    Chick,
    Robot,
}

/// The first four are those of the seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    #[default]
    Blue,
    Amber,
    Green,
    Pink,
    Violet,
    Cyan,
    Lime,
    Slate,
}

impl Colour {
    pub const OF_SEATS: [Self; 4] = [Self::Blue, Self::Amber, Self::Green, Self::Pink];

    /// A different one for each seat. Of two who have `chosen` the same, the earlier seat keeps it.
    pub fn for_seats(chosen: [Option<Self>; 4]) -> [Self; 4] {
        let mut given: [Option<Self>; 4] = [None; 4];
        let others = Self::VARIANTS.iter().map(|&colour| [Some(colour); 4]);
        for wishes in [chosen, Self::OF_SEATS.map(Some)].into_iter().chain(others) {
            for (seat, wish) in wishes.into_iter().enumerate() {
                given[seat] = given[seat].or(wish.filter(|_| !given.contains(&wish)));
            }
        }
        given.map(Option::unwrap_or_default)
    }
}

/// What each seat's boxes carry: the initials of the `names`, or A to D if one is missing or two are the same.
pub fn initials(names: &[Name]) -> [String; 4] {
    let all: Vec<String> = names.iter().filter_map(Name::initial).collect();
    let are_distinct = all.iter().enumerate().all(|(index, initial)| !all[..index].contains(initial));
    let initial =
        |seat: Seat| all.get(seat.index()).filter(|_| are_distinct && all.len() == names.len()).cloned();
    Seat::ALL.map(|seat| initial(seat).unwrap_or_else(|| seat.letter().into()))
}
