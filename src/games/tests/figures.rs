//! No figure that is typed is dropped.

use proptest::prelude::*;
use proptest::sample::select;

use crate::games::kingdoms::engine as kingdoms;
use crate::games::xterium::engine as xterium;
use crate::phrase::{undecorate, undecorate_steps};
use crate::seeded::seeded;

/// Each text that differs from `text` in the last digit of one figure, with that digit's place.
fn changed(text: &str) -> impl Iterator<Item = (usize, String)> {
    let is_last = |at: usize| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let digits = text.match_indices(|c: char| c.is_ascii_digit()).filter(move |it| is_last(it.0));
    digits.map(|(at, digit)| {
        (at, [&text[..at], if digit == "2" { "3" } else { "2" }, &text[at + 1..]].concat())
    })
}

/// `is_listed` tells the figures that may be skipped, by their places.
fn check(text: &str, read: impl Fn(&str) -> Option<String>, is_listed: impl Fn(usize) -> bool) {
    let Some(first) = read(text) else { return };
    for (_, other) in changed(text).filter(|it| !is_listed(it.0)) {
        assert_ne!(read(&other).as_ref(), Some(&first), "{text:?} reads as {other:?}");
    }
}

/// Up to four of `parts`, in which each `#` becomes a figure.
fn texts(parts: &'static [&str]) -> impl Strategy<Value = String> {
    let part = (select(parts), select(&[", ", " / ", "\n", " ", " and "][..]), 1..6_u32);
    prop::collection::vec(part, 1..5).prop_map(|parts| {
        let write = |(part, gap, figure): (&str, &str, u32)| {
            gap.to_owned() + &part.replace('#', &figure.to_string())
        };
        parts.into_iter().map(write).collect()
    })
}

const STEPS: &[&str] = &[
    "# lodes",
    "archer x#",
    "swords nonstop",
    "spam archers",
    "by #:00",
    "#:30",
    "at #:15",
    "@#:00",
    "(#:20)",
    "# min",
    "until #:00",
    "wait #s",
    "mana:#00",
    "#nd rax",
    "rax #",
    "help rax #",
    "#",
    "(swordsman x#, archer)",
    "#00 mana of swords",
    "lodestone@#",
    "for # minutes",
    "#%",
    "lvl #",
];

const REPORT: &[&str] = &[
    "Resources",
    "Ships",
    "Defence",
    "Research",
    "Metal #00",
    "#00 Crystal",
    "Deut #k",
    "Iron #00",
    "Cruiser #0",
    "# gauss",
    "Space Whale #",
    "Weapons Technology #",
    "# Shield Technology",
    "Armour #",
    "Warp Drive #",
    "Shields #0%",
    "attack:#",
    "weapons level #",
    "#",
];

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_changed_figure_changes_a_build_a_goal_or_an_army(steps in texts(STEPS)) {
        let (catalog, options) = (kingdoms::Catalog::retail().unwrap(), kingdoms::Options::default());
        let build = |text: &str| catalog.read(text, &options).ok().map(|it| format!("{:?}", (it.read, it.setup)));
        let goal = |text: &str| catalog.read_goal(text, &options).ok().map(|it| format!("{:?}", (it.read, it.setup)));
        let army = |text: &str| catalog.read_army(text, &options).ok().map(|it| format!("{:?}", it.read));
        let text = format!("rax x2, swordsman{steps}");
        let plain = undecorate_steps(&text, |it| ["until", "for"].contains(&it), |_| false).text;
        let is_listed = |at: usize| plain.as_bytes()[at] != text.as_bytes()[at];
        check(&text, build, is_listed);
        check(&text, goal, is_listed);
        // An amount of mana is rounded down to whole units.
        check(&text, army, |at| is_listed(at) || text[at + 1..].starts_with(" mana"));
    }

    #[test]
    fn a_changed_figure_changes_a_fleet_or_a_report(parts in texts(REPORT), is_report: bool) {
        static CATALOG: std::sync::LazyLock<xterium::Catalog> = std::sync::LazyLock::new(xterium::Catalog::embedded);
        let title = if is_report { "Spy Report Home [1:2:3]\nResources" } else { "probe" };
        let text = format!("{title}\n{parts}");
        let plain = undecorate(&text).text;
        let read = |text: &str| CATALOG.read(text, xterium::Side::Defender).ok().map(|it| format!("{it:?}"));
        check(&text, read, |at| at < title.len() || plain.as_bytes()[at] != text.as_bytes()[at]);
    }
}
