//! Interactions that serenity cannot decode, because Discord sent something that it does not expect.

use poise::serenity_prelude::{Interaction, InteractionId};
use serde::Deserialize;
use serde_json::Value;

/// What serenity requires of a user, a member and a message, and what the bot reads.
const USER: &[&str] = &["id", "username"];
const MEMBER: &[&str] = &["user", "roles", "deaf", "mute", "flags", "permissions"];
const MESSAGE: &[&str] = &[
    "id",
    "application_id",
    "channel_id",
    "type",
    "author",
    "content",
    "timestamp",
    "tts",
    "pinned",
    "flags",
    "mention_everyone",
    "mentions",
    "mention_roles",
    "attachments",
    "embeds",
    "interaction_metadata",
];

/// The least that it takes to apologise.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    kind: u8,
    #[serde(default)]
    pub locale: String,
}

impl Envelope {
    pub fn is_autocomplete(&self) -> bool {
        self.kind == 4
    }
}

/// Decodes it again without the parts that the bot has no use for.
pub fn interaction(mut payload: Value) -> serde_json::Result<Interaction> {
    if let Value::Object(fields) = &mut payload {
        fields.remove("channel");
        fields.insert("entitlements".to_owned(), Value::Array(Vec::new()));
    }
    strip(&mut payload);
    serde_json::from_value(payload)
}

fn strip(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(strip),
        Value::Object(fields) => {
            // Each kind of object is known by a field that only it has.
            let kinds = [("username", USER), ("deaf", MEMBER), ("tts", MESSAGE)];
            if let Some((_, kept)) = kinds.iter().find(|(own, _)| fields.contains_key(*own)) {
                fields.retain(|name, _| kept.contains(&name.as_str()));
            }
            fields.values_mut().for_each(strip);
        }
        _ => {}
    }
}
