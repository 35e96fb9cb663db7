//! Plays a lesson or a puzzle out against perfect defence, as a pure state machine. It takes the turns of a
//! [`Drill`](super::Drill), which adds the teaching.

use dots_engine::chains::is_free_capture;
use dots_engine::coach::{Goal, Hint, Verdict};
use dots_engine::{Game, Line, Move, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The player is to draw.
    Yours,
    /// The player's line awaits its verdict.
    Judging,
    /// The defence is to draw.
    Defending,
    /// The player's line at this index was wrong. It waits for a retry.
    Wrong {
        index: usize,
        verdict: Verdict,
    },
    Solved,
    /// It was played to the end, but a search failed on the way, so nothing is proved.
    Unchecked,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turns {
    game: Game,
    seat: Seat,
    goal: Goal,
    phase: Phase,
    /// What the end of the game will be.
    ending: Phase,
}

impl Turns {
    /// The player takes the seat that is to move.
    pub fn new(game: Game, goal: Goal) -> Self {
        Self { seat: game.to_move(), game, goal, phase: Phase::Yours, ending: Phase::Solved }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Ends it before the game does.
    pub fn finish(&mut self) {
        self.phase = self.ending;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Draws the player's line, if it is their turn.
    pub fn draw(&mut self, line: Line) -> Option<Move> {
        let is_surely_right = is_free_capture(self.game.position(), line);
        let drawn = (self.phase == Phase::Yours).then(|| self.game.draw(line).ok())??;
        self.phase = if is_surely_right { self.next_phase() } else { Phase::Judging };
        Some(drawn)
    }

    /// Takes a wrong line back, with the reply to it.
    pub fn retry(&mut self) {
        if let Phase::Wrong { index, .. } = self.phase {
            (self.game, self.phase) = (self.game.after(index), Phase::Yours);
        }
    }

    /// Takes in the verdict on the player's line, or that the search for it failed.
    pub fn judge(&mut self, verdict: Option<Verdict>) {
        if verdict.is_none() {
            self.ending = Phase::Unchecked;
        }
        self.phase = match verdict.filter(|verdict| self.goal.is_missed_by(verdict)) {
            Some(verdict) => Phase::Wrong { index: self.game.moves().len() - 1, verdict },
            None => self.next_phase(),
        };
    }

    /// Draws the defence's line: that of the `hint`, or a guess if the search for it failed.
    pub fn defend(&mut self, hint: Option<Hint>) -> Option<Move> {
        if hint.is_none() {
            self.ending = Phase::Unchecked;
        }
        let drawn = self.game.draw(hint.or_else(|| Hint::guess(&self.game))?.line).ok();
        self.phase = self.next_phase();
        drawn
    }

    fn next_phase(&self) -> Phase {
        match (self.game.is_over(), self.game.to_move() == self.seat) {
            (true, _) => self.ending,
            (false, true) => Phase::Yours,
            (false, false) => Phase::Defending,
        }
    }
}
