use super::*;

const FLAT: &str = r#"{
    "_comment_waterMillEuPerTick": "EU/t", "waterMillEuPerTick": 2, "globalEuRateMultiplier": 1.5,
    "waterMillWheelMaxDamage": 2000, "wornComponentCueCapPoints": 150, "windMillBuffer": 9,
    // "waterMillBuffer": 1
}"#;
const SECTIONS: &str = r#"{
    "schemaVersion": 2,
    "builtinDefaults": { "waterMillEuPerTick": 1, "generators": { "waterMillWheelMaxDamage": 1000 } },
    "generators": { "waterMillEuPerTick": 2.0, "waterMillWheelMaxDamage": 2e3, "waterMillBuffer": null,
        "wornComponentCueCapPoints": 150, "wornComponentCueEnabled": true },
    "global": { "globalEuRateMultiplier": 1.5 }
}"#;

fn config(line: &str) -> ServerConfig {
    ServerConfig::from_line(line).unwrap()
}

#[test]
fn both_forms_give_the_same_figures_and_the_line_reads_back() {
    let line = "waterMillEuPerTick=2,globalEuRateMultiplier=1.5,waterMillWheelMaxDamage=2000,wornComponentCueCapPoints=150";
    for text in [FLAT, SECTIONS] {
        let (read, ignored) = ServerConfig::from_file(text).unwrap();
        assert_eq!(ignored, []);
        assert_eq!((read.to_string(), read), (line.to_owned(), config(line)));
    }
    assert_eq!(
        config("WORNCOMPONENTCUEENABLED: False").to_string(),
        "wornComponentCueEnabled=false"
    );
    assert_eq!(ServerConfig::default().to_string(), "default");
}

#[test]
fn the_global_factor_changes_energy_and_not_wear() {
    let config = ServerConfig::from_file(FLAT).unwrap().0;
    let output = config.output(Grade::Plain, WetCells::ALL).unwrap();
    assert_eq!((output.wear.get(), output.eu), (8, 12));
    let worn = Worn::read("1500/2000", None, config).unwrap();
    // 1,500 points of 320 EU, at 8 a tick.
    assert_eq!((worn.time_left(output), worn.eu_left(output)), (Ticks(60_000), 720_000));
    assert_eq!((worn.threshold(), worn.repaired().unwrap().maximum()), (150, 1_600));
}

#[test]
fn output_is_rounded_twice_and_a_turning_wheel_shows_at_least_one() {
    let eu = |line, grade, cells| config(line).eu_per_tick(grade, WetCells(cells));
    // 2.5 goes up to 3, and 4.5 to 5.
    assert_eq!(eu("globalEuRateMultiplier=1.5", Grade::Reinforced, 2), 5);
    assert_eq!(eu("globalEuRateMultiplier=0.1", Grade::Plain, 1), 1);
    assert_eq!(eu("waterMillWheelOutputMultiplier=0.4", Grade::Plain, 1), 0);
}

#[test]
fn the_creak_and_the_bench_follow_their_keys() {
    let full = output(Grade::Plain, 4);
    for off in ["Enabled=false", "ThresholdPercent=0", "CapPoints=1"] {
        let worn = Worn::read("1/1000", None, config(&format!("wornComponentCue{off}"))).unwrap();
        assert_eq!((worn.is_creaking(), worn.time_to_creak(full)), (false, None), "{off}");
    }
    let maximums = |line| Vec::from_iter(config(line).maximums(Grade::Plain));
    assert_eq!(maximums("repairBenchMaxDamageDecayPercent=33"), [1_000, 670, 340, 10]);
    let free = Worn::read("5/1000", None, config("repairBenchMaxDamageDecayPercent=0")).unwrap();
    assert_eq!((free.repairs_left(), free.repaired().unwrap().left), (None, 1_000));
    let fast = config("globalMachineSpeedMultiplier=2");
    assert_eq!((fast.repair_time(Grade::Plain), fast.repair_eu(Grade::Plain)), (Ticks(600), 9_600));
}

#[test]
fn a_farm_counts_only_what_can_leave_a_mill() {
    let it = farm("64", Grade::Plain, 4, config("waterMillEuPerTick=100"));
    assert_eq!((it.output.eu, it.mills, it.lines(Cable::Copper)), (400, 2, None));
}

#[test]
fn a_bad_file_names_its_key() {
    let refusal = |text: &str| ServerConfig::from_file(text).unwrap_err();
    for (name, value) in [
        ("waterMillEuPerTick", "2.5"),
        ("waterMillEuPerTick", "\"2\""),
        ("waterMillWheelMaxDamage", "2147483648"),
        ("globalEuRateMultiplier", "true"),
        ("wornComponentCueEnabled", "1"),
    ] {
        let named = ConfigMistake::BadValue(Key::named(name).unwrap(), value.to_owned());
        assert_eq!(refusal(&format!(r#"{{ "{name}": {value} }}"#)), named);
    }
    let quoted = r#"{ "cableBuffer": 16, "windMillBuffer": "12" }"#;
    assert_eq!(refusal(quoted), ConfigMistake::Quoted("windMillBuffer".into()));
    assert_eq!(refusal(r#"{ "builtinDefaults": { "cableBuffer": 12 } }"#), ConfigMistake::NoKeys);
    assert_eq!(refusal("[]"), ConfigMistake::NoKeys);
    assert_eq!(refusal("{\n\"cableBuffer\": 1\n]"), ConfigMistake::NotJson { line: 3, column: 1 });
}

#[test]
fn what_the_mod_ignores_is_ignored_and_named() {
    let key = |name| Key::named(name).unwrap();
    let misplaced = |name: &'static str| Ignored::Misplaced(key(name), name.into());
    for (entries, why) in [
        (r#""cableBuffer": 16"#, misplaced("cableBuffer")),
        (r#""generators": { "cableBuffer": 16 }"#, misplaced("cableBuffer")),
        (r#""Cables": { "cableBuffer": 16 }"#, misplaced("cableBuffer")),
        (r#""cables": { "cablebuffer": 16 }"#, misplaced("cablebuffer")),
        (r#""cables": { "cableBuffer": 0 }"#, Ignored::TooLow(key("cableBuffer"))),
        (
            r#""global": { "globalEuRateMultiplier": 0 }"#,
            Ignored::TooLow(key("globalEuRateMultiplier")),
        ),
    ] {
        let read = ServerConfig::from_file(&format!(r#"{{ "schemaVersion": 1, {entries} }}"#));
        assert_eq!(read, Ok((ServerConfig::default(), vec![why])));
    }
}
