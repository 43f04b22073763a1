//! A report: a title and sections of lines, with a footnote, a picture and details.

use std::fmt;

use super::chart::Image;

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The answer itself, in short.
    pub title: String,
    pub sections: Vec<Section>,
    /// What the answer leaves out or assumes, as plain text without markup.
    pub footnote: String,
    pub image: Option<Image>,
    /// The full version of the answer, which is shown only on request.
    pub details: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub heading: Option<String>,
    pub lines: Vec<String>,
    /// Whether the lines need a fixed-width font for their columns to line up.
    pub is_table: bool,
}

impl Section {
    pub fn text(lines: impl IntoIterator<Item = String>) -> Self {
        Self { heading: None, lines: lines.into_iter().collect(), is_table: false }
    }

    pub fn table(lines: impl IntoIterator<Item = String>) -> Self {
        Self { is_table: true, ..Self::text(lines) }
    }

    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: Some(heading.into()), ..self }
    }
}

impl Report {
    /// Makes a report of the sections that have any lines.
    pub fn new(title: String, sections: impl IntoIterator<Item = Section>) -> Self {
        let sections = sections.into_iter().filter(|section| !section.lines.is_empty()).collect();
        Self { title, sections, ..Self::default() }
    }

    /// A title and a few sentences.
    pub fn brief(title: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(title, [Section::text(lines)])
    }

    pub fn and(mut self, section: Section) -> Self {
        self.sections.push(section);
        self
    }

    /// Returns a report that has the details as its body, with the same title and footnote.
    pub fn detailed(self) -> Self {
        Self { footnote: self.footnote, ..Self::new(self.title, self.details) }
    }

    /// The report as plain text, followed by its details.
    pub fn whole_text(&self) -> String {
        let sections = [&self.sections[..], &self.details].concat();
        Self { footnote: self.footnote.clone(), ..Self::new(self.title.clone(), sections) }
            .to_string()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        for (at, section) in self.sections.iter().enumerate() {
            if at > 0 || section.heading.is_some() {
                writeln!(f)?;
            }
            for line in section.heading.iter().chain(&section.lines) {
                writeln!(f, "{line}")?;
            }
        }
        if !self.footnote.is_empty() {
            writeln!(f, "\n{}", self.footnote)?;
        }
        Ok(())
    }
}
