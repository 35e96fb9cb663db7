//! Every game, of every kind, in one list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::timestamp::tick_after;
use super::{GameId, Kind, Round};

/// No game in it is an older copy of another.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Games {
    /// By seed. There are several where copies of a game have parted, the last touched first.
    copies: BTreeMap<GameId, Vec<Round>>,
    order: BTreeSet<Place>,
}

/// When a round was touched, its id and its seed.
type Place = (u64, GameId, GameId);

impl Games {
    /// Those that a person would miss, the last touched first.
    pub fn listed(&self) -> impl Iterator<Item = &Round> {
        let is_listed = |round: &&Round| !round.is_blank() && round.kind != Kind::Deleted;
        self.all()
            .filter(is_listed)
            .filter(|round| !self.copies_of(round).iter().any(|other| hides(other, round)))
    }

    /// The game of this id, or else the latest that has come of it.
    pub fn find(&self, id: GameId) -> Option<&Round> {
        let descendant = self.all().find(|round| round.lineage.step_of(id).is_some())?;
        self.copies_of(descendant).iter().find(|round| round.id() == id).or(Some(descendant))
    }

    /// `round` itself, or what has become of it.
    pub fn successor(&self, round: &Round) -> Option<&Round> {
        self.copies_of(round)
            .iter()
            .filter(|known| known.includes(round))
            .min_by_key(|known| known.id() != round.id())
    }

    /// Of the copies of a game by link, the one that has come furthest.
    pub(crate) fn furthest_by_link(&self, seed: GameId) -> Option<&Round> {
        self.copies
            .get(&seed)?
            .iter()
            .filter(|round| round.link.is_some())
            .max_by_key(|round| progress(round))
    }

    /// The last touched first.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Round> {
        self.order
            .iter()
            .rev()
            .filter_map(|&(_, id, seed)| self.copies.get(&seed)?.iter().find(|round| round.id() == id))
    }

    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    pub(crate) fn copies_of(&self, round: &Round) -> &[Round] {
        self.copies.get(&round.seed).map_or(&[], Vec::as_slice)
    }

    /// `round`, and the copies that it stands for in a list.
    pub(crate) fn twins_of<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Round> {
        self.copies_of(round).iter().filter(move |other| other.id() == round.id() || hides(round, other))
    }

    pub(crate) fn next_tick(&self, now: u64) -> u64 {
        tick_after(self.order.last().map_or(0, |latest| latest.0), now)
    }

    pub(crate) fn merge(&mut self, others: impl IntoIterator<Item = Round>) {
        for round in others {
            let copies = self.copies.entry(round.seed).or_insert_with(|| Vec::with_capacity(1));
            if !copies.iter().any(|known| *known == round || replaces(known, &round)) {
                copies
                    .extract_if(.., |known| replaces(&round, known))
                    .for_each(|old| _ = self.order.remove(&place(&old)));
                self.order.insert(place(&round));
                copies.push(round);
                copies.sort_by_key(|round| Reverse(place(round)));
            }
        }
    }

    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&Round) -> bool) {
        let all = std::mem::take(self).into_rounds();
        self.merge(all.filter(|round| is_kept(round)));
    }

    pub(crate) fn into_rounds(self) -> impl Iterator<Item = Round> {
        self.copies.into_values().flatten()
    }
}

fn place(round: &Round) -> Place {
    (round.touched, round.id(), round.seed)
}

fn progress(round: &Round) -> impl Ord + use<> {
    let is_sent =
        round.link.as_ref().is_some_and(|link| !link.is_unsent) && round.game.moves().len() > round.given;
    (round.is_over(), round.given, is_sent, !round.study.is_empty(), place(round))
}

/// Between two accounts of the very same copy, any rule will do that every device shares.
fn replaces(one: &Round, other: &Round) -> bool {
    let rank = |round: &Round| (round.touched, round.to_value().to_string());
    one.includes(other) && (!other.includes(one) || rank(one) > rank(other))
}

/// Two tabs may play a game to the same end. Such copies have parted, but only the first is worth a card.
fn hides(one: &Round, other: &Round) -> bool {
    if let (Some(_), Some(link)) = (&one.link, &other.link) {
        // Two devices may each have opened its links.

        let settled = if link.is_unsent { other.given } else { other.game.moves().len() };
        return progress(one) > progress(other)
            && other.game.after(settled).leads_to(&one.game)
            && other.study.is_empty();
    }
    let rank = |round: &Round| (!round.study.is_empty(), Reverse(round.ended), place(round));
    rank(one) > rank(other)
        && (one.kind, one.origin(), one.forfeit, &one.game)
            == (other.kind, other.origin(), other.forfeit, &other.game)
        && (other.study.is_empty() || other.study == one.study)
}
