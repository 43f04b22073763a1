//! Many runs of a battle, summed up: how it ends, what it costs, and why.

use super::combat::{Combat, Squadron};
use super::{Battle, Bounce, Outcome, Resources, Side, Sides, UnitId};
use crate::phrase::Choice;

/// The share of a side's kills, by cost, from which one pair's rapid fire is worth telling.
const TELLING_SHARE: f64 = 0.1;
/// A verdict whose chance moves less than this has not flipped; it was close all along.
const CLEAR_CHANGE: f64 = 0.15;
/// Enough to tell whether the verdict flips.
pub const RUNS_WITHOUT_BOUNCE: u32 = 500;

/// A mean, and the range that leaves out the lowest and highest 5% of runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Spread {
    fn of(mut values: Vec<f64>) -> Self {
        let (runs, tail) = (values.len(), values.len() / 20);
        let mean = values.iter().sum::<f64>() / runs as f64;
        let mut nth = |at| *values.select_nth_unstable_by(at, f64::total_cmp).1;
        let (low, high) = (nth(tail), nth(runs - 1 - tail));
        Self { mean, low, high }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub wins: Sides<f64>,
    pub draws: f64,
}

impl Chances {
    fn new(outcomes: &[Outcome]) -> Self {
        let share = |outcome| {
            outcomes.iter().filter(|&&each| each == outcome).count() as f64 / outcomes.len() as f64
        };
        Self { wins: Sides::new(|side| share(Outcome::Won(side))), draws: share(Outcome::Draw) }
    }

    pub fn of(self, outcome: Outcome) -> f64 {
        match outcome {
            Outcome::Won(side) => self.wins[side],
            Outcome::Draw => self.draws,
        }
    }

    /// The likeliest outcome.
    pub fn verdict(self) -> Outcome {
        let likelier = |best, next| if self.of(next) > self.of(best) { next } else { best };
        Side::ALL.iter().map(|&side| Outcome::Won(side)).fold(Outcome::Draw, likelier)
    }
}

/// The targets that one type's first shots bounce off.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounced {
    pub shooter: UnitId,
    pub targets: Vec<UnitId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RapidFire {
    pub shooter: UnitId,
    pub target: UnitId,
    /// Of all that the shooter's side destroyed, by cost.
    pub share: f64,
}

/// How a battle goes for one side. Losses are before any defence is repaired.
#[derive(Clone, Debug, PartialEq)]
pub struct Losses {
    /// In the order of the fleet's groups.
    pub units: Vec<Spread>,
    pub resources: Resources,
    pub cost: Spread,
    /// The mean cost lost, as a share of the fleet's.
    pub share: f64,
    /// The share of the fleet's cost that is left, at the start and after each round.
    pub left: Vec<Spread>,
    pub bounced: Vec<Bounced>,
    /// Its own rapid fire that mattered, the weightiest first.
    pub rapid_fire: Vec<RapidFire>,
    /// Its types whose shields mostly healed faster than they were hit.
    pub healed: Vec<UnitId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub chances: Chances,
    pub rounds: f64,
    pub losses: Sides<Losses>,
    pub debris: Resources,
    /// The attacker's: all the debris, less its own losses.
    pub profit: Spread,
    /// The chances if no shot bounced, where that gives another verdict.
    pub flipped: Option<Chances>,
}

/// One side's figures in every run.
struct Log {
    /// By group, then by run.
    lost: Vec<Vec<f64>>,
    /// By run, then by round.
    left: Vec<Vec<f64>>,
}

impl Battle<'_> {
    pub fn estimate(&self) -> Estimate {
        let mut combat = Combat::new(self);
        let mut outcomes = Vec::new();
        let mut logs = Sides::new(|side| Log {
            lost: vec![Vec::new(); self.fleets[side].types()],
            left: Vec::new(),
        });
        for _ in 0..self.runs.get() {
            let mut left = Sides::new(|side| vec![self.fleets[side].cost(self.catalog)]);
            outcomes.push(combat.run(|sides| {
                Side::ALL.iter().for_each(|&side| left[side].push(worth(&sides[side])));
            }));
            for &side in Side::ALL {
                logs[side].left.push(std::mem::take(&mut left[side]));
                for (lost, squadron) in logs[side].lost.iter_mut().zip(&combat.sides[side]) {
                    lost.push((squadron.start - squadron.group.count) as f64);
                }
            }
        }

        let losses = Sides::new(|side| self.losses(side, &logs[side], &combat));
        let debris_of = |unit| self.rules.debris(&self.catalog[unit]);
        let debris = Side::ALL.iter().flat_map(|&side| {
            let groups = self.fleets[side].groups().zip(&losses[side].units);
            groups.map(|((unit, _), lost)| debris_of(unit) * lost.mean)
        });
        let gains = Sides::new(|side| {
            self.valued(side, &logs[side], |unit| match side {
                Side::Attacker => debris_of(unit).total() - self.catalog[unit].cost.total(),
                Side::Defender => debris_of(unit).total(),
            })
        });
        let profits = gains.attacker.iter().zip(&gains.defender).map(|(own, enemy)| own + enemy);
        let rounds = logs.attacker.left.iter().map(|run| (run.len() - 1) as f64);
        let chances = Chances::new(&outcomes);
        Estimate {
            chances,
            rounds: Spread::of(rounds.collect()).mean,
            debris: debris.sum(),
            profit: Spread::of(profits.collect()),
            flipped: combat.has_bounce().then(|| self.flipped(chances)).flatten(),
            losses,
        }
    }

    /// Each run's losses of one side, at `price` a unit.
    fn valued(&self, side: Side, log: &Log, price: impl Fn(UnitId) -> f64) -> Vec<f64> {
        let prices: Vec<_> = self.fleets[side].groups().map(|(unit, _)| price(unit)).collect();
        let value = |run: usize| log.lost.iter().zip(&prices).map(|(lost, p)| lost[run] * p).sum();
        (0..log.left.len()).map(value).collect()
    }

    fn losses(&self, side: Side, log: &Log, combat: &Combat) -> Losses {
        let (own, enemies) = (&combat.sides[side], &combat.sides[side.enemy()]);
        let units: Vec<_> = log.lost.iter().cloned().map(Spread::of).collect();
        let resources =
            own.iter().zip(&units).map(|(it, lost)| self.catalog[it.unit].cost * lost.mean);
        let cost = Spread::of(self.valued(side, log, |unit| self.catalog[unit].cost.total()));
        let whole = self.fleets[side].cost(self.catalog);
        // A run that is over keeps what it ended with.
        let after = |round: usize| {
            Spread::of(log.left.iter().map(|run| run[round.min(run.len() - 1)] / whole).collect())
        };
        let longest = log.left.iter().map(Vec::len).max().unwrap_or_default();
        let has_healed = |squadron: &&Squadron| 2 * squadron.rounds_healed > squadron.rounds_hit;
        Losses {
            resources: resources.sum(),
            units,
            cost,
            share: (cost.mean / whole).min(1.0),
            left: (0..longest).map(after).collect(),
            bounced: own.iter().filter_map(|squadron| bounced(squadron, enemies)).collect(),
            rapid_fire: rapid_fire(own, enemies),
            healed: own.iter().filter(has_healed).map(|squadron| squadron.unit).collect(),
        }
    }

    pub(super) fn without_bounce(&self) -> Self {
        Self { bounce: Bounce::NONE, ..self.clone() }
    }

    fn flipped(&self, chances: Chances) -> Option<Chances> {
        let mut combat = Combat::new(&self.without_bounce());
        let outcomes: Vec<_> =
            (0..self.runs.get().min(RUNS_WITHOUT_BOUNCE)).map(|_| combat.run(|_| {})).collect();
        let other = Chances::new(&outcomes);
        let change = other.of(other.verdict()) - chances.of(other.verdict());
        (other.verdict() != chances.verdict() && change >= CLEAR_CHANGE).then_some(other)
    }
}

fn worth(squadrons: &[Squadron]) -> f64 {
    squadrons.iter().map(|squadron| squadron.cost * squadron.group.count as f64).sum()
}

fn bounced(squadron: &Squadron, enemies: &[Squadron]) -> Option<Bounced> {
    let aims = enemies.iter().zip(&squadron.aims);
    let too_weak = aims.filter(|(_, aim)| aim.bounces());
    let targets: Vec<_> = too_weak.map(|(enemy, _)| enemy.unit).collect();
    (!targets.is_empty()).then_some(Bounced { shooter: squadron.unit, targets })
}

fn rapid_fire(own: &[Squadron], enemies: &[Squadron]) -> Vec<RapidFire> {
    let destroyed: f64 = enemies.iter().map(|enemy| enemy.lost * enemy.cost).sum();
    let pairs = enemies.iter().flat_map(|enemy| {
        own.iter().zip(&enemy.lost_to_rapid_fire).map(|(shooter, lost)| RapidFire {
            shooter: shooter.unit,
            target: enemy.unit,
            share: lost * enemy.cost / destroyed.max(1.0),
        })
    });
    let mut telling: Vec<_> = pairs.filter(|pair| pair.share >= TELLING_SHARE).collect();
    telling.sort_by(|a, b| b.share.total_cmp(&a.share));
    telling
}
