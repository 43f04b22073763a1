//! What a mod changes, and what can be wrong with one.

use crate::games::kingdoms::engine::mods::{BadMod, Changes, Limit, Remark};
use crate::games::kingdoms::engine::{Balance, Catalog, Side};
use crate::games::kingdoms::report::side_name;
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::{Explained, Report, Section, grouped, quote};

/// The most examples that the summary gives of each thing that was dropped or defaulted. The
/// details name them all.
const MAX_EXAMPLES: usize = 3;

/// Returns the sides of both balances, each once.
fn all_sides(catalog: &Catalog) -> Vec<&Side> {
    let mut sides: Vec<&Side> = Vec::new();
    for roster in Balance::ALL.iter().map(|&balance| catalog.roster(balance)) {
        for side in roster.sides().map(|side| &roster[side]) {
            sides.extend(sides.iter().all(|known| known.id != side.id).then_some(side));
        }
    }
    sides
}

pub fn sides(language: Language, catalog: &Catalog) -> String {
    Vec::from_iter(all_sides(catalog).into_iter().map(|side| side_name(language, side))).join(", ")
}

/// Sums up an imported mod: its sides, what it changes, and what was defaulted or dropped.
/// `changes` has those of the standard balance, then those of Crusades.
pub fn mod_summary(language: Language, catalog: &Catalog, changes: &[Changes; 2]) -> Report {
    let subjects = |remark| {
        let mut subjects =
            Vec::from_iter(changes.iter().flat_map(|balance| balance.subjects(remark)));
        subjects.sort_unstable();
        subjects.dedup();
        subjects
    };
    let label = |remark| MESSAGES.choice(language, "remark", remark);
    let line = |&remark: &Remark| {
        let count = match changes.each_ref().map(|balance| balance.subjects(remark).count()) {
            [0, 0] => return None,
            [standard, crusades] if standard == crusades => standard.to_string(),
            [standard, crusades] => {
                say!(language, "mod-by-balance", standard = standard, crusades = crusades)
            }
        };
        let all = subjects(remark);
        let examples = Vec::from_iter(all.iter().take(MAX_EXAMPLES).map(|it| quote(it))).join(", ");
        Some(match all.len() > MAX_EXAMPLES {
            _ if remark.is_change() => format!("{}: {count}", label(remark)),
            true => format!("{}: {count} · {examples}, …", label(remark)),
            false => format!("{}: {count} · {examples}", label(remark)),
        })
    };
    let (counted, gaps): (Vec<_>, Vec<_>) = Remark::ALL
        .iter()
        .filter(|&&remark| remark != Remark::Side)
        .partition(|remark| remark.is_change());
    let own_ids = subjects(Remark::Side);
    let own = all_sides(catalog).into_iter().filter(|side| own_ids.contains(&side.id.as_str()));
    let own = own.map(|side| format!("{} `side:{}`", side_name(language, side), side.id.as_str()));
    let own = (!own_ids.is_empty())
        .then(|| format!("{}: {}", label(Remark::Side), Vec::from_iter(own).join(", ")));
    let found = say!(language, "mod-sides", sides = sides(language, catalog));
    let opening = [found].into_iter().chain(own).chain(counted.iter().filter_map(line));
    let gaps = Section::text(gaps.iter().filter_map(line)).headed(say!(language, "mod-gaps"));
    let in_full =
        |&remark| Section::text(subjects(remark).into_iter().map(quote)).headed(label(remark));
    Report {
        footnote: say!(language, "mod-footnote"),
        details: Remark::ALL.iter().map(in_full).collect(),
        ..Report::new(String::new(), [Section::text(opening), gaps])
    }
}

pub fn bad_mod(language: Language, why: &BadMod) -> Explained {
    let unpack = || say!(language, "mod-unpack-hint");
    let (title, hint) = match why {
        BadMod::Installer => {
            (say!(language, "mod-installer"), say!(language, "mod-installer-hint"))
        }
        BadMod::Rar => (say!(language, "mod-other-archive", kind = "RAR"), unpack()),
        BadMod::SevenZip => (say!(language, "mod-other-archive", kind = "7z"), unpack()),
        BadMod::NotAnArchive => {
            (say!(language, "mod-not-an-archive"), say!(language, "mod-contents-hint"))
        }
        BadMod::FirstAnnihilation => {
            (say!(language, "mod-first-game"), say!(language, "mod-first-game-hint"))
        }
        BadMod::Encrypted => (say!(language, "mod-encrypted"), unpack()),
        BadMod::Compression => (say!(language, "mod-compression"), unpack()),
        BadMod::Damaged(file) if file.is_empty() => {
            (say!(language, "mod-damaged"), say!(language, "mod-damaged-hint"))
        }
        BadMod::Damaged(file) => (
            say!(language, "mod-damaged-file", file = quote(file)),
            say!(language, "mod-damaged-hint"),
        ),
        BadMod::Over(limit) => over(language, *limit),
        BadMod::Figure { file, key } => (
            say!(language, "mod-figure", file = quote(file), key = *key),
            say!(language, "mod-figure-hint"),
        ),
        BadMod::LongId(id) => {
            (say!(language, "mod-long-id", id = quote(id)), say!(language, "mod-long-id-hint"))
        }
        BadMod::Twice([first, second]) => (
            say!(language, "mod-twice"),
            say!(language, "mod-twice-hint", first = quote(first), second = quote(second)),
        ),
        BadMod::Broken { file, line } => (
            say!(language, "mod-broken", file = quote(file), line = *line),
            say!(language, "mod-broken-hint"),
        ),
        BadMod::LeftOut(file) => (
            say!(language, "mod-left-out", file = quote(file)),
            say!(language, "mod-contents-hint"),
        ),
        BadMod::Empty => (say!(language, "mod-empty"), say!(language, "mod-contents-hint")),
    };
    Explained::new(title, hint)
}

/// Returns the title and the hint for a mod that exceeds `limit`.
fn over(language: Language, limit: Limit) -> (String, String) {
    let (most, mebibytes) = (grouped(language, limit.most() as f64), limit.most() >> 20);
    let (pack, trim) = (say!(language, "mods-pack-hint"), say!(language, "mod-trim-hint"));
    match limit {
        Limit::Upload => (say!(language, "mods-too-large", most = mebibytes), pack),
        Limit::Archives => (say!(language, "mod-over-archives", most = most), trim),
        Limit::Unzipped => (say!(language, "mod-over-unzipped", most = mebibytes), trim),
        Limit::Entries => (say!(language, "mod-over-entries", most = most), trim),
        Limit::Directory => (say!(language, "mod-over-directory", most = mebibytes), trim),
        Limit::TextFile => (say!(language, "mod-over-text", most = limit.most() >> 10), trim),
        Limit::Texts => (say!(language, "mod-over-texts", most = mebibytes), trim),
        Limit::Units => (say!(language, "mod-over-units", most = most), trim),
        Limit::Sides => (say!(language, "mod-over-sides", most = most), trim),
        Limit::Menu => (say!(language, "mod-over-menu", most = most), trim),
        Limit::Depth => (say!(language, "mod-over-depth", most = most), trim),
    }
}
