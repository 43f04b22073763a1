use super::unit;
use crate::games::kingdoms::engine::units::body::{Aura, AuraKind, Body, Domain, Traits};
use crate::games::kingdoms::engine::units::body::{Effect, Flight, Shot, Swing, Weapon};

/// An archer, with entries that replace those of its unit, weapon and damage sections.
fn archer(info: &str, weapon: &str, damage: &str) -> Option<Body> {
    let text = format!(
        "[UNITINFO]{{bmcode=1;movementclass=GROUND2;maxvelocity=1.1;maxdamage=900;{info};}}
        [WEAPON1]{{name=Bow;reloadtime=2.6;range=450;{weapon};[DAMAGE]{{default=200;{damage};}}}}"
    );
    unit(text).body
}

fn bow(weapon: &str, damage: &str) -> Weapon {
    archer("", weapon, damage).unwrap().weapons.remove(0)
}

#[test]
fn a_body_keeps_its_written_decimals() {
    let info = "damagecategory=Human;weaponswitching=1;manarechargerate=10;sightdistance=180;healtime=0.52;\
        maxmana=500;cantbestoned=1;[AdjustArmor]{adjustment=1.4;radius=200;edgeeffectiveness=0.6;}";
    let body = archer(
        info,
        "minrange=30;manapershot=50;type=Guided;weaponvelocity=750;areaofeffect=40;dontleadtargets=1",
        "Monarch=0.01;fort=9;FORT=0",
    );
    let bow = Weapon {
        name: "Bow".into(),
        effect: Effect::Hit,
        damage: 200.0,
        multipliers: "fort:0 monarch:0.01".to_owned().into(),
        reload: 2.6,
        range: Some(450.0),
        min_range: 30.0,
        mana: 50.0,
        hits_air: true,
        shot: Shot {
            flight: Flight::Guided,
            speed: 750.0,
            area: 40.0,
            leads: false,
            ..Shot::default()
        },
        swing: Swing::default(),
    };
    let expected = Body {
        domain: Domain::Ground,
        footprint: 2.0,
        speed: 1.1,
        hit_points: 900,
        category: "human".into(),
        switches_weapons: true,
        recharge: 10.0,
        weapons: vec![bow],
        traits: Traits {
            depth: Some(2.0),
            sight: 180.0,
            heal_time: 0.52,
            is_never_veteran: false,
            max_mana: 500.0,
            resists_stone: true,
            auras: vec![Aura {
                kind: AuraKind::Armour,
                factor: 1.4,
                radius: 200.0,
                edge: 0.6,
                is_for_enemies: false,
            }],
            ..Traits::default()
        },
    };
    assert_eq!(body, Some(expected));
}

#[test]
fn domains_and_footprints() {
    for (info, domain, footprint) in [
        ("canhover=1;footprintx=9", Domain::Ground, 2.0),
        ("movementclass=Ground3b", Domain::Ground, 3.0),
        ("movementclass=HOVER10;floater=1", Domain::Hover, 10.0),
        ("movementclass=WATER4", Domain::Water, 4.0),
        ("movementclass=ghost;canhover=1;footprintx=3", Domain::Hover, 3.0),
        ("movementclass=;canfly=1;footprintx=4", Domain::Air, 4.0),
        ("bmcode=0;footprintx=7", Domain::Fixed, 7.0),
    ] {
        let body = archer(info, "", "").unwrap();
        assert_eq!((body.domain, body.footprint), (domain, footprint), "{info}");
        assert_eq!(body.speed == 0.0, domain == Domain::Fixed);
    }
}

#[test]
fn effects() {
    for (weapon, effect) in [
        ("type=Remote Effect", Effect::Hit),
        ("type=Ballistic;subtype=earthquake", Effect::Hit),
        ("type=Remote Effect;subtype=Earthquake", Effect::Repeating),
        ("type=Remote Effect;subtype=hailstorm", Effect::Repeating),
        ("type=Wandering", Effect::Repeating),
        ("damagetype=Paralyzer", Effect::Paralyse),
        ("subtype=MindControl", Effect::Capture),
        ("subtype=turntostone", Effect::Stone),
        ("subtype=turntofrozen", Effect::Freeze),
    ] {
        assert_eq!(bow(weapon, "").effect, effect, "{weapon}");
    }
}

#[test]
fn melee_has_no_range_and_cannot_hit_flyers() {
    let sword = bow("type=Melee;range=-1", "");
    assert_eq!((sword.range, sword.hits_air), (None, false));
    assert!(!bow("noairweapon=1", "").hits_air);
}

#[test]
fn weapons_come_in_slot_order_despite_missing_braces() {
    let text = "[UNITINFO]{maxdamage=1;footprintx=1;
        [EXPLODEAS]{[DAMAGE]{default=3;}}
        [WEAPON2]{type=melee;reloadtime=1;[DAMAGE]{default=2;}
        [WEAPON1]{type=melee;reloadtime=1;[DAMAGE]{default=1;}";
    let weapons = unit(text).body.unwrap().weapons;
    let weapons: Vec<_> = weapons.iter().map(|it| (it.damage, it.effect)).collect();
    assert_eq!(weapons, [(1.0, Effect::Hit), (2.0, Effect::Hit), (3.0, Effect::Death)]);
}

#[test]
fn a_senseless_figure_costs_the_body_and_not_the_mod() {
    let endless = format!("maxdamage={}", "9".repeat(400));
    let speeds = ["maxvelocity=-1", "maxvelocity=5000", "maxvelocity=0.0000001"];
    for info in ["maxdamage=0", "maxdamage=-5", &endless, "movementclass="].iter().chain(&speeds) {
        assert_eq!(archer(info, "", ""), None, "{info}");
    }
    for weapon in ["reloadtime=0", "reloadtime=99999", "range=-1", "manapershot=-1"] {
        assert_eq!(archer("", weapon, ""), None, "{weapon}");
    }
    let many: Vec<_> = (0..65).map(|it| format!("kind{it}=2")).collect();
    for damage in ["default=-1", "default=99999999", "fort=-1", &many.join(";")] {
        assert_eq!(archer("", "", damage), None, "{damage}");
    }
}

#[test]
fn long_and_odd_categories_still_match() {
    let category = format!("Sea: {}", "x".repeat(60));
    let target = archer(&format!("damagecategory={category}"), "", "").unwrap();
    let bow = bow(&format!("name={category}"), &format!("{category}=2"));
    assert_eq!((target.category.len(), bow.name.len(), target.hit_by(&bow, 0)), (48, 48, 400));
}

#[test]
fn every_key_is_kept_and_reads_the_same_again() {
    let text = "// An imp\n[UnitInfo]\n{\n maxdamage = 9; [Inner] { a = {1}; }\n footprintx = 2\n turnrate=900;\n}\n[WEAPON9]{x=;";
    let file = unit(text);
    assert_eq!(
        file.keys,
        "[UnitInfo]{maxdamage=9;footprintx=2;turnrate=900;[Inner]{a={1};}}[WEAPON9]{x=;}"
    );
    assert_eq!(unit(&file.keys), file);
}
