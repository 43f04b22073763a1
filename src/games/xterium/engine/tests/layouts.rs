//! The pastes are model-written, after the templates of a fan clone.

use super::language::read;
use super::*;
use crate::phrase::CountMistake;

const ENGLISH: &str = "Intelligence report - [1:234:5]\nFrom Spying department\n\
    25. Dec 2026, 10:15:26\nSpy Report Avatar [1:234:5] on 25. Dec 2026, 10:15:26\nRessources ⇓\n\
    Metal 912.345.678\tDark Matter 300\nShips ⇓\nCruiser\nCruiser\n4.000\nM-19\nM-19\n300\n\
    Planetary Defense ⇓\nGauss Cannon\nGauss Cannon\n1.500\nInterceptor\nInterceptor\n50\n\
    Buildings ⇓\nMissile Silo\nMissile Silo\n8\nResearch ⇓\nRecyclers tech\nRecyclers tech\n3\n\
    Graviton Research\nGraviton Research\n4\nThe spy probes discovery chance was: 12 %\n\nSimulateAttack";
const RUSSIAN: &str = "Сканирование Флот [1:234:5] от 25. Дек 2026, 10:15:26\nРесурсы\nМеталл 500\n\
    Флоты\nКрейсер 4 000\nМ-19 300\nОборонительные сооружения\nПушка Гаусса 1.500\n\
    Ракета-перехватчик 50\nШанс на защиту от шпионажа: 12 %";
const UKRAINIAN: &str = "Шпигунський звіт Фрегат 2 [1:234:5]\nРесурси\nМетал 500\nКораблі\n\
    Крейсер: 4к\nМ-19: 300\nОборонні споруди\nГармата Гауса: 1.500\nМіжпланетна ракета: 5\n\
    Дослідження\nІонна технологія 12";
const PAGE: &str = "Battle fleet\tMin Max\nCruiser\tCruiser\t20.000\t\nMin\nMax\n0\nTransport\tMin Max\n\
    Heavy Cargo\tHeavy Cargo\t500\t\nMin\nMax\n0\nSolar Satellite\tSolar Satellite\t9\t\nMin\nMax\n0\n\
    All ships\tNo ship";

/// As pasted into a form, and into a slash command, which loses line breaks.
fn both_ways(text: &str) -> [String; 2] {
    [text.to_owned(), text.replace(['\n', '\t'], " ")]
}

fn reading(text: &str) -> Reading {
    CATALOG.read(text, Side::Defender).unwrap_or_else(|it| panic!("{text}: {it:?}"))
}

#[test]
fn a_spy_report_is_read_by_its_sections() {
    for text in [ENGLISH, RUSSIAN, UKRAINIAN].into_iter().flat_map(both_ways) {
        assert_eq!(read(&text), "206:4000 224:300 404:1500", "{text}");
        let Reading { skipped, has_missiles, lacks_defence, .. } = reading(&text);
        assert_eq!((skipped, has_missiles, lacks_defence), (vec![], true, false), "{text}");
    }
}

#[test]
fn a_report_says_what_it_lacks() {
    for text in both_ways("Spy Report Home [1:2:3]\nShips\nCruiser 5\nSpace Cruiser 1.200") {
        let Reading { skipped, lacks_defence, .. } = reading(&text);
        assert_eq!((skipped, lacks_defence), (vec!["Space Cruiser 1.200".to_owned()], true));
    }
    assert!(!reading("Spy Report Home [1:2:3] Ships Cruiser 5 Defence").lacks_defence);
    let stray = reading("Spy Report Home [1:2:3]\nMetal 5\nArmada\nCruiser 7\nDefence\nGauss 3");
    assert_eq!(stray.skipped, ["Cruiser 7"]);
}

#[test]
fn empty_sections_are_an_empty_planet_and_missing_ones_are_not() {
    let seen = reading("Spy Report A [1:2:3] Metal 5 Ships Defence Buildings Shipyard 3");
    let unseen = reading("Spy Report A [1:2:3] Metal 5");
    assert_eq!(
        [seen, unseen].map(|it| (it.fleet.types(), it.lacks_defence)),
        [(0, false), (0, true)]
    );
}

#[test]
fn the_fleet_page_gives_the_ships_that_can_be_sent() {
    for text in both_ways(PAGE) {
        assert_eq!(read(&text), "203:500 206:20000 212:9");
        let sent = CATALOG.read(&text, Side::Attacker).unwrap();
        assert_eq!((sent.fleet.types(), sent.has_satellites, sent.skipped.len()), (2, true, 0));
    }
}

#[test]
fn every_layout_gives_the_same_fleet() {
    for text in [
        "210 cruisers, 405 battleships [2:41:7]",
        "[2:41:7] 210 крейсеров, 405 линкоров",
        "Home [2:41:7] cruiser 210, bs 405, ipm 20",
        "[2:41:7] fleet: 210 cruisers 405 battleships",
        "[2:41:7] metal 5kk, 210 cruisers, 405 battleships",
        "Сканирование Дом [2:41:7] от 11.05.2026 Крейсер 210 Линкор 405",
        "spy report: 210 cruisers, 405 battleships",
        "Colony [2:41:7]\nShips\nCruiser 210\nBattleship 405",
        "Cruiser | 210\nBattleship | 405",
        "Cruiser → 210, Battleship -> 405",
        "| Unit | Count |\n|---|---|\n| Cruiser | 210 |\n| Battleship | 405 |",
        "210 | Cruiser\n405 | Battleship",
        "(cruiser, battleship) x210, bs 195",
        "5 x (cruiser 42 + bs 81)",
        "Ships\nLight Cargo\n0\nCruiser\n210\nBattleship\n405\nDefence\nIon Cannon\n0",
        "204:0 206:210 207:405",
        "Type\tCruiser\tBattleship\nTotal\t210\t405",
        "Defender Avatar [2:41:7] Weapons: 110% Shields: 90% Armour: 110%\nType\tCruiser\tBattleship\n\
         Total\t210\t405\nWeapons\t840\t2.100\nShields\t95\t380",
        "Defender Avatar [2:41:7]\nWeapons: 110% Shields: 90%\nCruiser 210\nBattleship 405",
    ] {
        for text in both_ways(text) {
            assert_eq!(read(&text), "206:210 207:405", "{text}");
        }
    }
    assert_eq!(read("Cruiser\tBattleship\n210\t405"), "206:210 207:405");
    assert_eq!(
        read("Spy Report A [1:2:3] Ships LF 12Mn Cruiser 2 Mrd"),
        "204:12000000 206:2000000000"
    );
}

#[test]
fn what_could_be_two_things_is_asked_about() {
    use MistakeKind::*;
    for (text, kind) in [
        (format!("{ENGLISH}\n{RUSSIAN}").as_str(), TwoFleets),
        ("Spy Report\nShips\nCruiser 5\nSpy Report\nShips\nBattleship 5", TwoFleets),
        ("attacker: bs 500 defender: cruiser 1100", TwoFleets),
        ("Cruiser 1.100\nAfter the battle\nCruiser 900", TwoFleets),
        ("[1:2:3] cruiser 5 [1:2:4] cruiser 7", TwoFleets),
        ("?im[204]=5 ?im[204]=6", TwoFleets),
        ("Avatar [2:41:7] cruiser 500", NameOrUnit),
        ("Cruiser 500 + 215", Count(CountMistake::Stray)),
        ("Cruiser, 215", Count(CountMistake::Stray)),
        ("206 | 210", Count(CountMistake::Stray)),
        ("Spy Report A [1:2:3] Ships Cruiser 1 50", Count(CountMistake::Stray)),
        ("Spy Report A [1:2:3] Ships Cruiser 12Qa", UnknownSuffix),
        ("Spy Report A [1:2:3] Ships Cruiser 12 Qa Frigate 5", UnknownSuffix),
        ("Type\tCruiser\tBattleship\nTotal\t5", UnevenTable),
        (&PAGE.replacen("Max\n0", "Max\n70", 1), ChosenOrAll),
        ("Spy Report A [1:2:3]", NothingSeen),
        (
            "Spy Report A [1:2:3] Ships Space Whale 3 Defence",
            NothingKnown(vec!["Space Whale 3".into()]),
        ),
    ] {
        for text in both_ways(text) {
            let read = CATALOG.read(&text, Side::Defender);
            assert_eq!(read.err().map(|it| it.kind).as_ref(), Some(&kind), "{text}");
        }
    }
}

#[test]
fn resources_and_research_are_read_however_they_are_laid_out() {
    let planet = |text: &str| {
        let it = reading(&format!("Spy Report A [1:2:3]\n{text}\nShips\nCruiser 5\nDefence"));
        (it.resources, it.typed.or(&it.research), it.skipped)
    };
    let resources = "Resources\nMetal 600.000\nCrystal 300.000\nDeuterium 100.000";
    let research = "Research\nWeapons Technology 20\nShield Technology 10\nArmour Technology 5";
    for (clean, text) in [
        (resources, "Metal 600k Crystals 300k Deut 100k Energy 5"),
        (resources, "Ресурсы\nМеталла: 600к Крис: 300к Дейт: 100к"),
        (resources, "Resources\n600.000 Metal 300.000 Crystal 100.000 Deuterium"),
        (resources, "600k metal, 300k crystal, 100k deut"),
        (resources, "Resources\nMetal\tCrystal\tDeuterium\n600.000\t300.000\t100.000"),
        (resources, "Resources 600.000 300.000 100.000"),
        (resources, &format!("Debris field: Metal 9.000.000 Crystal 4.000.000\n{resources}")),
        (resources, "Debris 9m metal, 4m crystal\nMetal 600k Crystal 300k Deut 100k"),
        (research, "Research\nWeapons 20\nShields Technology 10\nArmour 5\nSpy Technology 9"),
        (research, "Research\n20 Weapons Technology\n10 Shield Technology\n5 Armour Technology"),
        (research, "Research\nWeapons Technology\tShield Technology\tArmour Technology\n20\t10\t5"),
        (
            research,
            "Research\nWeapons Technology 110%\nShield Technology 30 %\nArmour Technology 5",
        ),
        (research, "Firepower +110% • Shield +30% • Hull: 9%"),
        (research, "weapons level 20, shield lvl 10, armour:L5"),
    ] {
        for text in both_ways(text) {
            assert_eq!(planet(&text), planet(clean), "{text}");
        }
    }
    assert_eq!(
        planet("Resources\nMetal 5\nKristall 7\nResearch\nWarp Drive 3").2,
        ["Kristall 7", "Warp Drive 3"]
    );
}

#[test]
fn an_unknown_section_is_not_an_empty_one() {
    for section in ["???", "?", "❓", "no data"] {
        assert!(reading(&format!("Metal 5\nShips\nCruiser 5\nDefence\n{section}")).lacks_defence);
    }
}

#[test]
fn what_is_no_unit_gets_no_unit_suggested() {
    use MistakeKind::*;
    for (text, kind) in [
        ("bs x100 waves:3", OptionInFleet),
        ("bs x100, metal 3kk", OptionInFleet),
        ("me: bs x100", Unknown(Vec::new())),
        ("bs x100 weapons:20", BonusInFleet),
        ("bs x100 shield 120", BonusInFleet),
        ("Colony 2: cruiser 500", NameOrUnit),
    ] {
        assert_eq!(CATALOG.read(text, Side::Attacker).unwrap_err().kind, kind, "{text}");
    }
    assert_eq!(read("cruiser\ncruiser\ncruiser x2"), "206:4");
}
