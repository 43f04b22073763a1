//! The real binary in a terminal, with no token.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde::Deserialize;
use serde_json::Value;

fn run_in(folder: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_magnetite"))
        .args(args)
        .env_clear()
        .current_dir(folder)
        .output()
        .unwrap()
}

fn run(args: &[&str]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let output = run_in(folder.path(), args);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{args:?} left a file");
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn json(args: &[&str]) -> Value {
    let (status, out, error) = run(&[args, &["--json"]].concat());
    assert_eq!(status, Some(0), "{error}");
    out.parse().unwrap()
}

/// A run of the first release, from tests/data/release-1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recorded {
    args: Vec<String>,
    /// Values, by JSON pointer.
    #[serde(default)]
    json: BTreeMap<String, Value>,
    /// Types, by the paths of [`note_types`].
    #[serde(default)]
    fields: BTreeMap<String, String>,
    prints: Option<String>,
    writes: Option<String>,
}

fn recorded(lines: &str) -> impl Iterator<Item = Recorded> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn the_first_releases_arguments_do_what_they_did() {
    for then in recorded(include_str!("data/release-1/terminal.jsonl")) {
        let args = Vec::from_iter(then.args.iter().map(String::as_str));
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("other.toml"), "[defaults]\nmana = 0").unwrap();
        let output = run_in(folder.path(), &args);
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
        let out = String::from_utf8(output.stdout).unwrap();
        for (pointer, value) in &then.json {
            let now: Value = out.parse().unwrap();
            assert_eq!(now.pointer(pointer), Some(value), "{pointer} of {args:?}");
        }
        if let Some(text) = then.prints {
            assert!(out.contains(&text), "{args:?} does not print {text:?}:\n{out}");
        }
        if let Some(file) = then.writes {
            assert!(
                fs::read(folder.path().join(file)).unwrap().starts_with(b"\x89PNG"),
                "{args:?}"
            );
        }
    }
}

#[test]
fn check_and_backup_take_the_first_releases_arguments_and_database() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.db"), include_bytes!("data/format-1.db")).unwrap();
    fs::write(folder.path().join("old.toml"), "database = 'old.db'").unwrap();
    fs::write(folder.path().join("config.toml"), "database = 'copy.db'").unwrap();
    assert!(run_in(folder.path(), &["backup", "copy.db", "--config", "old.toml"]).status.success());
    for args in [&["check"][..], &["check", "--config", "old.toml"]] {
        let output = run_in(folder.path(), args);
        let out = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && out.contains("servers with data: 2"), "{out}");
    }
}

/// Adds the type of everything in `value`, under paths such as `.jobs[].unit`.
fn note_types(value: &Value, path: String, types: &mut BTreeMap<String, BTreeSet<&str>>) {
    let name = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(list) => {
            list.iter().for_each(|item| note_types(item, format!("{path}[]"), types));
            "array"
        }
        Value::Object(object) => {
            object.iter().for_each(|(key, item)| note_types(item, format!("{path}.{key}"), types));
            "object"
        }
    };
    types.entry(path).or_default().insert(name);
}

/// Fields may be added, and a null may be filled in.
#[test]
fn json_keeps_the_first_releases_fields_and_their_types() {
    for then in recorded(include_str!("data/release-1/json-fields.jsonl")) {
        let args = Vec::from_iter(then.args.iter().map(String::as_str));
        let mut types = BTreeMap::new();
        note_types(&json(&args), String::new(), &mut types);
        for (path, promised) in &then.fields {
            let now = types.get(&format!(".{path}"));
            let now = now.unwrap_or_else(|| panic!("{args:?} has lost {path}"));
            let promised = BTreeSet::from_iter(promised.split(' '));
            let is_kept = now.is_subset(&promised) && now.iter().any(|&name| name != "null");
            let was_null = promised.iter().all(|&name| name == "null");
            assert!(is_kept || was_null, "{path} of {args:?} was {promised:?} and is {now:?}");
        }
    }
}

/// A usage error has the same status, so each case also names its cause.
#[test]
fn a_mistake_goes_to_stderr_with_status_2() {
    for (args, cause) in [
        (&["plan", "lodestone x0"][..], "A count starts at 1"),
        (&["plan", "", "--json"], "There is nothing to build"),
        (&["plan", "wall", "--mana", "-1"], "a whole number from 0 to 1,000,000"),
        (&["plan", "wall", "--side", "orcs"], "aramon, taros, veruna, zhon, creon"),
        (&["unit", "tank"], "I don't know `tank`"),
        (&["compare", "wall", ""], "There is nothing to build"),
        (&["battle", "gauss", "cruiser"], "Defence cannot attack"),
        (&["battle", "cruiser", "cruiser", "--runs", "0"], "a whole number from 1 to 100,000"),
        (&["mill", "check", "../.."], "This layout is 2 wide and 2 high"),
        (&["mill", "farm", "-3"], "`-3` is not a value I can use"),
    ] {
        let (status, out, error) = run(args);
        assert_eq!((status, &*out), (Some(2), ""), "{args:?}");
        assert!(error.contains(cause) && !error.starts_with("error:"), "{args:?}: {error}");
    }
}

#[test]
fn without_a_token_it_says_how_to_get_one() {
    let (status, _, error) = run(&[]);
    assert_eq!(status, Some(1));
    assert!(
        error.contains("discord.com/developers/applications") && error.contains("DISCORD_TOKEN")
    );
}

#[test]
fn it_reads_the_config_beside_it_and_writes_a_chart() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "[defaults]\nmana = 0").unwrap();
    let output = run_in(folder.path(), &["plan", "magnetite x3 / barracks", "--chart", "plan.png"]);
    assert!(output.stdout.starts_with(b"Done at 1:51.37"));
    let picture =
        png::Decoder::new(std::io::Cursor::new(fs::read(folder.path().join("plan.png")).unwrap()))
            .read_info()
            .unwrap();
    assert_eq!(picture.info().size(), (800, 600));

    let unwritable = run_in(folder.path(), &["plan", "wall", "--chart", "no/such/folder.png"]);
    assert!(unwritable.status.code() == Some(1) && unwritable.stdout.starts_with(b"Done"));
}

#[test]
fn a_mod_plans_alike_from_its_folder_and_from_its_pack() {
    let (folder, moss) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/moss"));
    let zip = folder.path().join("moss.zip").display().to_string();
    assert_eq!(run(&["mod", "pack", moss, "--out", &zip]).0, Some(0));
    assert_eq!(
        run(&["mod", "pack", moss, "--out", &zip]).0,
        Some(1),
        "a file is never overwritten"
    );
    let plan = |path| json(&["plan", "mana vault / t1 barracks", "--mod", path]);
    assert_eq!(plan(moss), plan(&zip));
    assert_eq!(plan(moss)["mod"], json(&["mod", "check", &zip])["mod"]);

    let (status, _, error) =
        run(&["mod", "check", concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE")]);
    assert_eq!((status, error.lines().next()), (Some(2), Some("This is not a zip, .hpi or .ufo")));
    let (status, _, error) = run(&["plan", "wall", "--mod", "missing.zip"]);
    assert!(status == Some(1) && error.contains("missing.zip"), "{error}");
}

#[test]
fn a_mill_config_is_read_as_editors_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("alaindustrial.json");
    let wear = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        run(&["mill", "wear", "1500/2000", "--server-config", path.to_str().unwrap()])
    };
    let text = "\u{feff}{\r\n\"_comment\": \"млин\",\r\n\"waterMillWheelMaxDamage\": 2000\r\n}";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &utf16] {
        let (status, out, _) = wear(bytes);
        assert!(status == Some(0) && out.contains("\n1 h 40 min left · 480,000 EU"), "{out}");
        assert!(out.ends_with(" server_config:waterMillWheelMaxDamage=2000\n"), "{out}");
    }
    let (status, _, error) = wear(&vec![b' '; 2 << 20]);
    assert_eq!((status, error.trim()), (Some(2), "The file is larger than 1 MiB"));
    assert!(run(&["mill", "wear", "1500/2000"]).2.contains("--server-config"));
}
