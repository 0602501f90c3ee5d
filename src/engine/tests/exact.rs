use super::harness::*;
use super::oracle::Oracle;
use crate::engine::{Engine, Event, Limits, Options, Request, Response, TableSize};
use crate::puzzle::{Board, Move, Random, Shape, Tile};
use crate::search::Task;

#[test]
fn every_position_of_the_eight_puzzle() {
    let (engine, goal) = (Engine::default(), blank_last("3x3"));
    let oracle = Oracle::new(&goal);
    assert_eq!(oracle.positions(1).count(), 181_440);
    for (mut board, distance) in oracle.positions(1) {
        assert_eq!(shortest(&engine, &between(&board, &goal)), distance, "{board}");
        let [a, b] = [1, 2].map(|tile| board.cell_of(Tile::numbered(tile)).unwrap());
        board.swap(a, b);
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
        assert_eq!(Recorder::default().serve(&engine, request), Ok(Response::Unsolvable), "{board}");
    }
}

#[test]
fn threads_share_one_board_and_find_the_same_length() {
    let (engine, mut random, goal) = (Engine::default(), Random::new(4), blank_last("4x4"));
    let mut shared = 0;
    for _ in 0..50 {
        let puzzle = between(&random.board(&goal), &goal);
        let alone = Recorder::default().solve(&engine, &puzzle, SMALL);
        let together = Recorder::with_threads(3).solve(&engine, &puzzle, SMALL);
        assert_eq!(together.moves.len(), alone.moves.len(), "{}", puzzle.start());
        shared += usize::from(together.nodes != alone.nodes);
    }
    assert!(shared >= 5, "only {shared} searches were long enough to be shared");
}

#[test]
fn a_board_that_is_its_own_transpose_loses_no_route_to_pruning() {
    let (engine, mut random, goal) = (Engine::default(), Random::new(5), blank_last("4x4"));
    let mut tried = 0;
    while tried < 30 {
        // Each swap is made together with its mirror image.
        let mut board = goal.clone();
        for _ in 0..3 {
            let (a, b) = (random.below(16), random.below(16));
            board.swap(a, b);
            board.swap(a % 4 * 4 + a / 4, b % 4 * 4 + b / 4);
        }
        let puzzle = between(&board, &goal);
        if puzzle.is_solvable() && board != goal && Task::canonical(&puzzle).is_own_transpose() {
            // No position after one move is its own transpose.
            let onward = Move::ALL.into_iter().filter_map(|step| puzzle.after(step));
            let least = onward.map(|next| shortest(&engine, &next)).min().unwrap();
            assert_eq!(shortest(&engine, &puzzle), least + 1, "{board}");
            tried += 1;
        }
    }
}

/// The length of each route in a batch, and the tables that it ended with.
fn batch(limits: Limits) -> Vec<(usize, TableSize)> {
    let (engine, mut random, goal) = (Engine::new(limits), Random::new(6), blank_last("2x7"));
    let solve = |_| {
        let host = Recorder::default();
        let solution = host.solve(&engine, &between(&random.board(&goal), &goal), Options::default());
        let size = host
            .take_events()
            .iter()
            .rev()
            .find_map(|event| if let Event::Tables(size) = event { Some(*size) } else { None });
        (solution.moves.len(), size.unwrap())
    };
    (0..500).map(solve).collect()
}

#[test]
fn larger_tables_come_once_the_searches_repay_them_if_there_is_memory() {
    let (lengths, sizes): (Vec<_>, Vec<_>) = batch(Limits::MODEST).into_iter().unzip();
    assert!(sizes.is_sorted() && sizes[0] == TableSize::Small && sizes[499] == TableSize::Large, "{sizes:?}");
    let small = lengths.into_iter().map(|length| (length, TableSize::Small));
    assert_eq!(batch(Limits { tables: 5_000_000, beam: 0 }), small.collect::<Vec<_>>());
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
        matches!(host.serve(&engine, request.clone()), Ok(Response::Solved(_)))
    };
    let tries = (0..1000).position(is_solved);
    assert!(tries.is_some_and(|tries| tries > 2), "{tries:?}");
}
