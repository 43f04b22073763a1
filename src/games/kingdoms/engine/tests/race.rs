//! Endless and shared steps, and the state at a time.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::*;
use crate::budget::Budget;
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

#[test]
fn every_reference_race_matches() {
    let cases = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/races.jsonl"));
    assert_all_match(cases);
}

#[test]
fn every_reference_race_at_the_games_pace_matches() {
    assert_all_match(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/paces.jsonl")));
}

#[test]
fn a_plain_list_keeps_the_guides_pace_and_knows_its_finish_in_a_game() {
    let finishes =
        |text| (plan(text).finish.0, plan(text).game_finish(read(text).unwrap().0).map(|it| it.0));
    assert_eq!(finishes("magnetite x3 / barracks"), (2_634, Some(3_616)));
    assert_eq!(finishes("magnetite x3 / barracks pace:game"), (3_616, Some(3_616)));
    assert_eq!(finishes("magnetite x3 / barracks at:3:00"), (3_616, None));
    assert_eq!(finishes("magnetite x3 / barracks at:3:00 walk:0 rollout:0"), (2_634, None));
}

#[test]
fn a_forecast_comes_from_running_on() {
    for (text, time) in [
        ("barracks x2 / lodestone x5 / swordsman nonstop at:2:00", "2:08"),
        ("lodestone x2 / barracks / swordsman nonstop / watch tower x3 at:1:50", "2:09"),
    ] {
        let text = format!("{text} pace:guide");
        let outlook = plan(&text).outlook(read(&text).unwrap().0);
        assert!(
            matches!(outlook, Some(Outlook::RunsOut(tick)) if tick.clock() == time),
            "{outlook:?}"
        );
    }
}

fn assert_all_match(cases: &str) {
    assert_eq!(cases.lines().count(), 31);
    for case in cases.lines().map(|line| line.parse::<Value>().unwrap()) {
        let option = |name: &str| format!(" {name}:{}", case[name].to_string().trim_matches('"'));
        let names =
            ["side", "balance", "mana", "walk", "rollout", "at", "spread", "pace"].into_iter();
        let options = String::from_iter(names.filter(|name| !case[name].is_null()).map(option));
        let text = format!("{}{options}", case["build"].as_str().unwrap());
        let (player, plan) = (read(&text).unwrap().0, plan(&text));
        let (state, expected) = (plan.state(player), &case["state"]);
        let units =
            state.units.iter().map(|&(unit, count)| (player.unit(unit).code.clone(), count));
        let finishes = Value::from_iter(plan.finishes().map(|(tick, _)| tick.0));
        assert_eq!(
            json!([
                state.tick,
                state.income,
                state.army,
                Value::from_iter(units),
                plan.run.slowed,
                finishes
            ]),
            json!([
                expected["tick"],
                expected["income"].as_f64(),
                expected["army_value"].as_f64(),
                expected["units"],
                case["shortfall_ticks"],
                case["finishes"]
            ]),
            "{text}"
        );
        assert!((state.mana.0 - expected["mana"].as_f64().unwrap()).abs() <= 0.01, "{text}");
    }
}

fn printed(text: &str) -> String {
    let (player, build) = read(text).unwrap_or_else(|mistake| panic!("{text}: {mistake:?}"));
    build.print(player, Language::English)
}

#[test]
fn the_words_are_read_in_both_languages() {
    for (typed, meant) in [
        ("rax, swords forever", "barracks / swordsman nonstop"),
        ("rax, spam swords", "barracks / swordsman nonstop"),
        ("казарми, мечники без кінця", "barracks / swordsman nonstop"),
        ("rax / (2 swords, archer) repeat", "barracks / (swordsman x2, archer) nonstop"),
        ("rax, swords till 2m30s, 3 archers", "barracks / swordsman until 2:30 / archer x3"),
        ("казарми, мечник до 3:00", "barracks / swordsman until 3:00"),
        ("2 казарми, по 5 мечників", "barracks x2 / swordsman x5 / barracks 2: swordsman x5"),
        ("rax x2, 20 swords shared", "barracks x2 / swordsman x20 shared"),
        ("rax x2 / rax 1: archer nonstop", "barracks x2 / barracks 1: archer nonstop"),
        ("rax x2 / rax 2: archer x3 shared", "barracks x2 / barracks 2: archer x3"),
        (
            "rax x2 / mb: lode each / mb each",
            "barracks x2 / mage builder: lodestone / mage builder 2: lodestone / mage builder / barracks 2: mage builder",
        ),
    ] {
        assert_eq!(printed(typed), meant, "{typed}");
    }
}

#[test]
fn a_word_in_the_wrong_place_is_asked_about() {
    for (text, kind) in [
        ("rax, swords spam archers", MistakeKind::WhichStep),
        ("rax, swords, nonstop", MistakeKind::WhichStep),
        ("rax, spam 10 swords", MistakeKind::BadMode),
        ("rax, swords nonstop shared", MistakeKind::BadMode),
        ("rax, (sword, wait 5s) nonstop", MistakeKind::BadMode),
        ("rax, swords until 3", MistakeKind::UntilWhen),
        ("rax, swords until 61:00", MistakeKind::UntilWhen),
        ("rax, swords nonstop, lode at 3:00", MistakeKind::LooseTime),
        ("rax, swords nonstop for 5 minutes", MistakeKind::LooseTime),
        ("rax, swords nonstop, then archers nonstop @3:00", MistakeKind::LooseTime),
        ("rax, 5 swords by 2:00", MistakeKind::LooseTime),
        ("0:00 rax\n1:00 swords nonstop\n3:00 archers nonstop", MistakeKind::SwitchOrMix),
        ("rax, 3rd rax", MistakeKind::NotNth(1)),
        ("rax x2, swords nonstop, help", MistakeKind::HelpWhom),
        ("rax x2, 5 archers from 2 rax", MistakeKind::NewOrSame),
        ("rax, builder (3 lodes)", MistakeKind::NewOrSame),
        ("rax, mb, mb: rax each / mb each", MistakeKind::TooManyJobs),
    ] {
        assert_eq!(read(text).err().map(|mistake| mistake.kind), Some(kind), "{text}");
    }
    let kind = |text| read(text).err().unwrap().kind;
    assert!(matches!(kind("god nonstop"), MistakeKind::OverLimit(_)));
    assert!(matches!(kind("swords nonstop"), MistakeKind::NoMaker(_)));
    assert!(matches!(kind("rax, (sword, wall) nonstop"), MistakeKind::NotOnMenu { .. }));
    assert!(matches!(kind("rax nonstop / rax: sword"), MistakeKind::NoSuchBuilder(_)));
    assert!(matches!(kind("wall at:3"), MistakeKind::Option(_)));
}

#[test]
fn a_run_ends_at_its_time_at_five_minutes_or_with_its_last_job() {
    let end = |text| plan(text).run.end.tick.0;
    assert_eq!(
        [end("wall at:0:01"), end("wall at:60:00"), end("rax, swords nonstop")],
        [30, 108_000, 9_000]
    );
    assert_eq!(end("rax, swords until 1:10 pace:guide"), 1_800 + 2 * 298);
    assert_eq!(end("rax / rax: wait 5:00, swords until 3:00 pace:guide"), 1_800);
    assert_eq!(
        plan("lodestone x2 at:0:09.23 pace:guide").jobs.len(),
        1,
        "a finish on the very tick counts"
    );
    assert!(
        Plan::new(read("wall").unwrap().0, read("wall").unwrap().1).is_ok_and(|it| !it.is_timed())
    );
}

#[test]
fn two_barracks_on_swordsmen_take_five_lodestones() {
    let text = "barracks x2 / swordsman nonstop pace:guide";
    let upkeep = plan(text).upkeep(read(text).unwrap().0).unwrap();
    assert_eq!((format!("{:.1}", upkeep.drain.0), upkeep.lodestones), ("57.6".to_owned(), Some(5)));
}

#[test]
fn the_greedy_opening_overtakes_the_rush_for_good() {
    let texts = [
        "barracks / swordsman nonstop at:8:00",
        "lodestone x3 / barracks / swordsman nonstop at:8:00",
    ];
    let comparison = Comparison::new(&CATALOG, texts.map(plan).into(), &Budget::UNLIMITED);
    let lead = comparison.race.lead.unwrap();
    let gap = |tick: Tick| {
        let player = read(texts[0]).unwrap().0;
        let army =
            |plan: &Plan| plan.state_at(player, &Sample { tick, ..Sample::default() }).army.0;
        army(&comparison.plans[1]) - army(&comparison.plans[0])
    };
    assert_eq!((lead.leader, lead.margin.0), (1, gap(comparison.race.end)));
    assert!(
        gap(lead.from.since(Tick(1))) <= 0.0
            && (lead.from.0..=14_400).all(|it| gap(Tick(it)) > 0.0)
    );
    let worst = (0..=14_400).map(|it| -gap(Tick(it))).fold(0.0, f64::max);
    assert_eq!(lead.worst.map(|it| it.by.0), Some(worst));
    assert_eq!(
        Comparison::new(&CATALOG, vec![plan(texts[0]); 2], &Budget::UNLIMITED).race.lead,
        None
    );
}

/// Builds of any side whose troops are trained by crews, with a time.
pub fn races() -> impl Strategy<Value = String> {
    let word = select(&["nonstop", "until 2:10", "until 3:30", "x3 shared", "x2 each", "x2"][..]);
    let orders = prop::collection::vec((any::<[Index; 2]>(), word, 0..4_usize), 1..4);
    (select(SideId::ALL), 0..4_u32, 1..4_usize, orders, 0..5_000_u32, 0..4_u32, any::<bool>())
        .prop_map(|(side, lodestones, factories, orders, mana, delay, helps)| {
            let roster = CATALOG.roster(Balance::Standard);
            let troops = |unit: UnitId| {
                Vec::from_iter(
                    roster[unit]
                        .menu
                        .iter()
                        .filter(|&&it| roster[it].is_troop() && !roster[it].is_unique())
                        .map(|&it| &roster[it].code),
                )
            };
            let menu = roster[roster[side].monarch]
                .menu
                .iter()
                .copied()
                .filter(|&it| !troops(it).is_empty());
            let factory =
                menu.min_by(|&a, &b| roster[a].cost.0.total_cmp(&roster[b].cost.0)).unwrap();
            let (name, troops) = (&roster[factory].code, troops(factory));
            let mut text =
                "lodestone / ".repeat(lodestones as usize) + &format!("{name} x{factories}");
            for ([first, second], word, nth) in orders {
                let label = if (1..=factories).contains(&nth) {
                    format!("{name} {nth}: ")
                } else {
                    String::new()
                };
                text +=
                    &format!(" / {label}({}, {}) {word}", first.get(&troops), second.get(&troops));
            }
            let help = if helps { format!(" / help {name} / lodestone") } else { String::new() };
            format!("{text}{help} mana:{mana} walk:{delay} rollout:{}", delay / 2)
        })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_endless_build_equals_its_finite_expansion(text in races()) {
        let (player, build) = read(&format!("{text} at:6:00")).unwrap();
        let endless = Plan::new(player, build.clone()).unwrap();
        let longer = plan(&format!("{text} at:60:00"));
        // Each builder gets exactly the jobs that it took, in the order in which it took them.
        let is_plain = |step: &&Step| step.by == Builder::MONARCH;
        let taken = longer.run.spans.iter().chain(&longer.run.unfinished).filter(|it| it.by != Builder::MONARCH);
        let taken = taken.filter_map(|span| Some(Step::new(span.by, Task::Make(span.job?))));
        let steps = build.steps.iter().filter(is_plain).copied().chain(taken).collect();
        let finite = Plan::new(player, Build { steps }).unwrap();
        // A helper cannot know beforehand that a shared queue will leave its builder nothing.
        prop_assume!(!(text.contains("help") && text.contains("shared")));
        prop_assert_eq!(Vec::from_iter(endless.finishes()), Vec::from_iter(finite.finishes()), "{}", text);
        prop_assert_eq!(endless.state(player), finite.state(player));
    }

    #[test]
    fn the_state_at_a_time_does_not_depend_on_what_comes_after(text in races(), minute in 1..6_usize) {
        let (player, _) = read(&text).unwrap();
        let (short, long) = (plan(&format!("{text} at:{minute}:00")), plan(&format!("{text} at:7:00")));
        prop_assert_eq!(short.state(player), long.state_at(player, &long.minutes[minute - 1]));
    }

    #[test]
    fn a_printed_race_reads_back_the_same(text in races(), language in select(Language::ALL)) {
        let (player, build) = read(&text).unwrap();
        let printed = build.print(player, language);
        let options = Options { given: player.values(), ..Options::default() };
        prop_assert_eq!(CATALOG.read(&printed, &options).map(|it| it.read), Ok(build), "{}", printed);
    }
}
