//! Where a run of lines begins and ends.

use std::ops::Range;

use super::words::Word;

/// Each unbroken run of lines. A mistake in a run or at either end is part of it, so that it is refused by name.
pub fn runs(words: &[Word]) -> Vec<Range<usize>> {
    let (mut runs, mut end) = (Vec::new(), 0);
    while let Some(first) = (end..words.len()).find(|&at| words[at].is_line() || follows_size(words, at)) {
        let has_slip = first > end
            && words[first - 1].is_slip()
            && !words[first - 1].is_header()
            && is_close(&words[first - 1]);
        let start = first - usize::from(has_slip && !words[first - 1].ends_row());
        end = (first + 1..words.len()).find(|&at| !goes_on(words, at)).unwrap_or(words.len());
        runs.push(start..end);
    }
    runs
}

/// Whether the word at `at` is a slip where a game's first line belongs.
fn follows_size(words: &[Word], at: usize) -> bool {
    let word = &words[at];
    at > 0
        && words[at - 1].is_size()
        && word.is_slip()
        && !word.is_header()
        && word.text.len() > 1
        && word.text.contains(char::is_alphabetic)
}

/// Whether the word at `at` belongs to the run that has reached it.
fn goes_on(words: &[Word], at: usize) -> bool {
    let (before, word) = (&words[at - 1], &words[at]);
    if word.is_line() {
        return !begins_sentence(words, at);
    }
    let is_last_slip = word.is_slip() && is_close(before) && !begins_sentence(words, at);
    is_last_slip || is_lone(words, at)
}

/// Whether the word at `at` stands alone between two lines, and does not open a question or a remark about the second.
fn is_lone(words: &[Word], at: usize) -> bool {
    let Some(next) = words.get(at + 1).filter(|next| next.is_line()) else { return false };
    let is_spoken_of = next.asks() && next.ends_row() || talk_follows(words, at + 1);
    let opens_sentence = is_spoken_of && words[at - 1].ends_sentence();
    words[at - 1].is_line() && !words[at].is_size() && !opens_sentence && !begins_sentence(words, at + 1)
}

/// Whether the word at `at` is the first of a sentence, as in "B3 is bad". A new capital sets it apart as a new row does.
pub fn begins_sentence(words: &[Word], at: usize) -> bool {
    let (before, word) = (&words[at - 1], &words[at]);
    let is_new_capital = word.is_capital() && !before.is_capital() && before.after != " ";
    let lines_go_on = words.get(at + 2).is_some_and(|next| next.is_line() && !next.asks())
        && !words[at + 1].ends_row()
        && !talk_follows(words, at + 2);
    let goes_on_in_words = talk_follows(words, at) && !lines_go_on || word.has_colon();
    !word.is_numbered
        && ((before.ends_sentence() || is_new_capital) && goes_on_in_words
            || is_new_capital && word.asks() && (word.ends_row() || words[at + 1].is_talk()))
}

/// Whether `run` stands in a question that begins with other words, and not before the word at `earliest`.
pub fn is_asked_about(words: &[Word], run: &Range<usize>, earliest: usize) -> bool {
    /// A longer sentence is not looked through.
    const REACH: usize = 30;
    let ends = |word: &Word| word.ends_sentence() || word.asks() || word.after.contains('!');
    let start = (0..run.start).rev().take(REACH).find(|&at| ends(&words[at])).map_or(0, |at| at + 1);
    let last = words[run.end - 1..].iter().take(REACH).find(|word| ends(word));
    // A question after a colon or a comma is about the whole game.
    let is_told =
        start < run.start && words[run.start - 1].has_colon() || words[run.end - 1].after.contains(',');
    (earliest..run.start).contains(&start) && !is_told && last.is_some_and(Word::asks)
}

fn talk_follows(words: &[Word], at: usize) -> bool {
    words[at].after.trim_matches([' ', ',', '’', '\'']).is_empty()
        && words.get(at + 1).is_some_and(Word::is_talk)
}

/// Whether no more stands after `word` than may stand between two lines.
fn is_close(word: &Word) -> bool {
    word.after.chars().all(|c| c.is_whitespace() || ",;?!，、".contains(c))
}
