//! `dots review`: what each line of a game was worth.

use dots_engine::coach::Verdict;
use dots_engine::players::Computer;
use dots_engine::review::{Findings, Review};
use dots_engine::{Move, Record, notation};
use serde_json::{Value, json};

use crate::reply::Reply;
use crate::watch::{self, Watch};

/// For each position, unless told otherwise.
const TIME_MS: u64 = 10_000;

pub fn review(record: &Record, computer: &mut Computer, time_ms: Option<u64>) -> serde_json::Result<Reply> {
    let (game, time_ms) = (&record.game, time_ms.unwrap_or(TIME_MS));
    let mut review =
        Review::new(game.clone(), None, Findings::default(), time_ms.try_into().unwrap_or(u32::MAX));
    while let Some(query) = review.walk() {
        watch::show(&format!("{} of {} lines solved", review.judged(), game.moves().len()));
        let watch = Watch::start(Some(time_ms));
        review.learn(query.run(computer, &|| watch.spent())?);
    }
    watch::show("");
    let verdict = |(index, &drawn): (usize, &Move)| (drawn, review.verdict(index));
    let verdicts: Vec<(Move, Option<Verdict>)> = game.moves().iter().enumerate().map(verdict).collect();
    let rows: String =
        (1..).zip(&verdicts).map(|(number, &(drawn, verdict))| row(number, drawn, verdict)).collect();
    Ok(Reply {
        json: json!({ "lines": verdicts.iter().map(|&(drawn, verdict)| entry(drawn, verdict)).collect::<Value>() }),
        words: format!("{}{rows}{}", notation::labelled_picture(record, |_| None), summary(&verdicts)),
    })
}

fn entry(drawn: Move, verdict: Option<Verdict>) -> Value {
    let mut entry = json!({ "line": drawn.line(), "seat": drawn.seat(), "exact": verdict.is_some() });
    if let Some(Verdict { before, after, better }) = verdict {
        entry["before"] = before.into();
        entry["after"] = after.into();
        entry["better"] = json!(better);
    }
    entry
}

fn row(number: usize, drawn: Move, verdict: Option<Verdict>) -> String {
    let remark = match verdict {
        None => "not solved in time".to_owned(),
        Some(Verdict { after, better: None, .. }) => format!("{after:+}"),
        Some(verdict @ Verdict { before, after, better: Some(better) }) => {
            let thrown = verdict.threw_away().map(|had| format!(", lets the {had} go")).unwrap_or_default();
            format!("{after:+}{thrown}: {better} gives {before:+}")
        }
    };
    format!("{number:>3}. {} {:<3} {remark}\n", drawn.seat(), drawn.line().to_string())
}

fn summary(verdicts: &[(Move, Option<Verdict>)]) -> String {
    let solved = verdicts.iter().filter(|(_, verdict)| verdict.is_some()).count();
    let thrown = |(number, &(drawn, verdict)): (usize, &(Move, Option<Verdict>))| {
        let had = verdict?.threw_away()?;
        Some(format!("Line {number}, {}, was the last to let a {had} go: {}'s.", drawn.line(), drawn.seat()))
    };
    let deciding = (1..).zip(verdicts).filter_map(thrown).last();
    format!(
        "{solved} of {} lines solved. A figure is its drawer's final margin under best play. {}",
        verdicts.len(),
        deciding.unwrap_or_else(|| "None that is solved let a win or a tie go.".to_owned())
    )
}
