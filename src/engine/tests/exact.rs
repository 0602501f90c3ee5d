use super::harness::*;
use super::oracle::Oracle;
use crate::engine::{Engine, Event, Limits, Options, Request, TablePolicy, TableSize};
use crate::puzzle::{Board, Puzzle, Random, Shape};

const SEVENTY_TWO: &str = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";

#[test]
fn every_position_of_the_eight_puzzle() {
    let (engine, goal) = (Engine::default(), blank_last("3x3"));
    let oracle = Oracle::new(&goal);
    assert_eq!(oracle.positions(1).count(), 181_440);
    for (mut board, distance) in oracle.positions(1) {
        assert_eq!(shortest(&engine, &between(&board, &goal)), distance, "{board}");
        board.swap(board.cell_of(1).unwrap(), board.cell_of(2).unwrap());
        assert_eq!(oracle.distance(&board), None);
        assert!(!between(&board, &goal).is_solvable(), "{board}");
    }
}

#[test]
fn every_shape_up_to_nine_cells_with_the_blank_at_home_on_each_cell() {
    let (engine, mut random) = (Engine::default(), Random::new(1));
    for shape in Shape::all().filter(|shape| shape.cells() <= 9) {
        for home in 0..shape.cells() {
            let mut goal = random_goal(shape, &mut random);
            goal.swap(goal.blank(), home);
            for (board, distance) in Oracle::new(&goal).positions(if shape.cells() < 8 { 1 } else { 97 }) {
                assert_eq!(shortest(&engine, &between(&board, &goal)), distance, "{board} to {goal}");
            }
        }
    }
}

#[test]
fn larger_shapes_near_their_goals() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    for shape in Shape::all().filter(|shape| (10..=16).contains(&shape.cells())) {
        let goal = random_goal(shape, &mut random);
        for (board, distance) in Oracle::to_depth(&goal, 14).positions(41) {
            assert_eq!(shortest(&engine, &between(&board, &goal)), distance, "{board} to {goal}");
        }
    }
}

fn mirrored(board: &Board) -> Board {
    Board::new(board.shape(), &board.rows().flat_map(|row| row.iter().rev()).copied().collect::<Vec<_>>())
        .unwrap()
}

fn transposed(board: &Board) -> Board {
    let column = |column: usize| board.rows().map(move |row| row[column]);
    let cells: Vec<_> = (0..board.shape().columns()).flat_map(column).collect();
    Board::new(board.shape().transposed(), &cells).unwrap()
}

/// The way back has another home for the blank, and so is searched with other tables.
#[test]
fn a_route_is_as_long_backward_mirrored_and_transposed() {
    let (engine, mut random) = (Engine::default(), Random::new(3));
    for (size, boards) in [("5x2", 20), ("2x6", 20), ("4x3", 20), ("7x2", 3), ("3x5", 3), ("4x4", 8)] {
        for _ in 0..boards {
            let goal = random_goal(size.parse().unwrap(), &mut random);
            let board = random.board(&goal);
            let length = shortest(&engine, &between(&board, &goal));
            assert_eq!(shortest(&engine, &between(&goal, &board)), length, "{goal} to {board}");
            for image in [mirrored, transposed] {
                assert_eq!(shortest(&engine, &between(&image(&board), &image(&goal))), length, "{board}");
            }
        }
    }
}

#[test]
fn boards_that_other_solvers_got_wrong() {
    let engine = Engine::default();
    for (board, goal, length) in [
        ("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", "blank-last", 2),
        ("1 3 4/8 0 2/7 6 5", "spiral", 4),
        ("0 8 7/6 5 4/3 2 1", "blank-last", 28),
        ("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", "blank-last", 52),
    ] {
        assert_eq!(shortest(&engine, &puzzle(board, goal)), length, "{board}");
    }
    for (board, goal) in [
        ("0 1/3 2", "blank-first"),
        ("1 3 4/8 0 2/7 6 5", "blank-last"),
        ("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0", "blank-last"),
    ] {
        let request = Request::Solve { puzzle: puzzle(board, goal), options: Options::default() };
        assert_eq!(Recorder::default().run(&engine, request), [Event::Unsolvable], "{board}");
    }
}

#[test]
fn threads_share_one_board_and_find_the_same_length() {
    let (engine, mut random, goal) = (Engine::default(), Random::new(4), blank_last("4x4"));
    let mut shared = 0;
    for _ in 0..25 {
        let puzzle = between(&random.board(&goal), &goal);
        let alone = Recorder::default().solve(&engine, &puzzle, SMALL);
        let together = Recorder::with_threads(3).solve(&engine, &puzzle, SMALL);
        assert_eq!(together.moves.len(), alone.moves.len(), "{}", puzzle.start());
        shared += usize::from(together.nodes != alone.nodes);
    }
    assert!(shared >= 5, "only {shared} searches were long enough to be shared");
}

fn table_sizes(events: &[Event]) -> Vec<TableSize> {
    events
        .iter()
        .filter_map(|event| if let Event::Tables(size) = event { Some(*size) } else { None })
        .collect()
}

#[test]
fn larger_tables_come_when_a_search_repays_them_and_not_before() {
    let (engine, host) = (Engine::new(Limits::MODEST), Recorder::default());
    let solve = |puzzle: Puzzle| host.run(&engine, Request::Solve { puzzle, options: Options::default() });
    let ordinary = puzzle("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", "blank-last");
    assert_eq!(table_sizes(&solve(ordinary.clone())), [TableSize::Small]);

    let events = solve(puzzle(SEVENTY_TWO, "blank-last"));
    assert_eq!(table_sizes(&events), [TableSize::Small, TableSize::Large]);
    assert!(matches!(events.last(), Some(Event::Solved(solution)) if solution.moves.len() == 72));
    assert_eq!(table_sizes(&solve(ordinary)), [TableSize::Large]);
}

#[test]
fn without_the_memory_for_larger_tables_the_small_ones_go_on() {
    let (engine, host) = (Engine::new(Limits { tables: 20_000_000, beam: 0 }), Recorder::default());
    let options = Options { tables: TablePolicy::Auto, time_limit: None };
    let events = host.run(&engine, Request::Solve { puzzle: puzzle(SEVENTY_TWO, "blank-last"), options });
    assert_eq!(table_sizes(&events), [TableSize::Small]);
    assert!(matches!(events.last(), Some(Event::Solved(solution)) if solution.moves.len() == 72));
}

#[test]
fn a_stopped_request_keeps_its_half_built_tables() {
    let (engine, host) = (Engine::default(), Recorder::default());
    let request = Request::Solve {
        puzzle: puzzle("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", "blank-last"),
        options: SMALL,
    };
    let is_solved = |_| {
        host.slices_left.set(1);
        matches!(host.run(&engine, request.clone()).last(), Some(Event::Solved(_)))
    };
    let tries = (0..1000).position(is_solved);
    assert!(tries.is_some_and(|tries| tries > 2), "{tries:?}");
}
