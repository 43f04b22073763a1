//! Reads enough Rust to say which file defines each item that a file names. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, fs};

type Names = Vec<String>;

/// The modules by their paths from the crate's root.
pub struct Source(BTreeMap<Names, Module>);

#[derive(Default)]
struct Module {
    file: String,
    text: String,
    items: BTreeSet<String>,
    /// What `use` brings in, by the name it gets. A glob's is `*`.
    uses: Vec<(String, Names)>,
    /// Every path, and whether it stands in a `pub use`.
    paths: Vec<(Names, bool)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import<'a> {
    pub from: &'a str,
    pub to: &'a str,
    name: String,
    pub is_reexport: bool,
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} imports {} from {}", self.from, self.name, self.to)
    }
}

impl Source {
    pub fn read(folder: &Path) -> Self {
        let source = Self::new(|file| fs::read_to_string(folder.join(file)).ok());
        assert!(!source.imports().is_empty(), "found no imports in {folder:?}");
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
            let mut module = Module { file, text, ..Module::default() };
            next.extend(module.parse().into_iter().map(|child| [&path[..], &[child]].concat()));
            modules.insert(path, module);
        }
        Self(modules)
    }

    /// Each file's name and its text up to the test module that ends it.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.values().map(|module| {
            let before_tests = module.text.split_once("\nmod tests {").map(|(before, _)| before);
            (&*module.file, before_tests.unwrap_or(&module.text))
        })
    }

    pub fn imports(&self) -> BTreeSet<Import<'_>> {
        let mut imports = BTreeSet::new();
        for (at, module) in &self.0 {
            for (path, is_reexport) in &module.paths {
                let Some((home, name)) = self.resolve(at, path, 0) else {
                    let is_ours = matches!(&*path[0], "crate" | "super");
                    assert!(!is_ours, "{}: cannot resolve {}", module.file, path.join("::"));
                    continue;
                };
                // Naming a module imports nothing yet; the paths through it do.
                if let Some(name) = name.filter(|_| home != *at) {
                    let (from, to) = (&*module.file, &*self.0[&home].file);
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
        let module = self.0.get(at).filter(|_| depth < 8)?;
        let child = [at, &[name.to_owned()]].concat();
        let child = self.0.contains_key(&child).then_some((child, None));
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
    /// Returns the names of the child modules.
    fn parse(&mut self) -> Names {
        let text = self.text.clone();
        let tokens = tokens(&text);
        let (mut rest, mut children, mut depth) = (&tokens[..], Names::new(), 0);
        while !rest.is_empty() {
            rest = match rest {
                ["#", "[", "cfg", "(", "test", ")", "]", item @ ..] => after_item(item),
                ["mod", name, ";", rest @ ..] => {
                    children.push((*name).to_owned());
                    rest
                }
                ["pub", "use", tree @ ..] | ["pub", "(", _, ")", "use", tree @ ..] => {
                    self.parse_use(tree, Names::new(), true)
                }
                ["use", tree @ ..] if tree[0] != "<" => self.parse_use(tree, Names::new(), false),
                ["fn" | "struct" | "enum" | "trait" | "type" | "const" | "static", name, ..]
                | ["macro_rules", "!", name, ..]
                    if depth == 0 =>
                {
                    self.items.insert((*name).to_owned());
                    &rest[1..]
                }
                [first, "::", ..] if first.starts_with(is_word) => {
                    let mut path = vec![(*first).to_owned()];
                    while let [_, "::", name, ..] = rest
                        && name.starts_with(is_word)
                    {
                        path.push((*name).to_owned());
                        rest = &rest[2..];
                    }
                    // Without a second name it is a function with type arguments.
                    self.paths.extend((path.len() > 1).then_some((path, false)));
                    &rest[1..]
                }
                ["." | "fn", name, rest @ ..] if name.starts_with(is_word) => rest,
                // A name alone may come from a glob, or from one of the file's own re-exports.
                [name, next, ..]
                    if name.starts_with(char::is_uppercase)
                        || (name.starts_with(is_word) && matches!(*next, "(" | "!")) =>
                {
                    self.paths.push((vec![(*name).to_owned()], false));
                    &rest[1..]
                }
                _ => {
                    depth += i32::from(rest[0] == "{") - i32::from(rest[0] == "}");
                    &rest[1..]
                }
            };
        }
        children
    }

    /// Reads one tree such as `a::{b as c, d::*}`, and returns what follows it.
    fn parse_use<'a>(
        &mut self,
        tree: &'a [&'a str],
        mut path: Names,
        is_pub: bool,
    ) -> &'a [&'a str] {
        let (name, alias, rest) = match tree {
            ["{", list @ ..] => {
                let mut list = list;
                loop {
                    list = match list {
                        ["}", rest @ ..] => return rest,
                        [",", rest @ ..] => rest,
                        _ => self.parse_use(list, path.clone(), is_pub),
                    };
                }
            }
            [name, "::", rest @ ..] => {
                path.push((*name).to_owned());
                return self.parse_use(rest, path, is_pub);
            }
            [name, "as", alias, rest @ ..] => (*name, Some(*alias), rest),
            [name, rest @ ..] => (*name, None, rest),
            [] => panic!("{} ends inside a `use`", self.file),
        };
        path.extend((name != "self").then(|| name.to_owned()));
        self.uses.push((alias.unwrap_or(&path[path.len() - 1]).to_owned(), path.clone()));
        self.paths.push((path, is_pub));
        rest
    }
}

/// Skips an item, a field or a statement.
fn after_item<'a>(tokens: &'a [&'a str]) -> &'a [&'a str] {
    let mut depth = 0;
    for (at, &token) in tokens.iter().enumerate() {
        depth += i32::from(matches!(token, "{" | "(" | "["));
        depth -= i32::from(matches!(token, "}" | ")" | "]"));
        if depth < 0 {
            return &tokens[at..];
        } else if depth == 0 && matches!(token, ";" | "}") {
            return &tokens[at + 1..];
        }
    }
    &[]
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Words, `::` and single marks, without comments, strings and characters.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = skipped(text).unwrap_or_else(|| {
            let length = match first {
                ':' if text.starts_with("::") => 2,
                _ if is_word(first) => text.find(|c| !is_word(c)).unwrap_or(text.len()),
                _ => first.len_utf8(),
            };
            tokens.extend((!first.is_whitespace()).then_some(&text[..length]));
            length
        });
        text = &text[length..];
    }
    tokens
}

/// The length of the comment, string, character or lifetime that `text` starts with.
fn skipped(text: &str) -> Option<usize> {
    let past = |from: usize, end: &str| {
        Some(text[from..].find(end).map_or(text.len(), |at| from + at + end.len()))
    };
    match text.as_bytes() {
        [b'/', b'/', ..] => past(2, "\n"),
        [b'/', b'*', ..] => past(2, "*/"),
        [b'r', b'"' | b'#', ..] => {
            let hashes = text[1..].bytes().take_while(|&byte| byte == b'#').count();
            text[1 + hashes..].strip_prefix('"')?;
            past(hashes + 2, &format!("\"{}", "#".repeat(hashes)))
        }
        [b'"', rest @ ..] => {
            let mut at = 0;
            while *rest.get(at)? != b'"' {
                at += 1 + usize::from(rest[at] == b'\\');
            }
            Some(at + 2)
        }
        [b'\'', b'\\', ..] => past(3, "'"),
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => past(1, "'"),
        [b'\'', ..] => text[1..].find(|c| !is_word(c)).map(|end| end + 1),
        _ => None,
    }
}
