//! The Fluent catalogs, and which one is in use.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use sycamore::prelude::*;

/// A message in the player's language: `t!("lines-left", left = 3, all = 40)`. A view that calls it
/// follows a change of language.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// It is built in, so there are always words. The others are fetched, since a player needs only one.
const ENGLISH: &str = include_str!("../../locales/en.ftl");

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
        let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let nearest = |wanted: &str| {
            let exact = Self::ALL.iter().find(|language| language.tag.eq_ignore_ascii_case(wanted));
            exact.or_else(|| Self::ALL.iter().find(|language| primary(language.tag) == primary(wanted)))
        };
        let mut wishes = chosen.into_iter().chain(system.iter().map(String::as_str)).chain(["en"]);
        *wishes.find_map(nearest).unwrap_or(&Self::ALL[0])
    }
}

/// A language's messages, each parsed when it is first needed: parsing all would delay the start.
pub struct Catalog {
    pub tag: &'static str,
    source: Cow<'static, str>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

impl Default for Catalog {
    fn default() -> Self {
        Self::new("en", ENGLISH.into())
    }
}

impl Catalog {
    pub fn new(tag: &'static str, source: Cow<'static, str>) -> Self {
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        // The marks would end up in copied text. `Cast` isolates names where it is needed.
        bundle.set_use_isolating(false);
        Self { tag, source, parsed: RefCell::new(bundle) }
    }

    /// The lines of one message. All but its first are indented or close a brace.
    pub(super) fn entry(&self, id: &str) -> Option<&str> {
        let from_here = &self.source[self.source.find(&format!("\n{id} ="))? + 1..];
        let mut lines = from_here.split_inclusive('\n');
        let first = lines.next()?.len();
        let rest: usize = lines.take_while(|line| line.starts_with([' ', '}'])).map(str::len).sum();
        Some(&from_here[..first + rest])
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut parsed = self.parsed.borrow_mut();
        if !parsed.has_message(id) {
            parsed.add_resource_overriding(FluentResource::try_new(self.entry(id)?.into()).ok()?);
        }
        let pattern = parsed.get_message(id)?.value()?;
        Some(parsed.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

thread_local!(static CATALOG: Cell<Option<ReadSignal<Catalog>>> = const { Cell::new(None) });

/// Makes every message follow `catalog`. Messages are read inside `with`, where Sycamore panics if it has to
/// bring a memo up to date, so this is a plain signal.
pub fn speak(catalog: Signal<Catalog>) {
    CATALOG.set(Some(*catalog));
}

pub fn message(id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
    let arguments: FluentArgs = arguments.into_iter().collect();
    let formatted = CATALOG.get().and_then(|catalog| catalog.with(|catalog| catalog.format(id, &arguments)));
    formatted.unwrap_or_else(|| id.to_owned())
}
