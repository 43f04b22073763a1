use super::*;
use crate::phrase::{CountMistake, Language};

const REPORT: &str = "Spy Report Cruiser [1:23:4] on 25. Dec 2026, 12:00:00\nResources\n1.234.567\n\
    234.567\n12.345\nFleet\nLight Fighter\nLight Fighter\n1.234\nМ-19\nМ-19\n500\nSpace Whale\n\
    Space Whale\n3\nDefense\nMissile Launcher\n2.000\nBuildings\nMetal Mine\n30\nSolar Power Plant\n\
    20\nResearch\nIon Technology\n9\nPlasma Technology\n7";

pub fn read(text: &str) -> String {
    let reading = CATALOG.read(text, Side::Defender).unwrap_or_else(|it| panic!("{text}: {it:?}"));
    let group = |(unit, count)| format!("{}:{count}", CATALOG[unit].code);
    reading.fleet.groups().map(group).collect::<Vec<_>>().join(" ")
}

#[test]
fn fleets_are_read_as_meant() {
    for (text, meant) in [
        ("cruiser x500 / 2.5kk light fighters", "204:2500000 206:500"),
        (
            "cruiser 1.234.567, battleship 1 234 567, probe 1,234,567",
            "206:1234567 207:1234567 210:1234567",
        ),
        ("4m lf, 3kk крейсеров, 2.5k линкоров", "204:4000000 206:3000000 207:2500"),
        ("2,5к легких винищувачів і 5 зірок смерті", "204:2500 214:5"),
        ("Л. истр. 500, Б. трансп. 20, ЗС 3, РУ 5, Лин. Кр. 7", "203:20 204:500 214:3 215:7 401:5"),
        ("легкий истребитель 5 тяжёлый истребитель 7", "204:5 205:7"),
        ("4 m-19, M-7 x4m, М-32 5", "224:4 229:4000000 230:5"),
        ("204 x500 206 x300", "204:500 206:300"),
        ("204:500,206=300 / 207", "204:500 206:300 207:1"),
        ("Fleet: cruiser - 5\nDefence: ion: 3", "206:5 405:3"),
        ("1. cruiser x5\n2. cruiser x6", "206:11"),
        ("Light Fighter\nLight Fighter\n1.234\nCruiser\n500", "204:1234 206:500"),
        ("500 cruisers\n300 battleships", "206:500 207:300"),
        ("battleship class o'neill x2 battleship x1t", "207:1000000000000 221:2"),
        (
            "http://game.invalid/?page=sim&im[901]=9&im[204]=12&im%5B401%5D=50&im[109]=3&im[206]=0",
            "204:12 401:50",
        ),
        (
            "Сканирование Земля [1:2:3] от 25.12.2026 Флот Крейсер 500 Оборона Ионное орудие 15 Исследования Ионная технология 12",
            "206:500 405:15",
        ),
    ] {
        assert_eq!(read(text), meant, "{text}");
    }
}

#[test]
fn every_name_in_the_table_reads_as_its_unit() {
    for row in units::table::rows(include_str!("../data/units.csv"), &[]).unwrap() {
        let names =
            ["id", "name_en", "name_uk", "name_ru", "short_ru"].map(|column| row.text(column));
        for name in names.into_iter().chain(row.text("aliases").split_terminator('/')) {
            assert_eq!(read(&format!("{name} x7")), format!("{}:7", row.text("id")), "{name}");
        }
    }
}

#[test]
fn a_spy_report_gives_its_units_and_owns_up_to_the_rest() {
    // A slash command turns line breaks into spaces.
    for text in [REPORT, &REPORT.replace('\n', " ")] {
        assert_eq!(read(text), "204:1234 224:500 401:2000");
        assert_eq!(CATALOG.read(text, Side::Defender).unwrap().skipped, ["Space Whale 3"]);
    }
    assert_eq!(read(&format!("{REPORT} http://game.invalid/?im[204]=1234")), "204:1234");
}

#[test]
fn a_mistake_points_at_its_word() {
    for (text, word, kind, fix) in [
        (
            "cruiser 1.500k",
            "1.500k",
            MistakeKind::Count(CountMistake::TwoReadings(1_500, 1_500_000)),
            Some("cruiser 1500"),
        ),
        ("cruiser 1.5", "1.5", MistakeKind::Count(CountMistake::NotWhole), None),
        (
            "cruiser 500 probe",
            "500",
            MistakeKind::Count(CountMistake::Ambiguous),
            Some("cruiser 500, probe"),
        ),
        ("204 500", "204 500", MistakeKind::IdOrCount, Some("204 x500")),
        ("999 x5", "999", MistakeKind::UnknownId, None),
        ("im[250]=3", "im[250]=3", MistakeKind::UnknownId, None),
        ("cruiser -5", "-", MistakeKind::Misplaced, None),
        ("cruiser x5 +120%", "%", MistakeKind::BonusInFleet, None),
        ("cruiser x1000000000001", "x1000000000001", MistakeKind::TooMany(unit(206)), None),
        ("cruiser x1t, cruiser", "cruiser", MistakeKind::TooMany(unit(206)), None),
        ("cruiser, gauss x3", "gauss", MistakeKind::DefenceAttacks(unit(404)), None),
        ("light x5", "light", MistakeKind::Ambiguous(vec![unit(202), unit(204)]), None),
        ("rhtqcth 5", "rhtqcth", MistakeKind::Layout, Some("крейсер 5")),
        ("im[901]=5", "im[901]=5", MistakeKind::NothingSeen, None),
        (" ", " ", MistakeKind::Empty, None),
    ] {
        let mistake = CATALOG.read(text, Side::Attacker).unwrap_err();
        assert_eq!(
            (mistake.span.of(text), &mistake.kind, mistake.fix.as_deref()),
            (word, &kind, fix)
        );
    }
}

#[test]
fn autocomplete_offers_an_attacker_no_defence() {
    let complete = |side| CATALOG.complete("cruiser x5, light ", side, Language::English);
    assert_eq!(complete(Side::Attacker), ["cruiser x5, light cargo", "cruiser x5, light fighter"]);
    assert!(complete(Side::Defender).contains(&"cruiser x5, light laser turret".to_owned()));
}

/// Players copy fleets from replies, where the names agree with their counts.
#[test]
fn every_ukrainian_form_of_a_name_reads_as_its_unit() {
    let (catalog, mut unread) = (Catalog::embedded(), Vec::new());
    for unit in catalog.ids() {
        let name = catalog[unit].name(crate::phrase::Language::Ukrainian);
        let line = NOUNS.0.lines().find(|line| line.split(',').next() == Some(name));
        for form in line.unwrap_or_else(|| panic!("{name} has no forms")).split(',') {
            let read = catalog.read(&format!("1\u{a0}174 {form}"), Side::Defender);
            if !read.is_ok_and(|read| read.fleet == Fleet::from_iter([(unit, 1_174)])) {
                unread.push(form);
            }
        }
    }
    assert_eq!(unread, [""; 0]);
}
