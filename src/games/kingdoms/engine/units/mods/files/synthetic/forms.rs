//! One mod in each of the forms that players have.

use std::collections::BTreeMap;

use serde_json::Value;

use super::archives::{Packing, hpi, hpi_packed, zip};
use super::texts;
use super::texts::title;
use crate::games::kingdoms::engine::units::mods::files::collection::ModFiles;

const OLD: u32 = 1_100_000_000;
const NEW: u32 = 1_700_000_000;
const RETAIL_SIDES: [(&str, &str); 8] = [
    ("ARAMON", "araking"),
    ("TAROS", "tarnecro"),
    ("VERUNA", "vermage"),
    ("ZHON", "zonhunt"),
    ("LIFEFORMS", ""),
    ("NONPLAYERCHARACTERS", ""),
    ("WANDERING_MONSTERS", ""),
    ("CREON", "cresage"),
];

type Files = BTreeMap<String, Vec<u8>>;

/// Packs one mod as a folder, a zip of loose files, an HPI archive and a zip of archives. All four
/// must give the same plans.
pub fn forms(figures: &Value) -> Vec<(&'static str, ModFiles)> {
    let (units, stale) = units(figures);
    let (menus, others) = (menus(figures), others());
    let (side_data, side_text) = sides(&figures["side"]);
    let none = Files::new();
    // A bare archive cannot have a `.side.txt` beside it, so it always holds `sidedata.tdf`. The
    // other forms hold that only if the mod has no `.side.txt`.
    let inside = if side_text.is_empty() { &side_data } else { &none };

    let loose = list(&[&units, &menus, &others, inside, &side_text]);
    let mut folder = ModFiles::default();
    for (path, bytes) in loose.iter().filter(|(path, _)| ModFiles::wants(path)) {
        folder.add_file(path, bytes).unwrap();
    }
    let wrapped =
        loose.iter().map(|(path, bytes)| (format!("Made-up Mod v1/{path}"), bytes.to_vec()));
    let wrapped: Files = wrapped.collect();
    let archive = hpi(&list(&[&units, &menus, &others, &side_data]), NEW);

    let raw_names = Packing { raw_names: true, ..Packing::USUAL };
    let bundle = Files::from([
        ("Mods/A stale.hpi".into(), hpi(&list(&[&stale]), OLD)),
        ("Mods/Made-up Mod.HPI".into(), hpi(&list(&[&units, &others, inside]), NEW)),
        ("Mods/Menus.ufo".into(), hpi_packed(&list(&[&menus]), OLD, raw_names)),
        ("Mods/Z stale.ufo".into(), hpi(&list(&[&stale]), OLD)),
        ("readme.txt".into(), texts::file("Nothing in here is real.\n")),
    ]);
    vec![
        ("folder", folder),
        ("zip", upload("loose.zip", &zip(&list(&[&wrapped])))),
        ("hpi", upload("mod.hpi", &archive)),
        ("bundle", upload("bundle.zip", &zip(&list(&[&bundle, &side_text])))),
    ]
}

/// Returns the units' files, which have wrong figures in the other balance, and then outdated
/// copies of them that must be overridden.
fn units(figures: &Value) -> (Files, Files) {
    let is_standard = figures["base"] == "standard";
    let (right, other) = if is_standard { ("Units", "UnitsCB") } else { ("UnitsCB", "Units") };
    let all = figures["units"].as_object().unwrap();
    let (own, retail): (Vec<_>, Vec<_>) =
        all.iter().partition(|(_, unit)| unit["from_mod"] == true);
    let (mut files, mut stale) = (Files::new(), Files::new());
    for (style, (id, unit)) in own.into_iter().enumerate() {
        let plain = format!("{id}.fbi");
        let name = if style % 2 == 1 { plain.to_uppercase() } else { plain.clone() };
        let wrong = texts::wrong_unit(id, unit, style);
        files.insert(format!("{right}/{name}"), texts::unit(id, unit, style));
        files.insert(format!("{other}/{name}"), wrong.clone());
        stale.insert(format!("{}/{plain}", right.to_lowercase()), wrong);
    }
    for (id, unit) in retail {
        files.insert(format!("{other}/{id}.fbi"), texts::wrong_unit(id, unit, 0));
    }
    (files, stale)
}

fn menus(figures: &Value) -> Files {
    let mut files = Files::new();
    for (index, entry) in figures["added"].as_array().unwrap().iter().enumerate() {
        let [builder, product] = [0, 1].map(|at| entry[at].as_str().unwrap());
        let (extension, fraction) = [("tdf", 0.0), ("TDF", 0.5)][index % 2];
        let is_empty = index % 4 == 3;
        let text = if is_empty { Vec::new() } else { texts::menu_entry(index as f64 + fraction) };
        files.insert(format!("CanBuild/{}/{product}.{extension}", title(builder)), text);
    }
    let monarch = figures["side"]["monarch"].as_str().unwrap();
    let builder = title(monarch);
    let products = figures["units"].as_object().unwrap().keys().filter(|id| *id != monarch);
    let unread = products.flat_map(|id| {
        [format!("CanBuildCB/{builder}/{id}.tdf"), format!("CanBuild/{builder}/{id}.hidden")]
    });
    let unknown = [
        format!("CanBuild/{builder}/nosuchunit.tdf"),
        format!("CanBuild/Nosuchmaker/{monarch}.tdf"),
    ];
    files.extend(unread.chain(unknown).map(|path| (path, texts::menu_entry(1.0))));
    files
}

fn others() -> Files {
    let translation = texts::file("[Lodestone]\n{\n\tEnglish = Wrong;\n\tFrench = Erron\u{e9};\n}");
    Files::from([
        ("translate/names.tdf".into(), translation),
        ("Anims/Thumbs.db".into(), (0..=u8::MAX).cycle().take(2048).collect()),
    ])
}

/// The two ways to declare the side: `sidedata.tdf`, and a `.side.txt` if the case has one.
fn sides(side: &Value) -> (Files, Files) {
    let [name, monarch, declared] = ["name", "monarch", "declared"].map(|key| side[key].as_str());
    let own_name = name.unwrap();
    let own = (own_name, monarch.unwrap());
    let (mut side_data, mut side_text) = (Files::new(), Files::new());
    if matches!(declared, Some("sidedata" | "side.txt")) {
        let mut all = RETAIL_SIDES.to_vec();
        all.push(("Absent Race", "nosuchking"));
        match all.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(own_name)) {
            Some(namesake) => *namesake = own,
            None => all.push(own),
        }
        side_data.insert("gamedata/sidedata.tdf".into(), texts::sides(&all, 0));
    }
    if declared == Some("side.txt") {
        side_text.insert("Made-up Mod.side.txt".into(), texts::sides(&[own], 11));
    }
    (side_data, side_text)
}

fn list<'a>(groups: &[&'a Files]) -> Vec<(&'a str, &'a [u8])> {
    groups
        .iter()
        .copied()
        .flatten()
        .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
        .collect()
}

fn upload(name: &str, bytes: &[u8]) -> ModFiles {
    let mut files = ModFiles::default();
    files.add_upload(name, bytes).unwrap();
    files
}
