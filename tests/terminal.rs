//! The real binary in a terminal, with no token.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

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

/// Every field's path, with `[]` for a list.
fn fields(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(object) => {
            object.iter().flat_map(|(key, value)| fields(value, &format!("{path}.{key}"))).collect()
        }
        Value::Array(list) if !list.is_empty() => fields(&list[0], &format!("{path}[]")),
        _ => vec![path.to_owned()],
    }
}

#[test]
fn plan_takes_every_option() {
    let args = [
        "plan",
        "lodestone",
        "--mana",
        "0",
        "--side",
        "veruna",
        "--balance",
        "crusades",
        "--site",
        "1.5",
        "--walk",
        "1",
        "--rollout",
        "2",
        "--lang",
        "uk",
    ];
    let plan = json(&args);
    let read = ["mana", "side", "balance", "site", "walk_ticks", "rollout_ticks"]
        .map(|key| plan[key].clone());
    assert_eq!(json!(read), json!([0, "veruna", "crusades", 1.5, 30, 60]));
    assert_eq!(
        (&plan["jobs"][0]["unit"], &plan["jobs"][0]["name"]),
        (&json!("verlode"), &json!("Магнетит"))
    );
}

/// Fields may be added to this list, but never taken from it or renamed.
#[test]
fn json_keeps_its_promised_fields() {
    let commands: &[&[&str]] = &[
        &["plan", "barracks / lodestone x3", "--mana", "1000"],
        &["compare", "barracks mana:0", "wall"],
        &["optimize", "wall", "--mana", "0"],
        &["unit", "lodestone"],
        &["battle", "lf x900, cruiser x50", "galleon, ml x50", "--how-many", "--runs", "20"],
        &["battle", "lf x1b", "galleon", "--alternative", "cruiser", "--runs", "20"],
        &["mill", "check", ".../f../.x."],
        &["mill", "spacing", "-1 0 0 n; 1 0 0 n"],
        &["mill", "wear", "212/800"],
        &["mill", "farm", "32"],
    ];
    let lines: Vec<_> = commands.iter().flat_map(|args| fields(&json(args), args[0])).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_mistake_goes_to_stderr_with_status_2() {
    for args in [
        &["plan", "lodestone x0"][..],
        &["plan", "", "--json"],
        &["plan", "wall", "--mana", "-1"],
        &["plan", "wall", "--side", "orcs"],
        &["unit", "tank"],
        &["compare", "wall", ""],
        &["battle", "gauss", "cruiser"],
        &["battle", "cruiser", "cruiser", "--runs", "0"],
        &["mill", "check", "../.."],
        &["mill", "farm", "-3"],
    ] {
        let (status, out, error) = run(args);
        assert_eq!((status, &*out), (Some(2), ""), "{args:?}");
        assert!(!error.is_empty(), "{args:?}");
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
    std::fs::write(folder.path().join("config.toml"), "[defaults]\nmana = 0").unwrap();
    let output = run_in(folder.path(), &["plan", "magnetite x3 / barracks", "--chart", "plan.png"]);
    assert!(output.stdout.starts_with(b"Done at 1:51.37"));
    let picture = png::Decoder::new(std::io::Cursor::new(
        std::fs::read(folder.path().join("plan.png")).unwrap(),
    ))
    .read_info()
    .unwrap();
    assert_eq!(picture.info().size(), (800, 600));

    let unwritable = run_in(folder.path(), &["plan", "wall", "--chart", "no/such/folder.png"]);
    assert!(unwritable.status.code() == Some(1) && unwritable.stdout.starts_with(b"Done"));
}
