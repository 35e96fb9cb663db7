//! Reads JSON for as far as it is good.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// All that comes before the first fault, and whether that is all.
pub(super) fn json(text: &str) -> (Value, bool) {
    let (mut value, mut source) = (Value::Null, serde_json::Deserializer::from_str(text));
    let is_whole = Filling(&mut value).deserialize(&mut source).and_then(|()| source.end()).is_ok();
    (value, is_whole)
}

/// Fills a value in place, so that what was read outlives an error. An item of a list is whole or left out.
struct Filling<'a>(&'a mut Value);

impl Filling<'_> {
    fn with<E>(self, value: impl Into<Value>) -> Result<(), E> {
        *self.0 = value.into();
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Filling<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Filling<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<(), A::Error> {
        *self.0 = Map::new().into();
        while let Some(key) = source.next_key::<String>()? {
            let mut value = Value::Null;
            let read = source.next_value_seed(Filling(&mut value));
            if read.is_ok() || !value.is_null() {
                self.0[key] = value;
            }
            read?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<(), A::Error> {
        let mut items = Vec::new();
        let read = std::iter::from_fn(|| source.next_element().transpose())
            .try_for_each(|item| item.map(|item| items.push(item)));
        *self.0 = Value::Array(items);
        read
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.with(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.with(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.with(value)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.with(value)
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.with(value)
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}
