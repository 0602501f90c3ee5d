//! Numbering the orders of a group's tiles.
//!
//! The members of a group are 0, 1, 2, … by their homes. An order's rank is the sum, over the members
//! `m`, of `m!` for each smaller member that comes after `m`. The goal has rank 0. When one tile passes
//! another the rank changes by an amount that depends on those two alone, so the search needs no
//! table of permutations.

pub(crate) const MAX_GROUP: usize = 8;

pub(crate) const FACTORIAL: [usize; MAX_GROUP + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/// How many cells of a set come before `cell`.
pub(crate) fn place_in(cells: u32, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// The change in rank when `member` goes from just before `other` to just after it.
pub(crate) fn passing(member: usize, other: usize) -> i16 {
    let weight = FACTORIAL[member.max(other)] as i16;
    if other < member { -weight } else { weight }
}

pub(super) fn rank(order: &[u8]) -> usize {
    let smaller_after = |place: usize| order[place..].iter().filter(|&&other| other < order[place]).count();
    (0..order.len()).map(|place| smaller_after(place) * FACTORIAL[usize::from(order[place])]).sum()
}

pub(super) fn unrank(members: usize, rank: usize) -> Vec<u8> {
    let mut order = Vec::with_capacity(members);
    for (member, weight) in FACTORIAL[..members].iter().enumerate() {
        order.insert(member - rank / weight % (member + 1), member as u8);
    }
    order
}

/// Moves the member at one place to another, and returns the new rank.
pub(super) fn shift(order: &mut [u8], mut rank: u16, mut place: usize, target: usize) -> u16 {
    while place != target {
        let next = if place < target { place + 1 } else { place - 1 };
        let first = place.min(next);
        rank = rank.wrapping_add_signed(passing(order[first].into(), order[first + 1].into()));
        order.swap(place, next);
        place = next;
    }
    rank
}
