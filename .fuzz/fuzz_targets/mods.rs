#![no_main]

use magnetite::internals::kingdoms::Catalog;
use magnetite::internals::kingdoms::mods::ModFiles;

// The bytes as an upload, and as each kind of text in a mod's folder.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut files = ModFiles::default();
    if files.add_upload("upload", bytes).is_err() {
        files = ModFiles::default();
        for path in ["units/araking.fbi", "canbuild/araking/araking.tdf", "a.side.txt"] {
            let Ok(()) = files.add_file(path, bytes) else { return };
        }
    }
    let Ok(figures) = files.figures() else { return };
    // These take far longer than reading does, so only some inputs get them.
    if bytes.len() % 16 == 0 {
        let _ = Catalog::new(&figures, Default::default());
        let mut packed = ModFiles::default();
        packed.add_upload("pack", &files.pack().unwrap()).unwrap();
        assert_eq!(packed.figures(), Ok(figures));
    }
});
