use serde_json::{Value, json};

use crate::games::xterium::engine::{Chances, Obstacle, Resources, Side, Sizing, Spread, UnitId};
use crate::games::xterium::report::BattleView;
use crate::phrase::{Choice, Language};

fn spread(spread: Spread) -> Value {
    json!({ "mean": spread.mean, "low": spread.low, "high": spread.high })
}

fn resources(it: Resources) -> Value {
    json!({ "metal": it.metal, "crystal": it.crystal, "deuterium": it.deuterium })
}

fn chances(it: Chances) -> Value {
    json!({ "attacker_wins": it.wins.attacker, "defender_wins": it.wins.defender, "draws": it.draws })
}

pub fn battles(views: &[BattleView]) -> Value {
    json!({ "battles": Value::from_iter(views.iter().map(battle)) })
}

pub fn battle(view: &BattleView) -> Value {
    let BattleView { battle, estimate, .. } = view;
    let recyclers = battle.catalog.recyclers(estimate.debris).into_iter();
    let recyclers =
        recyclers.map(|(unit, count)| json!({ "unit": battle.catalog[unit].code, "count": count }));

    let mut json = chances(estimate.chances);
    json["runs"] = battle.runs.get().into();
    json["seed"] = battle.seed.into();
    json["bounce"] = battle.bounce.percent().into();
    json["rounds"] = estimate.rounds.into();
    json["debris"] = resources(estimate.debris);
    json["recyclers"] = recyclers.collect();
    json["profit"] = spread(estimate.profit);
    json["without_bounce"] = estimate.flipped.map(chances).into();
    json["how_many"] = view.sizing.as_ref().map(sizing).into();
    json["notes"] = view.notes().into();
    for &side in Side::ALL {
        json[side.id()] = battle.catalog.print(&battle.fleets[side], Language::English).into();
        json[format!("{}_loss_share", side.id())] = estimate.losses[side].share.into();
        json["sides"][side.id()] = losses(view, side);
    }
    json
}

fn losses(view: &BattleView, side: Side) -> Value {
    let (battle, losses) = (&view.battle, &view.estimate.losses[side]);
    let code = |&unit: &UnitId| battle.catalog[unit].code;
    let units = battle.fleets[side].groups().zip(&losses.units).map(|((unit, count), &lost)| {
        let name = battle.catalog[unit].name(view.language);
        json!({ "unit": code(&unit), "name": name, "count": count, "lost": spread(lost) })
    });
    let bounced = losses.bounced.iter().map(|it| {
        let targets = Value::from_iter(it.targets.iter().map(code));
        json!({ "shooter": code(&it.shooter), "targets": targets })
    });
    let rapid_fire = losses.rapid_fire.iter().map(
        |it| json!({ "shooter": code(&it.shooter), "target": code(&it.target), "share": it.share }),
    );
    json!({
        "units": Value::from_iter(units),
        "lost": resources(losses.resources),
        "lost_total": spread(losses.cost),
        "left_by_round": Value::from_iter(losses.left.iter().map(|left| left.mean)),
        "bounced": Value::from_iter(bounced),
        "rapid_fire": Value::from_iter(rapid_fire),
        "healed": Value::from_iter(losses.healed.iter().map(code)),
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
