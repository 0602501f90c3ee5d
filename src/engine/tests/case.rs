//! Random puzzles under every mix of rules, as text, with the tests' own copy of those rules.

use std::collections::{HashSet, VecDeque};

use crate::PuzzleReader;
use crate::puzzle::{Metric, Move, Puzzle, Random, Shape};

const BLANK: &str = "0";
const FREE: &str = "?";

/// Some of them are directions too.
const LETTERS: &str = "A B C D E F G H L R U X";
const WORDS: &str = "red blue green up 红 蓝 Tile left go é1 white end";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiles {
    Numbers,
    Letters,
    Words,
}

/// One choice for each rule.
#[derive(Clone, Copy, Debug)]
pub struct Mix {
    pub tiles: Tiles,
    pub has_look_alikes: bool,
    pub has_free_cells: bool,
    pub is_parked: bool,
    pub metric: Metric,
}

impl Mix {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..48_usize).map(|bits| Self {
            tiles: [Tiles::Numbers, Tiles::Letters, Tiles::Words][bits / 16],
            has_look_alikes: bits & 1 != 0,
            has_free_cells: bits & 2 != 0,
            is_parked: bits & 4 != 0,
            metric: if bits & 8 == 0 { Metric::Moves } else { Metric::Pushes },
        })
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub shape: Shape,
    pub board: Vec<String>,
    pub goal: Vec<String>,
    pub parked: Option<String>,
    pub metric: Metric,
}

impl Case {
    /// Any arrangement, solvable or not.
    pub fn random(shape: Shape, mix: Mix, random: &mut Random) -> Self {
        let cells = shape.cells();
        let label = |index: usize| {
            let list = if mix.tiles == Tiles::Letters { LETTERS } else { WORDS };
            match list.split(' ').nth(index) {
                Some(label) if mix.tiles != Tiles::Numbers => label.to_owned(),
                _ => (index + 1).to_string(),
            }
        };
        let parked = mix.is_parked.then(|| random.below(cells));
        let mut goal: Vec<_> = (0..cells).map(label).collect();
        goal[parked.unwrap_or(cells - 1)] = BLANK.into();
        let tiles: Vec<_> = (0..cells).filter(|&cell| goal[cell] != BLANK).collect();
        for _ in 0..if mix.has_look_alikes { 1 + random.below(cells) } else { 0 } {
            let from = random.below(tiles.len());
            let to = (from + 1 + random.below(tiles.len() - 1)) % tiles.len();
            goal[tiles[to]] = goal[tiles[from]].clone();
        }
        if parked.is_none() && random.below(2) == 0 {
            goal = shuffled(goal, random);
        }
        let board = shuffled(goal.clone(), random);
        // A number that comes twice is taken for a slip, unless the goal shows such a pair. A lone ? is the blank.
        let has_twin = |label: &&String| goal.iter().filter(|other| other == label).count() > 1;
        let twin = goal.iter().find(has_twin).filter(|_| mix.tiles == Tiles::Numbers);
        // A goal must show one label for the board to have any.
        let label_shown = goal.iter().position(|label| label.parse::<u8>().is_err());
        let pair: Vec<_> = (0..cells)
            .filter(|&cell| Some(&goal[cell]) == twin)
            .take(2)
            .chain(parked)
            .chain(label_shown)
            .collect();
        let free: Vec<_> = shuffled((0..cells).filter(|cell| !pair.contains(cell)).collect(), random);
        if mix.has_free_cells && free.len() >= 2 {
            free.into_iter().take(2 + random.below(cells - 2)).for_each(|cell| goal[cell] = FREE.into());
        }
        Self { shape, board, goal, parked: parked.map(label), metric: mix.metric }
    }

    pub fn text(&self, cells: &[String]) -> String {
        cells.chunks(self.shape.columns()).map(|row| row.join(",")).collect::<Vec<_>>().join("/")
    }

    pub fn reader(&self) -> PuzzleReader {
        let reader =
            self.parked.iter().fold(PuzzleReader::new(), |reader, parked| reader.with_parked(parked));
        reader
            .with_metric(self.metric)
            .with_goal(&self.text(&self.goal))
            .unwrap_or_else(|error| panic!("{self:?}: {error}"))
    }

    pub fn puzzle(&self) -> Puzzle {
        self.reader()
            .read_one(&self.text(&self.board))
            .unwrap_or_else(|error| panic!("{self:?}: {error}"))
            .puzzle
    }

    /// What the board shows after some legal moves.
    pub fn after(&self, moves: &[Move]) -> Vec<String> {
        moves
            .iter()
            .fold(self.board.clone(), |cells, &way| self.slid(&cells, way).expect("the move is legal"))
    }

    pub fn is_goal(&self, cells: &[String]) -> bool {
        self.goal.iter().zip(cells).all(|(wanted, cell)| wanted == FREE || wanted == cell)
    }

    pub fn length(&self, moves: &[Move]) -> usize {
        moves.chunk_by(|a, b| self.metric == Metric::Pushes && a == b).count()
    }

    /// By breadth-first search: the least length of a route that begins with `made`. `None` if there is no route.
    pub fn least_total(&self, made: &[Move]) -> Option<usize> {
        // Labels are slow to hash, so each stands for its place in the board.
        let code =
            |label: &String| self.board.iter().position(|other| other == label).map(|place| place as u8);
        let wanted: Vec<_> = self.goal.iter().map(code).collect();
        let start: Vec<_> = self.after(made).iter().filter_map(code).collect();
        let blank = code(&BLANK.into())?;
        let last_of = |way: Option<Move>| way.filter(|_| self.metric == Metric::Pushes);
        let mut queue = VecDeque::from([(self.length(made), start, last_of(made.last().copied()))]);
        let mut seen = HashSet::new();
        while let Some((total, cells, last)) = queue.pop_front() {
            if wanted.iter().zip(&cells).all(|(wanted, cell)| wanted.is_none_or(|wanted| wanted == *cell)) {
                return Some(total);
            } else if !seen.insert((cells.clone(), last)) {
                continue;
            }
            let from = cells.iter().position(|&cell| cell == blank)?;
            for way in Move::ALL {
                let Some(to) = self.neighbour(from, way) else { continue };
                let mut next = cells.clone();
                next.swap(from, to);
                match last == Some(way) {
                    true => queue.push_front((total, next, last)),
                    false => queue.push_back((total + 1, next, last_of(Some(way)))),
                }
            }
        }
        None
    }

    pub fn slid(&self, cells: &[String], way: Move) -> Option<Vec<String>> {
        let (mut cells, blank) = (cells.to_vec(), cells.iter().position(|cell| cell == BLANK)?);
        cells.swap(blank, self.neighbour(blank, way)?);
        Some(cells)
    }

    fn neighbour(&self, cell: usize, way: Move) -> Option<usize> {
        let columns = self.shape.columns();
        match way {
            Move::Up => cell.checked_sub(columns),
            Move::Down => Some(cell + columns).filter(|&below| below < self.board.len()),
            Move::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Move::Right => Some(cell + 1).filter(|next| !next.is_multiple_of(columns)),
        }
    }
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last + 1));
    }
    items
}
