use std::collections::HashSet;

use super::*;
use crate::game::new_game::NewGameForm;

fn with_difficulty(difficulty: Difficulty) -> Tab {
    let mut tab = Tab::at(NEAR);
    tab.act(Action::Configure(Settings { difficulty, ..Settings::default() }));
    tab
}

#[test]
fn shuffles_reach_every_solvable_board_but_the_goal() {
    let (mut tab, mut seen) = (Tab::at(NEAR), HashSet::new());
    for _ in 0..300 {
        assert_eq!(tab.shuffle(2, 2).verdict(), Verdict::InPlay);
        seen.insert(tab.board());
    }
    assert_eq!(seen.len(), 11);
}

#[test]
fn a_shuffle_on_its_way_is_dropped_by_cancel_and_not_by_a_move() {
    let mut tab = with_difficulty(Difficulty::Hard);
    assert_eq!(tab.shuffle(3, 2).verdict(), Verdict::Shuffling);
    assert_eq!(tab.act(Action::Cancel).serve().board(), NEAR);
    tab.shuffle(3, 2).act(Arrow(Up)).serve();
    assert_eq!((tab.game().play.shape().cells(), tab.earlier()), (6, vec![1]));
}

#[test]
fn a_shuffle_has_the_distance_that_was_asked_for() {
    let mut tab = with_difficulty(Difficulty::Exactly(9));
    assert_eq!(
        tab.shuffle(3, 3).serve().act(Solve).serve().verdict(),
        Verdict::Route { length: Moves.of(9), lower_bound: 9 }
    );
}

#[test]
fn a_distance_of_0_is_for_one_game() {
    let mut tab = Tab::at(NEAR);
    let form = NewGameForm::new(tab.game().play.shape(), Goal::default(), Difficulty::Exactly(0));
    tab.act(Dialog::NewGame).all([ShuffleAction::Fill(form), ShuffleAction::Start]);
    assert_eq!(tab.serve().board(), GOAL);
    assert_ne!(tab.reload().shuffle(3, 3).serve().board(), GOAL);
}
