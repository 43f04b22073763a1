//! A farm of each grade, side by side.

use super::{diagram, facts, report, whole};
use crate::games::mill::engine::{
    BATTERY_INPUT, Cable, Design, Farm, Material, Mill, Period, Ticks, WetCells,
};
use crate::games::mill::words::{MESSAGES, say};
use crate::phrase::{Choice, Language};
use crate::report::chart::Image;
use crate::report::figures::{columns, decimal};
use crate::report::{Report, Section, grouped};

/// Makes tables that have a column for each grade of wheel.
struct Table<'a> {
    language: Language,
    designs: &'a [Design; 3],
}

impl Table<'_> {
    fn row(&self, label: String, cell: impl Fn(&Design) -> String) -> Vec<String> {
        [label].into_iter().chain(self.designs.iter().map(cell)).collect()
    }

    /// Makes a row of whole numbers, with a dash where `count` gives `None`.
    fn counts<T: Into<Option<u64>>>(
        &self,
        label: String,
        count: impl Fn(&Design) -> T,
    ) -> Vec<String> {
        self.row(label, |design| {
            count(design).into().map_or("–".to_owned(), |number| whole(self.language, number))
        })
    }

    fn of(&self, rows: impl IntoIterator<Item = Vec<String>>) -> Section {
        let header = self.row(String::new(), |design| {
            MESSAGES.choice(self.language, "short", design.farm.grade)
        });
        Section::table(columns(&Vec::from_iter([header].into_iter().chain(rows))))
    }
}

pub fn farm(language: Language, designs: &[Design; 3]) -> Report {
    let (table, Design { farm: Farm { target, cells, config, .. }, site, .. }) =
        (Table { language, designs }, designs[0]);
    let exact =
        |eu: f64| if eu.fract() == 0.0 { grouped(language, eu) } else { decimal(language, eu, 2) };
    let [plain, reinforced, advanced] = designs.map(|it| whole(language, it.farm.mills));
    let eu = exact(target.get());
    let converted = (target.period != Period::Tick).then(|| {
        say!(
            language,
            "farm-converted",
            typed = exact(target.eu),
            period = MESSAGES.choice(language, "period", target.period),
            ticks = whole(language, target.period.ticks().0),
            eu = eu.clone()
        )
    });
    let title = say!(
        language,
        "farm-title",
        eu = eu,
        plain = plain,
        reinforced = reinforced,
        advanced = advanced,
        count = designs[2].farm.mills
    );

    let rows = [
        table.counts(say!(language, "farm-mills"), |it| it.farm.mills),
        table.counts(say!(language, "farm-arrives"), Design::delivered),
        table.counts(say!(language, "farm-buckets"), Design::buckets),
        table.row(say!(language, "farm-cable"), |design| {
            MESSAGES.choice(language, "cable", design.cable.bare())
                + if design.cable.is_insulated() { "*" } else { "" }
        }),
        table.counts(say!(language, "farm-lines"), Design::lines),
        table.counts(say!(language, "farm-blocks"), Design::cables),
        table.counts(say!(language, "farm-spares"), |it| it.farm.spares_an_hour()),
    ];
    let strongest = designs.iter().map(|it| it.farm.output.eu).max().unwrap_or(0);
    let any = |is: fn(&Design) -> bool| designs.iter().any(is);
    let shock = designs.iter().filter_map(|design| config.shock(design.cable)).reduce(f64::max);
    let batteries = (target.get() / BATTERY_INPUT as f64).ceil() as u64;
    let notes = [
        any(|it| it.cable.is_insulated()).then(|| say!(language, "farm-insulated")),
        Some(say!(language, "farm-how")),
        Some(say!(language, "farm-water")),
        any(|it| it.lines() > 1).then(|| say!(language, "farm-apart")),
        Some(say!(
            language,
            "farm-site",
            origin = site.origin.0.to_string(),
            facing = MESSAGES.choice(language, "facing", site.facing)
        ))
        .filter(|_| site.origin != Default::default() && designs[2].mills().is_some()),
        (site.away.get() == 0).then(|| say!(language, "farm-near")),
        alternative(language, &designs[0]),
        shock.map(|hearts| say!(language, "farm-shock", hearts = decimal(language, hearts, 1))),
        (batteries > 1).then(|| {
            say!(
                language,
                "farm-batteries",
                most = BATTERY_INPUT,
                count = whole(language, batteries)
            )
        }),
        facts::over_limit(language, &config, strongest),
        (cells < WetCells::ALL).then(|| say!(language, "farm-fewer-cells", cells = cells.get())),
    ];
    let sections =
        [Section::text(converted), table.of(rows), Section::text(notes.into_iter().flatten())];
    Report {
        image: Some(Image::Diagram(diagram::walls(language, designs, &title))),
        details: details(&table),
        ..report(language, &config, title, sections)
    }
}

/// Warns of a large loss, and says what the farm would take on electrum. The reply does this only
/// for plain wheels.
fn alternative(language: Language, design: &Design) -> Option<String> {
    let loss = design.is_lossy().then(|| {
        say!(language, "farm-lossy", percent = (100.0 * design.loss_share()).round() as u64)
    });
    let electrum = design.with_electrum().map(|other| {
        say!(
            language,
            "farm-electrum",
            cable = MESSAGES.choice(language, "cable", other.cable),
            mills = other.farm.mills,
            lines = other.lines(),
            blocks = other.cables()
        )
    });
    [loss, electrum].into_iter().flatten().reduce(|loss, electrum| format!("{loss} {electrum}"))
}

fn details(table: &Table) -> Vec<Section> {
    let (language, Farm { target, config, .. }) = (table.language, table.designs[0].farm);
    let fraction = |number: f64| {
        if number < 100.0 { decimal(language, number, 2) } else { grouped(language, number) }
    };
    let amounts = table.designs.each_ref().map(Design::materials);
    let needed = Material::ALL
        .iter()
        .filter(|material| amounts.iter().any(|all| all.contains_key(material)));
    let materials = needed.map(|&material| {
        let name = MESSAGES.choice(language, "material", material);
        table.counts(name, |design| design.materials().get(&material).copied())
    });
    let cables = Cable::BARE.map(|cable| {
        table.counts(MESSAGES.choice(language, "cable", cable), |it| it.farm.lines(cable))
    });
    let sizes = [
        table.counts(say!(language, "farm-eu"), |it| it.farm.eu_per_tick()),
        table.counts(say!(language, "farm-loss"), Design::loss),
        table.counts(say!(language, "farm-width"), |it| it.farm.row_width()),
        table.row(say!(language, "farm-wheels"), |design| {
            fraction(design.farm.wheels_in(Ticks::DAY))
        }),
    ];
    let solar = target
        .solar_panels(&config)
        .map(|panels| say!(language, "farm-solar", panels = whole(language, panels)));
    let fuel =
        target.fuel_generators(&config).zip(target.coal_a_day(&config)).map(|(count, coal)| {
            say!(language, "farm-fuel", generators = whole(language, count), coal = fraction(coal))
        });
    let notes = [
        say!(language, "farm-choice"),
        say!(language, "farm-assumes"),
        facts::output(language, &config),
        say!(language, "mill-weather"),
        say!(language, "guide-better-wheels"),
    ];
    let sections = [
        table.of(materials).headed(say!(language, "farm-materials")),
        table.of(cables).headed(say!(language, "farm-cables")),
        table.of(sizes),
        Section::text(solar.into_iter().chain(fuel)).headed(say!(language, "farm-instead")),
        Section::text(notes),
    ];
    sections.into_iter().chain(table.designs.iter().filter_map(|it| spots(language, it))).collect()
}

/// Lists the coordinates of a farm's mills and buckets, unless it has too many mills.
fn spots(language: Language, design: &Design) -> Option<Section> {
    let buckets = Vec::from_iter(design.bucket_spots()?.iter().map(ToString::to_string)).join("; ");
    let lines = [
        say!(
            language,
            "farm-mill-spots",
            facing = MESSAGES.choice(language, "facing", design.site.facing),
            spots = Mill::print_all(&design.mills()?)
        ),
        say!(language, "farm-bucket-spots", spots = buckets),
    ];
    Some(Section::text(lines).headed(MESSAGES.choice(language, "wheel", design.farm.grade)))
}
