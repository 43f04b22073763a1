//! One run of a battle, wave by wave and round by round.

use super::dice::Dice;
use super::group::{Group, Volley};
use crate::budget::Budget;
use crate::games::xterium::engine::{
    Battle, Contingent, Figures, Kind, Rules, Side, Sides, UnitId,
};

/// What each part of a battle costs, in steps of a budget. The dice count their own steps.
const RUN_STEPS: u64 = 500;
const ROUND_STEPS: u64 = 100;
const SQUADRON_STEPS: u64 = 30;
const AIM_STEPS: u64 = 3;
const VOLLEY_STEPS: u64 = 15;
const IMPACT_STEPS: u64 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    /// Both sides have units left, or neither has.
    Draw,
}

/// The part of a battle that has just ended, as told to the watcher of [`Combat::run`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Round,
    Wave(Outcome),
}

/// How one type fires at another.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub damage: f64,
    /// The weakest shot that does not bounce.
    pub needed: f64,
    pub rapid_fire: u64,
}

impl Aim {
    pub fn bounces(&self) -> bool {
        self.damage > 0.0 && self.damage < self.needed
    }
}

/// The units of one [`Contingent`] in combat: their present state, and totals over all runs so far.
pub struct Squadron {
    pub unit: UnitId,
    /// How many units begin each run.
    pub start: u64,
    /// The cost of one unit.
    pub cost: f64,
    /// The cargo space of one unit.
    pub cargo: f64,
    is_defence: bool,
    /// How many units began this wave.
    arrived: u64,
    /// How many units were destroyed in this run, including those that were repaired afterwards.
    pub destroyed: u64,
    pub group: Group,
    figures: Figures,
    /// How it fires at each enemy squadron, in the enemy's order.
    pub aims: Vec<Aim>,
    /// The volleys fired at it in this round. A volley of rapid fire's extra shots comes with the
    /// index of the enemy squadron that fired it.
    incoming: Vec<(Volley, Option<usize>)>,
    /// The units lost in all runs together.
    pub lost: f64,
    /// The units lost to the extra shots of each enemy squadron.
    pub lost_to_rapid_fire: Vec<f64>,
    pub rounds_hit: u64,
    /// The rounds in which it was hit, yet took no hull damage and ended with full shields.
    pub rounds_healed: u64,
}

impl Squadron {
    fn new(battle: &Battle, own: &Contingent, enemies: &[(UnitId, Figures)]) -> Self {
        let (unit, start) = (own.unit, own.count);
        let (catalog, figures) = (battle.catalog, battle.figures(unit, own.bonus));
        let aim = |&(target, enemy): &(UnitId, Figures)| Aim {
            damage: figures.attack * battle.rules.edge(&catalog[unit], catalog[target].class),
            needed: battle.bounce.weakest_shot(enemy.shield),
            rapid_fire: catalog.rapid_fire(unit, target),
        };
        Self {
            unit,
            start,
            cost: catalog[unit].cost.total(),
            cargo: catalog[unit].cargo,
            is_defence: catalog[unit].kind == Kind::Defence,
            arrived: start,
            destroyed: 0,
            group: Group::new(start, &figures),
            figures,
            lost: 0.0,
            lost_to_rapid_fire: vec![0.0; enemies.len()],
            aims: enemies.iter().map(aim).collect(),
            incoming: Vec::new(),
            rounds_hit: 0,
            rounds_healed: 0,
        }
    }

    /// Returns how many units fell in the last wave if they are defence. Ships are not repaired.
    pub fn repairable(&self) -> u64 {
        if self.is_defence { self.arrived - self.group.count } else { 0 }
    }

    /// Fires one shot for each unit, spread over the enemy squadrons by their counts. The extra
    /// shots of rapid fire go to the same squadron as the shot that earned them. `place` is this
    /// squadron's index on its own side.
    fn fire(
        &self,
        place: usize,
        enemies: &mut [Self],
        damage_factor: f64,
        rules: &Rules,
        dice: &mut Dice,
    ) {
        dice.uncharged += AIM_STEPS * enemies.len() as u64;

        let (mut shots, mut targets) = (self.group.count, units(enemies));
        for (enemy, aim) in enemies.iter_mut().zip(&self.aims) {
            if shots == 0 || enemy.group.count == 0 {
                continue;
            }
            let first = dice.binomial(shots, enemy.group.count as f64 / targets as f64);
            (shots, targets) = (shots - first, targets - enemy.group.count);
            let mut land = |shots: f64, damage: f64, source| {
                if shots > 0.0 && damage >= aim.needed {
                    enemy.incoming.push((Volley { shots, damage: damage * damage_factor }, source));
                }
            };
            land(first as f64, aim.damage, None);
            if aim.rapid_fire > 1 && first > 0 {
                let extra = dice.extra_shots(first, aim.rapid_fire as f64);
                land(extra, aim.damage * rules.rapid_fire_damage, Some(place));
            }
        }
    }

    /// Applies this round's incoming volleys, and credits rapid fire with its share of the kills.
    fn take_fire(&mut self, rules: &Rules, dice: &mut Dice) {
        dice.uncharged += IMPACT_STEPS + VOLLEY_STEPS * self.incoming.len() as u64;
        let (before, hull) = (self.group, self.figures.hull);
        let volleys = self.incoming.iter().map(|&(volley, _)| volley);
        let impact = before.impact(volleys.clone(), hull, rules.focus);
        self.group.suffer(impact, &self.figures, dice);

        let is_whole = impact.struck == 0.0 && self.group.shield >= self.figures.shield;
        self.rounds_hit += u64::from(!self.incoming.is_empty());
        self.rounds_healed += u64::from(impact.absorbed > 0.0 && is_whole);
        self.destroyed += before.count - self.group.count;
        let dead = (before.count - self.group.count) as f64;
        self.lost += dead;
        if dead > 0.0 {
            // What a shot has beyond one unit's shield and hull is wasted, and earns no credit.
            let useful = |volley: Volley| volley.shots * volley.damage.min(before.shield + hull);
            let all: f64 = volleys.map(useful).sum();
            for &(volley, source) in &self.incoming {
                if let Some(shooter) = source {
                    self.lost_to_rapid_fire[shooter] += dead * useful(volley) / all;
                }
            }
        }
        self.incoming.clear();
    }
}

/// Counts the units that are still alive.
pub fn units(squadrons: &[Squadron]) -> u64 {
    squadrons.iter().map(|squadron| squadron.group.count).sum()
}

/// A battle that is ready to be run many times, each time with further throws of the same dice.
pub struct Combat<'a> {
    rules: &'a Rules,
    waves: u32,
    dice: Dice,
    budget: Budget,
    pub sides: Sides<Vec<Squadron>>,
}

impl<'a> Combat<'a> {
    pub fn new(battle: &Battle<'a>) -> Self {
        let contingents = Sides::new(|side| battle.contingents(side));
        let squadrons = |side: Side| {
            let figures = |contingent: &Contingent| {
                (contingent.unit, battle.figures(contingent.unit, contingent.bonus))
            };
            let enemies = Vec::from_iter(contingents[side.enemy()].iter().map(figures));
            contingents[side].iter().map(|own| Squadron::new(battle, own, &enemies)).collect()
        };
        let (rules, waves) = (battle.rules, battle.waves.get());
        let (dice, budget) = (Dice::new(battle.seed), battle.budget.counted());
        Self { rules, waves, dice, budget, sides: Sides::new(squadrons) }
    }

    /// Sets up a battle in which every random draw is its mean. Each unit is counted as `parts`
    /// units, so that a fraction of one can be lost.
    pub fn average(battle: &Battle<'a>, parts: u64) -> Self {
        let mut combat = Self { dice: Dice::average(), ..Self::new(battle) };
        combat
            .sides
            .attacker
            .iter_mut()
            .chain(&mut combat.sides.defender)
            .for_each(|squadron| squadron.start *= parts);
        combat
    }

    /// Fights the battle once from its start, and returns the outcome of its last wave. `watch` is
    /// called after each round and each wave.
    pub fn run(&mut self, mut watch: impl FnMut(Stage, &Sides<Vec<Squadron>>)) -> Outcome {
        for squadron in self.sides.attacker.iter_mut().chain(&mut self.sides.defender) {
            (squadron.arrived, squadron.destroyed) = (squadron.start, 0);
        }
        let mut outcome = self.wave(&mut watch);
        for _ in 1..self.waves {
            self.repair();
            outcome = self.wave(&mut watch);
        }
        self.budget.spend(std::mem::take(&mut self.dice.uncharged));
        outcome
    }

    /// Whether another run may start: the runs so far took fewer than `steps`, and the budget is
    /// not spent. The first run always may.
    pub fn may_go_on(&self, steps: u64) -> bool {
        self.spent() == 0 || self.spent() < steps && !self.budget.is_spent()
    }

    /// Returns the outcomes of the next `runs` runs, or of as many as `steps` allow.
    pub fn outcomes(&mut self, runs: u32, steps: u64) -> impl Iterator<Item = Outcome> {
        (0..runs).map_while(move |_| self.may_go_on(steps).then(|| self.run(|_, _| {})))
    }

    /// Fights one wave. Every unit starts it with a whole hull and a full shield.
    fn wave(&mut self, watch: &mut impl FnMut(Stage, &Sides<Vec<Squadron>>)) -> Outcome {
        for squadron in self.sides.attacker.iter_mut().chain(&mut self.sides.defender) {
            squadron.group = Group::new(squadron.arrived, &squadron.figures);
        }
        let squadrons = (self.sides.attacker.len() + self.sides.defender.len()) as u64;
        self.dice.uncharged += RUN_STEPS + SQUADRON_STEPS * squadrons;
        let mut rounds = 0..self.rules.max_rounds;
        let outcome = loop {
            match (units(&self.sides.attacker), units(&self.sides.defender)) {
                (1.., 0) => break Outcome::Won(Side::Attacker),
                (0, 1..) => break Outcome::Won(Side::Defender),
                (1.., 1..) if rounds.next().is_some() => {}
                _ => break Outcome::Draw,
            }
            self.dice.uncharged += ROUND_STEPS + AIM_STEPS * squadrons;
            self.round();
            watch(Stage::Round, &self.sides);
        };
        watch(Stage::Wave(outcome), &self.sides);
        outcome
    }

    /// Prepares the next wave: the survivors stay, and a share of the fallen defence is rebuilt.
    fn repair(&mut self) {
        let share = self.dice.between(self.rules.defence_repair.ends());
        for squadron in self.sides.attacker.iter_mut().chain(&mut self.sides.defender) {
            squadron.arrived =
                squadron.group.count + self.dice.binomial(squadron.repairable(), share);
        }
    }

    /// Whether the attacker fails to win at most `spared` of the next `runs` runs. It stops at the
    /// first failure too many.
    pub fn wins(&mut self, runs: u32, spared: u32) -> bool {
        let mut losses =
            self.outcomes(runs, u64::MAX).filter(|&it| it != Outcome::Won(Side::Attacker));
        losses.nth(spared as usize).is_none()
    }

    /// Returns the steps that all runs so far have taken.
    pub fn spent(&self) -> u64 {
        self.budget.spent()
    }

    /// Whether any first shot is too weak for its target.
    pub fn has_bounce(&self) -> bool {
        let squadrons = self.sides.attacker.iter().chain(&self.sides.defender);
        squadrons.flat_map(|squadron| &squadron.aims).any(Aim::bounces)
    }

    /// Fights one round. Both sides fire before either takes losses.
    fn round(&mut self) {
        let (Sides { attacker, defender }, rules, dice) =
            (&mut self.sides, self.rules, &mut self.dice);
        let mut fire = |shooters: &[Squadron], enemies: &mut [Squadron]| {
            // Allies' squadrons of one type share one random damage factor. Otherwise splitting a
            // fleet among allies would average its luck out.
            let mut last = None;
            for (place, squadron) in shooters.iter().enumerate() {
                if squadron.group.count > 0 && squadron.figures.attack > 0.0 {
                    last.take_if(|(unit, _)| *unit != squadron.unit);
                    let (_, damage_factor) = *last.get_or_insert_with(|| {
                        (squadron.unit, dice.damage_factor(rules.damage_spread))
                    });
                    squadron.fire(place, enemies, damage_factor, rules, dice);
                }
            }
        };
        fire(attacker, defender);
        fire(defender, attacker);
        for squadron in attacker.iter_mut().chain(defender).filter(|each| each.group.count > 0) {
            squadron.take_fire(rules, dice);
        }
    }
}
