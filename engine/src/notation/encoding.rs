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
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark passes for UTF-8 with a zero after each letter.
    if is_malformed || text.contains('\0') { Err(NotationError::Encoding) } else { Ok(text.into_owned()) }
}
