//! Stepping through breadth-first search or A*: a place among the expansions that the engine has reported.

use std::rc::Rc;

use super::tree::{Fate, Tree};
use crate::engine::study::Expansions;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Expanding {
    expansions: Option<Rc<Expansions>>,
    /// How many expansions are made. One more than there are stands for the goal.
    pub(super) made: usize,
}

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Beginning,
    /// With how many children joined the frontier, and how many had been met before.
    Expanded {
        added: usize,
        repeated: usize,
    },
    Goal,
    /// The search goes on, but no more of it was recorded.
    EndOfRecord,
}

impl Expanding {
    pub const MOST: usize = 2000;

    pub(super) fn at(made: usize) -> Self {
        Self { expansions: None, made }
    }

    pub(super) fn is_known(&self) -> bool {
        self.expansions.is_some()
    }

    pub(super) fn hear(&mut self, expansions: Expansions) {
        self.expansions = Some(Rc::new(expansions));
        self.go_to(self.made);
    }

    pub(super) fn go_to(&mut self, made: usize) {
        if let Some(expansions) = &self.expansions {
            self.made = made.min(expansions.list.len() + 1);
        }
    }

    pub fn expanded(&self) -> usize {
        self.expansions.as_ref().map_or(0, |expansions| self.made.min(expansions.list.len()))
    }

    pub fn stage(&self) -> Option<Stage> {
        let Expansions { list, goal, .. } = &**self.expansions.as_ref()?;
        Some(match self.made.checked_sub(1).map(|last| list.get(last)) {
            None => Stage::Beginning,
            Some(Some(expansion)) => {
                let added = expansion.children.iter().filter(|child| child.is_gain).count();
                Stage::Expanded { added, repeated: expansion.children.len() - added }
            }
            Some(None) if goal.is_some() => Stage::Goal,
            Some(None) => Stage::EndOfRecord,
        })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage(), Some(Stage::Goal | Stage::EndOfRecord))
    }

    /// An informed search takes the least `g + h` first, and among equals the newest. The other takes the oldest.
    pub(super) fn tree(&self, is_informed: bool) -> Option<Tree> {
        let expansions = self.expansions.as_ref()?;
        let mut tree = Tree::new(expansions.start_estimate, Fate::Waiting);
        // For each position, the node with the fewest moves to it.
        let mut best = vec![0];
        for expansion in &expansions.list[..self.expanded()] {
            tree.present = best[expansion.position];
            tree.nodes[tree.present].fate = Fate::Expanded;
            for child in &expansion.children {
                let fate = if child.is_gain { Fate::Waiting } else { Fate::Dropped };
                let node = tree.add(tree.present, child.last_move, child.h, fate);
                match best.get_mut(child.position) {
                    None => best.push(node),
                    Some(old) if child.is_gain => {
                        tree.nodes[std::mem::replace(old, node)].fate = Fate::Dropped
                    }
                    Some(_) => {}
                }
            }
        }
        if let Some(goal) = expansions.goal.filter(|_| self.is_over()) {
            tree.present = best[goal];
            tree.nodes[tree.present].fate = Fate::Expanded;
        }
        tree.frontier =
            (0..tree.nodes.len()).filter(|&node| tree.nodes[node].fate == Fate::Waiting).collect();
        if is_informed {
            tree.frontier.reverse();
            tree.frontier.sort_by_cached_key(|&node| tree.nodes[node].g + tree.nodes[node].h);
        }
        Some(tree)
    }
}
