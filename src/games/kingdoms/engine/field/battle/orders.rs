//! What a unit does on its turn: it looks for a target, and strikes or moves.

use super::ground::{Cell, centre};
use super::profile::CELL;
use super::state::{Battle, Fighter};
use crate::games::kingdoms::engine::field::outcome::Point;

/// Clockwise.
const STEPS: [Cell; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
/// The turns that a blocked unit tries, in eighths of a circle to its own hand.
const TURNS: [i32; 5] = [0, 1, 2, -1, -2];
/// How near an unarmed unit keeps to an armed one, in pixels between their footprints.
const ESCORT_GAP: f32 = 48.0;
/// How often a unit looks that found nobody to go for, in ticks.
pub const IDLE_TICKS: u32 = 60;
/// How long a flyer keeps its course, in ticks.
const COURSE_TICKS: f32 = 8.0;

impl Battle<'_> {
    /// Gives the tick of its next turn.
    pub fn act(&mut self, me: usize) -> u32 {
        let now = self.now;
        self.steps += 40;
        self.fighters[me].update(now);
        let had_target = self.fighters[me].target.is_some();
        let target = self.fighters[me].target.filter(|&it| self.can_strike(me, it));
        self.fighters[me].target = target;
        if now >= self.fighters[me].next_look {
            self.look(me);
        } else if had_target && target.is_none() && self.fighters[me].legs.is_empty() {
            return self.fighters[me].next_look;
        }
        let Fighter { profile, target, goal, next_look, .. } = self.fighters[me];
        // A melee unit takes the one that it runs into.
        let target = target.or(goal.filter(|&it| profile.range == 0.0 && self.can_strike(me, it)));
        self.fighters[me].target = target;
        let on_ground = |&it: &usize| {
            !self.fighters[it].profile.flies && self.fighters[it].side != self.fighters[me].side
        };
        if let Some((length, enemy)) =
            profile.body.traits.run_length.zip(target.or(goal).filter(on_ground))
        {
            return self.make_run(me, enemy, length as f32);
        }
        match target.and_then(|it| self.attack(me, it)) {
            Some(ready) => ready.min(next_look),
            None => goal.or(target).and_then(|it| self.approach(me, it)).unwrap_or(next_look),
        }
    }

    fn can_strike(&self, me: usize, other: usize) -> bool {
        let (me, other) = (&self.fighters[me], &self.fighters[other]);
        me.may_choose(other) && me.best_damage(other, self.now) > 0.0
    }

    fn look(&mut self, me: usize) {
        self.fighters[me].next_look = self.now + 7 + (self.dice.roll() * 7.0) as u32;
        if self.fighters[me].target.is_none() {
            self.fighters[me].target = self.choose(me);
        }
        let (fighter, fighters) = (&self.fighters[me], &self.fighters);
        let (at, mut steps) = (fighter.at(self.now), 0);
        let mut nearest = |side: usize, is_wanted: &dyn Fn(&Fighter) -> bool| {
            steps += 2 * self.teams[side].own.steps();
            self.teams[side].own.nearest(at, |it| {
                steps += 5;
                is_wanted(&fighters[it])
            })
        };
        let enemy = fighter.target.or_else(|| {
            fighter
                .profile
                .is_armed()
                .then(|| nearest(1 - fighter.side, &|it| fighter.may_choose(it)))?
        });
        let is_leader = |it: &Fighter| it.is_present && it.profile.is_armed();
        let leader =
            (!fighter.profile.is_armed()).then(|| nearest(fighter.side, &is_leader)).flatten();
        self.steps += steps;
        self.fighters[me].goal = enemy.or(leader);
        match (enemy, leader) {
            (Some(_), _) => self.last_active = self.now,
            (None, None) => self.fighters[me].next_look += IDLE_TICKS,
            (None, Some(_)) => {}
        }
    }

    /// The game's rule: the lowest of random scores, which grow with distance and fall with damage.
    fn choose(&mut self, me: usize) -> Option<usize> {
        let fighter = &self.fighters[me];
        let (profile, at) = (fighter.profile, fighter.at(self.now));
        let seen = &self.teams[fighter.side].seen;
        let reach =
            profile.is_armed().then(|| profile.range.max(profile.half.length() + self.slack))?;
        let mut best = (f32::INFINITY, None);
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
                let luck =
                    self.dice.roll() / 2.0 + (0..rolls).map(|_| self.dice.roll()).sum::<f32>();
                if luck * distance / damage < best.0 {
                    best = (luck * distance / damage, Some(spot.fighter));
                }
            }
        }
        best.1
    }

    /// Moves towards `goal`, and gives the end of that move. `None` if it stays.
    fn approach(&mut self, me: usize, goal: usize) -> Option<u32> {
        let (fighter, other) = (&self.fighters[me], &self.fighters[goal]);
        let (profile, way) = (fighter.profile, other.at(self.now) - fighter.to);
        let gap = way.outside(profile.half + other.profile.half).length();
        let is_too_near = || profile.arms.iter().all(|it| way.length() < it.min_range);
        let has_arrived = if other.side == fighter.side { gap < ESCORT_GAP } else { is_too_near() };
        if fighter.speed == 0.0 || has_arrived || !other.is_present {
            return None;
        }
        if profile.flies {
            return (gap > 0.0).then(|| self.fly(me, way));
        }
        let (corner, hand, ahead) = (fighter.corner, fighter.hand, direction(way));
        let step = |turn: i32| STEPS[(ahead + turn * hand).rem_euclid(8) as usize];
        let next = |turn| [0, 1].map(|axis| corner[axis] + step(turn)[axis]);
        self.steps += 30 + 2 * (profile.cells[0] * profile.cells[1]) as u64;
        let turn =
            TURNS.into_iter().find(|&it| self.ground.has_room(me, next(it), profile.cells))?;
        self.ground.set(corner, profile.cells, None);
        self.ground.set(next(turn), profile.cells, Some(me));
        (self.fighters[me].corner, self.fighters[me].hand) =
            (next(turn), if turn < 0 { -hand } else { hand });
        Some(self.start_move(me, centre(next(turn), profile)))
    }

    fn fly(&mut self, me: usize, way: Point) -> u32 {
        let Fighter { to, speed, .. } = self.fighters[me];
        self.start_move(me, to + way.resized(way.length().min(CELL.max(speed * COURSE_TICKS))))
    }

    fn start_move(&mut self, me: usize, to: Point) -> u32 {
        let (fighter, now) = (&mut self.fighters[me], self.now as f32);
        // A move that follows another keeps the rest of that one's last tick.
        let start = if fighter.arrives > now - 1.0 { fighter.arrives } else { now };
        let way = to - fighter.to;
        fighter.arrives = start + way.length() / fighter.speed;
        (fighter.to, fighter.velocity) = (to, way.resized(fighter.speed));
        fighter.arrives.ceil() as u32
    }

    /// The game's attack run: in to the enemy, on past it, a quarter turn, and in again.
    fn make_run(&mut self, me: usize, enemy: usize, length: f32) -> u32 {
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
        let Fighter { target, to, speed, ref mut legs, .. } = self.fighters[me];
        legs.pop_if(|end| (*end - to).length() < 1.0);
        let course = legs.last().map_or(way, |&end| end - to);
        if course.dot(way) >= 0.0 {
            target.and_then(|it| self.attack(me, it));
        }
        if speed > 0.0 { self.fly(me, course) } else { self.fighters[me].next_look }
    }
}

/// The place in [`STEPS`] of the step nearest to `way`.
fn direction(way: Point) -> i32 {
    // The tangent of a sixteenth of a circle.
    const SLOPE: f32 = 0.4142;
    let sign = |own: f32, other: f32| {
        if own.abs() < SLOPE * other.abs() { 0 } else { own.signum() as i32 }
    };
    let step = [sign(way.x, way.y), sign(way.y, way.x)];
    STEPS.iter().position(|&it| it == step).unwrap_or_default() as i32
}
