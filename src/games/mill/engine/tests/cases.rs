//! Cases from the mod's own tests and code.

use serde_json::{Value, json};

use super::*;

fn work_out(kind: &str, input: &Value) -> Value {
    let text = |key: &str| input[key].as_str().unwrap();
    let number = |key: &str| input[key].as_u64().unwrap();
    let config = ServerConfig::default();
    let grade = || Grade::from_id(text("wheel")).unwrap();
    match kind {
        "layout" | "build" => {
            let wheel = Wheel::from_id(text("wheel")).unwrap();
            let it = check_with(text("layout"), wheel);
            json!({ "settled": it.plane.to_string(), "status": it.status.id(), "eu_per_tick": it.eu_per_tick })
        }
        "pair" => {
            let mills = Mill::read_all(text("mills")).unwrap();
            let statuses =
                standings(&mills).into_iter().map(|it| it.status.id().replace("ok", "clear"));
            json!({ "planes_overlap": mills[0].planes_meet(&mills[1]), "mills": Value::from_iter(statuses) })
        }
        "wear" => {
            let it = worn(grade(), number("repairs"), number("damage"));
            let output = output(grade(), number("cells") as u32);
            json!({ "eu_per_tick": output.eu, "ticks_left": it.time_left(output).0, "eu_left": it.eu_left(output) })
        }
        "repair" => {
            let it = worn(grade(), number("repairs"), number("damage"));
            json!({
                "status": it.repair().id(),
                "new_max": it.repaired().map(Worn::maximum),
                "new_damage": it.repaired().map(|next| next.maximum() - next.left),
                "eu_cost": config.repair_eu(grade()),
                "ticks": config.repair_time(grade()).0,
                "material": grade().repair_material().id(),
            })
        }
        "warning" => {
            let it =
                read_worn(&format!("{}/{}", number("max") - number("damage"), number("max")), None)
                    .unwrap();
            json!({ "threshold": it.threshold(), "warning": it.is_creaking() })
        }
        "plan" => {
            let it = farm(
                &number("target_eu_per_tick").to_string(),
                grade(),
                number("cells") as u32,
                config,
            );
            json!({
                "mills": it.mills,
                "eu_per_tick": it.eu_per_tick(),
                "row_width": it.row_width(),
                "wheels_per_game_day": it.wheels_in(Ticks::DAY),
                "raw_materials": Value::from_iter(it.materials().into_iter().map(|(it, count)| (it.id(), count))),
            })
        }
        _ => panic!("unknown kind {kind}"),
    }
}

#[test]
fn every_case_agrees() {
    let lines =
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/mills.jsonl")).lines();
    assert_eq!(lines.clone().count(), 42);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let found = work_out(case["kind"].as_str().unwrap(), &case["input"]);
        for (key, expected) in case["expected"].as_object().unwrap() {
            assert_eq!(&found[key], expected, "{key} of {}", case["id"]);
        }
    }
}
