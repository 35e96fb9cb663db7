//! `dots convert`: one whole file or message, as a record.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;
use dots_engine::notation::{self, Answers, Dialect, Missing, NotationError};
use dots_engine::{Board, Record, Seat};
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
    /// The board, such as 5x5, for lines that come with no size
    #[arg(long)]
    size: Option<Board>,
    /// Who owns the closed boxes that a picture leaves blank
    #[arg(long, value_parser = seat(), ignore_case = true)]
    owner: Option<Seat>,
    /// Whose .dbl it is: ksquares or dabble [default: as the file's name says]
    #[arg(long)]
    dbl: Option<Dialect>,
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
        let by_name =
            self.file.as_ref().and_then(|path| Dialect::of_file(&path.file_name()?.to_string_lossy()));
        let answers = Answers {
            to_move: self.to_move,
            size: self.size,
            owner: self.owner,
            dialect: self.dbl.or(by_name),
        };
        match notation::decode(&bytes?).and_then(|text| notation::read(&text, answers)) {
            Ok(reading) => Ok(reading.record),
            Err(NotationError::Missing(missing)) => Err(format!("{missing}: add {}", flags(missing))),
            Err(cause) => Err(cause.to_string()),
        }
    }
}

fn flags(missing: Missing) -> &'static str {
    match missing {
        Missing::Turn => "--to-move A or --to-move B",
        Missing::Size => "it with --size, such as --size 5x5",
        Missing::Owner(_) => "--owner A or --owner B",
        Missing::Dialect => "--dbl ksquares or --dbl dabble",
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
