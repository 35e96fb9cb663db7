//! Reads save format 2. It had one person's results, and kept names, link games and a position among the preferences.

use dots_engine::{Game, Record, Seat};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::reader::Reader;
use super::v3;
use crate::library::{Correspondence, GameId, Library, PrefEntry, Profile, Round, Skill};
use crate::matchup::PersonId;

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
    *library.first_log_mut() = v3::read_results(&results, reader);
    for player in 0..Seat::ALL.len() {
        let name = library
            .prefs
            .0
            .remove(&format!("name-{}", player + 1))
            .filter(|name| player == 0 || name.value != "")
            .map(|name| (Profile::NAME.name.into(), name));
        library.people.edit(PersonId(player as u64), |person| person.details.0.extend(name));
    }
    if let Some(PrefEntry { set, .. }) =
        library.prefs.0.remove("welcomed").filter(|entry| entry.value == true)
    {
        let skill = PrefEntry { set, value: json!(Skill::Unsaid) };
        library.people.first.details.0.insert(Profile::SKILL.name.into(), skill);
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
    let link = Correspondence::unrecorded(&answered, given);
    let record = Record { game: answered, names: received.names };
    let id = GameId::of(&format!("link {record}"));
    Round { given, touched, ..Round::by_link(record, link, id) }
}
