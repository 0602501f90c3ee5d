use super::*;

#[test]
fn a_press_pushes_a_line_and_one_undo_takes_it_back() {
    let mut tab = Tab::at(NEAR);
    assert_eq!(tab.all([Press(8), Press(3)]).position(), (NEAR.into(), 0));
    assert_eq!(tab.act(Press(5)).position(), ("1,2,3/5,6,0/4,7,8".into(), 2));
    assert_eq!(tab.all([Undo, Undo]).position(), (NEAR.into(), 0));
    assert_eq!(tab.all([Redo, Redo]).position(), ("1,2,3/5,6,0/4,7,8".into(), 2));
}

#[test]
fn only_a_legal_move_ends_redo() {
    let mut tab = Tab::at(NEAR);
    assert!(tab.all([Press(4), Undo, Arrow(Right)]).game().play.history().can_redo());
    assert!(!tab.act(Arrow(Up)).game().play.history().can_redo());
}

#[test]
fn a_swipe_moves_only_a_tile_in_line_with_the_gap() {
    let swipe = |from, direction| Tab::at(NEAR).act(PlayAction::Swipe { from, direction }).position();
    assert_eq!(swipe(5, Left), ("1,2,3/5,6,0/4,7,8".into(), 2));
    assert_eq!(swipe(8, Left), (NEAR.into(), 0));
    assert_eq!(swipe(5, Right), (NEAR.into(), 0));
}

#[test]
fn a_setting_reverses_the_arrows() {
    let reversed = Action::Configure(Settings { arrows_move_gap: true, ..Settings::default() });
    assert_eq!(Tab::at(NEAR).act(Arrow(Up)).board(), "1,2,3/4,5,6/0,7,8");
    assert_eq!(Tab::at(NEAR).act(reversed).act(Arrow(Up)).board(), "0,2,3/1,5,6/4,7,8");
}

#[test]
fn no_tile_moves_behind_a_dialog() {
    let dialogs: [Action; 4] =
        [DraftAction::Type.into(), Dialog::CheckMoves.into(), Dialog::NewGame.into(), Screen::Follow.into()];
    for dialog in dialogs {
        assert_eq!(Tab::with_route(NEAR).act(dialog).act(Arrow(Up)).act(Next).made(), 0);
    }
}
