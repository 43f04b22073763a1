//! How every reply writes lists, resources and the bounce share.

use crate::games::xterium::engine::{Bounce, Resources};
use crate::games::xterium::words::say;
use crate::phrase::Language;
use crate::report::Source;
use crate::report::figures::{compact, decimal};

/// A list that is cut short names this many items before its "and 3 more".
pub const MAX_LISTED: usize = 4;
/// The same limit for the entries of a report that were left out.
pub const MAX_SKIPPED: usize = 10;

/// Joins the first `most` items and counts the rest. A single further item is named, not counted.
pub fn listed(language: Language, most: usize, items: impl Iterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    match items.split_at_checked(most).filter(|(_, rest)| rest.len() > 1) {
        Some((first, rest)) => {
            say!(language, "battle-and-more", list = first.join(", "), count = rest.len())
        }
        None => items.join(", "),
    }
}

pub fn resources(language: Language, Resources { metal, crystal, deuterium }: Resources) -> String {
    let parts = [
        (metal, say!(language, "battle-metal", amount = compact(language, metal))),
        (crystal, say!(language, "battle-crystal", amount = compact(language, crystal))),
        (deuterium, say!(language, "battle-deuterium", amount = compact(language, deuterium))),
    ];
    Vec::from_iter(parts.into_iter().filter(|&(amount, _)| amount > 0.0).map(|(_, text)| text))
        .join(" · ")
}

pub fn bounce(language: Language, bounce: Bounce, source: Source) -> String {
    let share = source.describe(language, format!("{}%", decimal(language, bounce.percent(), 6)));
    say!(language, "battle-bounce", share = share)
}
