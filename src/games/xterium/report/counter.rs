//! The cheapest fleets that win, and why each does.

use super::BattleView;
use crate::games::xterium::engine::{Counter, Doubt, Fleet, SAFE_PERCENT, Side, Sizing, UnitId};
use crate::games::xterium::words::say;
use crate::report::{Report, Section, grouped};

pub struct Counters<'a> {
    /// The battle before anything is added.
    pub asked: BattleView<'a>,
    /// The cheapest first.
    pub options: Vec<(&'a Counter<'a>, BattleView<'a>)>,
}

impl Counters<'_> {
    /// The player's own ships.
    pub fn own(&self) -> Fleet {
        self.asked.battle.own_fleet()
    }

    /// One sentence or two.
    pub fn why(&self, counter: &Counter, view: &BattleView) -> Vec<String> {
        let (language, losses) = (view.language, &view.estimate.losses);
        let is_added = |unit: UnitId| counter.added.count(unit) > 0 || counter.added.types() == 0;
        // What the player's own shots cannot all hurt, and the added ones can.
        let bounced_off = |view: &BattleView, shooter| {
            let bounced = view.estimate.losses.attacker.reasons.bounced.iter();
            Vec::from_iter(
                bounced.filter(|it| it.shooter == shooter).flat_map(|it| it.targets.clone()),
            )
        };
        let fleet = counter.fleet();
        let mut shielded =
            Vec::from_iter(view.battle.fleet(Side::Defender).groups().map(|it| it.0));
        shielded.retain(|target| {
            let mut armed = fleet.groups().filter(|it| {
                view.battle.catalog[it.0].attack > 0.0 && counter.added.count(it.0) < it.1
            });
            let is_missed = armed.clone().next().is_some()
                && armed.all(|it| bounced_off(view, it.0).contains(target));
            is_missed && counter.added.groups().any(|it| !bounced_off(view, it.0).contains(target))
        });
        let pierces = (!shielded.is_empty())
            .then(|| say!(language, "counter-pierces", units = view.names(&shielded)));
        let rapid_fire =
            losses.attacker.reasons.rapid_fire.iter().find(|it| is_added(it.shooter)).map(|it| {
                let value =
                    grouped(language, view.battle.catalog.rapid_fire(it.shooter, it.target) as f64);
                say!(
                    language,
                    "counter-rapid-fire",
                    shooter = view.name(it.shooter),
                    target = view.name(it.target),
                    value = value
                )
            });
        let bounced = losses
            .defender
            .reasons
            .bounced
            .iter()
            .filter(|it| it.targets.iter().any(|&it| is_added(it)));
        let bounced = Vec::from_iter(bounced.map(|it| it.shooter));
        let bounced = (!bounced.is_empty())
            .then(|| say!(language, "counter-bounce", units = view.names(&bounced)));
        let reasons = Vec::from_iter([pierces, rapid_fire, bounced].into_iter().flatten().take(2));
        match reasons[..] {
            _ if view.battle.is_undefended() => vec![say!(language, "counter-carries")],
            [] => vec![say!(language, "counter-firepower")],
            _ => reasons,
        }
    }

    fn cost(&self, view: &BattleView, fleet: &Fleet) -> String {
        view.amount(fleet.beyond(&self.own()).cost(view.battle.catalog))
    }

    /// What the title leaves out about the cheapest.
    fn first(&self, counter: &Counter, view: &BattleView) -> Section {
        let (language, estimate) = (view.language, &view.estimate);
        let (wins, lost) = (
            view.percent(estimate.chances.wins.attacker),
            view.amount(estimate.losses.attacker.cost.mean),
        );
        let (safe, is_added) = (counter.safe_fleet(), counter.added.types() > 0);
        let figures = match is_added {
            true => say!(language, "counter-figures", wins = wins, lost = lost),
            false => say!(language, "counter-loses", lost = lost),
        };
        let cost = self.cost(view, &safe);
        let safe = match self.own().types() {
            _ if view.battle.is_undefended() || !is_added => None,
            0 => Some(say!(language, "counter-safe", fleet = view.fleet(&safe), cost = cost)),
            _ => Some(say!(language, "counter-safe-more", more = SAFE_PERCENT - 100, cost = cost)),
        };
        let added = (view.battle.is_undefended() && is_added).then(|| self.other(counter, view));
        let why = self.why(counter, view).into_iter().take(1);
        Section::text(
            [added.unwrap_or(figures)].into_iter().chain(why).chain(safe).chain(doubts(view)),
        )
    }

    fn other(&self, counter: &Counter, view: &BattleView) -> String {
        let (fleet, cost) = (view.fleet(&counter.added), self.cost(view, &counter.fleet()));
        let lost = view.amount(view.estimate.losses.attacker.cost.mean);
        say!(view.language, "counter-other", fleet = fleet, cost = cost, lost = lost)
    }
}

fn doubts(view: &BattleView) -> Option<String> {
    let flips = view.estimate.flips.iter().map(|&(doubt, _)| match doubt {
        Doubt::NoBounce => say!(view.language, "counter-needs-bounce"),
        Doubt::NoResearch | Doubt::MoreResearch => say!(view.language, "counter-needs-research"),
    });
    Some(format!("⚠️ {}", flips.reduce(|all, next| format!("{all} {next}"))?))
}

fn none(asked: &BattleView) -> Report {
    let (language, immune) = (asked.language, asked.battle.immune_to_all());
    let mut title = say!(language, "counter-none", sure = Sizing::SURE);
    let why = if immune.is_empty() {
        say!(language, "counter-none-hint")
    } else {
        say!(language, "counter-none-immune", units = asked.names(&immune))
    };
    if !immune.is_empty() && !asked.rests_on_bounce() {
        title = say!(language, "battle-title-bounce", title = title);
    }
    let lines = [why].into_iter().chain(asked.alerts());
    Report {
        footnote: say!(language, "battle-estimate"),
        details: vec![Section::text(asked.notes().into_iter().chain([asked.method()]))],
        ..Report::brief(asked.qualified(title, None), lines)
    }
}

pub fn counters(found: &Counters) -> Report {
    let (asked, sure) = (&found.asked, Sizing::SURE);
    let language = asked.language;
    let Some((first, view)) = found.options.first() else { return none(asked) };
    let (fleet, cost) =
        (view.fleet(&first.added), view.amount(first.added.cost(view.battle.catalog)));
    let title = match (found.own().types(), first.added.types()) {
        _ if view.battle.is_undefended() => say!(language, "battle-undefended"),
        (_, 0) => say!(
            language,
            "counter-enough",
            wins = view.percent(view.estimate.chances.wins.attacker)
        ),
        (0, _) => say!(language, "counter-bring", fleet = fleet, cost = cost),
        _ => say!(language, "counter-add", fleet = fleet, cost = cost),
    };
    let other = |((counter, other), number): (&(&Counter, BattleView), usize)| {
        let own_doubts = doubts(other).filter(|it| Some(it) != doubts(view).as_ref());
        [format!("{number}. {}", found.other(counter, other))].into_iter().chain(own_doubts)
    };
    let others = Section::text(found.options.iter().zip(1..).skip(1).flat_map(other));
    let sections = [found.first(first, view), others, Section::text(asked.alerts())];
    let in_full = |((counter, view), number): (&(&Counter, BattleView), usize)| {
        let typed = |fleet| format!("`{}`", view.battle.catalog.print(&fleet, language));
        let safe = say!(language, "counter-safe-in-full", fleet = typed(counter.safe_fleet()));
        let lines = [
            vec![typed(counter.fleet()), safe],
            view.odds(),
            found.why(counter, view),
            view.warnings(),
        ]
        .concat();
        let profit = say!(language, "profit", profit = view.spread(view.estimate.profit));
        Section::text(lines.into_iter().chain([profit])).headed(say!(
            language,
            "counter-option",
            number = number
        ))
    };
    let method = say!(language, "counter-method", sure = sure, more = SAFE_PERCENT - 100);
    let method =
        (!view.battle.is_undefended()).then_some(method).into_iter().chain([view.method()]);
    let notes = Section::text(asked.notes().into_iter().chain(view.cargo()).chain(method));
    Report {
        footnote: say!(language, "battle-estimate"),
        details: found.options.iter().zip(1..).map(in_full).chain([notes]).collect(),
        ..Report::new(view.qualified(title, None), sections)
    }
}
