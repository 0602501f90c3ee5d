//! Groups of tiles, and the partitions that some tables can make of a goal.
//!
//! Groups that are mirror images or transposes of each other need only one table. So the three blocks of 2×3 tiles in
//! the corners of a 5×5 share one, and a dozen tables make dozens of partitions.

use super::TableKey;
use crate::puzzle::Shape;
use crate::search::StateSpace;
use crate::search::symmetry::Symmetry;

/// The most groups in a partition.
pub(crate) const MOST_GROUPS: usize = 4;

/// Disjoint groups that have all the tiles between them.
pub(crate) type Partition = Vec<Group>;

/// Some tiles, and the table that has their distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    /// Their homes, as a bit mask.
    pub tiles: u32,
    pub key: TableKey,
    /// Takes a cell of the board to the table's.
    pub symmetry: Symmetry,
}

impl Group {
    pub fn new(StateSpace { shape, home }: StateSpace, tiles: u32) -> Self {
        let images = Symmetry::of(shape).take(if Self::shares_tables(shape) { Symmetry::COUNT } else { 1 });
        let images = images.map(|symmetry| Self::seen(shape, tiles, home, symmetry));
        images.min_by_key(|group| group.key).expect("every shape is its own image")
    }

    /// Up to 16 cells, a partition has too few groups for any two to be alike.
    pub(super) fn shares_tables(shape: Shape) -> bool {
        shape.cells() > 16
    }

    /// The same group on the transposed board, which must be square. It has the same table.
    pub(super) fn transposed(&self) -> Self {
        let shape = self.key.shape;
        let tiles = Symmetry::TRANSPOSE.cells(shape, self.tiles);
        let is_image = |symmetry: &Symmetry| {
            let transposed = |cell| Symmetry::TRANSPOSE.cell(shape, cell);
            (0..shape.cells())
                .all(|cell| symmetry.cell(shape, transposed(cell)) == self.symmetry.cell(shape, cell))
        };
        Self { tiles, key: self.key, symmetry: Symmetry::all().find(is_image).expect("symmetries compose") }
    }

    fn seen(shape: Shape, tiles: u32, home: usize, symmetry: Symmetry) -> Self {
        let key = TableKey::new(shape, symmetry.cells(shape, tiles), symmetry.cell(shape, home));
        Self { tiles, key, symmetry }
    }
}

/// Every partition whose groups have these tables.
pub(crate) fn partitions(space: StateSpace, keys: &[TableKey]) -> Vec<Partition> {
    let StateSpace { shape, home } = space;
    let mut groups = Vec::new();
    for (key, symmetry) in
        keys.iter().flat_map(|key| Symmetry::of(shape).map(move |symmetry| (key, symmetry)))
    {
        let tiles = symmetry.cells(shape, key.tiles);
        let group = (tiles >> home & 1 == 0).then(|| Group::new(space, tiles));
        groups.extend(group.filter(|group| group.key == *key && !groups.contains(group)));
    }
    let (mut whole, mut begun) =
        (Vec::new(), vec![(Partition::new(), ((1_u32 << shape.cells()) - 1) ^ 1 << home)]);
    while let Some((partition, left)) = begun.pop() {
        if left == 0 {
            whole.push(partition);
        } else if partition.len() < MOST_GROUPS {
            // Some group must have the first tile that is left.
            let fits =
                |group: &&Group| group.tiles & !left == 0 && group.tiles & left & left.wrapping_neg() != 0;
            let added = |&group: &Group| ([&partition[..], &[group]].concat(), left ^ group.tiles);
            begun.extend(groups.iter().filter(fits).map(added));
        }
    }
    whole
}
