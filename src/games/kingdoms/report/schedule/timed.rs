//! Words a plan that runs to a set time: its army at that time, the orders that lead there, and
//! whether its mana can last.

use super::rows::{Entry, Row, entries, rows};
use crate::games::kingdoms::engine::{
    AT, Outlook, Plan, Repeat, Sample, State, Tick, Upkeep, tally,
};
use crate::games::kingdoms::report::PlanView;
use crate::games::kingdoms::report::names::builder_name;
use crate::games::kingdoms::report::view::counted;
use crate::games::kingdoms::words::say;
use crate::phrase::Case;
use crate::report::Section;
use crate::report::figures::columns;

/// The most types of troops that a title names. With more, it gives only the number of troops.
const MAX_NAMED: usize = 2;
/// The least wasted mana that a reply mentions outside its details. A little is usual, since the
/// pool can overflow during the first walk.
const MIN_WASTE: f64 = 100.0;
/// The most rows that [`marks`] aims for in a table over time.
const MAX_MINUTES: u32 = 10;
/// Builders of one type that make the same units share a table if there are at least this many.
const SMALLEST_CREW: usize = 3;

pub fn title(view: PlanView, plan: &Plan) -> String {
    let state = plan.state(view.player);
    let (army, income) = (army(view, &state), view.rate(state.income));
    say!(view.language, "timed-title", time = end(plan), army = army, income = income)
}

/// Returns the time that was asked about, or else the time at which the run ended.
pub fn end(plan: &Plan) -> String {
    plan.setup.skirmish.at.map_or(plan.run.end.tick.to_string(), |at| at.to_string())
}

pub fn army(view: PlanView, state: &State) -> String {
    let troops: Vec<_> = state.troops(view.player).collect();
    if (1..=MAX_NAMED).contains(&troops.len()) {
        return view.list(&troops);
    }
    say!(view.language, "timed-troops", count = troop_count(view, state))
}

fn troop_count(view: PlanView, state: &State) -> usize {
    state.troops(view.player).map(|(_, count)| count).sum()
}

pub fn first_troop(view: PlanView, plan: &Plan) -> Option<String> {
    let (tick, unit) = plan.first_troop(view.player)?;
    Some(say!(view.language, "timed-first-troop", unit = view.name(unit), time = tick.clock()))
}

/// Says so if the plan runs to a default time because the request gave none.
pub fn assumed_end(views: &[PlanView], plan: &Plan) -> Option<String> {
    let time = plan
        .setup
        .skirmish
        .at
        .filter(|_| views.iter().all(|view| view.asked.get(&AT).is_none()))?;
    Some(say!(views.first()?.language, "timed-assumed", time = time.to_string()))
}

/// Returns the times for a table's rows: each whole minute before `end`, and then `end`. A long run
/// takes steps of several minutes.
pub fn marks(end: Tick) -> impl Iterator<Item = Tick> {
    let mut steps = [1, 2, 5, 10, 30, 60].into_iter().map(|minutes| minutes * Tick::MINUTE.0);
    let step = steps.find(|step| end.0 <= step * MAX_MINUTES).unwrap_or(120 * Tick::MINUTE.0);
    (step..end.0).step_by(step as usize).map(Tick).chain([end])
}

/// Lists the troops if there are too many types for the title to name.
pub fn mixed_army(view: PlanView, plan: &Plan) -> Option<String> {
    let troops = Vec::from_iter(plan.state(view.player).troops(view.player));
    (plan.is_race() && troops.len() > MAX_NAMED).then(|| view.list(&troops))
}

/// Tabulates the troops, army value, income and mana over time.
pub fn minutes(view: PlanView, plan: &Plan) -> Section {
    let language = view.language;
    let head = vec![
        String::new(),
        say!(language, "timed-column-troops"),
        say!(language, "timed-column-army"),
        say!(language, "compare-income"),
        say!(language, "compare-mana"),
    ];
    let row = |tick: Tick| {
        let sample: Option<&Sample> = plan.minutes.iter().find(|sample| sample.tick == tick);
        let state = plan.state_at(view.player, sample.unwrap_or(&plan.run.end));
        let troops = troop_count(view, &state).to_string();
        let (army, income) = (view.mana(state.army), view.rate(state.income));
        vec![tick.clock(), troops, army, income, view.mana(state.mana)]
    };
    let table: Vec<_> = [head].into_iter().chain(marks(plan.run.end.tick).map(row)).collect();
    Section::table(columns(&table))
}

/// Lists the orders to give, in a table for each builder. A crew shares one table: it is several
/// builders of one type that each do nothing but make the same units.
pub fn orders(view: PlanView, plan: &Plan) -> Vec<Section> {
    let lists: Vec<_> = (plan.build.builders(view.player))
        .map(|(builder, unit)| (builder, unit, entries(view, plan, builder)))
        .collect();
    let crews: Vec<_> = (lists.iter())
        .map(|(_, unit, entries)| match rows(entries)[..] {
            [row] => Some((*unit, row.products()?)),
            _ => None,
        })
        .collect();
    let line = |row: Row| row.order(view);
    let heading = |builder: String| say!(view.language, "plan-starts", builder = builder);
    let table = |(at, (builder, unit, entries)): (usize, &(_, _, Vec<Entry>))| {
        let is_member = |&other: &usize| crews[at].is_some() && crews[other] == crews[at];
        let crew: Vec<_> = (0..lists.len()).filter(is_member).collect();
        if crew.len() < SMALLEST_CREW {
            let lines = rows(entries).into_iter().map(line);
            return Some(Section::table(lines).headed(heading(builder_name(view, plan, *builder))));
        }
        (crew[0] == at).then(|| {
            let all: Vec<_> = crew
                .iter()
                .flat_map(|&member| {
                    let (_, _, entries) = &lists[member];
                    entries.clone()
                })
                .collect();
            Section::table([line(Row::of(&all))])
                .headed(heading(counted(view.name(*unit), crew.len())))
        })
    };
    lists.iter().enumerate().filter_map(table).collect()
}

/// Lists the jobs that no builder has begun by the end.
pub fn not_started(view: PlanView, plan: &Plan) -> Option<String> {
    let mut is_started = vec![false; plan.build.steps.len()];
    plan.run.spans.iter().chain(&plan.run.unfinished).for_each(|span| is_started[span.step] = true);
    let steps = plan.build.steps.iter().zip(is_started);
    let waiting = steps.filter(|&(step, is_started)| !is_started && step.repeat == Repeat::Once);
    let units = tally(waiting.filter_map(|(step, _)| Some((step.job()?.unit, 1))));
    (!units.is_empty()).then(|| {
        say!(view.language, "timed-not-started", time = end(plan), units = view.list(&units))
    })
}

/// Sums up the mana in one line, with whichever of these apply: the time spent short of it, what is
/// left, when it would run out, and what was wasted.
pub fn mana(view: PlanView, plan: &Plan) -> String {
    let (language, outlook) = (view.language, plan.outlook(view.player));
    let short = plan.shortfalls.first().map(|first| {
        say!(
            language,
            "timed-short",
            time = view.seconds(plan.run.slowed),
            from = first.start.clock()
        )
    });
    let unspent = (outlook != Some(Outlook::Short))
        .then(|| say!(language, "timed-unspent", mana = view.mana(plan.run.end.mana)));
    let outlook = match outlook {
        Some(Outlook::RunsOut(tick)) => Some(say!(language, "timed-runs-out", time = tick.clock())),
        Some(Outlook::Lasts(tick)) => Some(say!(language, "timed-lasts", time = tick.clock())),
        Some(Outlook::Short) | None => None,
    };
    Vec::from_iter([short, unspent, outlook, wasted(view, plan)].into_iter().flatten()).join(" · ")
}

pub fn wasted(view: PlanView, plan: &Plan) -> Option<String> {
    (plan.run.wasted.0 >= MIN_WASTE)
        .then(|| say!(view.language, "timed-wasted", mana = view.mana(plan.run.wasted)))
}

/// Gives the army's cost, its first troop, and the mana that the nonstop steps take.
pub fn standing(view: PlanView, plan: &Plan) -> Section {
    let army = plan.state(view.player).army;
    let army = (army.0 > 0.0).then(|| say!(view.language, "timed-army", value = view.mana(army)));
    let spending = plan.upkeep(view.player).map(|upkeep| spending(view, &upkeep));
    Section::text([army, first_troop(view, plan), spending].into_iter().flatten())
}

fn spending(view: PlanView, upkeep: &Upkeep) -> String {
    let (language, mana) = (view.language, view.rate(upkeep.drain));
    let units = Vec::from_iter(upkeep.units.iter().map(|&unit| view.plural(Case::Genitive, unit)))
        .join(", ");
    let spending = say!(language, "upkeep", units = units, mana = mana);
    match upkeep.lodestones {
        Some(count) => say!(language, "upkeep-lodestones", spending = spending, count = count),
        None => spending + ".",
    }
}
