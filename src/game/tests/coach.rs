use std::collections::HashMap;

use super::*;
use crate::game::coach::{Advice, Effect};

fn distances_to(goal: &Board) -> HashMap<Board, usize> {
    let (mut distances, mut level) = (HashMap::new(), vec![goal.clone()]);
    for distance in 0.. {
        level.retain(|board| *distances.entry(board.clone()).or_insert(distance) == distance);
        level = level.iter().flat_map(|board| Move::ALL.map(|step| board.after(step))).flatten().collect();
        if level.is_empty() {
            break;
        }
    }
    distances
}

#[test]
fn the_coach_agrees_with_breadth_first_search_however_fast_the_player_is() {
    let (mut tab, mut random) = (Tab::at("4,5,0/1,2,3"), Random::new(1));
    let distances = distances_to(tab.coach(true).game().play.goal());
    let mut judged = 0;
    for _ in 0..1000 {
        let (before, made) = (distances[tab.game().play.board()], tab.made());
        tab.act(if random.below(5) == 0 { Undo } else { Press(random.below(6)) });
        let (left, moved) = (distances[tab.game().play.board()], tab.made().abs_diff(made));
        if moved > 0 && tab.is_coaching() && random.below(2) == 0 {
            let effect = if left + moved == before {
                Effect::Helped
            } else {
                Effect::Detour(Moves.of(left + moved - before))
            };
            let effect = Some(effect).filter(|_| tab.made() > made);
            assert_eq!(
                tab.serve().game().coach.advice(),
                Some(Advice { least: left, most: Moves.of(left), effect })
            );
            assert!(tab.game().coach.is_current(&tab.game().hint));
            judged += 1;
        }
    }
    assert!(judged > 100);
}

#[test]
fn the_coach_does_not_keep_restarting_a_solver_that_fails() {
    assert_eq!(Tab::at(NEAR).coach(true).act(Action::SolverFailed { had_loaded: false }).jobs(), []);
}

#[test]
fn a_push_made_in_two_taps_is_no_detour() {
    let mut tab = Browser::new(0).open(Link::of_fragment("board=0,1,2/4,5,3/7,8,6&metric=pushes"));
    tab.coach(true).serve();
    for cell in [1, 2, 5] {
        assert_eq!(tab.act(Press(cell)).serve().game().coach.advice().unwrap().effect, Some(Effect::Helped));
    }
    assert_eq!(tab.act(Press(8)).serve().game().review().unwrap().0.detours(), [0; 0]);
}
