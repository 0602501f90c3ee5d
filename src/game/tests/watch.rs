//! What the page does with what it sees. The sights here are made up: `crate::scan::watch` has its own tests.

use std::rc::Rc;

use super::scan::{hear, photo, sighting};
use super::*;
use crate::game::scan::{ScanAction, Shot};
use crate::game::watch::{Eye, Remark, Task, WatchAction};
use crate::notation::Grid;
use crate::scan::{Sight, Source};

fn frame() -> ScanAction {
    ScanAction::UsePicture(Ok(Rc::new(Shot { photo: photo("frame"), pixels: None, is_frame: true })))
}

fn task(tab: &Tab) -> Option<Task> {
    tab.watch_job().map(|(_, task)| task)
}

fn watching(board: &str) -> Tab {
    let mut tab = Browser::new(0).visit();
    tab.act(Screen::Give).act(WatchAction::Start(Eye::Screen)).act(DraftAction::Give(frame()));
    hear(&mut tab, Some(sighting(board, Source::Labels))).act(DraftAction::Accept(Screen::Follow)).serve();
    tab
}

fn see<'a>(tab: &'a mut Tab, moves: &[Move]) -> &'a mut Tab {
    let play = &tab.game().play;
    let seen = Grid::of_board(&play.board().after_all(moves).unwrap(), play.rules());
    tab.act(WatchAction::Seen(Sight::Position(seen)))
}

fn remaining(tab: &Tab) -> Vec<Move> {
    tab.game().track().unwrap().remaining().to_vec()
}

#[test]
fn frames_without_a_board_are_passed_over_and_none_is_stored() {
    let mut tab = Browser::new(0).visit();
    tab.act(Screen::Give).act(WatchAction::Start(Eye::Camera)).act(DraftAction::Give(frame()));
    assert_eq!(task(&tab), Some(Task::Rest));
    assert_eq!(
        (hear(&mut tab, None).screen(), task(&tab)),
        (Screen::Give, Some(Task::Glimpse { is_same_puzzle: false }))
    );
    hear(tab.act(DraftAction::Give(frame())), Some(sighting(FAR, Source::Labels)));
    assert_eq!((tab.screen(), task(&tab)), (Screen::Check, Some(Task::Rest)));
    assert!(!tab.export().concat().contains("base64,frame"));
    assert_eq!((tab.reload().shown()[0].as_str(), task(&tab)), (FAR, None));
}

#[test]
fn the_instruction_keeps_up_with_a_fast_player_and_watching_ends_at_the_goal() {
    let mut tab = watching(FAR);
    let route = remaining(&tab);
    assert_eq!(
        (see(&mut tab, &route[..1]).place(), see(&mut tab, &route[1..14]).place()),
        (Some(1), Some(14))
    );
    // A tap works too, and what is seen next puts it right.
    tab.act(FollowAction::Next);
    assert_eq!((see(&mut tab, &route[15..16]).place(), tab.watch().remark), (Some(16), None));
    assert!(see(&mut tab, &route[16..]).game().play.is_solved());
    assert_eq!((task(&tab), tab.follow().seconds), (None, 0));
}

#[test]
fn after_any_slip_the_route_leads_from_where_the_puzzle_is() {
    let mut random = Random::new(3);
    for length in 1..30 {
        let mut tab = watching(FAR);
        let (old, mut board, mut slip) =
            (remaining(&tab), tab.game().play.board().clone(), Vec::<Move>::new());
        while slip.len() < length {
            let step = Move::ALL[random.below(4)];
            if slip.last().map_or(old[0], |last| last.opposite()) != step && board.slide(step).is_some() {
                slip.push(step);
            }
        }
        assert_eq!((see(&mut tab, &slip).board(), tab.screen()), (board.to_string(), Screen::Follow));
        if length == 1 {
            assert_eq!(
                (tab.watch().remark, remaining(&tab)),
                (Some(Remark::Mended), [&[slip[0].opposite()], &old[..]].concat())
            );
        }
        let route = remaining(tab.serve());
        assert!(
            tab.game().play.puzzle_from(&board).is_solved_by(&route)
                && matches!(task(&tab), Some(Task::Follow(_)))
        );
        let solution = tab.game().route().unwrap().0.solution();
        assert!(
            solution.lower_bound
                <= Tab::with_route(&board.to_string()).game().route().unwrap().0.end() + tab.place().unwrap()
        );
    }
}

#[test]
fn watching_that_begins_at_the_moves_asks_only_if_the_puzzle_stands_elsewhere() {
    for (seen, screen) in [(FAR, Screen::Follow), (NEAR, Screen::Check)] {
        let mut tab = Browser::new(0).visit();
        tab.act(DraftAction::Type)
            .write(FAR)
            .act(DraftAction::Accept(Screen::Follow))
            .act(WatchAction::Start(Eye::Screen));
        assert_eq!(task(&tab), Some(Task::Glimpse { is_same_puzzle: true }));
        hear(tab.act(DraftAction::Rescan(frame())), Some(sighting(seen, Source::Labels)));
        assert_eq!((tab.screen(), tab.watch().is_following()), (screen, screen == Screen::Follow));
    }
}

#[test]
fn leaving_for_another_place_or_puzzle_and_the_end_of_the_stream_each_stop_it() {
    assert_eq!(task(watching(FAR).act(Screen::Play)), None);
    assert_eq!(
        task(watching(FAR).act(DraftAction::Type).write(NEAR).act(DraftAction::Accept(Screen::Follow))),
        None
    );
    let mut tab = watching(FAR);
    tab.act(WatchAction::Ended(Remark::Ended));
    assert_eq!(
        (task(&tab), tab.watch().remark, tab.act(FollowAction::Next).place()),
        (None, Some(Remark::Ended), Some(1))
    );
}
