//! A game among other words: one unbroken run of lines, which stamps and move numbers do not break.

mod runs;
mod stamps;
mod words;

use std::cmp::Reverse;
use std::ops::Range;

use super::{Answers, Found, Missing, NotationError, Record, has_content, one_game};
use crate::rules::{Board, Line};
use runs::{begins_sentence, is_asked_about, runs};
use words::Word;

pub fn read(text: &str, answers: Answers) -> Found {
    let words = &words::split(&stamps::without_stamps(text))[..];
    let (stated, loose): (Vec<_>, Vec<_>) =
        runs(words).into_iter().partition(|run| size_before(words, run).is_some());
    let mut records = Vec::new();
    for run in &stated {
        records.push(record(&words[size_before(words, run).unwrap_or(run.start)..run.end])?);
    }
    let longest = loose.iter().filter(|run| could_be_a_game(words, run)).min_by_key(|run| Reverse(run.len()));
    let Some(main) = stated.last().or(longest) else { return one_game(&positions(words)?) };
    if stated.is_empty() {
        records.push(with_size(words, main, answers)?);
    }
    let record = one_game(&records)?;
    let is_news = |word: &Word| {
        word.text.parse().is_ok_and(|line: Line| {
            record.iter().any(|record| record.game.position().undrawn().contains(line))
        })
    };
    // More lines after a break may be the rest of the game, or another.
    let is_rival = |run: &Range<usize>| {
        let has_news = words[run.clone()].windows(2).any(|pair| pair.iter().all(is_news));
        has_news && !is_asked_about(words, run, if run.start < main.start { 0 } else { main.end })
    };
    if loose.iter().any(is_rival) { Err(NotationError::Ambiguous) } else { Ok(record) }
}

/// Where the size is, if only a record's own words stand between it and `run`.
fn size_before(words: &[Word], run: &Range<usize>) -> Option<usize> {
    let size = words[..run.start].iter().rposition(|word| !word.is_header())?;
    (words[size].is_size() && !begins_sentence(words, run.start)).then_some(size)
}

/// One line among other words is more likely a remark.
fn could_be_a_game(words: &[Word], run: &Range<usize>) -> bool {
    let has_pair = words[run.clone()].windows(2).any(|pair| !pair.iter().any(Word::is_talk));
    let is_announced = words[..run.start].last().is_none_or(Word::has_colon) && words[run.end - 1].ends_row();
    let has_position =
        words[..run.start].iter().rev().take(100).any(|word| word.text.starts_with('+') && word.is_header());
    (has_pair || is_announced) && !(has_position && is_asked_about(words, run, 0))
}

/// The game of a `run` that stands apart from its size, if the text has one at all.
fn with_size(words: &[Word], run: &Range<usize>, answers: Answers) -> Result<Record, NotationError> {
    let mut sizes: Vec<Board> =
        words.iter().filter(|word| word.is_size()).flat_map(|word| word.text.parse()).collect();
    sizes.dedup();
    let size = if let [only] = sizes[..] { Some(only) } else { answers.size };
    let header =
        words[..run.start].iter().rev().take_while(|word| !word.is_size()).filter(|word| word.is_header());
    let mut texts: Vec<&str> = header.map(|word| word.text.as_str()).collect();
    texts.reverse();
    texts.extend(words[run.clone()].iter().map(|word| word.text.as_str()));
    Ok(format!("{} {}", size.ok_or(Missing::Size)?, texts.join(" ")).parse()?)
}

/// Records that state a position, and have no lines after it.
fn positions(words: &[Word]) -> Result<Vec<Record>, NotationError> {
    let headers = words.chunk_by(|_, next| next.is_header());
    let stated = headers.filter(|words| {
        words[0].is_size() && words[1..].iter().any(|word| word.text.contains(['=', '+', '-']))
    });
    let records = stated.map(record).collect::<Result<Vec<_>, _>>()?;
    Ok(records.into_iter().filter(|record| has_content(&record.game)).collect())
}

fn record(words: &[Word]) -> Result<Record, NotationError> {
    Ok(words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ").parse()?)
}
