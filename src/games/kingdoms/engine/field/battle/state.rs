//! All that a battle holds from one tick to the next.

use rand::Rng;
use rand_pcg::Pcg32;

use super::ground::{Cell, Ground};
use super::index::{Index, Spot};
use super::profile::{Arm, MAX_ARMS, Profile, Profiles};
use crate::games::kingdoms::engine::field::kill::TOP_LEVEL;
use crate::games::kingdoms::engine::field::outcome::{Point, Record};
use crate::games::kingdoms::engine::units::AuraKind;

/// What a player tells a unit to do. It is told anew each time that it looks round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Stay, and fire at whatever comes within reach.
    Hold,
    /// Go there without firing, at no more than this speed in pixels a tick.
    Move { to: Point, speed: f32 },
    /// Go for this enemy, and stop to fight whomever it meets on the way.
    Attack(usize),
    /// Go within reach of this enemy and fire this weapon. A unit that switches weapons fires only so.
    Cast { slot: usize, enemy: usize },
}

/// The game lists what a player sees once in so many ticks.
pub const SIGHT_TICKS: u32 = 7;

pub struct Battle<'a> {
    pub profiles: &'a Profiles<'a>,
    pub now: u32,
    pub dice: Dice,
    /// In the order of their slots.
    pub fighters: Vec<Fighter<'a>>,
    /// When each next has something to decide.
    pub wakes: Vec<u32>,
    /// The living ones, with neighbours together.
    pub order: Vec<usize>,
    pub teams: [Team; 2],
    pub ground: Ground,
    pub shots: Vec<Shot<'a>>,
    /// Kept only for a film.
    pub splashes: Option<Vec<(Point, f32)>>,
    /// How far a footprint may reach from where an index has its centre.
    pub slack: f32,
    /// The tick of the first blow.
    pub contact: Option<u32>,
    /// The last tick on which anyone moved or had a target.
    pub last_active: u32,
    /// Work that is not yet charged to the budget.
    pub steps: u64,
}

#[derive(Default)]
pub struct Team {
    /// Its units in the field.
    pub own: Index,
    /// The enemies that it may choose.
    pub seen: Index,
    pub sees_all: bool,
    /// The longest sight of its units.
    pub sight: f32,
    /// How many it has in the field, by profile.
    pub counts: Vec<u32>,
    /// By profile and weapon. A death's blast comes after the weapons.
    pub dealt: Vec<[f64; MAX_ARMS + 1]>,
    pub record: Record,
}

pub struct Fighter<'a> {
    pub profile: &'a Profile<'a>,
    /// The place of its profile.
    pub kind: usize,
    pub side: usize,
    pub is_captured: bool,
    /// Alive and in the field.
    pub is_present: bool,
    /// Whether the enemy sees it. He remembers a building that he has seen once.
    pub is_seen: bool,
    pub speed: f32,
    /// Of the cells that it holds.
    pub corner: Cell,
    /// Where its move ends, and when.
    pub to: Point,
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
    /// As of `updated`.
    pub health: f32,
    pub mana: f32,
    pub updated: u32,
    pub experience: f32,
    /// From auras.
    pub armour: f32,
    pub attack: f32,
    pub order: Order,
    /// Whom it fires at.
    pub target: Option<usize>,
    pub next_look: u32,
    /// When each weapon has reloaded.
    pub ready: [u32; MAX_ARMS],
    /// When the shot of its last swing leaves.
    pub swing_ends: u32,
    pub paralysed_until: u32,
    pub has_struck: bool,
}

pub struct Shot<'a> {
    pub arm: &'a Arm<'a>,
    pub by: usize,
    pub side: usize,
    pub target: usize,
    pub is_in_air: bool,
    pub from: Point,
    pub aim: Point,
    /// When it left. `None` during the wind-up.
    pub left: Option<u32>,
    /// When it leaves or lands.
    pub due: u32,
    /// How often a storm or a quake has hit so far.
    pub hits: u32,
}

pub struct Dice(pub Pcg32);

impl Dice {
    /// From 0 up to 1.
    #[inline]
    pub fn roll(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A factor up to `spread` either side of 1.
    #[inline]
    pub fn vary(&mut self, spread: f32) -> f32 {
        1.0 + spread * (2.0 * self.roll() - 1.0)
    }
}

impl Fighter<'_> {
    #[inline]
    pub fn at(&self, now: u32) -> Point {
        self.to - self.velocity * (self.arrives - now as f32).max(0.0)
    }

    pub fn level(&self) -> f32 {
        let traits = &self.profile.body.traits;
        let level = (self.experience / (traits.experience as f32).max(1.0)) as u32;
        if traits.is_never_veteran { 0.0 } else { level.min(TOP_LEVEL.into()) as f32 }
    }

    /// The factor on its attack and armour, which also makes its spells cheaper.
    pub fn veterancy(&self) -> f32 {
        if self.experience == 0.0 { 1.0 } else { 1.0 + self.level() / 10.0 }
    }

    /// Adds the healing and the mana of the ticks since the last time.
    pub fn update(&mut self, now: u32) {
        let (ticks, profile) = ((now - self.updated) as f32, self.profile);
        self.health = (self.health + profile.healing * ticks).min(profile.max_health());
        self.mana = (self.mana + profile.recharge * ticks).min(profile.body.traits.max_mana as f32);
        self.updated = now;
    }

    pub fn can_pay(&self, arm: &Arm) -> bool {
        arm.mana == 0.0 || arm.mana <= self.mana * self.veterancy()
    }

    pub fn may_choose(&self, other: &Fighter) -> bool {
        other.is_present && other.side != self.side && self.profile.hurts[other.kind]
    }

    /// The damage of `arm` to `other` from where both are, which is 0 out of reach.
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

    /// The most that a weapon would do to `other` from here. Spells that it cannot pay for count
    /// only if it has nothing else, and then it waits for the mana.
    pub fn best_damage(&self, other: &Fighter, now: u32) -> f32 {
        let arms = &self.profile.arms;
        let has_other = || arms.iter().any(|it| it.damage[other.kind] > 0.0 && self.can_pay(it));
        let usable = arms.iter().filter(|it| self.can_pay(it) || !has_other());
        usable.map(|it| self.damage(it, other, now)).fold(0.0, f32::max)
    }
}

impl<'a> Battle<'a> {
    /// Notes where everyone is, what each side sees, and whom the auras reach.
    pub fn survey(&mut self) {
        let (fighters, now) = (&self.fighters, self.now);
        let spot = |&fighter: &usize| Spot { at: fighters[fighter].at(now), fighter };
        if now.is_multiple_of(8 * SIGHT_TICKS) {
            self.order.sort_by_cached_key(|it| spot(it).key());
        }
        self.order.retain(|&it| fighters[it].is_present);
        for (side, team) in self.teams.iter_mut().enumerate() {
            let is_own = |&&it: &&usize| fighters[it].side == side;
            team.own.fill(self.order.iter().filter(is_own).map(spot));
        }
        let [a, b] = &mut self.teams;
        self.steps += a.look_at(&b.own, &mut self.fighters) + b.look_at(&a.own, &mut self.fighters);
    }

    /// The profiles of the types that a side has in the field.
    pub fn types(&self, side: usize) -> impl Iterator<Item = &'a Profile<'a>> + Clone {
        self.profiles.all().iter().filter(move |profile| self.teams[side].counts[profile.kind] > 0)
    }

    /// The unit of `side` that is nearest to a point, of those that are wanted.
    pub fn nearest(
        &mut self,
        side: usize,
        point: Point,
        is_wanted: impl Fn(&Fighter) -> bool,
    ) -> Option<usize> {
        let (own, fighters, steps) = (&self.teams[side].own, &self.fighters, &mut self.steps);
        *steps += 2 * own.steps();
        own.nearest(point, |it| {
            *steps += 5;
            fighters[it].is_present && fighters[it].side == side && is_wanted(&fighters[it])
        })
    }

    /// Whether a unit has room to go on this way, as far as the edge of the ground goes.
    pub fn ground_behind(&self, me: usize, way: Point) -> bool {
        let fighter = &self.fighters[me];
        fighter.profile.flies
            || self.ground.has(fighter.to + way.resized(fighter.profile.half.length() + 32.0))
    }

    /// From one fighter to another, in pixels.
    pub fn way(&self, from: usize, to: usize) -> Point {
        self.fighters[to].at(self.now) - self.fighters[from].at(self.now)
    }

    pub fn apply_auras(&mut self) {
        self.fighters.iter_mut().for_each(|it| (it.armour, it.attack) = (1.0, 1.0));
        for bearer in 0..self.fighters.len() {
            let Fighter { profile, side, is_present, .. } = self.fighters[bearer];
            let centre = self.fighters[bearer].at(self.now);
            for aura in profile.body.traits.auras.iter().filter(|_| is_present) {
                let (radius, edge) = (aura.radius as f32, aura.edge as f32);
                let team = &self.teams[side ^ usize::from(aura.is_for_enemies)].own;
                self.steps += team.steps();
                for spot in team.within(centre, radius).filter(|it| it.fighter != bearer) {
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
    /// Gives the steps that it took.
    fn look_at(&mut self, enemies: &Index, fighters: &mut [Fighter]) -> u64 {
        let Self { own, seen, sight, sees_all, .. } = self;
        let mut steps = 20 * own.spots.len() as u64;
        for enemy in &enemies.spots {
            let is_known =
                fighters[enemy.fighter].is_seen && !fighters[enemy.fighter].profile.moves();
            fighters[enemy.fighter].is_seen = *sees_all || is_known || {
                steps += own.steps();
                own.within(enemy.at, *sight).any(|it| {
                    let sight = fighters[it.fighter].profile.body.traits.sight as f32;
                    steps += 3;
                    (it.at - enemy.at).squared() <= sight * sight
                })
            };
        }
        seen.fill(enemies.spots.iter().copied().filter(|it| fighters[it.fighter].is_seen));
        steps
    }
}
