//! Goals that want the most troops by a time.

use super::*;
use crate::games::kingdoms::engine::analysis::{Plan, State};
use crate::games::kingdoms::engine::options::Helping;
use crate::games::kingdoms::engine::search::front::Worth;

fn state(player: Player, build: &Build) -> State {
    Plan::new(player, build.clone()).unwrap().state(player)
}

fn worth(player: Player, goal: &Goal, build: &Build) -> Option<Worth> {
    let State { units, income, .. } = state(player, build);
    let count = |unit| units.iter().find(|it| it.0 == unit).map_or(0, |it| it.1);
    Some(Worth { troops: goal.troops(count)?, income })
}

/// The answer, then its alternatives.
fn openings(text: &str) -> Vec<(Worth, String)> {
    let (player, goal) = goal(text).unwrap();
    let Optimum { build, alternatives, .. } = goal.optimize(player).unwrap();
    let opening = |it| (worth(player, &goal, it).unwrap(), it.print(player, Language::English));
    [&build].into_iter().chain(&alternatives).map(opening).collect()
}

/// Each target is the highest count that the search for a counted goal finishes in time.
#[test]
fn the_targets_are_met() {
    for (text, target, income) in [
        ("swordsman nonstop at:3:00 sites:5", 22, 0.0),
        ("swordsman nonstop at:5:00 sites:6", 57, 0.0),
        ("archer nonstop at:3:00 sites:4 mana:2000 income:50", 15, 50.0),
        ("troll nonstop at:4:00 sites:5", 33, 0.0),
    ] {
        let (found, build) = &openings(&format!("{text} pace:guide"))[0];
        assert!(found.covers(Worth { troops: target, income: Mana(income) }), "{text}: {build}");
    }
}

#[test]
fn an_all_in_is_written_with_nonstop_and_has_a_greedy_alternative() {
    let openings = openings("swordsman nonstop at:2:00 pace:guide");
    let (all_in, greedy) = (&openings[0], &openings[openings.len() - 1]);
    assert_eq!(all_in.0, Worth { troops: 12, income: Mana(11.0) });
    assert_eq!(all_in.1, "barracks / swordsman nonstop / help barracks");
    assert_eq!(greedy.0, Worth { troops: 10, income: Mana(42.0) });
}

#[test]
fn a_mix_is_counted_in_turn_and_beside_the_counted_units() {
    let (player, goal) = goal("(swordsman x2, archer) nonstop, archer x3").unwrap();
    let troops = |swordsmen, archers| {
        goal.troops(|unit| if player.unit(unit).code == "arasword" { swordsmen } else { archers })
    };
    assert_eq!(troops(9, 2), None);
    assert_eq!(troops(9, 3), Some(2));
    assert_eq!(troops(4, 9), Some(6));
    assert_eq!(troops(5, 5), Some(7));
}

#[test]
fn the_search_equals_brute_force_on_small_timed_goals() {
    let cases: [(&str, &str, &[&str], &str); 3] = [
        ("swordsman", "rax", &["lode", "lode", "help rax", "mb"], "at:2:00 mana:1500"),
        ("archer", "rax", &["lode", "lode", "help rax", "mb"], "at:2:30 mana:0"),
        ("zombie", "cabal", &["lode", "lode", "help cabal", "dark mason"], "at:1:50 mana:1000"),
    ];
    for ((troop, factory, optional, options), pace) in
        cases.into_iter().flat_map(|it| [(it, "guide"), (it, "game")])
    {
        let options = &format!("{options} pace:{pace}");
        let (player, goal) = goal(&format!("{troop} nonstop sites:2 {options}")).unwrap();
        let optimum = goal.optimize(player).unwrap();
        let best_with = |count| {
            let builds = every_build(&[factory, &format!("{troop} x{count}")], optional, options);
            let worths = builds.iter().filter_map(|(player, build)| worth(*player, &goal, build));
            worths.reduce(|best, next| if next > best { next } else { best }).unwrap()
        };
        let found = worth(player, &goal, &optimum.build).unwrap();
        assert_eq!((found, optimum.proof), (best_with(found.troops), Proof::Best), "{troop}");
        assert!(best_with(found.troops + 1) <= found, "{troop}");
    }
}

#[test]
fn a_time_that_is_too_early_or_too_late_is_refused() {
    let refusal = |text| goal(text).map(|(player, goal)| goal.optimize(player).err()).unwrap();
    let soonest = optimize("swordsman").0;
    assert_eq!(refusal("swordsman nonstop at:0:30"), Some(MistakeKind::TooLate(Some(soonest))));
    assert_eq!(refusal("goblin nonstop at:60:00 sites:50"), Some(MistakeKind::TooManyTroops));
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn each_opening_is_legal_replays_and_is_beaten_by_no_other(
        wanted in select(&[
            "swordsman nonstop",
            "(zombie x2, executioner) nonstop",
            "troll nonstop",
            "warrior nonstop",
            "hunter nonstop, goblin x2",
        ][..]),
        sites in 0..6_usize,
        seconds in 150..240_u32,
        helping in select(Helping::ALL),
    ) {
        let (income, at) = (10 * sites.min(2), format!("at:{seconds}s"));
        let options = format!("sites:{sites} income:{income} helping:{} {at}", helping.id());
        let (player, goal) = goal(&format!("{wanted} {options}")).unwrap();
        let optimum = Goal { thoroughness: 0.1, ..goal.clone() }.optimize(player).unwrap();
        let mut worths = Vec::new();
        for build in [&optimum.build].into_iter().chain(&optimum.alternatives) {
            let text = format!("{} {at}", build.print(player, Language::Ukrainian));
            let (typed_player, typed) = read(&text).unwrap();
            prop_assert_eq!(state(typed_player, &typed), state(player, build), "{}", text);
            prop_assert!(reads_in_order(&typed), "{}", text);
            prop_assert!(typed.jobs().filter(|job| job.site.is_some()).count() <= sites);
            prop_assert!(helping == Helping::Yes || typed.jobs().count() == typed.steps.len());
            worths.push(worth(player, &goal, &typed).unwrap());
        }
        prop_assert!(worths.len() <= 3 && worths[0].income >= goal.income);
        prop_assert!(worths.is_sorted_by(|a, b| a.troops > b.troops && a.income < b.income));
    }
}

#[test]
fn an_answer_has_no_wait_and_no_step_that_never_starts() {
    for text in [
        "swordsman nonstop at:3:00 sites:5",
        "troll nonstop at:3:20 sites:4",
        "(hunter, stone giant) nonstop at:5:00 sites:4",
    ] {
        let reading = CATALOG.read_goal(text, &Options::default()).unwrap();
        let player = Player::new(&CATALOG, reading.setup);
        let found = reading.read.optimize(player).unwrap();
        for build in found.alternatives.iter().chain([&found.build]) {
            let has_wait = build.steps.iter().any(|step| matches!(step.task, Task::Wait(_)));
            assert!(
                !has_wait && build.unreached(player).is_empty() && build.is_endless(),
                "{text}"
            );
        }
    }
}
