//! Imports point one way: a folder uses only the folders below it, and no files use each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// From the top. `docs/architecture.md` says what each is for.
const LAYERS: [&str; 15] = [
    "cli", "app", "editor", "screens", "play", "progress", "ui", "input", "platform", "view", "tools", "sim", "level",
    "art", "assets",
];

type Segments = Vec<String>;

/// What one file defines and names. A path is as it is written, so it is relative to the file's module.
#[derive(Default)]
struct File {
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    used: Vec<Segments>,
    /// How many inline modules the visit is inside.
    depth: usize,
}

impl File {
    /// A path in an inline module, as the file around that module would write it.
    fn outside(&self, path: &[String]) -> Segments {
        let skipped = path.iter().take(self.depth).take_while(|segment| *segment == "super").count();
        path[skipped..].to_vec()
    }

    fn add_use(&mut self, tree: &syn::UseTree, mut path: Segments, is_a_reexport: bool) {
        let (ident, name) = match tree {
            syn::UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_use(&inner.tree, path, is_a_reexport);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, path.clone(), is_a_reexport));
            }
            syn::UseTree::Glob(_) => return self.globs.push(self.outside(&path)),
            syn::UseTree::Name(name) => (&name.ident, None),
            syn::UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend(Some(ident.to_string()).filter(|ident| ident != "self"));
        let path = self.outside(&path);
        if !is_a_reexport || path[0] == "crate" {
            self.used.push(path.clone());
        }
        self.imported.insert(name.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &syn::Item) {
        use syn::Item::*;
        let name = match item {
            Use(it) => return self.add_use(&it.tree, Vec::new(), !matches!(it.vis, syn::Visibility::Inherited)),
            Const(it) => Some(&it.ident),
            Enum(it) => Some(&it.ident),
            Fn(it) => Some(&it.sig.ident),
            Static(it) => Some(&it.ident),
            Struct(it) => Some(&it.ident),
            Trait(it) => Some(&it.ident),
            Type(it) => Some(&it.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        let is_a_module = usize::from(matches!(item, Mod(_)));
        self.depth += is_a_module;
        visit::visit_item(self, item);
        self.depth -= is_a_module;
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Segments = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.used.push(self.outside(&segments));
        visit::visit_path(self, path);
    }
}

/// The files of a crate, by the paths of their modules.
struct Crate(BTreeMap<Segments, File>);

impl Crate {
    fn of<'a>(sources: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let parse = |(name, text): (&str, &str)| {
            let module = name.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
            let mut file = File::default();
            file.visit_file(&syn::parse_file(text).unwrap());
            (module.map(String::from).collect(), file)
        };
        Self(sources.into_iter().map(parse).collect())
    }

    /// The file that defines what a path names, and whether that is the file's whole module.
    fn resolve(&self, from: &[String], path: &[String], fuel: u8) -> Option<(Segments, bool)> {
        let Some((first, rest)) = path.split_first() else { return Some((from.to_vec(), true)) };
        let (file, fuel) = (self.0.get(from)?, fuel.checked_sub(1)?);
        let child = [from, std::slice::from_ref(first)].concat();
        let through = |prefix: &[String], rest| self.resolve(from, &[prefix, rest].concat(), fuel);
        match first.as_str() {
            "crate" => self.resolve(&[], rest, fuel),
            "self" => self.resolve(from, rest, fuel),
            "super" => self.resolve(from.split_last()?.1, rest, fuel),
            _ if self.0.contains_key(&child) && !(rest.is_empty() && file.imported.contains_key(first)) => {
                self.resolve(&child, rest, fuel)
            }
            _ if file.defined.contains(first) => Some((from.to_vec(), false)),
            _ if file.imported.get(first).is_some_and(|it| it[0] != *first || it.len() > 1) => {
                through(&file.imported[first], rest)
            }
            _ => file.globs.iter().find_map(|glob| {
                let is_ours = |it: &String| ["crate", "self", "super"].contains(&&**it);
                let is_ours = glob.first().is_some_and(is_ours) || self.0.contains_key(&[from, glob].concat());
                (is_ours && !glob.is_empty()).then(|| through(glob, path)).flatten()
            }),
        }
    }

    /// The files that each one uses. A `mod.rs` does not use a file of its own folder by adding that file's plugin.
    fn uses(&self) -> BTreeMap<&Segments, BTreeSet<Segments>> {
        let used_by = |module: &Segments, file: &File| {
            let targets = file.used.iter().filter_map(|path| {
                let (target, is_a_module) = self.resolve(module, path, 16)?;
                let is_a_plugin = path.last()?.to_lowercase().contains("plugin") && target.starts_with(module);
                (!is_a_module && !is_a_plugin && target != *module).then_some(target)
            });
            targets.collect()
        };
        self.0.iter().map(|(module, file)| (module, used_by(module, file))).collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let rank = |module: &Segments| LAYERS.iter().position(|layer| module.first().is_some_and(|it| it == layer));
        let pairs = self.uses().into_iter().flat_map(|(from, used)| used.into_iter().map(move |to| (from, to)));
        let upward = pairs.filter(|(from, to)| rank(to).zip(rank(from)).is_some_and(|(to, from)| to < from));
        upward.map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect()
    }

    /// Each use that is part of a circle.
    fn circles(&self) -> Vec<String> {
        let uses = self.uses();
        let reaches = |from: &Segments, to: &Segments| {
            let (mut pending, mut seen) = (vec![from], BTreeSet::new());
            while let Some(module) = pending.pop() {
                pending.extend(uses[module].iter().filter(|&next| seen.insert(next)));
            }
            seen.contains(to)
        };
        let pairs = uses.iter().flat_map(|(from, used)| used.iter().map(move |to| (*from, to)));
        let circular = pairs.filter(|(from, to)| reaches(to, from));
        circular.map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect()
    }
}

fn read_sources(folder: &Path, prefix: &str, sources: &mut Vec<(String, String)>) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_sources(&entry.path(), &format!("{name}/"), sources);
        } else if name.ends_with(".rs") && name != "main.rs" {
            sources.push((name, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

fn the_game() -> Crate {
    let mut sources = Vec::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    Crate::of(sources.iter().map(|(name, text)| (&**name, &**text)))
}

#[test]
fn no_folder_imports_one_above_it() {
    let game = the_game();
    let is_placed = |module: &Segments| module.first().is_none_or(|it| LAYERS.contains(&&**it) || it == "files");
    assert_eq!(game.0.keys().find(|module| !is_placed(module)), None, "give a new folder its place in `LAYERS`");
    assert_eq!(game.upward_imports(), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(the_game().circles(), [""; 0]);
}

#[test]
fn an_import_is_found_behind_a_reexport_a_glob_or_a_full_path() {
    for user in
        ["use crate::screens::Screen;", "use crate::screens::*; fn f(_: Screen) {}", "type A = crate::screens::Screen;"]
    {
        let game = Crate::of([
            ("lib.rs", ""),
            ("screens/mod.rs", "pub use states::Screen; fn plugin() { states::plugin() }"),
            ("screens/states.rs", "use crate::ui::label; pub struct Screen(label::Label); pub fn plugin() {}"),
            ("ui/mod.rs", ""),
            ("ui/label.rs", &format!("pub struct Label; {user}")),
        ]);
        assert_eq!(game.upward_imports(), ["ui/label -> screens/states"], "{user}");
        assert_eq!(game.circles(), ["screens/states -> ui/label", "ui/label -> screens/states"], "{user}");
    }
}
