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
        ["orientation", "screenSize", "locale", "uiMode", "density", "fontScale"]
            .iter()
            .all(|change| handled.contains(change))
    );
}

#[test]
fn ios_declares_every_language_and_its_scene_and_asks_for_nothing() {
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
    assert_eq!(info.as_object().unwrap().keys().find(asks), None);
}
