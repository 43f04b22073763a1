use super::*;
use crate::command::Context;
use crate::games::tests::{context, outcome};

fn load(bytes: &[u8], env: &[(&str, &str)]) -> Result<Config> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, bytes).unwrap();
    Config::load(Some(&path), |name| {
        env.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
    })
}

fn error(text: &str) -> String {
    format!("{:#}", load(text.as_bytes(), &[]).err().unwrap())
}

#[test]
fn the_environment_beats_the_file() {
    let file = b"token = 'from.the.file'\ndatabase = 'file.db'";
    let config =
        load(file, &[("DISCORD_TOKEN", "from.the.env\r\n"), ("MAGNETITE_DB", "env.db")]).unwrap();
    assert_eq!((config.token().unwrap(), &*config.database), ("from.the.env", Path::new("env.db")));
    let config = load(file, &[("DISCORD_TOKEN", "")]).unwrap();
    assert_eq!(config.token().unwrap(), "from.the.file");
    assert!(
        config.database.is_absolute() && config.database.ends_with("file.db"),
        "beside the file"
    );
}

#[test]
fn a_mistake_is_named_and_the_token_is_not() {
    assert!(error("\n\ntokn = 'a'").contains("line 3: unknown field `tokn`"));
    assert!(error("[defaults]\nmanna = 1").contains("unknown key `manna`"));
    assert!(
        error("[defaults]\nmana = -1")
            .contains("`mana` under [defaults] cannot be used. Starting mana is a whole number from 0 to 1,000,000")
    );
    assert!(error("games = ['chess']").contains("\"chess\""));
    assert!(error("database = \"C:\\Users\\bot.db\"").contains("single quotes"));
    for text in ["token = se.cr.et", "token = \"se.cr.et", "token = \"se.cr.et\" x"] {
        assert!(!error(text).contains("se.cr.et"), "{text}");
    }
}

#[test]
fn files_from_windows_editors_read_the_same() {
    let text = "# мана\r\n\r\n[defaults]\r\nmana = 700\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in
        [format!("\u{feff}{text}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(load(&bytes, &[]).unwrap().operator.defaults.text("mana").unwrap(), "700");
    }
    assert!(format!("{:#}", load(b"# \xec\xe0\xed\xe0", &[]).err().unwrap()).contains("not UTF-8"));
}

#[test]
fn a_stand_in_must_be_a_loopback_origin() {
    let stand_in = |url| load(b"", &[("DISCORD_API_URL", url)]).unwrap().stand_in().ok().flatten();
    assert_eq!(stand_in("http://127.0.0.1:8080/").unwrap(), "http://127.0.0.1:8080");
    assert!(stand_in("http://[::1]:1").is_some() && stand_in("http://localhost:1").is_some());
    for url in [
        "http://example.invalid",
        "http://127.0.0.1.example.invalid",
        "http://127.0.0.1@example.invalid",
        "http://127.0.0.1:1/api/v10",
        "127.0.0.1:1",
    ] {
        assert_eq!(stand_in(url), None, "{url}");
    }
}

#[test]
fn the_example_is_valid_with_every_line_switched_on_and_states_the_defaults() {
    let example = include_str!("../../config.example.toml");
    let is_setting = |line: &&str| {
        line.split_once(" = ").is_some_and(|(key, _)| !key.contains(' ')) && !line.contains(".csv")
    };
    let lines: Vec<_> = example
        .lines()
        .map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line))
        .collect();
    let (on, off) =
        (load(lines.join("\n").as_bytes(), &[]).unwrap(), load(example.as_bytes(), &[]).unwrap());
    assert!(on.health.is_some() && off.health.is_none());
    for (setting, _) in games::all().settings() {
        let (shown, default) =
            (on.operator.defaults.text(setting.id).unwrap(), setting.default.unwrap()());
        assert!(shown == default || default.is_empty(), "{}", setting.id);
    }
    assert!(on.games.commands().eq(off.games.commands()));
    let battle = "/battle attacker:cruiser x90, lf x500 defender:gauss x20, ml x900 runs:50";
    assert_eq!(json(battle, on), json(battle, off));
}

fn json(line: &str, config: Config) -> serde_json::Value {
    outcome(line, &Context { operator: config.operator, ..context(Language::English) })
        .unwrap()
        .json
}

#[test]
fn a_default_is_read_like_any_other_value() {
    let config = load(b"[defaults]\nmana = '2.5k'\nside = 'Taros'", &[]).unwrap();
    assert_eq!(
        Vec::from_iter(config.operator.defaults.iter()),
        [("mana", "2500"), ("side", "taros")]
    );
}

#[test]
fn the_model_and_the_tables_can_be_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let load = || Config::load(Some(&folder.path().join("config.toml")), |_| None);
    write("config.toml", "[xterium]\nunits = 'u.csv'\nrapid_fire = 'r.csv'\nmodel.focus = 3");
    write(
        "u.csv",
        "\u{feff}id;name_en;kind;class;metal;crystal;deuterium;attack;shield;hull\r\n\r\n\
         1;Skiff;ship;light;10;0;0;5;0;1\r\n",
    );
    write("r.csv", "shooter,target,value\n1,1,4\n");
    let battle = json("/battle attacker:skiff x9 defender:skiff x9", load().unwrap());
    assert_eq!(battle["sides"]["attacker"]["rapid_fire"][0]["target"], 1);

    write("r.csv", "shooter,target,value\r\n1,1,4\r\n\r\n1,204,2\r\n");
    let refusal = format!("{:#}", load().err().unwrap());
    assert!(refusal.ends_with("r.csv: line 4: no unit has the id 204"), "{refusal}");
    assert!(error("[xterium.model]\nluck = 2").contains("`luck` must be from 0 to 1"));
    assert!(error("[xterium.model]\nfocus = nan").contains("`focus` must be from 1 to 10"));
    assert!(error("[xterium]\nunits = 'none.csv'").contains("none.csv: the file cannot be read"));
}
