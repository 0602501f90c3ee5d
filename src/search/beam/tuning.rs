//! Fitting the estimate's weights, on seeded random boards.
//!
//! A beam should rank first the position from which it will in the end reach the goal. So each round
//! runs beams, and notes at many depths the winner's ancestor and a few of its rivals. Logistic
//! regression then finds the weights that best pick the ancestor out, and the next round uses them.

use std::array;
use std::fmt::Write;

use super::features::{self, CONFLICT, FEATURES};
use super::score::{STAGES, Weights, blend, mean_distance};
use super::{Beam, BeamStatus};
use crate::puzzle::{Goal, Puzzle, Random, Shape};
use crate::search::lines::Lines;
use crate::search::{StateSpace, Task};

const SIDES: [usize; 6] = [5, 6, 7, 5, 6, 7];
const BOARDS_PER_ROUND: usize = 150;
const WIDTH: usize = 1000;
const RIVALS: usize = 12;
const DEPTHS_BETWEEN_CONTESTS: usize = 2;

/// The contests of this many rounds are fitted together.
const ROUNDS_REMEMBERED: usize = 4;
const PASSES: usize = 3;
const LEARNING_RATE: f32 = 0.02;

type Amounts = [f32; FEATURES];

/// The rivals of one depth, each as its features less the winner's.
struct Contest {
    shares: [f32; STAGES.len()],
    rivals: Vec<Amounts>,
}

/// Returns the source text of the weights. `report` hears each round's mean route length.
pub fn tune_weights(rounds: usize, report: impl Fn(&str)) -> String {
    // Logistic regression settles the scale, which starts out about this much too large.
    let mut weights = [features::first_guess().map(|weight| weight * 0.15); STAGES.len()];
    let mut random = Random::new(1);
    let mut history: Vec<Vec<Contest>> = Vec::new();
    let mut optimiser = Optimiser { squares: [[1.0; FEATURES]; STAGES.len()] };
    for round in 0..rounds {
        let mut contests = Vec::new();
        let mut excess = 0;
        for &side in SIDES.iter().cycle().take(BOARDS_PER_ROUND) {
            let shape = Shape::new(side, side).expect("the sides are in range");
            let goal = Goal::BlankFirst.board(shape).expect("a named goal fits any shape");
            let puzzle = Puzzle::new(random.board(&goal), &Goal::BlankFirst).expect("so does this");
            excess += play(&Task::canonical(&puzzle), weights, &mut random, &mut contests);
        }
        report(&format!(
            "round {round}: {:.1} moves over the lower bound",
            excess as f32 / BOARDS_PER_ROUND as f32
        ));
        history.insert(0, contests);
        history.truncate(ROUNDS_REMEMBERED);
        let all: Vec<_> = history.iter().flatten().collect();
        for _ in 0..PASSES * all.len() / history.len() {
            optimiser.learn(&mut weights, all[random.below(all.len())]);
        }
    }
    source(&weights)
}

/// Runs one beam, adds its contests, and returns by how much its route exceeds the lower bound.
fn play(task: &Task, weights: Weights, random: &mut Random, contests: &mut Vec<Contest>) -> usize {
    let (space, cells) = (task.space, task.tiles.len());
    let lines = Lines::new(space);
    let longest = 12 * cells;
    let mut beam = Beam::new(task, WIDTH, longest, 1).expect("a narrow beam fits");
    beam.weights = weights.map(|stage| stage.map(|weight| weight * 4.0));
    let lower_bound = beam.scorer.lower_bound(&task.tiles) as usize;
    let mut samples = Vec::new();
    let route = loop {
        match beam.step(WIDTH, 1) {
            BeamStatus::Found(route) => break route,
            BeamStatus::Failed => return longest - lower_bound,
            BeamStatus::Searching => {
                let rival = |_| beam.layer.get(random.below(beam.width())).1[..cells].to_vec();
                samples.push((0..RIVALS).map(rival).collect::<Vec<_>>());
            }
        }
    };
    let (mut tiles, mut blank) = (task.tiles.clone(), task.blank);
    for (depth, (&step, rivals)) in route.iter().zip(samples).enumerate() {
        let from = space.shape.neighbour(blank, step).expect("the route is legal");
        tiles.swap(std::mem::replace(&mut blank, from), from);
        if depth % DEPTHS_BETWEEN_CONTESTS == 0 {
            let winner = amounts(space, &lines, &tiles);
            let lead = |rival: &Vec<u8>| {
                let rival = amounts(space, &lines, rival);
                array::from_fn(|feature| rival[feature] - winner[feature])
            };
            contests.push(Contest {
                shares: blend(mean_distance(space, &tiles)),
                rivals: rivals.iter().map(lead).collect(),
            });
        }
    }
    route.len() - lower_bound
}

fn amounts(space: StateSpace, lines: &Lines, tiles: &[u8]) -> Amounts {
    let mut amounts = [0.0; FEATURES];
    for (cell, &tile) in tiles.iter().enumerate() {
        features::of_tile(space, tile.into(), cell, |feature, amount| amounts[feature] += amount);
        for (side, other) in space.shape.neighbours(cell).filter(|&(_, other)| other > cell) {
            if let Some(pair) = features::of_pair(space, side.is_vertical(), tile.into(), tiles[other].into())
            {
                amounts[pair] += 1.0;
            }
        }
    }
    amounts[CONFLICT] = lines.all_that_must_leave(tiles) as f32;
    amounts
}

/// AdaGrad: each weight's steps shrink with the evidence that it has had.
struct Optimiser {
    squares: Weights,
}

impl Optimiser {
    fn learn(&mut self, weights: &mut Weights, contest: &Contest) {
        let blended: Amounts = array::from_fn(|feature| {
            (0..STAGES.len()).map(|stage| weights[stage][feature] * contest.shares[stage]).sum()
        });
        let odds = |rival: &Amounts| {
            (-rival.iter().zip(blended).map(|(amount, weight)| amount * weight).sum::<f32>()).min(30.0).exp()
        };
        let odds: Vec<f32> = contest.rivals.iter().map(odds).collect();
        let total = 1.0 + odds.iter().sum::<f32>();
        for feature in 0..FEATURES {
            let slope =
                contest.rivals.iter().zip(&odds).map(|(rival, odds)| rival[feature] * odds).sum::<f32>()
                    / total;
            for (stage, share) in contest.shares.into_iter().enumerate().filter(|&(_, share)| share > 0.0) {
                self.squares[stage][feature] += (slope * share).powi(2);
                weights[stage][feature] +=
                    LEARNING_RATE * slope * share / self.squares[stage][feature].sqrt();
            }
        }
    }
}

fn source(weights: &Weights) -> String {
    let mut text = String::from(
        "//! The estimate's weights, by stage and then by feature. `src/bin/tune.rs` writes this file.\n\n",
    );
    text += "#[rustfmt::skip]\n#[allow(clippy::approx_constant)]\npub(super) const TUNED: super::score::Weights = [\n";
    for stage in weights {
        text += "    [\n";
        for line in stage.chunks(12) {
            let numbers: Vec<_> = line.iter().map(|weight| format!("{:.2},", weight * 4.0)).collect();
            writeln!(text, "        {}", numbers.join(" ")).ok();
        }
        text += "    ],\n";
    }
    text + "];\n"
}
