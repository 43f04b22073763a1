//! Each rule of the guide, alone: made-up units that have only the figures in question.

use super::*;
use crate::games::xterium::engine::model::dice::Dice;
use crate::games::xterium::engine::model::group::{Group, Volley};

const TABLE: &str = "\
id,name_en,kind,class,metal,crystal,deuterium,attack,shield,hull,laser_pct
1,Gun,ship,light,600,300,100,100,0,1000,50
2,Paper,ship,light,600,300,100,0,0,1
3,Wall,defence,light,600,300,100,0,0,1
4,Dome,ship,heavy,1,0,0,0,10000,1
5,Big Dome,ship,heavy,1,0,0,0,10001,1
6,Hulk,ship,heavy,1,0,0,0,0,1000
7,Repeater,ship,light,1,0,0,100,0,1000
8,Bomb,ship,light,1,0,0,1000,0,1
";

static MADE_UP: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::from_units(TABLE).unwrap().with_rapid_fire("shooter,target,value\n7,6,3").unwrap()
});

fn estimate(attacker: &str, defender: &str, rules: Rules) -> Estimate {
    Battle { rules: &rules, ..battle_in(&MADE_UP, attacker, defender) }.estimate()
}

fn unlucky() -> Rules {
    Rules { damage_spread: 0.0, ..Rules::default() }
}

fn figures(shield: f64, regen: f64) -> Figures {
    Figures { attack: 0.0, shield, hull: 1_000.0, regen }
}

fn volley(shots: f64, damage: f64) -> std::iter::Once<Volley> {
    std::iter::once(Volley { shots, damage })
}

#[test]
fn a_battle_lasts_ten_rounds_at_most_and_ends_when_a_side_is_gone() {
    let long = estimate("gun", "paper x11", unlucky());
    assert_eq!(
        (long.rounds, long.chances.draws, long.losses.defender.units[0].mean),
        (10.0, 1.0, 10.0)
    );
    let short = estimate("gun", "paper x3", unlucky());
    assert_eq!((short.rounds, short.chances.wins.attacker), (3.0, 1.0));
}

#[test]
fn both_sides_fire_at_once() {
    let both = estimate("bomb", "bomb", unlucky());
    assert_eq!(
        (both.chances.draws, both.losses.attacker.share, both.losses.defender.share),
        (1.0, 1.0, 1.0)
    );
}

#[test]
fn the_shield_takes_damage_before_the_hull() {
    let group = Group::new(1, &figures(300.0, 0.0));
    let held = group.impact(volley(1.0, 300.0), 1_000.0, 2.0);
    assert_eq!((held.absorbed, held.struck), (300.0, 0.0));
    let through = group.impact(volley(1.0, 400.0), 1_000.0, 2.0);
    assert_eq!(through.absorbed, 300.0);
    assert_near(through.struck, 1.0, 1e-12);
    assert_near(through.depth, 0.1, 1e-12);
}

#[test]
fn a_shot_below_a_hundredth_of_the_shield_bounces() {
    assert_eq!(estimate("gun x1m", "dome", unlucky()).chances.wins.attacker, 1.0);
    assert_eq!(estimate("gun x1m", "big dome", unlucky()).losses.defender.share, 0.0);
}

#[test]
fn shields_regain_a_fifth_to_three_tenths_a_round() {
    for (code, regained) in [(204, 0.2), (206, 0.25), (225, 0.3)] {
        let figures = battle("cruiser", "cruiser").figures(unit(code), &Bonus::default());
        let mut group = Group::new(1, &figures);
        let mut hit = |damage| {
            let impact = group.impact(volley(1.0, damage), figures.hull, 2.0);
            group.suffer(impact, &figures, &mut Dice::new(0));
            group.shield / figures.shield
        };
        assert_eq!(hit(figures.shield / 10.0), 1.0, "never beyond full");
        assert_near(hit(figures.shield), regained, 1e-12);
        assert_near(hit(0.0), 2.0 * regained, 1e-12);
    }
}

#[test]
fn extra_shots_do_half_as_much_again() {
    // With a focus of 1, the share destroyed is the share of the hulls that the shots add up to.
    let rules = || Rules { max_rounds: 1, focus: 1.0, ..unlucky() };
    let lost = |attacker| estimate(attacker, "hulk x1m", rules()).losses.defender.share;
    assert_near(lost("gun x1m"), 0.1, 0.001);
    assert_near(lost("repeater x1m"), 0.1 + 2.0 * 0.15, 0.001);
}

#[test]
fn the_chance_to_explode_grows_ever_faster_and_has_no_threshold() {
    let chance = |damage| {
        Group { damage, ..Group::new(1, &figures(0.0, 0.0)) }
            .impact(volley(1.0, 100.0), 1_000.0, 2.0)
            .chance
    };
    let chances = [0.0, 0.2, 0.4, 0.6, 0.8].map(chance);
    assert!(chances[0] > 0.0 && chances[4] < 1.0, "{chances:?}");
    assert!(
        chances.windows(3).all(|it| it[0] < it[1] && it[1] - it[0] < it[2] - it[1]),
        "{chances:?}"
    );
    assert_eq!(chance(0.9), 1.0);
}

#[test]
fn half_of_the_ships_and_none_of_the_defence_becomes_debris() {
    let ships = estimate("gun x999", "paper x4", unlucky());
    assert_eq!(ships.debris, Resources { metal: 1_200.0, crystal: 600.0, deuterium: 0.0 });
    assert_eq!(ships.profit.mean, 1_800.0);
    let defence = estimate("gun x999", "wall x4", unlucky());
    assert_eq!((defence.losses.defender.share, defence.debris), (1.0, Resources::default()));
    let lost = estimate("paper", "gun", unlucky());
    assert_eq!((lost.debris.total(), lost.profit.mean), (450.0, 450.0 - 1_000.0));
}

#[test]
fn each_bonus_raises_its_own_figure() {
    let battle = battle("cruiser attack:100 shield:50 armour:10", "cruiser");
    let figures = Sides::new(|side| battle.figures(unit(206), &battle.players[side][0].bonus));
    assert_eq!(
        figures.attacker,
        Figures { attack: 800.0, shield: 300.0, hull: 2_695.0, regen: 0.25 }
    );
    assert_eq!(
        figures.defender,
        Figures { attack: 400.0, shield: 200.0, hull: 2_450.0, regen: 0.25 }
    );
}

#[test]
fn a_type_factor_scales_its_share_of_the_attack() {
    let rules = toml::from_str("max_rounds = 1\nfocus = 1\ntype_factor.laser = [1, 1, 3]").unwrap();
    assert_near(estimate("gun x1m", "hulk x1m", rules).losses.defender.share, 0.2, 0.003);
}

#[test]
fn the_worked_cases_of_the_model() {
    for (code, shield, damage, shots, each, expected) in [
        (204, 20.0, 0.0, 10.0, 150_000.0, [200.0, 10.0, 1.0, 1.0]),
        (207, 350.0, 0.0, 500.0, 300.0, [150_000.0, 0.0, 0.0, 0.0]),
        (207, 350.0, 0.0, 5_000.0, 650.0, [350_000.0, 1_000.0, 0.5, 0.25]),
        (207, 350.0, 0.0, 100.0, 3_250.0, [35_000.0, 100.0, 0.5, 0.25]),
        (207, 0.0, 0.5, 2_000.0, 580.0, [0.0, 1_000.0, 0.2, 0.32]),
    ] {
        let group = Group { count: 1_000, shield, damage };
        let it = group.impact(volley(shots, each), CATALOG[unit(code)].hull, 2.0);
        for (found, expected) in
            [it.absorbed, it.struck, it.depth, it.chance].into_iter().zip(expected)
        {
            assert_near(found, expected, 1e-9);
        }
    }
}

// Faults that the users of other simulators have reported.

#[test]
fn fodder_does_not_dilute_strong_shots() {
    let kills =
        |attacker| battle(attacker, "heavy cargo x10m").estimate().losses.defender.units[0].mean;
    let alone = kills("frigate x100");
    assert!(alone >= 1_000.0);
    assert!(kills("frigate x100, battle transporter x100k, light cargo x50m") >= 0.95 * alone);
}

#[test]
fn one_huge_gun_among_small_ones_is_not_rounded_away() {
    let lost = |defender| {
        let one_round = Rules { max_rounds: 1, ..Rules::default() };
        Battle { rules: &one_round, ..battle("galleon x50", defender) }
            .estimate()
            .losses
            .attacker
            .units[0]
    };
    assert_eq!(lost("missile launcher x100k").high, 0.0);
    assert!(lost("missile launcher x100k, quantum cannon").low >= 1.0);
}

#[test]
fn one_probe_or_satellite_feeds_no_rapid_fire_to_the_rest() {
    assert_eq!(CATALOG.rapid_fire(unit(218), unit(212)), 22_500);
    let one_round = Rules { max_rounds: 1, ..Rules::default() };
    let lost = |defender| {
        Battle { rules: &one_round, ..battle("avatar x10", defender) }
            .estimate()
            .losses
            .defender
            .share
    };
    let alone = lost("flying death x20");
    assert!((0.01..0.5).contains(&alone), "{alone}");
    assert!(lost("flying death x20, probe, satellite") <= alone + 0.02);
}
