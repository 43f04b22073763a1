//! Xterium results as JSON.

use serde_json::{Value, json};

use crate::games::xterium::engine::{
    Card, Catalog, Chances, Counter, Doubt, Fleet, Obstacle, Resources, Side, Sizing, Spread, Tech,
    UnitId,
};
use crate::games::xterium::report::{BattleView, Counters};
use crate::phrase::{Choice, Language};

fn spread(spread: Spread) -> Value {
    json!({ "mean": spread.mean, "low": spread.low, "high": spread.high })
}

fn resources(amounts: Resources) -> Value {
    json!({ "metal": amounts.metal, "crystal": amounts.crystal, "deuterium": amounts.deuterium })
}

fn chances(odds: Chances) -> Value {
    json!({ "attacker_wins": odds.wins.attacker, "defender_wins": odds.wins.defender, "draws": odds.draws })
}

pub fn battles(views: &[BattleView]) -> Value {
    json!({ "battles": Value::from_iter(views.iter().map(battle)) })
}

pub fn battle(view: &BattleView) -> Value {
    let BattleView { battle, estimate, .. } = view;
    let ships = |counts: Vec<(UnitId, f64)>| {
        let ship = |(unit, count): (UnitId, f64)| json!({ "unit": battle.catalog[unit].code, "count": count });
        Value::from_iter(counts.into_iter().map(ship))
    };

    let mut json = chances(estimate.chances);
    json["runs"] = battle.runs.get().into();
    json["seed"] = battle.seed.into();
    json["bounce"] = battle.bounce.percent().into();
    json["rounds"] = estimate.rounds.into();
    json["debris"] = resources(estimate.debris);
    json["recyclers"] = ships(battle.catalog.recyclers(estimate.debris));
    json["profit"] = spread(estimate.profit);
    json["without_bounce"] = estimate.flipped_by(Doubt::NoBounce).map(chances).into();
    json["assumes_research"] = battle.assumes_research().into();
    json["without_research"] = estimate.flipped_by(Doubt::NoResearch).map(chances).into();
    json["with_more_research"] = estimate.flipped_by(Doubt::MoreResearch).map(chances).into();
    json["resources"] = battle.resources.map(resources).into();
    json["plunder"] = battle.plunder.percent().into();
    json["loot"] = battle.resources.map(|_| resources(estimate.loot())).into();
    json["cargo_needed"] = battle.resources.map(|_| battle.holds_needed()).into();
    json["transports"] = ships(
        battle
            .resources
            .map(|_| battle.catalog.transports(battle.holds_needed()))
            .unwrap_or_default(),
    );
    json["defender_loss_after_repair"] = estimate.lost_after_repair.into();
    json["moon_chance"] = estimate.moon.into();
    json["waves"] = estimate
        .waves
        .iter()
        .map(|wave| json!({ "attacker_wins": wave.wins, "loot": resources(wave.loot) }))
        .collect();
    json["how_many"] = view.sizing.as_ref().map(sizing).into();
    json["notes"] = view.notes().into();
    for &side in Side::ALL {
        json[side.id()] = battle.catalog.print(&battle.fleet(side), Language::English).into();
        json[format!("{}_loss_share", side.id())] = estimate.losses[side].share.into();
        json["sides"][side.id()] = losses(view, side);
    }
    json
}

fn losses(view: &BattleView, side: Side) -> Value {
    let (battle, losses) = (&view.battle, &view.estimate.losses[side]);
    let code = |&unit: &UnitId| battle.catalog[unit].code;
    let group = |((unit, count), &lost): ((UnitId, u64), &Spread)| {
        let name = battle.catalog[unit].name(view.language);
        json!({ "unit": code(&unit), "name": name, "count": count, "lost": spread(lost) })
    };
    let players = battle.players[side].iter().enumerate().map(|(at, player)| {
        json!({
            "fleet": battle.catalog.print(&player.fleet, Language::English),
            "bonus": Value::from_iter(Tech::ALL.iter().map(|&tech| (tech.id(), player.bonus.get(tech).get()))),
            "units": Value::from_iter(view.groups(side, at).map(group)),
            "lost": resources(view.lost(side, at)),
        })
    });
    let bounced = losses.reasons.bounced.iter().map(|bounce| {
        let targets = Value::from_iter(bounce.targets.iter().map(code));
        json!({ "shooter": code(&bounce.shooter), "targets": targets })
    });
    let rapid_fire = losses.reasons.rapid_fire.iter().map(
        |pair| json!({ "shooter": code(&pair.shooter), "target": code(&pair.target), "share": pair.share }),
    );
    json!({
        "units": Value::from_iter(battle.fleet(side).groups().zip(&losses.units).map(group)),
        "players": Value::from_iter(players),
        "lost": resources(losses.resources),
        "lost_total": spread(losses.cost),
        "left_by_round": Value::from_iter(losses.left.iter().map(|left| left.mean)),
        "bounced": Value::from_iter(bounced),
        "rapid_fire": Value::from_iter(rapid_fire),
        "healed": Value::from_iter(losses.reasons.healed.iter().map(code)),
    })
}

fn sizing(sizing: &Sizing) -> Value {
    let (multiple, obstacle) = match sizing {
        Sizing::Enough { multiple, .. } => (Some(multiple), None),
        Sizing::Never(Obstacle::Unarmed) => (None, Some("unarmed")),
        Sizing::Never(Obstacle::Immune(_)) => (None, Some("bounce")),
        Sizing::Never(Obstacle::Outmatched) => (None, Some("limit")),
    };
    json!({ "multiple": multiple, "obstacle": obstacle })
}

pub fn counters(found: &Counters) -> Value {
    let (catalog, own) = (found.asked.battle.catalog, found.own());
    let is_attack = found.pool.side == Side::Attacker;
    let immune = if is_attack { found.pool.immune(&found.asked.battle) } else { Vec::new() };
    let print = |fleet: &Fleet| catalog.print(fleet, Language::English);
    let option = |(counter, view): &(&Counter, BattleView)| {
        let (estimate, safe) = (&view.estimate, counter.safe_fleet(&found.pool));
        json!({
            "aim": counter.aim.id(),
        "fleet": print(&counter.fleet(&found.pool)),
            "added": (counter.added.types() > 0).then(|| print(&counter.added)),
            "cost": counter.cost(),
            "attacker_wins": estimate.chances.wins.attacker,
            "runs": view.battle.runs.get(),
            "lost": spread(estimate.losses.attacker.cost),
            "profit": spread(estimate.profit),
            "loot": view.battle.resources.map(|_| resources(estimate.loot())),
            "defender_loss_after_repair": estimate.lost_after_repair,
            "why": found.why(counter, view),
            "without_bounce": estimate.flipped_by(Doubt::NoBounce).map(chances),
            "without_research": estimate.flipped_by(Doubt::NoResearch).map(chances),
            "safe": { "fleet": print(&safe), "cost": safe.beyond(&own).cost(catalog) },
        })
    };
    json!({
        "defender": print(&found.asked.battle.fleet(Side::Defender)),
        "attacker": print(&found.asked.battle.fleet(Side::Attacker)),
        "enough": found.least.as_ref().map(print),
        "least_attack": is_attack.then(|| found.pool.least_attack(&found.asked.battle)).flatten().map(|it| it.get()),
        "options": Value::from_iter(found.options.iter().map(option)),
        "immune": Value::from_iter(immune.iter().map(|&it| catalog[it].code)),
        "assumes_research": found.asked.battle.assumes_research(),
        "notes": found.asked.notes(),
    })
}

pub fn ship(language: Language, catalog: &Catalog, card: &Card) -> Value {
    let named = |&unit: &UnitId| json!({ "unit": catalog[unit].code, "name": catalog[unit].name(language) });
    let valued = |&(unit, value): &(UnitId, u64)| json!({ "unit": catalog[unit].code, "name": catalog[unit].name(language), "value": value });
    let unit = &catalog[card.unit];
    json!({
        "unit": unit.code,
        "name": unit.name(language),
        "kind": unit.kind.id(),
        "class": unit.class.id(),
        "cost": resources(unit.cost),
        "attack": unit.attack,
        "shield": unit.shield,
        "regen": card.regen,
        "hull": unit.hull,
        "cargo": unit.cargo,
        "weapons": Value::from_iter(Tech::WEAPONS.map(Tech::id).into_iter().zip(unit.weapons)),
        "rapid_fire": {
            "against": Value::from_iter(card.rapid_fire_at.iter().map(valued)),
            "from": Value::from_iter(card.rapid_fire_from.iter().map(valued)),
        },
        "bounce": card.bounce.percent(),
        "bounces_off": Value::from_iter(card.bounces_off.iter().map(named)),
        "immune_to": Value::from_iter(card.immune_to.iter().map(named)),
    })
}
