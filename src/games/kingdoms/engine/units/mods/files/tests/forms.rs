use std::io::Cursor;

use serde_json::{Value, json};

use super::upload;
use crate::games::kingdoms::engine::units::mods::files::collection::ModFiles;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::synthetic::forms;

/// Enough units to use every style of text.
fn case(declared: &str) -> Value {
    let unit = json!({
        "name": "Elf", "side": "ARA", "buildcost": 280, "buildtime": 92.5, "workertime": 10,
        "mogriumincome": -2, "mogriumstorage": 100, "totalallowed": 3, "absent": ["mogriumstorage"],
        "builder": true, "mobile": true, "from_mod": true,
    });
    json!({
        "base": "crusades",
        "side": {"name": "Elves", "monarch": "a", "declared": declared},
        "units": {"a": unit, "b": unit, "c": unit, "d": unit, "e": unit, "f": unit},
        "added": [["a", "e"], ["a", "d"], ["a", "c"], ["a", "b"]],
    })
}

#[test]
fn every_form_gives_the_figures_of_its_case() {
    for declared in ["sidedata", "side.txt", "commander"] {
        for (form, files) in forms(&case(declared)) {
            let figures = files.figures().unwrap();
            assert_eq!(figures.crusades.len(), 6, "{form}");
            for unit in figures.crusades.values().map(|it| it.as_ref().unwrap()) {
                let read =
                    [unit.buildcost, unit.buildtime, unit.mogriumincome, unit.mogriumstorage];
                assert_eq!(read, [280.0, 92.5, -2.0, 0.0], "{form}");
                assert_eq!((unit.name.as_str(), unit.workertime), ("Elf", Some(10.0)), "{form}");
                assert!(unit.builder && unit.builderlimited && unit.is_mobile, "{form}");
            }
            assert_eq!(figures.menus["a"], ["e", "nosuchunit", "d", "c", "b"], "{form}");
            let side = figures.sides.last().map(|it| it.name.as_str());
            assert_eq!(side, (declared != "commander").then_some("Elves"), "{form}");
        }
    }
}

#[test]
fn a_pack_has_the_same_figures() {
    for (form, files) in forms(&case("side.txt")) {
        assert_eq!(upload(&files.pack().unwrap()), files.figures(), "{form}");
    }
    assert_eq!(ModFiles::default().pack(), Err(BadMod::Empty));
}

#[test]
fn a_pack_holds_only_the_winning_texts_whatever_their_source() {
    let packs: Vec<_> = forms(&case("sidedata")).iter().map(|(_, it)| it.pack().unwrap()).collect();
    assert!(packs.iter().all(|it| *it == packs[0]));
    let (units, menu_entries, side_data) = (12, 6, 1);
    let archive = zip::ZipArchive::new(Cursor::new(&packs[0])).unwrap();
    assert_eq!(archive.len(), units + menu_entries + side_data);
}
