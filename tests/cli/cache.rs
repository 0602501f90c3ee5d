use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::run::*;

fn solve(cache: &Path) -> Ran {
    let mut command = command(&["--json"]);
    command.env("SLIDESTAR_CACHE", cache);
    let ran = finish(command, FIFTY_TWO);
    assert_eq!((ran.status, &ran.answer()["length"]), (0, &52.into()), "{}", ran.err);
    ran
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_name().unwrap().into(), fs::read(&path).unwrap())).collect()
}

#[test]
fn a_second_run_reads_the_tables_and_a_damaged_one_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let cache = folder.path().join("not/there/yet");
    solve(&cache);
    let sound = contents(&cache);
    let (name, bytes) = sound.first_key_value().unwrap();
    let (path, written) = (cache.join(name), |path| fs::metadata(path).unwrap().modified().unwrap());
    let before = written(&path);
    solve(&cache);
    assert_eq!(written(&path), before);

    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    for damaged in [&flipped[..], &bytes[..bytes.len() - 1], &bytes[..3], &[]] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(solve(&cache).err, "");
        assert!(contents(&cache) == sound);
    }
}

#[test]
fn a_cache_that_cannot_be_written_costs_one_note() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let ran = solve(&file.path().join("below a file"));
    assert!(ran.err.lines().count() == 1 && ran.err.contains("tables cannot be saved"), "{}", ran.err);
}

/// A limit on the size of files fails a write half way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" --json", env!("CARGO_BIN_EXE_slidestar")]);
    shell.env("SLIDESTAR_CACHE", folder.path());
    let ran = finish(shell, FIFTY_TWO);
    assert!(ran.answer()["length"] == 52 && ran.err.contains("tables cannot be saved"), "{}", ran.err);
    assert!(contents(folder.path()).is_empty());
}

#[test]
fn processes_that_write_at_once_leave_sound_tables() {
    let [shared, alone] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::thread::scope(|scope| {
        for cache in [&shared, &shared, &shared, &alone] {
            scope.spawn(|| solve(cache.path()));
        }
    });
    assert!(contents(shared.path()) == contents(alone.path()));
}
