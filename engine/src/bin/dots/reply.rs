//! An answer, both for programs and for people, and how it is printed.

use std::io::{self, Write};

use dots_engine::{Line, Record, notation};
use serde_json::Value;

use crate::options::Options;

pub struct Reply {
    pub json: Value,
    pub words: String,
}

pub fn print(reply: &Reply, options: &Options) -> io::Result<()> {
    if options.json {
        writeln!(io::stdout(), "{}", reply.json)
    } else {
        writeln!(io::stdout(), "{}", reply.words)
    }
}

pub fn refuse(cause: &str, row: Option<usize>, options: &Options) -> io::Result<()> {
    // It may quote a file's name.
    let cause = notation::printable(cause);
    match (options.json, row) {
        (true, Some(row)) => writeln!(io::stdout(), "{}", serde_json::json!({ "error": cause, "row": row })),
        (true, None) => writeln!(io::stdout(), "{}", serde_json::json!({ "error": cause })),
        (false, Some(row)) => writeln!(io::stderr(), "dots: row {row}: {cause}"),
        (false, None) => writeln!(io::stderr(), "dots: {cause}"),
    }
}

pub fn marked(record: &Record, line: Option<Line>) -> String {
    notation::labelled_picture(record, |other| (Some(other) == line).then(|| "*".to_owned()))
}

pub fn listed(title: &str, lines: impl IntoIterator<Item = Line>) -> String {
    let names: Vec<String> = lines.into_iter().map(|line| line.to_string()).collect();
    if names.is_empty() { String::new() } else { format!("{title}: {}.", names.join(", ")) }
}
