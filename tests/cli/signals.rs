//! Closed pipes and Ctrl-C.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use crate::run::*;

fn start(arguments: &[&str], input: &str) -> Child {
    let mut command = command(arguments);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let boards = format!("{NINETEEN}\n").repeat(50_000);
    for (arguments, input) in [(&["--json"][..], &boards[..]), (&["shuffle", "--count", "1000000000000"], "")]
    {
        let mut child = start(arguments, input);
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
    }
}

#[test]
fn ctrl_c_prints_the_best_route_so_far() {
    let flags = ["--json", "--optimal", "--goal", "blank-first", "--tables", "small", "--threads", "2"];
    // The first board's answer shows that the second, taken up at the same time, is being searched.
    let mut child =
        start(&flags, &format!("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n{NINETY_SIX_TO_BLANK_FIRST}\n"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let out = lines.next().unwrap().unwrap();
    child.wait().unwrap();
    assert_eq!(Ran { status: 0, out, err: String::new() }.answer()["optimal"], false);
}
