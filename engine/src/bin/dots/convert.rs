//! `dots convert`: one whole file or message, as a record.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;
use dots_engine::notation::{self, NotationError};
use dots_engine::{Record, Seat};
use serde_json::json;

use crate::options::{Options, seat};
use crate::reply::{Reply, print, refuse};

#[derive(Args)]
pub struct Source {
    /// Without one, standard input is read to its end
    file: Option<PathBuf>,
    /// Who moves in a picture that does not say
    #[arg(long, value_parser = seat(), ignore_case = true)]
    to_move: Option<Seat>,
}

/// Tells whether a game was read.
pub fn run(source: &Source, options: &Options) -> io::Result<bool> {
    match source.record() {
        Ok(record) => print(&reply(&record), options).map(|()| true),
        Err(cause) => refuse(&cause, None, options).map(|()| false),
    }
}

impl Source {
    fn record(&self) -> Result<Record, String> {
        let bytes = match &self.file {
            Some(path) => {
                File::open(path).and_then(head).map_err(|cause| format!("{}: {cause}", path.display()))
            }
            None => head(io::stdin()).map_err(|cause| cause.to_string()),
        };
        match notation::decode(&bytes?).and_then(|text| notation::read(&text, self.to_move)) {
            Ok(reading) => Ok(reading.record),
            Err(cause @ NotationError::WhoMoves) => Err(format!("{cause}: add --to-move A or --to-move B")),
            Err(cause) => Err(cause.to_string()),
        }
    }
}

/// Enough of `input` to show that it is too long.
fn head(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(notation::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn reply(record: &Record) -> Reply {
    let game = &record.game;
    let score: Vec<u8> = game.players().seats().map(|seat| game.score(seat)).collect();
    Reply {
        json: json!({ "record": record, "score": score, "to_move": game.to_move(), "left": game.lines_left() }),
        words: format!("{}{record}", notation::labelled_picture(record, |_| None)),
    }
}
