//! Bytes as text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_BYTES, NotationError};

/// `input` as UTF-8: UTF-16 is converted if a byte-order mark says so, and the mark is dropped.
pub fn decoding(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The text of a file or a message. Nothing is guessed or mended.
pub fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    if bytes.len() > MAX_BYTES {
        return Err(NotationError::TooLong);
    }
    // Bad UTF-16 leaves the first of these characters, and UTF-16 without its mark the second.
    let is_whole = |text: &String| !text.contains([char::REPLACEMENT_CHARACTER, '\0']);
    std::io::read_to_string(decoding(bytes)).ok().filter(is_whole).ok_or(NotationError::Encoding)
}
