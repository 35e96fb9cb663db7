//! Reads one record a line, holding no more of a line than a record may have.

use std::io::{self, BufRead, Read};

use dots_engine::{Record, RecordError};

/// Blank lines are skipped.
pub fn read(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Result<Record, RecordError>>> {
    let mut is_mid_line = false;
    let mut next = move || loop {
        // The rest of a refused line is skipped only now, so that the refusal came at once.
        if is_mid_line {
            input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if input.by_ref().take(Record::MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        is_mid_line = bytes.pop_if(|last| *last == b'\n').is_none();
        let text = String::from_utf8_lossy(&bytes);
        if bytes.len() > Record::MAX_BYTES || !text.trim_start_matches('\u{feff}').trim().is_empty() {
            return Ok(Some(text.parse()));
        }
    };
    std::iter::from_fn(move || next().transpose())
}
