//! Labels, free cells, a parked tile and pushes.

use crate::run::*;

const RATE: &str = "R,A,T,E/Y,O,U,R/M,I,N,D/P,L,A,0";
const RATE_GOAL: &str = "R,A,T,E/Y,O,U,R/M,I,N,D/P,A,L,0";

#[test]
fn each_rule_gives_its_known_length() {
    for (board, flags, length) in [
        ("A B C/D _ E/G H F", &[][..], 2),
        ("1 1 2/2 3 3/1 2 0", &["--goal", "1,1,1/2,2,2/3,3,0"], 14),
        ("A,A/B,0", &["--goal", "A,B/A,0"], 4),
        (RATE, &["--goal", RATE_GOAL], 26),
        ("RATE\nYOUR\nMIND\nPLA", &["--goal", "RATE/YOUR/MIND/PAL"], 26),
        ("red,red/blue,0", &["--goal", "Red,Blue/Red,0"], 4),
        ("V,L,M,W/I,H,E,T/S,E,0,O/N,A,I,T", &["--goal", "M,O,V,E/T,H,I,S/T,I,L,E/N,A,W,0"], 50),
        ("A B C D E/F G H I J/K L M N O/P Q R S T/U V W _ X", &[], 1),
        ("4,1,3/7,2,5/0,8,6", &["--goal", "1,2,3/?,?,?/?,?,?"], 4),
        ("4,1,3/7,2,5/0,8,6", &["--goal", "1,2,3/?,?,?/?,?,0"], 6),
        ("4,2,3/7,5,6/8,0,9", &["--parked", "1"], 3),
        ("4,2,3/7,5,6/8,1,9", &["--parked", "1"], 3),
        ("1,2,9/3,5,6/8,7,0", &["--parked", "4"], 21),
        ("4,1,5/8,2,0/3,7,6", &["--metric", "pushes"], 12),
        ("1,4,7/2,0,8/3,6,5", &["--metric", "pushes"], 24),
    ] {
        let answer = run(&[&["--json"], flags].concat(), board).answer();
        assert!(answer["length"] == length && answer["optimal"] == true, "{answer}");
    }
}

#[test]
fn the_output_keeps_the_labels_and_its_route_reaches_the_goal() {
    let answer = run(&["--json", "--goal", RATE_GOAL], RATE).answer();
    assert!(answer["board"] == RATE && answer["goal"] == RATE_GOAL);
    let (mut cells, mut blank): (Vec<_>, _) = (RATE.split([',', '/']).collect(), 15);
    for letter in answer["moves"].as_str().unwrap().chars() {
        let from = match letter {
            'u' => blank - 4,
            'd' => blank + 4,
            'l' => blank - 1,
            _ => blank + 1,
        };
        cells.swap(blank, from);
        blank = from;
    }
    assert_eq!(cells, RATE_GOAL.split([',', '/']).collect::<Vec<_>>());
}

#[test]
fn tiles_that_no_goal_declares_are_refused_with_the_cause() {
    for (board, flags, cause) in [
        (
            "1 2 3/4 5 5/7 8 0",
            &[][..],
            "5 appears twice and 6 is missing; if the tiles are right, declare them with --goal 1,2,3/4,5,5/7,8,0",
        ),
        ("A,A/B,0", &[], "A appears more than once"),
        ("A,A/B,0", &["--goal", "A,B/B,0"], "one A too many for its goal, and lacks one B"),
        ("A,B/C,0", &["--goal", "A,B/thirteenchars,0"], "the limit is 12"),
    ] {
        let ran = run(flags, board);
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(run(&["--json", "--parked", "1"], "5,2,3/0,4,6/7,8,9").answer()["solvable"], false);
}

#[test]
fn the_checker_obeys_the_rules() {
    let check = |flags: &[&str], board| run(&[&["check", "--json"], flags].concat(), board).answer();
    let answer = check(&["--metric", "pushes", "--moves", "rr"], "1,2,3/4,5,6/0,7,8");
    assert!(answer["length"] == 1 && answer["shortest"] == 1, "{answer}");
    let answer = check(&["--goal", "A,B/A,0", "--moves", "uldruldr"], "A,A/B,0");
    assert!(answer["solves"] == true && answer["length"] == 8 && answer["shortest"] == 4, "{answer}");
}

/// A board and its flags, for each rule but the metric.
const RULES: [(&str, &[&str]); 6] = [
    ("4,1,3/7,2,5/0,8,6", &[]),
    ("1,2,1/2,0,3/3,1,2", &["--goal", "1,1,1/2,2,2/3,3,0"]),
    ("D,R,U/L,0,A", &["--goal", "A,D,L/R,U,0"]),
    ("up,红,left/红,0,up", &["--goal", "up,up,left/红,红,0"]),
    ("4,7,8/2,6,5/0,1,3", &["--goal", "1,2,3/?,?,?/?,?,?"]),
    ("4,2,3/7,5,6/8,0,9", &["--parked", "1"]),
];

fn every_mix() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let with = |metric| RULES.map(|(board, flags)| (board, [flags, &["--metric", metric]].concat()));
    ["moves", "pushes"].into_iter().flat_map(with)
}

#[test]
fn whatever_is_printed_of_a_route_checks_as_right() {
    for (board, rules) in every_mix() {
        for notation in ["blank", "tile", "numbers"] {
            for form in [&[][..], &["--steps"], &["--json"], &["--json", "--method", "by-hand"]] {
                let printed = run(&[&rules[..], form, &["--notation", notation]].concat(), board).out;
                let json: serde_json::Value = serde_json::from_str(&printed).unwrap_or_default();
                let stages = json.get("stages").map(ToString::to_string);
                let drawing = printed.find("Start").map(|start| printed[start..].to_owned());
                for text in [Some(printed), stages, drawing].into_iter().flatten() {
                    let ran = run(&[&["check", "--json", "--moves", &text], &rules[..]].concat(), board);
                    assert_eq!(ran.status, 0, "{text} on {board} {rules:?}: {}{}", ran.out, ran.err);
                    let check = ran.answer();
                    assert!(
                        form.contains(&"by-hand") || check["length"] == check["shortest"],
                        "{text}: {check}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_object_with_a_board_has_its_rules() {
    let answers = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&answers, "u").unwrap();
    for (board, rules) in every_mix() {
        let object = |command: &[&str]| run(&[command, &["--json"], &rules].concat(), board).answer();
        let solved = object(&[]);
        let size = if solved["board"].as_str().unwrap().split('/').count() == 2 { "3x2" } else { "3x3" };
        let marking = ["check", "--answers", answers.path().to_str().unwrap()];
        for other in
            [&["shuffle", "--size", size][..], &["compare", "--methods", "auto"], &marking].map(object)
        {
            assert!(["goal", "metric", "parked"].iter().all(|&key| other[key] == solved[key]), "{other}");
        }
    }
}

#[test]
fn in_pushes_all_that_the_checker_says_counts_pushes() {
    let said = |moves| run(&["check", "--metric", "pushes", "--moves", moves], "0,1,2/4,5,3/7,8,6").out;
    assert!(said("blank rrddd").contains("push 2 is illegal.\n2 pushes,"), "{}", said("blank rrddd"));
    assert!(said("7 pushes: rrdd").contains("a length of 7, but has 2 pushes"));
    assert!(said("2 left, 6 up").starts_with("The moves solve the board.\n2 pushes,"));
    let steps = run(&["--metric", "pushes", "--steps"], "0,1,2/4,5,3/7,8,6").out;
    assert!(steps.contains("Push 2: slide 6 up") && !steps.contains("3:"), "{steps}");
}
