//! One game in several tabs.

use super::*;
use crate::game::saved::Player;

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
fn two_windows_keep_one_copy_of_their_game_and_the_one_in_use_owns_it() {
    let (mut a, mut b) = two_tabs(3);
    for action in [Press(4), Undo].repeat(7) {
        assert_eq!(a.refresh().owned_game(), None);
        a.act(action).save();
        assert_eq!((b.refresh().position(), b.owned_game()), (a.position(), None));
        assert_eq!(a.refresh().owned_game(), Some(a.game().id));
        b.circle(1).save();
    }
    assert_eq!((a.earlier(), b.earlier(), a.browser.visit().earlier()), (vec![], vec![], vec![]));
}

#[test]
fn the_tab_that_loses_a_game_hands_over_its_last_moves_and_stops_its_clock() {
    let mut a = Browser::new(0).visit();
    let mut b = a.circle(2).save().circle(3).browser.visit();
    let time = a.refresh().game().time_played().unwrap();
    a.all(vec![Action::Wait; 20]).save();
    assert_eq!(a.game().time_played(), Some(time));
    assert_eq!((b.refresh().made(), b.owned_game()), (5, Some(b.game().id)));
    assert!(a.circle(1).act(Action::Wait).game().time_played() > Some(time));
}

#[test]
fn a_stale_tab_undoes_no_setting_best_or_result() {
    let (mut a, mut b) = two_tabs(0);
    while b.shuffle(2, 2).game().play.is_solved() {}
    b.circle(12).coach(true).save();
    let theirs = b.player().clone();
    assert_eq!((theirs.bests.all().len(), theirs.results.recent().len()), (1, 1));
    a.act(Action::Configure(Settings { hides_numbers: true, ..a.settings() })).save();
    // The coach has joined the first tab's game too.
    let ledger = a.save().player().ledger.clone();
    let both = Player { settings: Settings { hides_numbers: true, ..theirs.settings }, ledger, ..theirs };
    assert_eq!((a.player(), b.refresh().player()), (&both, &both));
}

#[test]
fn moves_that_are_made_while_the_database_is_busy_outlast_a_closed_tab() {
    let mut tab = Tab::at(FAR);
    let browser = tab.circle(2).begin_saving().all([Undo, Undo]).act(Arrow(Right)).browser.clone();
    let position = tab.finish_saving().circle(1).begin_saving().circle(1).position();
    tab.close();
    let tab = browser.visit();
    assert_eq!((tab.position(), tab.earlier()), (position, vec![]));
    assert_eq!(browser.storage.keys_with("slidestar.journal"), [""; 0]);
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
