use super::*;

const UNITS: &str = include_str!("../data/units.csv");

fn units(catalog: &Catalog) -> Vec<&Unit> {
    (0..51).map(|place| &catalog[UnitId(place)]).collect()
}

#[test]
fn the_embedded_tables_are_whole() {
    assert_eq!(units(&CATALOG).iter().filter(|unit| unit.kind == Kind::Ship).count(), 29);
    let pairs = (0..51 * 51).map(|pair| CATALOG.rapid_fire(UnitId(pair / 51), UnitId(pair % 51)));
    let listed = include_str!("../data/rapid-fire.csv").lines().skip(1);
    assert_eq!(listed.clone().count(), 374);
    assert_eq!(
        pairs.filter(|&value| value > 1).count(),
        listed.filter(|row| !row.ends_with(",1")).count()
    );
}

#[test]
fn a_table_reads_the_same_as_spreadsheets_save_it() {
    let quoted = format!("\"{}\"", UNITS.trim().replace(',', "\",\"").replace('\n', "\"\n\""));
    for text in [
        UNITS.replace(',', ";"),
        UNITS.replace(',', "\t"),
        UNITS.replace(',', ", ").replace('\n', ",,\r\n,,,\r\n\r\n"),
        format!("sep=;\n{}", UNITS.replace(',', ";").replace(";2000;", ";2\u{a0}000,00;")),
        UNITS.replacen("name_en", "Name_EN", 1),
        UNITS.replace('й', "и\u{306}").replace(' ', "\u{a0}"),
        quoted,
        format!("Units, as of May\nid list\n\n{UNITS}"),
        UNITS.replace(",2000,", ",\"2,000\",").replace(",6000000,", ",6.000.000,"),
        UNITS
            .replace(",2000,", ",2.000E+03,")
            .replace(",0\n", ",0%\n")
            .replace(",100\n", ",100%\n"),
    ] {
        assert_eq!(units(&Catalog::from_units(&text).unwrap()), units(&CATALOG));
    }
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    for (from, to, refusal) in [
        (",hull,", ",hul,", "line 1: the header has no column `hull`"),
        (",3000,1000,", ",3.000,1000,", "line 4: `metal` is \"3.000\", but must be a whole number"),
        (",3000,1000,", ",3.5E+00,1000,", "line 4: `metal` is \"3.5E+00\""),
        (",3000,1000,", ",\"30,5\",1000,", "line 4: `metal` is \"30,5\""),
        (",3000,1000,", ",30%,1000,", "line 4: `metal` is \"30%\""),
        (
            UNITS,
            &UNITS.replace(',', ";").replace(";3000;", ";3,000;"),
            "line 4: `metal` is \"3,000\"",
        ),
        (",3000,1000,", ",-3,1000,", "line 4: `metal` is \"-3\""),
        (",3000,1000,", ",3,000,1000,", "line 4: 20 cells, but the header has 19"),
        (",3000,1000,", ",0,0,", "line 4: the unit costs nothing"),
        (",20,400,50,", ",20,0,50,", "line 4: `hull` is \"0\""),
        (
            "ship,medium",
            "boat,medium",
            "line 6: `kind` is \"boat\", but must be one of ship, defence",
        ),
        ("203,", "202,", "line 3: the id 202 has a row already"),
        ("Light Cargo", "@everyone", "line 2: `name_en` is \"@everyone\""),
        (UNITS, "", "line 1: the table has no rows"),
    ] {
        let error = Catalog::from_units(&UNITS.replacen(from, to, 1)).err().unwrap().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}
