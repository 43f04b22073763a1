use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::games::mill::engine::placement::sites::Facing;
use crate::seeded::seeded;

fn layouts() -> impl Strategy<Value = Layout> {
    let size = || select(&[3_usize, 3, 5, 7, 9][..]);
    (size(), size()).prop_flat_map(|(width, height)| {
        let signs = if width * height == 9 { "....fffsxgp" } else { "........sxxgp" };
        let signs = prop::collection::vec(select(Vec::from_iter(signs.chars())), width * height);
        let river = prop_oneof![Just(0), 0..=height];
        (signs, river).prop_map(move |(mut signs, river)| {
            signs[(height - river) * width..].fill('s');
            let rows: Vec<_> = signs.chunks(width).map(String::from_iter).collect();
            Layout::read(&rows.join("/")).unwrap()
        })
    })
}

fn mirrored(layout: &Layout) -> Layout {
    Layout { cells: layout.rows().flat_map(|row| row.iter().rev().copied()).collect(), ..*layout }
}

fn at_rest(layout: Layout) -> Layout {
    if layout.is_build() { layout.without_flow().settled() } else { layout }
}

fn after(mut layout: Layout, step: Step) -> Layout {
    let (spot, cell) = match step {
        Step::Clear(spot) if layout[spot].stops_wheel() => (spot, Cell::Air),
        Step::Clear(_) | Step::FitWheel => return layout,
        Step::Drain(spot) => (spot, Cell::Air),
        Step::Pour(spot) => (spot, Cell::Source),
    };
    let is_possible = layout[spot] != Cell::Block || matches!(step, Step::Clear(_));
    assert!(is_possible, "{step:?} in {layout}");
    let place = layout.place(spot).unwrap();
    layout.cells[place] = cell;
    layout
}

fn farms() -> impl Strategy<Value = Vec<Mill>> {
    let kind = (select(Facing::ALL), select(Wheel::ALL), 0..=4_u32);
    prop::collection::btree_map([-3..3, -2..2, -3..3], kind, 1..8).prop_map(|mills| {
        let mill = |(at, (facing, wheel, cells))| Mill {
            position: Position(at),
            facing,
            wheel,
            cells: WetCells(cells),
        };
        mills.into_iter().map(mill).collect()
    })
}

/// A quarter turn clockwise, seen from above.
fn turned(mill: Mill) -> Mill {
    let [x, y, z] = mill.position.0;
    Mill {
        position: Position([-z, y, x]),
        facing: Facing::ALL[(mill.facing as usize + 1) % 4],
        ..mill
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mirroring_a_layout_changes_nothing(layout in layouts(), wheel in select(Wheel::ALL)) {
        let [it, twin] = [layout.clone(), mirrored(&layout)].map(|layout| Check::new(layout, wheel, ServerConfig::default()));
        let verdict = |it: &Check| {
            let fixes = [&it.fix, &it.better].map(|fix| fix.as_ref().map(|fix| (fix.steps.len(), fix.cells)));
            (it.status, it.eu_per_tick, it.hidden.clone(), it.needs_dam, fixes)
        };
        prop_assert_eq!(verdict(&it), verdict(&twin));
        prop_assert_eq!(it.pitfalls(), twin.pitfalls());
        prop_assert_eq!(mirrored(&it.plane), twin.plane);
    }

    #[test]
    fn every_fix_replayed_step_by_step_gives_what_it_claims(layout in layouts(), wheel in select(Wheel::ALL)) {
        let config = ServerConfig::default();
        let check = Check::new(layout.clone(), wheel, config);
        let wheel = Wheel::Fitted(wheel.grade().unwrap_or(Grade::Plain));
        for fix in check.fix.iter().chain(&check.better) {
            // The water of a 3×3 stays as it is seen, unless a bucket is poured.
            let pours = fix.steps.contains(&Step::Pour(Spot::ABOVE));
            let start = if pours && !layout.is_build() { layout.rebuilt() } else { layout.clone() };
            let done = fix.steps.iter().fold(at_rest(start), |now, &step| at_rest(after(now, step)));
            let fixed = Check::new(done.plane(), wheel, config);
            prop_assert_eq!((fixed.status, fixed.eu_per_tick), (Status::Running, fix.eu_per_tick));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn moving_or_turning_a_farm_changes_nothing(mills in farms(), by in [-29_999_000..29_999_000, -60..300, -99..99]) {
        let moved = |mill: Mill| Mill { position: mill.position + by, ..mill };
        for change in [&moved as &dyn Fn(Mill) -> Mill, &turned] {
            let follow = |position| change(Mill { position, ..mills[0] }).position;
            let expected = standings(&mills).into_iter().map(|it| Standing { free_spot: it.free_spot.map(follow), ..it });
            let changed: Vec<_> = mills.iter().copied().map(change).collect();
            prop_assert_eq!(standings(&changed), Vec::from_iter(expected));
        }
    }

    #[test]
    fn free_spots_are_free_together_and_alone(mills in farms()) {
        let spots: Vec<_> = standings(&mills).into_iter().map(|it| it.free_spot).collect();
        let moved = |those: &dyn Fn(usize) -> bool| {
            let place = |at: usize| spots[at].filter(|_| those(at)).unwrap_or(mills[at].position);
            standings(&Vec::from_iter((0..mills.len()).map(|at| Mill { position: place(at), ..mills[at] })))
        };
        prop_assert!(!moved(&|_| true).iter().any(Standing::is_in_trouble));
        prop_assert!(!moved(&|at| at == 0)[0].is_in_trouble());
    }
}
