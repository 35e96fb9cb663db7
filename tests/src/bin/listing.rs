//! Writes what the stores ask for into `fastlane/`, as fastlane and F-Droid read it.
//!
//! With arguments, such as `en de`, only those languages get screenshots.

use std::path::Path;
use std::{env, fs};

use end_to_end::{Browser, Device, PHONE, saves};
use xtask::catalogs::Catalog;
use xtask::page::{PRIVACY, dist};
use xtask::shell::{root, variable};

/// Each language's tag, where Google Play or the App Store has another for it.
const LOCALES: [(&str, &str, &str); 15] = [
    ("ar", "ar", "ar-SA"),
    ("de", "de-DE", "de-DE"),
    ("en", "en-US", "en-US"),
    ("es", "es-ES", "es-ES"),
    ("fr", "fr-FR", "fr-FR"),
    ("hi", "hi-IN", "hi"),
    ("it", "it-IT", "it"),
    ("ja", "ja-JP", "ja"),
    ("nl", "nl-NL", "nl-NL"),
    ("pl", "pl-PL", "pl"),
    ("pt-BR", "pt-BR", "pt-BR"),
    ("ru", "ru-RU", "ru"),
    ("tr", "tr-TR", "tr"),
    ("zh-Hans", "zh-CN", "zh-Hans"),
    ("zh-Hant", "zh-TW", "zh-Hant"),
];

fn main() {
    let (only, fastlane): (Vec<String>, _) = (env::args().skip(1).collect(), root().join("fastlane"));
    let browser = Browser::start(PHONE, dist());
    for catalog in Catalog::all().expect("the catalogs") {
        let tag = catalog.tag.as_str();
        let (_, google, apple) =
            LOCALES.into_iter().find(|locale| locale.0 == tag).unwrap_or((tag, tag, tag));
        let android = fastlane.join("metadata/android").join(google);
        texts(&catalog, &android, &fastlane.join("metadata").join(apple));
        if only.is_empty() || only.contains(&catalog.tag) {
            let (images, ios) = (android.join("images"), fastlane.join("screenshots").join(apple));
            let screens = [
                (images.join("phoneScreenshots/"), 360, 640, 3),
                (images.join("sevenInchScreenshots/"), 600, 960, 2),
                (images.join("tenInchScreenshots/"), 1280, 800, 2),
                (ios.join("iphone-"), 440, 956, 3),
                (ios.join("ipad-"), 1032, 1376, 2),
                (fastlane.join("screenshots-mac").join(apple).join("mac-"), 1280, 800, 1),
            ];
            scenes(&browser, tag, |number| {
                for (start, width, height, density) in &screens {
                    let file = format!("{}{number}.png", start.display());
                    write(Path::new(&file), "");
                    browser.emulate(Device { width: *width, height: *height, has_touch: true }, *density);
                    browser.settle();
                    browser.screenshot(Path::new(&file));
                }
            });
            fs::copy(root().join("ui/static/icon-512.png"), images.join("icon.png")).expect("the icon");
        }
    }
}

fn texts(catalog: &Catalog, android: &Path, apple: &Path) {
    let text = |id: &str| catalog.text(id).expect("a message").replace('\n', "\n\n") + "\n";
    for (folder, name, id) in [
        (android, "title", "title"),
        (android, "short_description", "store-summary"),
        (android, "full_description", "store-description"),
        (apple, "name", "title"),
        (apple, "subtitle", "store-subtitle"),
        (apple, "keywords", "store-keywords"),
        (apple, "description", "store-description"),
    ] {
        write(&folder.join(format!("{name}.txt")), &text(id));
    }
    if let Some(site) = variable("DOTS_SITE") {
        write(&apple.join("privacy_url.txt"), &format!("{}/{PRIVACY}\n", site.trim_end_matches('/')));
        write(&apple.join("support_url.txt"), &site);
    }
}

fn scenes(browser: &Browser, language: &str, take: impl Fn(usize)) {
    let load = |lines: usize| browser.load(&saves::showpiece(lines).with("language", language).to_json());
    load(28);
    take(1);
    browser.go("play", &["journey"]);
    browser.wait_for(".map");
    take(2);
    browser.go("puzzles", &[]);
    take(3);
    browser.go("learn", &[]);
    take(4);
    load(40);
    browser.press(&["review"]);
    browser.wait_for(".moments[data-cause]");
    take(5);
}

fn write(file: &Path, text: &str) {
    file.parent()
        .map(fs::create_dir_all)
        .transpose()
        .and_then(|_| fs::write(file, text))
        .expect("a writable folder");
}
