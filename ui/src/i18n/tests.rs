use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use dots_engine::coach::Term;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use sycamore::prelude::*;

use super::{Catalog, Language, speak};

fn source(language: Language) -> &'static str {
    fs::read_to_string(format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag)).unwrap().leak()
}

fn catalog(language: Language) -> Catalog {
    Catalog::new(language.tag, source(language), &[])
}

/// A message's variables, and its variants but for the plural forms, which differ by language.
fn needs(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inner) | Expression::Select { selector: inner, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inner {
            found.insert(format!("${}", id.name));
        }
        let Expression::Select { variants, .. } = expression else { continue };
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key
                && !["zero", "one", "two", "few", "many", "other"].contains(&name)
            {
                found.insert(name.to_owned());
            }
            needs(&variant.value, found);
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let catalog = fluent_syntax::parser::parse(source(language))
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag));
    let mut messages = BTreeMap::new();
    for entry in catalog.body {
        if let Entry::Message(message) = entry {
            let mut found = BTreeSet::new();
            needs(&message.value.unwrap(), &mut found);
            assert!(
                messages.insert(message.id.name, found).is_none(),
                "{} is defined twice",
                message.id.name
            );
        }
    }
    messages
}

fn ids_used_in(folder: &Path) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids.extend(ids_used_in(&path));
        } else if !path.ends_with("tests.rs") {
            let source = fs::read_to_string(path).unwrap();
            let calls =
                source.match_indices("t!(").filter(|&(at, _)| !source[..at].ends_with(char::is_alphabetic));
            ids.extend(calls.map(|(at, _)| source[at..].split('"').nth(1).unwrap().to_owned()));
        }
    }
    ids
}

/// `xtask` puts these into the page and the stores' listings.
fn is_for_the_build(id: &str) -> bool {
    id.starts_with("store-") || id == "cannot-start"
}

fn language(tag: &str) -> Language {
    Language::choose(Some(tag), &[])
}

#[test]
fn english_has_every_message_that_is_used_and_no_other() {
    let used = ids_used_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let defined: BTreeSet<String> =
        messages(language("en")).into_keys().filter(|id| !is_for_the_build(id)).map(String::from).collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn every_language_has_the_messages_variables_and_variants_of_english() {
    let english = messages(language("en"));
    for &other in Language::ALL {
        let translated = messages(other);
        assert_eq!(
            translated.keys().collect::<Vec<_>>(),
            english.keys().collect::<Vec<_>>(),
            "{}",
            other.tag
        );
        for (id, needed) in &english {
            assert_eq!(&translated[id], needed, "{id} in {}", other.tag);
        }
    }
}

#[test]
fn the_choice_wins_over_the_system_and_english_is_the_last_resort() {
    let tag = |chosen, system: &[&str]| {
        Language::choose(chosen, &system.iter().map(|tag| tag.to_string()).collect::<Vec<_>>()).tag
    };
    assert_eq!(tag(Some("es"), &["de-AT"]), "es");
    assert_eq!(tag(None, &["fi", "de-AT", "en"]), "de");
    assert_eq!(tag(None, &["zh-CN"]), "zh-Hans");
    assert_eq!(["zh-TW", "zh-HK", "zh-Hant-CN"].map(|system| tag(None, &[system, "en"])), ["zh-Hant"; 3]);
    assert_eq!(
        ["zh", "zh-Hans-HK", "pt-PT", "pt"].map(|system| tag(None, &[system])),
        ["zh-Hans", "zh-Hans", "pt-BR", "pt-BR"]
    );
    assert_eq!(tag(Some("klingon"), &["fi"]), "en");
}

#[test]
fn a_catalog_that_lacks_a_message_has_it_from_english() {
    assert!(Language::ALL.iter().all(|&language| catalog(language).is_whole));
    let _ = create_root(|| {
        let part = Catalog::new("de", "undo = Zurück", &[]);
        assert!(!part.is_whole);
        speak(create_signal(part.completed_by(source(language("en")))));
        assert_eq!([t!("undo"), t!("hint")], ["Zurück", "Hint"]);
    });
}

#[test]
fn plurals_follow_the_language_and_a_name_is_never_read_as_a_message() {
    let _ = create_root(|| {
        let chosen = create_signal(catalog(language("en")));
        speak(chosen);
        assert_eq!(
            [1, 2].map(|boxes| t!("verdict-costs", boxes = boxes)),
            ["That costs 1 box.", "That costs 2 boxes."]
        );
        assert_eq!(t!("turn", who = "other", name = "{ $x } <b>"), "{ $x } <b>’s turn");
        chosen.set(catalog(language("es")));
        assert!(
            t!("verdict-costs", boxes = 1).contains("1 caja.")
                && t!("verdict-costs", boxes = 2).contains("2 cajas.")
        );
    });
}

#[test]
fn a_catalog_marks_only_terms_of_the_glossary_and_a_name_can_mark_none() {
    for &language in Language::ALL {
        for (tag, text) in source(language).split('<').skip(1).filter_map(|part| part.split_once('>')) {
            assert!(tag.trim_start_matches('/').parse::<Term>().is_ok(), "{}: <{tag}>{text}", language.tag);
        }
    }
    let _ = create_root(|| {
        speak(create_signal(catalog(language("en"))));
        let pieces = super::pieces(&t!("reason-last-safe-line", other = "<loop>Mo</loop>"));
        let expected = [
            ("After this, <loop>Mo</loop> runs out of ", None),
            ("safe lines", Some(Term::SafeLine)),
            (" first.", None),
        ];
        assert_eq!(pieces, expected.map(|(text, term)| (text.to_owned(), term)));
    });
}
