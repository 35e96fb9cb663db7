//! The Fluent catalogs, and which one is in use.

use std::cell::Cell;

use dots_engine::coach::Term;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use sycamore::prelude::*;
use unic_langid::LanguageIdentifier;

/// A message in the player's language: `t!("lines-left", left = 3, all = 40)`. A view that calls it
/// follows a change of language.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// It is built in, so there are always words. Other languages are fetched, since a player needs only one.
pub const ENGLISH: &str = "en";

/// Stands for the `<` of a catalog's own tags. No name has it, so none can pass for a tag.
const TAG: &str = "\u{1}";

#[derive(Clone, Copy, PartialEq)]
pub struct Language {
    pub tag: &'static str,
    /// In itself.
    pub name: &'static str,
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The player's choice, else the first of the system's languages that there is, else English.
    pub fn choose(chosen: Option<&str>, system: &[String]) -> Self {
        let wishes = chosen.into_iter().chain(system.iter().map(String::as_str)).chain([ENGLISH]);
        let parsed = wishes.filter_map(|tag| tag.parse::<LanguageIdentifier>().ok());
        // Another script of the player's language serves better than their next language.
        let wishes: Vec<_> = parsed
            .flat_map(|wish| [wish.clone(), LanguageIdentifier::from_parts(wish.language, None, None, &[])])
            .collect();
        let known: Vec<LanguageIdentifier> =
            Self::ALL.iter().filter_map(|language| language.tag.parse().ok()).collect();
        let best = negotiate_languages(&wishes, &known, None, NegotiationStrategy::Lookup);
        *Self::ALL
            .iter()
            .find(|language| best.first().is_some_and(|best| **best == language.tag))
            .unwrap_or(&Self::ALL[0])
    }
}

/// A language's messages.
pub struct Catalog {
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Catalog {
    fn default() -> Self {
        Self::new(ENGLISH, include_str!("../../locales/en.ftl"))
    }
}

impl Catalog {
    pub fn new(tag: &'static str, source: &str) -> Self {
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        // The marks would end up in copied text. `Participants` isolates names where it is needed.
        bundle.set_use_isolating(false);
        // A message with an error costs only itself.
        bundle.add_resource_overriding(
            FluentResource::try_new(source.replace('<', TAG)).unwrap_or_else(|(rest, _)| rest),
        );
        Self { tag, bundle }
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

thread_local!(static CATALOG: Cell<Option<ReadSignal<Catalog>>> = const { Cell::new(None) });

/// Makes every message follow `catalog`. Messages are read inside `with`, where Sycamore panics if it has to
/// bring a memo up to date, so this is a plain signal.
pub fn speak(catalog: Signal<Catalog>) {
    CATALOG.set(Some(*catalog));
}

/// The language of the messages.
pub fn language_tag() -> &'static str {
    CATALOG.get().map_or(ENGLISH, |catalog| catalog.with(|catalog| catalog.tag))
}

/// A sentence in pieces, each with the term that it is marked as, if any.
pub fn pieces(sentence: &str) -> Vec<(String, Option<Term>)> {
    let mut parts = sentence.split(TAG);
    let first = parts.next().map(|text| (text.to_owned(), None));
    // A closing tag names no term.
    let tagged =
        parts.filter_map(|part| part.split_once('>')).map(|(tag, text)| (text.to_owned(), tag.parse().ok()));
    first.into_iter().chain(tagged).collect()
}

pub fn message(id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
    let arguments: FluentArgs = arguments.into_iter().collect();
    let formatted = CATALOG.get().and_then(|catalog| catalog.with(|catalog| catalog.format(id, &arguments)));
    formatted.unwrap_or_else(|| id.to_owned())
}
