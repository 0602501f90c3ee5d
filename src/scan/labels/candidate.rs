//! A rectangle of a lattice, read as a board.

use super::classifier::{Belief, classify};
use super::lattice::{Lattice, Span, centre_of};
use super::spelling::{Spelling, ceiling};
use crate::puzzle::Shape;
use crate::scan::Corners;
use crate::scan::geometry::Vector;
use crate::scan::pyramid::Pyramid;

/// What a clear label adds to a score.
pub(super) const SCORE_OF_A_CLEAR_LABEL: f32 = 3.5;

/// A choice is in doubt if another scores within this.
pub(super) const LEAST_SURE_MARGIN: f32 = 4.0;

/// How many labels are looked at to tell which way is up.
const PROBES: usize = 6;

#[derive(Clone)]
pub(super) struct Candidate {
    pub shape: Shape,
    pub spelling: Spelling,
    /// The most clear labels that continue the board along one side.
    pub labels_beside: usize,
    lattice: Lattice,
    span: Span,
    beliefs: Vec<Belief>,
}

impl Candidate {
    /// The boards that score best on a lattice, with each of its sides moved by up to one cell.
    pub fn all_on(picture: &Pyramid, lattice: &Lattice, size: Option<Shape>) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        for lattice in upright(picture, lattice) {
            let (whole, around) = (lattice.span(), lattice.span().widened(1));
            let beliefs = classify(picture, &lattice.crops(around.sites(), 1.0));
            let belief = |site| &beliefs[around.index_of(site)];
            let is_near = |part: &Span| {
                (0..2).all(|axis| {
                    part.first[axis] <= whole.first[axis] + 1 && part.last[axis] >= whole.last[axis] - 1
                })
            };
            // The assignment is the slow part, so a rectangle is passed over if its cells' best cases fall short.
            let mut parts: Vec<_> = around
                .parts()
                .filter(is_near)
                .map(|part| (ceiling(part.sites().map(belief)), part))
                .collect();
            parts.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (ceiling, span) in parts {
                let [columns, rows] = span.size();
                let Some(shape) =
                    Shape::new(columns, rows).ok().filter(|&shape| size.is_none_or(|size| size == shape))
                else {
                    continue;
                };
                if found.iter().any(|other| other.score() > ceiling + 1.0 + LEAST_SURE_MARGIN) {
                    break;
                }
                let beliefs: Vec<_> = span.sites().map(belief).cloned().collect();
                let (spelling, mut beside) = (Spelling::best(&beliefs), [0; 4]);
                let is_like = |belief: &Belief| {
                    belief.legibility() > 0.8 && (belief.letter() < 0.5 || !spelling.is_of_numbers())
                };
                for site in around.sites().filter(|&site| is_like(belief(site))) {
                    for (axis, other) in [(0, 1), (1, 0)] {
                        let is_in_line = (span.first[other]..=span.last[other]).contains(&site[other]);
                        beside[axis] += usize::from(is_in_line && site[axis] < span.first[axis]);
                        beside[axis + 2] += usize::from(is_in_line && site[axis] > span.last[axis]);
                    }
                }
                let labels_beside = beside.into_iter().max().unwrap_or(0);
                found.push(Self { shape, spelling, labels_beside, lattice: lattice.clone(), span, beliefs });
            }
        }
        found
    }

    /// Pictures are a little likelier to be upright than not.
    pub fn score(&self) -> f32 {
        self.lattice.uprightness() + self.spelling.score
    }

    pub fn score_per_tile(&self) -> f32 {
        self.score() / (self.shape.cells() - 1) as f32
    }

    /// Whether it is letters that go on beyond it, or that make no board.
    pub fn is_text(&self) -> bool {
        let letters = self.beliefs.iter().filter(|belief| belief.letter() > 0.5).count();
        2 * letters > self.beliefs.len() && (self.labels_beside >= 3 || self.score() < 0.0)
    }

    pub fn label_height(&self) -> f64 {
        self.lattice.members.iter().map(|(_, member)| member.height).sum::<f64>()
            / self.lattice.members.len() as f64
    }

    pub fn corners(&self) -> Corners {
        let size = Vector::from(self.span.size().map(|side| side as f64));
        self.lattice.to_picture.of_part(centre_of(self.span.first) - Vector::repeat(0.5), size).corners()
    }

    /// Fits the lattice to the board's own labels alone, and reads the weak cells again at three sizes.
    pub fn look_again(&mut self, picture: &Pyramid) {
        let labels = &self.spelling.labels;
        let is_labelled = |site| self.span.contains(site) && labels[self.span.index_of(site)] > 0;
        let Some(lattice) = self.lattice.keeping(is_labelled) else { return };
        let is_weak = |&site: &_| self.probability(self.span.index_of(site)) < 0.97;
        let weak: Vec<_> = self.span.sites().filter(is_weak).collect();
        let looks =
            [0.82, 1.0, 1.2].map(|zoom| classify(picture, &lattice.crops(weak.iter().copied(), zoom)));
        for (index, &site) in weak.iter().enumerate() {
            let belief = &mut self.beliefs[self.span.index_of(site)];
            *belief = Belief::pooled(&[belief, &looks[0][index], &looks[1][index], &looks[2][index]]);
        }
        self.spelling = Spelling::best(&self.beliefs);
        self.lattice = lattice;
    }

    /// The cells that could hold another tile, or that do not look like the one they were given.
    pub fn unsure_cells(&self) -> Vec<usize> {
        let margins = self.spelling.margins(&self.beliefs);
        (0..margins.len())
            .filter(|&cell| margins[cell] < LEAST_SURE_MARGIN || self.probability(cell) < 0.15)
            .collect()
    }

    fn probability(&self, cell: usize) -> f32 {
        self.spelling.probability(&self.beliefs[cell], cell)
    }
}

/// The ways up in which the lattice's strongest members read as labels: none, one, or two that are close.
fn upright(picture: &Pyramid, lattice: &Lattice) -> Vec<Lattice> {
    let mut lattice = lattice.clone();
    lattice.members.sort_by(|a, b| b.1.strength.total_cmp(&a.1.strength));
    let probes = lattice.members.len().min(PROBES);
    let mut turns: Vec<_> = std::iter::successors(Some(lattice), Lattice::turned).take(4).collect();
    turns.sort_by(|a, b| b.uprightness().total_cmp(&a.uprightness()));
    let mut scored = Vec::new();
    for turn in turns {
        let beliefs =
            classify(picture, &turn.crops(turn.members[..probes].iter().map(|&(site, _)| site), 1.0));
        let score: f32 = beliefs.iter().map(|belief| (belief.legibility() + 0.02).ln()).sum();
        if score > -0.3 && probes == PROBES {
            return vec![turn];
        } else if score > -1.8 * probes as f32 {
            scored.push((score + turn.uprightness(), turn));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored.first().map_or(0.0, |best| best.0 - 2.5);
    scored.into_iter().take(2).filter(|(score, _)| *score > least).map(|(_, turn)| turn).collect()
}
