//! The three grades side by side.

use super::report;
use crate::games::mill::engine::{Cable, Farm, Grade, Material, Period, Target, WetCells};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::figures::{columns, decimal};
use crate::report::{Report, Section, grouped};

pub fn farm(language: Language, target: Target, cells: WetCells) -> Report {
    let farms =
        [Grade::Plain, Grade::Reinforced, Grade::Advanced].map(|it| Farm::new(target, it, cells));
    let whole = |number: u32| grouped(language, number.into());
    let fraction = |number: f64| {
        if number < 100.0 { decimal(language, number, 2) } else { grouped(language, number) }
    };
    let row =
        |label, cell: &dyn Fn(Farm) -> String| [label].into_iter().chain(farms.map(cell)).collect();
    let table = |rows: Vec<Vec<String>>| {
        let header = row(String::new(), &|farm| MESSAGES.choice(language, "short", farm.grade));
        Section::table(columns(&[vec![header], rows].concat()))
    };

    let sizes = vec![
        row(say!(language, "farm-mills"), &|farm| whole(farm.mills)),
        row(say!(language, "farm-eu"), &|farm| whole(farm.eu_per_tick())),
        row(say!(language, "farm-width"), &|farm| whole(farm.row_width())),
        row(say!(language, "farm-wheels"), &|farm| fraction(farm.wheels_a_day())),
    ];
    let materials = Material::ALL.iter().map(|&material| {
        let amount =
            |farm: Farm| farm.materials().get(&material).map_or("–".to_owned(), |&it| whole(it));
        row(MESSAGES.choice(language, "material", material), &amount)
    });
    let cables = Cable::ALL
        .iter()
        .map(|&it| row(MESSAGES.choice(language, "cable", it), &|farm| whole(farm.lines(it))));
    let others = [
        say!(language, "farm-solar", panels = whole(target.solar_panels())),
        say!(
            language,
            "farm-fuel",
            generators = whole(target.fuel_generators()),
            coal = fraction(target.coal_a_day())
        ),
    ];
    let [plain, reinforced, advanced] = farms.map(|farm| whole(farm.mills));
    let exact =
        |eu: f64| if eu.fract() == 0.0 { grouped(language, eu) } else { decimal(language, eu, 2) };
    let eu = exact(target.get());
    let converted = (target.period != Period::Tick).then(|| {
        Section::text([say!(
            language,
            "farm-converted",
            typed = exact(target.eu),
            period = MESSAGES.choice(language, "period", target.period),
            ticks = whole(target.period.ticks().0),
            eu = eu.clone()
        )])
    });
    let title = say!(
        language,
        "farm-title",
        eu = eu,
        plain = plain,
        reinforced = reinforced,
        advanced = advanced
    );
    let sections = [
        table(sizes),
        table(materials.collect()).headed(say!(language, "farm-materials")),
        table(cables.collect()).headed(say!(language, "farm-cables")),
        Section::text(others).headed(say!(language, "farm-instead")),
        Section::text([
            say!(language, "farm-assumes", cells = cells.get()),
            say!(language, "guide-better-wheels"),
        ]),
    ];
    report(language, title, converted.into_iter().chain(sections))
}
