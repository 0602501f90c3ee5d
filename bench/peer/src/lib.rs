//! slidy's optimal 4×4 solver behind two functions that take and give plain numbers, so that the
//! same code is timed natively and as wasm without bindings.

use std::cell::RefCell;

use slidy::puzzle::{puzzle::Puzzle, size::Size};
use slidy::solver::{Solver4x4Stm, solver::Solver};

thread_local! {
    static SOLVER: RefCell<Solver4x4Stm> = RefCell::default();
}

/// Builds slidy's tables, so that no search pays for them.
#[unsafe(no_mangle)]
pub extern "C" fn prepare() {
    SOLVER.with(|_| ());
}

/// The length of a shortest route to the blank-last goal. Each hexadecimal digit of `board` is a
/// cell, row by row.
#[unsafe(no_mangle)]
pub extern "C" fn shortest(board: u64) -> u32 {
    let cells = (0..16).rev().map(|digit| (board >> (4 * digit)) & 0xf).collect();
    let size = Size::new(4, 4).expect("4×4 is a size");
    let puzzle = Puzzle::with_pieces(cells, size).expect("the board has each tile once");
    let route = SOLVER.with_borrow_mut(|solver| solver.solve(&puzzle));
    route.expect("the board is solvable").len_stm() as u32
}
