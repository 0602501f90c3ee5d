//! A simulated player, who waits for the tracker to keep up but often runs ahead or takes a move back.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::scene::Scene;
use super::tiles::{Faces, between};
use crate::notation::Grid;
use crate::puzzle::{Goal, Random, Shape};
use crate::scan::watch::{Frame, Tracker};
use crate::scan::{Confirmed, Corners, MOST_SIDE, Pixels, Sight};

const MOVES: usize = 24;

/// A player who has no instruction lifts their hand after this many frames, and taps after that many.
const FRAMES_BEFORE_LIFTING: usize = 10;
const FRAMES_BEFORE_TAPPING: usize = 50;

/// A report may be of a position that was left this many frames ago.
const MOST_FRAMES_LATE: usize = 3;

/// How one simulated game went.
#[derive(Debug, Default, Serialize)]
pub struct Rehearsal {
    /// Positions that were reported and were not true.
    pub false_positions: usize,
    /// How often the player gave up waiting.
    pub taps: usize,
    /// For each wait with the board in plain sight, the frames from the end of the move to its report.
    pub delays: Vec<usize>,
    /// The frames shown.
    pub frames: usize,
    /// The tracker's time, without that of drawing the frames.
    pub seconds: f64,
}

/// Plays one game before a tracker, at ten frames a second. The seed also chooses numbers, letters, colours or a picture.
pub fn rehearse(seed: u64, is_on_screen: bool) -> Rehearsal {
    let mut random = Random::new(seed);
    let side = 3 + random.below(3);
    let shape = Shape::new(side, side).expect("it is a board's size");
    let faces = Faces::of_kind(seed, is_on_screen, &mut random);
    let board = random.board(&Goal::BlankLast.board(shape).expect("a named goal fits"));
    let corners = placed(&mut random, is_on_screen);
    let (sliding, pointer, finger, covered_from, glare) = (None, None, None, None, None);
    let grain = (!is_on_screen).then_some(seed);
    let scene = Scene {
        faces: &faces,
        corners,
        board,
        sliding,
        pointer,
        finger,
        covered_from,
        glare,
        exposure: 1.0,
        grain,
    };
    // A reading's corners are never exact.
    let rough = corners.map(|corner| corner.map(|at| at + between(&mut random, -3.0, 3.0)));
    let has_pieces = matches!(faces, Faces::Picture(_));
    let confirmed =
        Confirmed { frame: scene.whole(MOST_SIDE), corners: rough, board: grid(&scene), has_pieces };
    let tracker = Tracker::new(confirmed).expect("the corners are convex");
    let (recent, result) = (Vec::new(), Rehearsal::default());
    let mut game = Game {
        reported: grid(&scene),
        scene,
        tracker,
        random,
        is_on_screen,
        at_rest: corners,
        recent,
        result,
    };
    game.play();
    game.result
}

fn placed(random: &mut Random, is_on_screen: bool) -> Corners {
    let side = between(random, 240.0, 380.0);
    let origin = [800.0, 600.0].map(|room| between(random, 50.0, room - side - 50.0).round());
    let (turn, tilt) =
        if is_on_screen { (0.0, 0.0) } else { (between(random, -0.12, 0.12), between(random, 0.0, 0.12)) };
    Corners::of_whole(1, 1).map(|[x, y]| {
        let (x, y) = ((x - 0.5) * (1.0 + tilt * (y - 0.5)), y - 0.5);
        [origin[0] + side * (0.5 + x - turn * y), origin[1] + side * (0.5 + y + turn * x)]
    })
}

fn grid(scene: &Scene) -> Grid {
    Grid {
        shape: scene.board.shape(),
        cells: scene.board.cells().iter().map(|&tile| scene.faces.label(tile)).collect(),
    }
}

struct Game<'a> {
    scene: Scene<'a>,
    tracker: Tracker,
    random: Random,
    is_on_screen: bool,
    /// Where the toy is, but for its shaking.
    at_rest: Corners,
    reported: Grid,
    /// The true position in each frame so far. A tile counts as moved once it is half way.
    recent: Vec<Grid>,
    result: Rehearsal,
}

impl Game<'_> {
    fn play(&mut self) {
        (0..4).for_each(|_| self.show());
        let (mut made, mut last_gap) = (0, None);
        while made < MOVES {
            let burst = if self.random.below(4) == 0 { 2 + self.random.below(4) } else { 1 };
            for _ in 0..burst {
                let (board, takes_back) = (&self.scene.board, self.random.below(10) == 0);
                let cells: Vec<_> = board
                    .shape()
                    .neighbours(board.blank())
                    .map(|(_, cell)| cell)
                    .filter(|&cell| takes_back || Some(cell) != last_gap)
                    .collect();
                last_gap = Some(board.blank());
                let cell = cells[self.random.below(cells.len())];
                self.slide(cell, burst > 1);
            }
            made += burst;
            let is_disturbed = self.random.below(10) == 0;
            if is_disturbed {
                self.disturb();
            }
            self.wait(is_disturbed);
        }
    }

    fn slide(&mut self, cell: usize, is_hurried: bool) {
        let (shape, gap) = (self.scene.board.shape(), self.scene.board.blank());
        let spot = [(); 2].map(|()| between(&mut self.random, 0.3, 0.7));
        let on = |cell: usize| [shape.column(cell) as f64 + spot[0], shape.row(cell) as f64 + spot[1]];
        // A screen may show no frame at all of a hurried move.
        let frames = self.random.below(2) + usize::from(!is_hurried) + usize::from(!self.is_on_screen);
        for frame in 0..frames {
            let share = (frame as f64 + between(&mut self.random, 0.0, 1.0)) / frames as f64;
            let finger = [0, 1].map(|axis| on(cell)[axis] + (on(gap)[axis] - on(cell)[axis]) * share);
            (self.scene.sliding, self.scene.finger) =
                (Some((cell, share)), (!self.is_on_screen).then_some(finger));
            self.scene.pointer = self.is_on_screen.then(|| on(cell));
            self.show();
        }
        self.scene.board.swap(cell, gap);
        (self.scene.sliding, self.scene.finger) = (None, (!self.is_on_screen).then(|| on(gap)));
        if self.is_on_screen && self.random.below(3) == 0 {
            self.scene.pointer = Some(on(self.random.below(shape.cells())));
        }
    }

    /// Something covers the board for a while, or the board is moved.
    fn disturb(&mut self) {
        let side = self.scene.board.shape().columns() as f64;
        match self.random.below(2) {
            0 => self.at_rest = placed(&mut self.random, self.is_on_screen),
            _ if self.is_on_screen => {
                self.scene.covered_from = Some(between(&mut self.random, -1.0, side - 0.5))
            }
            _ => self.scene.glare = Some([(); 2].map(|()| between(&mut self.random, 0.0, side))),
        }
        (0..3 + self.random.below(8)).for_each(|_| self.show());
        self.scene.covered_from = None;
    }

    fn wait(&mut self, is_disturbed: bool) {
        let (truth, mut waited) = (grid(&self.scene), 0);
        while self.reported != truth && waited < FRAMES_BEFORE_TAPPING {
            self.show();
            waited += 1;
            if let Some([_, down]) = &mut self.scene.finger {
                *down += if waited < FRAMES_BEFORE_LIFTING { 0.15 } else { 1.0 };
            }
        }
        self.result.taps += usize::from(self.reported != truth);
        self.result.delays.extend((!is_disturbed).then_some(waited));
        self.scene.glare = None;
    }

    fn show(&mut self) {
        self.result.frames += 1;
        let time = self.result.frames as f64;
        self.scene.corners = self.at_rest;
        if !self.is_on_screen {
            let jitter = [(); 2].map(|()| between(&mut self.random, -1.0, 1.0));
            let (turn, [middle_x, middle_y]) = (0.015 * (0.4 * time).sin(), self.at_rest.centre());
            self.scene.corners = self.at_rest.map(|[x, y]| {
                [
                    x - turn * (y - middle_y) + 6.0 * (0.5 * time).sin() + jitter[0],
                    y + turn * (x - middle_x) + 5.0 * (0.33 * time).sin() + jitter[1],
                ]
            });
            (self.scene.exposure, self.scene.grain) =
                (1.0 - 0.15 * (0.05 * time as f32).sin().abs(), Some(self.random.bits()));
        }
        let mut truth = grid(&self.scene);
        if let Some((cell, 0.5..)) = self.scene.sliding {
            truth.cells.swap(cell, self.scene.board.blank());
        }
        self.recent.push(truth);

        let (frame, start) = (Timed { scene: &self.scene, drawing: Default::default() }, Instant::now());
        let sight = self.tracker.see(&frame);
        self.result.seconds += (start.elapsed() - frame.drawing.get()).as_secs_f64();
        if let Some(Sight::Position(position)) = sight {
            let is_true = self.recent.iter().rev().take(MOST_FRAMES_LATE + 1).any(|truth| *truth == position);
            self.result.false_positions += usize::from(!is_true);
            self.reported = position;
        }
    }
}

struct Timed<'a> {
    scene: &'a Scene<'a>,
    drawing: std::cell::Cell<Duration>,
}

impl Frame for Timed<'_> {
    fn size(&self) -> [u32; 2] {
        self.scene.size()
    }

    fn part(&self, origin: [f64; 2], extent: [f64; 2], size: [u32; 2]) -> Pixels {
        let start = Instant::now();
        let part = self.scene.part(origin, extent, size);
        self.drawing.update(|before| before + start.elapsed());
        part
    }
}
