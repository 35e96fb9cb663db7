//! Who plays, and what they are called.

use dots_engine::players::Level;
use dots_engine::{Names, Players, Seat};
use dots_state::library::{Forfeit, Round};
use dots_state::matchup::{Seating, Side};
use dots_state::play::Session;

#[derive(Clone, PartialEq)]
pub struct Participants {
    /// By seat.
    pub names: Names,
    pub seating: Seating,
    /// Who the computer is. In a lesson or a puzzle it is none of the ladder, but the coach.
    pub level: Option<Level>,
    /// Who has left the game before its last line, and how.
    pub forfeit: Option<(Seat, Forfeit)>,
    /// Whether they have won or tied only after an undo or a hint.
    pub had_help: bool,
}

impl Default for Participants {
    fn default() -> Self {
        Self {
            names: Names::default(),
            seating: Seating::Friends(Side::First),
            level: None,
            forfeit: None,
            had_help: false,
        }
    }
}

impl Participants {
    pub fn of(round: &Round, session: &Session) -> Self {
        Self {
            names: round.record(&session.library().names()).names,
            seating: round.matchup().seating,
            level: Some(round.matchup().played_level()),
            forfeit: round.forfeit(),
            had_help: round.is_helped_result(),
        }
    }

    pub fn among_people(names: Names, players: Players) -> Self {
        Self { names, seating: Seating::new(players, |_| false), ..Self::default() }
    }

    /// The player at `seat` against the computer.
    pub fn alone(seat: Seat) -> Self {
        Self {
            seating: Seating::Solo(if seat == Seat::A { Side::First } else { Side::Second }),
            ..Self::default()
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.seating.is_computer(seat)
    }

    /// The seat that is spoken to as "you": the one person among computers.
    pub fn you(&self) -> Option<Seat> {
        let mut people = self.seating.players().seats().filter(|&seat| !self.is_computer(seat));
        people.next().filter(|_| people.next().is_none())
    }

    /// Which form of a sentence fits `seat`: the catalog's `$who`.
    pub fn who(&self, seat: Seat) -> &'static str {
        if self.you() == Some(seat) && self.names[seat.index()].get().is_none() { "you" } else { "other" }
    }

    /// A level is no name, so the five levels are just the computer.
    pub fn computer(&self) -> String {
        match self.level {
            None => t!("coach"),
            Some(level) if level.is_main() => t!("computer"),
            Some(level) => super::level(level),
        }
    }

    /// The name exactly as typed, or what stands in for one.
    pub fn name(&self, seat: Seat) -> String {
        let computers = self.seating.players().seats().filter(|&seat| self.is_computer(seat)).count();
        match self.names[seat.index()].get() {
            Some(name) => name.to_owned(),
            None if self.you() == Some(seat) => t!("you"),
            None if self.is_computer(seat) && computers == 1 => self.computer(),
            None if self.is_computer(seat) => t!("computer-lettered", letter = seat.letter()),
            None => t!("player-lettered", letter = seat.letter()),
        }
    }

    /// The name for a sentence on the screen, where right-to-left letters must not turn their neighbours round.
    pub fn in_sentence(&self, seat: Seat) -> String {
        let steers = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        let name = self.name(seat);
        if name.contains(steers) { format!("\u{2068}{name}\u{2069}") } else { name }
    }
}
