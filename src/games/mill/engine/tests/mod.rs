mod cases;
mod language;
mod properties;

use super::*;

fn check(layout: &str) -> Check {
    Check::new(Layout::read(layout).unwrap(), Wheel::default())
}

fn worn(grade: Grade, repairs: u32, damage: u32) -> Worn {
    let new = Worn { grade, repairs, left: 0 };
    Worn { left: new.maximum() - damage, ..new }
}

fn spacing(mills: &str) -> Vec<Standing> {
    standings(&Mill::read_all(mills).unwrap())
}

#[test]
fn the_guides_own_figures() {
    let full = check(".f./f.f/.f.");
    assert_eq!((full.eu_per_tick, full.eu_per_tick * Ticks::DAY.0), (4, 96_000));
    assert_eq!(worn(Grade::Plain, 0, 0).eu_left(WetCells::ALL), 320_000);
    assert!((6.0..7.0).contains(&worn(Grade::Plain, 0, 0).time_left(WetCells(2)).days()));
    assert_eq!(check("sss/sss/sss").status, Status::NoWater);

    let repaired = std::iter::successors(Some(worn(Grade::Plain, 0, 1)), |worn| worn.repaired());
    let thresholds: Vec<_> = repaired.map(Worn::threshold).collect();
    assert_eq!(thresholds, [100, 80, 60, 40, 20], "four repairs, each with a tenth of its maximum");
    assert_eq!(worn(Grade::Reinforced, 0, 0).threshold(), 120);
}

#[test]
fn the_creak_starts_one_point_below_the_threshold() {
    let new = worn(Grade::Plain, 0, 0);
    let creaking = new.time_left(WetCells::ALL).0 - new.time_to_creak(WetCells::ALL).0;
    assert_eq!(creaking / Ticks::SECOND.0, 6 * 60 + 36);
}

#[test]
fn the_first_status_hides_the_others_and_the_fix_mends_them_all() {
    let check = Check::new(Layout::read("x../.../...").unwrap(), Wheel::None);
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
    assert_eq!(sizes("sss/sss/sss"), [Some((10, 4)), None]);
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

#[test]
fn a_line_of_cable_holds_whole_mills() {
    let target = Target::read("32").unwrap();
    let lines = |grade, cable| Farm::new(target, grade, WetCells::ALL).lines(cable);
    assert_eq!([lines(Grade::Plain, Cable::Copper), lines(Grade::Plain, Cable::Gold)], [3, 1]);
    assert_eq!(lines(Grade::Reinforced, Cable::Copper), 4);
    assert_eq!(
        (target.solar_panels(), target.fuel_generators(), target.coal_a_day()),
        (64, 4, 60.0)
    );
}
