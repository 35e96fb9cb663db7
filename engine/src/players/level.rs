//! Every opponent, weakest first. Most win about three games in four against the one below.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::TIME_MS;
use super::styles::{Apprentice, Dealer, Method, Novice, Playouts, Reader, Style};

/// A row for each opponent, in order: its id, its rating, and how it scored against the one below.
const TOURNAMENT: &str = include_str!("../../data/ladder.txt");

/// An opponent on the ladder. Its name in lower case is a lasting id. Ratings are counted against these, so none but Master
/// ever changes its strength.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    Button,
    Pip,
    Easy,
    Poppy,
    Fern,
    Juniper,
    Basil,
    Olive,
    #[default]
    Medium,
    Rook,
    Marlow,
    Hard,
    Quill,
    Sage,
    Wren,
    Otto,
    Iris,
    Expert,
    Onyx,
    Vega,
    Atlas,
    Nova,
    Master,
}

impl Level {
    pub const MAIN: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// On the Elo scale, from a tournament on 4×4 and 5×5.
    pub fn rating(self) -> i32 {
        let row = TOURNAMENT.lines().filter(|row| !row.starts_with('#')).nth(self as usize);
        row.and_then(|row| row.split(' ').nth(1)?.parse().ok()).unwrap_or_default()
    }

    /// Whether it is one of the five that are offered first.
    pub fn is_main(self) -> bool {
        Self::MAIN.contains(&self)
    }

    /// How long it may think about a line, unless told otherwise. Below Master the budget is work, which takes a
    /// small part of this even on a slow device.
    pub fn time_ms(self) -> u32 {
        if self > Self::Expert && self < Self::Master { 10 * TIME_MS } else { TIME_MS }
    }

    pub(super) fn style(self) -> Style {
        const ALL: usize = usize::MAX;
        let dreamer = |overlooks| Style::Novice(Novice { overlooks, glances: 1, counts_to: 1 });
        let novice = |glances, counts_to| Style::Novice(Novice { overlooks: 0, glances, counts_to });
        let counter = |sight| Style::Reader(Reader { sight, work: 6_000, playouts: None });
        let judge = |sight, work, playouts| Style::Reader(Reader { sight, work, playouts: Some(playouts) });
        match self {
            Self::Button => dreamer(38),
            Self::Pip => dreamer(18),
            Self::Easy => Style::Easy,
            Self::Poppy => novice(2, 1),
            Self::Fern => novice(6, 1),
            Self::Juniper => novice(ALL, 1),
            Self::Basil => novice(ALL, 2),
            Self::Olive => novice(ALL, 4),
            Self::Medium => Style::Medium,
            Self::Rook => Style::Dealer(Dealer { prize: 10 }),
            Self::Marlow => Style::Dealer(Dealer { prize: 1 }),
            Self::Hard => Style::Hard,
            Self::Quill => counter(10),
            Self::Sage => counter(13),
            Self::Wren => counter(16),
            Self::Otto => counter(19),
            Self::Iris => counter(22),
            Self::Expert => judge(34, 6_000, Playouts { work: 6_000, batch: 2 }),
            Self::Onyx => judge(34, 16_000, Playouts { work: 9_000, batch: 3 }),
            Self::Vega => judge(36, 50_000, Playouts { work: 18_000, batch: 5 }),
            Self::Atlas => Style::Apprentice(Apprentice { looks: 800, method: Method::Plain }),
            Self::Nova => Style::Apprentice(Apprentice { looks: 700, method: Method::Whole }),
            Self::Master => Style::Master,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tournament_has_every_level_in_order_of_rating() {
        let ids = TOURNAMENT.lines().filter(|row| !row.starts_with('#')).map(|row| row.split(' ').next());
        assert!(ids.map(|id| id.unwrap().parse::<Level>().unwrap()).eq(Level::VARIANTS.iter().copied()));
        assert!(Level::VARIANTS.is_sorted_by(|lower, higher| lower.rating() < higher.rating()));
    }
}
