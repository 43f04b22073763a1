//! The operator's commands on a database whose bot is stopped.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Output};

use rusqlite::Connection;
use tempfile::TempDir;

const FORMAT_1: &[u8] = include_bytes!("../data/format-1.db");
const DATABASE: &str = "magnetite.db";
const NOBODY: u32 = 65_534;

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, bytes: &[u8]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path(name), bytes).unwrap();
        folder
    }

    /// As a crash inside a commit leaves it: half written, beside the journal that undoes that.
    fn crashed() -> Self {
        let live = Self::with(DATABASE, FORMAT_1);
        let file = Connection::open(live.path(DATABASE)).unwrap();
        file.execute_batch("BEGIN; DELETE FROM settings; DELETE FROM builds").unwrap();
        file.cache_flush().unwrap();
        let crashed = Self::with(DATABASE, &live.read(DATABASE));
        assert_ne!(crashed.read(DATABASE), FORMAT_1);
        fs::write(crashed.path("magnetite.db-journal"), live.read("magnetite.db-journal")).unwrap();
        crashed
    }

    /// As a kill leaves a file that another program switched to a write-ahead log: one server's
    /// deletion is only in that log.
    fn with_log() -> Self {
        let live = Self::with(DATABASE, FORMAT_1);
        let file = Connection::open(live.path(DATABASE)).unwrap();
        file.execute_batch(
            "PRAGMA journal_mode = WAL;
             DELETE FROM settings WHERE server = 1200000000000000009;
             DELETE FROM builds WHERE server = 1200000000000000009;
             DELETE FROM removals WHERE server = 1200000000000000009;
             CREATE TABLE other (it); INSERT INTO other VALUES (zeroblob(50000))",
        )
        .unwrap();
        let killed = Self::with(DATABASE, &live.read(DATABASE));
        fs::write(killed.path("magnetite.db-wal"), live.read("magnetite.db-wal")).unwrap();
        killed
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn chmod(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    fn access(&self, name: &str) -> (u32, u32) {
        self.path(name).metadata().map(|file| (file.uid(), file.mode() & 0o777)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_magnetite"));
        command.args(args).env_clear().current_dir(&self.0);
        command
    }

    fn run(&self, args: &[&str]) -> Result<String, String> {
        outcome(self.command(args).output().unwrap())
    }

    /// As nobody if the tests may switch user, since no file is read-only for root.
    fn run_unprivileged(&self, args: &[&str]) -> Result<String, String> {
        let switched = self.command(args).uid(NOBODY).gid(NOBODY).output();
        switched.map_or_else(|_| self.run(args), outcome)
    }

    fn servers(&self, name: &str) -> String {
        let check = outcome(self.command(&["check"]).env("MAGNETITE_DB", name).output().unwrap());
        check.unwrap().split_once("servers with data: ").unwrap().1.trim().to_owned()
    }
}

fn outcome(output: Output) -> Result<String, String> {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn check_and_backup_only_read_even_after_a_crash() {
    for folder in [Folder::with(DATABASE, FORMAT_1), Folder::crashed()] {
        let (before, copies) = (folder.read(DATABASE), Folder::with("taken.db", b"mine"));
        assert_eq!(folder.servers(DATABASE), "2");
        copies.chmod("", 0o777);
        folder.chmod(DATABASE, 0o444);
        folder.chmod("", 0o555);
        let backup =
            |name| folder.run_unprivileged(&["backup", copies.path(name).to_str().unwrap()]);
        assert!(folder.run_unprivileged(&["check"]).unwrap().contains("servers with data: 2"));
        backup("copy.db").unwrap();
        assert!(backup("taken.db").unwrap_err().contains("exists"));
        assert_eq!((&*copies.servers("copy.db"), &*copies.read("taken.db")), ("2", &b"mine"[..]));
        assert_eq!(copies.0.path().read_dir().unwrap().count(), 2);
        assert_eq!(folder.read(DATABASE), before);
        folder.chmod("", 0o700);
    }
}

#[test]
fn a_file_with_a_write_ahead_log_is_sound_copied_opened_and_replaced() {
    let folder = Folder::with_log();
    assert_eq!(folder.servers(DATABASE), "1");
    folder.run(&["backup", "copy.db"]).unwrap();
    assert_eq!(folder.servers("copy.db"), "1");
    folder.run(&["forget", "--user", "1"]).unwrap();
    assert_eq!(folder.servers(DATABASE), "1");

    let folder = Folder::with_log();
    fs::write(folder.path("whole.db"), FORMAT_1).unwrap();
    folder.run(&["restore", "whole.db"]).unwrap();
    assert_eq!(folder.servers(DATABASE), "2");
}

#[test]
fn a_backup_is_as_private_as_the_database() {
    for mode in [0o600, 0o640] {
        let folder = Folder::with(DATABASE, FORMAT_1);
        folder.chmod(DATABASE, mode);
        folder.run(&["backup", "copy.db"]).unwrap();
        assert_eq!(folder.access("copy.db").1, mode);
    }
}

#[test]
fn a_truncated_file_is_neither_sound_nor_copied_nor_restored() {
    for length in [0, 1, 100, 4_096, FORMAT_1.len() - 4_096, FORMAT_1.len() - 1] {
        let folder = Folder::with(DATABASE, &FORMAT_1[..length]);
        for args in [&["check"][..], &["backup", "copy.db"], &["restore", DATABASE]] {
            assert!(folder.run(args).unwrap_err().contains("is corrupt"), "{length} {args:?}");
        }
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn restore_keeps_the_old_file_with_its_journal_and_leaves_its_owner() {
    let (folder, source) = (Folder::crashed(), Folder::with(DATABASE, FORMAT_1));
    source.run(&["forget", "--server", "1200000000000000009"]).unwrap();
    // Only root may do this; for anyone else the owner has to stay the same too.
    let _ = chown(folder.path(DATABASE), Some(NOBODY), Some(NOBODY));
    folder.chmod(DATABASE, 0o640);
    let access = folder.access(DATABASE);
    let said = folder.run(&["restore", source.path(DATABASE).to_str().unwrap()]).unwrap();
    assert!(said.contains("magnetite.db.old-1"));
    assert_eq!([DATABASE, "magnetite.db.old-1"].map(|name| folder.servers(name)), ["1", "2"]);
    assert_eq!(folder.access(DATABASE), access);
}

#[test]
fn restore_replaces_a_missing_or_corrupt_database() {
    let folder = Folder::with("copy.db", FORMAT_1);
    let _ = chown(&folder.0, Some(NOBODY), Some(NOBODY));
    folder.chmod("", 0o700);
    assert!(!folder.run(&["restore", "copy.db"]).unwrap().contains("old file"));
    assert_eq!(folder.access(DATABASE), (folder.access("").0, 0o600));
    for (junk, kept) in [("junk", "magnetite.db.old-1"), ("", "magnetite.db.old-2")] {
        fs::write(folder.path(DATABASE), junk).unwrap();
        folder.run(&["restore", "copy.db"]).unwrap();
        assert_eq!((&*folder.servers(DATABASE), &*folder.read(kept)), ("2", junk.as_bytes()));
    }
}

#[test]
fn forget_deletes_a_user_or_a_server() {
    let folder = Folder::with(DATABASE, FORMAT_1);
    let forget = |whom, id| folder.run(&["forget", whom, id]).unwrap();
    assert!(forget("--user", "1100000000000000003").contains("builds deleted: 2"));
    assert!(forget("--user", "1100000000000000003").starts_with("Nothing is stored"));
    assert_eq!(folder.servers(DATABASE), "2");
    assert!(forget("--server", "1200000000000000001").starts_with("Forgot server"));
    assert_eq!(folder.servers(DATABASE), "1");
    assert!(folder.run(&["forget"]).is_err());
    assert!(folder.run(&["forget", "--user", "1", "--server", "1"]).is_err());
}
