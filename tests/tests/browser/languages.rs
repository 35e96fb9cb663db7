use std::cell::RefCell;
use std::fs;

use dots_engine::coach::Chapter;
use end_to_end::{Browser, DESKTOP, Device, PHONE, saves, side_by_side};
use serde_json::json;
use strum::VariantArray;

use crate::coach::LOST;
use crate::tour::{WIDE_NAME, tour};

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
    assert!(languages.len() >= 16);
    languages
}

/// Elements whose text is cut off, spills out of its place, or leaves the screen.
const OVERFLOWING: &str = "$$('body *').filter(element => {
    if (element.closest('svg, .stage, .unseen, .description, .brand, .emblem, .score-bar, .round, input, textarea, select') || !element.checkVisibility()) return false;
    const box = element.getBoundingClientRect(), scrolls = getComputedStyle(element).overflowY == 'auto' && !element.matches('.status');
    // A long name ends in an ellipsis, and an initial or an opponent hangs over an edge. The row of people scrolls.
    const spills = !element.matches('.name.long, [data-action=other-player] span, .faces bdi, [name=head-start]:not([value=nobody]) + span, .portrait, [data-stop], .pinned') && (element.scrollWidth > element.clientWidth + 1 || (!scrolls && element.scrollHeight > element.clientHeight + 3));
    return (element.clientWidth && spills) || box.left < 0 || (box.right > innerWidth + 0.5 && !element.matches('.pinned *'));
}).map(element => element.className + ': ' + element.textContent.slice(-60))";

/// The letters of a catalog that are painted as a character that no font has is.
const MISSING_GLYPHS: &str = "async file => {
    const letters = new Set((await (await fetch(file)).text()).match(/[^\\p{ASCII}\\p{C}\\p{Z}]/gu));
    const brush = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
    brush.direction = 'ltr';
    brush.font = `16px ${getComputedStyle(document.body).fontFamily}`;
    const painted = letter => (brush.clearRect(0, 0, 24, 24), brush.fillText(letter, 4, 18), brush.getImageData(0, 0, 24, 24).data.join());
    const missing = painted('\\u{10fffd}');
    return [...letters].filter(letter => painted(letter) == missing).join('');
}";

/// The longest that a name can be, near enough.
const NAMES: [&str; 2] = ["Maximiliane-Wilhelma", "Bartholomäus Müller"];

fn check_every_screen(page: &Browser, language: &str) {
    let faults = RefCell::new(Vec::new());
    let check = |place: &str| {
        let found = page.eval(OVERFLOWING);
        faults.borrow_mut().extend((found != json!([])).then(|| format!("{place}: {found}")));
    };
    let load = |saved: saves::Save| page.load(&saved.with("language", language).to_json());
    let named = |saved: saves::Save| saved.with("name-1", NAMES[0]).with("name-2", NAMES[1]);
    load(named(saves::with_settings("?size=10x10&players=ppcp&start=icelandic&level=master")));
    check("four players");
    page.press(&["new-game"]);
    check("their new game");
    load(named(saves::with_game("?opponent=human", "1x1 b1 a2 c2 b3")));
    check("two friends");
    load(
        saves::with_game("?opponent=human", "1x1 b1 a2 c2 b3")
            .with("name-1", WIDE_NAME)
            .with("name-2", "龘".repeat(20)),
    );
    check("wide names");
    page.press(&["new-game"]);
    check("wide names in a new game");
    for place in ["play", "me"] {
        page.go(place, &[]);
        check(&format!("wide names in {place}"));
    }
    load(saves::with_settings("?size=4x4").with("welcomed", false).with("knows-cost", false));
    check("welcome");
    page.press(&["hint"]);
    check("cost");
    load(named(saves::with_game("?opponent=human", LOST)));
    page.press(&["review"]);
    page.wait_for(".moments[data-cause]");
    check("a friend's moment");
    load(saves::winnable());
    tour(page, check);
    assert!(faults.borrow().is_empty(), "{language}:\n{}", faults.take().join("\n"));
}

#[test]
fn no_language_clips_or_overflows_at_320_by_568() {
    side_by_side(languages(), |(language, undo)| {
        let page = Browser::lean(PHONE);
        let fits = |place: &str| {
            assert_eq!(page.eval(OVERFLOWING), json!([]), "{language}: {place}");
            assert_eq!(page.eval("document.documentElement.scrollHeight"), 568, "{language}: {place}");
        };
        page.load(&saves::winnable().with("language", language.clone()).to_json());
        assert_eq!(
            (page.text("[data-action=undo]"), page.eval("document.documentElement.lang")),
            (undo, json!(language))
        );
        assert_eq!(page.eval(&format!("({MISSING_GLYPHS})('{language}.ftl')")), "", "{language}");
        let is_one_line = "$$('.name').every(name => name.clientHeight < 1.5 * parseFloat(getComputedStyle(name).fontSize))";
        assert_eq!(page.eval(is_one_line), true, "{language}");
        let board = || {
            page.settle();
            page.eval("JSON.stringify($('.felt').getBoundingClientRect())")
        };
        let first = board();
        page.press(&["hint"]);
        page.play_by_clicks(|position| {
            assert_eq!(board(), first, "{language}");
            end_to_end::best_line(position)
        });
        assert_eq!(board(), first, "{language}: the result");
        page.load(&saves::with_settings("?players=pppp").with("language", language.clone()).to_json());
        let is_whole = "$$('.name').every(name => name.scrollHeight <= name.clientHeight + 3)";
        assert_eq!(page.eval(is_whole), true, "{language}: four players with no names");
        check_every_screen(&page, &language);
        page.press(&["back"]);
        for &chapter in Chapter::VARIANTS {
            // By script: a pointer would have to wait for each screen to settle.
            let press = |selector: &str| {
                page.wait_for(selector);
                page.eval(&format!("$({}).click()", json!(selector)));
            };
            ["[data-action=close]", &format!("[data-exercise=chapter-{chapter}]")]
                .into_iter()
                .for_each(press);
            for lesson in chapter.lessons() {
                press(&format!("[data-exercise={}]", lesson.id()));
                page.wait_for(".exercise");
                fits(&lesson.to_string());
                press("[data-action=back]");
            }
        }
    });
}

#[test]
fn nothing_is_cut_off_on_a_phone_held_sideways_a_tablet_or_a_desktop_or_with_text_twice_the_size() {
    let page = Browser::lean(Device { width: 667, height: 375, ..PHONE });
    check_every_screen(&page, "de");
    assert_eq!(page.eval("document.documentElement.scrollHeight"), 375);
    for device in [Device { width: 768, height: 1024, ..PHONE }, DESKTOP] {
        page.emulate(device, 1);
        for place in ["play", "puzzles", "learn", "me"] {
            page.go(place, &[]);
            assert_eq!(page.eval(OVERFLOWING), json!([]), "{place}, {} wide", device.width);
            assert_eq!(page.eval("document.documentElement.scrollHeight"), device.height, "{place}");
        }
    }
    page.emulate(PHONE, 1);
    page.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": 32 } }));
    check_every_screen(&page, "de");
    assert_eq!(page.eval("getComputedStyle(document.documentElement).fontSize"), "32px");
}

#[test]
fn in_arabic_the_screen_mirrors_and_the_board_does_not_and_a_week_begins_where_the_locale_has_it() {
    let page = Browser::with(PHONE, &saves::winnable().with("language", "ar"));
    let is_left_of = |one: &str, other: &str| page.centre(one)[0] < page.centre(other)[0];
    assert!(
        is_left_of("[data-action=this-game]", "[data-action=home]")
            && is_left_of(".card[data-seat=B]", ".card[data-seat=A]")
    );
    assert!(is_left_of("[data-line=b1]", "[data-line=d1]"));
    page.play_by_clicks(end_to_end::best_line);
    assert!(page.status().contains("7\u{200f}–\u{200f}2"));
    for (language, first) in [("ar", "س"), ("de", "M"), ("ja", "日")] {
        page.load(&saves::winnable().with("language", language).to_json());
        page.go("puzzles", &["calendar"]);
        page.wait_for(".days small");
        assert_eq!(page.text(".days small"), first);
    }
}
