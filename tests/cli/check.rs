use serde_json::{Value, json};

use crate::run::*;

const SHORTEST: &str = "ullddrurdllurdruldr";

fn check(board: &str, moves: &str, flags: &[&str]) -> (i32, Value) {
    let ran = run(&[&["check", "-", "--json", "--moves", moves], flags].concat(), board);
    (ran.status, ran.answer())
}

fn assert_has(answer: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(answer.get(key), Some(value), "{key} in {answer}");
    }
}

#[test]
fn a_shortest_route_in_each_notation() {
    for notation in ["blank", "tile", "numbers"] {
        let (status, answer) = check(NINETEEN, &run(&["--notation", notation], NINETEEN).out, &[]);
        assert_eq!(status, 0);
        assert_has(
            &answer,
            json!({"solves": true, "notation": notation, "length": 19, "shortest": 19, "first_detour": null, "illegal_move": null}),
        );
    }
    assert!(run(&["check", "--moves", SHORTEST], NINETEEN).out.ends_with("No route is shorter.\n"));
}

#[test]
fn a_detour_is_named_with_the_better_move() {
    let moves = format!("ullrl{}", &SHORTEST[3..]);
    let (status, answer) = check(NINETEEN, &moves, &[]);
    assert_eq!(status, 0);
    assert_has(&answer, json!({"solves": true, "length": 21, "shortest": 19, "first_detour": 4}));
    let plain = run(&["check", "--moves", &moves], NINETEEN).out;
    assert!(plain.contains("The first detour is move 4: sliding 1 up was better."), "{plain}");
}

#[test]
fn moves_that_do_not_solve_exit_with_one() {
    for (board, moves, expected) in [
        (NINETEEN, "ulll", json!({"illegal_move": 4, "length": 4, "shortest": 19})),
        (NINETEEN, "ull", json!({"illegal_move": null, "first_detour": null})),
        (NINETEEN, "", json!({"length": 0})),
        ("1 2/0 3", "ru", json!({"first_detour": 2, "shortest": 1})),
        ("2 1/3 0", "ul", json!({"solvable": false, "shortest": null})),
    ] {
        let (status, answer) = check(board, moves, &[]);
        assert_eq!((status, &answer["solves"]), (1, &json!(false)));
        assert_has(&answer, expected);
    }
}

#[test]
fn where_the_shortest_is_not_proven_it_gives_bounds() {
    let flags = ["--goal", "blank-first", "--time-limit", "0.1"];
    let moves = run(&flags, NINETY_SIX_TO_BLANK_FIRST).out;
    let (status, answer) = check(NINETY_SIX_TO_BLANK_FIRST, &moves, &flags);
    assert_eq!(status, 0);
    assert_has(&answer, json!({"solves": true, "shortest": null, "first_detour": null}));
    let bound = |key: &str| answer[key].as_u64().unwrap();
    assert!(bound("lower_bound") <= 96 && (96..=bound("length")).contains(&bound("upper_bound")), "{answer}");
}

#[test]
fn a_guessed_reading_is_called_ambiguous_until_it_is_fixed() {
    let (board, moves) = ("5,6,2/7,0,8/1,4,3", "ldruulddurdluurdd");
    assert_has(
        &check(board, moves, &[]).1,
        json!({"notation": "blank", "first_detour": 9, "ambiguous": true}),
    );
    assert!(run(&["check", "--moves", moves], board).out.contains("ambiguous"));
    let (_, fixed) = check(board, moves, &["--notation", "tile"]);
    assert_has(&fixed, json!({"notation": "tile", "first_detour": 1, "ambiguous": false}));
    assert_eq!(run(&["check", "--notation", "numbers", "--moves", moves], board).status, 2);
}

#[test]
fn moves_come_from_a_file_or_from_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let tiles = run(&["--notation", "numbers"], NINETEEN).out;
    let list: String =
        tiles.split_whitespace().zip(1..).map(|(tile, line)| format!("{line}. {tile}\n")).collect();
    let (board, moves) = (file("board", NINETEEN), file("moves", &format!("20 moves\n{list}")));

    assert_eq!(run(&["check", &board, "--moves", "-"], list).status, 0);
    let answer = run(&["check", "--json", "--moves-file", &moves], NINETEEN).answer();
    assert_has(&answer, json!({"solves": true, "length": 19, "misstated_length": 20}));
    let both = run(&["check", "--moves", "-"], NINETEEN);
    assert!(both.status == 2 && both.err.contains("both the board and the moves"), "{}", both.err);
    let missing = run(&["check", &board, "--moves-file", "no-such-moves"], "");
    assert!(missing.status == 2 && missing.err.contains("no-such-moves: "), "{}", missing.err);
}

#[test]
fn reached_is_the_board_after_the_last_legal_move() {
    for (moves, reached) in
        [("rr", "1,2,3/4,5,6/7,8,0"), ("ru", "1,2,3/4,0,6/7,5,8"), ("rdr", "1,2,3/4,5,6/7,0,8")]
    {
        let flags = ["check", "--json", "--notation", "blank", "--moves", moves];
        assert_eq!(run(&flags, "1 2 3/4 5 6/0 7 8").answers()[0]["reached"], reached);
    }
}
