//! The reader's arithmetic, and its tracker. Whole pictures are read in `tests/cli/scan.rs`.

use super::Corners;
use super::assignment::Assignment;
use super::geometry::{Homography, Point};
use super::watch::rehearsal::rehearse;
use crate::puzzle::Random;

fn orders(items: &[usize]) -> Vec<Vec<usize>> {
    let beginning_with = |index: usize| {
        let rest = orders(&[&items[..index], &items[index + 1..]].concat());
        rest.into_iter().map(move |rest| [vec![items[index]], rest].concat())
    };
    if items.is_empty() { vec![Vec::new()] } else { (0..items.len()).flat_map(beginning_with).collect() }
}

#[test]
fn an_assignment_and_its_margins_are_those_of_trying_every_order() {
    let mut random = Random::new(1);
    for _ in 0..50 {
        let costs: [[f32; 5]; 5] = [(); 5].map(|()| [(); 5].map(|()| random.below(1000) as f32 / 100.0));
        let assignment = Assignment::cheapest(4, |cell, tile| costs[cell][tile], |tile| costs[4][tile]);
        let least = |is_allowed: &dyn Fn(&Vec<usize>) -> bool| {
            let total =
                |order: Vec<usize>| order.iter().zip(costs).map(|(&tile, row)| row[tile]).sum::<f32>();
            orders(&[0, 1, 2, 3, 4]).into_iter().filter(is_allowed).map(total).fold(f32::MAX, f32::min)
        };
        assert!((assignment.total() - least(&|_| true)).abs() < 1e-3);
        for (cell, margin) in assignment.margins(|_, _| false).into_iter().enumerate() {
            let without = least(&|order| order[cell] != assignment.tiles()[cell]);
            assert!((assignment.total() + margin - without).abs() < 1e-3);
        }
    }
}

#[test]
fn a_homography_meets_its_corners_and_takes_the_middle_to_where_the_diagonals_cross() {
    let corners = Corners([[100.0, 0.0], [200.0, 0.0], [300.0, 400.0], [0.0, 400.0]]);
    let homography = Homography::onto(corners).unwrap();
    assert!(homography.corners().distance_from(corners) < 1e-9);
    assert!((homography.map(Point::new(0.5, 0.5)) - Point::new(150.0, 100.0)).norm() < 1e-6);
    let [a, b, c, d] = corners.0;
    assert!(Homography::onto(Corners([a, c, b, d])).is_none());
}

#[test]
fn simulated_games_are_followed_to_their_end_and_no_position_is_false() {
    for (seed, is_on_screen) in (0..4).flat_map(|seed| [(seed, true), (seed, false)]) {
        let game = rehearse(seed, is_on_screen);
        assert_eq!((game.false_positions, game.taps), (0, 0), "seed {seed}, on a screen: {is_on_screen}");
        assert!(game.delays.len() > 4);
    }
}
