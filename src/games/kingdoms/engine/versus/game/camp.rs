//! One player in a match: his economy, and the units that it has made and not lost.

use super::base::Role;
use crate::budget::Budget;
use crate::games::kingdoms::engine::build::{Build, Builder, Player};
use crate::games::kingdoms::engine::economy::{Economy, Supply, WorkSpan};
use crate::games::kingdoms::engine::field::{Army, Point};
use crate::games::kingdoms::engine::figures::{Mana, Tick};
use crate::games::kingdoms::engine::units::UnitId;

#[derive(Clone, Copy)]
pub struct Contender<'a> {
    pub player: Player<'a>,
    pub build: &'a Build,
}

impl<'a> Contender<'a> {
    pub fn within(self, budget: &'a Budget) -> Self {
        Self { player: self.player.within(budget), ..self }
    }

    /// A mod may leave out the figures that a unit needs for a fight.
    pub fn is_known(&self) -> bool {
        let mut units = self.build.jobs().map(|job| job.unit).chain([self.player.monarch()]);
        units.all(|unit| self.player.unit(unit).body.is_known())
    }
}

/// How a player stands from a tick on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub tick: Tick,
    pub income: Mana,
    pub army: Mana,
}

#[derive(Clone, Copy)]
pub struct Member {
    pub unit: UnitId,
    pub role: Role,
    /// In its base.
    pub place: Option<Point>,
    /// The work that made it. The monarch has none.
    pub made: Option<WorkSpan>,
    pub is_alive: bool,
    /// Whether it has left with an attack.
    pub is_away: bool,
}

#[derive(Clone)]
pub struct Camp<'a> {
    pub player: Player<'a>,
    pub economy: Economy<'a>,
    /// In the order of their finish, with the monarch first.
    pub members: Vec<Member>,
    pub history: Vec<Standing>,
    /// The members that are dead and have not been ordered again.
    to_rebuild: Vec<usize>,
    spans_seen: usize,
}

impl<'a> Camp<'a> {
    pub const MONARCH: usize = 0;

    pub fn new(Contender { player, build }: Contender<'a>) -> Self {
        let (role, place) = (Role::Monarch, Some(Point::default()));
        let monarch = Member {
            unit: player.monarch(),
            role,
            place,
            made: None,
            is_alive: true,
            is_away: false,
        };
        let economy = Economy::new(player, build, Supply::Limited);
        let history =
            vec![Standing { tick: Tick::ZERO, income: economy.income(), army: Mana(0.0) }];
        Self {
            player,
            economy,
            members: vec![monarch],
            history,
            to_rebuild: Vec::new(),
            spans_seen: 0,
        }
    }

    pub fn run_to(&mut self, tick: Tick) {
        while self.economy.now() < tick {
            self.economy.step();
            while let Some(&span) = self.economy.spans().get(self.spans_seen) {
                self.spans_seen += 1;
                span.job.inspect(|job| self.add(job.unit, span));
            }
        }
    }

    /// A building takes the first place of its role that is free, so one that is rebuilt stands where it stood.
    fn add(&mut self, unit: UnitId, made: WorkSpan) {
        let (role, spread) =
            (Role::of(self.player.unit(unit)), self.player.setup.skirmish.spread.0.pixels() as f32);
        let is_free = |place: &Point| {
            !self
                .members
                .iter()
                .any(|it| it.is_alive && it.role == role && it.place == Some(*place))
        };
        let place = (0..).map_while(|nth| role.place(nth, spread)).find(is_free);
        self.members.push(Member {
            unit,
            role,
            place,
            made: Some(made),
            is_alive: true,
            is_away: false,
        });
        self.note(self.player.unit(unit).army_value());
    }

    pub fn lose(&mut self, member: usize) {
        let Member { unit, role, made, .. } = self.members[member];
        self.members[member].is_alive = false;
        made.and_then(|span| span.job).inspect(|&job| self.economy.lose(job));
        self.to_rebuild.extend((role != Role::Troop).then_some(member));
        self.note(Mana(-self.player.unit(unit).army_value().0));
    }

    /// Orders all that was lost but troops again, in the order in which it was first built.
    pub fn rebuild(&mut self) {
        self.to_rebuild.sort();
        for made in self.to_rebuild.drain(..).rev().filter_map(|member| self.members[member].made) {
            self.economy.rebuild(made.by, made.step);
        }
    }

    pub fn set_monarch_away(&mut self, is_away: bool) {
        self.economy.set_away(Builder::MONARCH, is_away);
    }

    fn note(&mut self, more_army: Mana) {
        let army = Mana(self.history.last().map_or(0.0, |it| it.army.0) + more_army.0);
        self.history.push(Standing {
            tick: self.economy.now(),
            income: self.economy.income(),
            army,
        });
    }

    /// The places in `members` of its living troops.
    pub fn troops(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.members.len())
            .filter(|&it| self.members[it].is_alive && self.members[it].role == Role::Troop)
    }

    pub fn army(&self, members: impl IntoIterator<Item = usize>) -> Army {
        members.into_iter().map(|it| (self.members[it].unit, 1)).collect()
    }

    /// All the mana that it has earned so far.
    pub fn earned(&self) -> f64 {
        let ends = self.history.iter().skip(1).map(|it| it.tick).chain([self.economy.now()]);
        self.history
            .iter()
            .zip(ends)
            .map(|(from, end)| from.income.0 * end.since(from.tick).seconds())
            .sum()
    }
}
