use super::{UNIT, folder, unit};
use crate::games::kingdoms::engine::units::mods::figures::UnitFile;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;

fn info(entries: &str) -> UnitFile {
    unit(format!("[UNITINFO]\n{{\n{entries}\n}}"))
}

#[test]
fn every_oddity_leaves_the_cost_alone() {
    for entries in [
        "BuildCost\t=\t5 ;",
        "buildcost=5;;;",
        "buildcost=5\n;",
        "buildcost=5\rbuildtime=9",
        "name=x;buildcost=5;buildtime=9;",
        "buildcost=9;\nbuildcost=5;",
        "buildcost=5; //buildcost=9;",
        "buildcost=5// nine",
        "//* no block\nbuildcost=5;\n// */",
        "buildcost=5;/* \nbuildcost=9; // */",
        "build/**/cost=5;",
        "buildcost=5;/*/ buildcost=9;",
        "stray words\nbuildcost=5;",
        "buildcost=5;buildcosts=9;xbuildcost=9;",
        "description=a [b] {c} d=e / f;buildcost=5;",
        "[Aura]{buildcost=9;}buildcost=5;[Aura]{buildcost=9;}",
        "buildcost=5;}}}[UNITINFO]{buildcost=9;",
        "{buildcost=5;",
        "buildcost=5;[Open]{buildcost=9;",
    ] {
        assert_eq!(info(entries).buildcost, 5.0, "{entries}");
    }
}

#[test]
fn a_number_is_the_leading_decimal_as_a_32_bit_float() {
    let plain = [("-7", -7.0), ("+7.", 7.0), (".5", 0.5), ("12abc", 12.0), ("1.5.2", 1.5)];
    let odd = [("1e5", 1.0), ("1,5", 1.0), ("", 0.0), ("-", 0.0), ("inf", 0.0), ("nan", 0.0)];
    for (value, number) in plain.into_iter().chain(odd).chain([("1.1", f64::from(1.1f32))]) {
        assert_eq!(info(&format!("mogriumincome={value};")).mogriumincome, number, "{value}");
    }
}

#[test]
fn a_figure_beyond_ten_million_is_refused() {
    assert_eq!(info("buildtime=-10000000").buildtime, -1e7);
    for value in ["10000001", "-10000001", &"9".repeat(400)] {
        let refusal = folder(&[("Mod/Units/A.FBI", format!("[UNITINFO]{{buildtime={value};}}"))]);
        assert_eq!(refusal, Err(BadMod::Figure { file: UNIT.into(), key: "buildtime" }));
    }
}

#[test]
fn absent_keys_are_left_for_the_merge() {
    assert_eq!(info(""), UnitFile { keys: "[UNITINFO]{}".into(), ..UnitFile::default() });
    assert_eq!(info("workertime=0").workertime, Some(0.0));
}

#[test]
fn flags_and_sites() {
    let set = info("builder=1;builderlimited=1;commander=1;bmcode=1;yardmap=oo oS;");
    assert!(set.builder && set.builderlimited && set.commander && set.is_mobile && set.has_site);
    let unset = info("builder=0;commander=;bmcode=2;yardmap=ss;");
    assert_eq!(UnitFile { keys: String::new(), ..unset }, UnitFile::default());
}

#[test]
fn a_name_is_windows_1252_unless_a_mark_says_otherwise_and_is_cut() {
    assert_eq!(unit(b"[unitinfo]{name= Cr\xE9ature\x92s ;}").name, "Créature’s");
    let marked = "\u{feff}[unitinfo]{name=Мечник;}";
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!([unit(marked).name, unit(wide).name], ["Мечник"; 2]);
    let long = [b"[unitinfo]{name=".as_slice(), &[0xE9; 60]].concat();
    assert_eq!(unit(long).name, "\u{e9}".repeat(48));
}

#[test]
fn a_file_without_unit_info_removes_the_unit() {
    for text in ["", "[WEAPON1]{name=x;}", "//[UNITINFO]\n{name=x;}"] {
        assert_eq!(folder(&[(UNIT, text)]).unwrap().standard["a"], None);
    }
}

#[test]
fn a_menu_is_sorted_by_priority_and_id_with_empty_files_last() {
    let figures = folder(&[
        ("canbuild/k/a.tdf", ""),
        ("canbuild/k/b.tdf", "[Menu]{Priority=10;}"),
        ("canbuild/k/d.tdf", "[Menu]{Priority=2.5;}"),
        ("canbuild/K/C.tdf", "[MENU]{priority=2.5;}"),
        ("canbuild/k/e.tdf", "[Menu]{Priority=2;}"),
    ]);
    assert_eq!(figures.unwrap().menus["k"], ["e", "c", "d", "b", "a"]);
}

#[test]
fn sides_come_from_side_data_and_then_from_side_texts_by_name() {
    let side_data = "[SIDE9]{name=One;commander=KING;}[side0]{name=Two;commander=b;}
        [SIDE1]{name=Animals;}[SIDE2]{name=;commander=x;}[SIDEBAR]{name=No;commander=x;}";
    let figures = folder(&[
        ("a/Z.side.txt", "[SIDE0]{name=Four;commander=d;}"),
        ("z/a.SIDE.txt", "[SIDE0]{name=Three;commander=c;}"),
        ("gamedata/sidedata.tdf", side_data),
    ]);
    let sides = figures.unwrap().sides;
    let sides: Vec<_> = sides.iter().map(|it| format!("{} {}", it.name, it.commander)).collect();
    assert_eq!(sides, ["One king", "Two b", "Three c", "Four d"]);
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    for (text, line) in [("/* a\nb */\n[UNITINFO]\nname=x;}", 3), ("UNITINFO]{}", 1), ("[\0U\0", 1)]
    {
        assert_eq!(folder(&[(UNIT, text)]), Err(BadMod::Broken { file: UNIT.into(), line }));
    }
}
