//! The choices for a new game. None takes effect before Start, and none undoes another.

use dots_engine::players::Level;
use dots_engine::{Board, HeadStart, Players, Seat, Start};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::library::{Kind, Prefs, Round};
use crate::matchup::{Lineup, Matchup, Player, Seating, TimeControl};

/// A head start is suggested from this many of the two players' last games.
const RECALLED_GAMES: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGame {
    /// By seat: two to four, of whom one at least is no computer. No person has two.
    players: Vec<Player>,
    /// Of every computer.
    pub level: Level,
    pub board: Board,
    pub start: Start,
    /// This and the head start wait while more than two play.
    pub clock: TimeControl,
    /// The first seat's head start in boxes or, below zero, the second's.
    lead: i32,
}

impl NewGame {
    pub fn like(matchup: Matchup, session: &Session) -> Self {
        let Matchup { level, board, start, clock, seating, head_start, .. } = matchup;
        Self {
            players: matchup.players().collect(),
            level,
            board,
            start,
            clock: if seating.group().is_some() { session.library().prefs.get(&Prefs::CLOCK) } else { clock },
            lead: lead_of(head_start),
        }
        .among_those_here(session)
    }

    /// As the last game that this person played with others here, or else with whoever else there is.
    pub fn together(session: &Session) -> Self {
        let me = session.person();
        let is_with_people = |round: &&Round| {
            round.kind == Kind::Played
                && round.is_tallied()
                && round.is_of(me)
                && round.seating.human_seats().count() > 1
        };
        if let Some(last) = session.games().take(Session::SEARCHED_GAMES).find(is_with_people) {
            return Self::like(last.matchup(), session);
        }
        let other = session.people().into_iter().map(|person| person.id).find(|&id| id != me);
        let players = vec![Player::Person(me), other.map_or(Player::Guest, Player::Person)];
        Self { players, lead: 0, ..Self::like(session.matchup(), session) }
    }

    pub fn matchup(&self) -> Matchup {
        let count = Players::new(self.players.len()).unwrap_or_default();
        let seating = Seating::new(count, |seat| self.player_at(seat) == Some(Player::Computer));
        Matchup {
            board: self.board,
            start: self.start,
            level: self.level,
            seating,
            people: Lineup::new(seating, |seat| self.player_at(seat)?.person()),
            head_start: self.head_start(),
            clock: if self.is_for_two() { self.clock } else { TimeControl::Off },
        }
    }

    /// Anybody who has been removed meanwhile leaves their seat to a guest.
    #[must_use]
    pub fn among_those_here(self, session: &Session) -> Self {
        Self { players: self.players.iter().map(|&player| session.known(player)).collect(), ..self }
    }

    pub fn player_at(&self, seat: Seat) -> Option<Player> {
        self.players.get(seat.index()).copied()
    }

    pub fn is_for_two(&self) -> bool {
        self.players.len() == Players::Two.count()
    }

    /// Gives `seat` to `player`. A person who had another seat changes places, and so does the last who is no computer.
    pub fn seat(&mut self, seat: Seat, player: Player) {
        let Some(former) = self.player_at(seat) else { return };
        let is_needed = player == Player::Computer && self.humans_without(seat) == 0;
        let other = (0..self.players.len()).find(|&other| {
            other != seat.index() && self.players[other] == player && (is_needed || player.person().is_some())
        });
        match other {
            Some(_) if self.is_for_two() => self.swap(),
            Some(other) => self.players.swap(other, seat.index()),
            None => {
                self.players[seat.index()] = player;
                // A head start was meant for the player who has left.
                let was_favoured = self.lead != 0 && seat == if self.lead > 0 { Seat::A } else { Seat::B };
                self.lead = if former != player && was_favoured { 0 } else { self.lead };
            }
        }
    }

    /// The next player goes first.
    pub fn swap(&mut self) {
        self.players.rotate_left(1);
        self.lead = if self.is_for_two() { -self.lead } else { 0 };
    }

    pub fn can_add(&self) -> bool {
        self.players.len() < Seat::ALL.len()
    }

    /// Seats a person who has no seat yet, or else a guest.
    pub fn add(&mut self, session: &Session) {
        let mut people = session.people().into_iter().map(|person| Player::Person(person.id));
        let player = people.find(|player| !self.players.contains(player)).unwrap_or(Player::Guest);
        if self.can_add() {
            self.players.push(player);
        }
    }

    pub fn can_remove(&self, seat: Seat) -> bool {
        !self.is_for_two() && self.player_at(seat).is_some() && self.humans_without(seat) > 0
    }

    pub fn remove(&mut self, seat: Seat) {
        if self.can_remove(seat) {
            self.players.remove(seat.index());
            self.lead = if seat <= Seat::B { 0 } else { self.lead };
        }
    }

    /// It is always fewer boxes than the board has, so that both can win.
    pub fn head_start(&self) -> Option<HeadStart> {
        self.head_start_of(self.lead)
    }

    pub fn set_head_start(&mut self, head_start: Option<HeadStart>) {
        self.lead = lead_of(head_start);
    }

    /// One box more for `seat`: first out of the other's head start, if that has one.
    pub fn favour(&mut self, seat: Seat) {
        self.lead = lead_of(self.head_start()) + if seat == Seat::A { 1 } else { -1 };
    }

    /// What would have made their last games even, as a share of the board. `None` if they have finished none.
    pub fn even_head_start(&self, session: &Session) -> Option<Option<HeadStart>> {
        let [first, second] = self.players[..] else { return None };
        let deficit = |round: &Round| {
            let (matchup, game) = (round.matchup(), round.game());
            let seat = match matchup.players().collect::<Vec<_>>()[..] {
                _ if matchup.seating.has_computer() && matchup.level != self.level => return None,
                [a, b] if [a, b] == [first, second] && a != b => Seat::A,
                [a, b] if [b, a] == [first, second] && a != b => Seat::B,
                _ => return None,
            };
            let on_the_board = game.clone().with_head_start(None).lead(seat);
            Some(-f64::from(on_the_board) / f64::from(game.board().box_count()))
        };
        let played = session
            .games()
            .take(Session::SEARCHED_GAMES)
            .filter(|round| round.is_tallied() && round.game.is_over());
        let deficits: Vec<f64> = played.filter_map(deficit).take(RECALLED_GAMES).collect();
        let share = (!deficits.is_empty()).then(|| deficits.iter().sum::<f64>() / deficits.len() as f64)?;
        Some(self.head_start_of((share * f64::from(self.board.box_count())).round() as i32))
    }

    fn head_start_of(&self, lead: i32) -> Option<HeadStart> {
        let boxes = lead.unsigned_abs().min(u32::from(self.board.box_count()) - 1) as u8;
        HeadStart::new(if lead > 0 { Seat::A } else { Seat::B }, boxes).ok().filter(|_| self.is_for_two())
    }

    fn humans_without(&self, seat: Seat) -> usize {
        let is_other_human =
            |&(other, &player): &(usize, &Player)| other != seat.index() && player != Player::Computer;
        self.players.iter().enumerate().filter(is_other_human).count()
    }
}

fn lead_of(head_start: Option<HeadStart>) -> i32 {
    head_start.map_or(0, |start| i32::from(start.boxes()) * if start.seat() == Seat::A { 1 } else { -1 })
}
