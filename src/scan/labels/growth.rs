//! Finds the likeliest lattices among detections. Each grows from one detection and two of its neighbours.

use std::collections::{BTreeMap, BTreeSet};

use super::detector::{Detection, distinct};
use super::lattice::{Lattice, Site, Span, centre_of};
use crate::puzzle::MAX_SIDE;

const MOST_SEEDS: usize = 40;
const NEIGHBOURS_TRIED: usize = 5;
const MOST_LATTICES: usize = 4;

/// In cells, how far from its site a member may be.
const MOST_OFFSET: f64 = 0.27;

/// What an empty site takes from a rectangle's score, where a sure member adds about 1.
const COST_OF_A_HOLE: f64 = 0.35;

/// The best first. A board's digits may fall between two scales, so each two neighbouring scales are also pooled.
pub(super) fn lattices(scales: &[Vec<Detection>]) -> Vec<Lattice> {
    let pooled: Vec<_> = scales.windows(2).map(|two| distinct(two.concat())).collect();
    let mut scored: Vec<_> =
        scales.iter().chain(&pooled).flat_map(|detections| grown_among(detections)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least_score = 0.3 * scored.first().map_or(0.0, |best| best.0);
    let mut kept: Vec<Lattice> = Vec::new();
    for (score, lattice) in scored {
        if score >= least_score
            && kept.len() < MOST_LATTICES
            && !kept.iter().any(|other| is_same(&lattice, other))
        {
            kept.push(lattice);
        }
    }
    kept
}

fn is_same(a: &Lattice, b: &Lattice) -> bool {
    let corners = |lattice: &Lattice| {
        let Span { first, last } = lattice.span();
        [first, last, [first[0], last[1]], [last[0], first[1]]]
            .map(|site| lattice.to_picture.map(centre_of(site)))
    };
    let reach = 0.6 * a.members[0].1.height;
    a.span().sites().count() == b.span().sites().count()
        && corners(a).iter().all(|corner| corners(b).iter().any(|other| (corner - other).norm() < reach))
}

fn grown_among(detections: &[Detection]) -> Vec<(f64, Lattice)> {
    // The pairs that are neighbours in a lattice already, and would only grow it again.
    let mut joined = BTreeSet::new();
    let mut found = Vec::new();
    for [origin, across, down] in
        (0..detections.len().min(MOST_SEEDS)).flat_map(|origin| seeds_at(detections, origin))
    {
        if found.len() == MOST_SEEDS || joined.contains(&(origin, across)) && joined.contains(&(origin, down))
        {
            continue;
        }
        let sites = grow(detections, BTreeMap::from([([0, 0], origin), ([1, 0], across), ([0, 1], down)]));
        for (&[column, row], &member) in &sites {
            let next = [[column + 1, row], [column, row + 1]].into_iter().filter_map(|site| sites.get(&site));
            joined.extend(next.flat_map(|&next| [(member, next), (next, member)]));
        }
        found.extend(lattice_of(detections, &sites).and_then(|lattice| best_rectangle(&lattice)));
    }
    found
}

/// A detection, with two like neighbours that are about a quarter turn apart, clockwise.
fn seeds_at(detections: &[Detection], origin: usize) -> Vec<[usize; 3]> {
    let own = detections[origin];
    let step = |other: usize| detections[other].centre - own.centre;
    let is_like = |&other: &usize| {
        (1.05..13.0).contains(&(step(other).norm() / own.height))
            && (detections[other].height / own.height).ln().abs() < 0.4
            && detections[other].strength > 0.45 * own.strength
    };
    let mut neighbours: Vec<_> = (0..detections.len()).filter(is_like).collect();
    neighbours.sort_by(|&a, &b| step(a).norm().total_cmp(&step(b).norm()));
    neighbours.truncate(NEIGHBOURS_TRIED);
    let makes_cell = |&[_, across, down]: &[usize; 3]| {
        let (across, down) = (step(across), step(down));
        across.normalize().perp(&down.normalize()) > 0.8
            && (0.55..1.8).contains(&(across.norm() / down.norm()))
    };
    neighbours
        .iter()
        .flat_map(|&across| neighbours.iter().map(move |&down| [origin, across, down]))
        .filter(makes_cell)
        .collect()
}

/// Fits the members, takes in the detections at the sites around them, and repeats.
fn grow(detections: &[Detection], mut sites: BTreeMap<Site, usize>) -> BTreeMap<Site, usize> {
    for _ in 0..=MAX_SIDE {
        let Some(to_sites) = lattice_of(detections, &sites).and_then(|lattice| lattice.to_picture.inverse())
        else {
            break;
        };
        let height =
            sites.values().map(|&member| detections[member].height).sum::<f64>() / sites.len() as f64;
        let mut claims = Vec::new();
        for (index, detection) in detections.iter().enumerate() {
            let place = to_sites.map(detection.centre);
            let site = [place.x, place.y].map(|at| at.round().clamp(-100.0, 100.0) as i32);
            let offset = (place - centre_of(site)).norm();
            if offset < MOST_OFFSET
                && (detection.height / height).ln().abs() < 0.45
                && (Span { first: site, last: site }).widened(1).sites().any(|near| sites.contains_key(&near))
            {
                claims.push((0.3 * detection.strength - offset, site, index));
            }
        }
        // Of several claims to one site, the last stays.
        claims.sort_by(|a, b| a.0.total_cmp(&b.0));
        let grown: BTreeMap<_, _> = claims.into_iter().map(|(_, site, index)| (site, index)).collect();
        if grown == sites || grown.len() < 3 {
            break;
        }
        sites = grown;
    }
    sites
}

fn lattice_of(detections: &[Detection], sites: &BTreeMap<Site, usize>) -> Option<Lattice> {
    Lattice::new(sites.iter().map(|(&site, &member)| (site, detections[member])).collect())
}

/// Trims the stray members, such as a score that happens to line up with a column.
fn best_rectangle(lattice: &Lattice) -> Option<(f64, Lattice)> {
    let (whole, to_sites) = (lattice.span(), lattice.to_picture.inverse()?);
    // For each site, the score of the rectangle from the first site to it.
    let padded = whole.widened(1);
    let mut sums: Vec<_> =
        padded.sites().map(|site| if whole.contains(site) { -COST_OF_A_HOLE } else { 0.0 }).collect();
    for &(site, member) in &lattice.members {
        let offset = (to_sites.map(member.centre) - centre_of(site)).norm();
        sums[padded.index_of(site)] = member.strength * (-(offset / 0.2).powi(2)).exp() - 0.1;
    }
    for [column, row] in whole.sites() {
        let sum = |site| sums[padded.index_of(site)];
        sums[padded.index_of([column, row])] +=
            sum([column - 1, row]) + sum([column, row - 1]) - sum([column - 1, row - 1]);
    }
    let score = |part: Span| {
        let ([left, top], [right, bottom]) = (part.first.map(|at| at - 1), part.last);
        let sum = |site| sums[padded.index_of(site)];
        sum([right, bottom]) - sum([left, bottom]) - sum([right, top]) + sum([left, top])
    };
    let parts = whole.parts().filter(|part| part.size().iter().all(|&side| side <= MAX_SIDE + 1));
    let (score, best) = parts.map(|part| (score(part), part)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((score, lattice.keeping(|site| best.contains(site))?))
}
