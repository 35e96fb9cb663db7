//! The Fluent catalogs, and which one is in use.

use std::cell::Cell;

use dots_engine::coach::Term;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use sycamore::prelude::*;
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// A message in the player's language: `t!("lines-left", left = 3, all = 40)`. A view that calls it
/// follows a change of language.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// What another language lacks is said in this one.
pub const ENGLISH: &str = "en";

/// How many the English catalog has.
const MESSAGE_COUNT: usize = include!(concat!(env!("OUT_DIR"), "/message-count.rs"));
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
        let mut wishes = chosen.into_iter().chain(system.iter().map(String::as_str)).chain([ENGLISH]);
        wishes.find_map(Self::nearest).unwrap_or(Self::ALL[0])
    }

    /// Another country's or another script's form of a language serves better than the player's next language.
    fn nearest(tag: &str) -> Option<Self> {
        let wish: LanguageIdentifier = tag.parse().ok()?;
        let is_traditional = wish.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
        let script = wish.script.or(is_traditional.then(|| "Hant".parse().ok()).flatten());
        let likeness = |language: &Self| {
            let known: LanguageIdentifier = language.tag.parse().ok()?;
            (known.language == wish.language).then_some((known.script == script, known.region == wish.region))
        };
        Self::ALL.iter().rev().copied().filter(|language| likeness(language).is_some()).max_by_key(likeness)
    }
}

/// A language's messages.
pub struct Catalog {
    pub tag: &'static str,
    /// For the browser's own tables of dates and numbers.
    locale: String,
    pub is_right_to_left: bool,
    pub is_whole: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    /// `system` is the system's languages, whose country decides how dates are written.
    pub fn new(tag: &'static str, source: &str, system: &[String]) -> Self {
        let language: LanguageIdentifier = tag.parse().unwrap_or_default();
        let is_right_to_left = language.character_direction() == CharacterDirection::RTL;
        let locale =
            system.iter().find(|own| Language::nearest(own).is_some_and(|nearest| nearest.tag == tag));
        let mut bundle = FluentBundle::new(vec![language]);
        // Elsewhere the marks would only end up in copied text, and `isolated` sets them where a name needs them.
        bundle.set_use_isolating(is_right_to_left);
        bundle.set_formatter(Some(|value, _| grouped(value)));
        let resource = parsed(source);
        let is_whole = resource.entries().count() >= MESSAGE_COUNT;
        bundle.add_resource_overriding(resource);
        // The board's coordinates and the scores have Western digits, so all other numbers do too.
        let locale =
            format!("{}-u-nu-latn", locale.map_or(tag, |own| own.split("-u-").next().unwrap_or(own)));
        Self { tag, locale, is_right_to_left, is_whole, bundle }
    }

    /// With the messages that it lacks from `source`.
    #[must_use]
    pub fn completed_by(mut self, source: &str) -> Self {
        // Its errors are the messages that are already there.
        let _ = self.bundle.add_resource(parsed(source));
        self
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

/// A message with an error costs only itself.
fn parsed(source: &str) -> FluentResource {
    FluentResource::try_new(source.replace('<', TAG)).unwrap_or_else(|(rest, _)| rest)
}

/// A number of five digits or more, in groups. A rating has none.
fn grouped(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    (number.value >= 10_000.0).then(|| js_sys::Number::from(number.value).to_locale_string(&locale()).into())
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

pub fn is_right_to_left() -> bool {
    CATALOG.get().is_some_and(|catalog| catalog.with(|catalog| catalog.is_right_to_left))
}

/// For figures such as 3×5 and +12, which a script that runs the other way would turn round.
pub fn left_to_right(figures: String) -> String {
    if is_right_to_left() { format!("\u{2066}{figures}\u{2069}") } else { figures }
}

pub fn locale() -> String {
    CATALOG.get().map_or(ENGLISH.into(), |catalog| catalog.with(|catalog| catalog.locale.clone()))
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
