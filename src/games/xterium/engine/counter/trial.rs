//! Whether some added units do what is wanted, and how well.

use super::pool::Pool;
use crate::games::xterium::engine::model::combat::{Combat, Squadron, units};
use crate::games::xterium::engine::{Battle, Fleet, Side, Sizing};
use crate::phrase::choices;

/// In the battle without chance each unit counts as this many, so that a part of one can be lost.
const PARTS: u64 = 1_000;
/// The steps that setting up a battle costs, once and for each pair of opposing squadrons.
const SETUP_STEPS: u64 = 2_500;
const PAIR_STEPS: u64 = 150;
/// A further type has to save this share of the cost.
const TYPE_PENALTY: f64 = 0.015;
/// The share of its cost that a ship has to earn in the raid to be worth sending: first for a ship
/// that must be bought, then for one that is in the hangar.
pub const RETURN: [f64; 2] = [0.2, 0.005];

/// What the added units have to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The win that pays best.
    Profit,
    /// The win that costs least.
    Cheapest,
    /// The cheapest win without light or unarmed ships, which are there to be shot at. The fleet is
    /// made larger where that keeps its carriers alive.
    NoFodder,
    /// The attacker all but never wins.
    Hold,
    /// The attacker loses money.
    Deter,
    /// The defence holds even if no shot bounces and the attacker has more ships and research.
    HoldWithMargin,
}

choices!(Aim {
    Profit => "profit",
    Cheapest => "cheapest",
    NoFodder => "no_fodder",
    Hold => "hold",
    Deter => "deter",
    HoldWithMargin => "hold_without_bounce",
});

/// How a fleet is tried out.
#[derive(Clone, Copy)]
pub enum Test {
    /// One battle without chance, in which every random draw is its mean.
    Average,
    /// This many real runs, with dice.
    Runs(u32),
}

/// A search of a pool for the units that meet an aim in one battle.
pub struct Search<'a, 'b> {
    /// The battle before anything is added. Its budget counts the steps of this search.
    pub battle: Battle<'b>,
    pub pool: &'a Pool,
    pub aim: Aim,
    /// Roughly what a win costs. The score of [`Aim::Profit`] is measured in this unit.
    pub price: f64,
    /// Other versions of the battle, in which the aim has to be met too.
    pub variants: Vec<Battle<'b>>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(battle: &Battle<'b>, pool: &'a Pool, aim: Aim) -> Self {
        let battle = Battle { budget: battle.budget.counted(), ..battle.clone() };
        Self { battle, pool, aim, price: 1.0, variants: Vec::new() }
    }

    /// Returns the battle with `added` joined to the player's own units.
    pub fn reinforced(&self, added: &Fleet) -> Battle<'b> {
        self.battle.with_own_fleet(self.pool.side, self.battle.own_fleet(self.pool.side).and(added))
    }

    pub fn spent(&self) -> u64 {
        self.battle.budget.spent()
    }

    /// Whether the work so far is within `steps`, and within the request's budget.
    pub fn is_within(&self, steps: u64) -> bool {
        self.spent() < steps && !self.battle.budget.is_spent()
    }

    /// Scores the added units. Lower is better, and 0.01 is about a percent of the cost. Only
    /// [`Aim::Profit`] uses `profit`.
    pub fn score(&self, added: &Fleet, profit: f64) -> f64 {
        let cost = added.cost(self.battle.catalog).max(1.0);
        let types = TYPE_PENALTY * added.types() as f64;
        match self.aim {
            Aim::Profit => {
                (RETURN[usize::from(self.pool.is_hangar)] * cost - profit) / self.price + types
            }
            _ => libm::log(cost) + types,
        }
    }

    /// Returns the attacker's mean profit, if the aim is met in the battle and in all its variants.
    pub fn test(&self, added: &Fleet, test: Test) -> Option<f64> {
        let battle = self.reinforced(added);
        for variant in &self.variants {
            let variant = variant.with_own_fleet(self.pool.side, battle.own_fleet(self.pool.side));
            self.test_in(Battle { budget: battle.budget.clone(), ..variant }, test)?;
        }
        self.test_in(battle, test)
    }

    fn test_in(&self, battle: Battle, test: Test) -> Option<f64> {
        let (mut combat, runs, parts) = match test {
            Test::Average => (Combat::average(&battle, PARTS), 1, PARTS),
            Test::Runs(runs) => (Combat::new(&battle), runs, 1),
        };
        let (mut spared, mut profit) = (self.spared(runs), 0.0);
        let is_met = (0..runs).all(|_| {
            combat.run(|_, _| {});
            // Without chance, a small fraction of a defender stands for one that survives in few
            // runs. Up to a fortieth is within the failures allowed, so it counts as destroyed.
            let [attackers, defenders] =
                [&combat.sides.attacker, &combat.sides.defender].map(|it| units(it));
            let (is_won, is_held) = (
                attackers >= parts && defenders <= parts / 40,
                attackers == 0 || defenders >= parts,
            );
            profit += gain(&battle, &combat, parts as f64, is_won) / f64::from(runs);
            let has_failed = match self.aim {
                Aim::Hold | Aim::HoldWithMargin => !is_held,
                Aim::Deter => false,
                Aim::Profit | Aim::Cheapest | Aim::NoFodder => !is_won,
            };
            !has_failed || spared.checked_sub(1).map(|left| spared = left).is_some()
        });
        self.battle.budget.spend(
            SETUP_STEPS
                + PAIR_STEPS * (combat.sides.attacker.len() * combat.sides.defender.len()) as u64,
        );
        (is_met && (self.aim != Aim::Deter || profit < 0.0)).then_some(profit)
    }

    /// Returns how many of `runs` may fail. With all of the battle's runs the limit is exact, since
    /// `/battle` will throw the same dice. With fewer, it is 2.5 standard deviations stricter.
    fn spared(&self, runs: u32) -> u32 {
        let failures = f64::from(runs * (100 - Sizing::SURE)) / 100.0;
        let margin = if runs == self.battle.runs.get() { 0.0 } else { 2.5 * failures.sqrt() };
        (failures - margin) as u32
    }
}

/// Returns the attacker's profit from the run just fought: loot and debris, less his losses.
fn gain(battle: &Battle, combat: &Combat, parts: f64, is_won: bool) -> f64 {
    let sum = |side: Side, figure: &dyn Fn(&Squadron) -> f64| {
        combat.sides[side].iter().map(figure).sum::<f64>() / parts
    };
    let debris = |squadron: &Squadron| {
        battle.rules.debris(&battle.catalog[squadron.unit]).total() * squadron.destroyed as f64
    };
    let holds = if is_won {
        sum(Side::Attacker, &|squadron| squadron.cargo * squadron.group.count as f64)
    } else {
        0.0
    };
    let loot = battle.plunder.of(battle.resources.unwrap_or_default()).loaded(holds).total();
    loot + sum(Side::Defender, &debris)
        + sum(Side::Attacker, &|squadron| {
            debris(squadron) - squadron.cost * squadron.destroyed as f64
        })
}
