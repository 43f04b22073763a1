use super::*;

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
        assert!(costs.is_sorted() && costs[0] <= 52_500_000.0, "{costs:?}");
    }
}

#[test]
fn a_fleet_that_wins_already_gets_nothing_added() {
    let counters = counters(&battle("cruiser x900", "ml x10"));
    assert_eq!(Vec::from_iter(counters.iter().map(added)), ["nothing"]);
}

#[test]
fn no_single_type_is_cheaper_than_the_first_option() {
    for defender in ["ml x60k", "gauss x300, lf x5000", "galleon x40"] {
        let asked = battle("probe", defender);
        let best = counters(&asked)[0].added.cost(&CATALOG);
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
