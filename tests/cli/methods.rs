use crate::run::*;

#[test]
fn each_method_reports_its_nodes_and_what_it_held() {
    let answer = |method| run(&["--json", "--method", method], NINETEEN).answer();
    let figure = |method, key: &str| answer(method)[key].as_u64().unwrap();
    let by_estimate = ["ida-tables", "ida-linear-conflict", "ida-manhattan", "ida-misplaced"];
    for method in by_estimate.into_iter().chain(["auto", "deepening", "a-star", "breadth-first"]) {
        assert_eq!(figure(method, "length"), 19, "{method}");
    }
    assert!(by_estimate.map(|method| figure(method, "nodes")).is_sorted_by(|a, b| a < b));
    assert!(
        figure("ida-manhattan", "peak_positions") <= 20 && figure("breadth-first", "peak_positions") > 20_000
    );
}

#[test]
fn a_method_that_would_outgrow_its_budget_stops_and_says_so() {
    let ran = run(&["--method", "breadth-first"], format!("{FIFTY_TWO}\n1 2/0 3"));
    assert_eq!((ran.status, ran.out.as_str()), (1, "out of memory\nr\n"));
    assert!(ran.err.contains("memory budget of 400 MB"), "{}", ran.err);
}

/// The two boards of 31 moves have 40 shortest routes each (Reinefeld, 1993).
#[test]
fn shortest_routes_are_counted_only_where_they_are_proven() {
    assert_eq!(run(&["--json", "--count-optimal"], "8 6 7/2 5 4/3 0 1").answer()["optimal_routes"], 40);
    assert!(run(&["--count-optimal"], "6 4 7/8 5 0/3 2 1").err.contains("40 shortest routes"));
    let flags = ["--json", "--count-optimal", "--goal", "blank-first", "--time-limit", "0"];
    assert_eq!(run(&flags, NINETY_SIX_TO_BLANK_FIRST).answer().get("optimal_routes"), Some(&().into()));
}

/// The twelve positions of a 2×2 form one ring, so only the far side of it has two shortest routes.
#[test]
fn every_position_of_a_two_by_two_has_its_routes_counted() {
    let ring: Vec<_> = (0..12).map(|moves| replay("1,2/3,0", &"uldr".repeat(3)[..moves])).collect();
    let answers = run(&["--json", "--count-optimal"], ring.join("\n\n")).answers();
    let counts: Vec<_> = answers.iter().map(|answer| answer["optimal_routes"].as_u64().unwrap()).collect();
    assert_eq!(counts, [1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1]);
}

#[test]
fn a_heuristic_is_given_by_a_flag_or_in_the_name_and_only_to_a_search_that_takes_one() {
    let board = "2 3 4 1 5 0 7 6 8";
    let compared = run(
        &["compare", "--json", "--methods", "a-star:misplaced,a-star:manhattan,a-star:linear-conflict"],
        board,
    )
    .answers();
    for (row, heuristic) in compared.iter().zip(["misplaced", "manhattan", "linear-conflict"]) {
        let answer = run(&["--json", "--method", "a-star", "--heuristic", heuristic], board).answer();
        assert_eq!(
            (&answer["length"], &answer["nodes"], &row["method"]),
            (&19.into(), &row["nodes"], &format!("a-star:{heuristic}").into())
        );
    }
    assert!(
        compared.len() == 3
            && compared
                .is_sorted_by(|weaker, stronger| weaker["nodes"].as_u64() > stronger["nodes"].as_u64())
    );
    for flags in [
        &["--heuristic", "misplaced"][..],
        &["--method", "ida-manhattan", "--heuristic", "misplaced"],
        &["--method", "deepening:misplaced"],
        &["--method", "a-star:manhattan", "--heuristic", "misplaced"],
    ] {
        assert_eq!(run(flags, board).status, 2, "{flags:?}");
    }
}
