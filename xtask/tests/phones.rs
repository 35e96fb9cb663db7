//! The configuration that an Android or iOS build would use.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use xtask::shell::root;
use xtask::tauri::phone_settings;

fn read(path: &str) -> String {
    fs::read_to_string(root().join("src-tauri").join(path)).unwrap()
}

fn attribute<'a>(node: roxmltree::Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

#[test]
fn the_version_in_cargo_toml_is_the_only_one_and_its_code_rises() {
    let version = env!("CARGO_PKG_VERSION");
    assert!(read("../Cargo.toml").contains(&format!("version = \"{version}\"")));
    assert!(read("Cargo.toml").contains("version.workspace = true"));
    assert_eq!(read("tauri.conf.json").parse::<Value>().unwrap().get("version"), None);
    let settings = phone_settings(version).unwrap();
    assert_eq!([&settings["version"], &settings["bundle"]["iOS"]["bundleVersion"]], [version; 2]);

    // F-Droid reads it from the source.
    let committed =
        read("tauri.conf.json").parse::<Value>().unwrap()["bundle"]["android"]["versionCode"].take();
    assert_eq!(committed, settings["bundle"]["android"]["versionCode"]);
    assert!(
        read("linux/org.dotsandboxes.game.metainfo.xml").contains(&format!("<release version=\"{version}\""))
    );

    let code = |version| phone_settings(version).unwrap()["bundle"]["android"]["versionCode"].take();
    assert_eq!(
        ["0.1.0", "0.1.999", "0.2.0", "1.0.0"].map(code),
        [1000, 1999, 2000, 1_000_000].map(|code| json!(code))
    );
    assert!(["0.1.1000", "1.0.0-rc.1"].iter().all(|version| phone_settings(version).is_err()));
    let gradle = read("gen/android/app/build.gradle.kts");
    assert!(
        ["versionCode", "versionName"]
            .iter()
            .all(|key| gradle
                .contains(&format!("{key} = tauriProperties.getProperty(\"tauri.android.{key}\"")))
    );
}

#[test]
fn a_release_for_android_has_no_network_and_keeps_its_activity() {
    let texts =
        ["main", "release"].map(|kind| read(&format!("gen/android/app/src/{kind}/AndroidManifest.xml")));
    let manifests = texts.each_ref().map(|text| roxmltree::Document::parse(text).unwrap());
    let nodes = |name: &'static str| {
        manifests
            .iter()
            .flat_map(|manifest| manifest.descendants())
            .filter(move |node| node.has_tag_name(name))
    };
    let permissions: Vec<_> = nodes("uses-permission")
        .map(|node| (attribute(node, "name").unwrap(), attribute(node, "node")))
        .collect();
    assert_eq!(
        permissions,
        [("android.permission.VIBRATE", None), ("android.permission.INTERNET", Some("remove"))]
    );
    let handled: Vec<&str> =
        attribute(nodes("activity").next().unwrap(), "configChanges").unwrap().split('|').collect();
    assert!(
        [
            "orientation",
            "screenSize",
            "locale",
            "uiMode",
            "density",
            "fontScale",
            "fontWeightAdjustment",
            "assetsPaths"
        ]
        .iter()
        .all(|change| handled.contains(change))
    );
}

#[test]
fn ios_declares_every_language_and_its_scene_and_asks_only_to_save_a_picture() {
    let config: Value = read("tauri.conf.json").parse().unwrap();
    let info = read(config["bundle"]["iOS"]["infoPlist"].as_str().unwrap());
    let info: Value = plist::from_bytes(info.as_bytes()).unwrap();
    let catalogs = fs::read_dir(root().join("ui/locales")).unwrap().map(|file| file.unwrap().path());
    let tags: BTreeSet<String> =
        catalogs.map(|path| path.file_stem().unwrap().to_str().unwrap().into()).collect();
    assert_eq!(info["CFBundleLocalizations"], json!(tags));
    let scene = &info["UIApplicationSceneManifest"]["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"]
        [0];
    assert_eq!(scene["UISceneDelegateClassName"], "TaoSceneDelegate");
    let asks = |key: &&String| {
        key.ends_with("UsageDescription")
            || ["NSAppTransportSecurity", "NSBonjourServices"].contains(&key.as_str())
    };
    assert_eq!(
        info.as_object().unwrap().keys().filter(asks).collect::<Vec<_>>(),
        ["NSPhotoLibraryAddUsageDescription"]
    );
}

#[test]
fn what_only_a_phone_could_show_to_be_wrong_stays_mended() {
    let workflow = read("../.github/workflows/release.yml");
    for (file, needed) in [
        ("gen/android/app/src/main/java/org/dotsandboxes/game/DevicePlugin.kt", "\"wt\")"),
        ("src/lib.rs", "app.run(platform::follow_scenes)"),
        ("../xtask/src/ios.rs", "component add llvm-tools"),
        ("../ui/src/host/browser.rs", ".persist()"),
    ] {
        assert!(read(file).contains(needed), "{file} lacks {needed}");
    }
    assert!(!workflow.contains("idb") && !workflow.contains("open -a Simulator"));
    let android = workflow.split("name: package-android").next().unwrap().rsplit("- uses:").next().unwrap();
    assert!(
        android.contains("if: env.ANDROID_KEYSTORE != ''"),
        "a package with a debug key must not be published"
    );
}

#[test]
fn every_platform_opens_the_scheme_that_the_page_writes() {
    let links = read("tauri.conf.json").parse::<Value>().unwrap()["plugins"]["deep-link"].take();
    let scheme = links["desktop"]["schemes"][0].as_str().unwrap();
    assert_eq!(links["mobile"][0]["scheme"][0], scheme);
    assert!(read("../ui/src/app/links.rs").contains(&format!("\"{scheme}://open\"")));
    assert!(read("linux/dots-and-boxes.desktop").contains(&format!("MimeType=x-scheme-handler/{scheme};")));
}

#[test]
fn each_language_has_a_listing_within_the_stores_limits() {
    for catalog in xtask::catalogs::Catalog::all().unwrap() {
        for (id, most) in [
            ("title", 30),
            ("store-subtitle", 30),
            ("store-summary", 80),
            ("store-keywords", 100),
            ("store-description", 4000),
        ] {
            assert!(catalog.text(id).unwrap().chars().count() <= most, "{id} in {}", catalog.tag);
        }
    }
}
