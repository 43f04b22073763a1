//! The fleets that win or the defences that hold, and why each does.

use super::writing::listed;
use super::{BattleView, why};
use crate::games::xterium::engine::{
    Aim, Counter, Doubt, Fleet, Pool, SAFE_PERCENT, Side, Sizing, UnitId,
};
use crate::games::xterium::words::{MESSAGES, say};
use crate::report::{Report, Section, grouped};

/// A title spells out a fleet of up to this many types. The later options list one type more before
/// they may be cut short.
const MAX_TYPES: usize = 3;

/// All that the reply to `/counter` or `/defend` is made from.
pub struct Counters<'a> {
    /// The battle before anything is added.
    pub asked: BattleView<'a>,
    pub pool: Pool,
    /// Each option with the view of its battle, the best first.
    pub options: Vec<(&'a Counter<'a>, BattleView<'a>)>,
    /// If the player's own fleet wins already, the cheapest part of it that would win too.
    pub least: Option<Fleet>,
}

impl Counters<'_> {
    /// The player's own units.
    pub fn own(&self) -> Fleet {
        self.asked.battle.own_fleet(self.pool.side)
    }

    /// Explains in up to two sentences why an option works.
    pub fn why(&self, counter: &Counter, view: &BattleView) -> Vec<String> {
        let (language, losses) = (view.language, &view.estimate.losses);
        if self.pool.side == Side::Defender {
            return why::in_short(view).lines;
        }
        let is_added = |unit: UnitId| counter.added.count(unit) > 0 || counter.added.types() == 0;
        let bounced_off = |view: &BattleView, shooter| {
            let bounced = view.estimate.losses.attacker.reasons.bounced.iter();
            Vec::from_iter(
                bounced.filter(|it| it.shooter == shooter).flat_map(|it| it.targets.clone()),
            )
        };
        let fleet = counter.fleet(&self.pool);
        // Find the defenders that all the player's own shots bounce off, but an added ship's do
        // not.
        let mut shielded =
            Vec::from_iter(view.battle.fleet(Side::Defender).groups().map(|(unit, _)| unit));
        shielded.retain(|target| {
            let mut armed = fleet.groups().filter(|&(unit, count)| {
                view.battle.catalog[unit].attack > 0.0 && counter.added.count(unit) < count
            });
            let is_missed = armed.clone().next().is_some()
                && armed.all(|(unit, _)| bounced_off(view, unit).contains(target));
            is_missed
                && counter.added.groups().any(|(unit, _)| !bounced_off(view, unit).contains(target))
        });
        let pierces = (!shielded.is_empty())
            .then(|| say!(language, "counter-pierces", units = view.kinds(&shielded)));
        let rapid_fire =
            losses.attacker.reasons.rapid_fire.iter().find(|pair| is_added(pair.shooter)).map(
                |pair| {
                    let value = grouped(
                        language,
                        view.battle.catalog.rapid_fire(pair.shooter, pair.target) as f64,
                    );
                    say!(
                        language,
                        "counter-rapid-fire",
                        shooter = view.kind(pair.shooter),
                        target = view.kind(pair.target),
                        value = value
                    )
                },
            );
        let bounced = losses
            .defender
            .reasons
            .bounced
            .iter()
            .filter(|bounce| bounce.targets.iter().any(|&target| is_added(target)));
        let bounced = Vec::from_iter(bounced.map(|it| it.shooter));
        let bounced = (!bounced.is_empty())
            .then(|| say!(language, "counter-bounce", units = view.kinds(&bounced)));
        let reasons = Vec::from_iter([pierces, rapid_fire, bounced].into_iter().flatten().take(2));
        match reasons[..] {
            _ if counter.added.types() > 0 && counter.is_only_cargo() => {
                vec![say!(language, "counter-carries")]
            }
            [] => vec![say!(language, "counter-firepower")],
            _ => reasons,
        }
    }

    fn title(&self, counter: &Counter, view: &BattleView) -> String {
        let (language, added) = (view.language, &counter.added);
        let cost = view.amount(counter.cost());
        let fleet = match added.types() {
            0..=MAX_TYPES => view.as_object(added),
            count => say!(language, "counter-types", count = count),
        };
        match (self.pool.side, self.own().types(), added.types()) {
            (Side::Defender, _, 0) => say!(language, "defend-enough"),
            (Side::Defender, ..) => say!(language, "defend-build", fleet = fleet, cost = cost),
            (_, _, 0) => say!(language, "counter-enough"),
            _ if self.pool.is_hangar => say!(language, "counter-send", fleet = fleet),
            (_, 0, _) => say!(language, "counter-bring", fleet = fleet, cost = cost),
            _ => say!(language, "counter-add", fleet = fleet, cost = cost),
        }
    }

    /// Returns what the defender loses if he builds nothing. It is `None` for an attacker's
    /// request, or if the planet's resources are not known.
    fn stake(&self) -> Option<f64> {
        let battle = Some(&self.asked.battle).filter(|_| self.pool.side == Side::Defender)?;
        Some(battle.plunder.of(battle.resources?).total() + self.asked.estimate.lost_after_repair)
    }

    /// Warns if a defence costs more than is at stake, and says so if every one that holds does.
    fn not_worth_it(&self, counter: &Counter) -> Option<String> {
        let stake = self.asked.amount(self.stake().filter(|&stake| counter.cost() > stake)?);
        let holds = self.options.iter().filter(|(other, _)| other.aim != Aim::Deter);
        Some(match holds.map(|(other, _)| Some(other.cost())).all(|cost| cost > self.stake()) {
            true => say!(self.asked.language, "defend-none-pays", stake = stake),
            false => say!(self.asked.language, "defend-dear", stake = stake),
        })
    }

    /// Words the attacker's chance and profit, and for a defence also the defender's losses.
    fn figures(&self, view: &BattleView) -> String {
        let (language, estimate) = (view.language, &view.estimate);
        let (wins, profit) =
            (view.percent(estimate.chances.wins.attacker), view.amount(estimate.profit.mean));
        match (self.pool.side, view.battle.resources) {
            (Side::Attacker, Some(_)) => {
                say!(language, "counter-figures", wins = wins, profit = profit)
            }
            (Side::Attacker, None) => {
                say!(language, "counter-figures-no-loot", wins = wins, profit = profit)
            }
            (Side::Defender, _) => say!(
                language,
                "defend-figures",
                wins = wins,
                profit = profit,
                lost = view.amount(estimate.lost_after_repair)
            ),
        }
    }

    /// Words what the title leaves out about the best option.
    fn first(&self, counter: &Counter, view: &BattleView) -> Section {
        let (language, is_attack) = (view.language, self.pool.side == Side::Attacker);
        let fleet = (counter.added.types() > MAX_TYPES).then(|| view.fleet(&counter.added));
        let least = self.least.as_ref().filter(|part| **part != self.own()).map(|part| {
            let share =
                view.percent(part.cost(view.battle.catalog) / self.own().cost(view.battle.catalog));
            say!(language, "counter-least", share = share, fleet = view.fleet(part))
        });
        let is_loss =
            is_attack && view.battle.resources.is_some() && view.estimate.profit.mean < 0.0;
        let why = self
            .why(counter, view)
            .into_iter()
            .take(usize::from(self.options.len() < 2 && least.is_none()));
        let has_spare = counter.safe_fleet(&self.pool)
            == counter.fleet(&self.pool).times(SAFE_PERCENT as f64 / 100.0);
        let safe = (is_attack && has_spare && !self.pool.is_hangar && !counter.is_only_cargo())
            .then(|| say!(language, "counter-safe", more = SAFE_PERCENT - 100));
        let lines = [
            fleet,
            Some(self.figures(view)),
            view.recyclers().filter(|_| is_attack),
            (counter.aim == Aim::HoldWithMargin).then(|| say!(language, "defend-margin")),
            self.not_worth_it(counter),
            is_loss.then(|| say!(language, "counter-loss")),
            least,
        ];
        Section::text(
            lines
                .into_iter()
                .flatten()
                .chain(why)
                .chain(safe)
                .chain(warning(doubts(counter, view))),
        )
    }

    /// Words one of the options after the first, in short.
    fn other(&self, number: usize, counter: &Counter, view: &BattleView) -> String {
        let language = view.language;
        let aim = MESSAGES.choice(language, "aim", counter.aim);
        if counter.added.types() == 0 {
            return format!("{number}. {aim}: {}", say!(language, "defend-as-it-is"));
        }
        let groups = counter.added.groups().map(|group| view.fleet(&Fleet::from_iter([group])));
        let (fleet, cost) = (listed(language, MAX_TYPES + 1, groups), view.amount(counter.cost()));
        let line =
            say!(language, "counter-other", number = number, aim = aim, fleet = fleet, cost = cost);
        match self.pool.side {
            Side::Attacker => say!(
                language,
                "counter-earns",
                line = line,
                profit = view.amount(view.estimate.profit.mean)
            ),
            Side::Defender => format!("{line}\n{}", self.figures(view)),
        }
    }

    /// Words an option for the details, with its fleets as text that can be typed back.
    fn in_full(&self, number: usize, counter: &Counter, view: &BattleView) -> Section {
        let language = view.language;
        let typed = |fleet| format!("`{}`", view.battle.catalog.print(&fleet, language));
        let safe =
            say!(language, "counter-safe-in-full", fleet = typed(counter.safe_fleet(&self.pool)));
        let fleets = vec![typed(counter.fleet(&self.pool)), safe];
        let profit = view.profit();
        let lines = [
            fleets,
            view.odds(),
            self.why(counter, view),
            view.warnings(),
            Vec::from_iter(profit.heading),
            profit.lines,
        ];
        let aim = MESSAGES.choice(language, "aim", counter.aim);
        Section::text(lines.concat()).headed(format!("{number}. {aim}"))
    }

    /// Makes the report for a search that found no option.
    fn none(&self) -> Report {
        let (asked, language, sure) = (&self.asked, self.asked.language, Sizing::SURE);
        let is_attack = self.pool.side == Side::Attacker;
        let immune = if is_attack { self.pool.immune(&asked.battle) } else { Vec::new() };
        let title = match self.pool.is_hangar {
            _ if !is_attack => say!(language, "defend-none"),
            true => say!(language, "counter-none-of-yours", sure = sure),
            false => say!(language, "counter-none", sure = sure),
        };
        let (title, why) = match immune[..] {
            [] if self.pool.is_hangar => (title, vec![]),
            [] if !is_attack => (title, vec![say!(language, "defend-move-away")]),
            [] => (title, vec![say!(language, "counter-none-hint")]),
            _ => {
                let least = self.pool.least_attack(&asked.battle).map(|bonus| {
                    say!(language, "counter-least-attack", percent = grouped(language, bonus.get()))
                });
                let why = [say!(language, "counter-none-immune", units = asked.kinds(&immune))]
                    .into_iter()
                    .chain(least);
                let is_told = asked.rests_on_bounce();
                (
                    if is_told {
                        title
                    } else {
                        say!(language, "battle-title-bounce", title = title)
                    },
                    why.collect(),
                )
            }
        };
        let next = self.pool.is_hangar.then(|| say!(language, "counter-none-of-yours-hint"));
        Report {
            footnote: say!(language, "battle-estimate"),
            details: vec![Section::text(asked.notes().into_iter().chain([asked.method()]))],
            ..Report::brief(
                asked.qualified(title, None),
                why.into_iter().chain(next).chain(asked.alerts()),
            )
        }
    }
}

/// Words the assumptions that an option rests on.
fn doubts(counter: &Counter, view: &BattleView) -> Vec<String> {
    let flips = view.estimate.flips.iter().map(|&(doubt, _)| match doubt {
        Doubt::NoBounce => say!(view.language, "counter-needs-bounce"),
        Doubt::NoResearch | Doubt::MoreResearch => say!(view.language, "counter-needs-research"),
    });
    let mut flips = Vec::from_iter(flips);
    flips.dedup();
    flips.extend(counter.has_fodder.then(|| say!(view.language, "counter-needs-fodder")));
    flips.extend((counter.aim == Aim::Hold).then(|| say!(view.language, "defend-no-margin")));
    flips
}

fn warning(doubts: Vec<String>) -> Option<String> {
    (!doubts.is_empty()).then(|| format!("⚠️ {}", doubts.join(" ")))
}

pub fn counters(found: &Counters) -> Report {
    let (asked, sure) = (&found.asked, Sizing::SURE);
    let language = asked.language;
    let Some((first, view)) = found.options.first() else { return found.none() };
    let numbered = || found.options.iter().zip(1..);
    let other = |((counter, other), number): (&(&Counter, BattleView), usize)| {
        let mut own_doubts = doubts(counter, other);
        own_doubts.retain(|doubt| !doubts(first, view).contains(doubt));
        [found.other(number, counter, other)].into_iter().chain(warning(own_doubts))
    };
    let lacks_loot = found.pool.side == Side::Defender && asked.battle.resources.is_none();
    let others = numbered()
        .skip(1)
        .flat_map(other)
        .chain(lacks_loot.then(|| say!(language, "defend-no-resources")));
    let sections = [found.first(first, view), Section::text(others), Section::text(view.alerts())];
    let method = match found.pool.side {
        Side::Attacker => say!(language, "counter-method", sure = sure, more = SAFE_PERCENT - 100),
        Side::Defender => say!(language, "defend-method", most = 100 - sure),
    };
    let method =
        (!view.battle.is_undefended()).then_some(method).into_iter().chain([view.method()]);
    let notes = Section::text(view.notes().into_iter().chain(view.cargo()).chain(method));
    let in_full = numbered().map(|((counter, view), number)| found.in_full(number, counter, view));
    Report {
        footnote: say!(language, "battle-estimate"),
        details: in_full.chain([notes]).collect(),
        ..Report::new(view.qualified(found.title(first, view), None), sections)
    }
}
