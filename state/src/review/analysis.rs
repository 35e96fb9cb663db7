//! What the analysis board shows and wants to know, as a pure state machine.
//!
//! Every figure is a **margin**: how many boxes a player ends ahead under best play, counting those already owned.

use dots_engine::coach::Verdict;
use dots_engine::nimstring::Control;
use dots_engine::players::{Estimate, Guess};
use dots_engine::questions::Query;
use dots_engine::review::{Aspect, Finding, Findings, Review};
use dots_engine::{Board, Line, Move, Position, Seat};

use super::{Place, Tree};

/// With more lines left than this, the score may take long.
const CONTROL_FIRST: usize = 44;

/// The time for one position: at first, and after each request for a longer think.
const TIMES_MS: [u32; 3] = [3_000, 20_000, 120_000];

/// The times for a guess. Each answer is shown, and the next is then sought.
const GUESSES_MS: [u32; 4] = [1_000, 3_000, 10_000, 30_000];
/// On these boards, up to this many lines, each different choice is valued unasked.
const OPENING_SIDES: [u8; 2] = [3, 4];
const OPENING_LINES: usize = 2;

/// What is known of who wins from a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Over,
    Ahead(Seat, i32),
    Tie,
    Solving,
    /// The search ran out of time, or the position is too large for one. There is only a guess.
    OutOfReach(Estimate),
}

/// The board shows the tree's place, and the talk is of the line that follows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    pub tree: Tree,
    /// Whether every undrawn line is valued, and not only the best and the next.
    pub values_all: bool,
    /// Of the game's own lines.
    pub review: Review,
    /// Where the player has said that the guess is good enough.
    guessed: Option<Position>,
}

impl Analysis {
    /// `findings` may come from any earlier analysis.
    pub fn new(tree: Tree, player: Option<Seat>, findings: Findings) -> Self {
        Self {
            review: Review::new(tree.game().clone(), player, findings, TIMES_MS[0]),
            tree,
            values_all: false,
            guessed: None,
        }
    }

    pub fn findings(&self) -> &Findings {
        self.review.findings()
    }

    /// The line that follows the place on show, and its verdict if that is known.
    pub fn next(&self) -> Option<(Move, Option<Verdict>)> {
        let (followed, step) = (self.tree.followed(), self.tree.place().step);
        Some((*followed.moves().get(step)?, self.findings().verdict(followed, step)))
    }

    pub fn outlook(&self) -> Outlook {
        let shown = self.tree.shown();
        match self.findings().margin_of(Seat::A, &shown) {
            _ if shown.is_over() => Outlook::Over,
            Some(0) => Outlook::Tie,
            Some(margin @ 1..) => Outlook::Ahead(Seat::A, margin),
            Some(margin) => Outlook::Ahead(Seat::B, -margin),
            None if self.review.ask(&shown, Aspect::Best).is_some() => Outlook::Solving,
            None => Outlook::OutOfReach(self.guess().map_or(Estimate::Unknown, |guess| guess.estimate)),
        }
    }

    /// The mover's margin after the best line and the next, or after all, as far as that is known.
    pub fn margins(&self) -> Vec<(Line, i32)> {
        let shown = self.tree.shown();
        let marked = [self.findings().best_line(&shown), self.next().map(|(drawn, _)| drawn.line())];
        let choices: Vec<Line> = shown.position().different_lines().filter(|_| self.is_opening()).collect();
        let is_wanted = |line: &Line| {
            self.values_all || choices.contains(line) || marked.contains(&Some(*line)) && choices.is_empty()
        };
        let wanted = shown.position().undrawn().iter().filter(is_wanted);
        wanted.filter_map(|line| Some((line, self.findings().margin_after(&shown, line)?))).collect()
    }

    /// Whether the board shows each different first choice, with its outcome.
    pub fn is_opening(&self) -> bool {
        let shown = self.tree.shown();
        let drawn = shown.board().line_count() - shown.lines_left();
        self.next().is_none()
            && drawn <= OPENING_LINES
            && OPENING_SIDES.map(Board::square).contains(&shown.board())
    }

    /// For the place on show, while that has no proof.
    pub fn guess(&self) -> Option<&Guess> {
        let shown = self.tree.shown();
        self.findings().guess(&shown).filter(|_| self.findings().margin(&shown).is_none())
    }

    /// Whether a better guess is being sought, with nothing more pressing left to do.
    pub fn is_guessing(&self) -> bool {
        self.pressing().is_none() && self.better_guess().is_some()
    }

    /// The line to mark as best: the next one, if none is better.
    pub fn best_line(&self) -> Option<Line> {
        match self.next() {
            Some((drawn, Some(Verdict { better: None, .. }))) => Some(drawn.line()),
            _ => self.findings().best_line(&self.tree.shown()),
        }
    }

    /// Who has control at the place on show, if that is known and matters.
    pub fn control(&self) -> Option<&Control> {
        self.findings().control(&self.tree.shown())
    }

    /// The time for each position that a longer think would take, if there can be one.
    pub fn longer_time_ms(&self) -> Option<u32> {
        TIMES_MS.into_iter().find(|&time_ms| time_ms > self.review.time_ms)
    }

    pub fn think_longer(&mut self) {
        self.review.time_ms = self.longer_time_ms().unwrap_or(self.review.time_ms);
    }

    pub fn is_thinking_longer(&self) -> bool {
        self.review.time_ms > TIMES_MS[0] && self.pressing().is_some()
    }

    /// What has been found stays.
    pub fn stop_thinking(&mut self) {
        self.review.time_ms = TIMES_MS[0];
        self.guessed = Some(*self.tree.shown().position());
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<Query<Finding>> {
        self.pressing().or_else(|| self.better_guess())
    }

    fn better_guess(&self) -> Option<Query<Finding>> {
        let shown = Some(self.tree.shown()).filter(|shown| self.guessed != Some(*shown.position()))?;
        GUESSES_MS.into_iter().find_map(|time_ms| self.review.ask_within(&shown, Aspect::Guess, time_ms))
    }

    /// What is on show comes first, unless it lies among the game's own lines before all that is solved:
    /// the walk back from the end is the quickest way there. An early guess never waits for that.
    pub fn pressing(&self) -> Option<Query<Finding>> {
        let (shown, Place { variation, step }) = (self.tree.shown(), self.tree.place());
        let ask = |aspect: Aspect| self.review.ask(&shown, aspect);
        let is_solved = self.findings().margin(&shown).is_some();
        // Where the score is out of reach, control is the quicker to be known.
        let control =
            || ask(Aspect::Control).filter(|_| Control::is_at_stake(shown.position()) && !self.is_opening());
        let guess = || self.review.ask_within(&shown, Aspect::Guess, GUESSES_MS[0]).filter(|_| !is_solved);
        let early = || guess().or_else(control).filter(|_| shown.lines_left() > CONTROL_FIRST);
        let on_show = || {
            ask(Aspect::Best)
                .or_else(|| self.review.ask(&self.tree.followed().after(step + 1), Aspect::Best))
                .or_else(control)
                .or_else(guess)
                .or_else(|| {
                    ask(Aspect::Margins).filter(|_| (self.values_all || self.is_opening()) && is_solved)
                })
        };
        let walk = || self.review.walk();
        early()
            .or_else(|| {
                if variation > 0 || is_solved { on_show().or_else(walk) } else { walk().or_else(on_show) }
            })
            .or_else(|| self.review.weigh())
            .or_else(|| self.review.trace_control())
    }
}
