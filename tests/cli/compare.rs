//! `slidestar compare`, and the methods that prove nothing.

use serde_json::Value;

use crate::run::*;

const BOARDS: &str = "2 3 4/1 5 0/7 6 8\n8 6 7/2 5 4/3 0 1\n";

fn rows(flags: &[&str], boards: &str) -> Vec<Value> {
    run(&[&["compare", "--json"], flags].concat(), boards).answers()
}

#[test]
fn every_textbook_method_gets_a_row_and_only_a_shortest_route_is_called_optimal() {
    let rows = rows(&[], BOARDS);
    assert_eq!(rows.len(), 22);
    for (row, shortest) in rows.iter().zip([[19; 11], [31; 11]].concat()) {
        let is_inexact =
            ["greedy", "weighted-a-star", "depth-first"].contains(&row["method"].as_str().unwrap());
        assert!(row["length"].as_u64() >= Some(shortest) && row["stopped"].is_null(), "{row}");
        assert_eq!(row["optimal"], !is_inexact, "{row}");
        assert!(is_inexact || row["length"] == shortest);
        let alone =
            run(&["--json", "--method", row["method"].as_str().unwrap()], row["board"].as_str().unwrap())
                .answer();
        assert!(["length", "nodes", "peak_positions"].iter().all(|&key| row[key] == alone[key]), "{row}");
    }
}

#[test]
fn the_summary_has_the_means_and_the_branching_factor_that_gives_the_nodes() {
    let board = "2 3 4/1 5 0/7 6 8\n2 1 3/4 5 6/7 8 0";
    let (each, means) =
        (rows(&["--methods", "a-star"], board), &rows(&["--methods", "a-star", "--summary"], board)[0]);
    assert!(each[1]["stopped"] == "unsolvable" && means["boards"] == 2 && means["solved"] == 1);
    let factor = means["effective_branching_factor"].as_f64().unwrap();
    let tree: f64 = (0..=19).map(|depth| factor.powi(depth)).sum();
    assert!((tree - each[0]["nodes"].as_f64().unwrap()).abs() < 0.01 && means["mean_length"] == 19.0);
    let table = run(&["compare", "--methods", "a-star,greedy"], BOARDS).out;
    assert!(table.contains("Branching") && table.contains("25.0"), "{table}");
}

#[test]
fn the_csv_has_a_header_and_quotes_the_board() {
    let text = run(&["compare", "--csv", "--methods", "a-star,ida-manhattan"], BOARDS).out;
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        (lines.len(), lines[0]),
        (5, "\u{feff}board,method,length,optimal,nodes,seconds,peak_positions,stopped,goal,metric,parked")
    );
    assert!(lines[1].starts_with("\"2,3,4/1,5,0/7,6,8\",a-star,19,true,"), "{text}");
}

#[test]
fn in_a_comparison_the_time_limit_holds_on_a_small_board_too() {
    for row in rows(&["--methods", "ida-misplaced,depth-first,deepening", "--time-limit", "0"], FIFTY_TWO) {
        assert!(
            row["stopped"] == "out of time" && row["length"].is_null() && row["optimal"] == false,
            "{row}"
        );
    }
}

#[test]
fn a_weight_bounds_the_route_and_belongs_to_weighted_a_star_alone() {
    let answer =
        |weight| run(&["--json", "--method", "weighted-a-star", "--weight", weight], NINETEEN).answer();
    assert!(answer("1")["optimal"] == true && answer("1.5")["length"].as_u64() <= Some(28));
    for flags in [["greedy", "2"], ["weighted-a-star", "0.5"], ["weighted-a-star", "NaN"]] {
        assert_eq!(run(&["--method", flags[0], "--weight", flags[1]], NINETEEN).status, 2, "{flags:?}");
    }
}
