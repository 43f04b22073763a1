use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{UNIT, upload};
use crate::games::kingdoms::engine::units::mods::files::collection::ModFiles;
use crate::games::kingdoms::engine::units::mods::files::synthetic::{
    Packing, hpi, hpi_packed, zip,
};

const ROUNDS: usize = 1_000;
const ARCHER: &[u8] = b"[UNITINFO]{name=A;bmcode=1;movementclass=ground2;maxdamage=9;/* a */} // b
    [WEAPON1]{reloadtime=1.5;range=9;[DAMAGE]{default=2;fort=0.5;}}";
const FILES: [(&str, &[u8]); 4] = [
    (UNIT, ARCHER),
    ("unitscb/a.fbi", b"[UNITINFO]{buildcost=-1.5;}"),
    ("canbuild/a/b.tdf", b"[Menu]{Priority=1;}"),
    ("a.side.txt", b"[SIDE0]{name=A;commander=a;}"),
];

fn mutated(original: &[u8], rng: &mut Pcg64Mcg) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let at = rng.random_range(0..bytes.len() - 4);
        match rng.random_range(0..5) {
            0 => bytes[at] = rng.random(),
            1 => bytes[at] = *b"[]{}=;/*\\\n-.\0\xE9".choose(rng).unwrap(),
            2 => {
                let word = [0, 1, 20, 1 << 31, u32::MAX].choose(rng).unwrap();
                bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
            }
            3 => bytes.copy_within(at..at + 4, rng.random_range(0..original.len() - 8)),
            _ => _ = bytes.remove(at),
        }
    }
    bytes
}

#[test]
fn a_mutated_file_is_refused_or_packs_to_the_same_figures() {
    // Raw blocks have no sum, so mutations reach the records.
    let raw = Packing { raw_names: true, raw_directory: true, ..Packing::USUAL };
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for (name, original) in [
        ("a.hpi", hpi(&FILES, 1)),
        ("raw.hpi", hpi_packed(&FILES, 1, raw)),
        ("a.zip", zip(&FILES)),
        ("bundle.zip", zip(&[("a.hpi", &hpi(&FILES, 1))])),
        (UNIT, ARCHER.to_vec()),
    ] {
        let mut accepted = 0;
        for _ in 0..ROUNDS {
            let (mut files, bytes) = (ModFiles::default(), mutated(&original, &mut rng));
            let add = if name == UNIT { ModFiles::add_file } else { ModFiles::add_upload };
            if let Ok(figures) = add(&mut files, name, &bytes).and_then(|()| files.figures()) {
                assert_eq!(upload(&files.pack().unwrap()), Ok(figures), "{name}");
                accepted += 1;
            }
        }
        assert!(accepted > 0, "{name}");
    }
}
