//! Which tiles form a group, for each shape and each size of tables.

use super::{Group, Partition, TableKey, varied};
use crate::search::{StateSpace, symmetry::Symmetry};

/// How much memory and building time a set of tables is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Tier {
    /// Built in a fraction of a second.
    Small,
    /// Built in about a second, and small enough for a phone.
    Medium,
    Large,
    /// The tables among which a long proof chooses: above 16 cells those of many partitions, and for pushes those of
    /// every way back.
    Varied,
    /// The same for a 5×5 proof of many minutes, on a machine with gigabytes to spare.
    Vast,
}

impl Tier {
    pub const ALL: [Self; 5] = [Self::Small, Self::Medium, Self::Large, Self::Varied, Self::Vast];
}

/// The groups as a picture of the goal, a letter a group, for a blank whose home is the first cell.
/// Shapes are canonical: never wider than high.
fn picture(columns: usize, rows: usize, tier: Tier) -> Option<&'static str> {
    use Tier::{Large, Medium, Small};
    Some(match (columns, rows, tier) {
        (2, 2, Small) => "aa aa",
        (2, 3, Small) => "aa aa aa",
        (2, 4, Small) => "aa aa aa aa",
        (3, 3, Small) => "aaa aaa aaa",
        (2, 5, Small) => "aa aa bb bb bb",
        (2, 6, Small) => "aa aa aa bb bb bb",
        (3, 4, Small) => "aaa aaa bbb bbb",
        (2, 7, Small) => "aa bb bb bb cc cc cc",
        (2, 7, Medium) => "aa aa aa aa bb bb bb",
        (3, 5, Small) => "aaa aaa abb bbb bcc",
        (3, 5, Medium) => "aaa aaa aab bbb bbb",
        (2, 8, Small) => "aa aa aa ab bb cc cc cc",
        (2, 8, Medium) => "aa aa aa aa bc bb bb bb",
        (2, 8, Large) => "aa aa aa aa bb bb bb bb",
        (4, 4, Small) => "aabb aabb aabb accc",
        (4, 4, Medium) => "aabb aabb aabb aacb",
        (4, 4, Large) => "aaaa aaaa bbbb bbbb",
        (2, 9, Large) => "aa aa aa bb bb bb cc cc cc",
        (2, 10, Large) => "aa aa aa ab bb bb cc dd dd dd",
        (3, 6, Large) => "aaa aaa bbb bbb ccc ccc",
        (3, 7, Large) => "aaa bbb bbb ccc ccc ddd ddd",
        (3, 8, Large) => "aaa aaa bbb bbb ccc ccc ddd ddd",
        (4, 5, Medium) => "aabb aabb aabb ccdd ccdd",
        (4, 5, Large) => "aaaa aaab ccbb ccbb ccbb",
        (4, 6, Large) => "aabb aabb aabb ccdd ccdd ccdd",
        (5, 5, Large) => "aaabb aaabb ccabb ccddd ccddd",
        _ => return None,
    })
}

/// The tables of one tier.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// What a search uses unless it chooses: the picture's partition and, where it helps, the transposed.
    pub usual: Vec<Partition>,
    /// The tables that it has besides.
    further: Vec<TableKey>,
}

impl Layout {
    /// `None` if the state space has no tables of that tier.
    pub fn new(space: StateSpace, tier: Tier) -> Option<Self> {
        let StateSpace { shape, home } = space;
        if tier == Tier::Vast && varied::keys(shape, tier).next().is_none() {
            return None;
        } else if tier > Tier::Large {
            let large = Self::new(space, Tier::Large).filter(|_| Group::shares_tables(shape))?;
            let is_canonical =
                |&home: &usize| Symmetry::of(shape).all(|image| image.cell(shape, home) >= home);
            let of_homes = (0..shape.cells()).filter(is_canonical);
            let of_homes = of_homes.filter_map(|home| Self::new(StateSpace { shape, home }, Tier::Large));
            let further =
                of_homes.flat_map(|layout| layout.keys()).chain(varied::keys(shape, tier)).collect();
            return Some(Self { further, ..large });
        }
        let letters = picture(shape.columns(), shape.rows(), tier)?.replace(' ', "").into_bytes();
        let mut usual = vec![partition(&letters, space)];
        if shape.columns() == shape.rows() && usual[0].len() > 1 {
            let image = Symmetry::TRANSPOSE.cell(shape, home);
            // With both homes in one group, the second partition shares all the other groups' tables.
            if letters[image] == letters[home] {
                let of_image = partition(&letters, StateSpace { shape, home: image });
                usual.push(of_image.iter().map(Group::transposed).collect());
            }
        }
        Some(Self { usual, further: Vec::new() })
    }

    /// Each table once, the largest first: building takes twice a table's memory for a while.
    pub fn keys(&self) -> Vec<TableKey> {
        let mut keys = Vec::new();
        for key in self.usual.iter().flatten().map(|group| group.key).chain(self.further.iter().copied()) {
            if !keys.contains(&key) {
                keys.insert(keys.partition_point(|other: &TableKey| other.members() >= key.members()), key);
            }
        }
        keys
    }
}

/// The picture's groups, with their sizes kept wherever the blank's home is. The cells are listed group
/// by group without that home, and the list is then cut into runs of those sizes.
fn partition(letters: &[u8], space: StateSpace) -> Partition {
    let cells_of = |letter| (0..letters.len()).filter(move |&cell| letters[cell] == letter);
    let mut cells = (b'a'..=b'd').flat_map(cells_of).filter(|&cell| cell != space.home);
    let sizes = (b'a'..=b'd').map(|letter| cells_of(letter).filter(|&cell| cell != 0).count());
    let group = |size| Group::new(space, cells.by_ref().take(size).map(|cell| 1 << cell).sum());
    sizes.filter(|&size| size > 0).map(group).collect()
}
