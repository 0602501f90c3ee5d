use super::{Goal, Puzzle, Random, Shape, Tile};

fn puzzle(board: &str) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), &Goal::BlankLast).unwrap()
}

#[test]
fn a_spiral_runs_clockwise_and_ends_on_the_blank() {
    for spiral in ["1,2/0,3", "1,2,3/8,0,4/7,6,5", "1,2,3,4/10,11,0,5/9,8,7,6", "1,2/0,3/7,4/6,5"] {
        let board: super::Board = spiral.parse().unwrap();
        assert_eq!(Goal::Spiral.board(board.shape()), Ok(board));
    }
}

#[test]
fn the_likeliest_swap_undoes_the_slip_on_a_tidy_board() {
    for (board, swap) in [
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", [14, 15]),
        ("1 2 3/4 5 6/8 7 0", [7, 8]),
        ("1 2 3 4/5 9 7 8/6 10 11 12/13 14 0 15", [6, 9]),
    ] {
        assert_eq!(puzzle(board).likeliest_swap().map(Tile::number), swap, "{board}");
    }
}

#[test]
fn the_likeliest_swap_always_makes_the_board_solvable() {
    let mut random = Random::new(1);
    for shape in Shape::all() {
        let goal = Goal::Spiral.board(shape).unwrap();
        let mut puzzle = Puzzle::solved(goal.clone()).with_start(random.board(&goal));
        let swap = |puzzle: &mut Puzzle, tiles: [Tile; 2]| {
            let [a, b] = tiles.map(|tile| puzzle.start.cell_of(tile).unwrap());
            puzzle.start.swap(a, b);
        };
        swap(&mut puzzle, [1, 3].map(Tile::numbered));
        assert!(!puzzle.is_solvable());
        let tiles = puzzle.likeliest_swap();
        swap(&mut puzzle, tiles);
        assert!(puzzle.is_solvable() && !tiles.contains(&Tile::BLANK));
    }
}
