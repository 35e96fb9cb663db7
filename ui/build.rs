//! Lists the catalogs in `locales/`, so that adding a language is adding one file.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for file in fs::read_dir("locales")? {
        let path = file?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let source = fs::read_to_string(&path)?;
            let name = source.lines().find_map(|line| line.strip_prefix("# Language: "));
            let name = name.ok_or(format!("{tag}.ftl does not name its language"))?;
            entries.push(format!("Language {{ tag: {tag:?}, name: {name:?} }}"));
        }
    }
    entries.sort();
    let is_message = |line: &&str| line.starts_with(|c: char| c.is_ascii_lowercase());
    let count = fs::read_to_string("locales/en.ftl")?.lines().filter(is_message).count();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("message-count.rs"), count.to_string())?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("languages.rs"),
        format!("&[{}]", entries.join(", ")),
    )?)
}
