use super::{UNIT, folder, named, only_unit, upload};
use crate::games::kingdoms::engine::units::mods::changes::{Changes, Remark};
use crate::games::kingdoms::engine::units::mods::files::collection::ModFiles;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::synthetic::{hpi, zip};

#[test]
fn only_the_end_of_a_path_counts() {
    let texts = ["Mod\\UNITS\\A.FBI", "unitscb//a.fbi", "x/CanBuild/k/a.tdf", "My Race.Side.TXT"];
    for path in texts.into_iter().chain(["GameData/SideData.tdf", "a/b/c.HPI", "c.ufo"]) {
        assert!(ModFiles::wants(path), "{path}");
    }
    let units = ["a.fbi", "myunits/a.fbi", "units/old/a.fbi", "units/._a.fbi", "units/.fbi"];
    let menus =
        ["canbuildcb/k/a.tdf", "canbuild/k/a.hidden", "canbuild/a.tdf", "canbuild/../a.tdf"];
    let others = ["", "translate/a.tdf", "sidedata.tdf", "._a.hpi", "a.hpi/", "a.zip", "side.txt"];
    for path in units.into_iter().chain(menus).chain(others) {
        assert!(!ModFiles::wants(path), "{path}");
    }
}

#[test]
fn the_same_copy_wins_in_either_order() {
    let archive = |name, date| (name, hpi(&[(UNIT, &named(name))], date));
    let loose = |path| (path, zip(&[(path, &named(path))]));
    for (winner, loser) in [
        (loose("z/units/a.fbi"), archive("a.hpi", u32::MAX)),
        (archive("z.ufo", 2), archive("a.hpi", 1)),
        (archive("z.hpi", 1), archive("a.ufo", 1)),
        (archive("z/a.hpi", 1), archive("a/B.hpi", 1)),
    ] {
        for order in [[&winner, &loser], [&loser, &winner]] {
            let mut files = ModFiles::default();
            for (name, bytes) in order {
                files.add_upload(name, bytes).unwrap();
            }
            assert_eq!(only_unit(files.figures()).name, winner.0);
            let named = [Remark::UsedCopy, Remark::BeatenCopy].map(|it| noted(&files, it));
            assert_eq!(named, [[winner.0], [loser.0]]);
        }
    }
}

fn noted(files: &ModFiles, remark: Remark) -> Vec<String> {
    let mut changes = Changes::default();
    files.note_unused(&mut changes);
    changes.subjects(remark).map(str::to_owned).collect()
}

#[test]
fn copies_that_cannot_both_be_installed_are_refused_unless_they_are_equal() {
    let archive = |name| hpi(&[(UNIT, &named(name))], 1);
    for (paths, [a, b]) in [
        (["Backup/units/a.fbi", "Mod/units/a.fbi"], [named("A"), named("B")]),
        (["Easy/mod.hpi", "Hard/mod.hpi"], [archive("A"), archive("B")]),
    ] {
        assert_eq!(
            folder(&[(paths[0], &a), (paths[1], &b)]),
            Err(BadMod::Twice(paths.map(Into::into)))
        );
        assert!(folder(&[(paths[0], &a), (paths[1], &a)]).is_ok());
    }
}

#[test]
fn what_the_game_would_not_read_is_named() {
    let (unit, mut files) = (named("A"), ModFiles::default());
    let contents: [(&str, &[u8]); 5] = [
        (UNIT, &unit),
        ("more.zip", b""),
        ("old.hpi", b"HAPI\0\0\x01\0"),
        ("readme.txt", b""),
        ("units/aramon/b.fbi", &unit),
    ];
    files.add_upload("mod.zip", &zip(&contents)).unwrap();
    assert_eq!(only_unit(files.figures()).name, "A");
    assert_eq!(noted(&files, Remark::LeftOut), ["more.zip", "old.hpi", "units/aramon/b.fbi"]);
}

#[test]
fn archives_open_at_any_depth_but_not_inside_one_another() {
    let inner = hpi(&[("Deep/er/Units/A.fbi", &named("Inner"))], 1);
    assert_eq!(only_unit(upload(&zip(&[("a/b/c/d.UFO", &inner)]))).name, "Inner");
    assert_eq!(only_unit(folder(&[("a/b/c/d.hpi", &inner)])).name, "Inner");
    assert_eq!(upload(&hpi(&[("inner.hpi", &inner)], 1)), Err(BadMod::Empty));
    assert_eq!(
        upload(&zip(&[("inner.zip", &zip(&[(UNIT, b"")]))])),
        Err(BadMod::LeftOut("inner.zip".into()))
    );
}

#[test]
fn a_side_text_can_be_given_beside_an_archive() {
    let mut files = ModFiles::default();
    files.add_upload("Races/Elves.Side.txt", b"[SIDE8]{name=Elves;commander=elf;}").unwrap();
    assert_eq!(files.figures().unwrap().sides[0].name, "Elves");
}

#[test]
fn a_long_id_is_refused_wherever_it_is() {
    let id = "a".repeat(33);
    assert!(folder(&[(format!("units/{}.fbi", &id[1..]), "")]).is_ok());
    for file in [
        (format!("unitscb/{id}.fbi"), String::new()),
        (format!("canbuild/{id}/a.tdf"), String::new()),
        (format!("canbuild/k/{id}.tdf"), String::new()),
        ("a.side.txt".into(), format!("[SIDE0]{{name=A;commander={id};}}")),
    ] {
        assert!(ModFiles::wants(&file.0));
        assert_eq!(folder(&[file]), Err(BadMod::LongId(id.clone())));
    }
    let huge = format!("units/{}.fbi", "a".repeat(60_000));
    assert_eq!(upload(&zip(&[(&huge, b"")])), Err(BadMod::LongId("a".repeat(48))));
}
