use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::seeded::seeded;

fn design(eu: &str, grade: Grade, away: u64) -> Design {
    Design::new(farm(eu, grade, 4, ServerConfig::default()), Away::new(away).unwrap()).unwrap()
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
    let it = design("32", Grade::Plain, 0);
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
fn a_long_run_loses_energy_and_gets_a_better_cable() {
    // Gold would lose 3% of 48 in its first block.
    assert_eq!(design("48", Grade::Plain, 0).cable, Cable::Electrum);
    // 192 × (1 − 0.995^21) is 19.2.
    let far = design("192", Grade::Plain, 20);
    assert_eq!(
        (far.cable, far.cables(), far.loss(), far.shortfall()),
        (Cable::Electrum, 162, 19, 19)
    );
}

#[test]
fn only_a_farm_that_fits_a_list_has_one() {
    assert_eq!(design("400", Grade::Plain, 0).mills().unwrap().len(), 100);
    let huge = design("1m", Grade::Plain, 0);
    assert_eq!((huge.mills(), huge.walls(), huge.delivered()), (None, 5_209, 1_000_000));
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
        grade in select(Grade::ALL),
        cells in 1..=4_u32,
        config in select(&["default", "waterMillEuPerTick=3", "globalEuRateMultiplier=0.6", "waterMillEuPerTick=20"][..]),
    ) {
        let config = ServerConfig::from_line(config).unwrap();
        let design = Design::new(farm(&eu.to_string(), grade, cells, config), Away::default()).unwrap();
        prop_assume!(design.farm.mills <= 100);
        let mills = Mill::read_all(&Mill::print_all(&design.mills().unwrap())).unwrap();
        let standings = super::super::standings(&mills, &config);
        prop_assert!(standings.iter().all(|it| it.status == Status::Running && !it.is_in_trouble()));
        let leaving: u64 = standings.iter().map(|it| it.eu_per_tick.min(32)).sum();
        prop_assert!(leaving - design.loss() >= eu);
        prop_assert!(design.wall.mills * design.farm.each <= config.whole(Figure::Carries(design.cable)));
        let buckets = design.bucket_spots().unwrap();
        prop_assert_eq!(buckets.len() as u64, design.buckets());
        prop_assert_eq!(watered(&mills, &buckets), vec![4; mills.len()]);
    }
}
