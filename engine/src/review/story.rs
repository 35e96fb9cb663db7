//! A game as it went for one of its players.

use super::Findings;
use crate::coach::Verdict;
use crate::rules::{Game, Outcome, Seat};

/// The one thing to say of a game. A number is the index of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Headline {
    /// The last line with which the player let this outcome go, never to get it back.
    LetGo(usize, Outcome),
    /// The last line with which they let an outcome go that came back to them.
    GotAway(usize),
    /// They threw nothing away, and this line of theirs cost most.
    Costliest(usize),
    /// Their seat loses the position in which the game began.
    LostFromTheStart,
    /// They were lost by the first position that could be solved, which is before this move.
    LostBefore(usize),
    /// None of their lines that could be solved cost a box.
    Flawless,
    /// None of their lines could be solved.
    Unsolved,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Story {
    pub seat: Seat,
    pub headline: Headline,
    /// The moves that threw away a win or a tie: the player's own, and the other's.
    pub own_mistakes: Vec<usize>,
    pub other_mistakes: Vec<usize>,
    /// The player's own costliest move, if any cost a box.
    pub costliest: Option<usize>,
    /// How often the player kept a win or a tie that a sensible line would have thrown away.
    pub found: usize,
}

impl Story {
    pub(super) fn of(game: &Game, seat: Seat, findings: &Findings) -> Self {
        let judged =
            (0..game.moves().len()).filter_map(|index| Some((index, findings.verdict(game, index)?)));
        let (own, others): (Vec<_>, Vec<_>) =
            judged.partition(|&(index, _)| game.moves()[index].seat() == seat);
        let mistakes = |verdicts: &[(usize, Verdict)]| -> Vec<usize> {
            verdicts
                .iter()
                .filter(|(_, verdict)| verdict.threw_away().is_some())
                .map(|&(index, _)| index)
                .collect()
        };
        let is_found = |&&(index, verdict): &&(usize, Verdict)| {
            verdict.threw_away().is_none() && findings.is_deciding(&game.after(index)) == Some(true)
        };
        let costly = own.iter().filter(|(_, verdict)| verdict.cost() > 0);
        let costliest = costly.max_by_key(|(_, verdict)| verdict.cost()).map(|&(index, _)| index);
        Self {
            seat,
            headline: headline(game, seat, findings, &own, costliest),
            found: own.iter().filter(is_found).count(),
            own_mistakes: mistakes(&own),
            other_mistakes: mistakes(&others),
            costliest,
        }
    }

    /// How many of the player's lines were deciding: those that they found, and those that they missed.
    pub fn deciding(&self) -> usize {
        self.found + self.own_mistakes.len()
    }

    /// The moves for the player to look at: their mistakes, or else their costliest.
    pub fn to_look_at(&self) -> Vec<usize> {
        if self.own_mistakes.is_empty() { Vec::from_iter(self.costliest) } else { self.own_mistakes.clone() }
    }
}

fn headline(
    game: &Game,
    seat: Seat,
    findings: &Findings,
    own: &[(usize, Verdict)],
    costliest: Option<usize>,
) -> Headline {
    let outlook = |step: usize| Some((step, Outcome::of(findings.margin_of(seat, &game.after(step))?)));
    let outlooks: Vec<(usize, Outcome)> = (0..=game.moves().len()).filter_map(outlook).collect();
    let end = outlooks.last().map(|&(_, outcome)| outcome);
    let mut thrown = own.iter().filter_map(|&(index, verdict)| Some((index, verdict.threw_away()?)));
    // A win that was let go is more of a story than the tie that followed it.
    let for_good = thrown.clone().filter(|&(_, had)| Some(had) > end).max_by_key(|&(_, had)| had);
    let was_always_lost = outlooks.iter().all(|&(_, outcome)| outcome == Outcome::Loss);
    match (for_good, thrown.next_back(), outlooks.first(), costliest) {
        (Some((index, had)), ..) => Headline::LetGo(index, had),
        (_, Some((index, _)), ..) => Headline::GotAway(index),
        (_, _, Some((0, _)), _) if was_always_lost => Headline::LostFromTheStart,
        _ if own.is_empty() => Headline::Unsolved,
        (_, _, Some(&(step, _)), _) if was_always_lost => Headline::LostBefore(step),
        (.., Some(index)) => Headline::Costliest(index),
        (.., None) => Headline::Flawless,
    }
}
