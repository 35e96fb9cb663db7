//! Reads records from the arguments, or one a row, holding no more of a row than a record may have.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufReader, Bytes, Read};

use dots_engine::notation::{self, NotationError};
use dots_engine::{Record, RecordError};

type Parsed = Result<Record, NotationError>;

pub fn from_arguments(words: &[OsString]) -> Parsed {
    Ok(notation::decode(words.join(OsStr::new(" ")).as_encoded_bytes())?.parse()?)
}

/// Each record with its row, counted from 1. Blank rows are skipped.
pub fn read(input: impl Read) -> impl Iterator<Item = io::Result<(usize, Parsed)>> {
    let bytes = BufReader::new(notation::decoding(input)).bytes();
    let mut rows = Rows { bytes, ended: 0, is_after_cr: false, is_mid_row: false };
    std::iter::from_fn(move || rows.next_record().transpose())
}

struct Rows<R> {
    bytes: Bytes<BufReader<R>>,
    ended: usize,
    is_after_cr: bool,
    is_mid_row: bool,
}

impl<R: Read> Rows<R> {
    fn next_record(&mut self) -> io::Result<Option<(usize, Parsed)>> {
        // The rest of a refused row is skipped only now, so that the refusal came at once.
        while self.is_mid_row {
            self.row()?;
        }
        loop {
            let number = self.ended + 1;
            let Some(bytes) = self.row()? else { return Ok(None) };
            let record = match notation::decode(&bytes) {
                _ if self.is_mid_row => Err(RecordError::TooLong.into()),
                Ok(text) if text.trim().is_empty() => continue,
                text => text.and_then(|text| Ok(text.parse()?)),
            };
            return Ok(Some((number, record)));
        }
    }

    /// The next row, or as much of it as shows that it is too long.
    fn row(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut row = Vec::new();
        self.is_mid_row = false;
        while let Some(byte) = self.bytes.next().transpose()? {
            // A row ends at its CR, without waiting to see whether an LF follows.
            let is_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
            match byte {
                b'\n' if is_after_cr => {}
                b'\n' | b'\r' => {
                    self.ended += 1;
                    return Ok(Some(row));
                }
                _ if row.len() == Record::MAX_BYTES => {
                    self.is_mid_row = true;
                    break;
                }
                _ => row.push(byte),
            }
        }
        Ok(Some(row).filter(|row| !row.is_empty()))
    }
}
