use super::route::{LONG_WAY, RING, SHORT_WAY};
use super::*;
use FollowAction::{NextPush, Open, PreviousMove, PreviousPush, SetSeconds};

const PACED: Mode = Mode::Follow(Follow { seconds: 3, is_lost: false });

fn following() -> Tab {
    let mut tab = Tab::with_route(NEAR);
    tab.all([Open, SetSeconds(3)]);
    tab
}

#[test]
fn moves_in_one_line_are_one_push() {
    let mut tab = following();
    let places = [PreviousPush, NextPush, NextPush, NextPush, PreviousPush, PreviousMove]
        .map(|step| tab.act(step).made());
    assert_eq!(places, [0, 1, 3, 3, 1, 0]);
}

#[test]
fn the_first_push_stays_when_a_shorter_route_is_found() {
    let mut tab = Tab::at(RING);
    let first = tab.act(Solve).find(&LONG_WAY).act(Open).marked_slide();
    assert_eq!(tab.find(&SHORT_WAY).marked_slide(), first);
    assert_eq!(tab.game.moves_to_save(), Some(Moves.of(8)));
}

#[test]
fn a_reload_returns_to_the_same_push() {
    let mut tab = following();
    tab.act(NextPush).reload();
    assert_eq!((&tab.mode, tab.place()), (&PACED, Some(1)));
}

#[test]
fn a_correction_keeps_the_pace_even_if_it_is_unsolvable() {
    let mut tab = following();
    for is_solvable in [false, true] {
        tab.act(EntryAction::CorrectBoard)
            .edit([Edit::Touch(0), Edit::Touch(1)])
            .act(EntryAction::Submit)
            .serve();
        assert_eq!((&tab.mode, tab.place().is_some()), (&PACED, is_solvable));
    }
}

#[test]
fn a_cancelled_correction_leaves_nothing_behind() {
    let mut tab = following();
    tab.act(EntryAction::CorrectBoard).edit([Edit::Touch(0), Edit::Touch(1)]).act(Action::Close);
    assert_eq!(tab.mode, PACED);
    tab.act(Action::Close).shuffle(3, 3).act(EntryAction::EnterBoard).edit([Edit::Switch(Way::Swap)]);
    assert_eq!(tab.draft().unwrap().board().as_ref(), Ok(tab.game.play.board()));
}
