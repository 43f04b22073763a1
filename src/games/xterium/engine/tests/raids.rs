//! Loot, research, allies and waves, with figures worked by hand.

use super::*;

fn resources(metal: f64, crystal: f64, deuterium: f64) -> Resources {
    Resources { metal, crystal, deuterium }
}

fn raid(attacker: &str, defender: &str) -> Battle<'static> {
    Battle {
        resources: Some(resources(60_000.0, 30_000.0, 10_001.0)),
        ..battle(attacker, defender)
    }
}

#[test]
fn a_winner_takes_the_plunder_share_of_each_resource() {
    let usual = raid("heavy cargo x9", "nothing");
    assert_eq!(usual.estimate().loot(), resources(30_000.0, 15_000.0, 5_000.0));
    let raised = Battle { plunder: Plunder::new(75.0).unwrap(), ..usual }.estimate();
    assert_eq!(raised.loot(), resources(45_000.0, 22_500.0, 7_500.0));
    assert_eq!((raised.profit.mean, raised.left_behind), (75_000.0, 0.0));
}

#[test]
fn small_holds_are_shared_among_the_resources() {
    // Of 30,000, metal takes a third and crystal half of the rest. Deuterium needs only 5,000,
    // and metal and crystal share the 5,000 that are left.
    let estimate = raid("light cargo x6", "nothing").estimate();
    assert_eq!(estimate.loot(), resources(12_500.0, 12_500.0, 5_000.0));
    assert_eq!(estimate.left_behind, 20_000.0);
}

#[test]
fn the_cargo_needed_is_the_least_that_takes_everything() {
    // Metal gets a third of 60,000, and then half of the 20,000 that the others leave.
    assert_eq!(raid("lc", "nothing").holds_needed(), 60_000.0);
    assert_eq!(resources(0.0, 0.0, 700.0).holds_needed(), 700.0);
    assert_eq!(Resources::default().holds_needed(), 0.0);
}

#[test]
fn only_a_win_brings_loot() {
    for defender in ["gauss x500", "large dome"] {
        assert_eq!(raid("cruiser x9", defender).estimate().loot(), Resources::default());
    }
}

#[test]
fn profit_is_loot_and_debris_less_losses() {
    // Four satellites leave half of their 2,000 crystal each.
    let estimate = raid("battleship x50", "satellite x4").estimate();
    assert_eq!((estimate.debris.total(), estimate.profit.mean), (4_000.0, 54_000.0));
}

#[test]
fn each_wave_takes_its_share_of_what_is_left() {
    let waves = Waves::new(3).unwrap();
    let estimate = Battle { waves, ..raid("heavy cargo x9", "nothing") }.estimate();
    let metal = Vec::from_iter(estimate.waves.iter().map(|it| it.loot.metal));
    assert_eq!(metal, [30_000.0, 15_000.0, 7_500.0]);
}

#[test]
fn between_waves_half_to_seven_tenths_of_the_defence_is_repaired_and_no_ship() {
    let battle =
        Battle { waves: Waves::new(2).unwrap(), ..battle("frigate x9k", "ml x10k, lf x10k") };
    let mut combat = crate::games::xterium::engine::model::combat::Combat::new(&battle);
    let repaired = Vec::from_iter((0..200).map(|_| {
        combat.run(|_, _| {});
        let [fighters, launchers] = [0, 1].map(|at| combat.sides.defender[at].destroyed);
        assert_eq!(fighters, 10_000);
        (launchers - 10_000) as f64 / 10_000.0
    }));
    let Spread { mean, low, high } = Spread::of(repaired);
    [(mean, 0.6), (low, 0.51), (high, 0.69)]
        .into_iter()
        .for_each(|(found, it)| assert_near(found, it, 0.015));
}

#[test]
fn the_chance_of_a_moon_grows_with_the_debris_up_to_a_fifth() {
    let chance = |metal| MoonDebris::default().chance(resources(metal, 1e9, 5e9));
    assert_eq!([chance(2e9), chance(19e9), chance(900e9)], [0.03, 0.2, 0.2]);
}

#[test]
fn research_follows_the_curve() {
    let percents = |tech: Tech| [0, 1, 2, 19, 20, 21].map(|it| tech.at_level(it).unwrap().get());
    assert_eq!(percents(Tech::Armour), [0.0, 1.0, 2.0, 100.0, 110.0, 121.0]);
    assert_eq!((percents(Tech::Laser)[4], percents(Tech::Gravity)[4]), (40.0, 80.0));
}

#[test]
fn a_typed_bonus_beats_research_which_an_unknown_attacker_is_taken_to_share() {
    let attack = |attacker, typed| {
        let battle = battle(attacker, &format!("?im[206]=1&im[109]=20&im[121]=10 {typed}"));
        let figure = |side: Side| battle.figures(unit(206), &battle.players[side][0].bonus).attack;
        (figure(Side::Attacker), figure(Side::Defender), battle.assumes_research())
    };
    // A Cruiser's 400 is all ion: 110% more for weapons, and then 20% more for ion.
    assert_eq!(attack("cruiser", ""), (1_008.0, 1_008.0, true));
    assert_eq!(attack("cruiser attack:0", ""), (480.0, 1_008.0, true));
    assert_eq!(attack("cruiser attack:10 ion:0%", "attack:50"), (440.0, 720.0, false));
    assert_eq!(attack("cruiser weapons level 19", ""), (960.0, 1_008.0, true));
}

#[test]
fn each_ally_has_his_own_bonuses_and_losses() {
    let lost = |attacker| {
        let players = battle(attacker, "battleship x300").estimate().losses.attacker.players;
        [players[0][0].mean, players[1][0].mean]
    };
    let [first, equal] = lost("cruiser x500 ally: cruiser x500");
    assert!(first > 0.0 && first == equal, "{first} {equal}");
    let [first, armoured] = lost("cruiser x500 ally: cruiser x500 armour:900");
    assert!(armoured < first / 10.0, "{first} {armoured}");
}
