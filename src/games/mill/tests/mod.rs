use super::engine::{Item, Symptom};
use super::report::symptom;
use super::words::MESSAGES;
use crate::games::tests::*;

const DOUBLED: &str = "server_config:waterMillEuPerTick=2,waterMillWheelMaxDamage=2000";

#[test]
fn replies() {
    snapshot(
        "mill",
        "mill",
        &[
            "/mill check layout:",
            "/mill check layout:p../s../.x. wheel:none",
            "/mill check layout:sss/sss/sss",
            "/mill check layout:xsx/.../.../s.s/xxx wheel:advanced",
            "/mill spacing mills:0 64 0 n; 2 64 0 n; 9 64 0 n; 9 64 1 s; 20 64 0 e reinforced 3",
            "/mill wear durability:212/800 cells:2",
            "/mill wear durability:50/600 wheel:reinforced",
            "/mill farm eu:32",
            "/mill check layout:.f./f?f/.f.",
            "/mill check layout:.f./ff/.f.",
            "/mill spacing mills:0 0 0 n; 0 0 0 e",
            "/mill wear durability:5/700",
            "/mill wear durability:5/600",
            "/mill check layout:..s../...../...../sssss/sssss",
            "/mill farm eu:500 away:60 cells:3",
            "/mill wear durability:1500/2000 server_config:waterMillEuPerTick=10,waterMillWheelMaxDamage=2000,wornComponentCueEnabled=false",
            "/mill farm eu:8 server_config:waterMillEuPerTick=0",
            "/mill craft item:",
            "/mill craft item:advanced",
            "/mill craft item:bench",
            "/mill craft item:insulated electrum",
            "/mill craft item:anvil",
            "/mill farm eu:12 away:10 cable:gold origin:100 70 -20 facing:east",
        ],
    );
}

#[test]
fn replies_to_symptoms() {
    let names = Symptom::ALL.iter().map(|&it| symptom(Language::English, it));
    let typed = names.chain(["blokced", "перешкоди"].map(str::to_owned));
    let lines = Vec::from_iter(typed.map(|it| format!("/mill why symptom:{it}")));
    snapshot("mill", "why", &Vec::from_iter(lines.iter().map(String::as_str)));
}

#[test]
fn every_name_that_is_offered_reads_back() {
    for &language in Language::ALL {
        for &it in Symptom::ALL {
            assert_eq!(Symptom::read(&symptom(language, it)), Ok(it));
        }
        for &it in Item::ALL {
            assert_eq!(
                [&MESSAGES.choice(language, "item", it), it.id()].map(Item::read),
                [Ok(it), Ok(it)]
            );
        }
    }
}

#[test]
fn a_servers_config_is_in_every_answer_and_its_replay_line() {
    for line in [
        "/mill why symptom:It makes too little",
        "/mill check layout:.f./f.f/.f.",
        "/mill spacing mills:0 0 0 n",
        "/mill wear durability:",
        "/mill farm eu:32",
    ] {
        let (usual, cx) = (answer(line), server_with(DOUBLED));
        let changed = outcome(line, &cx).unwrap();
        assert!(changed.report.footnote.contains("server's config"), "{line}");
        assert_ne!(changed.report.sections, usual.report.sections, "{line}");
        assert_eq!(answer(&changed.replay.unwrap().to_string()).json, changed.json, "{line}");
        let old = ask(usual.replay.unwrap().as_answered(), &cx).unwrap();
        assert_eq!(old.json, usual.json, "{line}");
        assert!(old.replay.unwrap().to_string().ends_with("server_config:default"));
    }
}

#[test]
fn the_most_extreme_configs_are_answered() {
    let keys = |value: &str, keys: &str| {
        let keys = keys.split(' ').map(|key| format!("{key}={value}"));
        Vec::from_iter(keys).join(",")
    };
    let wholes = "waterMillEuPerTick waterMillWheelMaxDamage waterMillWheelEuPerDamage repairBenchTier1EuCost \
        repairBenchEuPerTick wornComponentCueCapPoints electrumCableBuffer waterMillBuffer";
    for whole in ["1", "2147483647"] {
        for factor in ["0.001", "1000"] {
            for cell in ["waterMillEuPerTick ", ""] {
                let wholes = keys(whole, &wholes.replacen("waterMillEuPerTick ", cell, 1));
                let factors = keys(factor, "globalEuRateMultiplier globalMachineSpeedMultiplier");
                let cx = server_with(&format!(
                    "server_config:{wholes},{factors},tinCableLossPerBlock=1"
                ));
                for line in
                    ["/mill wear durability:", "/mill check layout:", "/mill farm eu:1m away:1000"]
                {
                    assert!(outcome(line, &cx).is_ok(), "{line} {wholes} {factors}");
                }
            }
        }
    }
}

/// Each rule of the mod's guide, by the words of a reply or its details.
#[test]
fn the_guides_rules_are_each_in_some_reply() {
    for (line, rules) in [
        ("/mill check layout:", &["4 EU/t", "96,000 EU a day", "one bucket two above the hub"][..]),
        (
            "/mill why symptom:It does not work",
            &["no fuel, tank or pump", "at night and in any weather"],
        ),
        (
            "/mill why symptom:No water",
            &["Still water does not count", "in the hub", "the faster the wheel turns"],
        ),
        (
            "/mill why symptom:Blocked",
            &["All nine cells", "comes back at once", "grass and snow layers do not"],
        ),
        (
            "/mill why symptom:Wheel interference",
            &["both mills stop", "without a wheel does not interfere"],
        ),
        (
            "/mill why symptom:No wheel",
            &["four for upgrades", "shows none", "white when idle", "never empty"],
        ),
        ("/mill why symptom:nothing charges", &["only through the back", "4,000 EU", "32 EU/t"]),
        (
            "/mill why symptom:It creaks",
            &["splinters", "10%", "120 points", "Mute Chip", "wornComponentCue"],
        ),
        ("/mill why symptom:It is noisy", &["12 blocks", "stops when the wheel does"]),
        ("/mill why symptom:The wheel broke", &["broke with a sound"]),
        (
            "/mill wear durability:",
            &[
                "320,000 EU",
                "4 of 4",
                "an iron plate",
                "only while it turns",
                "neither output nor wear",
            ],
        ),
        ("/mill farm eu:4", &["Solar panels: 8", "Fuel generators: 1"]),
        (
            "/mill craft item:",
            &["Copper cable ×2", "Wooden gear ×1", "crafted separately", "any pickaxe"],
        ),
    ] {
        let text = answer(line).report.whole_text();
        for rule in rules {
            assert!(text.contains(rule), "{line} lacks {rule}");
        }
    }
}

#[test]
fn wear_leads_with_whether_to_repair_and_when() {
    for (durability, verdict) in [
        ("212/800 cells:2", "Repair it when it creaks, in 17 min 44 s"),
        ("30/1000", "Repair it now: it breaks in 2 min"),
        // The third repair gives 118,400 EU for an ingot, and a new wheel 320,000 for two.
        ("30/600 wheel:plain", "Replace it when it breaks, in 2 min"),
        ("30/200", "Replace it when it breaks, in 2 min"),
    ] {
        assert_eq!(answer(&format!("/mill wear durability:{durability}")).report.title, verdict);
    }
}

#[test]
fn one_mill_is_not_plural() {
    assert!(answer("/mill farm eu:4").report.title.ends_with("1 advanced mill"));
}

#[test]
fn a_hundred_packed_mills_all_find_room() {
    let mills: Vec<_> =
        (0..100).map(|at| format!("{} {} {} n", at % 5, at / 25, at / 5 % 5)).collect();
    let json = answer(&format!("/mill spacing mills:{}", mills.join("; "))).json;
    assert!(json["mills"].as_array().unwrap().iter().all(|mill| mill["free_spot"].is_array()));
}
