use std::fs;

use dots_engine::coach::Lesson;
use end_to_end::{Browser, PHONE, saves};
use serde_json::json;

use crate::tour::tour;

/// Each catalog's tag, and its word for Undo.
fn languages() -> Vec<(String, String)> {
    let files =
        fs::read_dir(xtask::shell::root().join("ui/locales")).unwrap().map(|file| file.unwrap().path());
    let language = |file: std::path::PathBuf| {
        let catalog = fs::read_to_string(&file).unwrap();
        let undo = catalog.lines().find_map(|line| line.strip_prefix("undo = ")).unwrap();
        (file.file_stem().unwrap().to_str().unwrap().to_owned(), undo.to_owned())
    };
    let languages: Vec<_> = files.map(language).collect();
    assert!(languages.len() >= 4);
    languages
}

/// Elements whose text is cut off, spills out of its place, or leaves the screen.
const OVERFLOWING: &str = "$$('body *').filter(element => {
    if (element.closest('svg, .stage, .unseen, .brand, .round, noscript, input, textarea, select') || !element.checkVisibility()) return false;
    const box = element.getBoundingClientRect(), scrolls = getComputedStyle(element).overflowY == 'auto' && !element.matches('.status');
    const spills = element.scrollWidth > element.clientWidth + 1 || (!scrolls && element.scrollHeight > element.clientHeight + 3);
    return (element.clientWidth && spills) || box.left < 0 || box.right > innerWidth + 0.5;
}).map(element => element.className + ': ' + element.textContent.slice(-60))";

#[test]
fn no_language_clips_or_overflows_at_320_by_568() {
    let page = Browser::start(PHONE, xtask::page::dist());
    for (language, undo) in languages() {
        let check = |place: &str| assert_eq!(page.eval(OVERFLOWING), json!([]), "{language}: {place}");
        let load = |saved: saves::Save| page.load(&saved.with("language", language.clone()).to_json());
        load(saves::with_settings("?size=10x10&players=pccp&start=icelandic&level=master"));
        assert_eq!(
            (page.text("[data-action=undo]"), page.eval("document.documentElement.lang")),
            (undo, json!(language))
        );
        check("four players");
        page.press(&["settings"]);
        check("their settings");
        load(saves::winnable());
        tour(&page, check);
        for lesson in Lesson::ALL {
            page.press(&["back"]);
            page.click(&format!("[data-exercise={}]", lesson.id()));
            check(lesson.word());
        }
    }
}
