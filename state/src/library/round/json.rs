//! A round in a save.

use dots_engine::{Fault, Game, Players, Record, RecordError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Correspondence, Kind, Lineage, Round, Standing, Study};
use crate::matchup::Lineup;

/// Why an entry of a save is not a round as it stands.
#[derive(Debug)]
pub(crate) enum Unusable {
    /// It has words that only a later release knows.
    Unknown,
    /// What is left of an unfinished game with an illegal line goes on, but adds no win.
    Damaged(Option<Box<Round>>),
}

impl Round {
    pub(crate) fn to_value(&self) -> Value {
        let known = [
            ("id", json!(self.lineage.sitting)),
            ("step", json!(self.lineage.step)),
            ("from", json!(self.lineage.earlier)),
            ("seed", json!(self.seed)),
            ("record", json!(self.game)),
            ("level", json!(self.level)),
            ("seats", json!(self.seating)),
            ("people", json!(self.people)),
            ("standing", json!(self.standing)),
            ("clock", json!(self.clocks)),
            ("forfeit", json!(self.forfeit)),
            ("given", json!(self.given)),
            ("names", json!(self.names)),
            ("replaced", json!(self.replaced)),
            ("touched", json!(self.touched)),
            ("ended", json!(self.ended)),
            ("origin", json!(self.origin)),
            ("result", json!(self.result)),
            ("kind", json!(Some(self.kind).filter(|&kind| kind != Kind::Played))),
            ("link", json!(self.link)),
            ("stop", json!(self.stop)),
            ("study", json!(Some(&self.study).filter(|study| !study.is_empty()))),
        ];
        let known = known.into_iter().filter(|(_, value)| !value.is_null());
        Value::Object(
            self.unknown
                .clone()
                .into_iter()
                .chain(known.map(|(name, value)| (name.to_owned(), value)))
                .collect(),
        )
    }

    /// The game is replayed through the rules.
    pub(crate) fn read(entry: &Value) -> Result<Self, Unusable> {
        let (Some(fields), Some(record)) = (entry.as_object(), entry["record"].as_str()) else {
            return Err(Unusable::Damaged(None));
        };
        let (Record { game, .. }, error) = Record::salvage(record).map_err(|_| Unusable::Unknown)?;
        let round = Self::with_fields(game, fields.clone());
        match error {
            None => round.ok_or(Unusable::Unknown),
            Some(RecordError::Word { fault: Fault::Draw(_), .. }) => {
                Err(Unusable::Damaged(round.map(|mut round| {
                    round.lower_to(Standing::Helped);
                    Box::new(round)
                })))
            }
            Some(_) => Err(Unusable::Unknown),
        }
    }

    fn with_fields(game: Game, mut fields: Map<String, Value>) -> Option<Self> {
        fields.remove("record");
        let seating = take(&mut fields, "seats")?;
        let mut round = Self {
            seed: take(&mut fields, "seed")?,
            lineage: Lineage {
                sitting: take(&mut fields, "id")?,
                step: take(&mut fields, "step")?,
                earlier: take(&mut fields, "from")?,
            },
            level: take(&mut fields, "level")?,
            seating,
            people: take::<Option<Lineup>>(&mut fields, "people")?
                .unwrap_or_else(|| Lineup::unrecorded(seating)),
            standing: take(&mut fields, "standing")?,
            clocks: take(&mut fields, "clock")?,
            forfeit: take(&mut fields, "forfeit")?,
            given: take::<usize>(&mut fields, "given")?.min(game.moves().len()),
            names: take(&mut fields, "names")?,
            replaced: take(&mut fields, "replaced")?,
            touched: take(&mut fields, "touched")?,
            ended: take(&mut fields, "ended")?,
            origin: take(&mut fields, "origin")?,
            result: take(&mut fields, "result")?,
            kind: take::<Option<Kind>>(&mut fields, "kind")?.unwrap_or_default(),
            study: take::<Option<Study>>(&mut fields, "study")?.unwrap_or_default(),
            link: take(&mut fields, "link")?,
            stop: take(&mut fields, "stop")?,
            game,
            unknown: fields,
        };
        if round.kind == Kind::Link {
            round.link.get_or_insert_with(|| Box::new(Correspondence::unrecorded(&round.game, round.given)));
        }
        let is_sound = round.seating.players() == round.game.players()
            && round.ended.is_some() == round.is_over()
            && round.link.as_ref().is_none_or(|link| {
                round.kind == Kind::Link && link.seat.index() < round.game.players().count()
            })
            && (round.game.players() == Players::Two || round.clocks.is_none() && round.forfeit.is_none());
        is_sound.then_some(round)
    }
}

fn take<T: DeserializeOwned>(fields: &mut Map<String, Value>, name: &str) -> Option<T> {
    T::deserialize(&fields.remove(name).unwrap_or_default()).ok()
}

impl Serialize for Round {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

/// Only a round that is whole.
impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&Value::deserialize(deserializer)?)
            .map_err(|_| serde::de::Error::custom("expected a game"))
    }
}
