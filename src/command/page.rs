//! A page of `/help` and where its buttons lead.

use crate::report::Report;

pub struct Page {
    pub report: Report,
    /// The buttons in groups. Each group starts a new row.
    pub buttons: Vec<Vec<Button>>,
}

pub struct Button {
    pub label: String,
    pub link: Link,
}

/// Where a button leads. A link holds all that is needed to follow it, so the bot keeps no state
/// for the button. Old messages keep their buttons, so an id must never change its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    FirstPage,
    Page { game: String, topic: Option<String> },
    Example { game: String, id: String },
}
