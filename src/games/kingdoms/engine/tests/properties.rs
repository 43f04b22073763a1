use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::games::kingdoms::engine::economy::{Supply, simulate};
use crate::phrase::{Choice, Language};
use crate::seeded::seeded;

/// Legal builds of any side, with waits, helps, runs and many builders.
pub fn builds(most_runs: usize) -> impl Strategy<Value = (Setup, Build)> {
    let delay = || {
        prop_oneof![Just(0.0), 0.0..5.0].prop_map(|seconds| Delay::from_seconds(seconds).unwrap())
    };
    let setup = (
        0..7_000_u32,
        select(SideId::ALL),
        select(Balance::ALL),
        select(Rating::USUAL),
        delay(),
        delay(),
    );
    let run = (any::<[Index; 2]>(), 0..10_u8, select(Rating::USUAL), 1..4_usize);
    (setup, prop::collection::vec(run, 1..most_runs)).prop_map(
        |((mana, side, balance, site, walk, rollout), runs)| {
            let skirmish = Skirmish {
                balance,
                walk: Some(walk),
                rollout: Some(rollout),
                ..Skirmish::default()
            };
            let setup = Setup { skirmish, mana: StartingMana::new(mana).unwrap(), side, site };
            let player = Player::new(&CATALOG, setup);
            let mut build = Build::default();
            for ([who, what], kind, site, count) in runs {
                let builders: Vec<_> = build.builders(player).collect();
                let ((by, maker), (whom, _)) = (*who.get(&builders), *what.get(&builders));
                let mut longer = build.clone();
                match kind {
                    0 if !build.steps.is_empty() => {
                        longer.steps.push(Step::new(by, Task::Wait(Tick(what.index(900) as u32))))
                    }
                    1 | 2 if whom != by && player.unit(maker).walks() => {
                        longer.steps.push(Step::new(by, Task::Help(whom)))
                    }
                    _ => {
                        let menu: Vec<_> = player
                            .unit(maker)
                            .menu
                            .iter()
                            .filter(|&&unit| player.unit(unit).cost.0 < 10_000.0)
                            .collect();
                        for _ in 0..count {
                            longer.steps.push(Step::new(
                                by,
                                Task::Make(longer.new_job(player, **what.get(&menu), site)),
                            ));
                        }
                    }
                }
                if longer.deadlock().is_none() {
                    build = longer;
                }
            }
            (setup, build)
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn mana_is_conserved_and_the_pool_keeps_its_bounds((setup, build) in builds(12)) {
        let player = Player::new(&CATALOG, setup);
        let mut out_of_bounds = None;
        simulate(player, &build, Supply::Limited, |now| {
            out_of_bounds = out_of_bounds.or((now.mana < Mana(0.0) || now.mana > now.capacity).then_some(*now));
            ControlFlow::Continue(())
        }).unwrap();
        prop_assert_eq!(out_of_bounds, None);

        let plan = Plan::new(player, build).unwrap();
        let earned = |since: Tick, income: Mana| income.0 * plan.finish.since(since).seconds();
        let mut left = f64::from(setup.mana.get()) + earned(Tick::ZERO, player.unit(player.monarch()).income) - plan.run.wasted.0;
        let mut last_ticks = 0.0;
        for done in &plan.jobs {
            let unit = player.unit(done.job.unit);
            left += earned(done.span.finish, unit.income_on(done.job.site)) - unit.cost.0;
            last_ticks += unit.drain(player.unit(player.monarch())).0 / 30.0;
        }
        // A job pays for all of its last tick, and each tick rounds the pool to 32 bits.
        let rounding = 1.0 + f64::from(plan.finish.0) * plan.run.end.capacity.0 * f64::from(f32::EPSILON);
        let unexplained = left - plan.run.end.mana.0;
        prop_assert!((-rounding..last_ticks + rounding).contains(&unexplained), "{unexplained}");
    }

    #[test]
    fn a_printed_build_reads_back_the_same((setup, build) in builds(20), language in select(Language::ALL)) {
        let text = build.print(Player::new(&CATALOG, setup), language);
        let reading = CATALOG.read(&text, &Options { given: Player::new(&CATALOG, setup).values(), ..Options::default() });
        prop_assert_eq!(reading.map(|reading| (reading.read, reading.assumptions)), Ok((build, Vec::new())), "{}", text);
    }
}
