//! A report as a message that keeps within Discord's limits and pings nobody.

use poise::serenity_prelude::{
    self as serenity, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateEmbed,
    CreateEmbedFooter, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    EditAttachments, EditInteractionResponse,
};

use super::button_ids;
use crate::command::{Action, Outcome};
use crate::phrase::Language;
use crate::report::{Report, Section, say};

const CONTENT: usize = 2_000;
const TITLE: usize = 256;
const DESCRIPTION: usize = 4_096;
const FOOTER: usize = 400;
const ALL_EMBEDS: usize = 6_000;
const ALT_TEXT: usize = 1_024;
/// What a form's field can be filled with.
const FORM_FIELD: usize = 4_000;
/// Kept free for the lines that say what was shortened.
const NOTES: usize = 200;

const FENCE: (&str, &str) = ("```\n", "\n```");
const CHART: &str = "chart.png";
const ANSWER_COLOUR: u32 = 0x56_b4_e9;
const MISTAKE_COLOUR: u32 = 0xe6_9f_00;

#[derive(Clone, Debug, Default)]
pub struct Message {
    content: String,
    title: String,
    description: String,
    footer: String,
    is_mistake: bool,
    /// A request as typed that is too long for the content.
    overflow: Option<String>,
    chart: Option<CreateAttachment>,
    /// A file, such as the whole text, and the note that stands in for it if it cannot be sent.
    whole: Option<(CreateAttachment, String)>,
    buttons: Vec<CreateActionRow>,
}

fn no_pings() -> CreateAllowedMentions {
    CreateAllowedMentions::new()
}

/// Discord may count in UTF-16, which never gives less than counting characters.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn clipped(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let mut room = most.saturating_sub(1);
    let fits = |c: &char| room.checked_sub(c.len_utf16()).inspect(|&left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

impl Message {
    pub fn plain(report: Report, language: Language, may_attach: bool) -> Self {
        Self::default().filled(&report, None, language, may_attach)
    }

    pub fn of(outcome: Outcome, language: Language, may_attach: bool) -> Self {
        let (is_mistake, report, request, found, mut actions) = match outcome {
            Ok(answer) => (false, answer.report, answer.replay, answer.found, answer.actions),
            Err(refusal) => {
                let actions = refusal.fix.map(|_| Action::Fix).into_iter().chain([Action::Edit]);
                (true, refusal.report, Some(refusal.request), None, actions.collect())
            }
        };
        // In a code block, whatever was typed stays text.
        let (open, close) = if is_mistake { FENCE } else { ("", "") };
        let line = request.as_ref().map(|request| format!("{open}{request}{close}"));
        let mut message = Self { is_mistake, ..Self::default() };
        let mut lost_line = None;
        match line {
            Some(line) if length(&line) <= CONTENT => message.content = line,
            Some(line) if message.is_mistake && length(&line) <= FORM_FIELD => {
                message.overflow = Some(line)
            }
            line => lost_line = line,
        }
        if let Some(found) = found.filter(|_| lost_line.is_none()) {
            let both = format!("{}\n{found}", message.content);
            if length(&both) <= CONTENT {
                message.content = both;
            } else {
                actions.retain(|action| *action != Action::Compare);
            }
        }
        if let Some(request) = request.filter(|_| lost_line.is_none()) {
            message.buttons = button_ids::rows(&actions, request.command.messages, language);
        }
        message.filled(&report, lost_line, language, may_attach)
    }

    fn filled(
        mut self,
        report: &Report,
        lost_line: Option<String>,
        language: Language,
        may_attach: bool,
    ) -> Self {
        self.title = clipped(&report.title, TITLE);
        self.footer = clipped(&report.footnote, FOOTER);
        let taken = [&self.title, &self.footer]
            .into_iter()
            .chain(&self.overflow)
            .map(|text| length(text))
            .sum::<usize>();
        let (description, is_whole) =
            describe(&report.sections, DESCRIPTION.min(ALL_EMBEDS - taken) - NOTES, language);
        self.description = description;

        if lost_line.is_some() {
            self.description += &format!("\n\n{}", say!(language, "replay-too-long"));
        }
        if !is_whole || lost_line.is_some() {
            let text = report.whole_text() + &lost_line.unwrap_or_default();
            let unattached =
                format!("{}\n\n{}", self.description, say!(language, "folded-unattached"));
            self.description += &format!("\n\n{}", say!(language, "folded-attached"));
            self.whole = Some((CreateAttachment::bytes(text, "answer.txt"), unattached));
        }
        self.chart = report.image.as_ref().filter(|_| may_attach).and_then(|image| {
            let png = image
                .png()
                .inspect_err(|error| tracing::error!("cannot draw a chart: {error}"))
                .ok()?;
            Some(CreateAttachment::bytes(png, CHART).description(clipped(image.alt(), ALT_TEXT)))
        });
        if may_attach { self } else { self.without_files() }
    }

    /// `unattached` takes the place of its text if the file cannot be sent.
    pub fn with_file(self, name: &str, bytes: Vec<u8>, unattached: String) -> Self {
        Self { whole: Some((CreateAttachment::bytes(bytes, name), unattached)), ..self }
    }

    pub fn with_buttons(self, buttons: Vec<CreateActionRow>) -> Self {
        Self { buttons, ..self }
    }

    pub fn without_files(&self) -> Self {
        let description =
            self.whole.as_ref().map_or(&self.description, |(_, unattached)| unattached).clone();
        Self { description, chart: None, whole: None, ..self.clone() }
    }

    /// The bytes of its files.
    pub fn file_size(&self) -> usize {
        let whole = self.whole.iter().map(|(file, _)| file);
        self.chart.iter().chain(whole).map(|file| file.data.len()).sum()
    }

    fn embeds(&self) -> Vec<CreateEmbed> {
        let mut embed = CreateEmbed::new().title(&self.title).colour(if self.is_mistake {
            MISTAKE_COLOUR
        } else {
            ANSWER_COLOUR
        });
        if !self.description.is_empty() {
            embed = embed.description(&self.description);
        }
        if !self.footer.is_empty() {
            embed = embed.footer(CreateEmbedFooter::new(&self.footer));
        }
        if self.chart.is_some() {
            embed = embed.attachment(CHART);
        }
        [embed]
            .into_iter()
            .chain(self.overflow.iter().map(|line| CreateEmbed::new().description(line)))
            .collect()
    }

    fn files(&mut self) -> impl Iterator<Item = CreateAttachment> + use<> {
        self.chart.take().into_iter().chain(self.whole.take().map(|(file, _)| file))
    }

    /// It carries no files, which would have to be uploaded within Discord's three seconds.
    pub fn response(self) -> CreateInteractionResponseMessage {
        let response = CreateInteractionResponseMessage::new().embeds(self.embeds());
        response.content(self.content).components(self.buttons).allowed_mentions(no_pings())
    }

    pub fn follow_up(mut self) -> CreateInteractionResponseFollowup {
        let follow_up = CreateInteractionResponseFollowup::new().embeds(self.embeds());
        let follow_up = follow_up.add_files(self.files()).content(self.content);
        follow_up.components(self.buttons).allowed_mentions(no_pings())
    }

    pub fn edit(mut self) -> EditInteractionResponse {
        let edit = EditInteractionResponse::new().embeds(self.embeds());
        let edit =
            edit.attachments(self.files().fold(EditAttachments::new(), EditAttachments::add));
        edit.content(self.content).components(self.buttons).allowed_mentions(no_pings())
    }
}

/// The replay line of one of our messages.
pub fn line_in(message: &serenity::Message) -> &str {
    lines_in(message).0
}

/// The line of what a search found, or else the replay line.
pub fn found_in(message: &serenity::Message) -> &str {
    lines_in(message).1
}

fn lines_in(message: &serenity::Message) -> (&str, &str) {
    let text = overflow_in(message).unwrap_or(&message.content);
    // Only what was typed wrongly can have line breaks of its own, and that is fenced.
    let two =
        text.split_once('\n').filter(|(_, found)| text.starts_with('/') && found.starts_with('/'));
    two.unwrap_or((unfenced(text), unfenced(text)))
}

/// A line that was too long for the content.
pub fn overflow_in(message: &serenity::Message) -> Option<&str> {
    message.embeds.get(1)?.description.as_deref()
}

pub fn unfenced(line: &str) -> &str {
    line.strip_prefix(FENCE.0).and_then(|line| line.strip_suffix(FENCE.1)).unwrap_or(line)
}

/// The sections within `room`, folded as little as it takes, and whether they are whole.
fn describe(sections: &[Section], room: usize, language: Language) -> (String, bool) {
    let write = |sections: &[Section], most_lines| {
        let written: Vec<_> = sections
            .iter()
            .map(|section| markdown(&folded(section, most_lines, language)))
            .collect();
        Some(written.join("\n\n").replace("```\n\n", "```\n")).filter(|text| length(text) <= room)
    };
    if let Some(whole) = write(sections, None) {
        return (whole, true);
    }
    let shorter = [60, 40, 24, 12, 6].into_iter().find_map(|most| write(sections, Some(most)));
    // With scores of builders, those in the middle have to go.
    let fewer = || {
        let ends = |each_end: usize| {
            let (first, last) = (&sections[..each_end], &sections[sections.len() - each_end..]);
            [first, &[Section::text(["…".to_owned()])], last].concat()
        };
        (0..=(sections.len() / 2).min(12))
            .rev()
            .find_map(|each_end| write(&ends(each_end), Some(4)))
    };
    (shorter.or_else(fewer).unwrap_or_default(), false)
}

/// Keeps a section's first and last lines, and the start of any long one.
fn folded(section: &Section, most_lines: Option<usize>, language: Language) -> Section {
    const LONGEST_LINE: usize = 300;
    let mut section = section.clone();
    let Some(most) = most_lines else { return section };
    if let Some(count) = section.lines.len().checked_sub(most).filter(|&count| count > 1) {
        let first = most * 2 / 3;
        section.lines.splice(first..first + count, [say!(language, "folded-lines", count = count)]);
    }
    for line in &mut section.lines {
        *line = clipped(line, LONGEST_LINE);
        if line.matches('`').count() % 2 == 1 {
            line.push('`');
        }
    }
    section
}

fn markdown(section: &Section) -> String {
    let heading =
        section.heading.as_ref().map(|heading| format!("**{heading}**\n")).unwrap_or_default();
    let (open, close) = if section.is_table { FENCE } else { ("", "") };
    format!("{heading}{open}{}{close}", section.lines.join("\n"))
}

#[cfg(test)]
mod tests;
