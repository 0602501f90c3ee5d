//! Boards as they are found in questions, course files and programs.

use super::boards::read_all;
use crate::notation::{Reader, read_boards};
use crate::puzzle::Goal;

const TWO: &str = "1,2,3/4,0,5/7,8,6";
const SIX: &str = "4,1,3/7,2,5/0,8,6";

#[track_caller]
fn all_read_as(expected: &[&str], texts: &[&str]) {
    let misread = texts.iter().map(|text| (text, read_all(text))).filter(|(_, found)| found != expected);
    assert_eq!(misread.collect::<Vec<_>>(), []);
}

#[test]
fn the_one_cell_that_is_left_is_the_blank() {
    for mark in ["B", "b", "空", "999", "99", "#", "?", "o", "gap", "blank", "[]", "🙂"] {
        let mark = mark.replace("[]", "□");
        let forms = ["1 2 3/4 @ 5/7 8 6", "1 2 3\n4 @ 5\n7 8 6", "1,2,3,4,@,5,7,8,6"];
        all_read_as(&[TWO], &forms.map(|form| form.replace('@', &mark)).each_ref().map(String::as_str));
    }
    all_read_as(&[TWO], &["1234#5786", "123 4b5 786", "123\n4#5\n786", "123\n4-5\n786", "1234空5786"]);
    all_read_as(
        &[TWO],
        &["1  2  3\n4     5\n7  8  6", "1 2 3\n4   5\n7 8 6", "{0, 1, 2, 3, -1, 4, 6, 7, 5}"],
    );
    all_read_as(
        &["1,2,3/4,5,6/0,7,8"],
        &["1\n\n123\n456\n#78", "1 2 3\n4 5 6\n# 7 8", "1 2 3\n4 5 6\n  7 8"],
    );
    all_read_as(
        &["1,2,3,4/5,0,6,8/9,10,7,12/13,14,11,15"],
        &["0x123450689a7cdebf", "1234506 89A7CDEBF".replace(' ', "").as_str()],
    );
}

#[test]
fn what_surrounds_a_board_is_left_out() {
    all_read_as(
        &[SIX],
        &[
            "4-1-3\n7-2-5\n_-8-6",
            "4-1-3-7-2-5-0-8-6",
            "let start = new Grid([[4,1,3],[7,2,5],[0,8,6]]);",
            "solve([4,1,3,7,2,5,0,8,6], depth=20)",
            "array([[4, 1, 3],\n [7, 2, 5],\n [0, 8, 6]], dtype=int8)",
            "np.array([[4, 1, 3], [7, 2, 5], [0, 8, 6]], dtype=np.uint8)",
            "name,board\nfirst,\"4,1,3/7,2,5/0,8,6\"",
            "id,board,moves\n1,\"4,1,3/7,2,5/0,8,6\",6",
            "name;board\nfirst;413725086",
            "name\tboard\nfirst\t4 1 3 7 2 5 0 8 6",
            "a,b,c,d,e,f,g,h,i\n4,1,3,7,2,5,0,8,6",
            "c1,c2,c3\n4,1,3\n7,2,5\n0,8,6",
            "413725086 easy",
            "Puzzle 7 413725086",
            "4 1 3 7 2 5 0 8 6 is a rather easy one",
            "Initial: 4 1 3\n         7 2 5\n         0 8 6",
            "Row 1: 4 1 3\nRow 2: 7 2 5\nRow 3: 0 8 6",
            "Date: 2024-01-01\nSize: 3\nStudent 20241101\n4 1 3 7 2 5 0 8 6",
            "#1\n4 1 3\n7 2 5\n0 8 6",
            "# 1 2 3 4 5 6 7 8 0\n4 1 3 7 2 5 0 8 6 # 6",
            "{\n  \"size\": 3,\n  \"board\": [\n    [4, 1, 3],\n    [7, 2, 5],\n    [0, 8, 6]\n  ]\n}",
        ],
    );
    all_read_as(&["4,1,2/5,0,3"], &["2 3\n4 1 2 5 0 3", "2 3\n4 1 2\n5 0 3", "412 503"]);
    all_read_as(
        &[TWO, SIX, TWO],
        &["123405786\n413725086 easy\n123405786", "123405786\n413725086\nFinal exam\n123405786"],
    );
}

#[test]
fn a_start_and_a_goal_are_one_puzzle() {
    let pair = format!("{SIX} to {TWO}");
    let texts = [
        "Initial: 4 1 3 7 2 5 0 8 6\nFinal: 1 2 3 4 0 5 7 8 6",
        "Start\n4 1 3\n7 2 5\n0 8 6\n\nGoal state:\n1 2 3\n4 0 5\n7 8 6",
        "413725086\n# goal\n123405786",
        "初始状态：413725086\n目标状态：123405786",
        "start = [[4,1,3],[7,2,5],[0,8,6]]; goal_state = [[1,2,3],[4,0,5],[7,8,6]]",
        "4 1 3     1 2 3\n7 2 5     4 . 5\n. 8 6     7 8 6",
        "Start    Goal\n4 1 3    1 2 3\n7 2 5 -> 4 0 5\n0 8 6    7 8 6",
        "4 1 3 | 1 2 3\n7 2 5 | 4 0 5\n0 8 6 | 7 8 6",
        "4\t1\t3\t\t1\t2\t3\n7\t2\t5\t\t4\t0\t5\n0\t8\t6\t\t7\t8\t6",
        "4 1 3    1 2 3\n7 2 5    4   5\n  8 6    7 8 6",
        "413 123\n725 405\n086 786",
        "413725086 123405786",
        "4 1 3/7 2 5/0 8 6 → 1 2 3/4 0 5/7 8 6",
        "start,goal\n\"4,1,3/7,2,5/0,8,6\",\"1,2,3/4,0,5/7,8,6\"",
        r#"{"board":"4,1,3/7,2,5/0,8,6","goal":"1,2,3/4,0,5/7,8,6","solvable":true,"moves":"7 4 1 2","length":4}"#,
    ];
    all_read_as(&[&pair], &texts);
    let twice = texts.map(|text| format!("{text}\n\n{text}"));
    all_read_as(&[&pair, &pair], &twice.each_ref().map(String::as_str));
    all_read_as(&[&pair, &pair], &["Goal: 123405786\n413725086\nStart: 413725086"]);
    all_read_as(&[SIX, TWO], &["413725086\n123405786"]);
    all_read_as(&["line 2: 5 appears twice and 6 is missing"], &["Start: 413725086\nGoal: 123405785"]);
    all_read_as(&["line 3: 8 appears twice and 6 is missing"], &["4 1 3  1 2 3\n7 2 5  4 0 5\n0 8 6  7 8 8"]);
}

#[test]
fn a_part_of_a_grid_is_no_board_and_the_mistake_has_its_own_line() {
    for (text, line) in [
        ("1 2 3\n4 0 5\n7 8 6 6", 3),
        ("1 2 3\n4 0 5\n786", 3),
        ("1 2 3 4\n5 6 7 8\n9 10 0 11\n13 14", 4),
        ("1 2 3 4\n5 6 7 8\n9 10 0 11\n13", 4),
        ("3\n1 2 3\n4 0 5", 2),
        ("6 7\n1 2 3\n4 0 5", 1),
        ("3 3\n1 2 3\n4 0 5\n7 8 8", 4),
        ("123\n456\n#77", 3),
        ("1 2 3\n4 0 5\n7 eight 6", 3),
        ("1 2 3\n4 0 5\n7 8 6\n9 10 12", 4),
    ] {
        let lines: Vec<_> =
            read_boards(text, None).map(|entry| entry.err().and_then(|error| error.line)).collect();
        assert_eq!(lines, [Some(line)], "{text:?} gave {:?}", read_all(text));
    }
}

#[test]
fn only_a_flat_list_is_offered_by_columns() {
    let by_columns = |text| read_boards(text, None).next()?.ok()?.by_columns(&Goal::BlankLast);
    assert_eq!(by_columns("1 4 7 2 0 8 3 5 6"), TWO.parse().ok());
    assert_eq!([by_columns("1 4 7/2 0 8/3 5 6"), by_columns("123405786")], [None, None]);
}

#[test]
fn a_program_is_answered_only_when_its_board_can_grow_no_more() {
    let is_whole = |text| Reader::new(None).is_whole(text, false);
    for text in
        ["1 2 3 0", "1 2 3\n4 5 0", "1 2\n3 4\n5 0", "1 2 3 4 5 6 7 8 9", "Start: 413725086", "[[1,2],[3,0],"]
    {
        assert!(!is_whole(text), "{text:?}");
    }
    for text in [
        "413725086",
        "1 2/3 0",
        "4 1 3\n7 2 5\n0 8 6",
        "4 1 3 7 2 5 0 8 8",
        "Start: 413725086\nGoal: 123405786",
    ] {
        assert!(is_whole(text), "{text:?}");
    }
}
