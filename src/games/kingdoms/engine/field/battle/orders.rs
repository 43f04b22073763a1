//! What a unit does on its turn: it looks for a target, takes an order, and carries that out.

use super::ground::{Cell, centre};
use super::profile::CELL;
use super::state::{Battle, Fighter, Order};
use crate::games::kingdoms::engine::field::outcome::Point;

/// The steps to the eight neighbouring cells, in clockwise order.
const STEPS: [Cell; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
/// The turns that a walking unit tries until it finds room, in eighths of a circle. Positive ones
/// follow its `turn_direction`.
const TURNS: [i32; 5] = [0, 1, 2, -1, -2];
/// How long a flyer keeps its course, in ticks.
const COURSE_TICKS: f32 = 8.0;
/// A flyer stops at this share of its sight from an enemy that is not seen yet, so that it sees the
/// enemy before it arrives.
const LOOKING_DISTANCE: f32 = 0.8;

impl Battle<'_> {
    /// Plays one turn of a unit, and returns the tick of its next turn.
    pub(super) fn act(
        &mut self,
        me: usize,
        give_order: &impl Fn(&mut Self, usize) -> Order,
    ) -> u32 {
        let now = self.now;
        self.steps += 40;
        self.fighters[me].update(now);
        if now < self.fighters[me].paralysed_until {
            return self.fighters[me].paralysed_until;
        }
        let had_target = self.fighters[me].target.is_some();
        let target = self.fighters[me].target.filter(|&enemy| self.can_strike(me, enemy));
        self.fighters[me].target = target;
        if now >= self.fighters[me].next_look {
            self.fighters[me].next_look = now + 7 + (self.dice.roll() * 7.0) as u32;
            // An unarmed target is kept only while there is no armed one.
            if target.is_none_or(|enemy| !self.fighters[enemy].profile.is_armed()) {
                self.fighters[me].target = self.choose(me);
            }
            self.fighters[me].order = give_order(self, me);
        } else if had_target && target.is_none() && self.fighters[me].legs.is_empty() {
            return self.fighters[me].next_look;
        }
        self.turn_round(me).or_else(|| self.carry_out(me)).unwrap_or(self.fighters[me].next_look)
    }

    /// A unit that runs from its target first finishes its swing and turns, and later turns back.
    /// Returns the tick on which such a turn ends, or `None` if the unit loses no time by turning.
    fn turn_round(&mut self, me: usize) -> Option<u32> {
        let (now, fighter) = (self.now, &mut self.fighters[me]);
        self.last_active = if fighter.target.is_some() { now } else { self.last_active };
        let is_leaving = matches!(fighter.order, Order::Move { .. })
            && (fighter.target.is_some() || fighter.is_turned);
        let has_turned = std::mem::replace(&mut fighter.is_turned, is_leaving) != is_leaving;
        Some(now.max(fighter.swing_ends) + fighter.profile.about_face)
            .filter(|&end| has_turned && end > now)
    }

    /// Carries out the unit's order. Returns the tick on which it has more to do, or `None` if it
    /// waits for its next look.
    fn carry_out(&mut self, me: usize) -> Option<u32> {
        let Fighter { profile, order, target, next_look, .. } = self.fighters[me];
        let (enemy, slot) = match order {
            Order::Move { to, speed } => return self.step_towards(me, to, speed),
            Order::Hold => return Some(self.attack(me, target?, None).min(next_look)),
            Order::Attack(enemy) => (enemy, None),
            Order::Cast { slot, enemy } => (enemy, Some(slot)),
        };
        let other = &self.fighters[enemy];
        let target = match slot {
            Some(slot) => {
                let fighter = &self.fighters[me];
                (fighter.may_choose(other)
                    && fighter.damage(&profile.arms[slot], other, self.now) > 0.0)
                    .then_some(enemy)
            }
            // A melee unit without a target strikes the enemy of its order as soon as they touch.
            None => {
                target.or(Some(enemy).filter(|&it| profile.range == 0.0 && self.can_strike(me, it)))
            }
        };
        self.fighters[me].target = target.or(self.fighters[me].target);
        let aimed_at = &self.fighters[target.unwrap_or(enemy)];
        self.fighters[me].may_choose(aimed_at).then_some(())?;
        match (
            target,
            profile
                .body
                .traits
                .run_length
                .filter(|_| !aimed_at.profile.flies && (aimed_at.is_seen || target.is_some())),
        ) {
            (_, Some(length)) => {
                Some(self.make_run(me, target.unwrap_or(enemy), slot, length as f32))
            }
            (Some(target), None) if slot.is_some() || !profile.body.switches_weapons => {
                Some(self.attack(me, target, slot).min(next_look))
            }
            _ => self.approach(me, enemy),
        }
    }

    /// Whether `other` is an enemy that `me` can damage from where both are.
    pub fn can_strike(&self, me: usize, other: usize) -> bool {
        let (me, other) = (&self.fighters[me], &self.fighters[other]);
        me.may_choose(other) && me.best_damage(other, self.now) > 0.0
    }

    /// Chooses a target by the game's rule. Each enemy that is seen and in reach gets a random
    /// score, which grows with distance and falls with damage, and the lowest score wins. Any armed
    /// enemy comes before the unarmed ones.
    fn choose(&mut self, me: usize) -> Option<usize> {
        let fighter = &self.fighters[me];
        let (profile, at) = (fighter.profile, fighter.at(self.now));
        let seen = &self.teams[fighter.side].seen;
        let reach =
            profile.is_armed().then(|| profile.range.max(profile.half.length() + self.slack))?;
        let (mut best_score, mut chosen) = ((true, f32::INFINITY), None);
        self.steps += seen.steps();
        for spot in seen.within(at, reach) {
            let other = &self.fighters[spot.fighter];
            let damage =
                if fighter.may_choose(other) { fighter.best_damage(other, self.now) } else { 0.0 };
            self.steps += 20;
            if damage > 0.0 {
                let distance = if profile.body.traits.fires_at_random {
                    1.0
                } else {
                    (spot.at - at).squared()
                };
                let rolls = if profile.range == 0.0 { 4 } else { 1 };
                let roll =
                    self.dice.roll() / 2.0 + (0..rolls).map(|_| self.dice.roll()).sum::<f32>();
                let score = (!other.profile.is_armed(), roll * distance / damage);
                if score < best_score {
                    (best_score, chosen) = (score, Some(spot.fighter));
                }
            }
        }
        chosen
    }

    /// Moves towards an enemy. Returns the tick on which that move ends, or `None` if it stays.
    fn approach(&mut self, me: usize, enemy: usize) -> Option<u32> {
        let (fighter, other) = (&self.fighters[me], &self.fighters[enemy]);
        let (profile, at) = (fighter.profile, other.at(self.now));
        let way = at - fighter.to;
        if profile.arms.iter().all(|arm| way.length() < arm.min_range) {
            return None;
        } else if !profile.flies {
            return self.step_towards(me, at, f32::INFINITY);
        }
        let sight = profile.body.traits.sight as f32;
        let lane =
            fighter.lane.clamp(-sight, sight).clamp(-profile.steady_range, profile.steady_range)
                / 2.0;
        let stop = if other.is_seen { 0.0 } else { LOOKING_DISTANCE * sight };
        let course = way
            + Point { x: -way.y, y: way.x }
                .resized(lane.min(way.length() / 2.0).max(-way.length() / 2.0));
        self.step_towards(
            me,
            fighter.to + course.resized((way.length() - stop).max(0.0)),
            f32::INFINITY,
        )
    }

    /// Starts one step towards `to`, and returns the tick on which the step ends. Returns `None` if
    /// the unit is already there, is blocked or cannot move.
    fn step_towards(&mut self, me: usize, to: Point, most_speed: f32) -> Option<u32> {
        let Fighter { profile, corner, turn_direction, speed, to: from, .. } = self.fighters[me];
        let (way, speed) = (to - from, speed.min(most_speed));
        if speed == 0.0 || way.length() < if profile.flies { 1.0 } else { CELL } {
            return None;
        } else if profile.flies {
            let length = way.length().min(CELL.max(speed * COURSE_TICKS));
            return Some(self.start_move(me, from + way.resized(length), speed));
        }
        let ahead = direction(way);
        let step = |turn: i32| STEPS[(ahead + turn * turn_direction).rem_euclid(8) as usize];
        let next = |turn| [0, 1].map(|axis| corner[axis] + step(turn)[axis]);
        self.steps += 30 + 2 * (profile.cells[0] * profile.cells[1]) as u64;
        let turn =
            TURNS.into_iter().find(|&turn| self.ground.has_room(me, next(turn), profile.cells))?;
        self.ground.set(corner, profile.cells, None);
        self.ground.set(next(turn), profile.cells, Some(me));
        self.fighters[me].corner = next(turn);
        self.fighters[me].turn_direction *= if turn < 0 { -1 } else { 1 };
        Some(self.start_move(me, centre(next(turn), profile), speed))
    }

    /// Starts a straight move, and returns the tick on which it ends.
    fn start_move(&mut self, me: usize, to: Point, speed: f32) -> u32 {
        self.last_active = self.now;
        let (fighter, now) = (&mut self.fighters[me], self.now as f32);
        // A move that directly follows another starts at the fraction of a tick where that one
        // ended, so that rounding does not slow the unit down.
        let start = if fighter.arrives > now - 1.0 { fighter.arrives } else { now };
        let way = to - fighter.to;
        fighter.arrives = start + way.length() / speed;
        (fighter.to, fighter.velocity) = (to, way.resized(speed));
        fighter.arrives.ceil() as u32
    }

    /// Flies the next part of the game's attack run: in to the enemy, on past it, a quarter turn,
    /// and in again. Returns the tick of the flyer's next turn.
    fn make_run(&mut self, me: usize, enemy: usize, slot: Option<usize>, length: f32) -> u32 {
        let (fighter, spot) = (&self.fighters[me], self.fighters[enemy].at(self.now));
        let (way, range) = (spot - fighter.to, fighter.profile.range);
        if fighter.legs.is_empty()
            && way.length() <= CELL.max(if length > 0.0 { length } else { range } / 2.0)
        {
            let [extra, early, side, wide, late] = [(); 5].map(|()| self.dice.roll() * 128.0);
            let (past, aside) = if length > 0.0 {
                (length + 128.0 + extra, length / 2.0)
            } else {
                (3.0 * range, range)
            };
            let out = spot + way.resized((past - 128.0 - early).max(0.0));
            let across = Point { x: way.y, y: -way.x } * if side < 64.0 { 1.0 } else { -1.0 };
            self.fighters[me].legs =
                vec![out + across.resized((aside + wide - 64.0 - late).max(0.0)), out];
        }
        let Fighter { target, to, next_look, ref mut legs, .. } = self.fighters[me];
        legs.pop_if(|end| (*end - to).length() < 1.0);
        let end = legs.last().copied().unwrap_or(spot);
        if (end - to).dot(way) >= 0.0 && target == Some(enemy) {
            self.attack(me, enemy, slot);
        }
        self.step_towards(me, end, f32::INFINITY).unwrap_or(next_look)
    }
}

/// Returns the index in [`STEPS`] of the step whose direction is nearest to that of `way`.
fn direction(way: Point) -> i32 {
    // The tangent of a sixteenth of a circle.
    const SLOPE: f32 = 0.4142;
    let sign = |own: f32, other: f32| {
        if own.abs() < SLOPE * other.abs() { 0 } else { own.signum() as i32 }
    };
    let step = [sign(way.x, way.y), sign(way.y, way.x)];
    STEPS.iter().position(|&it| it == step).unwrap_or_default() as i32
}
