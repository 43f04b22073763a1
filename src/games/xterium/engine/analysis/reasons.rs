//! What decided a battle for one side.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::xterium::engine::UnitId;
use crate::games::xterium::engine::model::combat::Squadron;

/// One pair's rapid fire is reported if it makes at least this share of a side's kills, by cost.
const TELLING_SHARE: f64 = 0.1;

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
    /// The share that these extra shots have in all that the shooter's side destroyed, by cost.
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reasons {
    pub bounced: Vec<Bounced>,
    /// The side's own rapid fire that mattered, the largest share first.
    pub rapid_fire: Vec<RapidFire>,
    /// The side's types whose shields fully recovered in most of the rounds in which they were hit.
    pub healed: Vec<UnitId>,
}

impl Reasons {
    /// Gathers the reasons by type of unit, whichever ally owns it.
    pub(crate) fn new(own: &[Squadron], enemies: &[Squadron]) -> Self {
        let (mut bounced, mut kills) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeMap::new());
        for (place, shooter) in own.iter().enumerate() {
            for (target, aim) in enemies.iter().zip(&shooter.aims) {
                if aim.bounces() {
                    bounced.entry(shooter.unit).or_default().insert(target.unit);
                }
                *kills.entry((target.unit, shooter.unit)).or_insert(0.0) +=
                    target.lost_to_rapid_fire[place] * target.cost;
            }
        }
        let destroyed = enemies.iter().map(|enemy| enemy.lost * enemy.cost).sum::<f64>().max(1.0);
        let pair = |((target, shooter), cost): (_, f64)| RapidFire {
            shooter,
            target,
            share: cost / destroyed,
        };
        let mut rapid_fire =
            Vec::from_iter(kills.into_iter().map(pair).filter(|it| it.share >= TELLING_SHARE));
        rapid_fire.sort_by(|a, b| b.share.total_cmp(&a.share));
        let healed = own.iter().filter(|squadron| 2 * squadron.rounds_healed > squadron.rounds_hit);
        let mut healed = Vec::from_iter(healed.map(|squadron| squadron.unit));
        healed.dedup();
        let bounced = bounced
            .into_iter()
            .map(|(shooter, targets)| Bounced { shooter, targets: Vec::from_iter(targets) });
        Self { bounced: bounced.collect(), rapid_fire, healed }
    }
}
