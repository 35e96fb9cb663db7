//! Seeded chance that is the same on every platform.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::line::Line;

/// The generator behind every choice that the engine leaves to chance.
pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One of `lines`, each as likely as another.
pub(crate) fn any(lines: impl Iterator<Item = Line>, random: &mut Random) -> Option<Line> {
    lines.collect::<Vec<_>>().choose(random).copied()
}

/// One of the `lines` of least `cost`.
pub(crate) fn cheapest<Cost: Ord + Copy>(
    lines: impl Iterator<Item = Line>,
    cost: impl Fn(Line) -> Cost,
    random: &mut Random,
) -> Option<Line> {
    let priced: Vec<(Cost, Line)> = lines.map(|line| (cost(line), line)).collect();
    let least = priced.iter().map(|&(cost, _)| cost).min()?;
    any(priced.into_iter().filter(|&(cost, _)| cost == least).map(|(_, line)| line), random)
}
