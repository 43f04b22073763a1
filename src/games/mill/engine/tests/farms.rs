use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::seeded::seeded;

fn site(away: u64) -> Site {
    Site { origin: Origin::default(), facing: Facing::South, away: Away::new(away).unwrap() }
}

fn design(eu: &str, grade: Grade, away: u64) -> Design {
    Design::new(farm(eu, grade, 4, ServerConfig::default()), site(away)).unwrap()
}

fn with_cable(eu: &str, cable: Cable, site: Site) -> Design {
    Design::with_cable(farm(eu, Grade::Plain, 4, ServerConfig::default()), site, cable).unwrap()
}

#[test]
fn a_line_of_cable_holds_whole_mills() {
    let (target, config) = (Target::read("32").unwrap(), ServerConfig::default());
    let lines = |grade, cable| farm("32", grade, 4, config).lines(cable).unwrap();
    assert_eq!([lines(Grade::Plain, Cable::Copper), lines(Grade::Plain, Cable::Gold)], [3, 1]);
    assert_eq!(lines(Grade::Reinforced, Cable::Copper), 4);
    assert_eq!(
        (target.solar_panels(&config), target.fuel_generators(&config), target.coal_a_day(&config)),
        (Some(64), Some(4), Some(60.0))
    );
}

#[test]
fn eight_mills_worked_by_hand() {
    let it = with_cable("32", Cable::Gold, site(0));
    assert_eq!(
        Mill::print_all(&it.mills().unwrap()),
        "0 64 0 s; 0 67 0 s; 0 70 0 s; 3 64 0 s; 3 67 0 s; 3 70 0 s; 6 64 0 s; 6 67 0 s"
    );
    assert_eq!(it.bucket_spots().unwrap(), [[0, 72, 1], [3, 72, 1], [6, 69, 1]].map(Position));
    // Towers of 7, 7 and 4 cables, and two joins of 2. 3% of 32 is less than one EU.
    assert_eq!((it.cable, it.cables(), it.loss()), (Cable::Gold, 22, 0));
    // 32 × 72,000 / 320,000 is 7.2.
    assert_eq!(it.farm.spares_an_hour(), 8);
}

#[test]
fn the_cable_with_the_fewest_mills_and_then_lines_is_chosen() {
    let chosen = |eu, away| {
        let design = design(eu, Grade::Plain, away);
        (design.cable, design.lines(), design.farm.mills, design.delivered())
    };
    assert_eq!(chosen("8", 0), (Cable::Tin, 1, 2, 8));
    assert_eq!(chosen("32", 0), (Cable::Gold, 1, 8, 32));
    // 8 × (1 − 0.994^11) is 0.5, which rounds to no loss.
    assert_eq!(chosen("12", 10), (Cable::Tin, 2, 3, 12));
    // 8 × (1 − 0.997^101) is 2.1, so a line of two mills delivers 6, and one of one 3.
    assert_eq!(chosen("32", 100), (Cable::InsulatedTin, 6, 11, 33));
    // Bare, they deliver 5 and 3.
    assert_eq!(with_cable("32", Cable::Tin, site(100)).farm.mills, 13);
    assert_eq!(
        Grade::ALL.iter().map(|&grade| design("64", grade, 40).farm.mills).collect::<Vec<_>>(),
        [16, 13, 11]
    );
}

#[test]
fn electrum_is_offered_where_much_is_lost_or_the_lines_are_many() {
    let offered = |eu, away| {
        let other = design(eu, Grade::Plain, away).with_electrum()?;
        Some((other.farm.mills, other.lines()))
    };
    assert_eq!([offered("128", 40), offered("960", 0)], [Some((36, 1)), Some((240, 5))]);
    assert_eq!([offered("128", 0), offered("64", 40)], [None; 2]);
}

/// Seen from the side, the columns hold the cable, the mills, their wheels and the air in front.
#[test]
fn the_block_behind_the_bucket_keeps_the_water_off_the_cable() {
    let wet_rows_behind_the_mills = |top_row: [Cell; 4]| {
        let (air, mill) = ([Cell::Air; 4], [Cell::Air, Cell::Block, Cell::Air, Cell::Air]);
        let tower = Layout { width: 4, cells: [top_row, air, mill, air, air, mill, air].concat() };
        let water = tower.settled().cells;
        Vec::from_iter((0..7).filter(|row| water[4 * row] != Cell::Air))
    };
    let [air, block, bucket] = [Cell::Air, Cell::Block, Cell::Source];
    // The cable is in rows 2 to 5, and row 6 is on the floor.
    assert_eq!(wet_rows_behind_the_mills([air, block, bucket, air]), [6]);
    assert!(wet_rows_behind_the_mills([air, air, bucket, air]).contains(&2));
}

#[test]
fn the_lines_are_in_the_materials_by_whole_grids() {
    use Material::*;
    let needs = |cable, materials: [Material; 2]| {
        let it = with_cable("12", cable, site(10));
        (it.cables(), materials.map(|material| it.materials().get(&material).copied()))
    };
    assert_eq!(needs(Cable::Electrum, [Electrum, DiamondDust]), (17, [Some(30), Some(24)]));
    assert_eq!(needs(Cable::InsulatedTin, [Tin, Rubber]), (25, [Some(30), Some(15)]));
    // Four mills of six ingots with one to round their cables up, and ten grids for the lines.
    assert_eq!(needs(Cable::Copper, [Copper, Tin]), (28, [Some(25 + 30), None]));
}

#[test]
fn a_farm_stands_where_the_player_does() {
    let origin = Origin::read("x=100, y=70, z=-20").unwrap();
    let it = with_cable("12", Cable::Gold, Site { origin, facing: Facing::East, ..site(0) });
    assert_eq!(Mill::print_all(&it.mills().unwrap()), "100 70 -20 e; 100 73 -20 e; 100 70 -23 e");
    assert_eq!(it.bucket_spots().unwrap(), [[101, 75, -20], [101, 72, -23]].map(Position));
}

#[test]
fn only_a_farm_that_fits_a_list_has_one() {
    assert_eq!(with_cable("400", Cable::Electrum, site(0)).mills().unwrap().len(), 100);
    let huge = design("1m", Grade::Plain, 0);
    assert_eq!((huge.mills(), huge.delivered() >= 1_000_000), (None, true));
}

/// The wet cells of each mill, once the buckets have been poured in a pit around the farm.
fn watered(mills: &[Mill], buckets: &[Position]) -> Vec<usize> {
    let [right, top] = [0, 1].map(|axis| buckets.iter().map(|it| it.0[axis]).max().unwrap());
    let (width, height) = (right as usize + 3, top as usize - 62);
    let place = |Position([x, y, _]): Position| (top - y) as usize * width + (x + 1) as usize;
    let mut pit = Layout { width, cells: vec![Cell::Air; width * height] };
    buckets.iter().for_each(|&it| pit.cells[place(it)] = Cell::Source);
    let water = pit.settled().cells;
    let wet = |mill: &Mill| {
        let cells = [[0, 1, 0], [0, -1, 0], [1, 0, 0], [-1, 0, 0]].map(|it| mill.position + it);
        cells.into_iter().filter(|&it| water[place(it)] == Cell::Flowing).count()
    };
    mills.iter().map(wet).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_layout_runs_at_its_target(
        eu in prop_oneof![1..40_u64, 1..=400_u64],
        away in prop_oneof![Just(0), 0..200_u64],
        grade in select(Grade::ALL),
        cells in 1..=4_u32,
        config in select(&["default", "waterMillEuPerTick=3", "globalEuRateMultiplier=0.6", "waterMillEuPerTick=20"][..]),
    ) {
        let config = ServerConfig::from_line(config).unwrap();
        let design = Design::new(farm(&eu.to_string(), grade, cells, config), site(away)).unwrap();
        prop_assert!(design.delivered() >= eu);
        prop_assume!(design.farm.mills <= 100);
        let mills = Mill::read_all(&Mill::print_all(&design.mills().unwrap())).unwrap();
        let standings = super::super::standings(&mills, &config);
        prop_assert!(standings.iter().all(|it| it.status == Status::Running && !it.is_in_trouble()));
        let leaving: u64 = standings.iter().map(|it| it.eu_per_tick.min(32)).sum();
        prop_assert!(leaving - design.loss() >= eu);
        prop_assert!(design.delivered() <= design.lines() * config.carries(design.cable));
        prop_assert!((design.wall.mills - 1) * design.farm.each < config.carries(design.cable));
        let buckets = design.bucket_spots().unwrap();
        prop_assert_eq!(buckets.len() as u64, design.buckets());
        prop_assert_eq!(watered(&mills, &buckets), vec![4; mills.len()]);
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_better_wheel_a_lower_target_or_a_shorter_way_never_takes_more_mills(
        eu in prop_oneof![2..140_u64, 2..5_000_u64],
        away in prop_oneof![1..80_u64, 1..=1_000_u64],
        cells in 1..=4_u32,
    ) {
        let mills = |eu: u64, away| {
            let of = |&grade| farm(&eu.to_string(), grade, cells, ServerConfig::default());
            Vec::from_iter(Grade::ALL.iter().map(|grade| Design::new(of(grade), site(away)).unwrap().farm.mills))
        };
        let asked = mills(eu, away);
        prop_assert!(asked.iter().rev().is_sorted());
        for easier in [mills(eu - 1, away), mills(eu / 2, away), mills(eu, away - 1), mills(eu, away / 2)] {
            prop_assert!(easier.iter().zip(&asked).all(|(easier, asked)| easier <= asked));
        }
    }
}
