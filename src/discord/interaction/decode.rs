//! An interaction, read from only the fields that the bot uses, so that no other can spoil it.

use std::collections::HashMap;

use serde_json::Value;

use crate::discord::reply::{Posted, button_ids};
use crate::store::{Member, ServerId};

const ADMINISTRATOR: u128 = 1 << 3;
const MANAGE_GUILD: u128 = 1 << 5;

pub struct Interaction {
    pub application: u64,
    pub id: u64,
    pub token: String,
    pub locale: String,
    pub member: Member,
    pub server: Option<ServerId>,
    /// The server whose install of the app allowed it.
    pub authoriser: Option<ServerId>,
    /// `None` if all that can be done is to apologise.
    pub kind: Option<Kind>,
}

pub enum Kind {
    Command(Invocation),
    Autocomplete(Invocation),
    Menu {
        name: String,
        target: Posted,
    },
    Click {
        id: String,
        message: Posted,
    },
    /// A text was chosen from the menu under a message.
    Choice {
        text: String,
        message: Posted,
    },
    Form(Submission),
}

/// A slash command with its options.
pub struct Invocation {
    /// A subcommand's name follows that of its group, after a space.
    pub name: String,
    pub options: Vec<Value>,
    /// By the ids that the options give.
    pub attachments: Value,
}

pub struct Submission {
    pub id: String,
    /// By their ids.
    pub fields: HashMap<String, String>,
    /// The message whose button opened the form.
    pub message: Posted,
}

impl Interaction {
    /// `None` if it cannot even be replied to.
    pub fn decode(payload: &Value) -> Option<Self> {
        let user = number(&payload["member"]["user"]["id"]).or(number(&payload["user"]["id"]));
        let permissions = number::<u128>(&payload["member"]["permissions"]).unwrap_or_default();
        let is_manager = permissions & (MANAGE_GUILD | ADMINISTRATOR) != 0;
        let server = |id| number(id).filter(|&id| id != 0).map(ServerId);
        Some(Self {
            application: number(&payload["application_id"])?,
            id: number(&payload["id"])?,
            token: text(&payload["token"])?,
            locale: text(&payload["locale"]).unwrap_or_default(),
            member: Member { id: user.unwrap_or_default(), is_manager },
            server: server(&payload["guild_id"]),
            authoriser: server(&payload["authorizing_integration_owners"]["0"]),
            kind: user.and_then(|_| kind(payload)),
        })
    }
}

fn kind(payload: &Value) -> Option<Kind> {
    let (data, message) = (&payload["data"], || Posted::decode(&payload["message"]));
    Some(match (payload["type"].as_u64()?, data["target_id"].as_str()) {
        (2, None) => Kind::Command(Invocation::decode(data)?),
        (2, Some(id)) => {
            let target = Posted::decode(data["resolved"]["messages"].get(id)?);
            Kind::Menu { name: text(&data["name"])?, target }
        }
        (3, _) if data["custom_id"] == button_ids::MENU => {
            Kind::Choice { text: text(&data["values"][0])?, message: message() }
        }
        (3, _) => Kind::Click { id: text(&data["custom_id"])?, message: message() },
        (4, _) => Kind::Autocomplete(Invocation::decode(data)?),
        (5, _) => {
            let (id, fields) = (text(&data["custom_id"])?, fields(&data["components"]));
            Kind::Form(Submission { id, fields, message: message() })
        }
        _ => return None,
    })
}

/// A field stands in a label, or in an action row if an earlier release opened the form.
fn fields(components: &Value) -> HashMap<String, String> {
    let holders = components.as_array().into_iter().flatten();
    let fields = holders.map(|it| it.get("component").unwrap_or(&it["components"][0]));
    fields.filter_map(|it| text(&it["custom_id"]).zip(text(&it["value"]))).collect()
}

impl Invocation {
    fn decode(data: &Value) -> Option<Self> {
        let subcommand = Some(&data["options"][0]).filter(|option| option["type"] == 1);
        let names = [data].into_iter().chain(subcommand).map(|it| it["name"].as_str());
        Some(Self {
            name: names.collect::<Option<Vec<_>>>()?.join(" "),
            options: subcommand.unwrap_or(data)["options"].as_array().cloned().unwrap_or_default(),
            attachments: data["resolved"]["attachments"].clone(),
        })
    }

    /// An option's value, as it would be typed.
    pub fn argument(&self, name: &str) -> Option<String> {
        match &self.options.iter().find(|option| option["name"] == name)?["value"] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            Value::Number(number) if number.is_f64() => number.as_f64().map(|it| it.to_string()),
            other => Some(other.to_string()),
        }
    }

    /// The option that is being typed.
    pub fn focused(&self) -> Option<&str> {
        self.options.iter().find(|option| option["focused"] == true)?["name"].as_str()
    }
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

/// Discord sends ids and permissions as text.
fn number<T: std::str::FromStr>(value: &Value) -> Option<T> {
    value.as_str()?.parse().ok()
}
