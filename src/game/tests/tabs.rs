//! One game in several tabs.

use super::*;

fn two_tabs(made: usize) -> (Tab, Tab) {
    let mut first = Tab::at(FAR);
    let second = first.circle(made).save().browser.visit();
    assert_eq!((second.game().id, second.made()), (first.game().id, made));
    (first, second)
}

#[test]
fn a_move_in_a_stale_tab_keeps_what_another_played_after_a_finish() {
    let (mut a, mut b) = two_tabs(0);
    b.act(Solve).serve().act(Seek(19)).save().act(Seek(0)).circle(17);
    b.close();
    assert_eq!(a.act(Arrow(Down)).save().earlier(), [17]);
    assert_eq!(a.browser.visit().earlier(), [17]);
}

#[test]
fn two_windows_keep_one_copy_of_their_game() {
    let (mut a, mut b) = two_tabs(3);
    for action in [Press(4), Undo].repeat(7) {
        a.act(action).save();
        assert_eq!(b.refresh().position(), a.refresh().position());
    }
    assert_eq!((a.earlier(), b.earlier(), a.browser.visit().earlier()), (vec![], vec![], vec![]));
}

#[test]
fn an_idle_tab_that_closes_last_undoes_nothing() {
    let (a, mut b) = two_tabs(5);
    let browser = b.circle(20).browser.clone();
    b.close();
    a.close();
    assert_eq!((browser.visit().made(), browser.visit().earlier()), (25, vec![]));
}

#[test]
fn a_reload_returns_to_the_tabs_own_game() {
    let (mut a, mut b) = two_tabs(5);
    b.shuffle(4, 4).circle(2).save();
    assert_eq!((a.reload().made(), a.earlier()), (5, vec![2]));
}

#[test]
fn a_deleted_game_leaves_every_tab() {
    let (mut a, mut b) = two_tabs(5);
    let id = a.game().id;
    b.shuffle(4, 4).save();
    a.shuffle(4, 4).act(SavedAction::DeleteGame(id)).save();
    assert_eq!((b.refresh().earlier(), a.reload().earlier()), (vec![], vec![]));
}

#[test]
fn undo_in_a_stale_tab_makes_no_second_copy_of_its_moves() {
    let (mut a, mut b) = two_tabs(0);
    a.act(Arrow(Up)).save();
    b.act(Press(3)).save();
    assert_eq!((a.act(Undo).refresh().position(), a.earlier()), (b.position(), vec![1]));
}
