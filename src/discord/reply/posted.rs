//! A message in a channel, and the replay lines in it.

use serde_json::Value;

pub const FENCE: (&str, &str) = ("```\n", "\n```");
pub const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug, Default)]
pub struct Posted {
    /// The replay lines in its embeds, or else its content.
    pub text: String,
    /// Whom it answers in public.
    pub public_asker: Option<u64>,
}

impl Posted {
    pub fn decode(message: &Value) -> Self {
        let forwarded = message["message_snapshots"][0].get("message");
        let shown = forwarded.unwrap_or(message);
        let typed = shown["embeds"][1]["description"].as_str().filter(|it| unfenced(it) != *it);
        // A footnote may stand before the line.
        let footer = shown["embeds"][0]["footer"]["text"].as_str();
        let footer = footer.map(|it| {
            it.find("\n/").filter(|_| !it.starts_with('/')).map_or(it, |at| &it[at + 1..])
        });
        let line = [typed, footer].into_iter().flatten().find(|it| unfenced(it).starts_with('/'));
        let is_public = message["flags"].as_u64().unwrap_or_default() & EPHEMERAL == 0;
        let asker = message["interaction_metadata"]["user"]["id"].as_str().filter(|_| is_public);
        Self {
            text: line.or(shown["content"].as_str()).unwrap_or_default().to_owned(),
            public_asker: asker.and_then(|id| id.parse().ok()),
        }
    }

    /// The replay line of one of our messages.
    pub fn line(&self) -> &str {
        self.lines().0
    }

    /// The line of what a search found, or else the replay line.
    pub fn found(&self) -> &str {
        self.lines().1
    }

    fn lines(&self) -> (&str, &str) {
        let text = &self.text;
        // Only what was typed wrongly can have line breaks of its own, and that is fenced.
        let is_two = |(_, found): &(&str, &str)| text.starts_with('/') && found.starts_with('/');
        text.split_once('\n').filter(is_two).unwrap_or((unfenced(text), unfenced(text)))
    }
}

fn unfenced(line: &str) -> &str {
    line.strip_prefix(FENCE.0).and_then(|line| line.strip_suffix(FENCE.1)).unwrap_or(line)
}
