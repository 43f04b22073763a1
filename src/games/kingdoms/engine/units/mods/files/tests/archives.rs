use super::{UNIT, named, only_unit, upload, with_entry_field};
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::synthetic::{
    Packing, chunk, hpi, hpi_of_blocks, hpi_packed, words, zip,
};

const NAMES: &[u8] = b"\0units\0a.fbi\0";

/// An archive whose one file, `UNIT`, has `data` as its chunks and claims to hold `size` bytes.
fn with_chunks(data: &[u8], size: usize) -> Vec<u8> {
    let directory = words(&[0, 20, 1, 0, 0, 1, 0, 0, 40, 1, 7, 32, size, data.len(), 0, 0]);
    hpi_of_blocks(data, &directory, NAMES)
}

#[track_caller]
fn assert_damaged(bytes: &[u8], path: &str) {
    assert_eq!(upload(bytes), Err(BadMod::Damaged(path.into())));
}

#[test]
fn other_formats_are_named() {
    let cases: [(&[u8], _); 8] = [
        (b"MZP\0", BadMod::Installer),
        (b"Rar!\x1A\x07\0", BadMod::Rar),
        (b"7z\xBC\xAF\x27\x1C", BadMod::SevenZip),
        (b"", BadMod::NotAnArchive),
        (b"[UNITINFO]", BadMod::NotAnArchive),
        (b"HAPI\0\0\x01\0", BadMod::FirstAnnihilation),
        (&zip(&[]), BadMod::Empty),
        (&zip(&[("readme.txt", b"Hello")]), BadMod::Empty),
    ];
    for (bytes, refusal) in cases {
        assert_eq!(upload(bytes), Err(refusal));
    }
}

#[test]
fn every_way_to_pack_an_hpi_archive_reads() {
    let text = [" ".repeat(600).into_bytes(), named("Packed")].concat();
    for bits in 0..32 {
        let [raw_names, raw_directory, deflated, scrambled_files, is_split] =
            [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
        let chunk_size = if is_split { 300 } else { 65_536 };
        let packing = Packing { raw_names, raw_directory, deflated, scrambled_files, chunk_size };
        assert_eq!(only_unit(upload(&hpi_packed(&[(UNIT, &text)], 1, packing))).name, "Packed");
    }
}

#[test]
fn a_chunk_must_be_what_it_says() {
    let text = named("A");
    let good = chunk(&text, true, false);
    assert!(upload(&with_chunks(&good, text.len())).is_ok());
    let (method, payload_size, size, sum) = (5, 7, 11, 15);
    for at in [0, method, payload_size, size, sum, good.len() - 1] {
        let mut bad = good.clone();
        bad[at] ^= 1;
        assert_damaged(&with_chunks(&bad, text.len()), "upload");
    }
    assert_damaged(&with_chunks(&good, text.len() + 1), "upload");
    assert_damaged(&with_chunks(&good, text.len() - 1), "upload");
    assert_damaged(&with_chunks(&[chunk(b"", false, false), good].concat(), text.len()), "upload");

    let mut bomb = chunk(&vec![0; 1 << 20], true, false);
    bomb[size..sum].copy_from_slice(&words(&[10]));
    assert_damaged(&with_chunks(&bomb, 10), "upload");
}

#[test]
fn a_directory_must_be_a_tree_within_its_block() {
    let most = u32::MAX as usize;
    let directories: [&[usize]; 6] = [
        &[],
        &[0, 0, 1, 0, 0],
        &[0, 20, 1, 0, 0, 1, 20, 1, 0, 0],
        &[0, 20, most, 0, 0],
        &[0, 0, 0, most, 1],
        &[0, 20, 1, 0, 0, most, 0, 0, 0, 0],
    ];
    for directory in directories {
        assert_damaged(&hpi_of_blocks(b"", &words(directory), NAMES), "upload");
    }
    assert_damaged(&hpi(&[(&"a".repeat(256), b"")], 1), "upload");
}

#[test]
fn deep_folders_need_no_stack() {
    let path = "a/".repeat(20_000) + UNIT;
    assert_eq!(only_unit(upload(&hpi(&[(&path, &named("Deep"))], 1))).name, "Deep");
    assert_eq!(only_unit(upload(&zip(&[(&path, &named("Deep"))]))).name, "Deep");
}

#[test]
fn a_cut_archive_is_damaged() {
    for whole in [hpi(&[(UNIT, &named("A"))], 1), zip(&[(UNIT, &named("A"))])] {
        (4..whole.len() - 2).for_each(|length| assert_damaged(&whole[..length], "upload"));
    }
    assert_damaged(&zip(&[("Mods/a.hpi", b"not one")]), "Mods/a.hpi");
}

#[test]
fn a_zip_entry_must_be_readable_and_what_it_says() {
    let (flags, method, crc, size) = (8, 10, 16, 24);
    let with = |offset, value| with_entry_field(zip(&[(UNIT, &named("A"))]), offset, value);
    assert_eq!(upload(&with(flags, &[1])), Err(BadMod::Encrypted));
    assert_eq!(upload(&with(method, &[14])), Err(BadMod::Compression));
    assert_damaged(&with(crc, &[0; 4]), UNIT);
    assert_damaged(&with(size, &[1]), UNIT);
    assert_damaged(&with(size, &[255]), UNIT);

    let unwanted = zip(&[("movie.bik", b"frames"), (UNIT, b"")]);
    assert!(upload(&with_entry_field(unwanted, method, &[14])).is_ok());
}

#[test]
fn zip_entries_cannot_share_a_long_payload() {
    let text: Vec<_> = (0..2_000u32).flat_map(|it| it.pow(2).to_le_bytes()).collect();
    let mut bytes = zip(&[(UNIT, &text), ("units/b.fbi", b"")]);
    let records: Vec<_> =
        (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x01\x02")).collect();
    // All of the record but the name.
    bytes.copy_within(records[0]..records[0] + 46, records[1]);
    assert_damaged(&bytes, "units/b.fbi");
}
