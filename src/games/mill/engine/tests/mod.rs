mod cases;
mod config;
mod farms;
mod language;
mod properties;
mod symptoms;

use super::*;
use crate::phrase::Choice;

fn check_with(layout: &str, wheel: Wheel) -> Check {
    Check::new(Layout::read(layout).unwrap(), wheel, ServerConfig::default())
}

fn check(layout: &str) -> Check {
    check_with(layout, Wheel::default())
}

fn worn(grade: Grade, repairs: u64, damage: u64) -> Worn {
    let new = Worn { repairs, ..Worn::unused(grade, ServerConfig::default()) };
    Worn { left: new.maximum() - damage, ..new }
}

fn read_worn(text: &str, grade: Option<Grade>) -> Result<Worn, Mistake> {
    Worn::read(text, grade, ServerConfig::default())
}

fn output(grade: Grade, cells: u32) -> Output {
    ServerConfig::default().output(grade, WetCells(cells)).unwrap()
}

fn standings(mills: &[Mill]) -> Vec<Standing> {
    super::standings(mills, &ServerConfig::default())
}

fn spacing(mills: &str) -> Vec<Standing> {
    standings(&Mill::read_all(mills).unwrap())
}

fn farm(eu: &str, grade: Grade, cells: u32, config: ServerConfig) -> Farm {
    Farm::new(Target::read(eu).unwrap(), grade, WetCells(cells), config).unwrap()
}

#[test]
fn the_guides_own_figures() {
    let full = check(".f./f.f/.f.");
    assert_eq!((full.eu_per_tick, full.eu_per_tick * Ticks::DAY.0), (4, 96_000));
    assert_eq!(worn(Grade::Plain, 0, 0).eu_left(output(Grade::Plain, 4)), 320_000);
    assert!(
        (6.0..7.0).contains(&worn(Grade::Plain, 0, 0).time_left(output(Grade::Plain, 2)).days())
    );
    assert_eq!(check("sss/sss/sss").status, Status::NoWater);

    let repaired = std::iter::successors(Some(worn(Grade::Plain, 0, 1)), |worn| worn.repaired());
    let thresholds: Vec<_> = repaired.map(Worn::threshold).collect();
    assert_eq!(thresholds, [100, 80, 60, 40, 20], "four repairs, each with a tenth of its maximum");
    assert_eq!(worn(Grade::Reinforced, 0, 0).threshold(), 120);
}

#[test]
fn the_creak_starts_one_point_below_the_threshold() {
    let (new, full) = (worn(Grade::Plain, 0, 0), output(Grade::Plain, 4));
    let creaking = new.time_left(full).0 - new.time_to_creak(full).unwrap().0;
    assert_eq!(creaking / Ticks::SECOND.0, 6 * 60 + 36);
}

#[test]
fn the_first_status_hides_the_others_and_the_fix_mends_them_all() {
    let check = check_with("x../.../...", Wheel::None);
    assert_eq!(
        (check.status, check.hidden),
        (Status::NoWheel, vec![Status::Blocked, Status::NoWater])
    );
    let corner = Spot::plane().next().unwrap();
    let steps = vec![Step::FitWheel, Step::Clear(corner), Step::Pour(Spot::ABOVE)];
    assert_eq!(check.fix, Some(Fix { steps, cells: WetCells::ALL, eu_per_tick: 4 }));
}

#[test]
fn a_fix_is_the_smallest_and_more_power_comes_apart() {
    let sizes = |layout| {
        let check = check(layout);
        [check.fix, check.better].map(|fix| fix.map(|fix| (fix.steps.len(), fix.cells.get())))
    };
    assert_eq!(sizes(Layout::WORKING), [None, None]);
    assert_eq!(sizes(".../f../.x."), [Some((1, 1)), Some((2, 4))]);
    assert_eq!(
        sizes("xsx/.../.../.../xxx"),
        [None, Some((1, 4))],
        "a bucket in the hub wets both sides"
    );
    assert_eq!(sizes(".../.../.../.../xxx"), [Some((1, 4)), None]);
    assert_eq!(sizes(".s./f.f/.f."), [None, Some((2, 4))], "one source can be taken away");
}

#[test]
fn a_river_or_a_pond_gets_a_dam_and_no_fix_that_it_would_refill() {
    for (layout, cells, fixed) in [
        ("..s../...../...../sssss/sssss", 3, None),
        ("...../...../...../sssss/sssss", 0, Some(3)),
        ("fff/fff/sss", 3, None),
        (".../.../sss", 0, Some(3)),
        ("sss/sss/sss", 0, None),
        ("sssss/sssss/sssss/sssss/sssss", 0, None),
    ] {
        let it = check(layout);
        let found = (it.cells.get(), it.fix.map(|fix| fix.cells.get()), it.better, it.needs_dam);
        assert_eq!(found, (cells, fixed, None, true), "{layout}");
    }
}

#[test]
fn a_puddle_is_drained_from_its_edge() {
    let it = check(".s./.../.../sss/xxx");
    let ids = it.better.unwrap().steps.into_iter().map(|step| match step {
        Step::Drain(spot) => spot.id(),
        other => panic!("{other:?}"),
    });
    assert_eq!((Vec::from_iter(ids), it.needs_dam), (vec!["bottom_left", "bottom"], false));
}

#[test]
fn the_grids_come_to_the_mods_raw_materials() {
    let amounts = |item: Item| Vec::from_iter(item.materials().into_values());
    assert_eq!(amounts(Item::Mill), [5, 4, 4]);
    assert_eq!(amounts(Item::PlainWheel), [5, 6, 2]);
    assert_eq!(amounts(Item::ReinforcedWheel), [6, 10, 4, 7]);
    assert_eq!(amounts(Item::AdvancedWheel), [7, 14, 6, 9, 8, 2, 2, 1]);
}

#[test]
fn water_goes_to_the_nearest_drop_and_seven_cells_on_a_level() {
    let settled = |layout| Layout::read(layout).unwrap().settled().to_string();
    assert_eq!(settled("s......../xxxxxxxxx/........."), "sfffffff./xxxxxxxxx/.........");
    assert_eq!(settled("...s.../.xxxx.x/......."), "...sff./.xxxxfx/fffffff");
    assert_eq!(settled("s.p.g/xxxxx/.p..."), "sffff/xxxxx/.p...");
}

#[test]
fn a_verdict_against_the_guide_is_known() {
    for (layout, pitfall) in [
        (".f./f.f/pf.", Pitfall::FlowerBlocks),
        ("f.f/f.f/f.f", Pitfall::SidesAreNotEnough),
        ("xxx/.../.s./.../xxx", Pitfall::BucketInWheelWorks),
        ("xsx/.../.../.../xxx", Pitfall::BucketInWheelWorks),
        (".s./.../.../s.s/xxx", Pitfall::FallTurnedToSource),
    ] {
        assert_eq!(check(layout).pitfalls(), [pitfall]);
    }
    assert_eq!(check(Layout::WORKING).pitfalls(), []);
}

#[test]
fn neighbours_are_named_and_outputs_checked() {
    let [rear, front] = &spacing("0 0 0 n; 1 0 -1 n")[..] else { panic!() };
    assert_eq!(
        (&rear.blocked_by, front.status, &front.cable_would_block),
        (&vec![1], Status::Running, &vec![])
    );
    let back_to_back = spacing("0 0 0 n; 0 0 1 s");
    assert_eq!((back_to_back[0].status, back_to_back[0].covered_by), (Status::Running, Some(1)));
    assert_eq!(back_to_back[0].free_spot.map(|it| it.0.map(i32::abs).iter().sum()), Some(1));
    assert_eq!(spacing("0 0 0 n; 0 0 2 n")[0].cable_would_block, [1]);
    assert_eq!(spacing("0 0 0 n; 2 0 0 n")[1].free_spot, Some(Position([3, 0, 0])));
}
