//! `slidestar check FILE --answers FILE`

use crate::run::*;

const NEAR: &str = "1 2 3/0 5 6/4 7 8";

fn mark(boards: &str, answers: impl Into<Vec<u8>>, flags: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, boards).unwrap();
    run(&[&["check", file.path().to_str().unwrap(), "--answers", "-"], flags].concat(), answers)
}

#[test]
fn each_answer_gets_its_own_verdict_and_the_count_comes_last() {
    let boards = format!("{NEAR}\n").repeat(6) + "2 1 3/4 5 6/7 8 0\n1 2 3/4 5 6/7 8 0\n";
    let answers = "drr\r\n4 7 8\nrldrr\ndr\nno idea!\nunsolvable\nunsolvable\n\n\n";
    let ran = mark(&boards, answers, &[]);
    let verdicts: Vec<_> = ran.out.lines().filter_map(|line| line.split('\t').nth(1)).collect();
    assert_eq!(verdicts, ["right", "right", "longer", "wrong", "wrong", "wrong", "right", "right"]);
    assert_eq!((ran.status, ran.out.lines().last()), (1, Some("4 right, 1 longer, 3 wrong")));
    let longer = &mark(&boards, answers, &["--json"]).answers()[2];
    assert!(longer["length"] == 5 && longer["shortest"] == 3 && longer["first_detour"] == 1, "{longer}");
}

#[test]
fn the_solvers_own_answers_are_right() {
    let boards = run(&["shuffle", "--size", "3x3", "--count", "300", "--seed", "1"], "").out;
    let ran = mark(&boards, run(&["--notation", "tile"], boards.clone()).out, &["--notation", "tile"]);
    assert_eq!((ran.status, ran.out.lines().last()), (0, Some("300 right, 0 longer, 0 wrong")));
}

#[test]
fn files_of_different_lengths_are_refused_whole() {
    for (answers, count) in [("drr\n", "1 answer"), ("drr\ndrr\ndrr\n", "3 answers")] {
        let ran = mark(&format!("{NEAR}\n{NEAR}\n"), answers, &[]);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains("2 boards") && ran.err.contains(count)
        );
    }
}

#[test]
fn a_bad_board_spoils_only_its_own_row() {
    let ran = mark(&format!("{NEAR}\n1 2 3/0 5 5/4 7 8\n{NEAR}\n"), "drr\ndrr\ndrr\n", &[]);
    assert_eq!((ran.status, ran.out.lines().last()), (2, Some("2 right, 0 longer, 0 wrong, 1 unmarked")));
}

#[test]
fn a_name_is_carried_along_and_stays_text_in_a_spreadsheet() {
    for (line, name) in [
        (format!("first: {NEAR}"), "first"),
        ("s1234,1,2,3,0,5,6,4,7,8".to_owned(), "s1234"),
        (format!("Group 7\t{NEAR}"), "Group 7"),
        (format!("20231234\t{NEAR}"), "20231234"),
        (format!("{NEAR} # 第一组"), "第一组"),
        ("easy one\n1 2 3\n0 5 6\n4 7 8".to_owned(), "easy one"),
        ("short\t123056478".to_owned(), "short"),
        (format!("=SUM(A1)\t{NEAR}"), "=SUM(A1)"),
        (format!("=1+1: {NEAR}"), "=1+1"),
        (format!("＝SUM(A1)\t{NEAR}"), "＝SUM(A1)"),
        (format!("@home: {NEAR}"), "@home"),
        ("\"=HYPERLINK(A1)\",\"1,2,3/0,5,6/4,7,8\"".to_owned(), "=HYPERLINK(A1)"),
    ] {
        let row = mark(&line, "drr", &["--json"]).answer();
        assert!(row["name"] == name && row["verdict"] == "right", "{line}: {row}");
        let cell = if name.starts_with(['=', '＝', '@']) { format!("'{name}") } else { name.to_owned() };
        assert!(mark(&line, "drr", &["--csv"]).out.contains(&format!("\n1,{cell},")), "{line}");
        assert!(mark(&line, "drr", &[]).out.starts_with(&format!("1\t{cell}\t")), "{line}");
    }
    assert!(mark(NEAR, "drr", &["--json"]).answer()["name"].is_null());
}

const NAMED: &str = "Anna,\"1,2/0,3\"\nBen,\"0,2/1,3\"\n";
const UNNAMED: &str = "1,2/0,3\n0,2/1,3\n";

fn verdicts(boards: &str, answers: impl Into<Vec<u8>>) -> String {
    let ran = mark(boards, answers, &["--json"]);
    let verdicts: Vec<_> =
        ran.answers().iter().map(|row| row["verdict"].as_str().unwrap().to_owned()).collect();
    if verdicts.is_empty() { ran.err } else { verdicts.join(" ") }
}

#[test]
fn a_table_of_answers_is_marked_the_same_however_it_was_saved() {
    let layouts = [
        "NAME|MOVES",
        "\"NAME\"|\"MOVES\"",
        " NAME | MOVES ||",
        "NUMBER|NAME|MOVES",
        "NAME|\"MOVES\"|handed in late",
        "MOVES|NAME",
        "MOVES|",
        "NUMBER|MOVES",
    ];
    let tops = ["", "Class 3B\n\n", "HEADER\n", "Answers, week 3|||\nHEADER\n|||\n"];
    let answers = [["r", "dr"], ["right", "down,right"], ["3", "1,3"], ["3 left", "1 up, 3 left"]];
    let mut random = 1_usize;
    let mut pick = |count: usize| {
        random = random * 48_271 % 2_147_483_647;
        random % count
    };
    for _ in 0..300 {
        let (layout, moves, is_named) = (layouts[pick(8)], answers[pick(4)], pick(3) > 0);
        let is_keyed =
            is_named && layout.contains("NAME") || layout.starts_with("NUMBER|MOVES") && moves[0] == "r";
        let is_slip = pick(2) == 0;
        let moves = [if is_slip { moves[1] } else { moves[0] }, moves[1]];
        let row = |index: usize| {
            let name = ["anna", "BEN"][index];
            layout.replace("NAME", name).replace("MOVES", moves[index]).replace("NUMBER", ["1", "2"][index])
                + "\n"
        };
        let rows = if is_keyed && pick(2) == 0 { [row(1), row(0)] } else { [row(0), row(1)] };
        let text = tops[pick(4)].replace("HEADER", &layout.to_lowercase()) + &rows.join(["", "\n"][pick(2)]);
        let text = text.replace('|', [",", ";", "\t"][pick(3)]).replace('\n', ["\n", "\r\n", "\r"][pick(3)]);
        let bytes = match pick(3) {
            0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => format!("\u{feff}{text}").into_bytes(),
            _ => text.clone().into_bytes(),
        };
        let expected = if is_slip { "wrong right" } else { "right right" };
        assert_eq!(verdicts(if is_named { NAMED } else { UNNAMED }, bytes), expected, "{is_named} {text:?}");
    }
}

#[test]
fn other_columns_neither_spoil_an_answer_nor_mend_it() {
    for (answers, expected) in [
        ("Anna: r\nBen dr", "right right"),
        ("Anna,r\ndr", "right right"),
        ("Anna,r,1\nBen,dr,2", "right right"),
        ("Anna,r,D\nBen,dr,A", "right right"),
        ("Anna,3,1\nBen,1 3,2", "right right"),
        ("姓名,答案,分数\nAnna,3,1\nBen,\"1,3\",2", "right right"),
        ("name,moves,path\nAnna,1,r\nBen,2,dr", "right right"),
        ("Anna,u,3\nBen,d,r,l", "wrong wrong"),
        ("r,l\nd,r", "wrong right"),
        ("Ben,r\nAnna,dr", "wrong wrong"),
        ("Anna,\nBen,dr", "wrong right"),
        ("Carl,r\nBen,dr", "unmarked right"),
        ("Anna,r\nAnna,u\nBen,dr", "unmarked right"),
    ] {
        assert_eq!(verdicts(NAMED, answers), expected, "{answers}");
    }
    assert_eq!(verdicts("2 1/3 0\n1 2/0 3", "unsolvable,\nr,"), "right right");
    assert_eq!(verdicts(&NAMED.replace("Ben", "Zoë"), "Zoe\u{308},dr\nＡｎｎａ,r"), "right right");
    assert_eq!(verdicts(&format!("Week three\n{UNNAMED}"), "Week three answers\nr\ndr"), "right right");
    assert!(mark(NAMED, "Carl,r\nBen,dr", &[]).err.contains("line 1: no board is named"));
    assert!(verdicts(NAMED, mark(NAMED, "r\ndr", &["--csv"]).out).contains("no column of moves"));
}

#[test]
fn the_solvers_output_in_any_form_is_a_file_of_right_answers() {
    let boards = format!("{NAMED}Cy,\"1,2/3,0\"\nDee,\"2,1/3,0\"\nEd,\"{NINETEEN}\"\n");
    for form in [&[][..], &["--json"], &["--steps"]] {
        for notation in ["blank", "tile", "numbers"] {
            let answers = run(&[form, &["--notation", notation]].concat(), &*boards).out;
            assert_eq!(verdicts(&boards, &*answers), ["right"; 5].join(" "), "{answers}");
        }
    }
}

const AB: &str = "Anna: 1,2,3/4,5,6/7,0,8\nBen: 1,2,3/4,5,6/0,7,8\n";

/// What is expected is the verdicts, or a part of the message.
fn assert_marks(boards: &str, cases: &[(&str, &str)]) {
    let got = cases.iter().map(|&(answers, expected)| (answers, expected, verdicts(boards, answers)));
    let misses: Vec<_> = got
        .filter(|(_, expected, got)| {
            !(got == expected || got.starts_with("slidestar") && got.contains(expected))
        })
        .collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn the_header_alone_says_which_column_is_the_answer() {
    assert_marks(
        AB,
        &[
            ("Name,Answer,Expected\nAnna,,r\nBen,,rr", "wrong wrong"),
            ("Name,Student answer,Correct answer\nAnna,uu,r\nBen,ud,rr", "wrong wrong"),
            ("Name,Correct answer,Answer\nAnna,r,uu\nBen,rr,ud", "wrong wrong"),
            ("Name,First attempt,Final answer\nAnna,r,uu\nBen,rr,uu", "wrong wrong"),
            ("Name,Answer,Key\nAnna,no idea,r\nBen,ud,rr", "wrong wrong"),
            ("Name,Answer,Solution\nAnna,r,r\nBen,uu,rr", "right wrong"),
            ("Name,Answer,Mark\nAnna,,right\nBen,,wrong", "wrong wrong"),
            ("Name,Handed in,Expected\nAnna,u,r\nBen,rr,rr", "wrong right"),
            ("Name,Answer 1,Answer 2\nAnna,r,u\nBen,u,rr", "two columns"),
            ("Name,Answer,Right answer\nAnna,u,r\nBen,rr,rr", "wrong right"),
            ("Name,Attempt,Solution\nAnna,u,r\nBen,uu,rr", "two columns"),
            ("Name,Moves,Played\nAnna,1,r\nBen,2,rr", "two columns"),
            ("Name,Answer,Note\nAnna,r,\nBen,r,r,", "right unmarked"),
            ("Anna,uu,r\nBen,ud,rr", "two columns"),
            ("Partner,Name,Answer\nAnna,Ben,rr\nBen,Anna,r", "right right"),
            ("Answers, week 3\nAnna,r\nBen,rr", "right right"),
        ],
    );
    let ran = mark(AB, "Name,Move 1,Move 2\nAnna,r\nBen,r,r", &[]);
    assert_eq!((ran.status, ran.out.lines().last()), (0, Some("2 right, 0 longer, 0 wrong")), "{}", ran.err);
}

#[test]
fn a_mistyped_move_is_not_taken_for_another_column() {
    assert_marks(
        AB,
        &[
            ("r\nright,right,dwon", "right wrong"),
            ("r\nupp,right,right", "right wrong"),
            ("r\ntile,right,right", "right wrong"),
            ("r\nr,r,q", "right wrong"),
            ("r\nright,right,banana", "right unmarked"),
            ("Anna,r\nBen,rr,late", "right right"),
            ("Anna,right,late\nBen,right,right,late", "right right"),
        ],
    );
}

#[test]
fn a_row_is_never_marked_against_a_board_that_it_does_not_name() {
    assert_marks(
        AB,
        &[
            ("Name,Answer\nCarl,r\nDora,rr", "unmarked unmarked"),
            ("Carl,no idea\nDora,rr", "unmarked unmarked"),
            ("Carl: r\nBen: rr", "unmarked right"),
            ("1,Carl,r\n2,Dora,rr", "unmarked unmarked"),
        ],
    );
    assert_marks("name;board\n007;1,2/0,3\n012;0,2/1,3", &[("12,dr\n7,r", "right right")]);
    assert_marks("O'Neil: 1,2/0,3\nBen: 0,2/1,3", &[("Ben,dr\nO’Neil,r", "right right")]);
    assert_marks(
        "1,2/0,3\n0,2/1,3\n2,0/1,3",
        &[("1,r\n3,ldr\n4,r", "right unmarked right"), ("0,r\n1,dr\n2,ldr", "from 0")],
    );
    assert_marks(
        UNNAMED,
        &[
            ("Board,Answer\n\"0,2/1,3\",dr\n\"1,2/0,3\",r", "right right"),
            ("0 2/1 3\tdr\n2 0/1 3\tr", "unmarked right"),
            (&run(&["--json"], "0,2/1,3\n1,2/0,3").out, "right right"),
        ],
    );
}

#[test]
fn a_table_in_another_form_is_marked_or_refused_whole() {
    assert_marks(
        AB,
        &[
            ("Anna，r\nBen，rr", "right right"),
            ("| Name | Answer |\n|--|--|\n| Anna | r |\n| Ben | rr |", "right right"),
            ("r\0\n\0r\0r\0", "UTF-8"),
        ],
    );
    assert!(verdicts(AB, b"Anna,\xd3\xd2\nBen,\xd3\xd2\xd3\xd2").contains("UTF-8"));
}

#[test]
fn the_csv_reads_back_as_the_same_puzzle() {
    for (board, rules) in [
        ("1,0/2,3", ["--goal", "blank-first"]),
        ("1,2,3/4,5,6/0,7,8", ["--metric", "pushes"]),
        ("red,red/0,blue", ["--goal", "red,red/blue,0"]),
        ("2,0,3/4,5,6", ["--parked", "1"]),
    ] {
        let solved = run(&[&["--json"][..], &rules].concat(), board).answer();
        let compared = run(&[&["compare", "--csv", "--methods", "auto"][..], &rules].concat(), board);
        for csv in [compared.out, mark(board, "r", &[&["--csv"][..], &rules].concat()).out] {
            let again = run(&["--json"], &*csv).answer();
            assert!(
                ["board", "goal", "metric", "parked"].iter().all(|&key| again[key] == solved[key]),
                "{csv}"
            );
        }
    }
    assert!(mark(NEAR, "drr", &["--csv"]).out.contains(",shortest\n"));
}
