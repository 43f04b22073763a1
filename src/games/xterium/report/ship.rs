//! One unit's figures, and whom it is good and bad against.

use super::writing::{self, listed, resources};
use crate::games::xterium::engine::{Card, Catalog, Reading, Tech, Unit, UnitId};
use crate::games::xterium::words::{MESSAGES, say};
use crate::phrase::Language;
use crate::report::figures::percent;
use crate::report::mistake::assumed;
use crate::report::{Report, Section, Source, grouped};

/// The reply cuts a list of units short after this many. The details name them all.
const MAX_NAMED: usize = 6;

/// Makes the reply to `/ship`. `source` tells who chose the bounce share.
pub fn ship(
    language: Language,
    catalog: &Catalog,
    card: &Card,
    reading: &Reading,
    source: Source,
) -> Report {
    let (unit, name) = (&catalog[card.unit], |unit: UnitId| catalog[unit].name(language));
    let [attack, shield, hull, cargo] =
        [unit.attack, unit.shield, unit.hull, unit.cargo].map(|it| grouped(language, it));
    let regen = percent(language, card.regen);
    let figures = [
        Some(say!(language, "ship-cost", resources = resources(language, unit.cost))),
        Some(say!(
            language,
            "ship-figures",
            attack = attack,
            shield = shield,
            regen = regen,
            hull = hull
        )),
        (unit.attack > 0.0)
            .then(|| say!(language, "ship-weapons", weapons = weapons(language, unit))),
        (unit.cargo > 0.0).then(|| say!(language, "ship-cargo", cargo = cargo)),
        (!unit.can_attack()).then(|| say!(language, "ship-stays")),
    ];
    let figures = assumed(language, &reading.assumptions, name)
        .into_iter()
        .chain(figures.into_iter().flatten());
    let matchups = |most| {
        let list = |items: Vec<String>| match items[..] {
            [] => Section::text([say!(language, "ship-nothing")]),
            _ => Section::text([listed(language, most, items.into_iter())]),
        };
        let valued = |pairs: &[(UnitId, u64)]| {
            list(
                pairs
                    .iter()
                    .map(|&(other, value)| {
                        format!("{} ×{}", name(other), grouped(language, value as f64))
                    })
                    .collect(),
            )
        };
        let named = |units: &[UnitId]| list(units.iter().map(|&it| name(it).to_owned()).collect());
        let armed = |section| (unit.attack > 0.0).then_some(section);
        let sections = [
            armed(valued(&card.rapid_fire_at).headed(say!(language, "ship-rapid-fire-at"))),
            Some(valued(&card.rapid_fire_from).headed(say!(language, "ship-rapid-fire-from"))),
            armed(named(&card.bounces_off).headed(say!(language, "ship-bounces-off"))),
            Some(named(&card.immune_to).headed(say!(language, "ship-immune-to"))),
        ];
        sections.into_iter().flatten()
    };
    Report {
        footnote: format!(
            "{} {}",
            say!(language, "ship-footnote"),
            writing::bounce(language, card.bounce, source)
        ),
        details: matchups(usize::MAX).collect(),
        ..Report::new(
            name(card.unit).to_owned(),
            [Section::text(figures)].into_iter().chain(matchups(MAX_NAMED)),
        )
    }
}

/// Words the shares of a unit's types of weapon, such as `laser 15%, gravity 85%`.
fn weapons(language: Language, unit: &Unit) -> String {
    let typed = Tech::WEAPONS
        .map(|tech| MESSAGES.choice(language, "tech", tech))
        .into_iter()
        .zip(unit.weapons);
    let plain = (say!(language, "ship-plain-weapon"), 1.0 - unit.weapons.iter().sum::<f64>());
    let shares = typed.chain([plain]).filter(|&(_, share)| share > 0.005);
    Vec::from_iter(shares.map(|(name, share)| format!("{name} {}", percent(language, share))))
        .join(", ")
}
