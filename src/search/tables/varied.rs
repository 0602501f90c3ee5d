//! The tables that give a 5×5 its choice of partitions.

use super::TableKey;
use crate::puzzle::Shape;

/// A group's tiles, and the first cell of the blank's region. `tune partitions` prints this list.
const TUNED: &[(u32, usize)] = &[
    (0x4e3, 2),
    (0x4e6, 0),
    (0x6f, 4),
    (0x8c7, 3),
    (0xcf, 4),
    (0xee, 0),
    (0xaf, 4),
    (0x1c7, 3),
    (0xed, 1),
    (0x1e3, 2),
    (0x4a7, 3),
    (0x18c3, 2),
    (0x14f, 4),
    (0x1887, 3),
    (0x9f, 5),
    (0x3c60, 0),
    (0x4e5, 1),
    (0x3960, 0),
];

pub(super) fn keys(shape: Shape) -> impl Iterator<Item = TableKey> {
    let is_tuned = (shape.columns(), shape.rows()) == (5, 5);
    TUNED.iter().filter(move |_| is_tuned).map(move |&(tiles, region)| TableKey { shape, tiles, region })
}
