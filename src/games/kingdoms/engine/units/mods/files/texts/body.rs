//! The figures that a fight needs from a unit's file.
//!
//! They keep their written decimals, as the built-in tables do, so that an unchanged unit fights
//! the same.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::tdf::{Section, Sections, Source, number};
use crate::games::kingdoms::engine::units::body::{Aura, AuraKind, Body, Domain, Traits};
use crate::games::kingdoms::engine::units::body::{Effect, Flight, Shot, Swing, Weapon};
use crate::games::kingdoms::engine::units::mods::files::limits::{MAX_FIGURE, MAX_NAME_CHARS, cut};

// The ranges in which a figure other than 0 makes sense.
const HIT_POINTS: RangeInclusive<f64> = 1.0..=MAX_FIGURE;
const CELLS: RangeInclusive<f64> = 1.0..=256.0;
const SPEED: RangeInclusive<f64> = 0.001..=1_000.0;
const SECONDS: RangeInclusive<f64> = 0.000_001..=3_600.0;
const PIXELS: RangeInclusive<f64> = 0.001..=1_000_000.0;
const AMOUNT: RangeInclusive<f64> = 0.000_001..=MAX_FIGURE;

const MAX_MULTIPLIERS: usize = 64;
const WEAPON_SLOTS: [&str; 3] = ["weapon1", "weapon2", "weapon3"];
const AURAS: [(&str, AuraKind); 3] = [
    ("adjustarmor", AuraKind::Armour),
    ("adjustattack", AuraKind::Attack),
    ("adjustjoy", AuraKind::Healing),
];

/// Reads a unit's body. Returns `None` if a figure that it needs is missing or makes no sense.
pub fn read(sections: &Sections, info: &Section, is_mobile: bool) -> Option<Body> {
    let class = lower(info, "movementclass");
    let domain = if is_mobile { domain(info, &class) } else { Domain::Fixed };
    let (of_class, own) = (class_footprint(&class), info.number("footprintx"));
    let footprint = if is_mobile { of_class.or(own) } else { own.or(of_class) };
    let fired = WEAPON_SLOTS.iter().filter_map(|slot| sections.first(slot));
    let fired = fired.map(|weapon| fired_weapon(sections, weapon));
    let blast = sections.first("explodeas").map(|weapon| blast(sections, weapon));
    Some(Body {
        domain,
        footprint: required(footprint, CELLS)?,
        speed: if is_mobile { optional(info.number("maxvelocity"), SPEED)? } else { 0.0 },
        hit_points: required(info.number("maxdamage"), HIT_POINTS)? as u32,
        category: category(info.text("damagecategory").unwrap_or_default()),
        switches_weapons: info.flag("weaponswitching"),
        recharge: optional(info.number("manarechargerate"), AMOUNT)?,
        weapons: fired.chain(blast).collect::<Option<_>>()?,
        traits: traits(sections, info, domain, footprint),
    })
}

/// Fills in the figures that are not serialised, by reading them from `keys`, the stored text of
/// the unit's file.
pub fn complete(body: &mut Body, keys: &str) {
    let source = Source::new(keys.as_bytes());
    let sections = source.sections().ok();
    let is_mobile = body.domain != Domain::Fixed;
    let Some(whole) =
        sections.and_then(|parsed| read(&parsed, parsed.first("unitinfo")?, is_mobile))
    else {
        return;
    };
    body.traits.turn_rate = whole.traits.turn_rate;
    body.weapons.iter_mut().zip(whole.weapons).for_each(|(own, read)| own.shot = read.shot);
}

fn traits(sections: &Sections, info: &Section, domain: Domain, width: Option<f64>) -> Traits {
    let aura = |(name, kind)| {
        let aura = sections.first(name)?;
        Some(Aura {
            kind,
            factor: aura.number("adjustment").map_or(1.0, bounded),
            radius: Some(figure(aura, "radius")).filter(|&it| it > 0.0)?,
            edge: figure(aura, "edgeeffectiveness"),
            is_for_enemies: aura.flag("affectsenemy"),
        })
    };
    let depth = required(info.number("footprintz"), CELLS).filter(|_| domain == Domain::Fixed);
    let makes_runs = domain == Domain::Air && !info.flag("hoverattack");
    Traits {
        depth: depth.or(width),
        sight: info.number("sightdistance").map_or(Traits::SIGHT, bounded),
        heal_time: figure(info, "healtime"),
        experience: info.number("experiencepoints").map_or(Traits::EXPERIENCE, bounded),
        is_never_veteran: info.flag("noveteran"),
        max_mana: figure(info, "maxmana"),
        fires_at_random: info.flag("fireatwillrandom"),
        run_length: makes_runs.then(|| figure(info, "attackrunlength")),
        resists_capture: info.flag("cantbecaptured"),
        resists_stone: info.flag("cantbestoned"),
        resists_freezing: info.flag("cantbefrozen"),
        auras: AURAS.into_iter().filter_map(aura).collect(),
        turn_rate: figure(info, "turnrate"),
    }
}

fn domain(info: &Section, class: &str) -> Domain {
    match class {
        _ if info.flag("canfly") => Domain::Air,
        _ if class.starts_with("ground") => Domain::Ground,
        _ if class.starts_with("hover") => Domain::Hover,
        _ if class.starts_with("water") => Domain::Water,
        // Any other movement class is the mod's own, so the unit's flags decide.
        _ if info.flag("canhover") => Domain::Hover,
        _ if info.flag("floater") => Domain::Water,
        _ => Domain::Ground,
    }
}

/// The last number in a movement class, as in `ground2`, `ground3b` and `hover10`.
fn class_footprint(class: &str) -> Option<f64> {
    class.rsplit(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty()).map(number)
}

fn fired_weapon(sections: &Sections, weapon: &Section) -> Option<Weapon> {
    let is_melee = lower(weapon, "type") == "melee";
    Some(Weapon {
        effect: effect(weapon),
        reload: required(weapon.number("reloadtime"), SECONDS)?,
        range: if is_melee { None } else { Some(required(weapon.number("range"), PIXELS)?) },
        min_range: optional(weapon.number("minrange"), PIXELS)?,
        mana: optional(weapon.number("manapershot"), AMOUNT)?,
        hits_air: !is_melee && !weapon.flag("noairweapon"),
        ..blast(sections, weapon)?
    })
}

/// Reads a section as the blast of a dying unit. A fired weapon has all these figures too, and
/// [`fired_weapon`] adds the rest.
fn blast(sections: &Sections, weapon: &Section) -> Option<Weapon> {
    let damage = sections.inside(weapon, "damage")?;
    Some(Weapon {
        name: cut(weapon.text("name").unwrap_or_default(), MAX_NAME_CHARS),
        effect: Effect::Death,
        damage: optional(damage.number("default"), AMOUNT)?,
        multipliers: multipliers(damage)?.into(),
        reload: 0.0,
        range: Some(0.0),
        min_range: 0.0,
        mana: 0.0,
        hits_air: !weapon.flag("noairweapon"),
        shot: shot(weapon),
        swing: Swing::default(),
    })
}

fn shot(weapon: &Section) -> Shot {
    let [kind, subtype] = ["type", "subtype"].map(|key| lower(weapon, key));
    Shot {
        flight: match (kind.as_str(), subtype.as_str()) {
            ("remote effect", _) => Flight::Remote,
            ("wandering", _) => Flight::Wandering,
            ("guided", _) | (_, "guided") => Flight::Guided,
            (_, "dropped") => Flight::Dropped,
            _ => Flight::Straight,
        },
        speed: figure(weapon, "weaponvelocity"),
        area: figure(weapon, "areaofeffect"),
        edge: figure(weapon, "edgeeffectiveness"),
        leads: !weapon.flag("dontleadtargets"),
        build_up: figure(weapon, "builduptime"),
        duration: figure(weapon, "duration"),
        period: match (kind.as_str(), subtype.as_str()) {
            ("remote effect", "earthquake") => figure(weapon, "shakeduration").max(0.1),
            ("remote effect", "hailstorm") => {
                1.0 / figure(weapon, "particlespersecond").clamp(0.1, 30.0)
            }
            _ => 0.0,
        },
        decay: if subtype == "earthquake" { figure(weapon, "decaytime") } else { 0.0 },
    }
}

fn effect(weapon: &Section) -> Effect {
    let [kind, subtype, damage] = ["type", "subtype", "damagetype"].map(|key| lower(weapon, key));
    match (kind.as_str(), subtype.as_str(), damage.as_str()) {
        (_, "mindcontrol", _) => Effect::Capture,
        (_, "turntostone", _) => Effect::Stone,
        (_, "turntofrozen", _) => Effect::Freeze,
        (_, _, "paralyzer") => Effect::Paralyse,
        ("wandering", _, _) | ("remote effect", "hailstorm" | "earthquake", _) => Effect::Repeating,
        _ => Effect::Hit,
    }
}

/// Writes the factors of a `[DAMAGE]` section as `category:factor`, with spaces between them.
/// Returns `None` if there are too many or one makes no sense.
fn multipliers(damage: &Section) -> Option<String> {
    let entries = damage.entries.iter().map(|&(key, value)| (category(key), value));
    let factors: BTreeMap<_, _> =
        entries.filter(|(key, _)| !matches!(key.as_str(), "" | "default")).collect();
    if factors.len() > MAX_MULTIPLIERS {
        return None;
    }
    let pairs = factors.iter().map(|(category, value)| {
        optional(Some(number(value)), AMOUNT).map(|factor| format!("{category}:{factor}"))
    });
    Some(pairs.collect::<Option<Vec<_>>>()?.join(" "))
}

/// Returns a damage category in lower case. Spaces and colons become `_`, because they separate a
/// weapon's stored multipliers.
fn category(written: &str) -> String {
    cut(written, MAX_NAME_CHARS).to_ascii_lowercase().replace([' ', ':'], "_")
}

fn lower(section: &Section, key: &str) -> String {
    section.text(key).unwrap_or_default().to_ascii_lowercase()
}

/// Reads a figure that a unit can do without. An absent one is 0, and one out of range is clamped.
fn figure(section: &Section, key: &str) -> f64 {
    section.number(key).map_or(0.0, bounded)
}

fn bounded(figure: f64) -> f64 {
    figure.clamp(0.0, MAX_FIGURE)
}

fn required(figure: Option<f64>, sensible: RangeInclusive<f64>) -> Option<f64> {
    figure.filter(|it| sensible.contains(it))
}

/// Like [`required`], but also accepts 0, which is the value of an absent figure.
fn optional(figure: Option<f64>, sensible: RangeInclusive<f64>) -> Option<f64> {
    Some(figure.unwrap_or(0.0)).filter(|value| *value == 0.0 || sensible.contains(value))
}
