//! Other people's boards with their known answers, from the folder that `SLIDESTAR_BOARDS` names.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use serde_json::Value;

use crate::run::*;

fn folder(set: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("SLIDESTAR_BOARDS").map(PathBuf::from).filter(|folder| folder.is_dir());
    if folder.is_none() {
        // Unlike `eprintln!`, this is not hidden when the test passes.
        std::io::stderr()
            .write_all(format!("skipped {set}: SLIDESTAR_BOARDS names no folder\n").as_bytes())
            .unwrap();
    }
    folder
}

fn table(name: &str) -> Option<Vec<Vec<String>>> {
    let text = fs::read_to_string(folder(name)?.join(name)).unwrap();
    Some(text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect())
}

/// For the rows `id, length, tiles`: each answer, with the published length.
fn solve_all(rows: &[Vec<String>], flags: &[&str]) -> Vec<(Value, u64)> {
    let boards: String = rows.iter().map(|row| format!("{}\n", row[2])).collect();
    let answers = run(&[&["--json"], flags].concat(), boards).answers();
    assert_eq!(answers.len(), rows.len());
    answers.into_iter().zip(rows.iter().map(|row| row[1].parse().unwrap())).collect()
}

#[test]
fn korfs_hundred_with_small_tables_and_with_large() {
    let Some(rows) = table("korf100.tsv") else { return };
    for tables in ["small", "large"] {
        for (answer, length) in solve_all(&rows, &["--goal", "blank-first", "--tables", tables]) {
            assert!(answer["length"] == length && answer["optimal"] == true, "{answer}");
        }
    }
    let Some(hardest) = table("antipodes80.tsv") else { return };
    assert_eq!(solve_all(&hardest[..1], &["--tables", "large"])[0].0["length"], 80);
}

#[test]
fn no_floor_is_above_a_published_length_and_no_route_below_an_optimal_one() {
    for (name, goal, is_optimal) in [
        ("korf_felner50.tsv", "blank-first", true),
        ("deepcubea24.tsv", "blank-last", true),
        ("deepcubea35.tsv", "blank-last", false),
        ("deepcubea48.tsv", "blank-last", false),
    ] {
        let Some(rows) = table(name) else { continue };
        for (answer, length) in solve_all(&rows[..30], &["--goal", goal, "--time-limit", "0.05"]) {
            assert!(answer["lower_bound"].as_u64().unwrap() <= length, "{answer}");
            assert!(!is_optimal || answer["length"].as_u64().unwrap() >= length, "{answer}");
        }
    }
}

#[test]
fn a_five_by_five_is_proven_with_its_tables() {
    let Some(rows) = table("korf_felner50.tsv") else { return };
    let (answer, length) =
        &solve_all(&rows[37..38], &["--goal", "blank-first", "--optimal", "--tables", "large"])[0];
    assert!(answer["length"] == *length && answer["optimal"] == true, "{answer}");
}

/// Every position as far out as is cheap, found level by level and then solved by the command.
#[test]
fn positions_at_each_distance() {
    let Some(rows) = table("depth_counts.tsv") else { return };
    let mut published: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
    for row in rows {
        let number = |column: usize| row[column].parse::<usize>().unwrap();
        published.entry((number(1), number(0))).or_default().push(number(3));
    }
    for ((columns, rows), mut counts) in published {
        if columns * rows > 9 {
            counts.truncate(counts.iter().position(|&count| count > 20_000).unwrap());
        }
        let mut boards =
            vec![slidestar::Goal::BlankLast.board(slidestar::Shape::new(columns, rows).unwrap()).unwrap()];
        let mut seen = std::collections::HashSet::from([boards[0].clone()]);
        for next in 0..counts.iter().sum() {
            use slidestar::Move::*;
            let neighbours = [Up, Left, Right, Down].map(|step| boards[next].after(step));
            boards.extend(neighbours.into_iter().flatten().filter(|board| seen.insert(board.clone())));
        }
        let input: String = boards[..counts.iter().sum()].iter().map(|board| format!("{board}\n")).collect();
        let mut found = vec![0; counts.len()];
        run(&[], input).out.lines().for_each(|moves| found[moves.len()] += 1);
        assert_eq!(found, counts, "{columns}x{rows}");
    }
}

fn solve_files(set: &str, index: &[Vec<String>], flags: &[&str]) -> Vec<Value> {
    let paths: Vec<_> = index.iter().map(|row| folder(set).unwrap().join(set).join(&row[0])).collect();
    let mut command = command(&[&["--json"], flags].concat());
    command.args(paths);
    let ran = finish(command, "");
    assert_eq!((ran.status, ran.out.lines().count()), (0, index.len()), "{}", ran.err);
    ran.answers()
}

#[test]
fn princetons_files() {
    let Some(mut index) = table("princeton_index.tsv") else { return };
    // Boards this hard are the business of the test of Korf's hundred.
    index.retain(|row| !["78", "80"].contains(&row[2].as_str()));
    for (row, answer) in index.iter().zip(solve_files("princeton", &index, &["--optimal"])) {
        let found = answer.get("length").map_or("unsolvable".to_owned(), Value::to_string);
        assert_eq!(found, row[2], "{}", row[0]);
    }
}

#[test]
fn school_forty_twos_files() {
    let Some(index) = table("school42_index.tsv") else { return };
    for (row, answer) in
        index.iter().zip(solve_files("school42", &index, &["--goal", "spiral", "--time-limit", "0"]))
    {
        assert_eq!(answer["solvable"], row[2] == "yes", "{}", row[0]);
    }
}

#[test]
fn the_judges_samples() {
    let Some(folder) = folder("judges") else { return };
    let sample = |name: &str| fs::read_to_string(folder.join(format!("judges/{name}.in"))).unwrap();
    let lengths = |input: String, goal: &str| -> Vec<_> {
        let ran = run(&["--json", "--goal", goal], input);
        assert_eq!(ran.status, 0, "{}", ran.err);
        ran.answers().iter().map(|answer| answer["length"].as_u64()).collect()
    };
    for (name, goal, expected) in [
        ("poj1077", "blank-last", &[Some(19)][..]),
        ("hdu1043", "blank-last", &[Some(19)]),
        ("uva652", "blank-last", &[Some(19)]),
        ("uva10181", "blank-last", &[Some(9), None]),
        ("aoj_alds1_13_b", "blank-last", &[Some(4)]),
        ("aoj_alds1_13_c", "blank-last", &[Some(8)]),
        ("luogu_p1379", "123804765", &[Some(4)]),
    ] {
        assert_eq!(lengths(sample(name), goal), expected, "{name}");
    }
    let pairs = sample("hdu3567");
    let pairs: Vec<_> = pairs.split_whitespace().skip(1).collect();
    let found: Vec<_> = pairs.chunks(2).flat_map(|pair| lengths(pair[0].to_owned(), pair[1])).collect();
    assert_eq!(found, [Some(2), Some(8)]);
}
