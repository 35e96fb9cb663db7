//! Reads what is good in a file, and notes what is not.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Why none of a file can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than 16 MB")]
    TooLarge,
    #[error("the file is damaged, or is not JSON")]
    Damaged,
    #[error("the file is not from Dots and Boxes")]
    Foreign,
    #[error("the file is from a newer version")]
    Newer,
}

/// Whether all of a file could be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Whole,
    /// All of a stored file was read, but another program put a byte-order mark in front.
    Marked,
    PartsLost,
}

/// Reads parts, and notes whether any was bad. A missing part is not bad: it takes its default.
pub(crate) struct Reader {
    pub condition: Condition,
}

impl Reader {
    pub fn check(&mut self, is_good: bool) {
        if !is_good {
            self.condition = Condition::PartsLost;
        }
    }

    pub fn part<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        let part = T::deserialize(value).ok();
        self.check(part.is_some() || value.is_null());
        part
    }

    pub fn items<'a>(&mut self, value: &'a Value) -> &'a [Value] {
        self.check(value.is_array() || value.is_null());
        value.as_array().map_or(&[], Vec::as_slice)
    }

    pub fn fields<'a>(
        &mut self,
        value: &'a Value,
    ) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
        self.check(value.is_object() || value.is_null());
        value.as_object().into_iter().flatten()
    }
}
