//! Gives each cell a label, in the alphabet that suits them all best.
//!
//! A score is the logarithm of how much likelier the cells are to be that board than to be no labels at all. It
//! knows which tiles a board has, and nothing of their order.

use super::classifier::{Belief, FIRST_LETTER, LABELS, ZERO};
use crate::scan::assignment::Assignment;

/// What it takes to believe in a board that lacks a tile other than the last, or has no gap.
const COST_OF_AN_ABSENT_TILE: f32 = 5.0;
const COST_OF_NO_GAP: f32 = 1.5;

/// And in one that has other labels than numbers. Letters may repeat, so each has more chances to be read.
const COST_OF_ANOTHER_ALPHABET: f32 = 3.0;
const COST_OF_A_FREE_LETTER: f32 = 0.3;

/// No other cell can vouch for a letter that may repeat, so it is sure at a smaller margin.
const TRUST_IN_A_LETTER: f32 = 1.5;

/// Fewer letters are too common in a window.
const FEWEST_CELLS_OF_LETTERS: usize = 8;

/// A digit, a letter that may be drawn like it, and how often it is.
const LOOKALIKES: [(usize, u8, f32); 6] =
    [(ZERO, b'O', 1.0), (1, b'I', 0.7), (2, b'Z', 0.1), (5, b'S', 0.1), (6, b'G', 0.05), (8, b'B', 0.1)];

#[derive(Clone)]
pub(super) struct Spelling {
    /// For each cell, as `Belief::labels` counts them.
    pub labels: Vec<usize>,
    pub score: f32,
    /// Letters that may repeat have none.
    assignment: Option<Assignment>,
    alphabet: Alphabet,
}

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    Numbers,
    Letters,
    /// Digits go on into letters, so neither can be taken for the other.
    Mixed,
}

impl Spelling {
    pub fn best(beliefs: &[Belief]) -> Self {
        let (cells, letters) = (beliefs.len(), beliefs.iter().filter(|belief| belief.letter() > 0.5).count());
        let mut spellings =
            vec![Self::distinct(beliefs, &(1..=cells).collect::<Vec<_>>(), Alphabet::Numbers)];
        if letters >= 2 && (12..=36).contains(&cells) {
            let after_zero = (1..10).chain(FIRST_LETTER..=LABELS);
            spellings.push(Self::distinct(
                beliefs,
                &after_zero.clone().take(cells).collect::<Vec<_>>(),
                Alphabet::Mixed,
            ));
            spellings.push(Self::distinct(
                beliefs,
                &[ZERO].into_iter().chain(after_zero).take(cells).collect::<Vec<_>>(),
                Alphabet::Mixed,
            ));
        }
        if 2 * letters > cells
            && cells >= FEWEST_CELLS_OF_LETTERS
            && let Some(free) = Self::letters(beliefs)
        {
            let first_letters: Vec<_> = (FIRST_LETTER..=LABELS).take(cells).collect();
            spellings.extend(
                (first_letters.len() == cells)
                    .then(|| Self::distinct(beliefs, &first_letters, Alphabet::Letters)),
            );
            spellings.push(free);
        }
        spellings.into_iter().max_by(|a, b| a.score.total_cmp(&b.score)).expect("numbers are always tried")
    }

    pub fn is_of_numbers(&self) -> bool {
        self.alphabet == Alphabet::Numbers
    }

    /// A pattern may pass for one letter over and over.
    pub fn is_monotonous(&self) -> bool {
        self.labels
            .iter()
            .any(|label| 2 * self.labels.iter().filter(|&other| other == label).count() > self.labels.len())
    }

    fn is_mixed(&self) -> bool {
        self.alphabet == Alphabet::Mixed
    }

    /// For each cell, how far behind the best spelling is that gives it another label.
    pub fn margins(&self, beliefs: &[Belief]) -> Vec<f32> {
        let of_letter = |(belief, &label): (&Belief, &usize)| {
            let rivals = (FIRST_LETTER..LABELS).chain([0]).filter(|&other| other != label);
            TRUST_IN_A_LETTER + evidence(belief, label, false)
                - rivals.map(|other| evidence(belief, other, false)).fold(f32::MIN, f32::max)
        };
        match &self.assignment {
            Some(assignment) => assignment.margins(|_, _| false),
            None => beliefs.iter().zip(&self.labels).map(of_letter).collect(),
        }
    }

    pub fn probability(&self, belief: &Belief, cell: usize) -> f32 {
        match self.labels[cell] {
            0 => belief.labels[0] + belief.turned + if self.is_mixed() { 0.0 } else { belief.labels[ZERO] },
            label => likelihood(belief, label, self.is_mixed()),
        }
    }

    /// Each of the tiles once, but for one.
    fn distinct(beliefs: &[Belief], tiles: &[usize], alphabet: Alphabet) -> Self {
        let (is_mixed, is_other) = (alphabet == Alphabet::Mixed, alphabet != Alphabet::Numbers);
        let label = |tile: usize| tile.checked_sub(1).map_or(0, |index| tiles[index]);
        let absence = |tile| match tile {
            _ if tile == beliefs.len() => 0.0,
            _ if is_other => f32::MAX,
            0 => COST_OF_AN_ABSENT_TILE + COST_OF_NO_GAP,
            _ => COST_OF_AN_ABSENT_TILE,
        };
        let assignment = Assignment::cheapest(
            beliefs.len(),
            |cell, tile| -evidence(&beliefs[cell], label(tile), is_mixed),
            absence,
        );
        let score = -assignment.total() - if is_other { COST_OF_ANOTHER_ALPHABET } else { 0.0 };
        Self {
            labels: assignment.tiles().iter().map(|&tile| label(tile)).collect(),
            score,
            assignment: Some(assignment),
            alphabet,
        }
    }

    /// A word game's grid has no empty cell, or several.
    fn letters(beliefs: &[Belief]) -> Option<Self> {
        let emptiness = |cell: &usize| beliefs[*cell].labels[0] + 0.5 * beliefs[*cell].turned;
        let gap = (0..beliefs.len())
            .max_by(|a, b| emptiness(a).total_cmp(&emptiness(b)))
            .filter(|gap| emptiness(gap) > 0.2)?;
        if (0..beliefs.len()).any(|cell| cell != gap && beliefs[cell].labels[0] > 0.97) {
            return None;
        }
        let letter = |belief| {
            (FIRST_LETTER..LABELS)
                .max_by(|&a, &b| likelihood(belief, a, false).total_cmp(&likelihood(belief, b, false)))
        };
        let mut labels: Vec<_> = beliefs.iter().map(letter).collect::<Option<_>>()?;
        labels[gap] = 0;
        let scores = beliefs
            .iter()
            .zip(&labels)
            .map(|(belief, &label)| evidence(belief, label, false) - COST_OF_A_FREE_LETTER);
        Some(Self {
            score: scores.sum::<f32>() - COST_OF_ANOTHER_ALPHABET,
            labels,
            assignment: None,
            alphabet: Alphabet::Letters,
        })
    }
}

/// On a board of digits alone, what looks like an I is a 1, and the other way round.
fn likelihood(belief: &Belief, label: usize, is_mixed: bool) -> f32 {
    let lookalike = |&(digit, letter, share): &(usize, u8, f32)| {
        let pair = [digit, FIRST_LETTER + usize::from(letter - b'A')];
        let side = pair
            .iter()
            .position(|&own| own == label)
            .filter(|_| !is_mixed || digit == ZERO && label == ZERO)?;
        Some(share * belief.labels[pair[1 - side]])
    };
    belief.labels.get(label).unwrap_or(&0.0) + LOOKALIKES.iter().find_map(lookalike).unwrap_or(0.0)
}

/// What it adds to a score to give a cell that label. The small terms allow for the network's being wrong.
fn evidence(belief: &Belief, label: usize, is_mixed: bool) -> f32 {
    let likelihood = if label == 0 {
        // A pattern in the gap may pass for a turned label. So does each 6 or 9 a little, but that is legible.
        let empty = (belief.labels[0] + 0.3 * belief.turned.powi(3)) * (1.0 - belief.legibility());
        // Programs print the gap as 0, and makers put their initial there.
        empty
            + if is_mixed { 0.0 } else { 0.3 * likelihood(belief, ZERO, false) + 0.002 * belief.letter() }
            + 5e-5
    } else {
        likelihood(belief, label, is_mixed) + 2e-4
    };
    (likelihood / (belief.labels[0] + belief.turned + 0.03)).ln()
}

/// No spelling scores more: each cell takes its best label, but only one may be the gap.
pub(super) fn ceiling<'a>(beliefs: impl Iterator<Item = &'a Belief> + Clone) -> f32 {
    let cells = beliefs.clone().count();
    let (mut sum, mut gain_as_gap) = (0.0, 0.0_f32);
    for belief in beliefs {
        let labels = (1..=cells.min(99)).chain(ZERO..LABELS);
        let likeliest = labels.max_by(|&a, &b| belief.labels[a].total_cmp(&belief.labels[b])).unwrap_or(1);
        sum += evidence(belief, likeliest, false);
        gain_as_gap = gain_as_gap.max(evidence(belief, 0, false) - evidence(belief, likeliest, false));
    }
    sum + gain_as_gap
}
