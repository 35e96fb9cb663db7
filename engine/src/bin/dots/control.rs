//! `dots control`: who wins the fight for control.

use dots_engine::Record;
use dots_engine::nimstring::{Control, Nimstring, Region, Worth};
use serde_json::json;

use crate::options::Options;
use crate::reply::{Reply, listed, marked};
use crate::watch::Watch;

/// Each record gets a table of its own, so that its time is that of a search from nothing.
pub fn answer(record: &Record, options: &Options) -> Reply {
    let watch = Watch::start(options.time_ms);
    let mut nimstring = Nimstring::new(options.resources().memory);
    let mut reply = match nimstring.control(&record.game, &|progress| watch.is_up(progress, None)) {
        Ok(Control { holder, line, regions, .. }) => {
            let (board, keeping) = (marked(record, line), listed(" A line that keeps it", line));
            let rows: String = regions.iter().map(row).collect();
            let wins = holder == record.game.to_move();
            Reply {
                json: json!({ "exact": true, "wins": wins, "line": line, "regions": regions }),
                words: format!("{board}{holder} has control.{keeping}{rows}"),
            }
        }
        Err(_) => Reply {
            json: json!({ "exact": false, "reason": "the time ran out" }),
            words: format!("{}Not exact: the time ran out.", marked(record, None)),
        },
    };
    reply.json["nodes"] = nimstring.nodes().into();
    reply.json["ms"] = watch.rounded_ms().into();
    reply
}

fn row(region: &Region) -> String {
    let worth = match region.worth {
        Worth::Nimber(nimber) => format!("*{nimber}"),
        Worth::Loony => "loony".to_owned(),
        Worth::Unknown => "?".to_owned(),
    };
    let boxes: Vec<String> = region.boxes.iter().map(ToString::to_string).collect();
    format!("\n{worth:>5}  {}", boxes.join(" "))
}
