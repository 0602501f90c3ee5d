use crate::run::*;

#[test]
fn one_solvable_board_by_default_and_another_next_time() {
    let [first, second] = [(); 2].map(|()| run(&["shuffle", "--size", "4x3"], "").out);
    assert_ne!(first, second);
    assert_eq!(run(&["--json", "--size", "4x3"], first).answer()["optimal"], true);
}

#[test]
fn boards_lie_at_the_distance_asked_for_from_the_goal_asked_for() {
    for size in ["3x3", "4x4", "6x5"] {
        let boards =
            run(&["shuffle", "--size", size, "--goal", "spiral", "--distance", "23", "--count", "5"], "").out;
        let answers = run(&["--json", "--goal", "spiral", "--optimal"], boards).answers();
        assert_eq!(
            answers.iter().map(|answer| answer["length"].as_u64().unwrap()).collect::<Vec<_>>(),
            [23; 5]
        );
    }
}

#[test]
fn the_json_names_the_seed_that_gives_the_board_again() {
    let drawn = run(&["shuffle", "--json"], "").answer();
    let again = run(&["shuffle", "--seed", &drawn["seed"].to_string(), "--count", "3"], "").out;
    assert_eq!(again.lines().next(), drawn["board"].as_str());
}
