//! Levels: puzzles that are the same for everyone, each with a proven par.

mod table;

use table::{CHAPTERS, Chapter};

use super::play::Play;
use super::records::PuzzleKey;
use crate::puzzle::{Goal, Puzzle, Random, Rules, Shape};

const COLOURS: [&str; 4] = ["red", "yellow", "blue", "green"];

/// What a level teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Numbers,
    Picture,
    Rectangle,
    Colours,
    Letters,
    /// Only the top row counts.
    TopRow,
    /// Only the top row and the left column count.
    Rim,
}

#[derive(Clone, Copy)]
pub(crate) struct Level {
    /// From 1.
    pub number: usize,
    pub par: usize,
    seed: u32,
    chapter: &'static Chapter,
}

impl Level {
    pub fn all() -> Vec<Self> {
        let mut levels = Vec::new();
        for chapter in CHAPTERS {
            for &(par, seed) in chapter.levels {
                levels.push(Self { number: levels.len() + 1, par: par.into(), seed, chapter });
            }
        }
        levels
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().get(number.checked_sub(1)?).copied()
    }

    pub(super) fn of(play: &Play) -> Option<Self> {
        let (key, tiles) = (PuzzleKey::of(play.puzzle()), play.puzzle());
        let least = if tiles.rules().has_one_goal() { tiles.manhattan() } else { 0 };
        Self::all().into_iter().find(|level| {
            level.shape() == play.shape() && level.par >= least && PuzzleKey::of(&level.puzzle()) == key
        })
    }

    pub fn topic(self) -> Topic {
        self.chapter.topic
    }

    pub(super) fn puzzle(self) -> Puzzle {
        // The longer a walk is, the more of it a shortest route saves. Most of it misses the few tiles of a row.
        let moves =
            (self.par + self.par.pow(2) / 100 * 2) * if self.topic() == Topic::TopRow { 3 } else { 1 };
        let goal = Puzzle::solved(Goal::default().board(self.shape()).expect("a named goal fits"));
        let start = Random::new(self.seed.into()).walk(&goal, moves).start().clone();
        Puzzle::under(self.rules(), start, &Goal::default()).expect("a named goal fits")
    }

    fn shape(self) -> Shape {
        Shape::new(self.chapter.columns.into(), self.chapter.rows.into()).expect("a level has a board's size")
    }

    fn rules(self) -> Rules {
        let (shape, mut labels, mut free_cells) = (self.shape(), Vec::new(), Vec::new());
        let words = if shape.rows() == 3 { "SUNSEAGO" } else { "RATEYOURMINDPAL" };
        for cell in 0..shape.cells() {
            let (column, row) = (shape.column(cell), shape.row(cell));
            match self.topic() {
                Topic::TopRow if row > 0 => free_cells.push(cell as u8),
                Topic::Rim if row > 0 && column > 0 => free_cells.push(cell as u8),
                _ if cell + 1 == shape.cells() => {}
                Topic::Colours => labels.push(COLOURS[row].to_owned()),
                Topic::Letters => labels.push(words[cell..=cell].to_owned()),
                _ => {}
            }
        }
        Rules::labelled(labels, None, free_cells)
    }
}
