//! Best play to the end of the game, and its landmarks. All that the coach foretells is read off this.

use serde::{Deserialize, Serialize};

use crate::chains::{self, CHAIN_HANDOUT, Chain, LOOP_HANDOUT, Offer, given};
use crate::rules::{Line, Position};
use crate::solver::{Solver, Stop, Unsolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LongChain {
    pub boxes: u8,
    pub is_loop: bool,
}

impl LongChain {
    pub(super) fn of(chain: &Chain) -> Self {
        Self { boxes: chain.boxes.len() as u8, is_loop: chain.is_loop() }
    }
}

/// Of the best lines, the first that gives the fewest boxes, so a sacrifice only where it is needed.
///
/// The solver's own choice depends on what it remembers. This depends on the position alone, so what one hint
/// foretells, the next ones make true.
pub fn hinted_line(position: &Position, solver: &mut Solver, stop: Stop) -> Result<Option<Line>, Unsolved> {
    let offer = Offer::of(position);
    let rest = solver.value(&offer.rest, stop)?;
    if let Some(line) = chains::taking_line(position, offer.is_worth_declining(rest)) {
        return Ok(Some(line));
    }
    let mut openings = chains::openings(position);
    openings.sort_by_cached_key(|&line| given(position, line));
    for line in openings {
        if solver.line_reaches(position, line, rest, stop)? {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// The chains of three or more, and the loops.
pub fn long_chains(position: &Position) -> Vec<Chain> {
    Chain::all(position).into_iter().filter(Chain::is_long).collect()
}

/// The long-chain rule: whether the mover gets control if the board ends in this many long chains, loops apart.
///
/// Every line ends a turn or closes a box, so the number of turns is fixed but for lines that close two. Declining
/// makes one of those in each long chain but the last, and two in a loop. Whoever has control has the last turn.
pub fn count_favours_mover(position: &Position, chains: u8) -> bool {
    (position.undrawn().len() + usize::from(position.boxes_left()) + usize::from(chains)) % 2 == 1
}

/// A line and the best play that follows it. *Own* lines are those of the player who draws the first.
pub struct Forecast(Vec<Ply>);

struct Ply {
    /// As it is before the line.
    position: Position,
    line: Line,
    is_own: bool,
}

/// Where the first long chain or loop is opened.
pub struct Ending {
    /// How many lines come before that.
    pub index: usize,
    pub has_control: bool,
    pub opened: LongChain,
    /// How many long chains there are, loops apart, where counting them tells who has control.
    pub count: Option<u8>,
    /// With one chain on the board and the end a line or two away, nobody counts: they look.
    pub is_in_sight: bool,
    /// The boxes in all long chains and loops.
    pub prize: u8,
    /// What it would cost to decline them all.
    pub price: i32,
}

impl Ply {
    fn is_quiet(&self) -> bool {
        self.position.captures().next().is_none()
    }

    fn opened_long_chain(&self) -> Option<Chain> {
        self.is_quiet().then(|| Chain::through(&self.position, self.line)).filter(Chain::is_long)
    }
}

impl Forecast {
    pub fn of(position: &Position, line: Line, solver: &mut Solver, stop: Stop) -> Result<Self, Unsolved> {
        let (mut plies, mut position, mut next, mut is_own) = (Vec::new(), *position, Some(line), true);
        while let Some(line) = next {
            plies.push(Ply { position, line, is_own });
            is_own ^= position.closes(line) == 0;
            position.draw(line);
            next = hinted_line(&position, solver, stop)?;
        }
        Ok(Self(plies))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.0.iter().map(|ply| ply.line)
    }

    /// How many lines are drawn until what the first left on offer is taken.
    pub fn until_quiet(&self) -> usize {
        1 + self.0.iter().skip(1).take_while(|ply| !ply.is_quiet()).count()
    }

    /// How many lines are drawn before the first long chain or loop is opened, or else in all.
    pub fn until_ending(&self) -> usize {
        self.0.iter().take_while(|ply| ply.opened_long_chain().is_none()).count()
    }

    /// How many lines are drawn until a player must give boxes away, and whether that is the own player.
    pub fn runs_out(&self) -> Option<(usize, bool)> {
        let has_run_out = |ply: &Ply| ply.is_quiet() && ply.position.safe_lines().next().is_none();
        self.0.iter().position(has_run_out).map(|index| (index, self.0[index].is_own))
    }

    /// The own and the other player's boxes before the first long chain or loop is opened.
    pub fn short_boxes(&self) -> (u8, u8) {
        let early = &self.0[..self.until_ending()];
        let boxes = |is_own| {
            early.iter().filter(|ply| ply.is_own == is_own).map(|ply| ply.position.closes(ply.line)).sum()
        };
        (boxes(true), boxes(false))
    }

    pub fn ending(&self) -> Option<Ending> {
        let index = self.until_ending();
        let first = self.0.get(index)?;
        let (long, has_control) = (long_chains(&first.position), !first.is_own);
        let chains = long.iter().filter(|chain| !chain.is_loop()).count();
        let played = self.0.iter().filter_map(Ply::opened_long_chain).filter(|chain| !chain.is_loop());
        // Where chains meet, some only form as others fall, and those on the board are not all there are.
        let is_told_by_count = chains > 0
            && played.count() == chains
            && self.0[0].is_quiet()
            && count_favours_mover(&self.0[0].position, chains as u8) == has_control;
        Some(Ending {
            index,
            has_control,
            opened: LongChain::of(&first.opened_long_chain()?),
            count: is_told_by_count.then_some(chains as u8),
            is_in_sight: long.len() == 1 && index <= 2,
            prize: long.iter().map(|chain| chain.boxes.len() as u8).sum(),
            price: long.iter().map(|chain| if chain.is_loop() { LOOP_HANDOUT } else { CHAIN_HANDOUT }).sum(),
        })
    }
}
