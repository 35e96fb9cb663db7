//! Who plays, and what they are called.

use dots_engine::players::Level;
use dots_engine::{Name, Names, Players, Seat};
use dots_state::library::{Colour, Face, Forfeit, Kind, Profile, Round, initials};
use dots_state::matchup::{Seating, Side};
use dots_state::play::Session;

#[derive(Clone, PartialEq)]
pub struct Participants {
    /// By seat.
    pub names: Names,
    /// Of those who are people of this device, or friends by link.
    pub faces: [Option<Face>; 4],
    pub colours: [Colour; 4],
    pub seating: Seating,
    /// In a game by link, the seat of the player at this device.
    pub own: Option<Seat>,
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
            faces: [None; 4],
            colours: Colour::OF_SEATS,
            seating: Seating::Friends(Side::First),
            own: None,
            level: None,
            forfeit: None,
            had_help: false,
        }
    }
}

impl Participants {
    pub fn of(round: &Round, session: &Session) -> Self {
        let looks = session.library().looks_in(round);
        Self {
            names: session.library().record(round).names,
            faces: looks.map(|looks| Some(looks?.0)),
            colours: Colour::for_seats(looks.map(|looks| looks?.1)),
            own: round.own_seat().filter(|_| round.kind() == Kind::Link),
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

    /// The seat that is spoken to as "you": the one person among computers, or among friends by link.
    pub fn you(&self) -> Option<Seat> {
        let mut people = self.seating.players().seats().filter(|&seat| !self.is_computer(seat));
        self.own.or(people.next().filter(|_| people.next().is_none()))
    }

    /// What each seat's boxes carry.
    pub fn initials(&self) -> [String; 4] {
        let name = |seat: Seat| match self.level.filter(|_| self.is_computer(seat)) {
            Some(level) => Name::clipped(&super::level(level)),
            None => self.names[seat.index()].clone(),
        };
        initials(&self.seating.players().seats().map(name).collect::<Vec<_>>())
    }

    /// Which form of a sentence fits `seat`: the catalog's `$who`.
    pub fn who(&self, seat: Seat) -> &'static str {
        if self.you() == Some(seat) && self.names[seat.index()].get().is_none() { "you" } else { "other" }
    }

    pub fn computer(&self) -> String {
        self.level.map_or_else(|| t!("coach"), super::level)
    }

    /// The name exactly as typed, or what stands in for one.
    pub fn name(&self, seat: Seat) -> String {
        let computers = self.seating.players().seats().filter(|&seat| self.is_computer(seat)).count();
        match self.names[seat.index()].get() {
            Some(name) => name.to_owned(),
            None if self.you() == Some(seat) => t!("you"),
            None if self.is_computer(seat) && computers == 1 => self.computer(),
            None if self.is_computer(seat) => format!("{} {seat}", self.computer()),
            None => match self.faces[seat.index()].filter(|_| self.faces.iter().flatten().count() > 1) {
                Some(face) => face_name(face),
                None if self.own.is_some() && self.seating.group().is_none() => t!("friend"),
                None => t!("player-lettered", letter = seat.letter()),
            },
        }
    }

    pub fn in_sentence(&self, seat: Seat) -> String {
        isolated(self.name(seat))
    }
}

/// Somebody with no name is "You" while they are alone, and among others goes by their face.
pub fn person(profile: &Profile, session: &Session) -> String {
    match profile.name.get() {
        Some(name) => name.to_owned(),
        None if session.people().len() == 1 && profile.id == session.person() => t!("you"),
        None => face_name(profile.face),
    }
}

pub fn face_name(face: Face) -> String {
    t!("face-name", face = face.to_string())
}

/// A name for a sentence on the screen, where right-to-left letters must not turn their neighbours round.
pub fn isolated(name: String) -> String {
    let steers = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}'  | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if name.contains(steers) { format!("\u{2068}{name}\u{2069}") } else { name }
}
