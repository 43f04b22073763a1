use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::seeded::seeded;

fn added(counter: &Counter) -> String {
    CATALOG.print(&counter.added, crate::phrase::Language::English)
}

fn counters<'a>(battle: &Battle<'a>) -> Vec<Counter<'a>> {
    battle.counters(&Pool::all(battle, Side::Attacker))
}

#[test]
fn a_small_dome_takes_no_more_than_five_battle_fortresses() {
    for own in ["probe", "light fighter x150k, cruiser x20k"] {
        let counters = counters(&battle(own, "small dome"));
        let costs = Vec::from_iter(counters.iter().map(|it| it.added.cost(&CATALOG)));
        assert!(costs.iter().any(|&cost| cost <= 52_500_000.0), "{costs:?}");
    }
}

#[test]
fn a_fleet_that_wins_already_gets_nothing_added() {
    let counters = counters(&battle("cruiser x900", "ml x10"));
    assert_eq!(Vec::from_iter(counters.iter().map(added)), ["nothing"]);
}

#[test]
fn no_single_type_is_cheaper_than_the_cheapest_option() {
    for defender in ["ml x60k", "gauss x300, lf x5000", "galleon x40"] {
        let asked = battle("probe", defender);
        let best = counters(&asked).iter().map(Counter::cost).fold(f64::MAX, f64::min);
        for ship in CATALOG.ids().filter(|&it| CATALOG[it].can_attack()) {
            let count = (0.97 * best / CATALOG[ship].cost.total()) as u64;
            let fleet = Fleet::from_iter([(ship, count), (unit(210), 1)]);
            let cheaper = asked.with_attackers(vec![Player { fleet, ..Player::default() }]);
            assert!(cheaper.estimate().chances.wins.attacker < 0.95, "{defender}: {ship:?}");
        }
    }
}

#[test]
fn a_card_has_rapid_fire_both_ways_and_what_bounces() {
    let card = |code| Card::new(&CATALOG, &RULES, Bounce::default(), unit(code));
    assert!(card(404).rapid_fire_at.contains(&(unit(206), 3)));
    assert!(card(206).rapid_fire_from.contains(&(unit(404), 3)));
    // A Cruiser's 400 is just enough for a Destroyer's 40,000 of shield.
    let [destroyer, fortress] = [226, 214].map(|it| card(206).bounces_off.contains(&unit(it)));
    assert_eq!((destroyer, fortress), (false, true));
    assert!(card(214).immune_to.contains(&unit(206)));
}

#[test]
fn a_hangar_that_wins_as_a_whole_gets_an_answer() {
    let (asked, hangar) =
        (battle("cruiser x1000, bs x500", "ml x4000"), |it: &Battle| it.own_fleet(Side::Attacker));
    assert!(
        !asked
            .with_own_fleet(Side::Attacker, Fleet::default())
            .counters(&Pool::hangar(hangar(&asked)))
            .is_empty()
    );
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn no_obvious_fleet_of_a_hangar_earns_clearly_more_than_the_answer(
        types in subsequence(vec![203, 204, 205, 206, 207, 211, 213, 215, 225], 2..6),
        counts in prop::collection::vec(50..3_000_u64, 6),
        defender in select(&["gauss x30", "ml x3000, ll x500", "cruiser x200, plasma x10", "bs x100, hl x900"][..]),
        metal in select(&[0.0, 4e6, 6e7][..]),
    ) {
        let hangar = Fleet::from_iter(types.iter().map(|&code| unit(code)).zip(counts));
        let resources = (metal > 0.0).then_some(Resources { metal, ..Resources::default() });
        let asked = Battle { resources, ..battle("probe", defender) }.with_own_fleet(Side::Attacker, Fleet::default());
        let answer = asked.counters(&Pool::hangar(hangar.clone())).first().map(|it| it.estimate.profit.mean);
        let all_but_one = hangar.groups().map(|(unit, _)| hangar.with(unit, 0));
        for fleet in all_but_one.chain(hangar.groups().map(|group| Fleet::from_iter([group]))).chain([hangar.clone()]) {
            let rival = asked.with_own_fleet(Side::Attacker, fleet).estimate();
            let is_beaten = answer.is_none_or(|profit| rival.profit.mean > profit + 0.1 * profit.abs() + 10_000.0);
            prop_assert!(rival.chances.wins.attacker < 0.99 || !is_beaten, "{answer:?} {:?}", rival.profit);
        }
    }
}
