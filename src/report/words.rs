//! The English and Ukrainian messages in `messages/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::phrase::{Choice, Language};

macro_rules! sources {
    ($language:literal) => {
        [
            include_str!(concat!("messages/", $language, "/bot.ftl")),
            include_str!(concat!("messages/", $language, "/commands.ftl")),
            include_str!(concat!("messages/", $language, "/kingdoms.ftl")),
            include_str!(concat!("messages/", $language, "/mill.ftl")),
            include_str!(concat!("messages/", $language, "/xterium.ftl")),
        ]
        .concat()
    };
}

fn source(language: Language) -> String {
    match language {
        Language::English => sources!("en"),
        Language::Ukrainian => sources!("uk"),
    }
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle(Language::English));
static UKRAINIAN: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle(Language::Ukrainian));

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let resource = FluentResource::try_new(source(language)).expect("the embedded messages parse");
    let mut bundle = FluentBundle::new_concurrent(language.id().parse().into_iter().collect());
    // Otherwise invisible marks surround every value, and get copied with it.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("the embedded messages have unique keys");
    bundle
}

/// Prefer [`say!`], whose keys a test checks.
pub fn message(language: Language, key: &str, args: Option<&FluentArgs>) -> Option<String> {
    let bundle = match language {
        Language::English => &*ENGLISH,
        Language::Ukrainian => &*UKRAINIAN,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into_owned())
}

/// The message `{family}-{id}` of a choice.
pub fn lookup(language: Language, family: &str, choice: impl Choice) -> String {
    let key = format!("{family}-{}", choice.id().replace('_', "-"));
    let text = message(language, &key, None);
    debug_assert!(text.is_some(), "no message {key}");
    text.unwrap_or(key)
}

/// What a form calls an input or the options.
pub fn field_label(language: Language, name: &str) -> String {
    let label = message(language, &format!("field-{name}"), None);
    debug_assert!(label.is_some(), "no label for {name}");
    label.unwrap_or_else(|| name.to_owned())
}

/// `say!(language, "key", name = value)`
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let args = <[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*]);
        $crate::report::message($language, $key, Some(&args.collect())).unwrap_or_else(|| $key.to_owned())
    }};
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each key with the variables that its message uses.
    fn keys(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        let source = source(language);
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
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
        let read = |path: std::path::PathBuf| match path.extension() {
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

    #[test]
    fn both_languages_have_the_same_keys_and_variables() {
        let (english, ukrainian) = (keys(Language::English), keys(Language::Ukrainian));
        for key in english.keys().chain(ukrainian.keys()) {
            assert_eq!(english.get(key), ukrainian.get(key), "{key}");
        }
    }

    #[test]
    fn the_code_and_the_messages_agree() {
        // Their keys are put together from an id.
        const FAMILIES: [&str; 12] = [
            "name-",
            "about-",
            "choice-",
            "setting-",
            "field-",
            "status-",
            "wheel-",
            "short-",
            "facing-",
            "material-",
            "cable-",
            "spot-",
        ];
        let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let (keys, calls) = (keys(Language::English), calls(&code));
        for &(key, args) in &calls {
            for variable in keys.get(key).unwrap_or_else(|| panic!("no message {key}")) {
                assert!(args.contains(&format!("{variable} =")), "{key} lacks {variable}");
            }
        }
        for key in keys.keys().filter(|key| !FAMILIES.iter().any(|family| key.starts_with(family)))
        {
            assert!(calls.iter().any(|(used, _)| used == key), "{key} is never said");
        }
    }
}
