//! What holds for every chart, in both languages.

use std::sync::LazyLock;

use super::*;
use crate::games::kingdoms::engine::Tick;
use crate::report::chart::{Chart, Image, Pen};

const RACE: &str = "/compare a:barracks / lodestone x3 / swordsman nonstop \
    b:lodestone x4 / barracks x2 / swordsman nonstop at:7:00";

fn image(line: &str, language: Language) -> Image {
    outcome(line, &context(language)).unwrap().report.image.unwrap()
}

fn chart(line: &str, language: Language) -> Chart {
    let Image::Chart(chart) = image(line, language) else { panic!("{line} has no chart") };
    chart
}

static IMAGES: LazyLock<Vec<Image>> = LazyLock::new(|| {
    let farms = ["1", "32", "200", "1000000 cells:1", "400 server_config:electrumCableBuffer=9000"];
    let farm = |eu| Language::ALL.iter().map(move |&it| image(&format!("/mill farm eu:{eu}"), it));
    charts().map(Image::from).chain(farms.into_iter().flat_map(farm)).collect()
});

fn texts(chart: &Chart) -> Vec<String> {
    Image::from(chart.clone())
        .texts()
        .1
        .into_iter()
        .map(|(text, _)| text.replace('\u{a0}', " "))
        .collect()
}

fn charts() -> impl Iterator<Item = Chart> {
    let busy = "rax x2 / lodestone x16 / rax: archer x16 / rax 2: sword x16";
    let factories: String =
        (1..=50).map(|nth| format!(" / rax {nth}: (sword, archer) x4")).collect();
    let long = "rax, lodestone x9, rax x3, mb, keep, wall x3, gate, lodestone x7, wait 5s, wall, \
        knight nonstop, (sword x2, archer) nonstop";
    let lines = [
        "/plan build:wall".to_owned(),
        "/plan build:wall at:0:01".to_owned(),
        "/plan build:magnetite x3 / barracks".to_owned(),
        "/plan build:barracks / lodestone x249 / archer x250".to_owned(),
        "/plan build:rax x2 / lodestone x3 / (swordsman x2, archer) nonstop at:60:00".to_owned(),
        "/plan build:rax, wall, gate, lodestone, mb, keep, knight, archer, sword, ark".to_owned(),
        format!("/plan build:{busy}"),
        format!("/plan build:(lodestone, rax) x50{factories}"),
        format!(
            "/plan build:{busy} vs lodestone x9 vs rax, archer x30 vs lodestone, rax, sword x20"
        ),
        "/compare a:wall b:god c:rax, archer x499 d:rax, wait 5s, archer, help rax".to_owned(),
        "/compare a:lodestone x3 / rax b:cabal / lodestone x3 mana=0".to_owned(),
        format!("/compare a:{long} b:wall, {long} c:gate, {long} at:30:00"),
        format!(
            "/compare a:{long} b:wall, {long} c:gate, {long} d:ark, {long} vs lodestone, {long} mana=0 at:30:00"
        ),
        RACE.to_owned(),
        "/battle attacker:cruiser x9 defender:large dome".to_owned(),
        "/battle attacker:bomber x1000 defender:ml x60k alternative:battleship x2000".to_owned(),
    ];
    lines.into_iter().flat_map(|line| Language::ALL.iter().map(move |&it| chart(&line, it)))
}

#[test]
fn texts_stay_apart_and_inside_and_labels_are_whole() {
    for image in &*IMAGES {
        let (height, texts) = image.texts();
        for (at, (text, [left, top, right, bottom])) in texts.iter().enumerate() {
            let is_inside = *left >= 0.0 && *top >= 0.0 && *right <= 800.0 && *bottom <= height;
            assert!(is_inside, "{text} leaves {}", image.alt());
            assert!(!text.trim_end_matches(" …").contains('…'), "{text} is cut within a word");
            for (other, [l, t, r, b]) in &texts[..at] {
                let is_apart = right <= l || r <= left || bottom <= t || b <= top;
                assert!(is_apart, "{text} lands on {other} in {}", image.alt());
            }
        }
        let Image::Chart(chart) = image else { continue };
        let keys = chart.panels.iter().flat_map(|panel| &panel.key).chain(&chart.key);
        let labels = (keys.map(|(_, label)| label))
            .chain(chart.lanes.iter().map(|lane| &lane.label))
            .chain(chart.panels.iter().map(|panel| &panel.y.title))
            .chain([&chart.x.title]);
        for label in labels {
            assert!(texts.iter().any(|(text, _)| text == label), "{label} is missing");
        }
    }
}

#[test]
fn every_colour_is_in_a_key_once() {
    for image in &*IMAGES {
        let Image::Chart(chart) = image else { continue };
        let entries = |pen| chart.key.iter().filter(|entry| entry.0 == pen).count();
        for bars in chart.lanes.iter().flat_map(|lane| &lane.rows).flatten() {
            assert_eq!(entries(Pen::Solid(bars.colour)), 1, "{}", bars.label);
        }
        for panel in &chart.panels {
            assert!(panel.trouble.is_empty() || entries(Pen::Trouble) == 1);
            // A panel's title names its only curve.
            for curve in panel.curves.iter().filter(|_| panel.curves.len() > 1) {
                let mut key = panel.key.iter().chain(&chart.series);
                assert!(key.any(|(pen, _)| pen.colour() == curve.pen.colour()), "{}", chart.title);
            }
        }
    }
}

#[test]
fn charts_are_small() {
    for image in &*IMAGES {
        let bytes = image.encode(&Budget::UNLIMITED).unwrap().len();
        assert!(bytes < 35_000, "{}: {bytes}", image.alt());
    }
}

#[test]
fn a_plan_is_titled_by_its_printed_build_and_has_an_army_only_with_troops() {
    let plain = texts(&chart("/plan build:3 lodes, rax", Language::English));
    assert!(plain[0].contains("1:27.80") && plain[1] == "lodestone x3 / barracks", "{plain:?}");
    let army = "Army value, mana".to_owned();
    assert!(!plain.contains(&army));
    assert!(texts(&chart("/plan build:rax, archer", Language::English)).contains(&army));
}

#[test]
fn the_curves_end_at_the_state_of_the_time_asked() {
    let line = "/plan build:barracks / lodestone x3 / swordsman nonstop at:5:00";
    let (chart, state) = (chart(line, Language::English), &answer(line).json["state"]);
    let end = |panel: usize| *chart.panels[panel].curves[0].points.last().unwrap();
    assert_eq!(chart.x.end, 9_000.0);
    assert_eq!(end(0), (9_000.0, state["army_value"].as_f64().unwrap()));
    assert_eq!(end(2), (9_000.0, state["income"].as_f64().unwrap()));
    let (_, spending) = *chart.panels[2].curves[1].points.last().unwrap();
    assert!((spending - 28.8).abs() < 0.5, "{spending}");
}

#[test]
fn a_race_marks_the_turn_and_names_its_builds() {
    let chart = chart(RACE, Language::English);
    let note = chart.panels[0].note.as_ref().unwrap();
    assert_eq!(note.text, format!("B wins from {}", Tick(note.point.0 as u32).clock()));
    assert!(texts(&chart).iter().any(|text| text.starts_with("B · lodestone x4 / barracks x2")));
}

#[test]
fn many_builders_of_a_kind_share_a_lane() {
    let chart =
        chart("/plan build:lodestone x30 / rax x9 / sword nonstop at:20:00", Language::English);
    let lanes = chart.lanes.iter().map(|lane| (lane.label.as_str(), lane.rows.len()));
    assert_eq!(Vec::from_iter(lanes), [("Elsin", 1), ("Barracks ×9", 9)]);
}
