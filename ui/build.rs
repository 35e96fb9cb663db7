//! Lists the catalogs in `locales/`, so that adding a language is adding one file, and gives each English message
//! a file of its own for `t!` to include.

#[path = "src/words/entry.rs"]
mod entry;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Fallible = Result<(), Box<dyn Error>>;

fn main() -> Fallible {
    println!("cargo::rerun-if-changed=locales");
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    list_languages(&locales, &out)?;
    split_english(&locales, &out)
}

fn list_languages(locales: &Path, out: &Path) -> Fallible {
    let mut entries = Vec::new();
    for file in fs::read_dir(locales)? {
        let path = file?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let source = fs::read_to_string(&path)?;
            let name = source.lines().find_map(|line| line.strip_prefix("# Language: "));
            let name = name.ok_or(format!("{tag}.ftl does not name its language"))?;
            entries.push(format!("Language {{ tag: {tag:?}, name: {name:?} }}"));
        }
    }
    entries.sort();
    Ok(fs::write(out.join("languages.rs"), format!("&[{}]", entries.join(", ")))?)
}

fn split_english(locales: &Path, out: &Path) -> Fallible {
    let source = fs::read_to_string(locales.join("en.ftl"))?;
    let first_lines = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
    for (id, _) in first_lines.filter_map(|line| line.split_once(" =")) {
        fs::write(out.join(format!("{id}.ftl")), entry::entry(&source, id).unwrap_or_default())?;
    }
    Ok(())
}
