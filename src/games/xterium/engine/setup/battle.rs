//! A battle as it is asked: who meets whom, under which rules.

use std::ops::{Index, IndexMut};

use crate::budget::Budget;
use crate::games::xterium::engine::{
    Bonus, Bounce, Catalog, Fleet, MoonDebris, Plunder, Resources, Rules, Tech, UnitId,
};
use crate::phrase::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Attacker,
    Defender,
}

choices!(Side { Attacker => "attacker", Defender => "defender" });

impl Side {
    pub fn enemy(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A value for each side of a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sides<T> {
    pub attacker: T,
    pub defender: T,
}

impl<T> Sides<T> {
    pub fn new(mut of: impl FnMut(Side) -> T) -> Self {
        Self { attacker: of(Side::Attacker), defender: of(Side::Defender) }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub fleet: Fleet,
    pub bonus: Bonus,
}

/// All the units of a side that have one type and the same bonuses, whoever owns them.
#[derive(Clone, Copy)]
pub struct Contingent<'a> {
    pub unit: UnitId,
    pub bonus: &'a Bonus,
    pub count: u64,
}

/// One unit's figures after its owner's bonuses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub attack: f64,
    pub shield: f64,
    pub hull: f64,
    pub regen: f64,
}

/// How many times a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Runs(u32);

impl Runs {
    pub const ONE: Self = Self(1);
    pub const MAX: Self = Self(100_000);

    pub fn new(runs: u64) -> Option<Self> {
        u32::try_from(runs).ok().map(Self).filter(|&runs| runs.0 > 0 && runs <= Self::MAX)
    }

    /// Returns `runs`, raised to 1 or lowered to `self` where it lies outside that range.
    pub fn at_most(self, runs: u32) -> Self {
        Self(runs.clamp(1, self.0))
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

/// The default is enough to put a chance within two percentage points of the model's true one,
/// nineteen times in twenty.
impl Default for Runs {
    fn default() -> Self {
        Self(3_000)
    }
}

/// How many times the fleet attacks, each time with what is left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waves(u32);

impl Waves {
    pub const MAX: Self = Self(10);

    pub fn new(waves: u64) -> Option<Self> {
        u32::try_from(waves).ok().filter(|waves| (1..=Self::MAX.0).contains(waves)).map(Self)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Default for Waves {
    fn default() -> Self {
        Self(1)
    }
}

#[derive(Clone)]
pub struct Battle<'a> {
    pub catalog: &'a Catalog,
    pub rules: &'a Rules,
    /// Each side has at least one player.
    pub players: Sides<Vec<Player>>,
    /// The bonuses that no attacker gave, and that are assumed to equal the defender's research.
    pub assumed: Vec<Tech>,
    /// What lies on the planet, if that is known.
    pub resources: Option<Resources>,
    pub plunder: Plunder,
    pub moon_debris: MoonDebris,
    pub waves: Waves,
    pub bounce: Bounce,
    pub runs: Runs,
    pub seed: u64,
    pub budget: Budget,
}

impl Battle<'_> {
    pub fn figures(&self, unit: UnitId, bonus: &Bonus) -> Figures {
        let unit = &self.catalog[unit];
        Figures {
            attack: bonus.attack(unit),
            shield: bonus.get(Tech::Shield).on(unit.shield),
            hull: bonus.get(Tech::Armour).on(unit.hull),
            regen: self.rules.regen(unit.class),
        }
    }

    /// Returns a side's units grouped by type and bonuses, in the catalog's order.
    pub fn contingents(&self, side: Side) -> Vec<Contingent<'_>> {
        let mut all: Vec<Contingent> = Vec::new();
        for Player { fleet, bonus } in &self.players[side] {
            for (unit, count) in fleet.groups() {
                match all.iter_mut().find(|other| other.unit == unit && other.bonus == bonus) {
                    Some(same) => same.count += count,
                    None => all.push(Contingent { unit, bonus, count }),
                }
            }
        }
        all.sort_by_key(|it| it.unit);
        all
    }

    /// Returns the units of all the players of a side together.
    pub fn fleet(&self, side: Side) -> Fleet {
        self.players[side].iter().flat_map(|player| player.fleet.groups()).collect()
    }

    /// Returns the fleet of the side's first player, who is the one asking.
    pub fn own_fleet(&self, side: Side) -> Fleet {
        self.players[side].first().map(|it| it.fleet.clone()).unwrap_or_default()
    }

    pub fn with_own_fleet(&self, side: Side, fleet: Fleet) -> Self {
        let mut battle = self.clone();
        if let Some(first) = battle.players[side].first_mut() {
            first.fleet = fleet;
        }
        battle
    }

    pub fn assumes_research(&self) -> bool {
        !self.assumed.is_empty()
    }

    /// Returns the cargo space needed for all the loot that one wave may take.
    pub fn holds_needed(&self) -> f64 {
        self.plunder.of(self.resources.unwrap_or_default()).holds_needed()
    }

    pub fn is_undefended(&self) -> bool {
        self.players.defender.iter().all(|player| player.fleet.types() == 0)
    }

    pub fn with_attackers(&self, attacker: Vec<Player>) -> Self {
        Self {
            players: Sides { attacker, defender: self.players.defender.clone() },
            ..self.clone()
        }
    }
}
