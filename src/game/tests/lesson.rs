use super::*;
use crate::by_hand::{Manoeuvre, Reason};
use crate::game::lesson::{Mark, Task};
use LessonAction::{Begin, End, Rewind, Watch};

/// Tile 1 is home, and the 3 is stuck where the 2 belongs.
const STUCK: &str = "1,3,2/4,0,5/8,7,6";

fn taught(board: &str) -> Tab {
    let mut tab = Tab::at(board);
    tab.act(Begin);
    tab
}

fn task(tab: &Tab) -> Task {
    tab.game().lesson().unwrap().task().unwrap()
}

fn carried(tab: &Tab) -> (u8, Reason) {
    let Manoeuvre::Carry(carry) = task(tab).manoeuvre else { panic!("this is the final turn") };
    (carry.tile.number(), carry.reason)
}

fn watch(tab: &mut Tab) -> &mut Tab {
    tab.act(Watch);
    while tab.is_playing() {
        tab.act(Tick);
    }
    tab
}

#[test]
fn watch_plays_one_stage_and_rewind_takes_back_only_that() {
    let mut tab = taught("8,6,7/2,5,4/3,0,1");
    let after_one = watch(&mut tab).position();
    assert!(after_one.0.starts_with("1,") && task(&tab).tiles == [2, 3].map(Tile::numbered));
    assert!(watch(tab.all([Watch]).act(PlaybackAction::Pause)).board().starts_with("1,2,3/"));
    assert_eq!(tab.act(Rewind).position(), after_one);
    let by_hand = watch(&mut tab).circle(1).position();
    assert_eq!(tab.act(Rewind).position(), by_hand);
}

#[test]
fn hints_come_at_once_and_only_when_asked_and_lead_to_the_goal() {
    let mut tab = taught(FAR);
    let length = tab.coach(true).game().track().unwrap().steps.moves().len();
    for _ in 0..length {
        assert_eq!(tab.marked_slide(), None);
        let slide = tab.act(Action::Hint).marked_slide().unwrap();
        assert!(tab.search().is_none());
        tab.act(Arrow(slide.direction));
    }
    assert_eq!(
        tab.serve().verdict(),
        Verdict::Solved { length: Moves.of(length), shortest: Some(Shortest::Exactly(19)) }
    );
    assert!(tab.game().lesson().is_some());
}

#[test]
fn a_fixed_tile_that_is_moved_is_asked_for_again() {
    let mut tab = taught(NEAR);
    assert_eq!(task(&tab).marks().of(Tile::numbered(1)), Some(Mark::Fixed));
    tab.act(Arrow(Down));
    assert_eq!((task(&tab).stage, carried(&tab)), (1, (1, Reason::Home)));
    assert_eq!(task(tab.act(Undo)).stage, 3);
}

#[test]
fn a_tile_is_freed_all_the_way_also_by_other_moves_and_after_a_reload() {
    let mut tab = taught(STUCK);
    tab.all([Down, Left, Up, Up, Right, Right].map(Arrow));
    assert_eq!((tab.board().as_str(), carried(&tab)), ("1,2,5/4,3,6/0,8,7", (3, Reason::Free)));
    assert_eq!(carried(tab.reload()), (3, Reason::Free));
}

#[test]
fn solve_and_a_new_game_end_the_lesson() {
    assert!(taught(FAR).act(End).game().track().is_none());
    assert!(taught(FAR).shuffle(3, 3).game().lesson().is_none());
    assert_eq!(
        taught(FAR).act(Solve).serve().verdict(),
        Verdict::Route { length: Moves.of(19), lower_bound: 19 }
    );
}

#[test]
fn an_unsolvable_board_has_no_lesson() {
    let tab = taught(UNSOLVABLE);
    assert!(tab.game().lesson().is_none() && tab.verdict() == Verdict::Notice(Notice::NoRoute));
}

#[test]
fn follow_along_keeps_the_lesson_when_the_board_is_corrected() {
    let mut tab = taught(FAR);
    tab.act(Screen::Follow).act(FollowAction::Next).act(DraftAction::Correct);
    tab.edit([0, 1, 6, 7].map(|cell| Edit::Touch(Side::Now, cell))).act(DraftAction::Accept(Screen::Follow));
    assert!(tab.game().lesson().is_some() && tab.made() == 0);
    assert_eq!(tab.all([FollowAction::Next; 100]).board(), GOAL);
}
