//! The report on a fight: who wins, why, and what would change the result.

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

/// A fight, and what would change its result.
pub struct Duel {
    pub fight: Fight,
    /// The tactic without which the winner would not win.
    pub decider: Option<Decider>,
    /// How many of one unit the side that does not win would need.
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
    let armies =
        LETTERS.iter().zip(&fight.armies).map(|(letter, troops)| army(view, letter, troops));
    let head = armies.chain(scouts).chain(balance).chain(view.mod_name()).chain(view.assumed());
    let scout = duel.scout.map(|side| say!(language, "duel-scout-turns", letter = LETTERS[side]));
    let tactic = duel.decider.as_ref().map(|found| decider(view, found, LETTERS[found.side]));
    let result = [
        tactic.clone(),
        end(view, fight),
        duel.turn.and_then(|point| turn(view, point)),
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
            .map(|line| Section::text([line]).headed(say!(language, "duel-veteran"))),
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

/// Returns the types of unit in these armies, each once.
fn types<'a>(armies: impl IntoIterator<Item = &'a Army>) -> Vec<UnitId> {
    Army::from_iter(armies.into_iter().flat_map(Army::types).map(|unit| (unit, 1)))
        .types()
        .collect()
}

fn title(view: PlanView, Fight { runs, .. }: &Fight) -> String {
    let (language, count, [a, b]) =
        (view.language, runs.count(), [0, 1].map(|side| runs.won_by(side)));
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

/// Says how a typical run ends: what is left, and how long after the first blow.
fn end(view: PlanView, fight: &Fight) -> Option<String> {
    let (language, run) = (view.language, fight.runs.typical()?);
    let Some(side) = run.winner else {
        let is_over = run.sides.iter().all(|side| side.survivors.size() == 0);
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
    let is_unarmed = loser.types().all(|unit| !view.player.unit(unit).body.is_armed());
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

/// Names the tactic without which `winner` would not win.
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

/// Explains the result in one line. It first looks for a side that does not win and has no weapon
/// or cannot hit some enemy. Failing that, it gives the figure that stands out most in the runs, or
/// else the hits to kill.
fn reason(view: PlanView, fight: &Fight) -> Option<String> {
    let (language, winner) = (view.language, fight.runs.typical()?.winner);
    let handicap = |side: usize| {
        let (letter, safe) = (LETTERS[side], &fight.cannot_hit[side]);
        if !fight.armies[side].types().any(|unit| view.player.unit(unit).body.is_armed()) {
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
            Reason::Spell(spell, share) => {
                let name = body::weapon_name(
                    view,
                    view.player.unit(spell.caster).body.weapons.get(spell.slot)?,
                );
                say!(
                    language,
                    "reason-spell",
                    spell = name,
                    letter = letter,
                    share = percent(share)
                )
            }
            Reason::Splash(share) => {
                say!(language, "reason-splash", letter = letter, share = percent(share))
            }
            Reason::Deaths(share) => {
                say!(language, "reason-deaths", letter = letter, share = percent(share))
            }
            Reason::FriendlyFire(share) => {
                say!(language, "reason-friendly-fire", letter = letter, share = percent(share))
            }
            Reason::NeverStruck(share) if share >= 1.0 => {
                say!(language, "reason-no-strike", letter = letter)
            }
            Reason::NeverStruck(share) => {
                say!(language, "reason-never-struck", letter = letter, share = percent(share))
            }
            Reason::Misses(share) => {
                say!(language, "reason-misses", letter = letter, share = percent(share))
            }
            Reason::MainUnit(unit, share) => {
                let &(_, count) =
                    fight.armies[side].units().iter().find(|&&(own, _)| own == unit)?;
                say!(
                    language,
                    "reason-main-unit",
                    letter = letter,
                    unit = match count {
                        1 => view.name_in(Case::Genitive, unit),
                        _ => view.plural(Case::Genitive, unit),
                    },
                    share = percent(share)
                )
            }
            Reason::ShortSight(shot) => {
                let [distance, range] =
                    [shot.distance, shot.range].map(|pixels| grouped(language, pixels.into()));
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
    (0..2).filter(|&side| Some(side) != winner).find_map(handicap).or_else(measured)
}

/// Lists what the simulation leaves out or assumes about these armies, where that may change the
/// result.
pub(crate) fn caveats<'a>(
    view: PlanView,
    armies: impl IntoIterator<Item = &'a Army>,
) -> Vec<String> {
    let (language, roster, types) = (view.language, view.player.roster, types(armies));
    let named = |applies: &dyn Fn(UnitId) -> bool| {
        let units = Vec::from_iter(types.iter().copied().filter(|&unit| applies(unit)));
        (!units.is_empty()).then(|| view.some_kinds(Case::Genitive, &units))
    };
    let weapons = |unit: UnitId| roster[unit].body.weapons.iter();
    let has = |domain| types.iter().any(|&unit| roster[unit].body.domain == domain);
    let unknown = named(&|unit| !roster[unit].body.is_known());
    if let Some(units) = unknown {
        return vec![say!(language, "duel-unknown", units = units)];
    }
    let storms = |unit| {
        weapons(unit).any(|weapon| {
            weapon.effect == Effect::Repeating && weapon.shot.flight != Flight::Wandering
        })
    };
    let heals = |unit: UnitId| {
        roster[unit].body.traits.auras.iter().any(|aura| aura.kind == AuraKind::Healing)
    };
    let lines = [
        named(&|unit| weapons(unit).any(|weapon| weapon.effect == Effect::Paralyse))
            .map(|units| say!(language, "duel-paralysis", units = units)),
        named(&heals).map(|units| say!(language, "duel-no-healing", units = units)),
        named(&storms).map(|units| say!(language, "duel-storms", units = units)),
        (has(Domain::Water) && has(Domain::Ground)).then(|| say!(language, "duel-no-shore")),
        named(&|unit| roster[unit].is_incomplete)
            .map(|units| say!(language, "duel-incomplete", units = units)),
    ];
    lines.into_iter().flatten().collect()
}

/// Says what share of its army each side keeps, on average over all runs.
fn kept(view: PlanView, fight: &Fight) -> impl Iterator<Item = String> {
    let sides = 0..if fight.runs.count() > 0 { 2 } else { 0 };
    sides.map(move |side: usize| {
        let kept = format!("{:.0}%", 100.0 * fight.runs.mean(|run| run.sides[side].kept));
        say!(view.language, "duel-kept", letter = LETTERS[side], share = kept)
    })
}

/// Says how many hits each side's unit needs to kill the other's, when the attacker is a veteran of
/// `level`. Returns `None` unless each army has one type of unit.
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
