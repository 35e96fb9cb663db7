//! Seeded chance that is the same on every platform.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// The generator behind every choice that the engine leaves to chance.
pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One of `items`, each as likely as another.
pub(crate) fn any<T: Copy>(items: impl Iterator<Item = T>, random: &mut Random) -> Option<T> {
    items.collect::<Vec<_>>().choose(random).copied()
}

/// One of the `items` of least `cost`.
pub(crate) fn cheapest<T: Copy, Cost: Ord + Copy>(
    items: impl Iterator<Item = T>,
    cost: impl Fn(T) -> Cost,
    random: &mut Random,
) -> Option<T> {
    let priced: Vec<(Cost, T)> = items.map(|item| (cost(item), item)).collect();
    let least = priced.iter().map(|&(cost, _)| cost).min()?;
    any(priced.into_iter().filter(|&(cost, _)| cost == least).map(|(_, item)| item), random)
}
