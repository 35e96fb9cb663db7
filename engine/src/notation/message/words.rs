//! The words of a message, and what each could be in a record.

use crate::notation::prose::unjoined;
use crate::notation::record::words::{QUOTES, after_size};
use crate::rules::{Line, Square, Start};

pub struct Word {
    /// As a record would have it.
    pub text: String,
    /// The spaces, punctuation and emoji up to the next word.
    pub after: String,
    /// It has a move number.
    pub is_numbered: bool,
}

impl Word {
    pub fn is_size(&self) -> bool {
        after_size(&self.text) == Some("")
    }

    pub fn is_line(&self) -> bool {
        self.text.parse::<Line>().is_ok()
    }

    /// Whether it is meant for what a record says between its size and its lines, even if it is misspelt.
    pub fn is_header(&self) -> bool {
        let word = self.text.to_lowercase();
        let is_keyword =
            word.parse::<Start>().is_ok() || ["setup", "2p", "3p", "4p"].contains(&word.as_str());
        let is_assignment = word.split_once('=').is_some_and(|(key, _)| (1..=5).contains(&key.len()));
        let is_signed =
            word.strip_prefix(['+', '-']).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        is_keyword
            || is_assignment
            || is_signed
            || ["swed", "icel"].iter().any(|start| word.starts_with(start))
    }

    /// Whether it is a slip of the finger away from a line: `dd5`, `5d`, `bl`, or half of one at the end of a row.
    pub fn is_slip(&self) -> bool {
        let word = self.text.as_str();
        let after_letters = word.trim_start_matches(char::is_alphabetic);
        let letters = word[..word.len() - after_letters.len()].chars().count();
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        let is_line_letter = |text: &str| matches!(text.as_bytes(), [b'a'..=b'u']);
        let is_mistyped = matches!(letters, 1 | 2) && after_letters.starts_with(char::is_numeric);
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = word.len() - after_digits.len();
        let is_swapped = matches!(digits, 1 | 2) && is_line_letter(&after_digits.to_lowercase());
        let has_lookalikes = rest.starts_with('l') || is_line_letter(first) && rest.starts_with('I');
        let mended = first.to_owned() + &rest.replace(['l', 'I'], "1").replace('O', "0");
        let is_half = self.ends_row() && (is_line_letter(word) || word.len() <= 2 && after_digits.is_empty());
        !self.is_line()
            && (is_mistyped || is_swapped || is_half || has_lookalikes && mended.parse::<Line>().is_ok())
    }

    /// Whether it has nothing to do with a record's lines.
    pub fn is_talk(&self) -> bool {
        !self.is_line() && !self.is_slip() && !self.is_size()
    }

    pub fn is_capital(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn ends_row(&self) -> bool {
        self.after.contains('\n')
    }

    pub fn ends_sentence(&self) -> bool {
        self.after.contains(['\n', '.', '。'])
    }

    pub fn asks(&self) -> bool {
        self.after.contains(['?', '？'])
    }

    pub fn has_colon(&self) -> bool {
        self.after.contains([':', '：'])
    }
}

/// Move numbers, scores and a remark in brackets after a line are left out. The last word ends a row.
pub fn split(mut text: &str) -> Vec<Word> {
    let (mut words, mut is_numbered) = (Vec::<Word>::new(), false);
    while let Some(first) = text.chars().next() {
        let last = words.last();
        if let Some(rest) = after_move_number(text) {
            (text, is_numbered) = (rest, true);
        } else if let Some(rest) = after_score(text).or_else(|| after_remark(text, last?)) {
            words.last_mut().into_iter().for_each(|last| last.after.push('…'));
            text = rest;
        } else {
            let (word, rest) = name(text).unwrap_or_else(|| {
                let (word, rest) = text.split_at(word_length(text, first, last));
                (word.to_owned(), rest)
            });
            if word.contains(char::is_alphanumeric) {
                let parts = if is_joined(&word) { unjoined(&word) } else { vec![word.as_str()] };
                let is_numbered = std::mem::take(&mut is_numbered);
                words.extend(parts.into_iter().map(|part| Word {
                    text: part.into(),
                    after: String::new(),
                    is_numbered,
                }));
            } else if let Some(last) = words.last_mut() {
                last.after += &word;
            }
            text = rest;
        }
    }
    words.last_mut().into_iter().for_each(|last| last.after.push('\n'));
    words
}

fn after_number(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}

fn after_move_number(text: &str) -> Option<&str> {
    let rest = after_number(text)?.strip_prefix(['.', ')', ':'])?;
    after_number(rest).is_none().then(|| rest.trim_start_matches('.'))
}

/// A time is written likewise.
fn after_score(text: &str) -> Option<&str> {
    after_number(
        after_number(text)?
            .trim_start_matches(' ')
            .strip_prefix(['-', '–', ':', '/'])?
            .trim_start_matches(' '),
    )
}

fn after_remark<'a>(text: &'a str, last: &Word) -> Option<&'a str> {
    const LONGEST: usize = 200;
    let (remark, _) = text[..text.floor_char_boundary(LONGEST)].strip_prefix('(')?.split_once(')')?;
    let has_size = remark.char_indices().any(|(at, _)| after_size(&remark[at..]).is_some());
    (last.is_line() && !has_size).then(|| &text[remark.len() + 2..])
}

fn is_joined(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.starts_with(char::is_alphabetic)
        && word.ends_with(char::is_numeric)
}

/// A name such as `A=“Zoë”` at the start of `text`, with straight quotes, and what follows it.
fn name(text: &str) -> Option<(String, &str)> {
    let quoted = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix('=')?;
    let quotes: &[char] = match quoted.chars().next()? {
        '"' => &['"'],
        '‘' | '\'' => &['‘', '’', '\''],
        first if QUOTES.contains(&first) => &QUOTES,
        _ => return None,
    };
    let mut is_open = false;
    let is_after = |c: char| {
        is_open ^= quotes.contains(&c);
        !is_open && !quotes.contains(&c)
    };
    let rest = &quoted[quoted.find(is_after).unwrap_or(quoted.len())..];
    Some((text[..text.len() - rest.len()].replace(quotes, "\""), rest))
}

fn word_length(text: &str, first: char, last: Option<&Word>) -> usize {
    let after_first = &text[first.len_utf8()..];
    let after_word = || after_first.trim_start_matches(is_word_part);
    let size = after_size(text).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric()));
    // Before anything but a box, a dash is a bullet or stands between two lines.
    let is_missing_box = || {
        last.is_some_and(|last| last.is_size() || last.is_header())
            && after_first[..after_first.len() - after_word().len()].parse::<Square>().is_ok()
    };
    let rest = if let Some(rest) = size {
        rest
    } else if text.starts_with("http") {
        text.trim_start_matches(|c: char| !c.is_whitespace())
    } else if is_word_part(first) || first == '-' && is_missing_box() {
        after_word()
    } else if first.is_alphanumeric() {
        after_first.trim_start_matches(|c: char| c.is_alphanumeric() && !is_word_part(c))
    } else {
        after_first
    };
    text.len() - rest.len()
}

/// Ideographs make words of their own, since no space parts them from a record's.
fn is_word_part(c: char) -> bool {
    const FIRST_IDEOGRAPH: char = '\u{2e80}';
    matches!(c, '+' | '=') || c.is_alphanumeric() && c < FIRST_IDEOGRAPH
}
