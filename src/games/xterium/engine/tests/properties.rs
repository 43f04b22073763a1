use proptest::prelude::*;

use super::super::combat::Combat;
use super::super::dice::Dice;
use super::*;
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

/// Fleets of the first `types` units, of which 29 are ships, with counts of any magnitude.
fn fleets(types: usize) -> impl Strategy<Value = Fleet> {
    let count =
        prop_oneof![Just(Fleet::MOST), (0.0..12.0).prop_map(|zeros| 10_f64.powf(zeros) as u64)];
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
    [percent(), percent(), percent()].prop_map(|[attack, shield, armour]| Bonus {
        attack,
        shield,
        armour,
    })
}

fn battles() -> impl Strategy<Value = (Sides<Fleet>, Sides<Bonus>)> {
    (fleets(29), fleets(51), bonuses(), bonuses()).prop_map(
        |(attacker, defender, first, second)| {
            (Sides { attacker, defender }, Sides { attacker: first, defender: second })
        },
    )
}

fn of(fleets: Sides<Fleet>, bonuses: Sides<Bonus>, runs: u64) -> Battle<'static> {
    Battle { fleets, bonuses, runs: Runs::new(runs).unwrap(), ..battle("cruiser", "cruiser") }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_never_rise_and_groups_stay_sound((fleets, bonuses) in battles()) {
        let battle = of(fleets, bonuses, 1);
        let mut counts = Sides::new(|side| Vec::from_iter(battle.fleets[side].groups().map(|it| it.1)));
        Combat::new(&battle).run(|sides| {
            for &side in Side::ALL {
                for (before, squadron) in counts[side].iter_mut().zip(&sides[side]) {
                    let (group, full) = (squadron.group, battle.figures(side, squadron.unit).shield);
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
        let estimate = of(Sides::new(|_| fleet.clone()), Sides::new(|_| bonus), 2_000).estimate();
        // Four standard deviations of the difference.
        assert_near(estimate.chances.wins.attacker, estimate.chances.wins.defender, 0.09);
        assert_near(estimate.losses.attacker.share, estimate.losses.defender.share, 0.05);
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
        [(5, 0.3), (100, 0.2), (100, 0.99), (Fleet::MOST, 2e-11), (Fleet::MOST, 0.4)]
    {
        let mean = trials as f64 * chance;
        check(mean, mean * (1.0 - chance), &mut || dice.binomial(trials, chance) as f64);
    }
    for (shots, value) in [(1, 2.0), (29, 4_000.0), (Fleet::MOST, 3.0)] {
        let mean = shots as f64 * (value - 1.0);
        check(mean, mean * value, &mut || dice.extra_shots(shots, value));
    }
}
