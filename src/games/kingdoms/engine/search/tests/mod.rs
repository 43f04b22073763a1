mod bounds;
mod endless;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::games::kingdoms::engine::build::{Build, Mistake, MistakeKind, Options, Task};
use crate::games::kingdoms::engine::economy::finish_by;
use crate::games::kingdoms::engine::figures::{Mana, Rating, Sites, StartingMana, Tick};
use crate::games::kingdoms::engine::options::Reach;
use crate::games::kingdoms::engine::options::{MANA, SIDE, SITES};
use crate::games::kingdoms::engine::tests::read;
use crate::games::kingdoms::engine::units::{CATALOG, SideId, UnitId};
use crate::param::{OptionMistake, Values};
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

fn goal(text: &str) -> Result<(Player<'static>, Goal), Mistake> {
    let reading = CATALOG.read_goal(text, &Options::default())?;
    Ok((Player::new(&CATALOG, reading.setup), reading.read))
}

fn optimize(text: &str) -> (Tick, Optimum) {
    let (player, goal) = goal(text).unwrap();
    let optimum = goal.optimize(player).unwrap();
    (finish_by(player, &optimum.build, Tick::LIMIT).unwrap(), optimum)
}

/// The search is seeded and counts its work, so each target is exactly the best that it has found.
#[test]
fn the_targets_are_met() {
    for (text, plain, target) in [
        ("swordsman x10 sites:4", 4_780, 3_300),
        ("archer x5 mana:1000", 7_300, 3_389),
        ("swordsman x20, archer x10 sites:6", 16_274, 6_327),
        ("knight x3 sites:8", 24_750, 5_953),
        ("goblin x15 sites:4", 4_906, 3_151),
    ] {
        let (finish, optimum) = optimize(&format!("{text} pace:guide"));
        assert_eq!(optimum.plain, Some(Tick(plain)), "{text}");
        assert!(finish <= Tick(target), "{text}: {finish:?}");
    }
}

/// Every order of `steps`, as text.
fn orders(steps: &[&str]) -> Vec<String> {
    let starting_with = |first: usize| {
        let rest = [&steps[..first], &steps[first + 1..]].concat();
        orders(&rest).into_iter().map(move |rest| format!("{} / {rest}", steps[first]))
    };
    if steps.is_empty() {
        vec![String::new()]
    } else {
        (0..steps.len()).flat_map(starting_with).collect()
    }
}

/// Types out every order of the `needed` steps with any of the `optional` ones, and keeps those that read.
fn every_build(needed: &[&str], optional: &[&str], options: &str) -> Vec<(Player<'static>, Build)> {
    let texts = (0..1 << optional.len()).flat_map(|chosen: usize| {
        let chosen = optional.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
        orders(&Vec::from_iter(needed.iter().chain(chosen.map(|(_, step)| step)).copied()))
    });
    let texts = std::collections::BTreeSet::from_iter(texts);
    texts.into_iter().filter_map(|text| read(&format!("{text}{options}")).ok()).collect()
}

fn brute_force(needed: &[&str], optional: &[&str], options: &str) -> Tick {
    let builds = every_build(needed, optional, options);
    builds
        .iter()
        .filter_map(|(player, build)| finish_by(*player, build, Tick::LIMIT))
        .min()
        .unwrap()
}

/// Whether each builder is made earlier in the text than any step by it or for it.
fn reads_in_order(build: &Build) -> bool {
    build.steps.iter().enumerate().all(|(at, step)| {
        let made = build.steps[..at].iter().filter_map(|step| step.job()?.becomes);
        let helped = if let Task::Help(whom) = step.task { whom } else { step.by };
        [step.by, helped].iter().all(|it| it.0 == 0 || made.clone().any(|made| made == *it))
    })
}

#[test]
fn the_search_equals_brute_force_on_small_goals() {
    let cases: [(&str, &[&str], &[&str], &str); 4] = [
        (
            "swordsman x2 sites:2",
            &["rax", "sword x2"],
            &["lode", "lode", "help rax", "mb"],
            "mana:500",
        ),
        (
            "archer, wall sites:@2, @1",
            &["rax", "archer", "wall"],
            &["lode@2", "lode@1", "help rax"],
            "mana:0",
        ),
        (
            "goblin, troll sites:1",
            &["handler", "goblin", "troll"],
            &["lode", "help handler"],
            "mana:1500",
        ),
        (
            "zombie sites:3",
            &["cabal", "zombie"],
            &["lode", "lode", "lode", "help cabal"],
            "mana:0 walk:2",
        ),
    ];
    for ((goal, needed, optional, options), pace) in
        cases.into_iter().flat_map(|it| [(it, "guide"), (it, "game")])
    {
        let options = &format!("{options} pace:{pace}");
        let (finish, optimum) = optimize(&format!("{goal} {options}"));
        assert_eq!(
            (finish, optimum.proof),
            (brute_force(needed, optional, options), Proof::Best),
            "{goal}"
        );
    }
}

#[test]
fn a_large_goal_is_never_called_proven_and_has_one_answer() {
    let [first, second] = [(); 2].map(|()| optimize("knight x3 sites:8").1);
    assert_eq!(first.proof, Proof::Unfinished);
    assert_eq!(first.build, second.build);
}

#[test]
fn a_proof_covers_30_swordsmen_though_the_best_build_lies_beyond_it() {
    assert_eq!(optimize("swordsman x27 sites:4 pace:guide").1.proof, Proof::Best);
    assert_eq!(optimize("swordsman x30 sites:4 pace:guide").1.proof, Proof::Beyond);
}

#[test]
fn lodestones_and_income_raise_the_default_sites() {
    let sites = |text| goal(text).unwrap().1.sites.ratings().len();
    assert_eq!(["archer", "lodestone x5", "archer income:70"].map(sites), [3, 5, 6]);
}

#[test]
fn a_counted_goal_keeps_to_its_income_and_to_no_helping() {
    let (player, goal) = goal("swordsman x3 income:30 helping:no").unwrap();
    let build = goal.optimize(player).unwrap().build;
    assert!(build.income(player) >= Mana(30.0));
    assert!(build.steps.iter().all(|step| step.job().is_some()));
}

#[test]
fn goals_that_cannot_be_met_are_refused() {
    let kind = |text| goal(text).err().map(|mistake| mistake.kind);
    let too_few = MistakeKind::TooFewSites { needed: 4, given: 3 };
    assert_eq!(kind("lodestone x4 sites:3"), Some(too_few));
    assert_eq!(kind("archer income:42 sites:3"), Some(MistakeKind::TooLittleIncome(Mana(41.0))));
    assert_eq!(kind("archer x5 at:3:00"), Some(MistakeKind::AtNeedsNonstop));
    assert_eq!(kind("archer until 3:00"), Some(MistakeKind::NotAGoal));
    assert!(matches!(kind("mage builder nonstop"), Some(MistakeKind::NotATroop(_))));
    assert_eq!(kind("barracks: archer"), Some(MistakeKind::NotAGoal));
    assert_eq!(kind("archer x500"), Some(MistakeKind::TooManyJobs));
    assert!(matches!(kind("risen wolf"), Some(MistakeKind::NoMaker(_))));
    assert!(matches!(kind("gold dragon x2"), Some(MistakeKind::OverLimit(_))));
    assert!(matches!(
        kind("archer sites:51"),
        Some(MistakeKind::Option(OptionMistake::BadValue(..)))
    ));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_plain_order_is_legal(side in select(SideId::ALL), picks in prop::collection::vec(any::<Index>(), 1..5)) {
        let text = format!("{} sites:9", goal_text(side, &picks, 1, f64::INFINITY));
        match goal(&text) {
            Ok((player, goal)) => {
                prop_assert!(read(&goal.plain(player).print(player, Language::English)).is_ok(), "{}", text);
            }
            // Only a unique unit that was picked twice may be refused.
            Err(refused) => {
                let units: Vec<_> = text.split(" / ").collect();
                let has_repeat = (1..units.len()).any(|at| units[..at].contains(&units[at]));
                let is_unique = matches!(refused.kind, MistakeKind::OverLimit(_));
                prop_assert!(has_repeat && is_unique, "{}: {:?}", text, refused.kind);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn an_answer_is_legal_holds_the_goal_and_replays(
        side in select(SideId::ALL),
        picks in prop::collection::vec(any::<Index>(), 1..3),
        count in 1..4_usize,
        sites in prop::collection::vec(select(&Rating::USUAL[1..]), 0..5),
        mana in 0..5_000_u32,
    ) {
        let given = &Options { given: Values::default().with(&MANA, StartingMana::new(mana)).with(&SIDE, CATALOG.roster(Default::default())[side].id.clone()).with(&SITES, Reach::new(Sites::new(sites.clone()))), ..Options::default() };
        let text = goal_text(side, &picks, count, 3_000.0);
        let reading = CATALOG.read_goal(&text, given);
        prop_assume!(reading.is_ok());
        let reading = reading.unwrap();
        let player = Player::new(&CATALOG, reading.setup);
        let optimum = Goal { thoroughness: 0.1, ..reading.read.clone() }.optimize(player).unwrap();
        let claimed = finish_by(player, &optimum.build, Tick::LIMIT);

        let typed = CATALOG.read(&optimum.build.print(player, Language::English), given).unwrap().read;
        prop_assert_eq!(finish_by(player, &typed, Tick::LIMIT), claimed);
        prop_assert!(claimed <= optimum.plain);
        prop_assert!(reads_in_order(&typed));
        for unit in &reading.read.units {
            let wanted = reading.read.units.iter().filter(|&each| each == unit).count();
            prop_assert!(typed.jobs().filter(|job| job.unit == *unit).count() >= wanted);
        }
        for rating in Rating::USUAL {
            let given = sites.iter().filter(|&each| each == rating).count();
            prop_assert!(typed.jobs().filter(|job| job.site == Some(*rating)).count() <= given);
        }
    }
}

fn goal_text(side: SideId, picks: &[Index], count: usize, most_cost: f64) -> String {
    let roster = CATALOG.roster(Default::default());
    let suits = |&id: &UnitId| {
        roster[id].sides.contains(side)
            && roster[id].cost.0 < most_cost
            && !roster[id].makers.is_empty()
    };
    let units: Vec<_> = roster.ids().filter(suits).collect();
    picks.iter().map(|pick| format!("{} x{count} / ", roster[*pick.get(&units)].code)).collect()
}
