//! The licences of all that the game ships, as one text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, PackageId};

use crate::shell::root;

const SHIPPED: [&str; 3] = ["dots-and-boxes", "dots-ui", "dots-worker"];
const OURS_AND_ASSETS: [(&str, &str); 3] = [
    ("Dots and Boxes", "LICENSE"),
    ("Nunito, the typeface", "ui/licences/nunito.txt"),
    ("Lucide, the icons", "ui/licences/lucide.txt"),
];

/// Each text stands once, under all that it is for. It covers every platform, since all share the one page.
pub fn text() -> Result<String> {
    let mut all = String::new();
    for (name, file) in OURS_AND_ASSETS {
        section(&mut all, name, &fs::read_to_string(root().join(file))?)?;
    }
    let metadata = MetadataCommand::new().current_dir(root()).other_options(["--locked".into()]).exec()?;
    let mut by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in
        linked(&metadata)?.into_iter().map(|id| &metadata[id]).filter(|package| package.source.is_some())
    {
        by_text.entry(notice(package)?).or_default().push(format!("{} {}", package.name, package.version));
    }
    by_text.iter().try_for_each(|(text, names)| section(&mut all, &names.join(", "), text))?;
    Ok(all)
}

fn section(all: &mut String, title: &str, text: &str) -> Result<()> {
    Ok(writeln!(all, "■ {title}\n\n{}\n", text.trim())?)
}

/// The packages whose code ends up in the programs, which build scripts and macros do not.
fn linked(metadata: &Metadata) -> Result<BTreeSet<&PackageId>> {
    let graph = metadata.resolve.as_ref().context("cargo gave no dependency graph")?;
    let roots = metadata.packages.iter().filter(|package| SHIPPED.contains(&package.name.as_str()));
    let mut waiting: Vec<&PackageId> = roots.map(|package| &package.id).collect();
    let mut found = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if !metadata[id].targets.iter().any(|target| target.is_proc_macro()) && found.insert(id) {
            let normal = graph[id]
                .deps
                .iter()
                .filter(|dep| dep.dep_kinds.iter().any(|kind| kind.kind == DependencyKind::Normal));
            waiting.extend(normal.map(|dep| &dep.pkg));
        }
    }
    Ok(found)
}

/// The package's own licence files, or only the MIT one where it offers that as a choice.
fn notice(package: &Package) -> Result<String> {
    let terms = package.license.as_deref().unwrap_or("its own terms");
    let folder = package.manifest_path.parent().context("a manifest is in a folder")?;
    let mut files = BTreeMap::new();
    for entry in folder.read_dir_utf8()? {
        let entry = entry?;
        let name = entry.file_name().to_uppercase();
        if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
            && entry.path().is_file()
        {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path())?).replace('\r', ""));
        }
    }
    if !terms.contains(" AND ") && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| name.contains("MIT"));
    }
    let source = package.repository.as_deref().unwrap_or("its package");
    // The Mozilla licence wants it said where the source can be had.
    let pointer = (files.is_empty() || terms.contains("MPL"))
        .then(|| format!("Licensed under {terms}. Source: {source}"));
    Ok(pointer.into_iter().chain(files.into_values()).collect::<Vec<_>>().join("\n\n"))
}
