//! `/unit`.

use super::complete;
use super::reading::Reader;
use crate::command::{
    Action, Answer, Command, Context, Field, FieldMistake, Handler, Input, Question, Read, Request,
};
use crate::games::kingdoms::engine::{
    BALANCE, Counter, Matchups, Mistake, MistakeKind, Options, PACE, Pace, Player, Reading, SIDE,
    SITES, Setup, SideId, Suggestion, UnitId, earliest,
};
use crate::games::kingdoms::report::{Counters, PlanView, side_name};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::games::kingdoms::{json, report};
use crate::param::{AnyParam, MOD, Values};
use crate::phrase::{Choice, Language, Names, Span, key};
use crate::report::{Explained, Report};

pub static UNIT: Command = Command {
    inputs: &[Input::optional("name")],
    options: &[SIDE.any, BALANCE.any, MOD.any],
    always_pinned: &[SIDE.any, BALANCE.any],
    has_details: true,
    has_completion: true,
    ..Command::new("unit", &MESSAGES, &Lookup)
};

struct Lookup;

impl Handler for Lookup {
    /// Naming a side makes the request a question about that side, so the replay line always keeps
    /// it.
    fn usual(&self, line: &Request, _: &Context) -> Values {
        line.command.usual().with(&SIDE, None)
    }

    fn read(&self, request: &Request, cx: &Context) -> Read {
        read(request, cx)
    }

    fn complete(&self, _: usize, typed: &str, given: &Values, cx: &Context) -> Vec<String> {
        complete_name(typed, given, cx)
    }

    fn complete_option(
        &self,
        option: AnyParam,
        typed: &str,
        given: &Values,
        cx: &Context,
    ) -> Vec<String> {
        complete::option(option, typed, given, cx)
    }
}

fn read(request: &Request, cx: &Context) -> Read {
    let (reader, text) = (Reader::new(request, cx)?, request.input(0));
    let whole =
        |kind| reader.mistake(request, Field::Input(0), Mistake::new(kind, Span::default()), cx);
    if let Some(reading) = read_side(text, &reader).transpose().map_err(whole)? {
        return Ok(Question::new(move |cx| {
            let view = reader.view(&reading, cx);
            let (report, json) = (report::side(view), cx.json(|| json::side(view)));
            Ok(Answer { report, json, replay: None, found: None, actions: Vec::new() })
        }));
    }
    let (reading, side) =
        read_unit(text, &reader).map_err(|mistake| unit_mistake(&reader, request, mistake, cx))?;
    let mut other_sides =
        reader.catalog.other_sides(reader.view(&reading, cx).player.roster, text, reading.read);
    other_sides.retain(|_| side.is_none());
    Ok(Question::new(move |cx| {
        let (view, unit) = (reader.view(&reading, cx), reading.read);
        let counters = side.map(|side| counters(view, unit, side));
        // If the side that was asked about lacks the unit, its counters replace the unit's card.
        let foreign = counters.as_ref().filter(|counters| !counters.view.player.has(unit));
        let is_card = foreign.is_none() || cx.wants_json;
        let matchups = if is_card {
            Matchups::new(view.player.roster, unit, &cx.budget)
        } else {
            Matchups::default()
        };
        let card = report::unit(view, unit, &other_sides, &matchups);
        let report = match (counters.as_ref().map(report::counters), foreign) {
            (Some(counters), Some(_)) => counters,
            (Some(own), None) if counters.as_ref().is_some_and(|it| !it.each.is_empty()) => {
                let section =
                    own.details.into_iter().next().map(|section| section.headed(own.title));
                Report { details: card.details.into_iter().chain(section).collect(), ..card }
            }
            _ => card,
        };
        // Only the Details button needs a replay line. Another side's unit is written as its code,
        // since its name could also be that of a unit of the side that was asked about.
        let (name, pinned) = match foreign {
            Some(counters) => (view.player.unit(unit).code.clone(), counters.view.pinned()),
            None => (view.player.spelling(unit, cx.language), view.pinned()),
        };
        let replay =
            (!report.details.is_empty()).then(|| Request::new(&UNIT, [name]).pinned(&pinned));
        let actions = Vec::from_iter(replay.as_ref().map(|_| Action::Details));
        let json = cx.json(|| {
            let mut json = json::unit(view, unit, &other_sides, &matchups);
            json["counters"] = counters.as_ref().map(json::counters).into();
            json
        });
        Ok(Answer { report, json, replay, found: None, actions })
    }))
}

/// Reads the unit with the setup of its own side. Also returns the side that was asked about, if
/// any, which may be another.
fn read_unit(text: &str, reader: &Reader) -> Result<(Reading<UnitId>, Option<SideId>), Mistake> {
    let Reader { catalog, options } = reader;
    let (reading, side) = match catalog.read_unit(text, options) {
        Err(Mistake { kind: MistakeKind::WrongSide { own, side, .. }, .. }) => {
            let overrides = Values::default().with(&SIDE, own.id);
            (catalog.read_unit(text, &Options { overrides, ..options.clone() })?, Some(side.id))
        }
        other => {
            let reading = other?;
            let side = reading.asked.get(&SIDE);
            (reading, side)
        }
    };
    let side = side.and_then(|name| catalog.roster(reading.setup.skirmish.balance).side(&name));
    Ok((reading, side))
}

/// The units with which `side` can counter `against`, each with how soon the first can be ready.
fn counters(view: PlanView, against: UnitId, side: SideId) -> Counters {
    let (roster, values) = (view.player.roster, view.chosen());
    let values = values.clone().with(&PACE, values.get(&PACE).unwrap_or(Pace::Game));
    let player = Player { setup: Setup::new(roster, side, &values).with_at(None), ..view.player };
    let sites =
        values.get(&SITES).and_then(|reach| reach.sites(player.setup.site)).unwrap_or_default();
    let counters = Counter::all(roster, against, side, player.budget).into_iter();
    let each =
        counters.map(|counter| (counter, earliest(player, counter.unit, sites.clone()))).collect();
    Counters { view: PlanView { player, ..view }, against, each }
}

/// Reads a request for a whole side, which gives a side's name or no name at all. Returns `None`
/// for any other name.
fn read_side(name: &str, reader: &Reader) -> Option<Result<Reading<()>, MistakeKind>> {
    let Reader { catalog, options } = reader;
    let typed = reader.side_in(name, UNIT.options).or(name.trim().is_empty().then(Values::default));
    let asked = typed?.or(&options.given);
    let setup = catalog.setup(&asked, &options.defaults);
    Some(setup.map(|setup| Reading { read: (), setup, asked, assumptions: Vec::new() }))
}

/// Explains a mistake in the name. A word that resembles no unit's name may be a misspelt side, so
/// the nearest side is suggested for it.
fn unit_mistake(
    reader: &Reader,
    request: &Request,
    mistake: Mistake,
    cx: &Context,
) -> FieldMistake {
    let (field, text) = (Field::Input(0), request.input(0));
    if !matches!(mistake.kind, MistakeKind::Unknown(Suggestion::Menu(_))) {
        return reader.mistake(request, field, mistake, cx);
    }
    let (roster, mut names) = (reader.roster(), Names::default());
    for side in roster.sides() {
        Language::ALL
            .iter()
            .for_each(|&language| names.add(&side_name(language, &roster[side]), side));
    }
    let nearest = names.nearest(mistake.span.of(text)).first().copied();
    let nearest = nearest.map(|side| side_name(cx.language, &roster[side]));
    let fix = nearest.as_ref().map(|name| mistake.span.replace(text, name));
    request.mistake(field, mistake.with_fix(fix), |_, word| {
        let hint = say!(cx.language, "unit-unknown-hint");
        Explained::unknown(cx.language, word, &nearest.unwrap_or_default(), hint)
    })
}

fn complete_name(typed: &str, given: &Values, cx: &Context) -> Vec<String> {
    let Some(reader) = Reader::for_text("", given, cx) else { return Vec::new() };
    let roster = reader.roster();
    let language = if typed.is_empty() { cx.language } else { Language::of(typed) };
    let asked = given.get(&SIDE).map(|name| roster.side(&name));
    let is_offered = |side: &SideId| asked.is_none_or(|asked| asked == Some(*side));
    let sides = roster.sides().filter(is_offered).map(|side| side_name(language, &roster[side]));
    let mut names: Vec<_> = sides.filter(|name| key(name).starts_with(&key(typed))).collect();
    for unit in reader.catalog.units_starting(typed) {
        let Some(side) = roster[unit].sides.iter().find(is_offered) else { continue };
        let player = Player::new(&reader.catalog, Setup::new(roster, side, &reader.options.all()));
        let (name, spelling) = (roster[unit].name(language), player.spelling(unit, language));
        let name = if name.to_lowercase() == spelling { name.to_owned() } else { spelling };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
