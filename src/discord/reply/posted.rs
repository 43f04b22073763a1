//! Reads a message that is already in a channel, to find the replay lines in it.

use serenity::all::{Embed, Message, MessageFlags, MessageInteractionMetadata as Metadata};

use crate::command::{Games, Request};

/// The texts that open and close a Markdown code block.
pub const FENCE: (&str, &str) = ("```\n", "\n```");

#[derive(Clone, Debug, Default)]
pub struct Posted {
    /// The replay lines in its embeds, or else its content.
    pub text: String,
    /// Whether the text is the footer of an answer, which leaves out the game's own settings.
    pub is_answer: bool,
    /// The id of the user who asked, if the message is a public reply to an interaction.
    pub public_asker: Option<u64>,
    pub is_private: bool,
}

impl From<&Message> for Posted {
    fn from(message: &Message) -> Self {
        let shown = match message.message_snapshots.first() {
            Some(forwarded) => Self::new(&forwarded.content, &forwarded.embeds),
            None => Self::new(&message.content, &message.embeds),
        };
        let asker = match message.interaction_metadata.as_deref() {
            Some(Metadata::Command(command)) => Some(command.user.id),
            Some(Metadata::Component(click)) => Some(click.user.id),
            Some(Metadata::ModalSubmit(form)) => Some(form.user.id),
            _ => None,
        };
        let is_public = !message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL);
        Self {
            public_asker: asker.filter(|_| is_public).map(u64::from),
            is_private: !is_public,
            ..shown
        }
    }
}

impl Posted {
    pub fn new(content: &str, embeds: &[Embed]) -> Self {
        // The reply to a mistake has the request in a code block in its second embed.
        let typed = embeds.get(1).and_then(|embed| embed.description.as_deref());
        let typed = typed.filter(|text| unfenced(text) != *text);
        let footer = embeds.first().and_then(|embed| Some(embed.footer.as_ref()?.text.as_str()));
        // A footnote may stand before the line.
        let footer = footer.map(|text| {
            text.find("\n/").filter(|_| !text.starts_with('/')).map_or(text, |at| &text[at + 1..])
        });
        let line =
            [typed, footer].into_iter().flatten().find(|text| unfenced(text).starts_with('/'));
        let is_answer = line.is_some() && line == footer;
        Self {
            text: line.unwrap_or(content).to_owned(),
            is_answer,
            public_asker: None,
            is_private: false,
        }
    }

    /// Parses the request in one of the bot's messages. An answer's request is marked as a replay.
    /// A mistake's request is not, since it stands as it was typed and was never answered.
    pub fn request(&self, games: &Games) -> Option<Request> {
        let request = games.parse(self.line())?;
        Some(if self.is_mistake() { request } else { request.as_answered() })
    }

    /// Whether this is a private answer, whose buttons should then reply in private too. A mistake
    /// does not count, since it is private even when the answer would have been public.
    pub fn is_private_answer(&self) -> bool {
        self.is_private && !self.is_mistake()
    }

    pub fn is_mistake(&self) -> bool {
        unfenced(&self.text) != self.text
    }

    /// Returns the replay line of the request itself. The Details of a search have a second line,
    /// which runs what the search found and is left out here.
    pub fn line(&self) -> &str {
        let text = &self.text;
        // Only a mistake's request can have line breaks of its own, and that is in a code block, so
        // it does not start with a slash.
        let is_two = |(_, found): &(&str, &str)| text.starts_with('/') && found.starts_with('/');
        text.split_once('\n').filter(is_two).map_or(unfenced(text), |(first, _)| first)
    }
}

fn unfenced(line: &str) -> &str {
    line.strip_prefix(FENCE.0).and_then(|line| line.strip_suffix(FENCE.1)).unwrap_or(line)
}
