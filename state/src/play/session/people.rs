//! Who uses this window, and the others who could.

use dots_engine::players::Level;
use strum::VariantArray;

use super::{Aftermath, Session};
use crate::library::{Colour, Face, Kind, Log, PrefChange, Prefs, Profile, Round, Skill, Standing};
use crate::matchup::{Matchup, PersonId, Player};
use crate::progress::Ladder;

impl Session {
    /// Who uses this window. They play in the game in play, if any of the device's people does.
    pub fn person(&self) -> PersonId {
        self.person
    }

    pub fn profile(&self) -> Profile {
        self.library.profile(self.person)
    }

    /// Their results.
    pub fn log(&self) -> &Log {
        self.library.log(self.person)
    }

    pub fn ladder(&self) -> Ladder {
        Ladder::of(&self.library, self.person)
    }

    /// All who were not removed.
    pub fn people(&self) -> Vec<Profile> {
        self.library
            .profiles()
            .into_iter()
            .filter(|person| !person.is_removed || person.id == self.person)
            .collect()
    }

    /// Their games, the last touched first.
    pub fn own_games(&self) -> impl Iterator<Item = &Round> {
        self.games().filter(|round| round.is_of(self.person))
    }

    /// Whether they have yet to draw a line or say how well they play.
    pub fn is_newcomer(&self) -> bool {
        let is_theirs = |round: &Round| round.kind == Kind::Played && round.is_of(self.person);
        self.round.standing == Standing::Fair
            && self.round.challenger().is_some()
            && self.round.stop.is_none()
            && self.log().is_empty()
            && !self.unread.results
            && self.profile().skill.is_none()
            && !self.library.games.listed().any(is_theirs)
    }

    /// A rated game against `level`: the one in play if that is rated, and otherwise one on the usual board.
    pub fn even_match(&self, level: Level) -> Matchup {
        let like = Some(self.matchup()).filter(|like| like.is_rated()).unwrap_or_default();
        Matchup { level, ..like.hosted_by(self.person) }
    }

    /// A person who has been removed, or whom an earlier format knew only by their seat, is a guest.
    pub(crate) fn known(&self, player: Player) -> Player {
        match player {
            Player::Person(id) if self.people().iter().all(|person| person.id != id) => Player::Guest,
            player => player,
        }
    }

    /// The profile of `id`. Somebody who is not here yet is offered a face and a colour that few others have.
    pub fn profile_or_new(&self, id: PersonId) -> Profile {
        let (profile, people) = (self.library.profile(id), self.people());
        if self.library.people.get(id).is_some() {
            return profile;
        }
        Profile {
            face: least_used(Face::VARIANTS, people.iter().map(|person| person.face)).unwrap_or_default(),
            colour: least_used(
                Colour::VARIANTS,
                people.iter().map(|person| person.colour.unwrap_or_default()),
            ),
            ..profile
        }
    }

    pub(super) fn add_person(&self, id: PersonId, after: &mut Aftermath) {
        if self.library.people.get(id).is_none() {
            let Profile { face, colour, .. } = self.profile_or_new(id);
            self.describe(id, [Profile::FACE.to(Some(face)), Profile::COLOUR.to(colour)], after);
        }
    }

    pub(super) fn describe(
        &self,
        id: PersonId,
        changes: impl IntoIterator<Item = PrefChange>,
        after: &mut Aftermath,
    ) {
        let known = self.library.people.get(id).map(|person| person.details.clone()).unwrap_or_default();
        after.change.people.edit(id, |person| person.details = known.after(changes, after.now));
    }

    /// Unless they play in the game in play, an empty board takes its place.
    pub(super) fn switch(&mut self, person: PersonId, after: &mut Aftermath) {
        self.hand_to(person, after);
        if !self.round.is_of(person) {
            let matchup =
                Matchup { level: self.ladder().suggestion(), ..Matchup::default().hosted_by(person) };
            self.start(after, |id| Round::new(matchup, id));
        }
    }

    /// Only a newcomer's answer counts, since it sets the rating from which every change was shown.
    pub(super) fn introduce(&mut self, skill: Skill, after: &mut Aftermath) {
        if self.is_newcomer() {
            self.describe(self.person, [Profile::SKILL.to(Some(skill))], after);
            let matchup = Matchup { level: skill.level(), ..self.matchup() };
            self.start(after, |id| Round::new(matchup, id));
        }
    }

    /// The window passes to somebody who plays in the game in play.
    pub(super) fn follow_round(&mut self, after: &mut Aftermath) {
        if let Some(person) = user_of(&self.round, self.person).filter(|&person| person != self.person) {
            self.hand_to(person, after);
        }
    }

    fn hand_to(&mut self, person: PersonId, after: &mut Aftermath) {
        self.person = person;
        self.finished.take_if(|round| !round.is_of(person));
        after.change.prefs.merge(self.library.prefs.after([Prefs::PERSON.to(person)], after.now));
    }
}

/// Whose window it is once `round` is in play: the `last` user's, if they play in it.
pub(super) fn user_of(round: &Round, last: PersonId) -> Option<PersonId> {
    if round.is_of(last) { Some(last) } else { round.matchup().persons().min() }
}

fn least_used<T: Copy + PartialEq>(all: &[T], used: impl Iterator<Item = T> + Clone) -> Option<T> {
    all.iter().copied().min_by_key(|&each| used.clone().filter(|&other| other == each).count())
}
