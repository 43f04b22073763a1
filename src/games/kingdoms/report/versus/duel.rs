//! A fight: who wins, what would turn it, and why.

use crate::games::kingdoms::engine::{
    Army, AuraKind, BALANCE, Balance, Decider, Domain, Effect, Fight, Flight, Kill, Reason, Scouts,
    TOP_LEVEL, Tactic, TurningPoint, UnitId, Verdict,
};
use crate::games::kingdoms::report::units::body;
use crate::games::kingdoms::report::{LETTERS, PlanView, chart};
use crate::games::kingdoms::words::{MESSAGES, say};
use crate::phrase::Case;
use crate::report::chart::Image;
use crate::report::{Report, Section, grouped};

/// A fight, and what would turn it.
pub struct Duel {
    pub fight: Fight,
    pub decider: Option<Decider>,
    pub turn: Option<TurningPoint>,
    /// The side that would win with a scout.
    pub scout: Option<usize>,
}

pub fn duel(view: PlanView, duel: &Duel) -> Report {
    let (language, fight) = (view.language, &duel.fight);
    let balance = MESSAGES.choice(language, "choice", view.player.setup.skirmish.balance);
    let balance = (view.player.setup.skirmish.balance != Balance::default())
        .then(|| view.sourced(BALANCE.any, balance));
    let scouts = (fight.scouts != Scouts::None).then(|| {
        say!(language, "duel-scouts", who = MESSAGES.choice(language, "scouts", fight.scouts))
    });
    let armies = LETTERS.iter().zip(&fight.armies).map(|(letter, it)| army(view, letter, it));
    let head = armies.chain(scouts).chain(balance).chain(view.mod_name()).chain(view.assumed());
    let scout = duel.scout.map(|side| say!(language, "duel-scout-turns", letter = LETTERS[side]));
    let tactic = duel.decider.as_ref().map(|it| decider(view, it, LETTERS[it.side]));
    let result = [
        tactic.clone(),
        end(view, fight),
        duel.turn.and_then(|it| turn(view, it)),
        scout,
        reason(view, fight).filter(|_| tactic.is_none()),
    ];
    let sections = [
        Section::text(head),
        Section::text(result.into_iter().flatten()),
        Section::text(caveats(view, &fight.armies)),
    ];

    let mut details = vec![Section::text(kept(view, fight).chain(hits(view, fight, 0)))];
    details.extend(
        hits(view, fight, TOP_LEVEL)
            .map(|it| Section::text([it]).headed(say!(language, "duel-veteran"))),
    );
    let figures = |unit: UnitId| {
        Section::text(body::figures(view, &view.player.unit(unit).body)).headed(view.name(unit))
    };
    details.extend(types(&fight.armies).into_iter().map(figures));
    details.push(Section::text([say!(language, "duel-method")]));
    let title = title(view, fight);
    let film = (view.cx.wants_film || view.cx.wants_picture)
        .then(|| chart::film(view, fight, &title))
        .flatten();
    Report { details, image: film.map(Image::Film), ..Report::new(title, sections) }
}

fn types<'a>(armies: impl IntoIterator<Item = &'a Army>) -> Vec<UnitId> {
    Army::from_iter(armies.into_iter().flat_map(Army::types).map(|it| (it, 1))).types().collect()
}

fn title(view: PlanView, Fight { runs, .. }: &Fight) -> String {
    let (language, count, [a, b]) = (view.language, runs.count(), [0, 1].map(|it| runs.won_by(it)));
    match (runs.winner(), runs.verdict()) {
        (Some(side), _) => {
            say!(language, "duel-wins", letter = LETTERS[side], wins = [a, b][side], runs = count)
        }
        (None, Some(Verdict::Close)) => say!(language, "duel-close", a = a, b = b, runs = count),
        _ if count == 0 => say!(language, "duel-no-verdict"),
        _ => say!(language, "duel-draw", draws = count - a - b, runs = count),
    }
}

fn army(view: PlanView, letter: &str, army: &Army) -> String {
    let line = format!("{letter} · {}", view.list(army.units()));
    let Some(cost) = army.cost(view.player.roster) else { return line };
    say!(view.language, "duel-army", army = line, mana = view.mana(cost))
}

/// What is left in a typical run, and when.
fn end(view: PlanView, fight: &Fight) -> Option<String> {
    let (language, run) = (view.language, fight.runs.typical()?);
    let Some(side) = run.winner else {
        let is_over = run.sides.iter().all(|it| it.survivors.size() == 0);
        return Some(match run.ticks.since(run.contact) {
            _ if is_over => say!(language, "duel-all-dead"),
            fought if fought >= Fight::MAX_TICKS => say!(language, "duel-out-of-time"),
            _ => say!(language, "duel-stalemate"),
        });
    };
    let (letter, left, fought) =
        (LETTERS[side], &run.sides[side].survivors, run.ticks.since(run.contact));
    let (time, loser) = (fought.clock(), &fight.armies[1 - side]);
    let dealt: f64 = run.sides[side].dealt.iter().map(|&(_, dealt)| dealt).sum();
    let is_unarmed = loser.types().all(|it| !view.player.unit(it).body.is_armed());
    Some(match view.list(left.units()) {
        _ if is_unarmed && dealt > 0.0 && run.sides[1 - side].survivors.size() > 0 => {
            say!(language, "duel-still-stands", letter = LETTERS[1 - side], time = time)
        }
        _ if is_unarmed && dealt > 0.0 => {
            say!(
                language,
                "duel-falls",
                letter = letter,
                units = view.army(Case::Accusative, loser),
                time = time
            )
        }
        _ if run.sides[1 - side].survivors == fight.armies[1 - side] => return None,
        _ if left.size() == 0 => {
            say!(language, "duel-keeps-captives", letter = letter, time = time)
        }
        units => say!(language, "duel-keeps", letter = letter, units = units, time = time),
    })
}

/// The tactic without which `winner` would not win.
pub(super) fn decider(view: PlanView, decider: &Decider, winner: &str) -> String {
    let units = Vec::from_iter(
        decider.kiting.iter().take(3).map(|&unit| view.plural(Case::Nominative, unit)),
    )
    .join(", ");
    match decider.tactic {
        Tactic::Kite => say!(view.language, "duel-by-kiting", winner = winner, units = units),
        Tactic::Hold | Tactic::Charge => say!(view.language, "duel-by-holding", winner = winner),
    }
}

fn turn(view: PlanView, TurningPoint { side, unit, wins_from }: TurningPoint) -> Option<String> {
    let units = view.list_in(Case::Accusative, &[(unit, wins_from?)]);
    Some(say!(view.language, "duel-turn", letter = LETTERS[side], units = units))
}

fn reason(view: PlanView, fight: &Fight) -> Option<String> {
    let (language, winner) = (view.language, fight.runs.typical()?.winner);
    let handicap = |side: usize| {
        let (letter, safe) = (LETTERS[side], &fight.cannot_hit[side]);
        if !fight.armies[side].types().any(|it| view.player.unit(it).body.is_armed()) {
            return Some(say!(language, "duel-unarmed", letter = letter));
        }
        (!safe.is_empty()).then(|| {
            say!(
                language,
                "duel-cannot-hit",
                letter = letter,
                units = view.some_kinds(Case::Accusative, safe)
            )
        })
    };
    let measured = || {
        let Some((side, reason)) = fight.reason() else { return hits(view, fight, 0) };
        let (letter, percent) = (LETTERS[side], |share: f64| format!("{:.0}%", share * 100.0));
        Some(match reason {
            Reason::Spell(spell, it) => {
                let name = body::weapon_name(
                    view,
                    view.player.unit(spell.caster).body.weapons.get(spell.slot)?,
                );
                say!(language, "reason-spell", spell = name, letter = letter, share = percent(it))
            }
            Reason::Splash(it) => {
                say!(language, "reason-splash", letter = letter, share = percent(it))
            }
            Reason::Deaths(it) => {
                say!(language, "reason-deaths", letter = letter, share = percent(it))
            }
            Reason::FriendlyFire(it) => {
                say!(language, "reason-friendly-fire", letter = letter, share = percent(it))
            }
            Reason::NeverStruck(it) if it >= 1.0 => {
                say!(language, "reason-no-strike", letter = letter)
            }
            Reason::NeverStruck(it) => {
                say!(language, "reason-never-struck", letter = letter, share = percent(it))
            }
            Reason::Misses(it) => {
                say!(language, "reason-misses", letter = letter, share = percent(it))
            }
            Reason::MainUnit(unit, it) => {
                let count = fight.armies[side].units().iter().find(|it| it.0 == unit)?.1;
                say!(
                    language,
                    "reason-main-unit",
                    letter = letter,
                    unit = match count {
                        1 => view.name_in(Case::Genitive, unit),
                        _ => view.plural(Case::Genitive, unit),
                    },
                    share = percent(it)
                )
            }
            Reason::ShortSight(shot) => {
                let [distance, range] =
                    [shot.distance, shot.range].map(|it| grouped(language, it.into()));
                say!(
                    language,
                    "reason-short-sight",
                    letter = letter,
                    distance = distance,
                    range = range
                )
            }
        })
    };
    (0..2).filter(|&it| Some(it) != winner).find_map(handicap).or_else(measured)
}

/// What the fight of these armies leaves out or assumes, where that may change it.
pub(crate) fn caveats<'a>(
    view: PlanView,
    armies: impl IntoIterator<Item = &'a Army>,
) -> Vec<String> {
    let (language, roster, types) = (view.language, view.player.roster, types(armies));
    let named = |applies: &dyn Fn(UnitId) -> bool| {
        let units = Vec::from_iter(types.iter().copied().filter(|&it| applies(it)));
        (!units.is_empty()).then(|| view.some_kinds(Case::Genitive, &units))
    };
    let weapons = |unit: UnitId| roster[unit].body.weapons.iter();
    let has = |domain| types.iter().any(|&it| roster[it].body.domain == domain);
    let unknown = named(&|it| !roster[it].body.is_known());
    if let Some(units) = unknown {
        return vec![say!(language, "duel-unknown", units = units)];
    }
    let storms = |unit| {
        weapons(unit)
            .any(|it| it.effect == Effect::Repeating && it.shot.flight != Flight::Wandering)
    };
    let heals =
        |it: UnitId| roster[it].body.traits.auras.iter().any(|it| it.kind == AuraKind::Healing);
    let lines = [
        named(&|unit| weapons(unit).any(|it| it.effect == Effect::Paralyse))
            .map(|it| say!(language, "duel-paralysis", units = it)),
        named(&heals).map(|it| say!(language, "duel-no-healing", units = it)),
        named(&storms).map(|it| say!(language, "duel-storms", units = it)),
        (has(Domain::Water) && has(Domain::Ground)).then(|| say!(language, "duel-no-shore")),
        named(&|it| roster[it].is_incomplete)
            .map(|it| say!(language, "duel-incomplete", units = it)),
    ];
    lines.into_iter().flatten().collect()
}

/// Over all runs.
fn kept(view: PlanView, fight: &Fight) -> impl Iterator<Item = String> {
    let sides = 0..if fight.runs.count() > 0 { 2 } else { 0 };
    sides.map(move |side: usize| {
        let kept = format!("{:.0}%", 100.0 * fight.runs.mean(|it| it.sides[side].kept));
        say!(view.language, "duel-kept", letter = LETTERS[side], share = kept)
    })
}

fn hits(view: PlanView, fight: &Fight, level: u8) -> Option<String> {
    let kills = fight.kills(view.player.roster, level)?;
    let part = |(kill, army): (Option<Kill>, &Army)| {
        let (unit, hits) = (view.name_in(Case::Dative, army.only_type()?), kill?.hits);
        Some(say!(view.language, "duel-needs", unit = unit, hits = hits))
    };
    let mut parts = Vec::from_iter(kills.into_iter().zip(&fight.armies).filter_map(part));
    parts.dedup();
    (!parts.is_empty()).then(|| say!(view.language, "duel-hits", parts = parts.join(", ")))
}
