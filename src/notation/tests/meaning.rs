//! What labels, records and flags make of a text, and the cause that a refusal names.

use crate::PuzzleReader;
use crate::puzzle::Metric;

fn shown(reader: &PuzzleReader, text: &str) -> String {
    let show = |entry: Result<crate::PuzzleEntry, _>| match entry {
        Ok(entry) => format!("{} to {}", entry.puzzle, entry.puzzle.goal_text()),
        Err(error) => format!("{error}"),
    };
    reader.read(text).into_iter().map(show).collect::<Vec<_>>().join(" & ")
}

fn toward(goal: &str) -> PuzzleReader {
    PuzzleReader::new().with_goal(goal).unwrap()
}

#[track_caller]
fn all_read_as(reader: &PuzzleReader, expected: &str, texts: &[&str]) {
    let misread = texts.iter().map(|text| (text, shown(reader, text))).filter(|(_, found)| found != expected);
    assert_eq!(misread.collect::<Vec<_>>(), []);
}

/// Each text gives one error, which has those words.
#[track_caller]
fn all_refused(reader: &PuzzleReader, cases: &[(&str, &str)]) {
    let is_wrong = |(text, cause): &&(&str, &str)| !matches!(&reader.read(text)[..], [Err(error)] if error.to_string().contains(cause));
    assert_eq!(
        cases.iter().filter(is_wrong).map(|(text, _)| (text, shown(reader, text))).collect::<Vec<_>>(),
        []
    );
}

#[test]
fn a_label_may_stand_before_above_or_after_its_board() {
    let texts = [
        "1 2/0 3 // initial\n0 2/1 3 // goal",
        "1 2/0 3 # start\n0 2/1 3 # the goal state",
        "1 2/0 3 initial\n0 2/1 3 (goal)",
        "start 1 2/0 3\ngoal 0 2/1 3",
        "1 2 // start\n0 3\n0 2 // goal\n1 3",
        "1 2\n0 3 // start\n0 2\n1 3 // goal",
        "0 2/1 3 // goal\n1 2/0 3",
        "starting positions:\n1 2\n0 3\ngoal positions:\n0 2\n1 3",
        "initial_board = [[1,2],[0,3]]\ntarget_board = [[0,2],[1,3]]",
        "myStartState = [[1,2],[0,3]]\nmyGoalState = [[0,2],[1,3]]",
        "Current State:   Goal State:\n1 2     0 2\n0 3     1 3",
        "Goal   Start\n0 2     1 2\n1 3     0 3",
        "Current State: 1 2/0 3 Goal State: 0 2/1 3",
        "START\n12\n03\nGOAL\n02\n13",
    ];
    all_read_as(&PuzzleReader::new(), "1,2/0,3 to 0,2/1,3", &texts);
    let lettered = texts.map(|text| text.replace('1', "A").replace('2', "B").replace('3', "C"));
    all_read_as(&PuzzleReader::new(), "A,B/0,C to 0,B/A,C", &lettered.each_ref().map(String::as_str));
    all_read_as(
        &PuzzleReader::new(),
        "1,2/0,3 to 1,2/3,0",
        &["1 2/0 3 # one move from the goal", "1 2/0 3 // near goal"],
    );
}

fn names(text: &str) -> Vec<String> {
    PuzzleReader::new().read(text).into_iter().map(|entry| entry.unwrap().name.unwrap_or_default()).collect()
}

#[test]
fn a_title_or_a_name_that_mentions_a_goal_marks_none() {
    let (reader, both) = (PuzzleReader::new(), "1,2/0,3 to 1,2/3,0 & 0,2/1,3 to 1,2/3,0");
    for title in [
        "# Solve to the goal",
        "# Boards for the final",
        "# Standard goal",
        "Reach the goal:",
        "Week 3 final",
    ] {
        all_read_as(
            &reader,
            both,
            &[&format!("{title}\n1,2/0,3\n0,2/1,3"), &format!("1 2\n0 3\n{title}\n0 2\n1 3")],
        );
    }
    for [first, second] in [["Midterm", "Final"], ["Final", "Resit"], ["Quiz", "Week 3 final"]] {
        for text in [
            format!("{first},\"1,2/0,3\"\n{second},\"0,2/1,3\""),
            format!("{first}: 1,2/0,3\n{second}: 0,2/1,3"),
        ] {
            all_read_as(&reader, both, &[&text]);
            assert_eq!(names(&text), [first, second]);
        }
    }
    all_read_as(
        &reader,
        "1,2/0,3 to 0,2/1,3",
        &[
            "Ann: 1,2/0,3\nGoal: 0,2/1,3",
            "1,2/0,3\nCustom goal: 0,2/1,3",
            "Puzzle:\n1 2\n0 3\nExpected goal state:\n0 2\n1 3",
            "Puzzle: 1,2/0,3\nFinal: 0,2/1,3",
            "Exercise 1\n1 2\n0 3\nFinal:\n0 2\n1 3",
            "Initial,\"1,2/0,3\"\nFinal,\"0,2/1,3\"",
            "Enter the puzzle:\n1 2\n0 3\nEnter the goal:\n0 2\n1 3",
            "Case 1 start\n1 2\n0 3\nCase 1 goal\n0 2\n1 3",
            "Case 1 goal: 0,2/1,3\nCase 1 start: 1,2/0,3",
            "const goal = [[0,2],[1,3]]\nconst board = [[1,2],[0,3]]",
        ],
    );
}

#[test]
fn a_goal_may_be_given_by_its_name() {
    let texts = [
        "Start: 1,2/0,3\nGoal: blank-first",
        "Start: 1,2/0,3  Goal state: blank-first",
        "1 2\n0 3\nGoal:\nBlank first",
        "Goal: blank-first\n1,2/0,3",
        "# goal = blank_first\n1 2\n0 3",
        "Start:\n1 2\n0 3\nGoal: blank-first\n0 1\n2 3",
        "Goal: blank-first\n0 1\n2 3\nStart:\n1 2\n0 3",
    ];
    all_read_as(&PuzzleReader::new(), "1,2/0,3 to 0,1/2,3", &texts);
    all_read_as(&PuzzleReader::new(), "1,2/3,0 to 1,2/0,3", &["Start: 1,2/3,0\nGoal: spiral"]);
    all_refused(&toward("spiral"), &[(texts[0], "another is given too")]);
    all_refused(&PuzzleReader::new(), &[("Goal: spiral", "belongs to no board")]);
}

#[test]
fn a_header_has_boards_under_it_and_names_beside_them() {
    for heading in ["student", "Student name", "id", "姓名"] {
        assert_eq!(names(&format!("{heading},board\nAnn,\"1,2/0,3\"\n2,\"0,2/1,3\"")), ["Ann", "2"]);
    }
    assert_eq!(names("board,goal,pupil\n\"1,2/0,3\",spiral,Ann"), ["Ann"]);
    assert_eq!(names("id,name,board\n1,Ann,\"1,2/0,3\""), ["Ann"]);
    assert_eq!(names("board,method,length\n\"1,2/0,3\",greedy,1"), [""]);
    all_read_as(
        &PuzzleReader::new(),
        "1,2,3/4,5,6/7,0,8 to 1,2,3/4,5,6/7,8,0",
        &[
            "Board,,\n1,2,3\n4,5,6\n7,0,8",
            "Board\t\t\n1\t2\t3\n4\t5\t6\n7\t0\t8",
            "board,puzzle\n1,\"1,2,3/4,5,6/7,0,8\"",
            "Board,Tiles\nA,\"1,2,3/4,5,6/7,0,8\"",
            "Board,a,b,c,d,e,f,g,h,i\nAnn,1,2,3,4,5,6,7,0,8",
        ],
    );
    all_refused(&PuzzleReader::new(), &[("name,board,goal\nA,\"1,2/0,3\",20 moves", "line 2: a goal is")]);
}

#[test]
fn a_failed_formula_is_named_in_any_language() {
    for cell in
        ["#BEZUG!", "#CALC!", "#NV", "#N/D", "#¡DIV/0!", "#¿NOMBRE?", "#Н/Д", "#名前?", "###", "Err:502"]
    {
        for row in [format!("{cell},7,8"), format!("7,{cell},8"), format!("7,8,{cell}")] {
            for separator in [",", ";", "\t"] {
                let text = format!("1,2,3\n4,5,6\n{row}").replace(',', separator);
                all_refused(&PuzzleReader::new(), &[(&text, &format!("line 3: a cell shows `{cell}`"))]);
            }
        }
    }
    let rows = ["#NV,#NV,#NV", ",,#NV", "#NV,,8", "#NV 7 8"].map(|row| format!("1,2,3\n4,5,6\n{row}"));
    all_refused(&PuzzleReader::new(), &rows.each_ref().map(|text| (text.as_str(), "a cell shows `#NV`")));
    let comments = ["#TODO\n1 2 #TOP\n0 3", "#CASE 1\n1,2/0,3", "#第一题\n1,2/0,3", "[[1,2],#TOP\n[0,3]]"];
    all_read_as(&PuzzleReader::new(), "1,2/0,3 to 1,2/3,0", &comments);
}

#[test]
fn letters_are_written_in_the_forms_of_numbers() {
    all_read_as(
        &PuzzleReader::new(),
        "A,B,C/D,0,E/G,H,F to A,B,C/D,E,F/G,H,0",
        &[
            "ABC/D_E/GHF",
            "ABC\nD_E\nGHF",
            "ABCD_EGHF",
            "Ann: ABC/D_E/GHF",
            "Tim\nABC\nD0E\nGHF",
            "Ann,A,B,C,D,0,E,G,H,F",
            "Group 7: A B C D _ E G H F",
            "1. A B C D x E G H F",
            "3\nA B C\nD _ E\nG H F",
            "3x3:A,B,C,D,0,E,G,H,F",
            "A\tB\tC\nD\t\tE\nG\tH\tF",
            "A B C\nD   E\nG H F",
            "My puzzle\nA B C # top\nD _ E\nG H F",
        ],
    );
    all_read_as(&PuzzleReader::new(), "甲,乙/0,丙 to 丙,乙/甲,0", &["甲,乙/0,丙", "甲 乙\n0 丙"]);
    let mixed = ["1,2/0,3\nA,B/0,C\n1,2/0,3", "1 2\n0 3\nA B\n0 C\n1 2\n0 3"];
    all_read_as(&PuzzleReader::new(), "1,2/0,3 to 1,2/3,0 & A,B/0,C to A,B/C,0 & 1,2/0,3 to 1,2/3,0", &mixed);
    let rate =
        ["RATE\nYOUR\nMIND\nPLA", "Mary\nRATE\nYOUR\nMIND\nPLA", "rate/your/mind/pla", "RATEYOURMINDPLA"];
    let expected = "R,A,T,E/Y,O,U,R/M,I,N,D/P,L,A,0 to R,A,T,E/Y,O,U,R/M,I,N,D/P,A,L,0";
    all_read_as(&toward("RATE/YOUR/MIND/PAL"), expected, &rate);
    let pairs = PuzzleReader::new().with_pairs();
    all_read_as(&pairs, "A,B/0,C to 0,B/A,C", &["AB\nXC\nXB\nAC", "1\nA B\n0 C\n0 B\nA C"]);
    all_read_as(&pairs, "1,2/0,3 to 1,2/?,?", &["1,2/0,3\n1,2/?,?", "1 2\n0 3\n1 2\n? ?", "12\n03\n12\n??"]);
}

#[test]
fn a_board_that_was_not_given_is_not_answered() {
    all_refused(
        &PuzzleReader::new(),
        &[
            ("8\n-1\n1 2 3\n4 5 6\n0 7 8", "lines 1 and 2 are neither"),
            ("8\n0\n1 2 3\n4 5 6\n0 7 8", "lines 1 and 2 are neither"),
            ("8\n4\n1 2 3\n4 5 6\n0 7 8", "lines 1 and 2 are neither"),
            ("8\n-1\n1\n2\n3\n4\n5\n6\n0\n7\n8", "lines 1 and 2 are neither"),
            ("3\n2 0\n1 2 3\n4 5 6\n0 7 8", "lines 1 and 2 are neither"),
            ("Goal: 0 1 2 3 4 5 6 7 8", "this goal belongs to no board"),
            ("GOAL\nA B\nC 0", "this goal belongs to no board"),
            ("1 2 3\n#DIV/0! 5 6\n7 8 0", "line 2: a cell shows `#DIV/0!`"),
            ("#N/A\t2\t3\n4\t5\t6\n7\t8\t0", "line 1: a cell shows `#N/A`"),
            ("1,2,3\n4,#N/A,6\n7,8,5", "line 2: a cell shows `#N/A`"),
            ("1,2,3\n4,5,0\n#REF!,#REF!,#REF!", "line 3: a cell shows `#REF!`"),
            ("A,B,C\nD,0,E\n#N/A,G,H", "line 3: a cell shows `#N/A`"),
            ("hello", "`hello` is not a tile"),
            ("next", "`next` is not a tile"),
            ("1 2 3 4\n5 6 7 8\n9 14 0 15", "only 3 of the 4 rows"),
            ("red,red/blue,0", "`red` is not a tile"),
            ("A B B\nD E F\nG H 0", "line 1: B appears more than once"),
            ("Goal: a:b,c/d,0\nc,a:b/d,0", "`a:b` cannot be a label"),
        ],
    );
    let cause = "one B too many for its goal, and lacks one A";
    all_refused(
        &toward("RATE/YOUR/MIND/PAL"),
        &[("RATE\nYOUR\nMIND\nPLB", cause), ("RATE/YOUR/MIND/PLB", cause)],
    );
    assert!(PuzzleReader::new().read_one("Goal: 0 1 2 3 4 5 6 7 8").is_err());
}

#[test]
fn an_awkward_label_is_refused_with_its_cause() {
    for label in ["#1", "a:b", "a=b", "don't", "thirteenchars"] {
        for goal in [format!("{label},c/d,0"), format!("c,{label}/d,0")] {
            let error = PuzzleReader::new().with_goal(&goal).err().unwrap().to_string();
            assert!(error.contains("cannot be a label"), "{goal}: {error}");
        }
    }
    for label in ["-", "None"] {
        assert!(
            PuzzleReader::new()
                .with_goal(&format!("{label},c/d,0"))
                .err()
                .unwrap()
                .cause()
                .contains("one blank")
        );
    }
    all_read_as(&toward("Ａ,ｂ/c,0"), "A,b/0,c to A,b/c,0", &["Ａ，ｂ/０，ｃ", "a,B/0,c"]);
}

#[test]
fn a_record_gives_its_own_puzzle_and_nothing_else() {
    let json = r#"{"board":"4,2,3/7,5,6/8,0,9","goal":"spiral","metric":"pushes","parked":1,"swap":[1,2]}"#;
    let puzzle = PuzzleReader::new().read_one(json).unwrap().puzzle;
    assert_eq!(
        (puzzle.goal_text().as_str(), puzzle.parked(), puzzle.metric()),
        ("0,2,3/8,9,4/7,6,5", Some("1"), Metric::Pushes)
    );
    assert_eq!(
        PuzzleReader::new().with_metric(Metric::Moves).read_one(json).unwrap().puzzle.metric(),
        Metric::Moves
    );
    assert_eq!(
        PuzzleReader::new().with_parked("1").with_goal("spiral").unwrap().read_one(json).unwrap().puzzle,
        puzzle
    );
    assert_eq!(
        PuzzleReader::new()
            .read(&format!("[{json},{json}]\n[\n  {json},\n  {json}\n]"))
            .iter()
            .flatten()
            .count(),
        4
    );
    all_refused(&toward("blank-first"), &[(json, "another is given too")]);
    all_refused(&PuzzleReader::new().with_parked("2"), &[(json, "comes with 1 parked")]);
    all_refused(
        &PuzzleReader::new(),
        &[
            (r#"{"error":"5 appears twice","line":3}"#, "but an error: 5 appears twice"),
            (r#"{"number":1,"board":null,"corners":[[1,2],[3,0]]}"#, "has no `board`"),
            (r#"{"moves":"1 2 3 0"}"#, "has no `board`"),
            (r#"{"board":"1,2/0,3","by_columns":"1,0/2,3"#, "damaged or cut short"),
            (r#"{"board":"1,2/0,3","metric":"slides"}"#, "moves or pushes"),
            ("\n{\n  \"board\": \"1,2/2,0\"\n}", "line 2: 2 appears twice"),
        ],
    );
    assert!(!PuzzleReader::new().is_whole("{\n  \"board\": \"1,2/0,3\",\n", false));
    assert!(PuzzleReader::new().is_whole(&format!("{json}\n"), false));
}

#[test]
fn a_goal_that_came_first_holds_after_a_pause() {
    for (goal, board) in [("B,C,A/D,E,F/G,H,0", "B,C,A/D,E,F/G,0,H"), ("red,red/blue,0", "red,red/0,blue")] {
        let mut reader = PuzzleReader::new();
        for part in [format!("Goal: {goal}\n{board}\n"), format!("{board}\n")] {
            assert!(reader.is_whole(&part, false));
            let goals: Vec<_> =
                reader.read_part(&part, false).map(|entry| entry.unwrap().puzzle.goal_text()).collect();
            assert_eq!(goals, [goal]);
        }
    }
}

#[test]
fn a_board_is_not_named_after_the_one_before() {
    let entries = toward("red,red,red/blue,blue,0").read(&"red,blue,red/blue,red,0\n".repeat(3));
    assert_eq!(entries.into_iter().map(|entry| entry.unwrap().name).collect::<Vec<_>>(), [None, None, None]);
}
