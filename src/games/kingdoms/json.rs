//! The game's results as JSON. Units are given by their codes and builds in English, whatever the
//! reply's language.

use serde_json::{Value, json};

use crate::games::kingdoms::engine::mods::{Changes, Remark};
use crate::games::kingdoms::engine::{
    Advice, Attack, Balance, Build, Catalog, Comparison, Contest, Counter, Distance, Effect,
    Encounter, Ending, LeastMana, March, Match, Matchups, Outlook, Pairing, Plan, PlayedPair,
    Player, Proof, Rating, SideId, State, Tick, UnitId, Weapon,
};
use crate::games::kingdoms::report::{
    Against, Countered, Counters, Duel, Found, PlanView, side_name,
};
use crate::param::MOD;
use crate::phrase::{Choice, Language};

pub fn state(player: Player, state: &State) -> Value {
    json!({
        "tick": state.tick,
        "mana": state.mana,
        "income": state.income,
        "army_value": state.army,
        "units": counts(player, &state.units),
    })
}

pub fn plan(view: PlanView, plan: &Plan, advice: &Advice) -> Value {
    let (player, setup, state) = (view.player, plan.setup, plan.state(view.player));
    let jobs = plan.jobs.iter().map(|done| {
        let builder = plan.build.label(player, done.by);
        json!({
            "unit": player.unit(done.job.unit).code,
            "name": player.unit(done.job.unit).name(view.language),
            "site": done.job.site.map(Rating::factor),
            "builder": player.unit(builder.unit).code,
            "builder_number": builder.nth,
            "start_tick": done.span.start,
            "finish_tick": done.span.finish,
            "slowed_ticks": done.span.slowed,
            "lost_ticks": done.lost,
            "mana": done.span.mana,
        })
    });
    let shortfalls = plan.shortfalls.iter().map(|shortfall| {
        json!({
            "start_tick": shortfall.start,
            "end_tick": shortfall.end,
            "slowest_speed": shortfall.slowest,
        })
    });
    let tips = advice.tips.iter().map(|tip| {
        json!({
            "change": tip.change.remedy().id(),
            "build": tip.build.print(player, Language::English),
            "gain_ticks": tip.gain.ticks(),
            "gain_army": tip.gain.army(),
            "brings_shortfall": tip.brings_shortfall,
        })
    });
    json!({
        "build": plan.build.print(player, Language::English),
        "side": player.side().id.as_str(),
        "balance": setup.skirmish.balance.id(),
        "mod": player.values().text(MOD.any.id),
        "mana": setup.mana,
        "site": setup.site.factor(),
        "walk_ticks": setup.skirmish.walk.unwrap_or_default().ticks(),
        "rollout_ticks": setup.skirmish.rollout.unwrap_or_default().ticks(),
        "pace": setup.skirmish.pace.id(),
        "spread": setup.skirmish.spread.0.squares(),
        "game_finish_tick": plan.game_finish(player),
        "runs_out_tick": match plan.outlook(player) {
            Some(Outlook::RunsOut(tick)) => Some(tick),
            Some(Outlook::Short) => plan.shortfalls.last().map(|it| it.start),
            Some(Outlook::Lasts(_)) | None => None,
        },
        "distance": setup.skirmish.enemy_distance().map(Distance::squares),
        "raid": plan.march(player).map(|march| raid(player, &march)),
        "finish_tick": plan.finish,
        "shortfall_ticks": plan.run.slowed,
        "lost_ticks": plan.lost,
        "final_mana": plan.run.end.mana,
        "wasted_mana": plan.run.wasted,
        "income": state.income,
        "state": self::state(player, &state),
        "jobs": Value::from_iter(jobs),
        "shortfalls": Value::from_iter(shortfalls),
        "advice": Value::from_iter(tips),
        "chained_advice": advice.chain.as_ref().map(|chain| json!({
            "changes": Value::from_iter(chain.remedies.iter().map(|it| it.id())),
            "build": chain.build.print(player, Language::English),
            "gain_ticks": chain.gain.ticks(),
            "gain_army": chain.gain.army(),
        })),
        "advice_skipped": advice.is_skipped,
        "least_mana": match advice.enough {
            Some(LeastMana::From(mana)) => Some(mana),
            Some(LeastMana::Never) | None => None,
        },
        "notes": view.notes(plan),
    })
}

pub fn comparison(views: &[PlanView], comparison: &Comparison, upsets: &[Match]) -> Value {
    let plans = views
        .iter()
        .zip(&comparison.plans)
        .map(|(&view, each)| plan(view, each, &Advice::new(view.player, each)));
    let standing = |((view, plan), state): ((&PlanView, &Plan), &State)| {
        let first_troop = plan.first_troop(view.player).map(|(tick, _)| tick);
        json!({
            "first_troop_tick": first_troop,
            "army_value": state.army,
            "income": state.income,
            "mana": state.mana,
        })
    };
    let standings = views.iter().zip(&comparison.plans).zip(&comparison.standings).map(standing);
    let of_pair = |pair: &PlayedPair| played(views[0].player, &pair.played, pair.plans);
    let upset =
        |other: &Match| json!({ "distance": other.distance.squares(), "winner": other.winner() });
    json!({
        "fight": comparison.contest.as_ref().map(contest),
        "match": comparison.main_match().map(of_pair),
        "matches": Value::from_iter(comparison.matches.iter().map(of_pair)),
        "upsets": Value::from_iter(upsets.iter().map(upset)),
        "plans": Value::from_iter(plans),
        "winners": comparison.winners(),
        "lead_ticks": comparison.lead().unwrap_or_default(),
        "moment_tick": comparison.moment,
        "leader": comparison.race.lead.map(|lead| lead.leader),
        "leads_from_tick": comparison.race.lead.map(|lead| lead.from),
        "standings": Value::from_iter(standings),
    })
}

/// Describes a match. `plans` holds the index that each player's build has in the reply, and the
/// JSON names the players by those.
fn played(player: Player, played: &Match, plans: [usize; 2]) -> Value {
    let attack = |attack: &Attack| {
        json!({
            "from": plans[attack.from],
            "aim": attack.aim.id(),
            "departure_tick": attack.departure,
            "end_tick": attack.end,
            "units": counts(player, attack.army.units()),
            "destroyed": counts(player, attack.destroyed.units()),
            "lost": counts(player, attack.lost.units()),
        })
    };
    json!({
        "plans": plans,
        "distance": played.distance.squares(),
        "winner": played.winner().map(|side| plans[side]),
        "ended_by": if let Ending::Monarch { .. } = played.ending { "monarch" } else { "field" },
        "end_tick": played.end,
        "margin": played.margin(),
        "attacks": Value::from_iter(played.attacks.iter().map(attack)),
    })
}

fn raid(player: Player, raid: &March) -> Value {
    json!({
        "units": counts(player, raid.army.units()),
        "departure_tick": raid.departure,
        "first_tick": raid.first.0,
        "arrival_tick": raid.arrival,
    })
}

pub fn contest(contest: &Contest) -> Value {
    let wins = |build| {
        let shares = Vec::from_iter(
            contest.fights_of(build).map(|(side, pairing)| pairing.fight.runs.wins()[side]),
        );
        shares.iter().sum::<f64>() / shares.len().max(1) as f64
    };
    let pair = |pairing: &Pairing| {
        let runs = &pairing.fight.runs;
        json!({
            "plans": pairing.builds,
            "winner": pairing.winner(),
            "wins": runs.wins(),
            "margin": runs.margin(),
            "runs": runs.count(),
            "scaled": pairing.is_scaled,
        })
    };
    json!({
        "tick": contest.at,
        "winner": contest.league.winner(),
        "wins": Value::from_iter((0..contest.league.ranking.len()).map(wins)),
        "from_tick": contest.from,
        "margins": Value::from_iter(contest.margins.iter().map(|(tick, margin)| json!({ "tick": tick, "margin": margin }))),
        "ranking": contest.league.ranking,
        "pairs": Value::from_iter(contest.pairs.iter().map(pair)),
    })
}

pub fn optimum(view: PlanView, found: &Found) -> Value {
    let player = view.player;
    // Tips are left out, because they take no account of the goal's limits.
    let advice = Advice { tips: Vec::new(), chain: None, ..Advice::new(player, &found.plan) };
    let alternative = |other: &Plan| {
        json!({
            "build": other.build.print(player, Language::English),
            "state": state(player, &other.state(player)),
        })
    };
    let mut json = plan(view, &found.plan, &advice);
    json["proven"] = (found.optimum.proof == Proof::Best).into();
    json["plain_tick"] = json!(found.optimum.plain);
    json["alternatives"] = found.alternatives.iter().map(alternative).collect();
    json
}

pub fn counter_build(view: PlanView, countered: &Countered) -> Value {
    let (player, found) = (view.player, countered.found);
    let own = |build: &Build| build.print(player, Language::English);
    let his = |encounter: &Encounter| {
        encounter.opponent.build.print(countered.his_view(encounter).player, Language::English)
    };
    let match_of =
        |encounter: &Encounter| encounter.played().map(|each| played(player, each, [0, 1]));
    let pair = |(at, encounter): (usize, &Encounter)| Pairing {
        builds: [0, at + 1],
        ..encounter.field().clone()
    };
    let pairs = found.encounters.iter().enumerate().map(pair).collect();
    let main = countered.main_encounter();

    let mut json = plan(view, &countered.plan, &Advice::default());
    json["fight"] =
        contest(&Contest::of(countered.plan.run.end.tick, found.encounters.len() + 1, pairs));
    json["match"] = main.and_then(match_of).into();
    json["safe"] = main.and_then(Encounter::is_safe).into();
    json["against"] = main.filter(|_| countered.against == Against::Build).map(his).into();
    json["opponents"] = json!(countered.names);
    json["mix"] = found
        .mix
        .iter()
        .map(|(build, share)| json!({ "build": own(build), "share": share }))
        .collect();
    json["his_reply"] = json!(found.reply.as_ref().map(|reply| {
        let side = player.roster[reply.opponent().setup.side].id.as_str();
        json!({ "build": his(&reply.encounters[0]), "side": side, "margin": reply.margin, "gain": found.reply_gain })
    }));
    json["ground"] = json!(found.on_ground.as_ref().map(|encounter| {
        json!({
            "build": own(&encounter.build),
            "fight": contest(&encounter.contest),
            "match": match_of(encounter),
            "safe": encounter.is_safe(),
        })
    }));
    json["untried"] = found.untried.iter().map(|&unit| &*player.unit(unit).code).collect();
    json
}

fn counts(player: Player, units: &[(UnitId, usize)]) -> Value {
    units.iter().map(|&(unit, count)| (player.unit(unit).code.clone(), count)).collect()
}

pub fn duel(view: PlanView, Duel { fight, decider, turn, scout }: &Duel) -> Value {
    let (player, roster, typical) = (view.player, view.player.roster, fight.runs.typical());
    let turn = turn.map(|point| {
        let unit = &roster[point.unit].code;
        let close_from = fight.close_from(roster, point, &player.budget.all_but(1_000_000));
        json!({
            "army": point.side,
            "unit": unit,
            "close_from": close_from,
            "wins_from": point.wins_from,
        })
    });
    json!({
        "armies": fight.armies.each_ref().map(|army| counts(player, army.units())),
        "balance": player.setup.skirmish.balance.id(),
        "mod": player.values().text(MOD.any.id),
        "scouts": fight.scouts.id(),
        "costs": fight.armies.each_ref().map(|it| it.cost(roster)),
        "verdict": fight.runs.verdict(),
        "runs": fight.runs.count(),
        "wins": typical.map(|_| fight.runs.wins()),
        "kept": typical.map(|_| [0, 1].map(|side| fight.runs.mean(|run| run.sides[side].kept))),
        "survivors": typical.map(|run| run.sides.each_ref().map(|side| counts(player, side.survivors.units()))),
        "ticks": typical.map(|it| it.ticks),
        "hits": fight.kills(roster, 0).map(|kills| kills.map(|kill| kill.map(|it| it.hits))),
        "tactics": fight.tactics.map(Choice::id),
        "decided_by": decider.as_ref().map(|it| it.tactic.id()),
        "turn": turn,
        "wins_with_scout": scout,
        "notes": view.assumed(),
    })
}

pub fn counters(counters: &Counters) -> Value {
    let roster = counters.view.player.roster;
    let counter = |(counter, earliest): &(Counter, Option<Tick>)| {
        json!({
            "unit": roster[counter.unit].code,
            "needed": counter.needed,
            "against": counter.enemies,
            "untouchable": counter.is_safe,
            "earliest_tick": earliest,
        })
    };
    counters.each.iter().map(counter).collect()
}

pub fn unit(view: PlanView, id: UnitId, other_sides: &[SideId], matchups: &Matchups) -> Value {
    let player = view.player;
    let (unit, makers) = (player.unit(id), player.makers(id));
    let maker = makers.first().map(|&maker| player.unit(maker));
    let codes =
        |units: &[UnitId]| Value::from_iter(units.iter().map(|&unit| &*player.unit(unit).code));
    let ratings = Rating::USUAL.iter().filter(|_| unit.needs_site);
    let body = &unit.body;
    let weapon = |weapon: &Weapon| {
        json!({
            "name": weapon.name,
            "effect": weapon.effect.id(),
            "damage": weapon.damage,
            "damage_per_second": (weapon.effect == Effect::Hit && weapon.mana == 0.0)
                .then(|| weapon.damage / weapon.interval()),
            "range": weapon.range,
            "splash_radius": weapon.shot.area / 2.0,
            "factors": Value::from_iter(weapon.multipliers.iter()),
            "hits_air": weapon.hits_air,
            "mana": weapon.mana,
            "first_cast_ticks": body.first_cast(weapon),
        })
    };
    json!({
        "unit": unit.code,
        "name": unit.name(view.language),
        "side": player.side().id.as_str(),
        "balance": player.setup.skirmish.balance.id(),
        "mod": player.values().text(MOD.any.id),
        "cost": unit.price(),
        "ticks": maker.and_then(|maker| unit.ticks(maker)),
        "mana_per_second": maker.map(|maker| unit.drain(maker)),
        "income": unit.income,
        "storage": unit.storage,
        "limit": unit.limit,
        "hit_points": body.is_known().then_some(body.hit_points),
        "speed": body.is_known().then_some(body.speed),
        "sight": body.is_known().then_some(body.traits.sight),
        "weapons": Value::from_iter(body.weapons.iter().map(weapon)),
        "beats": codes(&matchups.beats),
        "loses_to": codes(&matchups.loses_to),
        "best_counters": Value::from_iter(matchups.best_counters.iter().map(|best| {
            json!({
                "side": player.roster[best.side].id.as_str(),
                "unit": player.unit(best.unit).code,
                "at_equal_cost": best.wins,
            })
        })),
        "other_sides": Value::from_iter(other_sides.iter().map(|&side| player.roster[side].id.as_str())),
        "built_by": codes(&makers),
        "builds": codes(&unit.menu),
        "payback": Value::from_iter(ratings.map(|&site| json!({ "site": site.factor(), "ticks": unit.payback(site) }))),
        "notes": view.assumed(),
    })
}

pub fn side(view: PlanView) -> Value {
    let player = view.player;
    let builder = |id: UnitId| {
        let builder = player.unit(id);
        let builds = builder.menu.iter().map(|&id| player.unit(id)).map(|unit| {
            json!({
                "unit": unit.code,
                "name": unit.name(view.language),
                "cost": unit.cost,
                "ticks": unit.ticks(builder),
            })
        });
        json!({
            "unit": builder.code,
            "name": builder.name(view.language),
            "builds": Value::from_iter(builds),
        })
    };
    json!({
        "side": player.side().id.as_str(),
        "balance": player.setup.skirmish.balance.id(),
        "mod": player.values().text(MOD.any.id),
        "builders": Value::from_iter(player.roster.builders(player.setup.side).into_iter().map(builder)),
    })
}

pub fn mod_summary(catalog: &Catalog, changes: &[Changes; 2]) -> Value {
    let of_balance = |(&balance, changes): (&Balance, &Changes)| {
        let roster = catalog.roster(balance);
        let side = |side: SideId| {
            let units = roster.ids().filter(|&unit| roster[unit].sides.contains(side));
            json!({
                "side": roster[side].id.as_str(),
                "name": side_name(Language::English, &roster[side]),
                "monarch": roster[roster[side].monarch].code,
                "units": Value::from_iter(units.map(|unit| &*roster[unit].code)),
            })
        };
        let subjects = |&remark: &Remark| (remark.id(), Value::from_iter(changes.subjects(remark)));
        let mut json = Value::from_iter(Remark::ALL.iter().map(subjects));
        json["sides"] = roster.sides().map(side).collect();
        (balance.id(), json)
    };
    Balance::ALL.iter().zip(changes).map(of_balance).collect()
}
