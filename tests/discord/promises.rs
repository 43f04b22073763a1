//! What the first release registered and sent, frozen in tests/data/release-1, still works.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::loopback::{Discord, Reply};

const SLASH_COMMANDS: &str = include_str!("../data/release-1/slash-commands.jsonl");
const BUTTONS: &str = include_str!("../data/release-1/buttons.jsonl");

/// Every command, subcommand and option, by a path such as `mill wear cells`.
fn by_path<'a>(list: &'a Value, parent: &str) -> BTreeMap<String, &'a Value> {
    let mut entries = BTreeMap::new();
    for entry in list.as_array().into_iter().flatten() {
        let path = format!("{parent} {}", entry["name"].as_str().unwrap()).trim().to_owned();
        entries.extend(by_path(&entry["options"], &path));
        entries.insert(path, entry);
    }
    entries
}

#[tokio::test]
async fn slash_commands_take_all_that_they_took() {
    let (discord, _bot) = Discord::with_bot().await;
    let registered = discord.state().registered[0].clone();
    let mut now = by_path(&registered, "");
    let mut paths = Vec::new();
    for then in SLASH_COMMANDS.lines().map(|line| line.parse::<Value>().unwrap()) {
        let path = then["path"].as_str().unwrap();
        let Some(now) = now.remove(path) else {
            let (command, option) =
                path.rsplit_once(' ').unwrap_or_else(|| panic!("/{path} is gone"));
            let offers = discord.member(1).complete(command, "options", option).await;
            assert!(offers.contains(&format!("{option}:")), "/{path} is not in `options` either");
            continue;
        };
        assert_eq!(now["type"].as_u64().unwrap_or(1), then["type"], "the type of /{path}");
        assert!(now["required"] != true || then["required"] == true, "/{path} is now required");

        let offered = now["choices"].as_array().into_iter().flatten().map(|it| &it["value"]);
        let offered: Vec<_> = offered.collect();
        // Autocomplete takes any text, and a test of the mods checks what `side` offers.
        // `site` takes any number up to 10 now, which includes its former choices.
        let is_open = now["autocomplete"] == true && path.ends_with(" side")
            || now["max_value"].as_f64() == Some(10.0) && path.ends_with(" site");
        let promised =
            then["choices"].as_array().filter(|_| !is_open).map_or(&[][..], Vec::as_slice);
        assert_eq!(offered.is_empty(), promised.is_empty(), "the choices of /{path}");
        for choice in promised {
            let is_same =
                |it: &&Value| *it == choice || it.as_f64().is_some_and(|it| *choice == it);
            assert!(offered.iter().any(is_same), "/{path} has lost {choice}");
        }
        for (bound, outwards) in [("min_value", -1.0), ("max_value", 1.0)] {
            if let Some((now, then)) = now[bound].as_f64().zip(then[bound].as_f64()) {
                assert!(now * outwards >= then * outwards, "the {bound} of /{path} is now {now}");
            }
        }
        paths.push(path.to_owned());
    }
    for (path, added) in now {
        let is_in_old = path.rsplit_once(' ').is_some_and(|it| paths.iter().any(|old| old == it.0));
        assert!(!is_in_old || added["required"] != true, "/{path} is new and required");
    }
}

/// A button on a message, and what came of pressing it and sending the form that it opened.
#[derive(Debug, Deserialize)]
struct Press {
    locale: &'static str,
    content: String,
    /// The second embed, which holds a line too long for the content.
    overflow: Option<String>,
    button: String,
    form: Option<String>,
    #[serde(default)]
    fields: BTreeMap<String, String>,
    #[serde(default)]
    typed: BTreeMap<String, String>,
    /// The title, or only the time in it if it is a plan's.
    shows: String,
    private: bool,
}

impl Press {
    fn message(&self) -> Reply {
        let overflow = self.overflow.iter().map(|line| json!({ "description": line }));
        let embeds = Value::from_iter([json!({ "title": "…" })].into_iter().chain(overflow));
        Reply::from_earlier(json!({ "content": self.content, "embeds": embeds }))
    }

    #[track_caller]
    fn assert_gives(&self, reply: &Reply) {
        // The time that a wheel has left is now the line under the verdict.
        let head =
            format!("{}\n{}", reply.title(), reply.text().lines().next().unwrap_or_default());
        assert!(head.contains(&self.shows), "{head:?} from {self:?}");
        assert_eq!(reply.is_private, self.private, "{self:?}");
    }
}

fn presses() -> impl Iterator<Item = (Press, u64)> {
    BUTTONS.lines().map(|line| serde_json::from_str(line).unwrap()).zip(1..)
}

#[tokio::test]
async fn buttons_on_old_messages_do_what_they_did() {
    let (discord, _bot) = Discord::with_bot().await;
    for (press, id) in presses() {
        let person = discord.member(id).with(|person| person.locale = press.locale);
        let (message, typed) = (press.message(), json!(press.typed));
        let mut reply = person.press(&press.button, &message).await;
        if press.form.is_some() {
            for (name, then) in &press.fields {
                let field = reply.controls().find(|field| field["custom_id"] == **name);
                let field = field.unwrap_or_else(|| panic!("no field {name} from {press:?}"));
                let now = field["value"].as_str().unwrap_or_default();
                // A later release may spell out more options.
                let has_all =
                    || then.split_whitespace().all(|it| now.split(' ').any(|now| now == it));
                assert!(now == then || (name == "options" && has_all()), "{now:?} from {press:?}");
            }
            reply = person.submit(&reply, &message, typed).await;
        }
        press.assert_gives(&reply);
    }
}

#[tokio::test]
async fn forms_left_open_over_an_upgrade_do_what_they_did() {
    let (discord, _bot) = Discord::with_bot().await;
    for (press, id) in presses().filter(|(press, _)| press.form.is_some()) {
        let person = discord.member(id).with(|person| person.locale = press.locale);
        let row = |(name, value)| json!({ "components": [{ "custom_id": name, "value": value }] });
        let rows = Value::from_iter(press.fields.iter().map(row));
        let form = Reply::from_earlier(json!({ "custom_id": press.form, "components": rows }));
        press.assert_gives(&person.submit(&form, &press.message(), json!(press.typed)).await);
    }
}

#[tokio::test]
async fn each_battle_bonus_has_its_own_effect_in_discord_and_in_the_terminal() {
    let (discord, bot) = Discord::with_bot().await;
    for (bonus, attacker_loses, defender_loses) in [
        ("attacker_attack", "32%", "100%"),
        ("attacker_shield", "67.8%", "99.4%"),
        ("attacker_armour", "20.2%", "100%"),
        ("defender_attack", "100%", "26.2%"),
        ("defender_shield", "100%", "61.7%"),
        ("defender_armour", "100%", "20.5%"),
    ] {
        let fleet = "cruiser x100";
        let options = format!("runs:20 {bonus}:100");
        let options = json!({ "attacker": fleet, "defender": fleet, "options": options });
        let reply = discord.member(1).slash("battle", options).await;
        let flag = format!("--{}", bonus.replace('_', "-"));
        let args = ["battle", fleet, fleet, "--runs", "20", &flag, "100"];
        let printed =
            String::from_utf8(bot.terminal().args(args).output().unwrap().stdout).unwrap();
        for text in [reply.text(), &printed] {
            assert!(text.contains(&format!("Attacker loses {attacker_loses}")), "{bonus}: {text}");
            assert!(text.contains(&format!("Defender loses {defender_loses}")), "{bonus}: {text}");
        }
    }
}
