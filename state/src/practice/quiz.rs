//! A lesson's step that asks about a position and draws nothing, as a pure state machine.

use dots_engine::chains::Chain;
use dots_engine::coach::{count_favours_mover, long_chains};
use dots_engine::{Game, Line, Seat, Square};

use crate::progress::Credit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    /// Tap each long chain.
    LongChains,
    /// Choose the seat that the count of long chains favours.
    Favoured,
}

/// What was wrong with the last answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    NoChain,
    TooShort {
        boxes: u8,
    },
    Loop,
    /// There are this many long chains, which favours the other seat.
    OtherSeat {
        chains: u8,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quiz {
    game: Game,
    ask: Ask,
    found: Vec<Chain>,
    slip: Option<Slip>,
    shows_answer: bool,
    is_guided: bool,
    credit: Credit,
}

impl Quiz {
    pub fn new(game: Game, ask: Ask) -> Self {
        Self {
            game,
            ask,
            found: Vec::new(),
            slip: None,
            shows_answer: false,
            is_guided: false,
            credit: Credit::Unaided,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ask(&self) -> Ask {
        self.ask
    }

    /// Whether the answer was marked from the start.
    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    #[must_use]
    pub fn with_answer(mut self) -> Self {
        self.show_answer();
        Self { is_guided: true, ..self }
    }

    pub fn slip(&self) -> Option<Slip> {
        self.slip
    }

    /// How it was solved, once it is.
    pub fn solved(&self) -> Option<Credit> {
        (self.found.len() == self.long_chains().len()).then_some(self.credit)
    }

    /// The chains to outline and count: those found, and all of them after a wrong seat.
    pub fn outlined(&self) -> Vec<Chain> {
        let shows_all = self.ask == Ask::Favoured && (self.shows_answer || self.slip.is_some());
        if shows_all { self.long_chains() } else { self.found.clone() }
    }

    /// While the answer is shown, a line in a long chain that is still to be tapped.
    pub fn marked_line(&self) -> Option<Line> {
        let next = self.long_chains().into_iter().find(|chain| !self.found.contains(chain))?;
        (self.shows_answer && self.ask == Ask::LongChains).then(|| next.lines[next.lines.len() / 2])
    }

    /// While the answer is shown, the seat to choose.
    pub fn marked_seat(&self) -> Option<Seat> {
        (self.shows_answer && self.ask == Ask::Favoured).then(|| self.favoured())
    }

    pub fn show_answer(&mut self) {
        if self.solved().is_none() {
            (self.shows_answer, self.slip, self.credit) = (true, None, Credit::Helped);
        }
    }

    /// Points to the chain that an undrawn `line` lies in.
    pub fn tap_line(&mut self, line: Line) {
        self.tap(|chain| chain.lines.contains(&line));
    }

    pub fn tap_box(&mut self, square: Square) {
        self.tap(|chain| chain.boxes.contains(&square));
    }

    pub fn choose(&mut self, seat: Seat) {
        if self.ask != Ask::Favoured || self.solved().is_some() {
            return;
        }
        if seat == self.favoured() {
            (self.found, self.slip) = (self.long_chains(), None);
        } else {
            self.slip_up(Slip::OtherSeat { chains: self.long_chains().len() as u8 });
        }
    }

    fn tap(&mut self, is_tapped: impl Fn(&Chain) -> bool) {
        if self.ask != Ask::LongChains || self.solved().is_some() {
            return;
        }
        match Chain::all(self.game.position())
            .into_iter()
            .filter(|chain| !chain.boxes.is_empty())
            .find(is_tapped)
        {
            None => self.slip_up(Slip::NoChain),
            Some(chain) if chain.is_loop() => self.slip_up(Slip::Loop),
            Some(chain) if !chain.is_long() => {
                self.slip_up(Slip::TooShort { boxes: chain.boxes.len() as u8 })
            }
            Some(chain) => {
                self.slip = None;
                if !self.found.contains(&chain) {
                    self.found.push(chain);
                }
            }
        }
    }

    fn slip_up(&mut self, slip: Slip) {
        (self.slip, self.credit) = (Some(slip), self.credit.max(Credit::AfterMistake));
    }

    fn long_chains(&self) -> Vec<Chain> {
        long_chains(self.game.position()).into_iter().filter(|chain| !chain.is_loop()).collect()
    }

    fn favoured(&self) -> Seat {
        let mover = self.game.to_move();
        let favours_mover = count_favours_mover(self.game.position(), self.long_chains().len() as u8);
        if favours_mover { mover } else { self.game.players().after(mover) }
    }
}
