//! A page of `/help` and where its buttons lead.

use crate::report::Report;

pub struct Page {
    pub report: Report,
    /// In groups, each of which starts a row.
    pub buttons: Vec<Vec<Button>>,
}

pub struct Button {
    pub label: String,
    pub link: Link,
}

/// It says all there is to know, so a button needs no state. Its ids keep their meaning for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    FirstPage,
    Page { game: String, topic: Option<String> },
    Example { game: String, id: String },
}
