//! Duplicate pruning (Taylor and Korf, 1993): which moves are worth trying after the moves just made.
//!
//! Two strings of moves from one cell may shuffle the tiles in the same way: `lr` does nothing, and
//! six moves clockwise round a square equal six the other way. Of each such family only the shortest,
//! and among those the alphabetically first, is allowed. Every position keeps a shortest route,
//! because swapping a banned stretch for its twin gives a route that is shorter or earlier.
//!
//! The bans are compiled into an automaton (Aho and Corasick's), so the search carries one number.
//!
//! A board that is its own transpose has each route twice, once mirrored. The alphabetically first of
//! the two begins with up or right, so no other first move is tried.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::tables::prefetch;
use super::{Task, memory};
use crate::puzzle::{Metric, Move, Shape, Step};

/// About what a string takes while the automaton is built, beside two copies of its effect.
const BYTES_PER_STRING: usize = 250;

/// A state of the automaton: the blank's cell, and as much of the last moves as still matters. It is named
/// after its steps, by the place of the first and by their count, so that a search finds them with one load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PruningState(u32);

const COUNT_BITS: u32 = 5;

/// An allowed move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AllowedMove {
    pub direction: Move,
    /// How many tiles move. Only a push has more than one.
    pub length: u8,
    /// The cell that the tile leaves, or the last tile of a push.
    pub from: u8,
    /// The cell that the tile enters, where the blank was.
    pub to: u8,
    pub pruning_state: PruningState,
}

impl AllowedMove {
    /// What comes before the first move.
    pub fn standing(pruning_state: PruningState) -> Self {
        Self { direction: Move::Up, length: 0, from: 0, to: 0, pruning_state }
    }

    pub fn step(&self) -> Step {
        Step { direction: self.direction, length: self.length }
    }

    /// `CELLS` is a power of two, so the remainders change nothing and spare the bounds checks.
    #[inline(always)]
    pub fn slide<const CELLS: usize>(&self, tiles: &mut [u8; CELLS]) {
        tiles.swap(usize::from(self.from) % CELLS, usize::from(self.to) % CELLS);
    }
}

pub(crate) struct Pruning {
    steps: Vec<AllowedMove>,
    /// By the blank's cell.
    starts: Vec<PruningState>,
    /// The same for boards that are their own transposes.
    symmetric_starts: Option<Vec<PruningState>>,
}

/// A string of moves from some cell, in a tree of all the strings that are allowed.
struct Prefix {
    blank: usize,
    parent: usize,
    /// The same string without its first move.
    suffix: usize,
    /// `None` where the move is banned or leaves the board, or lies beyond the depth.
    children: [Option<usize>; 4],
    /// A banned string begins with this one, so the automaton must remember it.
    leads_to_ban: bool,
}

impl Pruning {
    /// Bans nothing but undoing the last move.
    pub fn never_undo(shape: Shape) -> Self {
        Self { symmetric_starts: None, ..Self::new(shape, 2) }
    }

    /// Bans the duplicates among strings of up to `depth` moves, or as many as the memory allows.
    pub fn new(shape: Shape, depth: usize) -> Self {
        let prefixes = allowed_strings(shape, depth);
        let remembered = || (0..prefixes.len()).filter(|&prefix| prefixes[prefix].leads_to_ban);
        // Each prefix stands for its longest suffix that is worth remembering.
        let mut state_of = Vec::with_capacity(prefixes.len());
        let mut states = 0;
        for prefix in &prefixes {
            state_of.push(if prefix.leads_to_ban { PruningState(states) } else { state_of[prefix.suffix] });
            states += u32::from(prefix.leads_to_ban);
        }
        let (mut steps, mut ends) = (Vec::new(), Vec::new());
        for (state, prefix) in (0..).zip(remembered().chain(0..shape.cells())) {
            let prefix = &prefixes[prefix];
            let is_tried =
                |&(direction, _): &_| state < states || matches!(direction, Move::Up | Move::Right);
            for (direction, from) in shape.neighbours(prefix.blank).filter(is_tried) {
                if let Some(child) = prefix.children[direction as usize] {
                    let (from, to) = (from as u8, prefix.blank as u8);
                    steps.push(AllowedMove {
                        direction,
                        length: 1,
                        from,
                        to,
                        pruning_state: state_of[child],
                    });
                }
            }
            ends.push(steps.len());
        }
        let names = rename_states(&mut steps, &ends);
        let symmetric_starts = Some(names[states as usize..].to_vec());
        Self { steps, starts: names[..shape.cells()].to_vec(), symmetric_starts }
    }

    /// For goals that transposing the board does not keep.
    pub fn without_symmetry(self) -> Self {
        Self { symmetric_starts: None, ..self }
    }

    /// Two pushes along one line are one, so a shortest route turns after each. `vertical_first` fixes the
    /// axis of the first.
    pub fn of_pushes(shape: Shape, vertical_first: Option<bool>) -> Self {
        let (mut steps, mut ends) = (Vec::new(), Vec::new());
        for axis in [vertical_first, Some(false), Some(true)] {
            for to in 0..shape.cells() {
                for (Step { direction, length }, from) in shape.steps(to, Metric::Pushes) {
                    if axis.is_none_or(|is_vertical| is_vertical == direction.is_vertical()) {
                        let next_axis = 1 + usize::from(!direction.is_vertical());
                        let pruning_state = PruningState((next_axis * shape.cells() + from) as u32);
                        steps.push(AllowedMove {
                            direction,
                            length,
                            from: from as u8,
                            to: to as u8,
                            pruning_state,
                        });
                    }
                }
                ends.push(steps.len());
            }
        }
        let starts = rename_states(&mut steps, &ends)[..shape.cells()].to_vec();
        Self { steps, starts, symmetric_starts: None }
    }

    /// The state before any move.
    pub fn start(&self, task: &Task) -> PruningState {
        self.symmetric_starts.as_ref().filter(|_| task.is_own_transpose()).unwrap_or(&self.starts)[task.blank]
    }

    #[inline(always)]
    pub fn steps(&self, PruningState(state): PruningState) -> &[AllowedMove] {
        &self.steps[(state >> COUNT_BITS) as usize..][..state as usize % (1 << COUNT_BITS)]
    }

    /// A deep automaton does not fit the processor's cache.
    #[inline(always)]
    pub fn prefetch(&self, PruningState(state): PruningState) {
        prefetch(self.steps.as_ptr().wrapping_add((state >> COUNT_BITS) as usize).cast());
    }
}

/// The steps lead to states that are numbered in order, and `ends` says where each state's steps end. Gives those states
/// their lasting names, and returns the names by number.
fn rename_states(steps: &mut [AllowedMove], ends: &[usize]) -> Vec<PruningState> {
    let name = |(&first, &end): (&usize, &usize)| PruningState((first << COUNT_BITS | (end - first)) as u32);
    let names: Vec<_> = [0].iter().chain(ends).zip(ends).map(name).collect();
    steps.iter_mut().for_each(|step| step.pruning_state = names[step.pruning_state.0 as usize]);
    names
}

/// Breadth first and in alphabetical order, so the first string to have an effect is the one to keep.
/// The first entries are the empty strings, one for each cell.
fn allowed_strings(shape: Shape, depth: usize) -> Vec<Prefix> {
    let empty =
        |cell| Prefix { blank: cell, parent: cell, suffix: cell, children: [None; 4], leads_to_ban: true };
    let mut prefixes: Vec<_> = (0..shape.cells()).map(empty).collect();
    // An effect is where each cell's tile came from. The blank's own origin is part of it.
    let untouched =
        |blank| (0..shape.cells()).map(|cell| if cell == blank { u8::MAX } else { cell as u8 }).collect();
    let mut frontier: Vec<(usize, Box<[u8]>)> =
        (0..shape.cells()).map(|cell| (cell, untouched(cell))).collect();
    let mut effects: HashSet<_, FixedState> = frontier.iter().map(|(_, effect)| effect.clone()).collect();
    for length in 0..depth {
        let claim =
            memory::claim((prefixes.len() + 3 * frontier.len()) * (BYTES_PER_STRING + 2 * shape.cells()));
        // No search can do without the ban on undoing a move.
        if claim.is_err() && length >= 2 {
            break;
        }
        for (parent, effect) in std::mem::take(&mut frontier) {
            let blank = prefixes[parent].blank;
            for (direction, cell) in shape.neighbours(blank) {
                let suffix = prefixes[prefixes[parent].suffix].children[direction as usize];
                // Without a suffix the string ends in a shorter ban, which the automaton knows already.
                let Some(suffix) = (if length == 0 { Some(cell) } else { suffix }) else { continue };
                let mut effect = effect.clone();
                effect.swap(blank, cell);
                if effects.insert(effect.clone()) {
                    prefixes[parent].children[direction as usize] = Some(prefixes.len());
                    frontier.push((prefixes.len(), effect));
                    prefixes.push(Prefix {
                        blank: cell,
                        parent,
                        suffix,
                        children: [None; 4],
                        leads_to_ban: false,
                    });
                } else {
                    let mut ancestor = parent;
                    while !std::mem::replace(&mut prefixes[ancestor].leads_to_ban, true) {
                        ancestor = prefixes[ancestor].parent;
                    }
                }
            }
        }
    }
    prefixes
}
