//! The levels, in order. Stars are stored by a level's number, so a new one goes at the end.

use super::Topic;

/// Levels of one kind and size.
pub(super) struct Chapter {
    pub topic: Topic,
    pub columns: u8,
    pub rows: u8,
    /// Each level's par, and a seed whose board has just that shortest route.
    pub levels: &'static [(u8, u32)],
}

const fn chapter(topic: Topic, columns: u8, rows: u8, levels: &'static [(u8, u32)]) -> Chapter {
    Chapter { topic, columns, rows, levels }
}

pub(super) const CHAPTERS: &[Chapter] = &[
    chapter(Topic::Numbers, 3, 3, &[(4, 304), (6, 106), (8, 108), (10, 910), (12, 312)]),
    chapter(Topic::Picture, 3, 3, &[(6, 306), (9, 109), (12, 412), (15, 1715)]),
    chapter(Topic::Rectangle, 3, 2, &[(7, 107), (11, 211)]),
    chapter(Topic::Rectangle, 4, 2, &[(12, 112), (16, 116)]),
    chapter(Topic::Rectangle, 4, 3, &[(12, 2612), (16, 1116)]),
    chapter(Topic::Colours, 3, 3, &[(6, 106), (9, 109), (12, 312)]),
    chapter(Topic::Numbers, 3, 3, &[(16, 2116), (19, 119), (22, 222)]),
    chapter(Topic::Letters, 3, 3, &[(8, 108), (12, 312), (16, 2116)]),
    chapter(Topic::TopRow, 3, 3, &[(6, 11006), (10, 3910), (13, 3513)]),
    chapter(Topic::Numbers, 4, 4, &[(10, 710), (14, 1214), (18, 15618), (22, 1222)]),
    chapter(Topic::TopRow, 4, 4, &[(10, 8310), (14, 5514), (18, 13118)]),
    chapter(Topic::Picture, 4, 3, &[(18, 2118), (22, 122), (26, 2926)]),
    chapter(Topic::Colours, 4, 4, &[(12, 112), (16, 516), (20, 520)]),
    chapter(Topic::Letters, 4, 4, &[(16, 4516), (20, 10820), (24, 5124)]),
    chapter(Topic::Rim, 4, 4, &[(16, 416), (20, 120), (24, 2124)]),
    chapter(Topic::Picture, 4, 4, &[(22, 10122), (26, 7526), (30, 1030), (34, 5234)]),
    chapter(Topic::Numbers, 3, 3, &[(24, 124), (26, 1426)]),
    chapter(
        Topic::Numbers,
        4,
        4,
        &[(32, 2732), (36, 3636), (40, 5040), (43, 4943), (46, 3846), (48, 3548), (50, 2450), (52, 1452)],
    ),
];
