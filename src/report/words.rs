//! Messages in English and Ukrainian.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::counted;
use crate::phrase::{Choice, Language};

/// The messages that belong to no game. A game's messages fall back on these.
pub static MESSAGES: Messages = Messages::new(include_str!("en.ftl"), include_str!("uk.ftl"));

/// For each language, the Fluent source and the bundle that is built from it on first use.
pub struct Messages([(&'static str, OnceLock<FluentBundle<FluentResource>>); 2]);

impl Messages {
    pub const fn new(english: &'static str, ukrainian: &'static str) -> Self {
        Self([(english, OnceLock::new()), (ukrainian, OnceLock::new())])
    }

    /// The shared messages are in every bundle, so that a game's own can refer to them.
    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.0[language as usize].1.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.id().parse().into_iter().collect());
            // Otherwise Fluent puts invisible marks around every value, and they get copied with
            // it.
            bundle.set_use_isolating(false);
            bundle.add_function("COUNT", counted::count).expect("a new bundle has no functions");
            for messages in [&MESSAGES, self] {
                let (source, _) = messages.0[language as usize];
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.expect("the embedded messages parse"));
            }
            bundle
        })
    }

    /// Formats the message `key`, if there is one. Prefer [`say!`], whose keys a test checks.
    pub fn get(&self, language: Language, key: &str, args: Option<&FluentArgs>) -> Option<String> {
        let key = key.replace(['_', ' ', ':', '/'], "-");
        let (bundle, mut errors) = (self.bundle(language), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(&key)?.value()?, args, &mut errors);
        assert!(!cfg!(test) || errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }

    /// Translates a word from a game's files, such as a weapon's name, by the message
    /// `{family}-{word}`. A word without a message stays as it is.
    pub fn translated(&self, language: Language, family: &str, word: &str) -> String {
        let key = format!("{family}-{}", word.to_lowercase());
        self.get(language, &key, None).unwrap_or_else(|| word.to_owned())
    }

    /// The message `{family}-{id}`.
    pub fn named(&self, language: Language, family: &str, id: &str) -> String {
        let text = self.get(language, &format!("{family}-{id}"), None);
        assert!(!cfg!(test) || text.is_some(), "no message {family}-{id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Returns the label of a form's field: `field-{command}-{input}`, or else `field-{input}`.
    pub fn field(&self, language: Language, command: &str, input: &str) -> String {
        let own = self.get(language, &format!("field-{command}-{input}"), None);
        own.unwrap_or_else(|| self.named(language, "field", input))
    }

    pub fn choice(&self, language: Language, family: &str, choice: impl Choice) -> String {
        self.named(language, family, choice.id())
    }

    /// The name of a command or an option. In English that is its id.
    pub fn name(&self, language: Language, id: &str) -> String {
        match language {
            Language::English => id.to_owned(),
            Language::Ukrainian => self.named(language, "name", id),
        }
    }

    /// Whether `typed` is the name of the option `id` in this language, or its alias `alias-{id}`.
    pub fn is_named(&self, language: Language, id: &str, typed: &str) -> bool {
        self.name(language, id) == typed
            || self.get(language, &format!("alias-{id}"), None).is_some_and(|alias| alias == typed)
    }

    /// Returns the description of a command or of one of its options. For an option, that is the
    /// message `about-{command}-{option}`, or else `about-{option}`.
    pub fn about(&self, language: Language, command: &str, option: Option<&str>) -> String {
        let own = option.and_then(|id| self.get(language, &format!("about-{command}-{id}"), None));
        own.unwrap_or_else(|| self.named(language, "about", option.unwrap_or(command)))
    }
}

/// Formats one of the given messages: `say_with!(messages, language, "key", name = value)`.
macro_rules! say_with {
    ($messages:expr, $language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let args = <[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*]);
        $messages.get($language, $key, Some(&args.collect())).unwrap_or_else(|| $key.to_owned())
    }};
}
pub(crate) use say_with;

/// Formats a shared message: `say!(language, "key", name = value)`. Each game has a macro of the
/// same name for its own messages.
macro_rules! say {
    ($($arguments:tt)*) => {
        $crate::report::say_with!($crate::report::MESSAGES, $($arguments)*)
    };
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::{Path, PathBuf};

    type Keys = BTreeMap<String, BTreeSet<String>>;

    /// Each key of a file with the variables that its message uses.
    fn keys(file: &Path) -> Keys {
        let (mut keys, mut key) = (Keys::new(), "");
        let source = std::fs::read_to_string(file).unwrap();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
                assert!(!keys.contains_key(key), "{key} is there twice");
            }
            let variable = |rest: &str| {
                rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned()
            };
            keys.entry(key.to_owned()).or_default().extend(line.split('$').skip(1).map(variable));
        }
        keys.remove("");
        keys
    }

    fn code(folder: &Path) -> String {
        let read = |path: PathBuf| match path.extension() {
            None => code(&path),
            Some(extension) if extension == "rs" && !path.ends_with("words.rs") => {
                std::fs::read_to_string(path).unwrap()
            }
            Some(_) => String::new(),
        };
        std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }

    /// Each `say!` in the code, as its key and the rest of the call.
    fn calls(code: &str) -> Vec<(&str, &str)> {
        let calls = code
            .split("say!(")
            .zip(code.match_indices("say!("))
            .map(|(_, (at, _))| &code[at + 4..]);
        let whole = calls.map(|call| {
            let mut depth = 0;
            let closes = |c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            };
            &call[..call.find(closes).unwrap()]
        });
        whole.map(|call| call.split_once('"').unwrap().1.split_once('"').unwrap()).collect()
    }

    /// The folders that hold messages, the shared one first.
    fn folders() -> Vec<PathBuf> {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let games = std::fs::read_dir(source.join("games")).unwrap().map(|it| it.unwrap().path());
        [source.join("report")]
            .into_iter()
            .chain(games.filter(|it| it.join("engine").is_dir()))
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_keys_and_variables() {
        for folder in folders() {
            let [english, mut ukrainian] = ["en.ftl", "uk.ftl"].map(|it| keys(&folder.join(it)));
            // In English these are the ids and the words of the game's files themselves.
            let untranslated = ["name-", "alias-", "weapon-", "category-"];
            ukrainian.retain(|key, _| !untranslated.iter().any(|start| key.starts_with(start)));
            for key in english.keys().chain(ukrainian.keys()) {
                assert_eq!(english.get(key), ukrainian.get(key), "{key}");
            }
        }
    }

    /// A name that is written out would stay behind when the command or the option is renamed.
    #[test]
    fn ukrainian_messages_refer_to_the_names_of_commands_and_options() {
        let sources = folders().into_iter().map(|folder| folder.join("uk.ftl"));
        let source = String::from_iter(sources.map(|file| std::fs::read_to_string(file).unwrap()));
        let names = source.lines().filter_map(|line| line.strip_prefix("name-")?.split_once(" = "));
        for (id, name) in names.filter(|(id, _)| id.len() > 1) {
            for word in [id.replace('-', "_"), name.to_owned()] {
                for written in [format!("`/{word}"), format!("`{word}`"), format!("`{word}:")] {
                    assert!(!source.contains(&written), "{written}");
                }
            }
        }
    }

    #[test]
    fn the_code_and_the_messages_agree() {
        // Their keys are put together from an id.
        const FAMILIES: &str = "about aim allowed button cable cause choice effect facing field form gist grade help item material \
            menu period remark scouts setting setup short spot status symptom tech unset wheel";
        let folders = folders();
        let (shared, all_code) = (keys(&folders[0].join("en.ftl")), code(&folders[0].join("..")));
        let mut known = shared.clone();
        for folder in &folders[1..] {
            let own = keys(&folder.join("en.ftl"));
            for (key, _) in calls(&code(folder)) {
                assert!(
                    own.contains_key(key) || shared.contains_key(key),
                    "{folder:?} lacks {key}"
                );
            }
            known.extend(own);
        }
        let calls = calls(&all_code);
        for &(key, args) in &calls {
            for variable in known.get(key).unwrap_or_else(|| panic!("no message {key}")) {
                assert!(args.contains(&format!("{variable} =")), "{key} lacks {variable}");
            }
        }
        for key in known.keys() {
            let is_of_family =
                FAMILIES.split(' ').any(|family| key.split('-').next() == Some(family));
            assert!(
                is_of_family || calls.iter().any(|(used, _)| used == key),
                "{key} is never said"
            );
        }
    }
}
