//! A report as a message that keeps within Discord's limits and pings nobody.

use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateEmbed, CreateEmbedFooter,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, EditAttachments,
    EditInteractionResponse,
};

use super::button_ids;
use super::posted::FENCE;
use super::uplink::MIN_WINDOW;
use crate::budget::Budget;
use crate::command::{Action, Context, Outcome, Page};
use crate::phrase::Language;
use crate::report::chart::Image;
use crate::report::{Report, Section, say};

/// The longest replay lines. Details shows them as the message's content, which has this limit.
const LINES: usize = 2_000;
// These are the greatest lengths of the parts of a message, as `length` counts them.
const TITLE: usize = 256;
const DESCRIPTION: usize = 4_096;
const FOOTER: usize = 2_048;
const FOOTNOTE: usize = 400;
const ALL_EMBEDS: usize = 6_000;
const ALT_TEXT: usize = 1_024;
/// The longest text that a form's field can be filled with.
const FORM_FIELD: usize = 4_000;
/// The room in a description that is kept free for the notes that say what was shortened.
const NOTES: usize = 200;

const ANSWER_COLOUR: u32 = 0x56_b4_e9;
const MISTAKE_COLOUR: u32 = 0xe6_9f_00;

#[derive(Clone, Debug, Default)]
pub struct Message {
    content: String,
    title: String,
    description: String,
    footer: String,
    is_mistake: bool,
    /// The request that a mistake was found in. It is shown in a second embed.
    typed: Option<String>,
    chart: Option<CreateAttachment>,
    /// The film with all its frames, if `chart` holds one that was shortened for a slow link.
    whole_film: Option<CreateAttachment>,
    /// An attached file, such as the whole text of a shortened report, and the description to show
    /// while that file is missing.
    whole: Option<(CreateAttachment, String)>,
    buttons: Vec<CreateActionRow>,
}

/// Measures a text in UTF-16 units. Discord may count those or characters, and this count is never
/// the smaller of the two.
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
    pub fn plain(report: Report, language: Language) -> Self {
        Self { footer: clipped(&report.footnote, FOOTNOTE), ..Self::default() }
            .filled(&report, None, language)
    }

    /// Makes a message of a report and its picture, without buttons.
    pub fn drawn(mut report: Report, cx: &Context) -> Self {
        let image = report.image.take();
        Self::plain(report, cx.language).with_image(image, &cx.budget)
    }

    pub fn page(page: Page, language: Language) -> Self {
        Self { buttons: button_ids::of_links(&page.buttons), ..Self::plain(page.report, language) }
    }

    /// Makes the message for an answer or a mistake, with its replay line and buttons. If the line
    /// is too long for the message, it goes into an attached file and there are no buttons.
    pub fn of(outcome: Outcome, cx: &Context) -> Self {
        let language = cx.language;
        let (is_mistake, report, request, found, actions) = match outcome {
            Ok(answer) => (false, answer.report, answer.replay, answer.found, answer.actions),
            Err(refusal) => {
                let actions = refusal.fix.map(|_| Action::Fix).into_iter().chain([Action::Edit]);
                (true, refusal.report, Some(refusal.request), None, actions.collect())
            }
        };
        // An answer with buttons shows the shortened replay line. Details, which has no buttons,
        // shows the whole line, and a second one for what a search found.
        let is_short = !is_mistake && !actions.is_empty();
        let line = request.as_ref().map(|request| {
            if is_short { request.shortened(cx).to_string() } else { request.to_string() }
        });
        let found = found.filter(|_| !is_short);
        let both = line.as_ref().zip(found).map(|(line, found)| format!("{line}\n{found}"));
        let footnote = clipped(&report.footnote, FOOTNOTE);
        let fits = |lines: &String| length(lines) <= LINES.min(FOOTER - length(&footnote) - 1);
        let (mut message, mut lost_line) =
            (Self { is_mistake, footer: footnote.clone(), ..Self::default() }, None);
        match both.filter(fits).or(line) {
            // In a code block, whatever was typed stays text.
            Some(line) if is_mistake && length(&line) <= FORM_FIELD => {
                message.typed = Some(format!("{}{line}{}", FENCE.0, FENCE.1));
            }
            // The lines go in the content, the only part that every Discord client can copy.
            Some(lines) if fits(&lines) && actions.is_empty() => message.content = lines,
            Some(lines) if fits(&lines) => {
                message.footer = format!("{footnote}\n{lines}").trim_start().to_owned()
            }
            line => lost_line = line,
        }
        if let Some(request) = request.filter(|_| lost_line.is_none()) {
            let menu = button_ids::menu(request.command, language).filter(|_| !actions.is_empty());
            let buttons = button_ids::of_actions(&actions, request.command.messages, language);
            message.buttons = menu.into_iter().chain(buttons).collect();
        }
        message.filled(&report, lost_line, language).with_image(report.image, &cx.budget)
    }

    /// Sets the title and the description. If the report had to be shortened, or there is a
    /// `lost_line` (a replay line that did not fit), it attaches the whole text as a file.
    fn filled(mut self, report: &Report, lost_line: Option<String>, language: Language) -> Self {
        self.title = clipped(&report.title, TITLE);
        let taken = [&self.title, &self.footer]
            .into_iter()
            .chain(&self.typed)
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
        self
    }

    fn with_image(mut self, image: Option<Image>, budget: &Budget) -> Self {
        let Some(image) = image else { return self };
        let attached = |encoded: Result<Vec<u8>, _>| {
            let bytes =
                encoded.inspect_err(|error| tracing::error!("cannot draw a chart: {error}"));
            let file = CreateAttachment::bytes(bytes.ok()?, image.file_name());
            Some(file.description(clipped(image.alt(), ALT_TEXT)))
        };
        self.chart = attached(image.encode(budget));
        let most_bytes = 1_000 * MIN_WINDOW;
        if let (Image::Film(film), true) = (&image, self.bytes() > most_bytes) {
            let short = attached(film.gif(most_bytes as usize, budget).map_err(Into::into));
            self.whole_film = std::mem::replace(&mut self.chart, short);
        }
        self
    }

    /// Attaches a file. `unattached` replaces the message's description if the file cannot be sent.
    pub fn with_file(self, name: &'static str, bytes: Vec<u8>, unattached: String) -> Self {
        Self { whole: Some((CreateAttachment::bytes(bytes, name), unattached)), ..self }
    }

    pub fn without_files(&self) -> Self {
        let description =
            self.whole.as_ref().map_or(&self.description, |(_, unattached)| unattached).clone();
        Self { description, chart: None, whole_film: None, whole: None, ..self.clone() }
    }

    pub fn with_whole_film(&self) -> Option<Self> {
        Some(Self { chart: Some(self.whole_film.clone()?), whole_film: None, ..self.clone() })
    }

    /// The total size of the message's files.
    pub fn bytes(&self) -> u32 {
        self.files().map(|file| file.data.len() as u32).sum()
    }

    pub fn is_mistake(&self) -> bool {
        self.is_mistake
    }

    pub fn files(&self) -> impl Iterator<Item = &CreateAttachment> {
        self.chart.iter().chain(self.whole.iter().map(|(file, _)| file))
    }

    /// Builds the first response to an interaction, which carries no files.
    pub fn response(&self) -> CreateInteractionResponseMessage {
        CreateInteractionResponseMessage::new()
            .content(&self.content)
            .embeds(self.embeds())
            .components(self.buttons.clone())
            .allowed_mentions(CreateAllowedMentions::new())
    }

    pub fn follow_up(&self) -> CreateInteractionResponseFollowup {
        CreateInteractionResponseFollowup::new()
            .content(&self.content)
            .embeds(self.embeds())
            .components(self.buttons.clone())
            .allowed_mentions(CreateAllowedMentions::new())
            .files(self.files().cloned())
    }

    /// Builds an edit that replaces the posted message's files with this message's.
    pub fn edit(&self) -> EditInteractionResponse {
        let files = self.files().cloned().fold(EditAttachments::new(), EditAttachments::add);
        self.text_edit().attachments(files)
    }

    /// Builds an edit that keeps the posted message's files.
    pub fn text_edit(&self) -> EditInteractionResponse {
        EditInteractionResponse::new()
            .content(&self.content)
            .embeds(self.embeds())
            .components(self.buttons.clone())
            .allowed_mentions(CreateAllowedMentions::new())
    }

    fn embeds(&self) -> Vec<CreateEmbed> {
        let colour = if self.is_mistake { MISTAKE_COLOUR } else { ANSWER_COLOUR };
        let mut embed = CreateEmbed::new().title(&self.title).colour(colour);
        if !self.description.is_empty() {
            embed = embed.description(&self.description);
        }
        if !self.footer.is_empty() {
            embed = embed.footer(CreateEmbedFooter::new(&self.footer));
        }
        if let Some(chart) = &self.chart {
            embed = embed.attachment(&chart.filename);
        }
        let typed = self.typed.iter().map(|line| CreateEmbed::new().description(line));
        [embed].into_iter().chain(typed).collect()
    }
}

/// Writes the sections as Markdown no longer than `room`, leaving out as little as it can. Also
/// returns whether they fitted without being shortened.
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
    // If there are too many sections, as in a plan with dozens of builders, those in the middle are
    // left out.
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

/// Shortens a section to about `most_lines` by replacing its middle lines with a note, and clips
/// long lines. With `None`, the section stays whole.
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
        // Clipping may have cut off the backtick that closes a code span.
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
