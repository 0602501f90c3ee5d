//! Reading a board whose tiles are plain colours, as in a colour race.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::Reading;
use super::pieces::{Face, Tiles, distance};
use crate::notation::{Cell, Grid};

type Colour = [f32; 3];

/// Each name with the shades that people call so.
const NAMES: [(&str, &[Colour]); 12] = [
    ("red", &[[215.0, 40.0, 40.0], [255.0, 0.0, 0.0], [150.0, 25.0, 30.0]]),
    ("orange", &[[245.0, 135.0, 30.0], [255.0, 165.0, 0.0], [235.0, 100.0, 30.0]]),
    ("yellow", &[[247.0, 220.0, 50.0], [255.0, 255.0, 0.0], [205.0, 190.0, 50.0]]),
    ("green", &[[35.0, 155.0, 70.0], [0.0, 110.0, 0.0], [90.0, 220.0, 60.0]]),
    ("blue", &[[35.0, 95.0, 210.0], [0.0, 0.0, 255.0], [20.0, 45.0, 140.0]]),
    ("white", &[[255.0; 3], [225.0, 222.0, 212.0]]),
    ("purple", &[[138.0, 60.0, 190.0], [128.0, 0.0, 128.0]]),
    ("black", &[[15.0; 3]]),
    ("pink", &[[242.0, 143.0, 184.0], [255.0, 60.0, 200.0]]),
    ("brown", &[[134.0, 83.0, 43.0]]),
    ("grey", &[[140.0; 3], [90.0; 3]]),
    ("cyan", &[[44.0, 196.0, 214.0], [130.0, 210.0, 245.0]]),
];

/// In levels of 255. A tile is plain below the first, and two kinds of tile are at least the second apart.
const MOST_CONTRAST: f32 = 7.0;
const LEAST_DISTANCE_OF_KINDS: f32 = 17.0;

/// The kinds are sure if they are this many times further apart than the tiles of one kind.
const LEAST_SURE_SEPARATION: f32 = 1.8;

/// A board, with the colour of each of its tiles.
pub(super) struct Colours {
    pub reading: Reading,
    colours: Vec<Colour>,
}

impl Colours {
    /// A board has a few kinds of tile, and one cell unlike any of them.
    pub fn read(tiles: &Tiles) -> Option<Self> {
        let colours = plain_colours(&tiles.faces)?;
        let (kinds, separation) = sorted_into_kinds(&colours)?;
        let singles: Vec<_> = kinds.iter().filter(|kind| kind.len() == 1).map(|kind| kind[0]).collect();
        // Of several, the gap is the dullest.
        let vividness = |&cell: &usize| {
            let [least, most] =
                [f32::min, f32::max].map(|pick| colours[cell].into_iter().fold(colours[cell][0], pick));
            (most - least + most / 4.0) as u32
        };
        let gap = singles.iter().copied().min_by_key(vividness)?;
        let kinds: Vec<_> = kinds.into_iter().filter(|kind| kind[0] != gap).collect();
        if kinds.len() < 2 || kinds.iter().any(|kind| 3 * kind.len() > 2 * colours.len()) {
            return None;
        }
        let mut cells = vec![Cell::Blank; colours.len()];
        let means: Vec<_> = kinds.iter().map(|kind| mean(kind, &colours)).collect();
        for (kind, name) in kinds.iter().zip(names(&means)) {
            kind.iter().for_each(|&cell| cells[cell] = Cell::of(name));
        }
        // Patches of a sky are plain too, but shade into each other.
        let spread = |(kind, &mean): (&Vec<usize>, &Colour)| {
            kind.iter().map(|&cell| distance(colours[cell], mean)).fold(0.0, f32::max)
        };
        if tiles.tiling.is_square_on
            && separation < LEAST_SURE_SEPARATION
            && kinds.iter().zip(&means).map(spread).any(|spread| spread > 5.0)
        {
            return None;
        }
        let unsure = match singles.len() {
            _ if separation < LEAST_SURE_SEPARATION => (0..cells.len()).collect(),
            1 => Vec::new(),
            _ => singles,
        };
        let reading = Reading::new(Grid { shape: tiles.tiling.shape, cells }, unsure, tiles.tiling.corners);
        Some(Self { reading: Reading { is_cut_off: tiles.tiling.is_cut_off, ..reading }, colours })
    }

    /// The goal that a pattern of this board's colours asks for. A smaller one is for the middle of the board.
    pub fn goal_of(&self, pattern: &Tiles) -> Option<Grid> {
        let (board, shape) = (&self.reading.board, pattern.tiling.shape);
        let margin = |own: usize, inner: usize| {
            own.checked_sub(inner).filter(|more| more % 2 == 0).map(|more| more / 2)
        };
        let (left, top) =
            (margin(board.shape.columns(), shape.columns())?, margin(board.shape.rows(), shape.rows())?);
        let mut cells = vec![Cell::Any; board.cells.len()];
        for (cell, colour) in plain_colours(&pattern.faces)?.into_iter().enumerate() {
            let nearest =
                (0..cells.len()).min_by_key(|&own| shade_distance(self.colours[own], colour) as u32)?;
            if shade_distance(self.colours[nearest], colour) > 2.5 * LEAST_DISTANCE_OF_KINDS {
                return None;
            }
            cells[board.shape.cell(left + shape.column(cell), top + shape.row(cell))] =
                board.cells[nearest].clone();
        }
        let goal = Grid { shape: board.shape, cells };
        (goal.cells.iter().filter(|cell| cell.is_blank()).count() < 2 && board.toward(&goal, None).is_ok())
            .then_some(goal)
    }
}

/// A few may have glare or a pointer on them.
fn plain_colours(faces: &[Face]) -> Option<Vec<Colour>> {
    let busy = faces.iter().filter(|face| face.contrast() > MOST_CONTRAST).count();
    (5 * busy <= faces.len()).then(|| faces.iter().map(Face::colour).collect())
}

fn mean(cells: &[usize], colours: &[Colour]) -> Colour {
    [0, 1, 2]
        .map(|channel| cells.iter().map(|&cell| colours[cell][channel]).sum::<f32>() / cells.len() as f32)
}

/// Light falls unevenly on a toy, so a difference of brightness alone counts for less.
fn shade_distance(a: Colour, b: Colour) -> f32 {
    let brightness = |colour: Colour| colour.iter().sum::<f32>() + 30.0;
    let gain = (brightness(a) / brightness(b)).clamp(0.6, 1.67).powf(0.35);
    distance(a.map(|channel| channel / gain), b.map(|channel| channel * gain))
}

/// Joins the two nearest groups again and again, and stops before the step that is longest beside the last.
/// Gives the groups, and how many times longer that step is.
fn sorted_into_kinds(colours: &[Colour]) -> Option<(Vec<Vec<usize>>, f32)> {
    let mut groups: Vec<_> = (0..colours.len()).map(|cell| vec![cell]).collect();
    let (mut best, mut last_step): (Option<(Vec<_>, f32)>, f32) = (None, 0.0);
    while groups.len() > 2 {
        let means: Vec<_> = groups.iter().map(|group| mean(group, colours)).collect();
        let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let (step, a, b) = pairs
            .map(|(a, b)| (shade_distance(means[a], means[b]), a, b))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        let separation = step / (last_step + 3.0);
        let is_few = groups.len() <= NAMES.len().min(colours.len() / 2 + 1);
        if is_few && step > LEAST_DISTANCE_OF_KINDS && separation > best.as_ref().map_or(1.3, |best| best.1) {
            best = Some((groups.clone(), separation));
        }
        let joined = groups.swap_remove(b);
        groups[a].extend(joined);
        last_step = last_step.max(step);
    }
    best
}

/// No two kinds get the same name. A dim photo is brightened first.
fn names(kinds: &[Colour]) -> Vec<&'static str> {
    let gain = (240.0 / kinds.as_flattened().iter().copied().fold(1.0, f32::max)).clamp(1.0, 3.0);
    let cost = |(kind, name): (usize, usize)| {
        let shades = NAMES[name]
            .1
            .iter()
            .map(|&shade| shade_distance(kinds[kind].map(|channel| channel * gain), shade));
        shades.fold(f32::MAX, f32::min).powi(2) as i64
    };
    let (_, choices) = kuhn_munkres_min(&Matrix::from_fn(kinds.len(), NAMES.len(), cost));
    choices.into_iter().map(|name| NAMES[name].0).collect()
}
