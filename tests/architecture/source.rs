//! Says which file defines each item that a file names. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, fs};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::*;

type Names = Vec<String>;

/// The modules by their paths from the crate's root.
pub struct Source {
    modules: BTreeMap<Names, Module>,
    pub imports: BTreeSet<Import>,
}

#[derive(Default)]
struct Module {
    file: String,
    text: String,
    children: Names,
    items: BTreeSet<String>,
    /// What `use` brings in, by the name it gets. A glob's is `*`.
    uses: Vec<(String, Names)>,
    /// Every path, and whether it stands in a `pub use`.
    paths: Vec<(Names, bool)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: String,
    pub to: String,
    name: String,
    pub is_reexport: bool,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} imports {} from {}", self.from, self.name, self.to)
    }
}

impl Source {
    pub fn read(folder: &std::path::Path) -> Self {
        let source = Self::new(|file| fs::read_to_string(folder.join(file)).ok());
        assert!(!source.imports.is_empty(), "found no imports in {folder:?}");
        source
    }

    /// Follows the `mod` lines from lib.rs.
    pub fn new(read: impl Fn(&str) -> Option<String>) -> Self {
        let (mut modules, mut next) = (BTreeMap::new(), vec![Names::new()]);
        while let Some(path) = next.pop() {
            let stem = if path.is_empty() { "lib".to_owned() } else { path.join("/") };
            let files = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
            let found = files.into_iter().find_map(|file| Some((read(&file)?, file)));
            let (text, file) = found.unwrap_or_else(|| panic!("{stem} has no file"));
            let syntax = parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
            let mut module = Module { file, text, ..Module::default() };
            module.visit_file(&syntax);
            next.extend(module.children.iter().map(|it| [path.clone(), vec![it.clone()]].concat()));
            modules.insert(path, module);
        }
        let source = Self { modules, imports: BTreeSet::new() };
        Self { imports: source.resolve_all(), ..source }
    }

    /// Each file's name and its text up to the test module that ends it.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.modules.values().map(|module| {
            let before_tests = module.text.split_once("\nmod tests {").map(|(before, _)| before);
            (&*module.file, before_tests.unwrap_or(&module.text))
        })
    }

    fn resolve_all(&self) -> BTreeSet<Import> {
        let mut imports = BTreeSet::new();
        for (at, module) in &self.modules {
            for (path, is_reexport) in &module.paths {
                let Some((home, name)) = self.resolve(at, path, 0) else {
                    let is_ours = matches!(&*path[0], "crate" | "super");
                    assert!(!is_ours, "{}: cannot resolve {}", module.file, path.join("::"));
                    continue;
                };
                // Naming a module imports nothing yet; the paths through it do.
                if let Some(name) = name.filter(|_| home != *at) {
                    let (from, to) = (module.file.clone(), self.modules[&home].file.clone());
                    imports.insert(Import { from, to, name, is_reexport: *is_reexport });
                }
            }
        }
        imports
    }

    /// The module that `path` leads to from `at`, and the name of the item there, if it is one.
    fn resolve(
        &self,
        at: &[String],
        path: &[String],
        depth: u8,
    ) -> Option<(Names, Option<String>)> {
        let mut at = at.to_vec();
        for (place, name) in path.iter().enumerate() {
            let is_last = place + 1 == path.len();
            match &**name {
                "crate" => at.clear(),
                "super" => at.truncate(at.len().checked_sub(1)?),
                "self" => {}
                "*" => return Some((at, Some(name.clone()))),
                _ => match self.find(&at, name, is_last, depth) {
                    Some((module, None)) => at = module,
                    Some((home, Some(_))) => return Some((home, Some(name.clone()))),
                    // Made by a macro, or another crate's.
                    None => return (place > 0).then(|| (at, Some(name.clone()))),
                },
            }
        }
        Some((at, None))
    }

    /// A function may share its name with a module. The end of a path means the function.
    fn find(
        &self,
        at: &[String],
        name: &str,
        is_last: bool,
        depth: u8,
    ) -> Option<(Names, Option<String>)> {
        let module = self.modules.get(at).filter(|_| depth < 8)?;
        let child = [at, &[name.to_owned()]].concat();
        let child = self.modules.contains_key(&child).then_some((child, None));
        if child.is_some() && !is_last {
            return child;
        }
        let named = |name| module.uses.iter().filter(move |it| it.0 == name).map(|it| &it.1);
        let own = module.items.contains(name).then(|| (at.to_vec(), Some(name.to_owned())));
        let used = || named(name).find_map(|path| self.resolve(at, path, depth + 1));
        let in_glob = |path: &Names| {
            let (home, _) = self.resolve(at, path, depth + 1)?;
            self.find(&home, name, is_last, depth + 1)
        };
        let own = own.filter(|_| is_last || name.starts_with(char::is_uppercase));
        own.or_else(used).or(child).or_else(|| named("*").find_map(in_glob))
    }
}

impl Module {
    /// Reads one tree such as `a::{b as c, d::*}`.
    fn add_use(&mut self, tree: &UseTree, mut path: Names, is_pub: bool) {
        let (name, alias) = match tree {
            UseTree::Group(it) => {
                return it.items.iter().for_each(|tree| self.add_use(tree, path.clone(), is_pub));
            }
            UseTree::Path(it) => {
                return self.add_use(&it.tree, [path, vec![it.ident.to_string()]].concat(), is_pub);
            }
            UseTree::Name(it) => (it.ident.to_string(), None),
            UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
            UseTree::Glob(_) => ("*".to_owned(), None),
        };
        path.extend((name != "self").then_some(name));
        self.uses.push((alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone()));
        self.paths.push((path, is_pub));
    }

    fn add_path(&mut self, path: &syn::Path) {
        self.paths.push((path.segments.iter().map(|it| it.ident.to_string()).collect(), false));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Struct(ItemStruct { attrs, ident, .. })
            | Item::Enum(ItemEnum { attrs, ident, .. })
            | Item::Trait(ItemTrait { attrs, ident, .. })
            | Item::Type(ItemType { attrs, ident, .. })
            | Item::Const(ItemConst { attrs, ident, .. })
            | Item::Static(ItemStatic { attrs, ident, .. }) => (attrs, Some(ident)),
            Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
            Item::Mod(ItemMod { attrs, .. })
            | Item::Use(ItemUse { attrs, .. })
            | Item::Impl(ItemImpl { attrs, .. }) => (attrs, None),
            _ => return,
        };
        let is_test = |it: &Attribute| it.parse_args::<Ident>().is_ok_and(|name| name == "test");
        match item {
            _ if attributes.iter().any(is_test) => return,
            Item::Mod(it) if it.content.is_none() => self.children.push(it.ident.to_string()),
            Item::Use(it) => {
                self.add_use(&it.tree, Names::new(), !matches!(it.vis, Visibility::Inherited))
            }
            _ => visit::visit_item(self, item),
        }
        self.items.extend(name.map(Ident::to_string));
    }

    /// A name alone in lower case is a variable, unless it is called.
    fn visit_path(&mut self, path: &syn::Path) {
        if path.get_ident().is_none_or(|it| it.to_string().starts_with(char::is_uppercase)) {
            self.add_path(path);
        }
        visit::visit_path(self, path);
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let Expr::Path(function) = &*call.func {
            self.add_path(&function.path);
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.add_path(&call.path);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|it| self.visit_expr(it));
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}
