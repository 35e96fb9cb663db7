//! Why a wrong line is wrong: what best play makes of it, set beside what it makes of a better line.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::forecast::{Ending, Forecast, LongChain};
use crate::chains::{Chain, Offer, free_capture, given};
use crate::rules::{Line, Position};

/// A fact that the *player*, who drew the wrong line, could have found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// There was a box to take, and now the other player is offered this many.
    #[strum(serialize = "missed-box")]
    LeftBoxes { boxes: u8 },
    /// It declined, but that buys fewer boxes than the handout costs.
    DeclinedInVain { handout: u8, buys: u8 },
    /// It was right to leave the handout, but this line lets the other player decline it in turn.
    DeclinedBadly { handout: u8 },
    /// It took a box that was to be left, and so the player comes to open `next`.
    TookTheLast { next: LongChain },
    /// It gives boxes away, though a safe line was best.
    #[strum(serialize = "gave-away")]
    GaveBoxes { boxes: u8 },
    /// It gives more boxes than the `fewer` of the better line.
    GaveMore { boxes: u8, fewer: u8 },
    /// It opens a chain of two at its end, and the other player declines it.
    OpenedTwoAtEnd,
    /// It opens a long chain, though a loop was best.
    ChainBeforeLoop,
    /// It is safe, but only giving boxes away was best, and the player comes to open the first long chain.
    MissedSacrifice { boxes: u8 },
    /// It leads to this many long chains, a count that favours the other player.
    Count { chains: u8 },
    /// The player runs out of safe lines first, where the other would have.
    RunsOut,
    /// The player comes to open the first long chain, which they need not have.
    LosesControl { next: LongChain },
    /// The boxes that fall before the first long chain are shared worse than they could be.
    ShortChains { own: u8, other: u8 },
    /// The other player has control either way, but of more boxes in long chains.
    ChainsGrow { boxes: u8, instead_of: u8 },
    /// The player has control either way, but of fewer boxes in long chains.
    ChainsShrink { boxes: u8, instead_of: u8 },
    /// The other player has control either way, but has fewer chains and loops to pay for.
    CheapControl,
    /// The player has control either way, but has more chains and loops to pay for.
    DearControl,
    /// Nothing simple explains it. All there is to tell is what it costs.
    Cost,
}

impl Cause {
    /// Of its kind, such as `gave-away`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether anybody who knows the rules can see it.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::LeftBoxes { .. } | Self::GaveBoxes { .. })
    }
}

/// A cause, and how many lines of the wrong line's forecast show it.
pub type Finding = (Cause, usize);

/// A wrong line and a best one, in the same position.
pub struct Comparison<'a> {
    pub position: &'a Position,
    pub line: Line,
    pub better: Line,
    /// The value of the position once all that is on offer is taken.
    pub rest_value: i32,
    pub after_line: &'a Forecast,
    pub after_better: &'a Forecast,
}

impl Comparison<'_> {
    /// The simplest cause that holds.
    pub fn finding(&self) -> Finding {
        let at_once =
            if self.position.captures().next().is_some() { self.in_taking() } else { self.in_giving() };
        at_once
            .map(|cause| (cause, self.after_line.until_quiet()))
            .or_else(|| self.in_the_fight_for_control())
            .or_else(|| self.in_the_sharing().map(|cause| (cause, self.after_line.until_ending())))
            .unwrap_or((Cause::Cost, self.after_line.lines().count()))
    }

    fn in_taking(&self) -> Option<Cause> {
        if self.position.closes(self.line) > 0 {
            return None;
        }
        let (offer, left) = (Offer::of(self.position), Offer::of(&self.position.with(self.line)));
        let is_the_moment = free_capture(self.position).is_none() && !offer.rest.undrawn().is_empty();
        let declines = left.rest == offer.rest && left.handout.is_none();
        Some(match offer.handout.filter(|_| is_the_moment) {
            Some(handout) if self.position.closes(self.better) == 0 && left.handout.is_some() => {
                Cause::DeclinedBadly { handout }
            }
            Some(handout) if declines && left.boxes == handout => {
                Cause::DeclinedInVain { handout, buys: (-self.rest_value).max(0) as u8 }
            }
            _ => Cause::LeftBoxes { boxes: left.boxes },
        })
    }

    fn in_giving(&self) -> Option<Cause> {
        let [boxes, fewer] = [self.line, self.better].map(|line| given(self.position, line));
        let [opened, better] = [self.line, self.better].map(|line| Chain::through(self.position, line));
        if boxes > 0 && fewer == 0 {
            Some(Cause::GaveBoxes { boxes })
        } else if boxes > fewer {
            Some(Cause::GaveMore { boxes, fewer })
        } else if opened.boxes.len() == 2 && self.is_declined() {
            Some(Cause::OpenedTwoAtEnd)
        } else {
            (opened.is_long() && !opened.is_loop() && better.is_loop()).then_some(Cause::ChainBeforeLoop)
        }
    }

    fn is_declined(&self) -> bool {
        self.after_line.lines().nth(1).is_some_and(|reply| self.position.with(self.line).closes(reply) == 0)
    }

    fn in_the_fight_for_control(&self) -> Option<Finding> {
        let without_control = |forecast: &Forecast| forecast.ending().filter(|ending| !ending.has_control);
        let Some(Ending { index, opened: next, count, is_in_sight, .. }) = without_control(self.after_line)
        else {
            return self.runs_out().filter(|_| self.short_loss() > 0);
        };
        if self.position.closes(self.line) > 0 && Offer::of(&self.position.with(self.line)).handout.is_none()
        {
            Some((Cause::TookTheLast { next }, index))
        } else if without_control(self.after_better).is_some() {
            None
        } else if self.position.is_safe(self.line) && self.position.captures().next().is_none() {
            let is_in_sight =
                is_in_sight && self.after_better.ending().is_some_and(|ending| ending.is_in_sight);
            match (given(self.position, self.better), count.filter(|_| !is_in_sight)) {
                (boxes @ 1.., _) => Some((Cause::MissedSacrifice { boxes }, index)),
                (0, Some(chains)) => Some((Cause::Count { chains }, index)),
                (0, None) => self.runs_out().or(Some((Cause::LosesControl { next }, index))),
            }
        } else {
            Some((Cause::LosesControl { next }, index))
        }
    }

    fn runs_out(&self) -> Option<Finding> {
        match (self.after_line.runs_out()?, self.after_better.runs_out()?) {
            ((index, true), (_, false)) => Some((Cause::RunsOut, index)),
            _ => None,
        }
    }

    fn in_the_sharing(&self) -> Option<Cause> {
        let (own, other) = self.after_line.short_boxes();
        let short = (self.short_loss() > 0 && own + other > 0).then_some(Cause::ShortChains { own, other });
        let (Some(ending), Some(better)) = (self.after_line.ending(), self.after_better.ending()) else {
            return short;
        };
        let (boxes, instead_of) = (ending.prize, better.prize);
        let (grown, dearer) = (i32::from(boxes) - i32::from(instead_of), ending.price - better.price);
        // Each with what it takes off the margin. A box that is handed over counts twice.
        let long = match (ending.has_control, better.has_control) {
            (false, false) => {
                [(grown, Cause::ChainsGrow { boxes, instead_of }), (-2 * dearer, Cause::CheapControl)]
            }
            (true, true) => {
                [(-grown, Cause::ChainsShrink { boxes, instead_of }), (2 * dearer, Cause::DearControl)]
            }
            _ => return short,
        };
        let losses = long.into_iter().chain(short.map(|cause| (self.short_loss(), cause)));
        losses.filter(|&(loss, _)| loss > 0).max_by_key(|&(loss, _)| loss).map(|(_, cause)| cause)
    }

    /// How much less the player nets before the first long chain than with the better line.
    fn short_loss(&self) -> i32 {
        let net = |(own, other): (u8, u8)| i32::from(own) - i32::from(other);
        net(self.after_better.short_boxes()) - net(self.after_line.short_boxes())
    }
}
