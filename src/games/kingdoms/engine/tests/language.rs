use super::*;
use crate::param::{AnyParam, OptionMistake};
use crate::phrase::{Choice, CountMistake, Language};

fn printed(text: &str) -> String {
    let (player, build) = read(text).unwrap_or_else(|mistake| panic!("{text}: {mistake:?}"));
    build.print(player, Language::English)
}

fn makers(text: &str) -> Vec<String> {
    let (player, build) = read(text).unwrap();
    build
        .steps
        .iter()
        .map(|step| build.label(player, step.by).name(player.roster, Language::English))
        .collect()
}

#[test]
fn the_catalog_is_whole() {
    let roster = CATALOG.roster(Balance::Standard);
    let of_side = |side| roster.ids().filter(|&id| roster[id].sides.contains(side)).count();
    assert_eq!(
        SideId::ALL.iter().map(|&side| of_side(side)).collect::<Vec<_>>(),
        [30, 33, 36, 29, 25]
    );
    assert_eq!(roster.ids().map(|id| roster[id].menu.len()).sum::<usize>(), 191);
    assert_eq!(roster.ids().filter(|&id| roster[id].is_unique()).count(), 10);
}

#[test]
fn every_unit_answers_to_its_id_and_both_its_names() {
    for &balance in Balance::ALL {
        let roster = CATALOG.roster(balance);
        for id in roster.ids() {
            let unit = &roster[id];
            for name in [&*unit.code, unit.name(Language::English), unit.name(Language::Ukrainian)]
            {
                let found = |side| {
                    CATALOG.read_unit(
                        name,
                        &Options {
                            given: Values::default().with(&SIDE, side),
                            ..Options::default()
                        },
                    )
                };
                assert_eq!(
                    found(unit.sides.iter().next().map(|it| roster[it].id.clone()))
                        .map(|reading| reading.read),
                    Ok(id),
                    "{name}"
                );
                let unasked = &roster[found(None).unwrap().read];
                let is_same = unasked.sides == unit.sides
                    || unasked.english == unit.english
                    || unit.needs_site;
                assert!(is_same, "{name} alone reads as {}", unasked.english);
            }
        }
    }
}

#[test]
fn the_side_follows_the_names_and_then_the_default() {
    let side = |text, side| {
        CATALOG
            .read(
                text,
                &Options { defaults: Values::default().with(&SIDE, side), ..Options::default() },
            )
            .unwrap()
            .setup
            .side
    };
    assert_eq!(side("lodestone / cabal", None), SideId::TAROS);
    assert_eq!(side("mana refinery", SideName::new("zhon")), SideId::ZHON);
    assert_eq!(side("wall", SideName::new("zhon")), SideId::ARAMON);
    assert_eq!(side("creon: магнетит", SideName::new("zhon")), SideId::CREON);
}

#[test]
fn a_step_goes_to_the_first_builder_that_does_not_depend_on_it() {
    assert_eq!(makers("keep / barracks / mage builder"), ["Mage Builder", "Elsin", "Barracks"]);
    assert_eq!(
        makers("mage builder / keep / barracks / mage builder"),
        ["Keep", "Mage Builder 2", "Elsin", "Barracks"]
    );
    assert_eq!(
        makers("beast handler / goblin / lodestone"),
        ["Thirsha", "Beast Handler", "Thirsha"]
    );
}

#[test]
fn a_label_holds_across_commas_and_ends_at_other_separators() {
    let text =
        "barracks, mage builder / mage builder:\n- wall, wall and wall + (wall / wall) then wall";
    assert_eq!(
        makers(text)[2..],
        ["Mage Builder", "Mage Builder", "Mage Builder", "Mage Builder", "Mage Builder", "Elsin"]
    );
}

#[test]
fn other_ways_of_typing_read_as_meant() {
    for (typed, meant) in [
        ("lode x 3, rax, sword 5", "lodestone x3 / barracks / swordsman x5"),
        ("3xlode,rax,5xsword", "lodestone x3 / barracks / swordsman x5"),
        ("rax2, rax2: sword x2", "barracks x2 / barracks 2: swordsman x2"),
        ("rax, swordsmen 5 archers 2", "barracks / swordsman x5 / archer x2"),
        ("lodestone: 3, barracks: 1", "lodestone x3 / barracks"),
        ("1️⃣ lodestone 2️⃣ barracks", "lodestone / barracks"),
        ("**lodestone** x3, __barracks__ :)", "lodestone x3 / barracks"),
        ("lоdеstоnе х2, bаrrаcks", "lodestone x2 / barracks"),
        ("чотири магнетити, казарму та одного вершника", "lodestone x4 / barracks / horseman"),
        ("казарми → 3-х магів-будівельників", "barracks / mage builder x3"),
        (
            "lodestone site 2, lodestone@1,5 x2, lodestone x2 @0",
            "lodestone@2 / lodestone@1.5 x2 / lodestone@0 x2",
        ),
        ("wait 1m30s / wait 0:09.23 / wait 2 / wall", "wait 90s / wait 9.23s / wait 2s / wall"),
        ("sea fort / repair skiff / 2 men of war", "sea fort / skiff / man of war x2"),
    ] {
        assert_eq!(printed(typed), meant, "{typed}");
    }
    for typed in [
        "wall with 2,500 mana",
        "wall, 2 500 mana",
        "стіна, 2,5к мани",
        "wall mana=2500",
        "2500 mana 3 walls",
    ] {
        assert_eq!(read(typed).unwrap().0.setup.mana.get(), 2500, "{typed}");
    }
}

#[test]
fn layouts_and_doers_read_as_meant() {
    let crew = "barracks / mage builder";
    for (typed, meant) in [
        (
            "rax, mb\nMage Builder:\n- lode\n- lode / wall\n\nwall",
            format!("{crew} / mage builder: lodestone x2, wall / wall"),
        ),
        (
            "rax, mb\nmb:\n\nlode\nElsin:\nwall\nlode",
            format!("{crew} / mage builder: lodestone / wall / lodestone"),
        ),
        ("rax, mb\nmb: lode\nwall", format!("{crew} / mage builder: lodestone / wall")),
        ("rax, builder, builder make lodestone", format!("{crew} / mage builder: lodestone")),
        ("rax, mb, builder helps barracks", format!("{crew} / mage builder: help barracks")),
        ("Elsin: barracks\nBarracks - mage builder", crew.into()),
        ("rax make builder", crew.into()),
        ("rax - rax - archer", "barracks x2 / archer".into()),
        ("build rax build rax build archer", "barracks x2 / archer".into()),
        ("rax, rax x1, archer", "barracks x2 / archer".into()),
        ("rax x2, rax 2 makes 3 archers", "barracks x2 / barracks 2: archer x3".into()),
        (
            "| Unit | Count |\n|---|---|\n| Barracks | 1 |\n| Archer | 5 |",
            "barracks / archer x5".into(),
        ),
        ("Barracks\t1\nLodestone@1.5\t2", "barracks / lodestone@1.5 x2".into()),
    ] {
        assert_eq!(printed(typed), meant, "{typed}");
    }
}

#[test]
fn names_read_in_latin_letters_and_in_russian() {
    for typed in [
        "kazarmy, 5 luchnykiv, 2 vershnyky",
        "kazarma, 5 lučnikov, 2 vsadnika",
        "казармы, 5 лучников, 2 всадника",
    ] {
        assert_eq!(printed(typed), "barracks / archer x5 / horseman x2", "{typed}");
    }
    assert_eq!(printed("pohonych zviriv, 2 myslyvtsi"), "beast handler / hunter x2");
    for typed in ["за тарос 3 магнетити", "lode as taros", "за тароса: стіна", "wall for taros"]
    {
        assert_eq!(read(typed).unwrap().0.setup.side, SideId::TAROS, "{typed}");
    }
}

#[test]
fn an_option_is_no_part_of_a_name() {
    for typed in ["rax, swords mana:100", "rax, swords mana 100", "казарми, мечник мана:100"]
    {
        assert_eq!(printed(typed), "barracks / swordsman", "{typed}");
        assert_eq!(read(typed).unwrap().0.setup.mana.get(), 100, "{typed}");
    }
}

#[test]
fn an_unlikely_word_gets_the_menu_and_is_left_out_where_that_changes_nothing_else() {
    for (typed, offered) in [
        ("rax, T1 archer", None),
        ("rax, 3 archers (5 total)", None),
        ("rax, no archers", None),
        ("rax, 5 blorgs", None),
        ("rax can wall", Some("rax wall")),
        ("rax, tech", Some("rax")),
        ("rax, tidal, wall", Some("rax, wall")),
    ] {
        let Err(Mistake { kind: MistakeKind::Unknown(Suggestion::Menu(menu)), fix, .. }) =
            read(typed)
        else {
            panic!("{typed}: {:?}", read(typed).err());
        };
        assert_eq!((menu.len(), fix.as_deref()), (13, offered), "{typed}");
    }
}

#[test]
fn each_mistake_points_at_its_word() {
    macro_rules! check {
        ($($text:expr => $word:expr, $kind:pat,)*) => {$(
            let text: &str = &$text;
            let Err(mistake) = read(text) else { panic!("{text} reads") };
            assert!(matches!(mistake.kind, $kind), "{text}: {mistake:?}");
            assert_eq!(mistake.span.of(text), $word, "{text}");
        )*};
    }
    check! {
        " / , " => " / , ", MistakeKind::Empty,
        "wall / barricade" => "barricade", MistakeKind::Unknown(_),
        "rax, 5 ar" => "ar", MistakeKind::Ambiguous(_),
        "маг" => "маг", MistakeKind::Ambiguous(_),
        "cabal / barracks" => "barracks", MistakeKind::MixedSides { .. },
        "side:zhon barracks" => "barracks", MistakeKind::WrongSide { .. },
        "wall / archer" => "archer", MistakeKind::NoMaker(_),
        "zonwolf2" => "zonwolf2", MistakeKind::NoMaker(_),
        "god / wall / бог" => "бог", MistakeKind::OverLimit(_),
        "rax / rax 2: archer" => "rax 2", MistakeKind::NoSuchBuilder(_),
        "rax / rax 0: archer" => "rax 0", MistakeKind::NoSuchBuilder(_),
        "rax / wall: archer" => "wall", MistakeKind::NotABuilder(_),
        "rax / rax: wall" => "wall", MistakeKind::NotOnMenu { .. },
        "rax / rax:" => "rax", MistakeKind::EmptyLabel,
        "keep / mage builder" => "keep", MistakeKind::Circle(_),
        "help rax / rax / archer" => "help rax", MistakeKind::Deadlock(_),
        "rax / mb / help mb / mb: help elsin" => "help mb", MistakeKind::Deadlock(_),
        "rax / rax: help elsin" => "help elsin", MistakeKind::BuildingHelps(_),
        "wall / help elsin" => "help elsin", MistakeKind::HelpsItself(_),
        "wall / help" => "help", MistakeKind::HelpWhom,
        "wait / wall" => "wait", MistakeKind::Time,
        "wall x0" => "x0", MistakeKind::Count(CountMistake::Zero),
        "wall x-3" => "x", MistakeKind::Count(CountMistake::Stray),
        "2-3 walls" => "2-3", MistakeKind::Count(CountMistake::Range),
        "wall x2.5" => "x2.5", MistakeKind::Count(CountMistake::NotWhole),
        "rax, 5 swords, rax 2, 5 archers" => "rax 2", MistakeKind::NthOrCount,
        "lode 1, lode 2" => "lode 2", MistakeKind::NthOrCount,
        "rax, mb, builder lodestone" => "builder", MistakeKind::NewOrSame,
        "rax\nBarracks → archer" => "Barracks", MistakeKind::NewOrSame,
        "rax\n\nBarracks\narcher" => "Barracks", MistakeKind::NewOrSame,
        "rax, builder make lodestone" => "builder", MistakeKind::NoSuchBuilder(_),
        "3 mana, rax" => "mana", MistakeKind::ManaOrLodestones,
        "rax, мана 20" => "мана", MistakeKind::ManaOrLodestones,
        "rax, 5 archer towers" => "archer towers", MistakeKind::OneOrTwo,
        "2 lodes, cabal or abyss" => "or", MistakeKind::OrWhat,
        "rax, swords nonstop from 2:00" => "from 2:00", MistakeKind::LooseTime,
        "some walls" => "some", MistakeKind::Vague,
        "wall@2" => "wall", MistakeKind::NeedsNoSite(_),
        "lodestone@11" => "11", MistakeKind::Rating,
        "(wall, gate" => "(", MistakeKind::Unclosed,
        "wall, gate) x3" => ")", MistakeKind::Misplaced,
        "wall mana:-5" => "mana:-5", MistakeKind::Option(OptionMistake::BadValue(AnyParam { id: "mana", .. }, _)),
        "wall mana:1000001" => "mana:1000001", MistakeKind::Option(OptionMistake::BadValue(AnyParam { id: "mana", .. }, _)),
        "wall mana:1 mana:2" => "mana:2", MistakeKind::Option(OptionMistake::Twice(_)),
        "wall income:3" => "income", MistakeKind::ForeignOption(_),
        "wall x500 / gate" => "gate", MistakeKind::TooManyJobs,
        "((wall x500) x500) x99999999999999999999" => "x500", MistakeKind::TooManyJobs,
        format!("{:2000}!", "wall") => "!", MistakeKind::TooLong(2001),
    }
    assert!(read(&format!("{:2000}", "wall x500 mana:1000000")).is_ok());
}

#[test]
fn parts_that_do_nothing_are_noticed() {
    let idle = |text| plan(text).idle(read(text).unwrap().0);
    assert_eq!(idle("wall / wait 5s"), [Idle::Wait(Builder::MONARCH)]);
    assert_eq!(idle("rax / help rax"), [Idle::Help { by: Builder::MONARCH, whom: Builder(1) }]);
    assert_eq!(idle("rax x2 / archer"), [Idle::Spare(Builder(2))]);
    assert_eq!(idle("rax / mb / lodestone"), [Idle::Spare(Builder(2))]);
    assert_eq!(idle("lodestone x3 / rax"), []);
    assert_eq!(idle("rax / lodestone x3"), []);
    let rising = idle("rax / mb / keep / knight / help keep");
    assert!(matches!(rising[..], [Idle::Rising { whom: Builder(3), maker: Builder(2), .. }]));
    assert_eq!(idle("rax / mb / keep / knight / help rax / help mb / help keep"), []);
    assert_eq!(idle("wait 1s / rax / archer / help rax"), []);
}

#[test]
fn completion_offers_what_someone_in_the_build_can_make() {
    let complete =
        |text| CATALOG.complete(text, Purpose::Plan, &Options::default(), Language::English);
    assert_eq!(complete("rax / 5 ar"), ["rax / 5 archer", "rax / 5 ark"]);
    assert_eq!(complete("lodestone / ar"), ["lodestone / ark"]);
    assert_eq!(complete("rax / rax: (sw"), ["rax / rax: (swordsman"]);
    assert_eq!(complete("rax vs cabal / zo"), ["rax vs cabal / zombie"]);
    assert_eq!(complete("rax / help "), ["rax / help barracks"]);
    assert_eq!(complete("маг"), ["магнетит"]);
    assert_eq!(complete("rax /").len(), 13);
    assert!(complete("rax / qq").is_empty());
}

#[test]
fn a_unit_of_another_side_is_replaced_only_by_its_namesake() {
    let fix = |text| read(text).err().and_then(|mistake| mistake.fix);
    assert_eq!(fix("rax, 5 archers side taros"), None);
    assert!(fix("side:taros archer").is_some_and(|fix| fix.contains("skeleton archer")));
}

#[test]
fn the_count_after_a_units_icon_is_not_for_the_name_before_it() {
    assert!(read("rax :archer: x5").is_err());
    assert_eq!(printed("rax, archer :archer: x5"), "barracks / archer x5");
    assert_eq!(printed("rax :fire: x2"), "barracks x2");
}

fn meaning(text: &str) -> Option<String> {
    let (player, build) = read(text).ok()?;
    Some(format!("{} {:?}", build.print(player, Language::English), player.setup))
}

#[test]
fn what_has_one_meaning_is_read() {
    for (meant, texts) in [
        (
            "barracks / swordsman nonstop at:3:00",
            &[
                "rax, swords nonstop by 3:00",
                "rax, swords non-stop at 3:00",
                "rax, spam swords @3:00",
                "rax, swords nonstop, 3:00",
                "rax, keep making swords 3 min",
                "ракс, мечники без зупинки на 3:00",
                "0:00 rax\n1:00 swords nonstop by 3:00",
                "0:00 rax\n1:00 swords nonstop\n3:00",
            ][..],
        ),
        (
            "barracks / (swordsman, archer) nonstop at:2:00",
            &[
                "rax, spam swords and archers by 2:00",
                "rax, swordsman + archer nonstop at 2:00",
                "rax, swords, archers nonstop at:2:00",
                "rax swords archers on loop in 2 minutes",
                "казарми, мечники і лучники постійно о 2:00",
            ],
        ),
        (
            "barracks / (swordsman x2, archer) nonstop",
            &["rax, 2 swords and 1 archer nonstop", "rax, 2 swords 1 archer nonstop"],
        ),
        ("barracks / swordsman x5 / archer nonstop", &["rax, 5 swords and archers nonstop"]),
        (
            "rax / mb / keep / swordsman nonstop / knight nonstop",
            &["rax, mb, keep, swords and knights nonstop"],
        ),
        (
            "barracks / swordsman until 2:00 / archer nonstop",
            &[
                "rax, spam swords until 2:00, then mass archers",
                "rax, swords nonstop till 2:00 / archer nonstop",
            ],
        ),
        (
            "barracks x2 / barracks 2: archer",
            &["rax, 2nd rax, 2nd rax: archer", "rax, second rax, second rax makes archer"],
        ),
        ("barracks x2", &["double rax", "казарми, друга казарма", "1st rax, 2nd rax"]),
        (
            "barracks / archer / help barracks",
            &["rax, archer, help", "rax, archer, elsin helps", "rax, archer, monarch guards rax"],
        ),
        (
            "barracks / (swordsman, archer) nonstop",
            &[
                "rax / swordsman, archer nonstop",
                "rax / swords, archers nonstop",
                "rax spam swordsman archer",
            ],
        ),
        ("barracks / spyhawk / archer nonstop", &["rax, spyhawk, archer nonstop"]),
        (
            "barracks x2 / barracks 2: swordsman / barracks 2: archer nonstop",
            &["rax x2 / rax 2: swordsman, archer nonstop"],
        ),
        (
            "barracks / mage builder / mage builder: lodestone x2, wall",
            &[
                "rax, mb, 2 lodes and wall with builder",
                "rax, mb, 2 lodes by mb, wall (mb)",
                "казарми, будівельник, 2 магнетити і стіна будівельником",
            ],
        ),
        (
            "barracks / archer x5 / swordsman x5",
            &[
                "rax, по 5 лучників і мечників",
                "rax, 5 archers and swords each",
                "rax with 5 archers, 5 swords from rax",
            ],
        ),
        (
            "temple / kamikaze rat x2 / lodestone@10",
            &[
                "temple, 2 kami rats, lode @10",
                "i start with temple into 2 kamikaze rats asap, my lode@10",
            ],
        ),
        ("lodestone / barracks / watch tower", &["① lode ② rax ③ tower", "lode rax tower"]),
    ] {
        for text in texts {
            assert_eq!(meaning(text), Some(meaning(meant).unwrap()), "{text}");
        }
    }
}

/// Players copy names from replies, where they stand in any case and number.
#[test]
fn every_ukrainian_form_of_a_name_reads_as_its_unit() {
    let roster = CATALOG.roster(Balance::default());
    let mut unread = Vec::new();
    for (id, unit) in roster.ids().map(|id| (id, &roster[id])) {
        let name = unit.name(Language::Ukrainian);
        let line = NOUNS.0.lines().find(|line| line.split(',').next() == Some(name));
        let side = roster[unit.sides.iter().next().unwrap()].id.as_str();
        for form in line.unwrap_or_else(|| panic!("{name} has no forms")).split(',') {
            let army = CATALOG.read_army(&format!("{side}: 1 {form}"), &Options::default());
            if !army.is_ok_and(|army| army.read.only_type() == Some(id)) {
                unread.push(form);
            }
        }
    }
    assert_eq!(unread, [""; 0]);
}
