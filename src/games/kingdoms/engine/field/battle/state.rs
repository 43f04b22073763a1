//! All that a battle holds from one tick to the next.

use rand::Rng;
use rand_pcg::Pcg32;

use super::ground::{Cell, Ground};
use super::index::{Index, Spot};
use super::profile::{Arm, MAX_ARMS, Profile, Profiles};
use crate::games::kingdoms::engine::field::kill::TOP_LEVEL;
use crate::games::kingdoms::engine::field::outcome::{Point, Record};
use crate::games::kingdoms::engine::units::AuraKind;

/// What a player tells a unit to do. The unit gets a new order each time that it looks for a
/// target. An enemy is named by its index in [`Battle::fighters`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Stay, and fire at whatever comes within reach.
    Hold,
    /// Go there without firing, at no more than this speed in pixels a tick.
    Move { to: Point, speed: f32 },
    /// Go for this enemy, and stop to fight whomever it meets on the way.
    Attack(usize),
    /// Go within reach of this enemy and fire this weapon. A unit that switches weapons fires only
    /// on this order.
    Cast { slot: usize, enemy: usize },
}

/// The game updates what a player sees once in this many ticks.
pub const SIGHT_TICKS: u32 = 7;

/// One run of a battle in progress.
pub struct Battle<'a> {
    pub profiles: &'a Profiles<'a>,
    pub now: u32,
    pub dice: Dice,
    /// Every unit that has joined, including the dead. A unit's index here is its slot, which the
    /// methods call `me` for the unit that acts.
    pub fighters: Vec<Fighter<'a>>,
    /// The tick of each fighter's next turn.
    pub wakes: Vec<u32>,
    /// The slots of the fighters in the field, sorted now and then so that neighbours are together.
    pub order: Vec<usize>,
    pub teams: [Team; 2],
    pub ground: Ground,
    pub shots: Vec<Shot<'a>>,
    /// The centre and radius of each splash since the last frame. They are kept only for a film.
    pub splashes: Option<Vec<(Point, f32)>>,
    /// How far a footprint may reach from the unit's spot in an index. Searches are widened by this
    /// much, since units have a size and move between two updates of the index.
    pub slack: f32,
    /// The tick of the first blow.
    pub contact: Option<u32>,
    /// The last tick on which anyone moved or had a target.
    pub last_active: u32,
    /// Work that is not yet charged to the budget.
    pub steps: u64,
}

/// One side's part of the battle.
#[derive(Default)]
pub struct Team {
    /// Its units in the field.
    pub own: Index,
    /// The enemies that it sees, and so may choose as targets.
    pub seen: Index,
    pub sees_all: bool,
    /// The longest sight of its units.
    pub sight: f32,
    /// How many units of each type it has in the field, indexed by `kind`.
    pub counts: Vec<u32>,
    /// The damage that it has dealt, indexed by `kind` and then by the weapon's slot. The extra
    /// entry is there because a unit may have a blast beside its weapons.
    pub dealt: Vec<[f64; MAX_ARMS + 1]>,
    pub record: Record,
}

/// One unit in a battle.
pub struct Fighter<'a> {
    pub profile: &'a Profile<'a>,
    /// The index of its profile.
    pub kind: usize,
    pub side: usize,
    /// Whether it fights for the other side than the one that it came with.
    pub is_captured: bool,
    /// Whether it is alive and in the field.
    pub is_present: bool,
    /// Whether the enemy sees it. A building that was seen once stays seen.
    pub is_seen: bool,
    pub speed: f32,
    /// The first cell of its footprint, which has the lowest `x` and `y`.
    pub corner: Cell,
    /// Where its current move ends, or where it stands.
    pub to: Point,
    /// The tick on which that move ends, with a fraction.
    pub arrives: f32,
    pub velocity: Point,
    /// Which way it goes round what blocks it: 1 or -1.
    pub turn_direction: i32,
    /// A flyer keeps this far to the side of what it approaches, so that flyers do not pile up.
    pub lane: f32,
    /// Whether it has turned its back on its target.
    pub is_turned: bool,
    /// The legs that are left of a flyer's attack run, the last one first.
    pub legs: Vec<Point>,
    /// Its hit points on the tick `updated`.
    pub health: f32,
    /// Its personal mana on the tick `updated`.
    pub mana: f32,
    pub updated: u32,
    pub experience: f32,
    /// The factor that auras put on its armour.
    pub armour: f32,
    /// The factor that auras put on its attack.
    pub attack: f32,
    pub order: Order,
    /// The slot of the enemy that it fires at.
    pub target: Option<usize>,
    /// The tick on which it next looks for a target and gets a new order.
    pub next_look: u32,
    /// The tick on which each weapon has reloaded. A unit that switches weapons uses only the first
    /// entry.
    pub ready: [u32; MAX_ARMS],
    /// When the shot of its last swing leaves.
    pub swing_ends: u32,
    pub paralysed_until: u32,
    pub has_struck: bool,
}

/// A blow, missile, spell or blast, from the swing to its last hit.
pub struct Shot<'a> {
    pub arm: &'a Arm<'a>,
    /// The slot of the unit that fired it.
    pub by: usize,
    pub side: usize,
    pub target: usize,
    /// Whether it is aimed at a flyer. It then hurts only flyers, and otherwise none of them.
    pub is_in_air: bool,
    pub from: Point,
    pub aim: Point,
    /// The tick on which it left the shooter, or `None` during the wind-up.
    pub left: Option<u32>,
    /// The tick on which it next does something: it leaves, lands or hits again.
    pub due: u32,
    /// How often a storm or a quake has hit so far.
    pub hits: u32,
}

/// The battle's seeded random numbers.
pub struct Dice(pub Pcg32);

impl Dice {
    /// Returns a random number that is at least 0 and less than 1.
    #[inline]
    pub fn roll(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Returns a random factor within `spread` of 1, such as 0.8 to 1.2 for a spread of 0.2.
    #[inline]
    pub fn vary(&mut self, spread: f32) -> f32 {
        1.0 + spread * (2.0 * self.roll() - 1.0)
    }
}

impl Fighter<'_> {
    /// Returns where it is on the tick `now`, which may be partway through a move.
    #[inline]
    pub fn at(&self, now: u32) -> Point {
        self.to - self.velocity * (self.arrives - now as f32).max(0.0)
    }

    /// Returns its level as a veteran.
    pub fn level(&self) -> f32 {
        let traits = &self.profile.body.traits;
        let level = (self.experience / (traits.experience as f32).max(1.0)) as u32;
        if traits.is_never_veteran { 0.0 } else { level.min(TOP_LEVEL.into()) as f32 }
    }

    /// Returns the factor that its level puts on its attack and armour. The cost of its spells is
    /// divided by the same factor.
    pub fn veterancy(&self) -> f32 {
        if self.experience == 0.0 { 1.0 } else { 1.0 + self.level() / 10.0 }
    }

    /// Adds the hit points and the mana that it has regained since the last update.
    pub fn update(&mut self, now: u32) {
        let (ticks, profile) = ((now - self.updated) as f32, self.profile);
        self.health = (self.health + profile.healing * ticks).min(profile.max_health());
        self.mana = (self.mana + profile.recharge * ticks).min(profile.body.traits.max_mana as f32);
        self.updated = now;
    }

    pub fn can_pay(&self, arm: &Arm) -> bool {
        arm.mana == 0.0 || arm.mana <= self.mana * self.veterancy()
    }

    /// Whether `other` is an enemy in the field that it has a weapon for, at any distance.
    pub fn may_choose(&self, other: &Fighter) -> bool {
        other.is_present && other.side != self.side && self.profile.hurts[other.kind]
    }

    /// Returns the damage that `arm` would do to `other` from where both are, or 0 out of reach.
    pub fn damage(&self, arm: &Arm, other: &Fighter, now: u32) -> f32 {
        let is_in_reach = match arm.range {
            None => {
                (other.to - self.to).outside(self.profile.half + other.profile.half).squared() < 1.0
            }
            Some(range) => (arm.min_range * arm.min_range..=range * range)
                .contains(&(other.at(now) - self.at(now)).squared()),
        };
        if is_in_reach { arm.damage[other.kind] } else { 0.0 }
    }

    /// Returns the most damage that one of its weapons would do to `other` from here. Spells that
    /// it cannot pay for count only if it has nothing else, and then it waits for the mana.
    pub fn best_damage(&self, other: &Fighter, now: u32) -> f32 {
        let arms = &self.profile.arms;
        let has_other = || arms.iter().any(|arm| arm.damage[other.kind] > 0.0 && self.can_pay(arm));
        let usable = arms.iter().filter(|arm| self.can_pay(arm) || !has_other());
        usable.map(|arm| self.damage(arm, other, now)).fold(0.0, f32::max)
    }
}

impl<'a> Battle<'a> {
    /// Updates the indexes of where each side's units are and which enemies it sees.
    pub fn survey(&mut self) {
        let (fighters, now) = (&self.fighters, self.now);
        let spot = |&fighter: &usize| Spot { at: fighters[fighter].at(now), fighter };
        if now.is_multiple_of(8 * SIGHT_TICKS) {
            self.order.sort_by_cached_key(|slot| spot(slot).key());
        }
        self.order.retain(|&slot| fighters[slot].is_present);
        for (side, team) in self.teams.iter_mut().enumerate() {
            let is_own = |&&slot: &&usize| fighters[slot].side == side;
            team.own.fill(self.order.iter().filter(is_own).map(spot));
        }
        let [a, b] = &mut self.teams;
        self.steps += a.look_at(&b.own, &mut self.fighters) + b.look_at(&a.own, &mut self.fighters);
    }

    /// Returns the profiles of the types that a side has in the field.
    pub fn types(&self, side: usize) -> impl Iterator<Item = &'a Profile<'a>> + Clone {
        self.profiles.all().iter().filter(move |profile| self.teams[side].counts[profile.kind] > 0)
    }

    /// Returns the unit of `side` nearest to `point` among those that `is_wanted` accepts.
    pub fn nearest(
        &mut self,
        side: usize,
        point: Point,
        is_wanted: impl Fn(&Fighter) -> bool,
    ) -> Option<usize> {
        let (own, fighters, steps) = (&self.teams[side].own, &self.fighters, &mut self.steps);
        *steps += 2 * own.steps();
        own.nearest(point, |slot| {
            *steps += 5;
            fighters[slot].is_present && fighters[slot].side == side && is_wanted(&fighters[slot])
        })
    }

    /// Whether a unit can go further in the direction `way` without reaching the edge of the
    /// ground. A flyer always can.
    pub fn ground_behind(&self, me: usize, way: Point) -> bool {
        let fighter = &self.fighters[me];
        fighter.profile.flies
            || self.ground.has(fighter.to + way.resized(fighter.profile.half.length() + 32.0))
    }

    /// Returns the vector from one fighter to another, in pixels.
    pub fn way(&self, from: usize, to: usize) -> Point {
        self.fighters[to].at(self.now) - self.fighters[from].at(self.now)
    }

    /// Recomputes every unit's `armour` and `attack` from the auras that reach it.
    pub fn apply_auras(&mut self) {
        self.fighters.iter_mut().for_each(|fighter| (fighter.armour, fighter.attack) = (1.0, 1.0));
        for bearer in 0..self.fighters.len() {
            let Fighter { profile, side, is_present, .. } = self.fighters[bearer];
            let centre = self.fighters[bearer].at(self.now);
            for aura in profile.body.traits.auras.iter().filter(|_| is_present) {
                let (radius, edge) = (aura.radius as f32, aura.edge as f32);
                let team = &self.teams[side ^ usize::from(aura.is_for_enemies)].own;
                self.steps += team.steps();
                for spot in team.within(centre, radius).filter(|spot| spot.fighter != bearer) {
                    let strength = edge + (1.0 - edge) * (spot.at - centre).length() / radius;
                    let (factor, fighter) = (
                        1.0 + (aura.factor as f32 - 1.0) * strength,
                        &mut self.fighters[spot.fighter],
                    );
                    let scale = match aura.kind {
                        AuraKind::Armour => &mut fighter.armour,
                        AuraKind::Attack => &mut fighter.attack,
                        AuraKind::Healing => continue,
                    };
                    // The bounds keep a mod's figures finite.
                    *scale = (*scale * factor).clamp(1e-6, 1e6);
                    self.steps += 8;
                }
            }
        }
    }
}

impl Team {
    /// Updates which of the `enemies` this side sees, and returns the budget steps that it took.
    fn look_at(&mut self, enemies: &Index, fighters: &mut [Fighter]) -> u64 {
        let Self { own, seen, sight, sees_all, .. } = self;
        let mut steps = 20 * own.spots.len() as u64;
        for enemy in &enemies.spots {
            let is_known =
                fighters[enemy.fighter].is_seen && !fighters[enemy.fighter].profile.moves();
            fighters[enemy.fighter].is_seen = *sees_all || is_known || {
                steps += own.steps();
                own.within(enemy.at, *sight).any(|watcher| {
                    let sight = fighters[watcher.fighter].profile.body.traits.sight as f32;
                    steps += 3;
                    (watcher.at - enemy.at).squared() <= sight * sight
                })
            };
        }
        seen.fill(enemies.spots.iter().copied().filter(|spot| fighters[spot.fighter].is_seen));
        steps
    }
}
