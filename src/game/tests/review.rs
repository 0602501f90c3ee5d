use super::*;
use crate::notation::{Attempt, Reading};

#[test]
fn a_reload_returns_to_the_same_move_of_a_review() {
    let mut tab = Tab::at(NEAR);
    tab.all([Down, Up, Up, Left, Left].map(Arrow))
        .act(ReviewAction::ReviewGame)
        .serve()
        .act(Seek(2))
        .reload();
    let (replay, place) = tab.game().review().unwrap();
    assert_eq!((place, replay.detours(), replay.is_judging), (2, vec![0], false));
    assert_eq!(tab.verdict(), Verdict::Solved { length: Moves.of(5), shortest: Some(Shortest::Exactly(3)) });
    assert!(tab.game().timer.finished);
}

#[test]
fn a_checked_answer_is_a_game_of_its_own() {
    let mut tab = Tab::at(NEAR);
    tab.act(Press(5)).check("4 7 8").serve().reload();
    assert!(matches!(tab.verdict(), Verdict::Checked { attempt, .. } if attempt.solves));
    assert_eq!(tab.earlier(), [2]);
}

#[test]
fn a_reload_keeps_the_chosen_notation_and_the_doubt_about_a_reading() {
    let mut tab = Tab::at("5,6,2/7,0,8/1,4,3");
    tab.check("3\nld").serve().reload();
    let is_doubted = |attempt: &Attempt| attempt.is_ambiguous && attempt.misstated_length == Some(3);
    assert!(matches!(tab.verdict(), Verdict::Checked { attempt, .. } if is_doubted(&attempt)));
    tab.act(ReviewAction::ChooseNotation(Some(Reading::Tile))).reload().check("ld");
    let is_fixed = |attempt: &Attempt| attempt.notation == Reading::Tile && !attempt.is_ambiguous;
    assert!(matches!(tab.verdict(), Verdict::Checked { attempt, .. } if is_fixed(&attempt)));
}
