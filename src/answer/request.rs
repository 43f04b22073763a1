//! A question as typed, and the one line of text that it can be rebuilt from.

use std::fmt::{self, Write};

use crate::phrase::{Choice, choices};
use crate::report::help::Offer;
use crate::xterium;

/// An invisible character that tells typed text from the line's own field names.
const GUARD: char = '\u{2060}';
/// Leads options that do not start with a name of their own.
const OPTIONS: &str = "options";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Plan,
    Compare,
    Optimize,
    Unit,
    Battle,
    MillCheck,
    MillSpacing,
    MillWear,
    MillFarm,
}

choices!(Topic {
    Plan => "plan",
    Compare => "compare",
    Optimize => "optimize",
    Unit => "unit",
    Battle => "battle",
    MillCheck => "mill check",
    MillSpacing => "mill spacing",
    MillWear => "mill wear",
    MillFarm => "mill farm",
});

impl Topic {
    pub fn offer(self) -> Offer {
        match self {
            Self::Plan | Self::Compare | Self::Optimize | Self::Unit => Offer::Kingdoms,
            Self::Battle => Offer::Xterium,
            Self::MillCheck | Self::MillSpacing | Self::MillWear | Self::MillFarm => Offer::Mill,
        }
    }

    /// The names of its free texts.
    pub fn inputs(self) -> &'static [&'static str] {
        match self {
            Self::Plan => &["build"],
            Self::Compare => &["a", "b", "c", "d"],
            Self::Optimize => &["goal"],
            Self::Unit => &["name"],
            Self::Battle => &["attacker", "defender", "alternative"],
            Self::MillCheck => &["layout"],
            Self::MillSpacing => &["mills"],
            Self::MillWear => &["durability"],
            Self::MillFarm => &["eu"],
        }
    }

    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::Plan | Self::Compare => &["mana", "side", "balance", "site", "walk", "rollout"],
            Self::Optimize => &["sites", "mana", "side", "balance", "walk", "rollout"],
            Self::Unit => &["side", "balance"],
            Self::Battle => &xterium::OptionName::IDS,
            Self::MillCheck => &["wheel"],
            Self::MillSpacing => &[],
            Self::MillWear => &["wheel", "cells"],
            Self::MillFarm => &["cells"],
        }
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        self.inputs().iter().chain(self.options()).copied().chain([OPTIONS])
    }
}

/// Options are text too, so that a mistake in them can be shown and edited like any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub topic: Topic,
    pub inputs: Vec<String>,
    /// `name:value` pairs.
    pub options: String,
}

impl Request {
    pub fn new(topic: Topic, inputs: impl IntoIterator<Item = String>) -> Self {
        Self { topic, inputs: inputs.into_iter().collect(), options: String::new() }
    }

    pub fn option(mut self, name: &str, value: Option<impl fmt::Display>) -> Self {
        if let Some(value) = value {
            let space = if self.options.is_empty() { "" } else { " " };
            self.options += &format!("{space}{name}:{value}");
        }
        self
    }

    /// An input, or after the last of them the options.
    pub fn field(&self, at: usize) -> &str {
        self.inputs.get(at).unwrap_or(&self.options)
    }

    pub fn field_name(&self, at: usize) -> &'static str {
        self.topic.inputs().get(at).filter(|_| at < self.inputs.len()).unwrap_or(&OPTIONS)
    }

    pub(super) fn with_field(&self, at: usize, text: String) -> Self {
        let mut request = self.clone();
        *request.inputs.get_mut(at).unwrap_or(&mut request.options) = text;
        request
    }

    /// Reads what [`fmt::Display`] wrote.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.strip_prefix('/')?;
        let (topic, mut rest) =
            Topic::ALL.iter().find_map(|&topic| Some((topic, line.strip_prefix(topic.id())?)))?;
        let mut request = Self::new(topic, []);
        for name in topic.inputs() {
            let Some(value) = rest.strip_prefix(&format!(" {name}:")) else { break };
            let end = topic.names().filter_map(|name| value.find(&format!(" {name}:"))).min();
            let (input, after) = value.split_at(end.unwrap_or(value.len()));
            request.inputs.push(input.replace(GUARD, ""));
            rest = after;
        }
        let options = rest.strip_prefix(' ').or(rest.is_empty().then_some(""))?;
        request.options =
            options.strip_prefix(&format!("{OPTIONS}:")).unwrap_or(options).replace(GUARD, "");
        (!request.inputs.is_empty()).then_some(request)
    }
}

/// The slash command, which never has two backticks in a row and so can stand in a code block.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unticked =
            |text: &str| text.replace(GUARD, "").replace('`', &format!("{GUARD}`{GUARD}"));
        write!(f, "/{}", self.topic.id())?;
        for (name, input) in self.topic.inputs().iter().zip(&self.inputs) {
            let guard = |text: String, name| {
                text.replace(&format!(" {name}:"), &format!(" {name}{GUARD}:"))
            };
            write!(f, " {name}:{}", self.topic.names().fold(unticked(input), guard))?;
        }
        let options = unticked(&self.options);
        if !options.is_empty() {
            f.write_char(' ')?;
            if !self.topic.options().iter().any(|name| options.starts_with(&format!("{name}:"))) {
                write!(f, "{OPTIONS}:")?;
            }
        }
        f.write_str(&options)
    }
}
