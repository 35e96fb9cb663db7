//! `dots review`: what each line of a game was worth.

use clap::Args;
use dots_engine::coach::{Moment, Moments, Pupil, Verdict};
use dots_engine::players::{Computer, Level};
use dots_engine::review::{Findings, Review};
use dots_engine::{Game, Move, Record, Seat, notation};
use serde_json::{Value, json};

use crate::options::seat;
use crate::reply::Reply;
use crate::watch::{self, Watch};

/// For each position, unless told otherwise.
const TIME_MS: u64 = 10_000;

/// Finding the moments may take this many times as long. It only goes over positions that were solved.
const MOMENTS_TIME: u64 = 10;

/// Whose moments to give.
#[derive(Args, Clone, Copy)]
pub struct Reader {
    /// Whose moments to give [default: the loser's]
    #[arg(long = "for", value_parser = seat(), ignore_case = true)]
    seat: Option<Seat>,
    /// That player's rating
    #[arg(long, default_value_t = Level::Easy.rating())]
    rating: i32,
}

pub fn review(
    record: &Record,
    reader: Reader,
    computer: &mut Computer,
    time_ms: Option<u64>,
) -> serde_json::Result<Reply> {
    let (game, time_ms) = (&record.game, time_ms.unwrap_or(TIME_MS));
    let mut review =
        Review::new(game.clone(), None, Findings::default(), time_ms.try_into().unwrap_or(u32::MAX));
    while let Some(query) = review.walk() {
        watch::show(&format!("{} of {} lines solved", review.judged(), game.moves().len()));
        let watch = Watch::start(Some(time_ms));
        review.learn(query.run(computer, &|| watch.spent())?);
    }
    let pupil = Pupil {
        seat: reader.seat.unwrap_or(review.protagonist()),
        rating: reader.rating,
        lesson: None,
        given: 0,
    };
    let watch = Watch::start(Some(time_ms.saturating_mul(MOMENTS_TIME)));
    let moments =
        Moments::find(game, pupil, computer, &|| watch.spent(), |index| review.verdict(index).is_some())
            .mistakes;
    watch::show("");
    let verdict = |(index, &drawn): (usize, &Move)| (drawn, review.verdict(index));
    let verdicts: Vec<(Move, Option<Verdict>)> = game.moves().iter().enumerate().map(verdict).collect();
    let rows: String =
        (1..).zip(&verdicts).map(|(number, &(drawn, verdict))| row(number, drawn, verdict)).collect();
    let lines: Value = verdicts.iter().map(|&(drawn, verdict)| entry(drawn, verdict)).collect();
    let entries: Value = moments.iter().map(|moment| moment_entry(game, moment)).collect();
    Ok(Reply {
        json: json!({ "lines": lines, "for": pupil.seat, "moments": entries }),
        words: format!(
            "{}{rows}{}{}",
            notation::labelled_picture(record, |_| None),
            moments.iter().map(|moment| moment_row(game, moment)).collect::<String>(),
            summary(&verdicts)
        ),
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

fn moment_entry(game: &Game, moment: &Moment) -> Value {
    let Moment { index, cause, better, times, .. } = *moment;
    json!({ "at": index + 1, "line": game.moves()[index].line(), "cause": cause.name(), "better": better, "times": times })
}

fn moment_row(game: &Game, &Moment { index, cause, better, times, .. }: &Moment) -> String {
    let (drawn, repeats) =
        (game.moves()[index], if times > 1 { format!(", {times} times in all") } else { String::new() });
    format!(
        "For {}: line {}, {}, is {}{repeats}. Try {better}.\n",
        drawn.seat(),
        index + 1,
        drawn.line(),
        cause.name()
    )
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
