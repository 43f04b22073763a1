use super::{UNIT, folder, upload, with_entry_field};
use crate::games::kingdoms::engine::units::mods::figures::ModFigures;
use crate::games::kingdoms::engine::units::mods::files::collection::ModFiles;
use crate::games::kingdoms::engine::units::mods::files::error::BadMod;
use crate::games::kingdoms::engine::units::mods::files::limits::{Limit, MAX_UPLOAD_BYTES};
use crate::games::kingdoms::engine::units::mods::files::synthetic::{
    Packing, chunk, hpi, hpi_of_blocks, hpi_packed, words, zip,
};

/// `read` takes the amount that the limit counts.
#[track_caller]
fn assert_exact(limit: Limit, read: impl Fn(usize) -> Result<ModFigures, BadMod>) {
    assert_eq!(read(limit.most()).err(), None);
    assert_eq!(read(limit.most() + 1).err(), Some(BadMod::Over(limit)));
}

/// An archive in which every one of `count` files is `UNIT`, and has the same `data`.
fn repeated(count: usize, data: &[u8], size: usize) -> Vec<u8> {
    let files = [7, 32, size, data.len(), 0, 0].repeat(count);
    let directory = words(&[vec![0, 20, 1, 0, 0, 1, 0, 0, 40, count], files].concat());
    hpi_of_blocks(data, &directory, b"\0units\0a.fbi\0")
}

#[test]
fn uploaded_bytes() {
    assert_exact(Limit::Upload, |size| {
        let mut bytes = hpi(&[(UNIT, b"")], 1);
        bytes.resize(size, 0);
        upload(&bytes)
    });
    assert_eq!(Limit::Upload.most(), MAX_UPLOAD_BYTES);
}

#[test]
fn archives() {
    let archive = hpi(&[(UNIT, b"")], 1);
    assert_exact(Limit::Archives, |count| folder(&vec![("a.hpi", &archive); count]));
}

#[test]
fn a_declared_size_is_refused_before_it_is_unpacked() {
    for (path, limit) in [("a.hpi", Limit::Unzipped), (UNIT, Limit::TextFile)] {
        let bytes = with_entry_field(zip(&[(path, b"x")]), 24, &words(&[limit.most() + 1]));
        assert_eq!(upload(&bytes), Err(BadMod::Over(limit)));
    }
    assert_eq!(upload(&repeated(1, b"x", 1 << 31)), Err(BadMod::Over(Limit::TextFile)));
    let mut block = chunk(b"x", true, false);
    block[11..15].copy_from_slice(&words(&[1 << 31]));
    assert_eq!(upload(&hpi_of_blocks(b"", &block, b"")), Err(BadMod::Over(Limit::Directory)));
}

#[test]
fn limits_are_totals_over_all_archives() {
    let half = |limit: Limit| vec![0; limit.most() / 2 + 1];
    let root = [0; 20];
    for (limit, archive) in [
        (Limit::Upload, hpi_of_blocks(&half(Limit::Upload), &root, b"")),
        (Limit::Directory, hpi_of_blocks(b"", &root, &half(Limit::Directory))),
        (Limit::Entries, repeated(Limit::Entries.most() / 2, b"", 0)),
    ] {
        let mut files = ModFiles::default();
        assert_eq!(files.add_upload("a.hpi", &archive), Ok(()));
        assert_eq!(files.add_upload("b.hpi", &archive), Err(BadMod::Over(limit)));
    }
    let mut archive = hpi(&[], 1);
    archive.resize(Limit::Unzipped.most() / 16 + 1, 0);
    assert_eq!(folder(&[("a.hpi", &archive); 16]), Err(BadMod::Over(Limit::Unzipped)));
}

#[test]
fn texts_count_with_their_size_in_utf_8() {
    let read = |letter: u8| {
        let text = [b"[UNITINFO]{about=", &[letter; 200_000][..], b";}"].concat();
        folder(&Vec::from_iter((0..30).map(|id| (format!("units/u{id}.fbi"), &text))))
    };
    assert_eq!(read(b'e').map(|figures| figures.standard.len()), Ok(30));
    // This is the euro sign in Windows-1252.
    assert_eq!(read(0x80).err(), Some(BadMod::Over(Limit::Texts)));
}

#[test]
fn entries() {
    assert_exact(Limit::Entries, |count| upload(&repeated(count - 1, b"", 0)));
    let records = b"PK\x01\x02".repeat(Limit::Entries.most() + 1);
    assert_eq!(upload(&records), Err(BadMod::Over(Limit::Entries)));
}

#[test]
fn tiny_chunks_count_as_entries() {
    let packing = Packing { deflated: false, chunk_size: 1, ..Packing::USUAL };
    let archive = hpi_packed(&[(UNIT, &vec![0; Limit::Entries.most()])], 1, packing);
    assert_eq!(upload(&archive), Err(BadMod::Over(Limit::Entries)));
}

#[test]
fn one_text() {
    assert_exact(Limit::TextFile, |size| folder(&[(UNIT, vec![b' '; size])]));
}

#[test]
fn copies_that_lose_count_as_texts() {
    let size = Limit::TextFile.most();
    let (data, count) = (chunk(&vec![b' '; size], true, false), Limit::Texts.most() / size);
    assert!(upload(&repeated(count, &data, size)).is_ok());
    assert_eq!(upload(&repeated(count + 1, &data, size)), Err(BadMod::Over(Limit::Texts)));
}

#[test]
fn a_long_payload_counts_each_time_it_is_used() {
    let padded = [chunk(b"x", true, false), vec![0; 1 << 20]].concat();
    assert_eq!(upload(&repeated(16, &padded, 1)), Err(BadMod::Over(Limit::Texts)));
}

#[test]
fn units_count_once_over_both_balances() {
    assert_exact(Limit::Units, |count| {
        let standard = (1..count).map(|id| (format!("units/{id}.fbi"), ""));
        let crusades = (0..count - 1).map(|id| (format!("unitscb/{id}.fbi"), ""));
        folder(&standard.chain(crusades).collect::<Vec<_>>())
    });
}

#[test]
fn sides() {
    let side = "[SIDE0]{name=A;commander=a;}";
    assert_exact(Limit::Sides, |count| {
        folder(&[("a.side.txt", side), ("b.side.txt", &side.repeat(count - 1))])
    });
}

#[test]
fn one_menu() {
    assert_exact(Limit::Menu, |count| {
        folder(&(0..count).map(|id| (format!("canbuild/k/{id}.tdf"), "")).collect::<Vec<_>>())
    });
}

#[test]
fn section_depth() {
    assert_exact(Limit::Depth, |depth| folder(&[(UNIT, "[a]{".repeat(depth))]));
}
