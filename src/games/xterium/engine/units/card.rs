//! How one unit fares against all the others, with no bonuses.

use crate::games::xterium::engine::{Bounce, Catalog, Rules, UnitId};

/// What `/ship` tells about a unit beyond the figures of its table row.
pub struct Card {
    pub unit: UnitId,
    /// The share of its full shield that comes back each round.
    pub regen: f64,
    pub bounce: Bounce,
    /// The targets that it has rapid fire at, each with the value, the highest first.
    pub rapid_fire_at: Vec<(UnitId, u64)>,
    /// The shooters that have rapid fire at it, in the same form.
    pub rapid_fire_from: Vec<(UnitId, u64)>,
    /// The targets that its first shots bounce off, the weakest shield first.
    pub bounces_off: Vec<UnitId>,
    /// The shooters whose first shots bounce off it, the strongest first.
    pub immune_to: Vec<UnitId>,
}

impl Card {
    pub fn new(catalog: &Catalog, rules: &Rules, bounce: Bounce, unit: UnitId) -> Self {
        // Defence never meets defence.
        let others = catalog
            .ids()
            .filter(|&other| catalog[other].can_attack() || catalog[unit].can_attack());
        let rapid_fire = |value: &dyn Fn(UnitId) -> u64| {
            let mut pairs = Vec::from_iter(
                others.clone().map(|other| (other, value(other))).filter(|&(_, shots)| shots > 1),
            );
            pairs.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
            pairs
        };
        let bounces = |shooter: UnitId, target: UnitId| {
            let damage =
                catalog[shooter].attack * rules.edge(&catalog[shooter], catalog[target].class);
            damage > 0.0 && damage < bounce.weakest_shot(catalog[target].shield)
        };
        let mut bounces_off = Vec::from_iter(others.clone().filter(|&it| bounces(unit, it)));
        bounces_off.sort_by(|&a, &b| catalog[a].shield.total_cmp(&catalog[b].shield));
        let mut immune_to = Vec::from_iter(others.clone().filter(|&it| bounces(it, unit)));
        immune_to.sort_by(|&a, &b| catalog[b].attack.total_cmp(&catalog[a].attack));
        Self {
            unit,
            regen: rules.regen(catalog[unit].class),
            bounce,
            rapid_fire_at: rapid_fire(&|target| catalog.rapid_fire(unit, target)),
            rapid_fire_from: rapid_fire(&|shooter| catalog.rapid_fire(shooter, unit)),
            bounces_off,
            immune_to,
        }
    }
}
