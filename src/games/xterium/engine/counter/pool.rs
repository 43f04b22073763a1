//! The units that a search may choose from.

use crate::games::xterium::engine::{
    Battle, Bonus, Catalog, Fleet, Kind, Obstacle, Percent, Player, Side, Tech, UnitId,
};

#[derive(Clone)]
pub struct Pool {
    pub side: Side,
    /// The most of each type.
    pub units: Fleet,
    /// Whether the player has them already, so that they need not be paid for.
    pub is_hangar: bool,
}

impl Pool {
    /// Any number of the ships that can attack, or of the defence.
    pub fn all(battle: &Battle, side: Side) -> Self {
        let (catalog, standing) = (battle.catalog, battle.fleet(side));
        let most = |unit: UnitId| match (&catalog[unit], side) {
            (it, Side::Attacker) if it.can_attack() => Fleet::MAX,
            (it, Side::Defender) if it.is_one_a_planet() => {
                1_u64.saturating_sub(standing.count(unit))
            }
            (it, Side::Defender) if it.kind == Kind::Defence => Fleet::MAX,
            _ => 0,
        };
        Self { side, units: catalog.ids().map(|it| (it, most(it))).collect(), is_hangar: false }
    }

    pub fn hangar(units: Fleet) -> Self {
        Self { side: Side::Attacker, units, is_hangar: true }
    }

    pub fn only(&self, is_kept: impl Fn(UnitId) -> bool) -> Self {
        Self { units: self.units.groups().filter(|it| is_kept(it.0)).collect(), ..*self }
    }

    /// Those with the most cargo space for their cost come first.
    pub(super) fn carriers(&self, catalog: &Catalog) -> Vec<UnitId> {
        let space = |unit: &UnitId| catalog[*unit].cargo / catalog[*unit].cost.total();
        let mut ships = Vec::from_iter(
            self.units.groups().map(|it| it.0).filter(|&it| catalog[it].is_carrier()),
        );
        ships.sort_by(|a, b| space(b).total_cmp(&space(a)));
        ships
    }

    /// The defenders that the shots of all these ships bounce off.
    pub fn immune(&self, battle: &Battle) -> Vec<UnitId> {
        let fleet = battle.own_fleet(Side::Attacker).and(&self.units);
        match battle.with_own_fleet(Side::Attacker, fleet).obstacle() {
            Obstacle::Immune(units) => units,
            Obstacle::Unarmed | Obstacle::Outmatched => Vec::new(),
        }
    }

    /// The least whole attack bonus with which none is [`Self::immune`], if one is now.
    pub fn least_attack(&self, battle: &Battle) -> Option<Percent> {
        let gets_through = |percent: u64| {
            let attack =
                Bonus::from_iter(Percent::new(percent as f64).map(|it| (Tech::Attack, it)));
            let player = |it: &Player| Player { bonus: attack.or(&it.bonus), ..it.clone() };
            self.immune(
                &battle.with_attackers(battle.players.attacker.iter().map(player).collect()),
            )
            .is_empty()
        };
        (!self.immune(battle).is_empty()).then_some(())?;
        Percent::new(crate::bisect::least(1..=Percent::MAX as u64, gets_through)? as f64)
    }
}
