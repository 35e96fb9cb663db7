//! The Fluent catalogs, and which one is in use.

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

#[derive(Clone, Copy)]
pub struct Language {
    pub tag: &'static str,
    pub(super) source: &'static str,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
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

    /// Its name in itself, read without parsing the catalog.
    pub fn name(self) -> &'static str {
        self.source.lines().find_map(|line| line.strip_prefix("# Language: ")).unwrap_or(self.tag)
    }

    /// The lines of one message. All but its first are indented or close a brace.
    pub(super) fn entry(self, id: &str) -> Option<&'static str> {
        let from_here = &self.source[self.source.find(&format!("\n{id} ="))? + 1..];
        let mut lines = from_here.split_inclusive('\n');
        let first = lines.next()?.len();
        let rest: usize = lines.take_while(|line| line.starts_with([' ', '}'])).map(str::len).sum();
        Some(&from_here[..first + rest])
    }
}

/// A language's messages, each parsed when it is first needed: parsing all would delay the start.
struct Catalog {
    language: Language,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

impl Catalog {
    fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
        // The marks would end up in copied text. `Cast` isolates names where it is needed.
        bundle.set_use_isolating(false);
        Self { language, parsed: RefCell::new(bundle) }
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut parsed = self.parsed.borrow_mut();
        if !parsed.has_message(id) {
            parsed.add_resource_overriding(FluentResource::try_new(self.language.entry(id)?.into()).ok()?);
        }
        let pattern = parsed.get_message(id)?.value()?;
        Some(parsed.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

thread_local!(static CATALOG: Cell<Option<ReadSignal<Catalog>>> = const { Cell::new(None) });

/// Makes every message follow `language`.
pub fn speak(language: ReadSignal<Language>) {
    // Messages are read inside `with`, where Sycamore panics if it has to bring a memo up to date.
    // So this is a plain signal.
    let catalog = create_signal(Catalog::new(language.get_untracked()));
    create_effect(move || catalog.set(Catalog::new(language.get())));
    CATALOG.set(Some(*catalog));
}

pub fn message(id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
    let arguments: FluentArgs = arguments.into_iter().collect();
    let formatted = CATALOG.get().and_then(|catalog| catalog.with(|catalog| catalog.format(id, &arguments)));
    formatted.unwrap_or_else(|| id.to_owned())
}
