#![no_main]

use magnetite::internals::kingdoms::Catalog;
use magnetite::internals::{Context, ModName, SavedMod, ask, games};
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
        if Catalog::new(&figures, Default::default()).is_ok() {
            watch_a_duel(serde_json::to_vec(&figures).unwrap());
        }
        let mut packed = ModFiles::default();
        packed.add_upload("pack", &files.pack().unwrap()).unwrap();
        assert_eq!(packed.figures(), Ok(figures));
    }
});

/// A file on its own stands for Elsin, so he is the one who fights.
fn watch_a_duel(figures: Vec<u8>) {
    let saved = SavedMod::new(ModName::nearest("fuzzed"), &figures);
    let cx = Context::default().with_mod(saved, figures);
    let cx = Context { wants_film: true, budget: cx.budget.part(20_000_000), ..cx };
    let request = games().parse("/duel a:araking b:arasword x3 mod:fuzzed").unwrap();
    if let Some(film) = ask(request, &cx).ok().and_then(|answer| answer.report.image) {
        film.encode(&cx.budget).unwrap();
    }
}
