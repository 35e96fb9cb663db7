//! Reads save format 2. It had one person's results, and kept names, link games and a position among the preferences.

use dots_engine::{Game, Record, Seat};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::reader::Reader;
use super::v3;
use crate::library::{GameId, Library, Person, PersonId, PrefEntry, Round};

#[derive(Deserialize)]
struct LinkGame {
    received: Record,
    answered: Game,
}

pub(super) fn read(mut parts: Map<String, Value>, reader: &mut Reader) -> Library {
    let mut results = parts.remove("results").unwrap_or_default();
    // These served the rule that a game which is left is lost.
    if let Some(results) = results.as_object_mut() {
        results.retain(|key, _| key != "settled" && !key.starts_with("left "));
    }
    let mut library = v3::read(parts, reader);
    *library.log_mut() = v3::read_results(&results, reader);
    for player in 0..Seat::ALL.len() {
        let name = library
            .prefs
            .0
            .remove(&format!("name-{}", player + 1))
            .map(|name| (Person::NAME.name.into(), name));
        library.people.edit(PersonId::of_player(player), |person| person.details.0.extend(name));
    }
    if let Some(PrefEntry { set, value }) = library.prefs.0.remove("letters") {
        let games = reader.items(&value).iter().filter_map(|game| reader.part(game));
        library.games.merge(games.zip(0..).map(|(game, age)| link_round(game, set.saturating_sub(age))));
    }
    if let Some(PrefEntry { set, value }) = library.prefs.0.remove("setup") {
        let game: Option<Game> = reader.part(&value);
        library.games.merge(game.map(|game| Round { touched: set, ..Round::to_study(game.into(), None) }));
    }
    library
}

fn link_round(LinkGame { received, answered }: LinkGame, touched: u64) -> Round {
    let given = received.game.moves().len().min(answered.moves().len());
    let record = Record { game: answered, names: received.names };
    let id = GameId::of(&format!("link {record}"));
    Round { given, touched, ..Round::by_link(record, id) }
}
