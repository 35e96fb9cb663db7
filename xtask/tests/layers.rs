//! In no crate, at no level of its module tree, do sibling modules import each other in a circle.
//!
//! A module may use what its parents define, but not what a binary's `main.rs` does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// The segments of a path, such as `solver::table`.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    items: BTreeSet<String>,
    /// The name that each `use` brings in, or `*`, and from where.
    uses: Vec<(String, Names)>,
    mentions: BTreeSet<Names>,
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<Names, Module>,
    macros: BTreeMap<String, Names>,
    /// The module that is being read, and the folder of its children.
    here: Names,
    folder: PathBuf,
}

impl Crate {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.here.clone()).or_default()
    }

    fn read(&mut self, file: &Path) {
        let source = fs::read_to_string(file).unwrap_or_else(|cause| panic!("{file:?}: {cause}"));
        self.visit_file(&syn::parse_file(&source).unwrap_or_else(|cause| panic!("{file:?}: {cause}")));
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Name(name) if name.ident == "self" => (prefix[prefix.len() - 1].clone(), prefix.into()),
            UseTree::Name(name) => (name.ident.to_string(), with(&name.ident)),
            UseTree::Rename(name) => (name.rename.to_string(), with(&name.ident)),
            UseTree::Glob(_) => ("*".into(), prefix.into()),
        };
        self.module().mentions.insert(path.clone());
        self.module().uses.push((name, path));
    }

    fn mention(&mut self, path: Names) {
        // A lone name in lower case is most likely a variable.
        if path.len() > 1 || path.iter().any(|name| name.starts_with(char::is_uppercase)) {
            self.module().mentions.insert(path);
        }
    }

    /// `#[macro_use]` lets a macro be called with no path, but the call still imports its module.
    fn mention_macro(&mut self, name: &str) {
        if let Some(home) = self.macros.get(name) {
            self.mention([&["crate".into()], &home[..]].concat());
        }
    }

    /// Finds the paths among a macro's tokens, which syn does not parse.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Names::new(), 0);
        for token in tokens {
            match &token {
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => self.mention(mem::replace(&mut path, vec![name.to_string()])),
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Punct(mark) if mark.as_char() == '!' => self.mention_macro(&path.concat()),
                _ => {}
            }
            colons = if token.to_string() == ":" { colons + 1 } else { 0 };
        }
        self.mention(path);
    }

    /// The full name of all that `path` passes through when written in `at`. No `use` is `followed` twice.
    fn follow(&self, at: &[String], path: &[String], followed: &[&Names]) -> Vec<Names> {
        let ([name, rest @ ..], Some(module)) = (path, self.modules.get(at)) else { return Vec::new() };
        let full = [at, &path[..1]].concat();
        match name.as_str() {
            "crate" => return self.follow(&[], rest, followed),
            "super" => return self.follow(&at[..at.len() - 1], rest, followed),
            "self" => return self.follow(at, rest, followed),
            _ if module.items.contains(name) => {
                return [self.follow(&full, rest, followed), vec![full]].concat();
            }
            _ => {}
        }
        let through = |wanted: &str, rest: &[String]| -> Vec<Vec<Names>> {
            let is_new = |from| !followed.iter().any(|&old| std::ptr::eq(old, from));
            let uses = module.uses.iter().filter(|(name, from)| name == wanted && is_new(from));
            uses.map(|(_, from)| self.follow(at, &[from, rest].concat(), &[followed, &[from]].concat()))
                .collect()
        };
        if module.uses.iter().any(|(used, _)| used == name) {
            return [through(name, rest).concat(), vec![full]].concat();
        }
        let has_name = |stops: &Vec<Names>| stops.iter().any(|stop| stop.last() == Some(name));
        through("*", path).into_iter().filter(has_name).flatten().collect()
    }
}

impl Visit<'_> for Crate {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Mod(item) => Some(&item.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.module().items.extend(name.map(ToString::to_string));
        if let Item::Macro(syn::ItemMacro { ident: Some(name), .. }) = item {
            self.macros.insert(name.to_string(), self.here.clone());
        }
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        for attribute in &item.attrs {
            match &attribute.meta {
                syn::Meta::List(list) if list.tokens.to_string() == "test" => return,
                // A file that is borrowed with `#[path]` is checked in its own crate.
                meta if meta.path().is_ident("path") => return,
                _ => {}
            }
        }
        self.folder.push(item.ident.to_string());
        self.here.push(item.ident.to_string());
        match &item.content {
            Some((_, items)) => items.iter().for_each(|item| self.visit_item(item)),
            None if self.folder.join("mod.rs").exists() => self.read(&self.folder.join("mod.rs")),
            None => self.read(&self.folder.with_extension("rs")),
        }
        self.here.pop();
        self.folder.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        call.path.get_ident().inspect(|name| self.mention_macro(&name.to_string()));
        self.scan(call.tokens.clone());
    }
}

/// Each group of siblings that all reach each other, in the crate that begins at `root`.
fn circles(root: &Path, is_binary: bool) -> Vec<String> {
    let mut tree = Crate { folder: root.parent().unwrap().into(), ..Crate::default() };
    tree.read(root);
    let mut imports = BTreeSet::new();
    for (from, module) in tree.modules.iter().filter(|(name, _)| !name.is_empty()) {
        for to in module.mentions.iter().flat_map(|path| tree.follow(from, path, &[])) {
            let Some(fork) = from.iter().zip(&to).position(|(from, to)| from != to) else { continue };
            let (from, to) = (&from[..=fork], &to[..=fork]);
            if tree.modules.contains_key(to) {
                imports.insert((from.join("::"), to.join("::")));
            } else if is_binary && fork == 0 && tree.modules[&to[..0]].items.contains(&to[0]) {
                imports.extend([(from[0].clone(), "main.rs".into()), ("main.rs".into(), from[0].clone())]);
            }
        }
    }
    let graph: DiGraphMap<&str, ()> = imports.iter().map(|(from, to)| (&**from, &**to)).collect();
    let groups = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    groups.map(|group| Vec::from_iter(BTreeSet::from_iter(group)).join(", ")).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let workspace = cargo_metadata::MetadataCommand::new().no_deps().exec().unwrap();
    let mut found = Vec::new();
    for target in workspace.packages.iter().flat_map(|package| &package.targets) {
        if !(target.is_test() || target.is_bench() || target.is_example() || target.is_custom_build()) {
            let circles = circles(target.src_path.as_ref(), target.is_bin());
            found.extend(circles.iter().map(|circle| format!("{}: {circle}", target.name)));
        }
    }
    assert!(found.is_empty(), "these modules import each other in a circle:\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    // `b` always imports `a`. Each case gives the rest of `main.rs`, the source of `a`, and the circle.
    for (main, a, circle) in [
        ("", "fn f() { super::b::B::new(); }", "a, b"),
        ("", "use crate::{b::{self as c}};", "a, b"),
        ("", "fn f() { dbg!(crate::b::B); }", "a, b"),
        ("use b::B as C;", "use super::C;", "a, b"),
        ("pub use b::*;", "use crate::B;", "a, b"),
        ("use b::B;", "use super::*; fn f(_: B) {}", "a, b"),
        ("", "fn f() { m!(); }", "a, b"),
        ("", "mod inner; mod y { use super::inner::X; }", "a::inner, a::y"),
        ("struct Main;", "use crate::Main;", "a, main.rs"),
        ("use b::*; use std::fs;", "use super::fs;", ""),
        ("", "mod x { use super::A; } #[cfg(test)] mod tests { use crate::b::B; }", ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let write = |file, source: &str| fs::write(folder.path().join(file), source).unwrap();
        fs::create_dir(folder.path().join("a")).unwrap();
        write("main.rs", &format!("#[macro_use] mod b; #[cfg(unix)] mod a; {main}"));
        write("b.rs", "use crate::a::A; pub struct B; macro_rules! m { () => {} }");
        write("a/mod.rs", &format!("pub struct A; {a}"));
        write("a/inner.rs", "use crate::a::y; pub struct X;");
        assert_eq!(circles(&folder.path().join("main.rs"), true).concat(), circle, "{main} {a}");
    }
}
