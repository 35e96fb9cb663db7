//! A game's moments, page by page, as a pure state machine. The last page is what went well.

use dots_engine::chains::Offer;
use dots_engine::coach::{Moment, Moments, Praise, Pupil};
use dots_engine::players::Level;
use dots_engine::{Game, Line, Move, Seat, Square};

use crate::library::{Kind, Library, Round};
use crate::matchup::PersonId;
use crate::progress::{CourseProgress, Ladder};

/// What the board is doing at a moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    /// It stands before the mistake, with that and a better line marked.
    Told,
    /// It has played this many lines, from the mistake on.
    Watching(usize),
    Trying,
    /// With whether the line is right.
    Tried(Line, bool),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Debrief {
    game: Game,
    moments: Moments,
    page: usize,
    beat: Beat,
}

impl Debrief {
    /// The seat of the `user`, or else that of the one person or of the loser.
    pub fn first_seat(round: &Round, user: PersonId) -> Seat {
        let own =
            round.seating.human_seats().find(|&seat| round.matchup().player_at(seat).person() == Some(user));
        let loser = if round.winners() == [Seat::A] { Seat::B } else { Seat::A };
        own.or(round.seating.challenger()).unwrap_or(loser)
    }

    /// A guest in a game that was played here is taken for a beginner. Any other game is read by the `user`.
    pub fn pupil(round: &Round, seat: Seat, user: PersonId, library: &Library) -> Pupil {
        let has_guests_only = round.matchup().persons().next().is_none();
        let person = round.matchup().player_at(seat).person().or(has_guests_only.then_some(user));
        Pupil {
            seat,
            given: if round.kind == Kind::Played { round.given } else { 0 },
            rating: person
                .map_or(Level::Easy.rating(), |person| Ladder::of(library, person).rating().points()),
            lesson: person.and_then(|person| CourseProgress::of(library.log(person)).furthest()),
        }
    }

    pub fn new(game: Game, moments: Moments, page: usize) -> Self {
        Self { page: page.min(moments.mistakes.len()), game, moments, beat: Beat::Told }
    }

    /// From 0.
    pub fn page(&self) -> usize {
        self.page
    }

    pub fn page_count(&self) -> usize {
        self.moments.mistakes.len() + 1
    }

    pub fn turn_by(&mut self, pages: isize) {
        (self.page, self.beat) =
            (self.page.saturating_add_signed(pages).min(self.page_count() - 1), Beat::Told);
    }

    pub fn beat(&self) -> Beat {
        self.beat
    }

    /// With the line that was drawn there. `None` on the last page.
    pub fn moment(&self) -> Option<(&Moment, Line)> {
        let moment = self.moments.mistakes.get(self.page)?;
        Some((moment, self.game.moves().get(moment.index)?.line()))
    }

    pub fn moments(&self) -> &Moments {
        &self.moments
    }

    /// The boxes that a plain mistake left on offer, while it is told.
    pub fn at_stake(&self) -> Vec<Square> {
        let Some((moment, _)) =
            self.moment().filter(|(moment, _)| moment.cause.is_plain() && self.beat == Beat::Told)
        else {
            return Vec::new();
        };
        let after = *self.game.after(moment.index + 1).position();
        let rest = Offer::of(&after).rest;
        self.game
            .board()
            .squares()
            .filter(|&square| after.missing(square) > 0 && rest.missing(square) == 0)
            .collect()
    }

    /// Whether the chains are to be outlined and counted: any mistake but a plain one turns on them.
    pub fn shows_chains(&self) -> bool {
        self.moment().is_some_and(|(moment, _)| !moment.cause.is_plain())
            && matches!(self.beat, Beat::Told | Beat::Trying)
    }

    pub fn praise(&self) -> Option<Praise> {
        self.moments.praise
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> Game {
        let Some((moment, mistake)) = self.moment() else {
            return self.game.after(self.praise().map_or(usize::MAX, |praise| praise.index + 1));
        };
        let lines: Vec<Line> = match self.beat {
            Beat::Told | Beat::Trying => Vec::new(),
            Beat::Watching(count) => {
                [mistake].into_iter().chain(moment.follows.iter().copied()).take(count).collect()
            }
            Beat::Tried(line, _) => vec![line],
        };
        let mut game = self.game.after(moment.index);
        lines.into_iter().for_each(|line| _ = game.draw(line));
        game
    }

    pub fn watch(&mut self) {
        self.beat = Beat::Watching(1);
    }

    pub fn has_more_to_show(&self) -> bool {
        matches!((self.beat, self.moment()), (Beat::Watching(count), Some((moment, _))) if count <= moment.follows.len())
    }

    /// Plays the next line of what followed, or with `all` the rest of them.
    pub fn show(&mut self, all: bool) -> Option<Move> {
        let Beat::Watching(count) = self.beat else { return None };
        self.beat = Beat::Watching(if all { usize::MAX } else { count.saturating_add(1) });
        self.shown().moves().last().copied()
    }

    pub fn try_again(&mut self) {
        self.beat = Beat::Trying;
    }

    /// To draw before the mistake, or after a wrong try, is to try again.
    pub fn takes_lines(&self) -> bool {
        self.moment().is_some() && matches!(self.beat, Beat::Told | Beat::Trying | Beat::Tried(_, false))
    }

    pub fn draw(&mut self, line: Line) -> Option<Move> {
        let drawn = self.game.after(self.moment()?.0.index).draw(line).ok().filter(|_| self.takes_lines())?;
        self.beat = Beat::Tried(line, self.moment()?.0.right.contains(&line));
        Some(drawn)
    }
}
