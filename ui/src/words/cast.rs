//! What the players are called.

use dots_engine::session::{PastGame, Play, Session, Settings};
use dots_engine::{Names, Seat};

#[derive(Clone, Default, PartialEq)]
pub struct Cast {
    names: Names,
    computers: [bool; 4],
    /// The seat that is spoken to as "you": the one person among computers.
    you: Option<Seat>,
}

impl Cast {
    pub fn of(play: &Play, session: &Session) -> Self {
        Self { names: play.record(&session.preferences().names).names, ..Self::at(play.settings) }
    }

    pub fn of_past(game: &PastGame) -> Self {
        let cast = match (game.against, game.group) {
            (Some((_, seat)), _) => Self::alone(seat),
            (None, None) => Self::default(),
            (None, group) => Self::at(Settings { group, ..Settings::default() }),
        };
        Self { names: game.record.names.clone(), ..cast }
    }

    fn at(settings: Settings) -> Self {
        let people: Vec<Seat> =
            settings.players().seats().filter(|&seat| !settings.is_computer(seat)).collect();
        let computers =
            Seat::ALL.map(|seat| seat.index() < settings.players().count() && settings.is_computer(seat));
        Self { computers, you: if let [you] = people[..] { Some(you) } else { None }, ..Self::default() }
    }

    pub fn named(names: Names) -> Self {
        Self { names, ..Self::default() }
    }

    /// The player at `seat` against the computer.
    pub fn alone(seat: Seat) -> Self {
        Self {
            computers: [seat != Seat::A, seat != Seat::B, false, false],
            you: Some(seat),
            ..Self::default()
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.computers[seat.index()]
    }

    /// Which form of a sentence fits `seat`: the catalog's `$who`.
    pub fn who(&self, seat: Seat) -> &'static str {
        if self.you == Some(seat) && self.names[seat.index()].get().is_none() { "you" } else { "other" }
    }

    /// The name exactly as typed, or what stands in for one.
    pub fn name(&self, seat: Seat) -> String {
        let computers = self.computers.iter().filter(|&&is_computer| is_computer).count();
        match self.names[seat.index()].get() {
            Some(name) => name.to_owned(),
            None if self.you == Some(seat) => t!("you"),
            None if self.is_computer(seat) && computers == 1 => t!("computer"),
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
