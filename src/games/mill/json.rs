use serde_json::{Value, json};

use crate::games::mill::engine::{
    Cable, Check, Farm, Fix, Grade, Materials, Mill, Standing, Step, Target, Ticks, WetCells, Worn,
};
use crate::phrase::Choice;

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

/// Neighbours are named by their places in the list, from 0.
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

pub fn wear(worn: Worn, cells: WetCells) -> Value {
    let (grade, next) = (worn.grade, worn.repaired());
    json!({
        "wheel": grade.id(),
        "cells": cells.get(),
        "left": worn.left,
        "max": worn.maximum(),
        "repairs": worn.repairs,
        "repairs_left": worn.repairs_left(),
        "eu_per_tick": grade.eu_per_tick(cells),
        "ticks_left": worn.time_left(cells).0,
        "eu_left": worn.eu_left(cells),
        "threshold": worn.threshold(),
        "warning": worn.is_creaking(),
        "ticks_to_warning": worn.time_to_creak(cells).0,
        "repair": {
            "status": worn.repair().id(),
            "new_max": next.map(Worn::maximum),
            "eu_bought": next.map(|next| next.left * grade.eu_per_point()),
            "eu_cost": grade.repair_eu(),
            "ticks": grade.repair_time().0,
            "material": grade.repair_material(),
        },
        "new_wheel": { "eu": grade.eu_per_wheel(), "raw_materials": materials(&grade.materials()) },
    })
}

fn materials(materials: &Materials) -> Value {
    materials.iter().map(|(material, &amount)| (material.id(), amount)).collect()
}

pub fn farm(target: Target, cells: WetCells) -> Value {
    let farms = Grade::ALL.iter().map(|&grade| Farm::new(target, grade, cells)).map(|farm| {
        json!({
            "wheel": farm.grade.id(),
            "mills": farm.mills,
            "eu_per_tick": farm.eu_per_tick(),
            "row_width": farm.row_width(),
            "wheels_per_game_day": farm.wheels_a_day(),
            "raw_materials": materials(&farm.materials()),
            "cable_lines": Value::from_iter(Cable::ALL.iter().map(|&it| (it.id(), farm.lines(it)))),
        })
    });
    json!({
        "target_eu_per_tick": target.get(),
        "cells": cells.get(),
        "farms": Value::from_iter(farms),
        "solar_panels": target.solar_panels(),
        "fuel_generators": target.fuel_generators(),
        "coal_per_game_day": target.coal_a_day(),
    })
}
