//! What a mod changes, and what can be wrong with one.

use crate::games::kingdoms::engine::mods::{BadMod, Changes, Limit, Remark};
use crate::games::kingdoms::engine::{Balance, Catalog, Side};
use crate::games::kingdoms::report::side_name;
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::{Explained, Report, Section, grouped, quote};

/// The summary names so many of what was dropped or defaulted, and the details name all.
const MAX_EXAMPLES: usize = 3;

/// Those of either balance, each once.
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
    Vec::from_iter(all_sides(catalog).into_iter().map(|it| side_name(language, it))).join(", ")
}

pub fn mod_summary(language: Language, catalog: &Catalog, changes: &[Changes; 2]) -> Report {
    let subjects = |remark| {
        let mut subjects = Vec::from_iter(changes.iter().flat_map(|it| it.subjects(remark)));
        subjects.sort_unstable();
        subjects.dedup();
        subjects
    };
    let label = |remark| MESSAGES.choice(language, "remark", remark);
    let line = |&remark: &Remark| {
        let count = match changes.each_ref().map(|it| it.subjects(remark).count()) {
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
    let (counted, gaps): (Vec<_>, Vec<_>) =
        Remark::ALL.iter().filter(|&&it| it != Remark::Side).partition(|it| it.is_change());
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

pub fn bad_mod(l: Language, why: &BadMod) -> Explained {
    let unpack = || say!(l, "mod-unpack-hint");
    let (title, hint) = match why {
        BadMod::Installer => (say!(l, "mod-installer"), say!(l, "mod-installer-hint")),
        BadMod::Rar => (say!(l, "mod-other-archive", kind = "RAR"), unpack()),
        BadMod::SevenZip => (say!(l, "mod-other-archive", kind = "7z"), unpack()),
        BadMod::NotAnArchive => (say!(l, "mod-not-an-archive"), say!(l, "mod-contents-hint")),
        BadMod::FirstAnnihilation => (say!(l, "mod-first-game"), say!(l, "mod-first-game-hint")),
        BadMod::Encrypted => (say!(l, "mod-encrypted"), unpack()),
        BadMod::Compression => (say!(l, "mod-compression"), unpack()),
        BadMod::Damaged(file) if file.is_empty() => {
            (say!(l, "mod-damaged"), say!(l, "mod-damaged-hint"))
        }
        BadMod::Damaged(file) => {
            (say!(l, "mod-damaged-file", file = quote(file)), say!(l, "mod-damaged-hint"))
        }
        BadMod::Over(limit) => over(l, *limit),
        BadMod::Figure { file, key } => {
            (say!(l, "mod-figure", file = quote(file), key = *key), say!(l, "mod-figure-hint"))
        }
        BadMod::LongId(id) => (say!(l, "mod-long-id", id = quote(id)), say!(l, "mod-long-id-hint")),
        BadMod::Twice([first, second]) => (
            say!(l, "mod-twice"),
            say!(l, "mod-twice-hint", first = quote(first), second = quote(second)),
        ),
        BadMod::Broken { file, line } => {
            (say!(l, "mod-broken", file = quote(file), line = *line), say!(l, "mod-broken-hint"))
        }
        BadMod::LeftOut(file) => {
            (say!(l, "mod-left-out", file = quote(file)), say!(l, "mod-contents-hint"))
        }
        BadMod::Empty => (say!(l, "mod-empty"), say!(l, "mod-contents-hint")),
    };
    Explained::new(title, hint)
}

fn over(l: Language, limit: Limit) -> (String, String) {
    let (most, mebibytes) = (grouped(l, limit.most() as f64), limit.most() >> 20);
    let (pack, trim) = (say!(l, "mods-pack-hint"), say!(l, "mod-trim-hint"));
    match limit {
        Limit::Upload => (say!(l, "mods-too-large", most = mebibytes), pack),
        Limit::Archives => (say!(l, "mod-over-archives", most = most), trim),
        Limit::Unzipped => (say!(l, "mod-over-unzipped", most = mebibytes), trim),
        Limit::Entries => (say!(l, "mod-over-entries", most = most), trim),
        Limit::Directory => (say!(l, "mod-over-directory", most = mebibytes), trim),
        Limit::TextFile => (say!(l, "mod-over-text", most = limit.most() >> 10), trim),
        Limit::Texts => (say!(l, "mod-over-texts", most = mebibytes), trim),
        Limit::Units => (say!(l, "mod-over-units", most = most), trim),
        Limit::Sides => (say!(l, "mod-over-sides", most = most), trim),
        Limit::Menu => (say!(l, "mod-over-menu", most = most), trim),
        Limit::Depth => (say!(l, "mod-over-depth", most = most), trim),
    }
}
