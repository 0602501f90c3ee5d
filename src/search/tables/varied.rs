//! The tables that give a 5×5 its choice of partitions.

use super::{TableKey, Tier};
use crate::puzzle::Shape;

/// Every compact group's tiles, and the first cell of the blank's region. `tune partitions` prints this list, with the most
/// valuable first.
#[rustfmt::skip]
const TUNED: &[(u32, usize)] = &[
    (0x4e3, 2), (0x4e6, 0), (0x6f, 4), (0x8c7, 3), (0xcf, 4), (0xee, 0), (0xaf, 4),
    (0x1c7, 3), (0xed, 1), (0x1e3, 2), (0x4a7, 3), (0x18c3, 2), (0x14f, 4), (0x1887, 3),
    (0x9f, 5), (0x3c60, 0), (0x4e5, 1), (0x3960, 0), (0xde, 0), (0x16e, 0), (0x1a7, 3),
    (0x1cb, 2), (0x1ce, 0), (0x1e5, 1), (0x1e6, 0), (0x467, 3), (0x5e2, 0), (0x84f, 4),
    (0x8ce, 0), (0x8e3, 2), (0x8e5, 1), (0x8e6, 0), (0x94e, 0), (0x9c3, 2), (0x9c6, 0),
    (0x9e1, 1), (0x9e2, 0), (0x108f, 4), (0x10c7, 3), (0x10ce, 0), (0x11c6, 0), (0x11ca, 2),
    (0x11e2, 0), (0x14e1, 1), (0x14e2, 0), (0x184e, 0), (0x188e, 0), (0x18c6, 0), (0x18e2, 0),
    (0x1986, 0), (0x198c, 0), (0x19c2, 0), (0x34e0, 0), (0x3846, 0), (0x3886, 0), (0x38c2, 0),
    (0x38e0, 0), (0x3942, 0), (0x3ca0, 0), (0x3d40, 0), (0x3d80, 0), (0xbc40, 0), (0x13860, 0),
    (0x13884, 0), (0x13940, 0), (0x13980, 0), (0x13c40, 0), (0x13c80, 0), (0x23884, 0), (0x238c0, 0),
    (0x23940, 0),
];

/// How many of them the tier `Varied` has.
const VARIED: usize = 18;

/// Those that a tier has beside the usual tables of each home.
pub(super) fn keys(shape: Shape, tier: Tier) -> impl Iterator<Item = TableKey> {
    let count = match (shape.columns(), shape.rows(), tier) {
        (5, 5, Tier::Varied) => VARIED,
        (5, 5, Tier::Vast) => TUNED.len(),
        _ => 0,
    };
    TUNED[..count].iter().map(move |&(tiles, region)| TableKey { shape, tiles, region })
}
