use proptest::prelude::*;
use proptest::sample::select;

use super::super::check::after;
use super::super::sites::Facing;
use super::*;
use crate::phrase::Choice;
use crate::seeded::seeded;

fn layouts() -> impl Strategy<Value = Layout> {
    let size = || select(&[3_usize, 3, 5, 7, 9][..]);
    (size(), size()).prop_flat_map(|(width, height)| {
        let signs = if width * height == 9 { "....fffsxgp" } else { "........sxxgp" };
        prop::collection::vec(select(Vec::from_iter(signs.chars())), width * height).prop_map(
            move |signs| {
                let rows: Vec<_> = signs.chunks(width).map(String::from_iter).collect();
                Layout::read(&rows.join("/")).unwrap()
            },
        )
    })
}

fn mirrored(layout: &Layout) -> Layout {
    Layout { cells: layout.rows().flat_map(|row| row.iter().rev().copied()).collect(), ..*layout }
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
        let [it, twin] = [layout.clone(), mirrored(&layout)].map(|layout| Check::new(layout, wheel));
        let verdict = |it: &Check| {
            let fixes = [&it.fix, &it.better].map(|fix| fix.as_ref().map(|fix| (fix.steps.len(), fix.cells)));
            (it.status, it.eu_per_tick, it.hidden.clone(), it.pitfalls(), fixes)
        };
        prop_assert_eq!(verdict(&it), verdict(&twin));
        prop_assert_eq!(mirrored(&it.plane), twin.plane);
    }

    #[test]
    fn a_fix_for_a_build_does_what_it_says(layout in layouts().prop_filter("a build", Layout::is_build)) {
        let check = Check::new(layout.clone(), Wheel::default());
        // A flower that the water has washed away does not grow back.
        let washed = |(&built, now): (&Cell, Cell)| if built == Cell::Flower && now != built { Cell::Air } else { built };
        let standing = Layout { cells: layout.cells.iter().zip(layout.settled().cells).map(washed).collect(), ..layout };
        for fix in check.fix.iter().chain(&check.better) {
            let fixed = Check::new(after(&standing, &fix.steps), Wheel::default());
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
