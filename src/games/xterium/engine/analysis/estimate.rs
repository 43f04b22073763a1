//! Many runs of a battle, summed up: how it ends, what it costs and what it brings.

use crate::games::xterium::engine::model::combat::{Combat, Squadron, Stage};
use crate::games::xterium::engine::{
    Battle, Chances, Contingent, Doubt, Outcome, Player, Reasons, Resources, Runs, Side, Sides,
    Spread, UnitId,
};
use crate::phrase::Choice;

/// How a battle goes for one side. Losses are counted before the repair that follows the last wave.
#[derive(Clone, Debug, PartialEq)]
pub struct Losses {
    /// The units lost by each player, in the order of his fleet's groups.
    pub players: Vec<Vec<Spread>>,
    /// The units lost by the whole side, in the order of its combined fleet's groups.
    pub units: Vec<Spread>,
    pub resources: Resources,
    pub cost: Spread,
    /// The mean cost lost, as a share of the fleet's.
    pub share: f64,
    /// The share of the fleet's cost that is left, at the start and after each round. With several
    /// waves, it is after each wave.
    pub left: Vec<Spread>,
    pub reasons: Reasons,
}

/// One wave's share of wins and its loot, as means over all runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wave {
    pub wins: f64,
    pub loot: Resources,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The runs that were made, which are fewer than were asked for if those were too much work.
    pub runs: Runs,
    /// The chances of the last wave's outcomes.
    pub chances: Chances,
    pub waves: Vec<Wave>,
    pub rounds: f64,
    pub losses: Sides<Losses>,
    /// The cost of what the defenders lose for good, once the usual share of the defence is repaired.
    pub lost_after_repair: f64,
    pub debris: Resources,
    /// The mean chance that the debris makes a moon.
    pub moon: f64,
    /// How much more loot the won waves would have taken with unlimited cargo space, on average.
    pub left_behind: f64,
    /// The attackers' profit: the loot and all the debris, less their own losses.
    pub profit: Spread,
    /// The doubts that give another verdict, each with the chances under it.
    pub flips: Vec<(Doubt, Chances)>,
    /// The side that wins only because of its higher bonuses.
    pub winner_by_research: Option<Side>,
}

impl Estimate {
    pub fn loot(&self) -> Resources {
        self.waves.iter().map(|wave| wave.loot).sum()
    }

    /// Returns the chances under `doubt`, if it is among the [`Self::flips`].
    pub fn flipped_by(&self, doubt: Doubt) -> Option<Chances> {
        self.flips.iter().find(|&&(listed, _)| listed == doubt).map(|&(_, chances)| chances)
    }
}

/// The result of one run.
struct Run {
    outcome: Outcome,
    rounds: u32,
    /// The units that each squadron lost.
    lost: Sides<Vec<f64>>,
    /// The cost of each side's living units, at the start and after each round or wave.
    left: Sides<Vec<f64>>,
    /// The cost of the defence that fell in the last wave.
    repairable: f64,
    debris: Resources,
    loot: f64,
    left_behind: f64,
}

impl Battle<'_> {
    /// The steps that the runs of one request may take.
    pub const MAX_STEPS: u64 = 1_250_000_000;

    pub fn estimate(&self) -> Estimate {
        self.estimate_within(Self::MAX_STEPS)
    }

    /// Estimates the battle, and makes no further run once `steps` are spent.
    pub fn estimate_within(&self, steps: u64) -> Estimate {
        let estimate = self.summed(steps);
        Estimate {
            flips: Self { runs: estimate.runs, ..self.clone() }.flips(estimate.chances),
            winner_by_research: self.winner_by_research(estimate.chances),
            ..estimate
        }
    }

    /// Estimates the battle from at most `runs` runs, without checking the doubts.
    pub(crate) fn estimate_of(&self, runs: u32) -> Estimate {
        Self { runs: self.runs.at_most(runs), ..self.clone() }.summed(u64::MAX)
    }

    /// Makes the runs that `steps` allow and sums them up. The doubts are left to the caller.
    fn summed(&self, steps: u64) -> Estimate {
        let mut combat = Combat::new(self);
        let mut waves = vec![Wave::default(); self.waves.get() as usize];
        let run = |_| combat.may_go_on(steps).then(|| self.run(&mut combat, &mut waves));
        let runs = Vec::from_iter((0..self.runs.get()).map_while(run));
        let (made, count) = (self.runs.at_most(runs.len() as u32), runs.len() as f64);
        let mean = |figure: &dyn Fn(&Run) -> f64| runs.iter().map(figure).sum::<f64>() / count;
        let profit = |run: &Run| {
            run.loot + run.debris.total() - cost(&combat.sides.attacker, &run.lost.attacker)
        };
        let [least, most] = self.rules.defence_repair.ends();
        let repaired = least.midpoint(most);
        let per_run = |total: Wave| Wave {
            wins: total.wins / count,
            loot: total.loot.map(|sum| sum / count),
        };
        let chances = Chances::new(&Vec::from_iter(runs.iter().map(|run| run.outcome)));
        Estimate {
            runs: made,
            chances,
            waves: waves.into_iter().map(per_run).collect(),
            rounds: mean(&|run| run.rounds.into()),
            losses: Sides::new(|side| self.losses(side, &runs, &combat)),
            lost_after_repair: mean(&|run| {
                cost(&combat.sides.defender, &run.lost.defender) - repaired * run.repairable
            }),
            debris: runs.iter().map(|run| run.debris).sum::<Resources>().map(|sum| sum / count),
            moon: mean(&|run| self.moon_debris.chance(run.debris)),
            left_behind: mean(&|run| run.left_behind),
            profit: Spread::of(runs.iter().map(profit).collect()),
            flips: Vec::new(),
            winner_by_research: None,
        }
    }

    /// Fights one run, and adds each wave's win and loot to the totals in `waves`.
    fn run(&self, combat: &mut Combat, waves: &mut [Wave]) -> Run {
        let worth = |side: &[Squadron]| side.iter().map(|it| it.cost * it.group.count as f64).sum();
        let whole = |side: &[Squadron]| side.iter().map(|it| it.cost * it.start as f64).sum();
        let mut left = Sides::new(|side| vec![whole(&combat.sides[side])]);
        let (has_one_wave, mut waves, mut rounds) = (waves.len() == 1, waves.iter_mut(), 0);
        // `emptied` is the planet as it would be if the attacker had unlimited cargo space.
        let [mut planet, mut emptied] = [self.resources.unwrap_or_default(); 2];
        let outcome = combat.run(|stage, sides| {
            // What is left is recorded after each round of a single wave, or else after each wave.
            if (stage == Stage::Round) == has_one_wave {
                Side::ALL.iter().for_each(|&side| left[side].push(worth(&sides[side])));
            }
            let Stage::Wave(outcome) = stage else { return rounds += 1 };
            if let Some(wave) = waves.next().filter(|_| outcome == Outcome::Won(Side::Attacker)) {
                let holds = sides
                    .attacker
                    .iter()
                    .map(|squadron| squadron.cargo * squadron.group.count as f64);
                let loot = self.plunder.of(planet).loaded(holds.sum());
                (planet, emptied) =
                    (planet + loot * -1.0, emptied + self.plunder.of(emptied) * -1.0);
                *wave = Wave { wins: wave.wins + 1.0, loot: wave.loot + loot };
            }
        });
        let squadrons = combat.sides.attacker.iter().chain(&combat.sides.defender);
        let debris = squadrons.map(|squadron| {
            self.rules.debris(&self.catalog[squadron.unit]) * squadron.destroyed as f64
        });
        let lost = |side: Side| {
            combat.sides[side]
                .iter()
                .map(|squadron| (squadron.start - squadron.group.count) as f64)
                .collect()
        };
        Run {
            outcome,
            rounds,
            lost: Sides::new(lost),
            left,
            repairable: combat
                .sides
                .defender
                .iter()
                .map(|squadron| squadron.cost * squadron.repairable() as f64)
                .sum(),
            debris: debris.sum(),
            loot: self.resources.unwrap_or_default().total() - planet.total(),
            left_behind: planet.total() - emptied.total(),
        }
    }

    fn losses(&self, side: Side, runs: &[Run], combat: &Combat) -> Losses {
        let (own, contingents, fleet) =
            (&combat.sides[side], self.contingents(side), self.fleet(side));
        let spread = |figure: &dyn Fn(&Run) -> f64| Spread::of(runs.iter().map(figure).collect());
        let of_type = |unit: UnitId| {
            let places =
                own.partition_point(|it| it.unit < unit)..own.partition_point(|it| it.unit <= unit);
            spread(&|run| run.lost[side][places.clone()].iter().sum())
        };
        let units = Vec::from_iter(fleet.groups().map(|(unit, _)| of_type(unit)));
        // Allies in one contingent lose in proportion to what they brought.
        let of_player = |Player { fleet, bonus }: &Player| {
            let owned = contingents.iter().enumerate().filter(|(_, contingent)| {
                contingent.bonus == bonus && fleet.count(contingent.unit) > 0
            });
            let part = |(at, contingent): (usize, &Contingent)| {
                spread(&|run| run.lost[side][at])
                    .times(fleet.count(contingent.unit) as f64 / contingent.count as f64)
            };
            owned.map(part).collect()
        };
        let resources =
            fleet.groups().zip(&units).map(|((unit, _), lost)| self.catalog[unit].cost * lost.mean);
        let (cost, whole) =
            (spread(&|run| cost(own, &run.lost[side])), fleet.cost(self.catalog).max(1.0));
        // A run that ended before this stage counts with what it had left at its end.
        let after = |stage: usize| {
            spread(&|run| run.left[side][stage.min(run.left[side].len() - 1)] / whole)
        };
        let longest = runs.iter().map(|run| run.left[side].len()).max().unwrap_or_default();
        Losses {
            players: self.players[side].iter().map(of_player).collect(),
            resources: resources.sum(),
            units,
            cost,
            share: (cost.mean / whole).min(1.0),
            left: (0..longest).map(after).collect(),
            reasons: Reasons::new(own, &combat.sides[side.enemy()]),
        }
    }
}

fn cost(squadrons: &[Squadron], lost: &[f64]) -> f64 {
    squadrons.iter().zip(lost).map(|(squadron, lost)| squadron.cost * lost).sum()
}
