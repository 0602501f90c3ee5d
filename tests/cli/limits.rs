//! Limits on memory and on threads, as Linux keeps and shows them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run::*;

/// `cap` is what `ulimit` takes, with sizes in kilobytes.
fn capped(cap: &str, arguments: &[&str], input: &str) -> Ran {
    let plain = command(arguments);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {cap}; exec \"$0\" \"$@\"")]).arg(plain.get_program()).args(arguments);
    shell.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    finish(shell, input)
}

const CAPS: [&str; 2] = ["-d 30000", "-v 60000"];

const METHODS: [&str; 8] = [
    "auto",
    "ida-tables",
    "ida-linear-conflict",
    "ida-manhattan",
    "ida-misplaced",
    "deepening",
    "a-star",
    "breadth-first",
];

fn shuffled(size: &str) -> String {
    run(&["shuffle", "--size", size, "--seed", "1"], "").out
}

#[test]
fn every_method_answers_every_kind_of_shape_under_a_memory_cap() {
    let sizes = ["2x2", "2x3", "4x2", "3x3", "2x10", "9x2", "5x5", "10x10"];
    let boards = sizes.map(shuffled).join("\n");
    for (cap, method) in CAPS.into_iter().flat_map(|cap| METHODS.map(|method| (cap, method))) {
        let flags = ["--json", "--count-optimal", "--time-limit", "0.02", "--method", method];
        let ran = capped(cap, &flags, &boards);
        let answers = ran.answers();
        assert_eq!(answers.len(), sizes.len(), "{cap}, {method}: {}", ran.err);
        assert!(answers.iter().all(|answer| answer["moves"].is_string() || answer["stopped"].is_string()));
        assert!(answers[..4].iter().all(|answer| answer["optimal_routes"].is_u64()), "{cap}, {method}");
    }
}

#[test]
fn a_closed_table_that_is_refused_memory_ends_only_its_own_board() {
    for cap in CAPS {
        for method in ["a-star", "deepening", "breadth-first"] {
            let ran = capped(cap, &["--method", method], "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0\n\n1 2/0 3");
            assert_eq!(
                (ran.status, ran.out.as_str()),
                (1, "out of memory\nr\n"),
                "{cap}, {method}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn refused_tables_and_threads_leave_a_smaller_plan() {
    for cap in CAPS {
        let flags = ["--json", "--tables", "large", "--threads", "64", "--time-limit", "0.1"];
        let ran = capped(cap, &flags, &format!("{FIFTY_TWO}\n\n{}", shuffled("5x5")));
        let answers = ran.answers();
        assert_eq!(
            (ran.status, answers.len(), &answers[0]["length"]),
            (0, 2, &52.into()),
            "{cap}: {}",
            ran.err
        );
        assert_eq!(
            capped(cap, &["check", "--moves", "u", "--time-limit", "0.1"], &shuffled("10x10")).status,
            1
        );
        assert_eq!(capped(cap, &["shuffle", "--size", "5x5", "--distance", "20"], "").out.lines().count(), 1);
    }
}

#[test]
fn memory_that_the_command_cannot_do_without_ends_in_a_message() {
    // Listing the 3×3 boards at this distance takes more than the cap.
    let ran = capped("-d 2000", &["shuffle", "--size", "3x3", "--distance", "25"], "");
    assert_eq!((ran.status, ran.err.as_str()), (1, "slidestar: out of memory\n"));
}

#[test]
fn under_any_cap_a_small_board_is_answered_or_memory_is_named() {
    let commands = [
        &[][..],
        &["--lines"],
        &["check", "--moves", "ullddrurdllurdruldr"],
        &["compare", "--methods", "a-star"],
        &["shuffle"],
    ];
    for (cap, arguments) in (2000..9000).step_by(500).flat_map(|cap| commands.map(|command| (cap, command))) {
        let ran = capped(&format!("-d {cap}"), arguments, NINETEEN);
        let is_answered = ran.status == 0 && !ran.out.is_empty();
        assert!(is_answered || ran.status == 1 && ran.err.contains("out of memory"), "{cap}: {}", ran.err);
    }
}

#[test]
fn answers_that_wait_for_an_earlier_board_do_not_pile_up() {
    // Drawn out, the easy boards come to 45 MB, and the first board holds them up.
    let boards = format!("{}\n{}", shuffled("6x6"), format!("{NINETEEN}\n").repeat(60_000));
    let ran = capped("-d 62000", &["--steps", "--threads", "2", "--time-limit", "2"], &boards);
    assert_eq!((ran.status, ran.out.matches("Start").count()), (0, 60_001), "{}", ran.err);
}

#[test]
fn no_more_threads_search_than_were_asked_for() {
    let threads_running = |threads: &str| {
        let mut command = command(&["--goal", "blank-first", "--time-limit", "0.3", "--threads", threads]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(format!("{NINETY_SIX_TO_BLANK_FIRST}\n").as_bytes()).unwrap();
        let (tasks, mut most) = (format!("/proc/{}/task", child.id()), 0);
        while child.try_wait().unwrap().is_none() {
            most = most.max(std::fs::read_dir(&tasks).map_or(0, Iterator::count));
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().count(), 1);
        most
    };
    // Three threads read, queue the boards and print. A board's own thread waits while the pool searches.
    assert!(threads_running("1") <= 3 + 1);
    assert!(threads_running("2") <= 3 + 2 + 2);
}
