//! A search's tree as far as it has been stepped through, whichever search it is.

use crate::puzzle::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It is in the frontier.
    Waiting,
    Expanded,
    /// It was over the bound, or its position has another node with no more moves.
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TreeNode {
    /// Its place among the nodes, and the blank's move from there. The start has none.
    pub parent: Option<(usize, Move)>,
    pub g: usize,
    pub h: usize,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    /// In the order in which they were generated.
    pub nodes: Vec<TreeNode>,
    /// The node that the search is at.
    pub present: usize,
    /// The nodes that wait, the next one first.
    pub frontier: Vec<usize>,
}

impl Tree {
    pub(super) fn new(start_estimate: usize, fate: Fate) -> Self {
        Self {
            nodes: vec![TreeNode { parent: None, g: 0, h: start_estimate, fate }],
            present: 0,
            frontier: Vec::new(),
        }
    }

    /// Returns the new node's place.
    pub(super) fn add(&mut self, parent: usize, last_move: Move, h: usize, fate: Fate) -> usize {
        self.nodes.push(TreeNode { parent: Some((parent, last_move)), g: self.nodes[parent].g + 1, h, fate });
        self.nodes.len() - 1
    }

    /// A node, its parent, and so on up to the start.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent?.0))
    }

    /// The blank's moves from the start to a node.
    pub fn moves_to(&self, node: usize) -> Vec<Move> {
        let mut moves: Vec<_> =
            self.ancestry(node).filter_map(|node| Some(self.nodes[node].parent?.1)).collect();
        moves.reverse();
        moves
    }
}
