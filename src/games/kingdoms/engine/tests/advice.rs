use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

/// Advice whose builds were printed, read back and found to gain what they claim.
fn checked(player: Player, plan: &Plan, language: Language) -> Advice {
    let advice = Advice::new(player, plan);
    assert!(advice.tips.len() <= 3);
    let chain = advice.chain.iter().map(|it| (&it.build, &it.gain));
    for (build, gain) in advice.tips.iter().map(|it| (&it.build, &it.gain)).chain(chain) {
        let text = build.print(player, language);
        let run = |given: Values| {
            let typed = CATALOG.read(&text, &Options { given, ..Options::default() }).unwrap();
            Plan::new(Player::new(&CATALOG, typed.setup), typed.read).unwrap()
        };
        match *gain {
            Gain::Time(gain) => {
                assert_eq!(run(player.values()).finish + gain, plan.finish, "{text}")
            }
            Gain::Army { by, value, .. } => {
                let army = run(player.values().with(&AT, Deadline(by))).state(player).army;
                assert_eq!(army.0, plan.state(player).army.0 + value.0, "{text}");
            }
        }
    }
    advice
}

fn advice(text: &str) -> Advice {
    checked(read(text).unwrap().0, &plan(text), Language::English)
}

fn first(text: &str) -> String {
    advice(text).tips[0].build.print(read(text).unwrap().0, Language::English)
}

#[test]
fn order_lodestones_and_help_are_offered() {
    assert_eq!(first("barracks / lodestone x3 mana:1000"), "lodestone x3 / barracks");
    assert_eq!(first("barracks mana:0"), "lodestone x2 / barracks");
    assert_eq!(first("barracks / archer x5"), "barracks / archer x5 / help barracks");
}

#[test]
fn a_starved_plan_gets_several_lodestones() {
    let text = "rax, builder, keep, 3 knights";
    let advice = advice(text);
    assert!(matches!(advice.tips[0].change, Change::Lodestones { count: 3.., .. }));
    assert!(plan(text).finish.since(advice.tips[0].gain.ticks()) < Tick(310 * 30));
}

#[test]
fn a_spare_factory_is_put_to_work_only_where_sharing_gains() {
    assert!(advice("barracks x2 / swordsman x20").chain.unwrap().remedies.contains(&Remedy::Share));
    let tips = advice("barracks x2 / swordsman x2").tips;
    assert!(tips.iter().all(|tip| !matches!(tip.change, Change::Share { .. })));
}

#[test]
fn a_list_that_is_long_done_goes_on_nonstop() {
    assert_eq!(first("barracks / archer x2 at:5:00"), "barracks / archer x2 / archer nonstop");
}

#[test]
fn unspent_mana_buys_a_factory() {
    let advice = advice("lodestone x8 / barracks / swordsman nonstop at:10:00");
    assert_eq!(advice.tips[0].change.remedy(), Remedy::Factory);
}

#[test]
fn the_greatest_gain_comes_first_and_changes_are_chained_past_it() {
    let troops = |gain: &Gain| (gain.army().0 / 285.0) as u32;
    let tips = advice("barracks / lodestone x3 / swordsman nonstop pace:guide").tips;
    assert_eq!(troops(&tips[0].gain), 18);
    assert!(tips.is_sorted_by(|a, b| a.gain.army() >= b.gain.army()));
    // The search finds 22 more.
    let chain = advice("barracks / swordsman nonstop pace:guide sites:3").chain.unwrap();
    assert!(troops(&chain.gain) >= 17 && chain.build.sites_used() <= 3, "{chain:?}");
    // Here no single change gains anything.
    assert!(advice("barracks / swordsman nonstop").chain.is_some());
}

#[test]
fn advice_keeps_to_the_sites_and_to_no_helping() {
    let advice = advice("lodestone / barracks x2 / swordsman nonstop sites:2 helping:no");
    let builds =
        advice.tips.iter().map(|it| &it.build).chain(advice.chain.iter().map(|it| &it.build));
    assert_eq!(builds.clone().map(Build::sites_used).max(), Some(2));
    assert!(builds.into_iter().all(|it| it.jobs().count() == it.steps.len()));
}

#[test]
fn the_least_mana_that_suffices_is_named() {
    let least = advice("lodestone x3 / barracks mana:0").enough;
    assert_eq!(least, StartingMana::new(288).map(LeastMana::From));
    assert!(plan("lodestone x3 / barracks mana:288").shortfalls.is_empty());
    assert!(!plan("lodestone x3 / barracks mana:287").shortfalls.is_empty());
    assert_eq!(advice("barracks x5").enough, Some(LeastMana::Never));
}

#[test]
fn spilled_starting_mana_is_no_trouble() {
    let advice = advice("lodestone x3 / barracks mana:90000");
    assert!(advice.tips.is_empty() && advice.enough.is_none());
}

#[test]
fn long_plans_get_advice_and_huge_ones_are_skipped() {
    let long = advice("barracks x4 / swordsman nonstop at:60:00");
    assert_eq!(long.tips[0].change.remedy(), Remedy::Lodestones);
    assert!(
        advice("lodestone x30 / barracks x30 / swordsman nonstop at:60:00 pace:guide").is_skipped
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn advice_can_be_typed_and_gains_what_it_says((setup, build) in builds(8), language in select(Language::ALL)) {
        let player = Player::new(&CATALOG, setup);
        checked(player, &Plan::new(player, build).unwrap(), language);
    }

    #[test]
    fn so_does_advice_on_races(text in race::races(), at in select(&["", " at:4:00"][..]), language in select(Language::ALL)) {
        let (player, build) = read(&(text + at)).unwrap();
        checked(player, &Plan::new(player, build).unwrap(), language);
    }
}
