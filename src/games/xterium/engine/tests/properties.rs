use proptest::prelude::*;

use super::*;
use crate::games::xterium::engine::model::combat::Combat;
use crate::games::xterium::engine::model::dice::Dice;
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

/// Fleets of the first `types` units, of which 29 are ships, with counts of any magnitude.
fn fleets(types: usize) -> impl Strategy<Value = Fleet> {
    let count =
        prop_oneof![Just(Fleet::MAX), (0.0..12.0).prop_map(|zeros| 10_f64.powf(zeros) as u64)];
    prop::collection::btree_map(0..types, count, 1..7).prop_map(|groups| {
        let mut fleet = Fleet::default();
        for (unit, count) in groups {
            fleet.add(UnitId(unit), count).unwrap();
        }
        fleet
    })
}

fn bonuses() -> impl Strategy<Value = Bonus> {
    let percent = || {
        prop_oneof![Just(0.0), Just(Percent::MAX), 0.0..2_000.0]
            .prop_map(|it| Percent::new(it).unwrap())
    };
    [percent(), percent(), percent()].prop_map(|it| Tech::MAIN.into_iter().zip(it).collect())
}

fn battles() -> impl Strategy<Value = (Sides<Fleet>, Sides<Bonus>)> {
    (fleets(29), fleets(51), bonuses(), bonuses()).prop_map(
        |(attacker, defender, first, second)| {
            (Sides { attacker, defender }, Sides { attacker: first, defender: second })
        },
    )
}

fn of(fleets: Sides<Fleet>, bonuses: Sides<Bonus>, runs: u64) -> Battle<'static> {
    let players = Sides::new(|side| {
        vec![Player { fleet: fleets[side].clone(), bonus: bonuses[side].clone() }]
    });
    Battle { players, runs: Runs::new(runs).unwrap(), ..battle("cruiser", "cruiser") }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_never_rise_and_groups_stay_sound((fleets, bonuses) in battles()) {
        let battle = of(fleets, bonuses, 1);
        let mut counts = Sides::new(|side| Vec::from_iter(battle.fleet(side).groups().map(|it| it.1)));
        Combat::new(&battle).run(|_, sides| {
            for &side in Side::ALL {
                for (before, squadron) in counts[side].iter_mut().zip(&sides[side]) {
                    let (group, full) = (squadron.group, battle.figures(squadron.unit, &battle.players[side][0].bonus).shield);
                    assert!(group.count <= *before && (0.0..1.0).contains(&group.damage), "{group:?}");
                    assert!((0.0..=full).contains(&group.shield), "{group:?}");
                    *before = group.count;
                }
            }
        });
    }

    #[test]
    fn every_figure_is_a_number_within_its_bounds((fleets, bonuses) in battles()) {
        let estimate = of(fleets, bonuses, 10).estimate();
        let all = format!("{estimate:?}");
        prop_assert!(!all.contains("NaN") && !all.contains("inf"), "{}", all);
        let Estimate { chances, losses, debris, .. } = estimate;
        assert_near(chances.wins.attacker + chances.wins.defender + chances.draws, 1.0, 1e-9);
        prop_assert!((0.0..=1.0).contains(&losses.attacker.share) && (0.0..=1.0).contains(&losses.defender.share));
        prop_assert!(debris.total() <= 0.5001 * (losses.attacker.cost.mean + losses.defender.cost.mean));
    }

    #[test]
    fn a_printed_fleet_reads_the_same(fleet in fleets(51)) {
        for &language in Language::ALL {
            let reading = CATALOG.read(&CATALOG.print(&fleet, language), Side::Defender).unwrap();
            prop_assert_eq!((&reading.fleet, reading.assumptions), (&fleet, vec![]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn mirror_fleets_are_even(fleet in fleets(29), bonus in bonuses()) {
        let estimate = of(Sides::new(|_| fleet.clone()), Sides::new(|_| bonus.clone()), 2_000).estimate();
        // Four standard deviations of the difference.
        assert_near(estimate.chances.wins.attacker, estimate.chances.wins.defender, 0.09);
        assert_near(estimate.losses.attacker.share, estimate.losses.defender.share, 0.05);
    }

    #[test]
    fn splitting_a_fleet_among_equal_allies_changes_nothing((fleets, bonuses) in battles(), share in 1..100_u64) {
        let whole = of(fleets, bonuses, 200);
        let split = |side: Side| {
            let Player { fleet, bonus } = &whole.players[side][0];
            let part = fleet.times(share as f64 / 100.0);
            [fleet.beyond(&part), part].map(|fleet| Player { fleet, bonus: bonus.clone() }).to_vec()
        };
        let (one, two) = (whole.estimate(), Battle { players: Sides::new(split), ..whole.clone() }.estimate());
        prop_assert_eq!((one.chances, one.profit), (two.chances, two.profit));
        let lost = |it: &Estimate| it.losses.attacker.players.iter().flatten().map(|it| it.mean).sum::<f64>();
        assert_near(lost(&two), lost(&one), 1e-9 * lost(&one));
    }
}

#[test]
fn the_dice_have_the_right_mean_and_spread_at_any_size() {
    let check = |mean: f64, variance: f64, draw: &mut dyn FnMut() -> f64| {
        let draws: Vec<_> = (0..20_000).map(|_| draw() - mean).collect();
        assert_near(draws.iter().sum::<f64>() / 20_000.0, 0.0, 0.03 * variance.sqrt());
        assert_near(
            draws.iter().map(|it| it * it).sum::<f64>() / 20_000.0,
            variance,
            0.08 * variance,
        );
    };
    let mut dice = Dice::new(0);
    for (trials, chance) in
        [(5, 0.3), (100, 0.2), (100, 0.99), (Fleet::MAX, 2e-11), (Fleet::MAX, 0.4)]
    {
        let mean = trials as f64 * chance;
        check(mean, mean * (1.0 - chance), &mut || dice.binomial(trials, chance) as f64);
    }
    for (shots, value) in [(1, 2.0), (29, 4_000.0), (Fleet::MAX, 3.0)] {
        let mean = shots as f64 * (value - 1.0);
        check(mean, mean * value, &mut || dice.extra_shots(shots, value));
    }
}

/// Allies whose bonuses differ at all are fought as groups of their own.
#[test]
fn nearly_equal_allies_fare_as_one_player() {
    for (whole, halves, defender) in [
        ("cruiser x9000", "cruiser x4500 ally: cruiser x4500 armour:0.01", "battleship x4700"),
        (
            "bs x13k, bomber x900",
            "bs x3k, bomber x800 ally: bs x10k, bomber x100 shield:0.01",
            "gauss x1500, ll x20k",
        ),
    ] {
        let [one, two] = [whole, halves]
            .map(|it| Battle { runs: Runs::default(), ..battle(it, defender) }.estimate());
        assert!((0.05..0.95).contains(&one.losses.attacker.share), "{one:?}");
        assert_near(two.chances.wins.attacker, one.chances.wins.attacker, 0.05);
        assert_near(two.losses.attacker.share, one.losses.attacker.share, 0.02);
    }
}
