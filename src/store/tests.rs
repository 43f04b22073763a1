use std::collections::HashSet;
use std::convert::Infallible;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::config::{open_store, stored_settings};
use crate::games::tests::values;

const HOME: ServerId = ServerId(1_200_000_000_000_000_001);
/// Beyond the range of SQLite's signed integers.
const AWAY: ServerId = ServerId(u64::MAX - 1);
const AUTHOR: Member = Member { id: u64::MAX, is_manager: false };
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn open(path: &Path) -> Result<Store, OpenError> {
    open_store(path)
}

fn fresh() -> (TempDir, PathBuf, Store) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("magnetite.db");
    let store = open(&path).unwrap();
    (folder, path, store)
}

fn stored(path: &Path) -> rows::Contents {
    inspect(path, &stored_settings()).unwrap().unwrap()
}

fn set(store: &Store, id: ServerId, setting: &str, value: &str) -> rusqlite::Result<()> {
    let change = |server: &mut Server| {
        server.settings = values(&format!("{setting}:{value}")).or(&server.settings);
        Ok::<_, Infallible>(())
    };
    store.change(id, change).map(drop)
}

#[test]
fn what_is_written_is_read_back() {
    let (_folder, path, store) = fresh();
    let name = "'); DROP TABLE builds; -- Ї";
    set(&store, HOME, "walk", "1.37").unwrap();
    set(&store, AWAY, "side", "zhon").unwrap();
    for (name, text) in [(name, "wall\ngate"), ("rush", "wall"), ("RUSH", "gate"), ("gone", "wall")]
    {
        store.change(AWAY, |server| server.save(AUTHOR, name, text)).unwrap().unwrap();
    }
    store.change(AWAY, |server| server.delete(AUTHOR, "gone")).unwrap().unwrap();

    let written = [HOME, AWAY].map(|id| store.server(id));
    drop(store);
    let reopened = open(&path).unwrap();
    assert_eq!(reopened.server(AWAY).builds.len(), 2);
    assert_eq!([HOME, AWAY].map(|id| reopened.server(id)), written);
}

#[test]
fn a_failed_write_changes_neither_map_nor_file() {
    let (_folder, path, store) = fresh();
    set(&store, HOME, "mana", "1").unwrap();
    let fail =
        "CREATE TRIGGER full BEFORE INSERT ON builds BEGIN SELECT RAISE(FAIL, 'disk full'); END";
    Connection::open(&path).unwrap().execute(fail, []).unwrap();
    let before = store.server(HOME);
    let both = store.change(HOME, |server| {
        server.settings = Default::default();
        server.save(AUTHOR, "rush", "wall")
    });
    assert!(both.is_err());
    assert_eq!([&*store.server(HOME), &*stored(&path).servers[&HOME]], [&*before; 2]);
}

#[test]
fn a_file_that_cannot_be_read_whole_is_refused_and_untouched() {
    let spoil = |sql: &'static str| {
        move |path: &Path| Connection::open(path).unwrap().execute_batch(sql).unwrap()
    };
    type Spoil<'a> = &'a dyn Fn(&Path);
    let cases: [(Spoil, &str); 7] = [
        (&|path| fs::write(path, "not a database at all, just some words").unwrap(), "is corrupt"),
        (&|path| fs::write(path, &fs::read(path).unwrap()[..5_000]).unwrap(), "is corrupt"),
        (&|path| fs::write(path, "").unwrap(), "empty or cut short"),
        (
            &|path| fs::write(path, fs::read(path).unwrap().split_last().unwrap().1).unwrap(),
            "is corrupt",
        ),
        (&spoil("DROP TABLE builds"), "is corrupt"),
        (&spoil("PRAGMA user_version = 99"), "version 99, newer"),
        (&spoil("PRAGMA application_id = 0; PRAGMA user_version = 0"), "another program"),
    ];
    for (spoil, expected) in cases {
        let (_folder, path, store) = fresh();
        set(&store, HOME, "mana", "1").unwrap();
        drop(store);
        spoil(&path);
        let before = fs::read(&path).unwrap();
        for error in [open(&path).err(), inspect(&path, &stored_settings()).err()] {
            let error = error.unwrap().to_string();
            assert!(error.contains(expected), "{error}");
        }
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn data_outlives_a_removal_by_thirty_days() {
    let (_folder, path, store) = fresh();
    let now = SystemTime::now();
    for id in [HOME, AWAY] {
        set(&store, id, "mana", "1").unwrap();
        store.change(id, |server| server.save(AUTHOR, "rush", "wall")).unwrap().unwrap();
        store.presence.joined(id);
        store.presence.left(id, now);
    }
    store.presence.joined(HOME);
    store.presence.left(AWAY, now + 20 * DAY);
    store.save_presence().unwrap();
    assert_eq!(store.purge(|_| true, now + 29 * DAY).unwrap(), 0);
    drop(store);
    assert_eq!(open(&path).unwrap().purge(|_| true, now + 30 * DAY).unwrap(), 1);

    let reopened = open(&path).unwrap();
    assert_eq!((reopened.server(AWAY), reopened.server(HOME).builds.len()), (Arc::default(), 1));
    assert_eq!(reopened.presence.ids(), [HOME]);
}

#[test]
fn a_roll_call_speaks_only_for_its_own_shard() {
    let (_folder, _, store) = fresh();
    let (both, now) = (HashSet::from([HOME, AWAY]), SystemTime::now());
    store.presence.reconcile(|_| true, &both, now);
    store.presence.reconcile(|id| id == HOME, &HashSet::new(), now);
    assert_eq!([HOME, AWAY].map(|id| store.is_removed(id)), [true, false]);
    store.presence.reconcile(|_| true, &both, now);
    assert!(!store.is_removed(HOME));
}

#[test]
fn presence_is_stored_only_beside_data() {
    let (_folder, path, store) = fresh();
    store.presence.joined(HOME);
    store.save_presence().unwrap();
    assert!(stored(&path).presence.is_empty());
    set(&store, HOME, "mana", "1").unwrap();
    assert_eq!(stored(&path).presence[&HOME], Presence::Seen);
    assert!(store.forget_server(HOME).unwrap());
    assert!(stored(&path).presence.is_empty());
}

#[test]
fn a_setting_of_the_wrong_type_costs_only_itself() {
    let (_folder, path, store) = fresh();
    set(&store, HOME, "mana", "1").unwrap();
    drop(store);
    let retype = |from, to| {
        format!(
            "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '{from}', '{to}')"
        )
    };
    for sql in [
        retype("value  TEXT", "value  ANY"),
        format!("INSERT INTO settings VALUES ({0}, 'walk', x'ff'), ({0}, 'site', 1.5)", HOME.0),
        retype("value  ANY", "value  TEXT"),
    ] {
        Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
    }
    assert_eq!(stored(&path).unreadable.len(), 2);
    let store = open(&path).unwrap();
    assert_eq!(store.server(HOME).settings.text("mana").unwrap(), "1");
}

#[test]
fn a_backup_is_whole_and_overwrites_nothing() {
    let (folder, path, store) = fresh();
    set(&store, HOME, "mana", "1").unwrap();
    let copy = folder.path().join("copy.db");
    backup(&path, &copy).unwrap();
    assert_eq!(open(&copy).unwrap().server(HOME), store.server(HOME));
    assert!(backup(&copy, &path).unwrap_err().to_string().contains("exists"));
    assert_eq!(stored(&path).servers.len(), 1);
}

/// A fixture must never be written again.
#[test]
fn a_database_of_format_1_opens_whole_but_for_its_removals() {
    assert_eq!(presence_in(include_bytes!("../../tests/data/format-1.db")), [None, None]);
}

#[test]
fn a_database_of_format_2_opens_whole() {
    let since = SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_186_158);
    assert_eq!(
        presence_in(include_bytes!("../../tests/data/format-2.db")),
        [Some(Presence::Seen), Some(Presence::Removed(since))]
    );
}

#[test]
fn a_database_of_format_3_opens_whole() {
    let since = SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_186_158);
    assert_eq!(
        presence_in(include_bytes!("../../tests/data/format-3.db")),
        [Some(Presence::Seen), Some(Presence::Removed(since))]
    );
}

#[test]
fn a_database_of_format_4_opens_whole() {
    let since = SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_186_158);
    assert_eq!(
        presence_in(include_bytes!("../../tests/data/format-4.db")),
        [Some(Presence::Seen), Some(Presence::Removed(since))]
    );
}

#[test]
fn a_database_of_format_5_opens_whole() {
    let fixture = include_bytes!("../../tests/data/format-5.db");
    let [home, _] = presence_in(fixture);
    assert_eq!(home, Some(Presence::Seen));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), fixture).unwrap();
    let profiles = open(file.path()).unwrap().profiles;
    let entries = profiles.iter().flat_map(|profile| profile.0.clone().into_values());
    assert_eq!(
        Vec::from_iter(entries),
        ["attack:110% shield:90% armour:100%", "203 x300, 207 x900, 211 x200"]
    );
}

#[test]
fn a_time_that_an_older_format_let_a_saved_build_drop_is_struck_out() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), include_bytes!("../../tests/data/format-4.db")).unwrap();
    let old = Connection::open(file.path()).unwrap();
    let builds = [
        ("a", "lode, rax at 1:10", "lode, rax ~~at 1:10~~"),
        ("b", "rax, swords nonstop at:3:00", "rax, swords nonstop at:3:00"),
        ("c", "moslode, mosfort at 1:10 / mod=moss", "moslode, mosfort ~~at 1:10~~ / mod=moss"),
    ];
    for (name, before, _) in &builds {
        let row = rusqlite::params![HOME.0.cast_signed(), name, before];
        old.execute("INSERT INTO builds VALUES (?1, ?2, ?3, 1)", row).unwrap();
    }
    drop(old);
    // The second time, the file is in the latest format already.
    for _ in 0..2 {
        let home = open(file.path()).unwrap().server(HOME);
        for (name, _, after) in &builds {
            assert_eq!(home.build(name).unwrap().text, *after);
        }
    }
}

#[test]
fn a_mod_is_stored_backed_up_and_deleted_with_its_server() {
    let folder = tempfile::tempdir().unwrap();
    let [path, copy] = ["own.db", "copy.db"].map(|name| folder.path().join(name));
    let saved = |figures: &[u8]| SavedMod::new(crate::param::ModName::nearest("moss"), figures);
    let store = open(&path).unwrap();
    assert_eq!(store.add_mod(HOME, &saved(b"old"), b"old").unwrap(), Ok(None));
    assert_eq!(store.add_mod(HOME, &saved(b"new"), b"new").unwrap(), Ok(Some(saved(b"old"))));
    backup(&path, &copy).unwrap();
    let figures =
        |store: &Store| [b"old", b"new"].map(|it| store.mod_figures(HOME, &saved(it)).unwrap());
    assert_eq!(figures(&open(&copy).unwrap()), [None, Some(b"new".into())]);
    assert_eq!(store.mod_figures(ServerId(5), &saved(b"new")).unwrap(), None);
    assert!(store.forget_server(HOME).unwrap());
    assert_eq!(figures(&store), [None, None]);
}

/// Checks the settings and builds that every fixture holds, and gives its two servers' presence.
fn presence_in(fixture: &[u8]) -> [Option<Presence>; 2] {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    fs::write(&path, fixture).unwrap();
    drop(open(&path).unwrap());
    let store = open(&path).unwrap();

    let home = store.server(HOME);
    let settings = ["mana", "side", "balance", "site", "walk", "rollout", "language", "bounce"];
    let values = settings.map(|name| home.settings.text(name).unwrap_or_default());
    assert_eq!(values, ["1000", "taros", "crusades", "1.5", "2.5", "0.7", "uk", "0.5"]);
    let builds: Vec<_> =
        home.builds.values().map(|build| (&*build.name, &*build.text, build.author)).collect();
    let author = 1_100_000_000_000_000_003;
    assert_eq!(
        builds,
        [
            ("Fast start", "3 lodes, cabal, 5 zombies", author),
            ("Швидкий старт", "магнетит х3 / казарми", author)
        ]
    );
    let other = ServerId(1_200_000_000_000_000_009);
    assert_eq!(store.server(other).settings.text("mana").unwrap(), "0");
    [HOME, other].map(|id| store.presence.get(id))
}
