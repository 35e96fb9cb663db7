//! The top-level modules of the engine, of its solver and of the front end depend on each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    source
        .lines()
        .take_while(|line| *line != "mod tests {")
        .filter(|line| !line.trim().starts_with("//"))
        .collect()
}

/// The modules that are left once all that import nothing else are taken away, again and again.
/// They name each other by paths that begin with `prefix`.
fn in_circles(folder: &str, prefix: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let imports = |path: &Path| -> BTreeSet<String> {
        let name = |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        code(path).split(prefix).skip(1).map(name).collect()
    };
    let paths = entries.map(|entry| entry.unwrap().path());
    let mut modules: BTreeMap<String, _> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), imports(&path))).collect();
    assert!(modules.values().any(|imports| !imports.is_empty()));
    while let Some(lowest) = modules.iter().find_map(|(name, imports)| {
        imports.iter().all(|import| import == name || !modules.contains_key(import)).then(|| name.clone())
    }) {
        modules.remove(&lowest);
    }
    modules.into_keys().collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for (folder, prefix) in [("src", "crate::"), ("src/solver", "crate::solver::"), ("../ui/src", "crate::")]
    {
        assert_eq!(in_circles(folder, prefix), [""; 0], "{folder}");
    }
}
