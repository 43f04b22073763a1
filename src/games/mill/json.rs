//! The results of the mill commands as JSON.

use serde_json::{Value, json};

use super::engine::{
    Cable, Cause, Check, Design, Fix, Ingredient, Item, Layout, Materials, Mill, Output,
    ServerConfig, Standing, Step, Symptom, Ticks, WetCells, Worn,
};
use super::report;
use crate::phrase::{Choice, Language};

/// The keys that differ from the defaults, as the mod's file has them.
pub fn config(config: &ServerConfig) -> Value {
    config
        .changes()
        .map(|(key, value)| (key.name, key.print(value).parse::<Value>().ok()))
        .collect()
}

pub fn why(language: Language, config: &ServerConfig, symptom: Symptom) -> Value {
    let cause = |&cause: &Cause| {
        let status = cause.label().map(Choice::id);
        json!({ "cause": cause.id(), "status": status, "text": report::cause(language, config, cause) })
    };
    json!({
        "symptom": symptom.id(),
        "status": symptom.label().map(Choice::id),
        "causes": Value::from_iter(symptom.causes().iter().map(cause)),
        "layout": Layout::WORKING,
    })
}

pub fn check(check: &Check) -> Value {
    json!({
        "layout": check.layout.to_string(),
        "wheel": check.wheel.id(),
        "settled": check.plane.to_string(),
        "status": check.status.id(),
        "hidden": Value::from_iter(check.hidden.iter().map(|status| status.id())),
        "cells": check.cells.get(),
        "eu_per_tick": check.eu_per_tick,
        "eu_per_day": check.eu_per_tick * Ticks::DAY.0,
        "fix": check.fix.as_ref().map(fix),
        "better": check.better.as_ref().map(fix),
        "needs_dam": check.needs_dam,
    })
}

fn fix(fix: &Fix) -> Value {
    let steps = fix.steps.iter().map(|step| match *step {
        Step::FitWheel => json!({ "do": "fit_wheel", "at": null }),
        Step::Clear(spot) => json!({ "do": "clear", "at": spot.id() }),
        Step::Drain(spot) => json!({ "do": "drain", "at": spot.id() }),
        Step::Pour(spot) => json!({ "do": "pour", "at": spot.id() }),
    });
    json!({ "steps": Value::from_iter(steps), "cells": fix.cells.get(), "eu_per_tick": fix.eu_per_tick })
}

/// Lists each mill with its standing. Neighbours are given as indices into that list, from 0.
pub fn spacing(mills: &[Mill], standings: &[Standing]) -> Value {
    let mills = mills.iter().zip(standings).map(|(mill, standing)| {
        json!({
            "position": mill.position.0,
            "facing": mill.facing.id(),
            "wheel": mill.wheel.id(),
            "cells": mill.cells.get(),
            "status": standing.status.id(),
            "eu_per_tick": standing.eu_per_tick,
            "blocked_by": standing.blocked_by,
            "interfered_by": standing.interfered_by,
            "covered_by": standing.covered_by,
            "cable_would_block": standing.cable_would_block,
            "free_spot": standing.free_spot.map(|spot| spot.0),
        })
    });
    json!({ "mills": Value::from_iter(mills) })
}

pub fn wear(worn: Worn, cells: WetCells, output: Output) -> Value {
    let (Worn { grade, config, .. }, next) = (worn, worn.repaired());
    json!({
        "wheel": grade.id(),
        "cells": cells.get(),
        "left": worn.left,
        "max": worn.maximum(),
        "repairs": worn.repairs,
        "repairs_left": worn.repairs_left(),
        "eu_per_tick": output.eu,
        "ticks_left": worn.time_left(output).0,
        "eu_left": worn.eu_left(output),
        "threshold": worn.threshold(),
        "warning": worn.is_creaking(),
        "ticks_to_warning": worn.time_to_creak(output).map(|ticks| ticks.0),
        "repair": {
            "status": worn.repair().id(),
            "new_max": next.map(Worn::maximum),
            "eu_bought": next.map(|next| next.worth(output)),
            "eu_cost": config.repair_eu(grade),
            "ticks": config.repair_time(grade).0,
            "material": grade.repair_material().id(),
            "pays": worn.repair_pays(output),
        },
        "new_wheel": {
            "eu": Worn::unused(grade, config).worth(output),
            "raw_materials": materials(&Item::from(grade).materials()),
        },
    })
}

fn materials(materials: &Materials) -> Value {
    materials.iter().map(|(material, &amount)| (material.id(), amount)).collect()
}

pub fn farm(designs: &[Design; 3]) -> Value {
    let farm = &designs[0].farm;
    json!({
        "target_eu_per_tick": farm.target.get(),
        "cells": farm.cells.get(),
        "away": designs[0].site.away.get(),
        "origin": designs[0].site.origin.0.0,
        "facing": designs[0].site.facing.id(),
        "farms": Value::from_iter(designs.iter().map(design)),
        "solar_panels": farm.target.solar_panels(&farm.config),
        "fuel_generators": farm.target.fuel_generators(&farm.config),
        "coal_per_game_day": farm.target.coal_a_day(&farm.config),
    })
}

fn design(design: &Design) -> Value {
    let (farm, mut raw) = (&design.farm, materials(&design.materials()));
    raw[Item::from(design.cable).id()] = design.cables().into();
    json!({
        "wheel": farm.grade.id(),
        "mills": farm.mills,
        "eu_per_tick": farm.eu_per_tick(),
        "row_width": farm.row_width(),
        "wheels_per_game_day": farm.wheels_in(Ticks::DAY),
        "spare_wheels_per_hour": farm.spares_an_hour(),
        "raw_materials": raw,
        "cable_lines": Value::from_iter(Cable::BARE.map(|cable| (cable.id(), farm.lines(cable)))),
        "layout": design.mills().map(|mills| Mill::print_all(&mills)),
        "buckets": design.buckets(),
        "bucket_spots": design.bucket_spots().map(|spots| Value::from_iter(spots.iter().map(|spot| json!(spot.0)))),
        "cable": {
            "kind": design.cable.id(),
            "shock_hearts": farm.config.shock(design.cable),
            "lines": design.lines(),
            "blocks": design.cables(),
            "loss_eu_per_tick": design.loss(),
            "delivered_eu_per_tick": design.delivered(),
        },
        "with_electrum": design.with_electrum().map(|other| {
            json!({ "mills": other.farm.mills, "kind": other.cable.id(), "blocks": other.cables() })
        }),
    })
}

pub fn craft(item: Item) -> Value {
    let recipe = |item: Item| {
        let grid = item.grid().map(|row| row.map(|cell| cell.map(Ingredient::id)));
        json!({ "item": item.id(), "makes": item.made_at_once(), "grid": grid, "raw_materials": materials(&item.materials()) })
    };
    json!({ "recipes": Value::from_iter(item.with_parts().into_iter().map(recipe)) })
}
