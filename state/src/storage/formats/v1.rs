//! Reads save format 1. One save always gives one library, so reading it twice adds nothing.

use dots_engine::players::Level;
use dots_engine::{Board, Game, Names, Outcome, Record, Seat, Start};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::reader::Reader;
use crate::library::{
    Challenge, GameId, Key, Library, Lineage, PrefChange, Prefs, Profile, Round, Standing, Timestamp,
};
use crate::matchup::{Group, Matchup, PersonId, Seating, Settings};

const PARTS: [&str; 7] = ["settings", "preferences", "game", "replaced", "wins", "solved", "history"];

/// A finished game.
#[derive(Deserialize)]
struct PastGame {
    id: GameId,
    /// In seconds since 1970.
    ended: u64,
    record: Record,
    /// The computer's level and the person's seat, if it was one against one.
    against: Option<(Level, Seat)>,
    /// Who was a computer, if there were more than two.
    players: Option<Group>,
}

/// Other programs' files have versions too.
pub(super) fn is_of(file: &Value) -> bool {
    file["version"] == 1 && PARTS.iter().any(|part| file.get(part).is_some())
}

pub(super) fn read(file: &Value, reader: &mut Reader) -> Library {
    let mut library = Library::default();
    // Every preference was written, so only those that differ from their defaults count as set.
    library.prefs = library.prefs.after(preferences(&file["preferences"], reader), 0);
    for (player, name) in names(&file["preferences"]["names"], reader).into_iter().flatten().enumerate() {
        let details = Prefs::default().after([Profile::NAME.to(name)], 0);
        library.people.edit(PersonId(player as u64), |person| person.details = details);
    }
    for exercise in list(&file["solved"], reader) {
        library.first_log_mut().add(&Key::Solved(exercise), GameId(0), Timestamp::default());
    }
    for (place, ids) in reader.fields(&file["wins"]) {
        let (won, ids) = (fair_win(place), list(ids, reader));
        reader.check(won.is_some());
        won.iter().for_each(|won| {
            ids.iter().for_each(|&id| library.first_log_mut().add(&Key::Game(*won), id, Timestamp::default()))
        });
    }
    let history: Vec<PastGame> = list(&file["history"], reader);
    history
        .into_iter()
        .filter(|past| past.record.game.is_over())
        .for_each(|past| add_past(&mut library, past));

    let chosen = settings(&file["settings"], reader);
    let replaced = round(&file["replaced"], reader);
    // With no game in play, an empty one carries the settings.
    let has_settings = chosen != Matchup::default().into() || replaced.is_some();
    let blank = Round { lineage: Lineage::unrecorded(GameId(0)), ..Round::new(chosen.into(), GameId(0)) };
    let in_play = round(&file["game"], reader).or(has_settings.then_some(blank));
    put_in_play(&mut library, [replaced, in_play]);
    library
}

fn list<T: DeserializeOwned>(value: &Value, reader: &mut Reader) -> Vec<T> {
    reader.items(value).iter().filter_map(|item| reader.part(item)).collect()
}

fn preferences(value: &Value, reader: &mut Reader) -> Vec<PrefChange> {
    reader.check(value.is_object() || value.is_null());
    let changes = [
        reader.part(&value["undo"]).map(|step| Prefs::UNDO.to(step)),
        reader.part(&value["theme"]).map(|theme| Prefs::THEME.to(theme)),
        reader.part(&value["motion"]).map(|is_on| Prefs::MOTION.to(is_on)),
        reader.part(&value["sound"]).map(|is_on| Prefs::SOUND.to(is_on)),
        reader.part(&value["haptics"]).map(|is_on| Prefs::HAPTICS.to(is_on)),
        reader.part(&value["language"]).map(|tag| Prefs::LANGUAGE.to(tag)),
    ];
    changes.into_iter().flatten().collect()
}

fn names(value: &Value, reader: &mut Reader) -> Option<Names> {
    reader.check(value.is_array() || value.is_null());
    value.is_array().then(|| std::array::from_fn(|seat| reader.part(&value[seat]).unwrap_or_default()))
}

fn settings(value: &Value, reader: &mut Reader) -> Settings {
    let (settings, is_whole) =
        Settings::read(|name| value.get(name).map(|field| field.as_str().unwrap_or_default()));
    reader.check(is_whole && (value.is_object() || value.is_null()));
    settings
}

/// Wins were listed under such words as `4x4 empty medium`.
fn fair_win(place: &str) -> Option<Challenge> {
    let [board, start, level] = place.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some(challenge(board.parse().ok()?, start.parse().ok()?, level.parse().ok()?))
}

fn challenge(board: Board, start: Start, level: Level) -> Challenge {
    Challenge {
        board,
        start,
        level,
        standing: Some(Standing::Fair),
        outcome: Outcome::Win,
        seating: None,
        forfeit: None,
        head_start: None,
    }
}

fn add_past(library: &mut Library, PastGame { id, ended, record, against, players }: PastGame) {
    let Record { game, names } = record;
    let seating = Seating::new(game.players(), |seat| match against {
        Some((_, person)) => seat != person,
        None => players.is_some_and(|group| Seating::Group(group).is_computer(seat)),
    });
    let level = against.map(|(level, _)| level).unwrap_or_default();
    let won = challenge(game.board(), game.start(), level);
    let outcome = seating.challenger().map(|person| Outcome::of(game.lead(person)));
    let mut round = Round {
        lineage: Lineage::unrecorded(id),
        names: Some(names),
        touched: ended,
        ended: Some(Timestamp::at(ended)),
        ..Round::of(game, level, seating, id)
    };
    let key = match outcome {
        Some(_) if library.log(PersonId::FIRST).has(&Key::Game(won), id) => Key::Game(won),
        Some(outcome) => {
            round.standing = if outcome == Outcome::Win { Standing::Helped } else { Standing::Fair };
            Key::Game(Challenge { standing: None, outcome, ..won })
        }
        None => Key::of(&round, Seat::A),
    };
    library.first_log_mut().add(&key, id, Timestamp::at(ended));
    library.games.merge([round]);
}

/// The game is replayed through the rules, and ends before its first illegal line.
fn round(value: &Value, reader: &mut Reader) -> Option<Round> {
    let salvaged = value["record"].as_str().and_then(|record| Record::salvage(record).ok());
    reader.check(value.is_null() || salvaged.as_ref().is_some_and(|(_, error)| error.is_none()));
    let game = salvaged?.0.game;
    let (id, stated) = (reader.part(&value["id"]), settings(&value["settings"], reader));
    let fitted = stated.fitted_to(&game);
    reader.check(fitted == stated);
    let mut standing = reader.part(&value["standing"]).unwrap_or(Standing::Helped);
    if id.is_none() || json!(fitted) != value["settings"] {
        // A game that cannot show what it was played for goes on, but adds no win.
        standing = standing.max(Standing::Helped);
    }
    let (id, Matchup { level, seating, .. }) = (id.unwrap_or(GameId(0)), fitted.into());
    Some(Round {
        lineage: Lineage::unrecorded(id_of_copy(id, standing, &game)),
        standing,
        given: reader.part(&value["given"]).unwrap_or(0).min(game.moves().len()),
        names: names(&value["names"], reader),
        ..Round::of(game, level, seating, id)
    })
}

/// Two copies of an unfinished game shared an id even once they had parted, so their lines must tell them apart.
fn id_of_copy(id: GameId, standing: Standing, game: &Game) -> GameId {
    if game.is_over() { id } else { id.mixed_with(&format!("{standing} {game}")) }
}

/// Adds the game that was replaced and then the one in play, as the latest.
fn put_in_play(library: &mut Library, rounds: [Option<Round>; 2]) {
    let mut replaced = None;
    for round in rounds.into_iter().flatten() {
        let past = library.games.find(round.seed).filter(|_| round.ended.is_some()).unwrap_or(&round);
        let round = Round {
            ended: past.ended,
            names: past.names.clone(),
            touched: library.games.next_tick(0),
            replaced,
            ..round
        };
        replaced = Some(round.id());
        library.games.merge([round]);
    }
    library.prefs.merge(library.prefs.after([Prefs::GAME.to(replaced)], 0));
}
