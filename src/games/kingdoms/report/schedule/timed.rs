//! A plan that runs to a time: the army then, the way there, and whether the spending can last.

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

/// More types of troops than this are only counted in a title.
const MAX_NAMED: usize = 2;
/// Less wasted mana than this is left to the details. The first walk alone wastes some.
const MIN_WASTE: f64 = 100.0;
const MAX_MINUTES: u32 = 10;
/// From this many on, builders of one type that make the same share a table.
const SMALLEST_CREW: usize = 3;

pub fn title(view: PlanView, plan: &Plan) -> String {
    let state = plan.state(view.player);
    let (army, income) = (army(view, &state), view.rate(state.income));
    say!(view.language, "timed-title", time = end(plan), army = army, income = income)
}

/// The time asked about, or else the last finish.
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

/// Says so if the end is the usual one for a nonstop build, and not one that was asked about.
pub fn assumed_end(views: &[PlanView], plan: &Plan) -> Option<String> {
    let time = plan
        .setup
        .skirmish
        .at
        .filter(|_| views.iter().all(|view| view.asked.get(&AT).is_none()))?;
    Some(say!(views.first()?.language, "timed-assumed", time = time.to_string()))
}

/// Each whole minute before `end`, thinned for a long run, and then `end`.
pub fn marks(end: Tick) -> impl Iterator<Item = Tick> {
    let mut steps = [1, 2, 5, 10, 30, 60].into_iter().map(|minutes| minutes * Tick::MINUTE.0);
    let step = steps.find(|step| end.0 <= step * MAX_MINUTES).unwrap_or(120 * Tick::MINUTE.0);
    (step..end.0).step_by(step as usize).map(Tick).chain([end])
}

/// The troops that the title only counts.
pub fn mixed_army(view: PlanView, plan: &Plan) -> Option<String> {
    let troops = Vec::from_iter(plan.state(view.player).troops(view.player));
    (plan.is_race() && troops.len() > MAX_NAMED).then(|| view.list(&troops))
}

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

/// A table for each builder, or for a crew whose members all do one and the same thing.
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
            let all: Vec<_> = crew.iter().flat_map(|&member| lists[member].2.clone()).collect();
            Section::table([line(Row::of(&all))])
                .headed(heading(counted(view.name(*unit), crew.len())))
        })
    };
    lists.iter().enumerate().filter_map(table).collect()
}

/// The jobs that nobody has begun by the end.
pub fn not_started(view: PlanView, plan: &Plan) -> Option<String> {
    let mut is_started = vec![false; plan.build.steps.len()];
    plan.run.spans.iter().chain(&plan.run.unfinished).for_each(|it| is_started[it.step] = true);
    let steps = plan.build.steps.iter().zip(is_started);
    let waiting = steps.filter(|&(step, is_started)| !is_started && step.repeat == Repeat::Once);
    let units = tally(waiting.filter_map(|(step, _)| Some((step.job()?.unit, 1))));
    (!units.is_empty()).then(|| {
        say!(view.language, "timed-not-started", time = end(plan), units = view.list(&units))
    })
}

/// What is wrong with the mana, or else what is left, and when it runs out.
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

/// The army's cost, its first troop, and what keeping up the nonstop steps takes.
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
