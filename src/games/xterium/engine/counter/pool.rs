//! The units that a search may choose from.

use crate::games::xterium::engine::{
    Battle, Bonus, Catalog, Fleet, Kind, Obstacle, Percent, Player, Side, Tech, UnitId,
};

#[derive(Clone)]
pub struct Pool {
    pub side: Side,
    /// The most units of each type that may be added.
    pub units: Fleet,
    /// Whether the player has them already, so that they need not be paid for.
    pub is_hangar: bool,
}

impl Pool {
    /// Returns the pool of all that can be built: any number of the ships that can attack, or for
    /// the defender any defence that the planet may still have.
    pub fn all(battle: &Battle, side: Side) -> Self {
        let (catalog, standing) = (battle.catalog, battle.fleet(side));
        let most = |unit: UnitId| match (&catalog[unit], side) {
            (stats, Side::Attacker) if stats.can_attack() => Fleet::MAX,
            (stats, Side::Defender) if stats.is_one_a_planet() => {
                1_u64.saturating_sub(standing.count(unit))
            }
            (stats, Side::Defender) if stats.kind == Kind::Defence => Fleet::MAX,
            _ => 0,
        };
        Self { side, units: catalog.ids().map(|it| (it, most(it))).collect(), is_hangar: false }
    }

    pub fn hangar(units: Fleet) -> Self {
        Self { side: Side::Attacker, units, is_hangar: true }
    }

    pub fn only(&self, is_kept: impl Fn(UnitId) -> bool) -> Self {
        Self { units: self.units.groups().filter(|&(unit, _)| is_kept(unit)).collect(), ..*self }
    }

    /// Returns the pool's cargo ships, those with the most space for their cost first.
    pub(super) fn carriers(&self, catalog: &Catalog) -> Vec<UnitId> {
        let space = |unit: &UnitId| catalog[*unit].cargo / catalog[*unit].cost.total();
        let mut ships = Vec::from_iter(
            self.units.groups().map(|(unit, _)| unit).filter(|&it| catalog[it].is_carrier()),
        );
        ships.sort_by(|a, b| space(b).total_cmp(&space(a)));
        ships
    }

    /// Returns the defenders that every shot bounces off, even if the whole pool joins the attack.
    pub fn immune(&self, battle: &Battle) -> Vec<UnitId> {
        let fleet = battle.own_fleet(Side::Attacker).and(&self.units);
        match battle.with_own_fleet(Side::Attacker, fleet).obstacle() {
            Obstacle::Immune(units) => units,
            Obstacle::Unarmed | Obstacle::Outmatched => Vec::new(),
        }
    }

    /// Finds the least whole attack bonus with which no defender is [`Self::immune`]. Returns
    /// `None` if none is immune to begin with, or if no bonus is enough.
    pub fn least_attack(&self, battle: &Battle) -> Option<Percent> {
        let gets_through = |percent: u64| {
            let attack =
                Bonus::from_iter(Percent::new(percent as f64).map(|bonus| (Tech::Attack, bonus)));
            let player = |attacker: &Player| Player {
                bonus: attack.or(&attacker.bonus),
                ..attacker.clone()
            };
            self.immune(
                &battle.with_attackers(battle.players.attacker.iter().map(player).collect()),
            )
            .is_empty()
        };
        (!self.immune(battle).is_empty()).then_some(())?;
        Percent::new(crate::bisect::least(1..=Percent::MAX as u64, gets_through)? as f64)
    }
}
