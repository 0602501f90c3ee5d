//! Applying one move to many orders at once.
//!
//! A vertical move takes one tile past a few others, whichever tiles they are. The 24 ranks that differ
//! only in the order of members 0 to 3 form a *chunk*, and such a move sends a whole chunk to one
//! other chunk. Within it the 24 bits are shuffled in one of a few ways, a byte at a time by look-up.

use std::array;

use super::order::{self, FACTORIAL};
use crate::search::unroll::unroll;

const CHUNK_MEMBERS: usize = 4;
pub(super) const CHUNK_ORDERS: usize = FACTORIAL[CHUNK_MEMBERS];
pub(super) const CHUNK_BYTES: usize = CHUNK_ORDERS / 8;

/// One shuffle for each pair of places among the chunk's members.
const SHUFFLES: usize = CHUNK_MEMBERS * CHUNK_MEMBERS;

#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub chunk: u16,
    shuffle: u8,
}

pub(super) struct Reorder {
    members: usize,
    /// For each pair of places that a move can join, where each chunk goes.
    destinations: Vec<Vec<Destination>>,
    shuffles: Box<[[[u32; 256]; CHUNK_BYTES]; SHUFFLES]>,
}

impl Reorder {
    pub fn new(members: usize, columns: usize) -> Self {
        let chunks = FACTORIAL[members].div_ceil(CHUNK_ORDERS);
        let orders: Vec<_> = (0..chunks).map(|chunk| order::unrank(members, chunk * CHUNK_ORDERS)).collect();
        let destinations = |pair: usize| {
            let (place, new_place) = (pair / members, pair % members);
            let possible = if place.abs_diff(new_place) < columns { chunks } else { 0 };
            (0..possible).map(|chunk| destination(&orders[chunk], chunk, place, new_place)).collect()
        };
        Self {
            members,
            destinations: (0..members * members).map(destinations).collect(),
            shuffles: Box::new(array::from_fn(|shuffle| shuffle_table(members.min(CHUNK_MEMBERS), shuffle))),
        }
    }

    pub fn destinations(&self, place: usize, new_place: usize) -> &[Destination] {
        &self.destinations[place * self.members + new_place]
    }

    #[inline(always)]
    pub fn shuffle(&self, bits: u32, destination: Destination) -> u32 {
        let table = &self.shuffles[usize::from(destination.shuffle) % SHUFFLES];
        let mut moved = 0;
        unroll!(for byte in 0..CHUNK_BYTES {
            moved |= table[byte][usize::from(bits.to_le_bytes()[byte])];
        });
        moved
    }
}

fn destination(order: &[u8], chunk: usize, place: usize, new_place: usize) -> Destination {
    let mut after = [0; order::MAX_GROUP];
    after[..order.len()].copy_from_slice(order);
    let rank = order::shift(&mut after, (chunk * CHUNK_ORDERS) as u16, place, new_place);
    let is_low = |member: &&u8| usize::from(**member) < CHUNK_MEMBERS;
    let low_place = order[..place].iter().filter(is_low).count();
    let new_low_place = after[..new_place].iter().filter(is_low).count();
    let shuffles = is_low(&&order[place]) && low_place != new_low_place;
    let shuffle = if shuffles { low_place * CHUNK_MEMBERS + new_low_place } else { 0 };
    Destination { chunk: rank / CHUNK_ORDERS as u16, shuffle: shuffle as u8 }
}

fn shuffle_table(members: usize, shuffle: usize) -> [[u32; 256]; CHUNK_BYTES] {
    let (place, new_place) = (shuffle / CHUNK_MEMBERS, shuffle % CHUNK_MEMBERS);
    let mut table = [[0; 256]; CHUNK_BYTES];
    if place.max(new_place) < members {
        for rank in 0..FACTORIAL[members] {
            let moved = order::shift(&mut order::unrank(members, rank), rank as u16, place, new_place);
            for (byte, bits) in table[rank / 8].iter_mut().enumerate() {
                *bits |= (byte as u32 >> (rank % 8) & 1) << moved;
            }
        }
    }
    table
}
