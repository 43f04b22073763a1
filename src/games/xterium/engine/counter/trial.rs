//! Whether some added units do what is wanted, and how well.

use super::pool::Pool;
use crate::games::xterium::engine::model::combat::{Combat, Squadron, units};
use crate::games::xterium::engine::{Battle, Fleet, Side, Sizing};
use crate::phrase::choices;

/// The parts of a unit in the battle without chance.
const PARTS: u64 = 1_000;
/// For setting a battle up, and for each pair of its groups.
const SETUP_STEPS: u64 = 2_500;
const PAIR_STEPS: u64 = 150;
/// A further type has to save this share of the cost.
const TYPE_PENALTY: f64 = 0.015;
/// The share of its cost that a ship has to earn in the raid, if it is bought and if it is there.
pub const RETURN: [f64; 2] = [0.2, 0.005];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The win that pays best.
    Profit,
    Cheapest,
    /// The cheapest win without light or unarmed ships, which are there to be shot at. It grows where that saves the loot.
    NoFodder,
    /// The attacker all but never wins.
    Hold,
    /// The attacker loses money.
    Deter,
    /// He does not win even if no shot bounces, and he comes with more ships and research.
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

/// How a battle is fought.
#[derive(Clone, Copy)]
pub enum Test {
    Average,
    Runs(u32),
}

pub struct Search<'a, 'b> {
    /// Its budget counts the steps of this search.
    pub battle: Battle<'b>,
    pub pool: &'a Pool,
    pub aim: Aim,
    /// For [`Aim::Profit`], about what a win costs.
    pub price: f64,
    /// Other ways that the battle may be, in which the aim has to be met too.
    pub variants: Vec<Battle<'b>>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(battle: &Battle<'b>, pool: &'a Pool, aim: Aim) -> Self {
        let battle = Battle { budget: battle.budget.counted(), ..battle.clone() };
        Self { battle, pool, aim, price: 1.0, variants: Vec::new() }
    }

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

    /// Lower is better, and 0.01 is about a percent of the cost. Only [`Aim::Profit`] needs `profit`.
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

    /// The attacker's mean profit, if the aim is met.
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
            // A unit that is left in fewer runs than may be failed is as good as gone.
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

    /// The runs that may be failed. A battle typed back throws the same dice, so with all of its runs
    /// that is exact. With fewer, it is two and a half standard deviations stricter.
    fn spared(&self, runs: u32) -> u32 {
        let failures = f64::from(runs * (100 - Sizing::SURE)) / 100.0;
        let margin = if runs == self.battle.runs.get() { 0.0 } else { 2.5 * failures.sqrt() };
        (failures - margin) as u32
    }
}

/// What the attacker made of the run just fought.
fn gain(battle: &Battle, combat: &Combat, parts: f64, is_won: bool) -> f64 {
    let sum = |side: Side, figure: &dyn Fn(&Squadron) -> f64| {
        combat.sides[side].iter().map(figure).sum::<f64>() / parts
    };
    let debris =
        |it: &Squadron| battle.rules.debris(&battle.catalog[it.unit]).total() * it.destroyed as f64;
    let holds =
        if is_won { sum(Side::Attacker, &|it| it.cargo * it.group.count as f64) } else { 0.0 };
    let loot = battle.plunder.of(battle.resources.unwrap_or_default()).loaded(holds).total();
    loot + sum(Side::Defender, &debris)
        + sum(Side::Attacker, &|it| debris(it) - it.cost * it.destroyed as f64)
}
