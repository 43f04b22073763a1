//! The bounds and the estimate against the simulator, with builders of any work rate.

use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::games::kingdoms::engine::economy::Estimator;
use crate::games::kingdoms::engine::search::proof::exhaust;
use crate::games::kingdoms::engine::search::proof::{Bound, ends_by};

const GOALS: &[&str] = &[
    "swordsman x4 sites:2",
    "knight, wall sites:@2, @1",
    "troll x3 sites:2",
    "zombie x2, executioner sites:3",
    "warrior x5 sites:1",
];

/// One in `stride` of the builds that a proof would try, until there are enough.
fn some_builds(player: Player, goal: &Goal, stride: usize) -> Vec<Build> {
    let (mut builds, mut seen) = (Vec::new(), 0);
    let _ = exhaust::each_build(player, goal, &goal.core, &mut |build| {
        seen += 1;
        builds.extend((seen % stride == 0).then(|| build.clone()));
        if builds.len() < 12 { Continue(()) } else { Break(()) }
    });
    builds
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_bound_is_a_bound_and_the_estimate_is_near(
        text in select(GOALS),
        workertimes in prop::collection::vec(select(&[3.0, 10.0, 25.0, 60.0][..]), 1..6),
        (mana, walk, pause) in (0..6_000_u32, 0..4_u32, 0..2_u32),
        spread in prop::option::of(select(&[0.0, 0.5, 1.0, 3.0][..])),
        stride in 1..60_usize,
    ) {
        let pace = spread.map_or(format!("walk:{walk} rollout:{pause}"), |it| format!("spread:{it}"));
        let (player, goal) = goal(&format!("{text} mana:{mana} {pace}")).unwrap();
        let player = Player { roster: &player.roster.with_workertimes(&workertimes), ..player };
        let builds = some_builds(player, &goal, stride);
        prop_assert!(!builds.is_empty());
        for build in builds.iter().filter(|build| build.deadlock().is_none()) {
            let text = build.print(player, Language::English);
            let finish = finish_by(player, build, Tick::LIMIT).unwrap();
            prop_assert_eq!(ends_by(player, build, finish), Continue(true), "{}", text);
            prop_assert_eq!(ends_by(player, build, finish.since(Tick(1))), Continue(false));
            let estimate = Estimator::new(player).finish(build).unwrap();
            // The ticks lost between jobs are only averaged, and weigh more the faster jobs are.
            let share = 0.0005 * workertimes.iter().copied().fold(10.0, f64::max);
            // So is the wait to join, which a shortfall does not stretch.
            let share = if spread.is_some() { 2.0 * share } else { share };
            let error = (estimate - f64::from(finish.0)).abs();
            prop_assert!(error <= 10.0 + share * estimate, "{}: {} for {:?}", text, estimate, finish);
        }
    }
}

#[test]
fn the_bound_alone_rules_out_a_build_that_is_two_seconds_late() {
    for text in ["rax / sword x9 / help rax", "lode x2 / rax / archer x5 mana:0"] {
        let (player, mut build) = read(text).unwrap();
        build.steps.sort_by_key(|step| step.by);
        let finish = finish_by(player, &build, Tick::LIMIT).unwrap();
        assert!(!Bound::new(player, &build, finish.since(Tick(60))).allows(), "{text}");
    }
}
