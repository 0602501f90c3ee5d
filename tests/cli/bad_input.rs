use std::fs::{self, File};

use crate::run::*;

#[test]
fn a_bad_board_among_good_ones_is_named_by_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    fs::write(&path, "1 2/0 3\n1 2 3/4 5 5/7 8 0\n1 2 3 4 5 6 7 0 8\n").unwrap();
    let ran = run(&[path.to_str().unwrap(), "no such file", "-"], "1 0/3 2");
    assert_eq!((ran.status, ran.out.as_str()), (2, "r\nr\nd\n"));
    assert!(ran.err.contains("boards.txt, line 2: 5 appears twice and 6 is missing"), "{}", ran.err);
    assert!(ran.err.contains("no such file: "), "{}", ran.err);
}

#[test]
fn bad_flags_and_boards_exit_with_two_and_name_the_cause() {
    for (arguments, input, cause) in [
        (&[][..], "", "there is no board"),
        (&["--goal", "snake"], NINETEEN, "a goal is blank-last"),
        (&["--goal", "1 2/3 0"], NINETEEN, "the board is 3x3 but the goal is 2x2"),
        (&["--size", "11x2"], NINETEEN, "the limit is 10×10"),
        (&["--size", "four"], NINETEEN, "COLUMNSxROWS"),
        (&["--time-limit", "-1"], NINETEEN, "a number of seconds"),
        (&["--time-limit", "NaN"], NINETEEN, "a number of seconds"),
        (&["--threads", "0"], NINETEEN, "--threads"),
        (&["--method", "dijkstra"], NINETEEN, "ida-manhattan"),
        (&["--steps", "shuffle"], "", "cannot come before `shuffle`"),
        (&["check", "--moves", "north"], NINETEEN, "`north` at character 1 is not a move"),
        (&["check", "--moves", "R999999999"], NINETEEN, "the limit"),
        (&["check", "--moves", "r"], "1 2/0 3\n1 2/0 3", "several boards"),
        (&["shuffle", "--size", "3x3", "--distance", "32"], "", "more than 31 moves"),
        (&["shuffle", "--distance", "61"], "", "the limit for a 4x4 board is 60"),
    ] {
        let ran = run(arguments, input);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{arguments:?}: {}",
            ran.err
        );
    }
}

#[test]
fn input_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge");
    File::create(&path).unwrap().set_len(65 << 20).unwrap();
    for ran in [run(&[path.to_str().unwrap()], ""), run(&[], "no board\n".repeat(8 << 20))] {
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("limit of 64 MB"), "{}", ran.err);
        assert!(ran.err.contains("--lines"));
    }
}

#[test]
fn complaints_are_short_and_cannot_steer_a_terminal() {
    let noise: Vec<u8> =
        (0..300_000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let escapes = "1 2 3 4 5 \u{1b}]0;x\u{7}\u{9b}2J 7 8 0\n".repeat(500);
    let steering = "\u{1b}[2J\u{9b}\u{202e}";
    let flagged =
        ["--goal", "--size", "--notation", "--time-limit"].map(|flag| run(&[flag, steering], NINETEEN));
    for ran in [run(&[], noise), run(&[], escapes), run(&[steering], "")].into_iter().chain(flagged) {
        assert_eq!(ran.status, 2);
        assert!(ran.err.lines().count() <= 12 && ran.err.len() < 2000, "{}", ran.err);
        assert!(!ran.err.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{:?}", ran.err);
    }
}
