//! What the searches have found, by position, so that it holds in every game and variation that comes to one.

use std::collections::HashMap;

use crate::coach::{Hint, Verdict};
use crate::nimstring::Control;
use crate::players::Guess;
use crate::questions::{IsDeciding, MakeGuess, Margins, Query, Question, Solve, WhoHasControl};
use crate::rules::{Game, Line, Position, Seat};

/// What can be asked of a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Aspect {
    Best,
    Margins,
    Deciding,
    Control,
    Guess,
}

/// A position, its mover and their lead: all that a finding depends on.
type Key = (Position, Seat, i32);

/// What one search came to.
#[derive(Debug, Clone)]
pub struct Finding {
    key: Key,
    aspect: Aspect,
    time_ms: u32,
    /// `None` if the time ran out.
    fact: Option<Fact>,
}

#[derive(Debug, Clone)]
enum Fact {
    Best(Hint),
    Margins(Vec<(Line, i32)>),
    Deciding(bool),
    Control(Control),
    Guess(Guess),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Known {
    best: Option<(Line, i32)>,
    margins: Vec<(Line, i32)>,
    is_deciding: Option<bool>,
    control: Option<Control>,
    guess: Option<Guess>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Findings {
    found: HashMap<Key, Known>,
    /// The most time for a line under which each search has run out.
    missed: HashMap<(Key, Aspect), u32>,
}

impl Findings {
    /// Past this many positions it starts afresh.
    const CAPACITY: usize = 20_000;

    /// The mover's margin under best play.
    pub fn margin(&self, game: &Game) -> Option<i32> {
        Some(if game.is_over() { game.lead(game.to_move()) } else { self.of(game)?.best?.1 })
    }

    pub fn margin_of(&self, seat: Seat, game: &Game) -> Option<i32> {
        self.margin(game).map(|margin| if seat == game.to_move() { margin } else { -margin })
    }

    pub fn best_line(&self, game: &Game) -> Option<Line> {
        Some(self.of(game)?.best?.0)
    }

    /// The mover's margin after `line`.
    pub fn margin_after(&self, game: &Game, line: Line) -> Option<i32> {
        let mut next = game.clone();
        let drawn = next.draw(line).ok()?;
        self.margin_of(drawn.seat(), &next).or_else(|| {
            let known = self.of(game)?;
            known
                .best
                .iter()
                .chain(&known.margins)
                .find(|&&(other, _)| other == line)
                .map(|&(_, margin)| margin)
        })
    }

    /// On the line at `index` of the game's moves.
    pub fn verdict(&self, game: &Game, index: usize) -> Option<Verdict> {
        let (line, earlier) = (game.moves().get(index)?.line(), game.after(index));
        let (before, after) = (self.margin(&earlier)?, self.margin_after(&earlier, line)?);
        let better = self.best_line(&earlier).filter(|_| after < before);
        Some(Verdict { before, after, better })
    }

    pub fn control(&self, game: &Game) -> Option<&Control> {
        self.of(game)?.control.as_ref()
    }

    pub fn guess(&self, game: &Game) -> Option<&Guess> {
        self.of(game)?.guess.as_ref()
    }

    pub(super) fn is_deciding(&self, game: &Game) -> Option<bool> {
        self.of(game)?.is_deciding
    }

    /// Whether there is more to learn of `aspect` here, given this much time.
    pub(super) fn is_open(&self, game: &Game, aspect: Aspect, time_ms: u32) -> bool {
        let is_known = self.of(game).is_some_and(|known| match aspect {
            Aspect::Best => known.best.is_some(),
            Aspect::Margins => known.margins.len() == game.lines_left(),
            Aspect::Control => known.control.is_some(),
            // More time may always give a better one.
            Aspect::Guess => known.best.is_some(),
            Aspect::Deciding => known.is_deciding.is_some(),
        });
        !game.is_over() && !is_known && self.missed.get(&(key(game), aspect)) < Some(&time_ms)
    }

    pub(super) fn learn(&mut self, Finding { key, aspect, time_ms, fact }: Finding) {
        if self.found.len() > Self::CAPACITY {
            *self = Self::default();
        }
        // Whatever is still unknown after this is not asked again in the same time.
        self.missed.insert((key, aspect), time_ms);
        let known = self.found.entry(key).or_default();
        match fact {
            Some(Fact::Best(hint)) => known.best = hint.margin.map(|margin| (hint.line, margin)),
            Some(Fact::Margins(margins)) => known.margins = margins,
            Some(Fact::Deciding(is_deciding)) => known.is_deciding = Some(is_deciding),
            Some(Fact::Control(control)) => known.control = Some(control),
            Some(Fact::Guess(guess)) => known.guess = Some(guess),
            None => {}
        }
    }

    fn of(&self, game: &Game) -> Option<&Known> {
        self.found.get(&key(game))
    }
}

impl Aspect {
    pub(super) fn query(self, game: Game, time_ms: u32) -> Query<Finding> {
        let key = key(&game);
        let found = match self {
            Self::Best => Solve { game, time_ms }.then(|hint| hint.map(Fact::Best)),
            Self::Margins => Margins(game).then(|margins| margins.map(Fact::Margins)),
            Self::Deciding => IsDeciding(game).then(|is_deciding| is_deciding.map(Fact::Deciding)),
            Self::Control => WhoHasControl(game).then(|control| control.map(Fact::Control)),
            Self::Guess => MakeGuess { game, time_ms }.then(|guess| guess.map(Fact::Guess)),
        };
        found.map(move |fact| Finding { key, aspect: self, time_ms, fact })
    }
}

fn key(game: &Game) -> Key {
    (*game.position(), game.to_move(), game.lead(game.to_move()))
}
