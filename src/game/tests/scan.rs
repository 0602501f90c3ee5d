//! What becomes of a picture's reading. The readings here are made up: `crate::scan` has its own tests.

use std::rc::Rc;

use super::*;
use crate::game::draft::Remedy;
use crate::game::picture::Photo;
use crate::game::scan::{ScanAction, Shot, Sighting};
use crate::notation::{Cell, Grid};
use crate::scan::{Corners, Hints, Jigsaw, Reading, Source};

pub(super) fn photo(name: &str) -> Rc<Photo> {
    Rc::new(Photo { width: 300, height: 300, address: format!("data:image/jpeg;base64,{name}") })
}

fn picture() -> ScanAction {
    ScanAction::UsePicture(Ok(Shot::of(photo("shot"))))
}

pub(super) fn sighting(board: &str, source: Source) -> Sighting {
    let board =
        Grid { shape: Shape::new(3, 3).unwrap(), cells: board.split([',', '/']).map(Cell::of).collect() };
    let pieces = matches!(source, Source::Finished { .. } | Source::Edges(_)).then(|| photo("pieces"));
    let reading = Reading {
        source,
        twins: Some([0, 1]),
        ..Reading::new(board, Vec::new(), Corners::of_whole(200, 200))
    };
    Sighting { reading, pieces, known: None }
}

/// The pieces join as they lie in `truth`, which the reader has numbered as in `board`.
fn assembled(board: &str, truth: &str) -> Sighting {
    let homes: Vec<usize> =
        truth.split([',', '/']).map(|tile| (tile.parse::<usize>().unwrap() + 8) % 9).collect();
    let join = |index: usize| {
        let (first, second) = (homes[index / 9 % 9], homes[index % 9]);
        let is_true = if index < 81 { second == first + 1 && second % 3 != 0 } else { second == first + 3 };
        if is_true { 100 } else { -50 }
    };
    let jigsaw = Jigsaw {
        shape: Shape::new(3, 3).unwrap(),
        joins: (0..162).map(join).collect(),
        kinds: (0..9).collect(),
    };
    let mut sighting = sighting(board, Source::Edges(jigsaw));
    sighting.reading.unsure = (0..9).collect();
    sighting
}

fn as_known(tab: &Tab, board: &str) -> Sighting {
    Sighting { known: tab.scan_job().unwrap().known.first().cloned(), ..sighting(board, Source::Known(0)) }
}

fn matched(board: &str) -> Sighting {
    sighting(board, Source::Finished { corners: Corners::of_whole(300, 300) })
}

pub(super) fn hear(tab: &mut Tab, sighting: Option<Sighting>) -> &mut Tab {
    let job = tab.scan_job().unwrap();
    tab.act(DraftAction::Scan(ScanAction::Heard(job, Box::new(Ok(sighting.into_iter().collect())))))
}

fn scanned(sighting: Sighting) -> Tab {
    let mut tab = Browser::new(0).visit();
    hear(tab.act(DraftAction::Give(picture())), Some(sighting));
    tab
}

#[test]
fn the_remedy_swaps_the_unsure_cells() {
    let mut misread = sighting("8,3,4/1,5,0/7,6,2", Source::Labels);
    misread.reading.unsure = vec![0, 8];
    assert_eq!(scanned(misread).edit([Edit::Remedy]).shown(), [FAR, GOAL]);
}

#[test]
fn an_unsolvable_picture_keeps_its_picture_as_the_goal() {
    let mut tab = scanned(matched("3,2,4/1,5,0/7,6,8"));
    assert_eq!(
        (tab.draft().sheet.remedy(), tab.draft().sheet.other_goals().len()),
        (Some(Remedy::Alike([0, 1])), 0)
    );
    assert_eq!(tab.edit([Edit::Remedy]).shown(), ["3,3,4/1,5,0/7,6,8", "1,3,3/4,5,6/7,8,0"]);
    assert!(tab.act(DraftAction::Accept(Screen::Follow)).game().play.cutout.is_some());
}

#[test]
fn a_finished_picture_that_comes_second_is_read_without_the_corners_that_nobody_set() {
    let mut tab = Browser::new(0).visit();
    assert_eq!(hear(tab.act(DraftAction::Give(picture())), None).screen(), Screen::Grid);
    tab.act(DraftAction::Scan(ScanAction::UseFinished(Ok(Shot::of(photo("whole"))))));
    assert_eq!(tab.scan_job().unwrap().hints, Hints::default());
}

#[test]
fn a_placed_piece_stays_and_the_rest_gather_round_it_through_back_a_reload_and_a_look_at_the_grid() {
    // The reader has taken the first two pieces for each other, and the next two.
    let mut tab = scanned(assembled("1,4,3/2,5,0/7,6,8", FAR));
    assert_eq!(tab.draft().sheet.guessed().len(), 9);
    let mended = tab.reload().edit([0, 1].map(|cell| Edit::Touch(Side::Goal, cell))).shown();
    assert_eq!((&mended[1][..], tab.draft().sheet.guessed().len()), ("2,1,4/3,5,6/7,8,0", 8));
    tab.act(Screen::Give).reload().act(Screen::Grid).act(DraftAction::Scan(ScanAction::Read));
    assert_eq!((tab.screen(), tab.shown(), tab.photo()), (Screen::Check, mended, Some(&photo("pieces"))));

    // However badly it fits there.
    let goal = tab.edit([4, 0].map(|cell| Edit::Touch(Side::Goal, cell))).shown()[1].clone();
    assert!(goal.starts_with("5,1,"), "{goal}");
    assert_eq!(tab.act(DraftAction::Undo).shown()[1], "2,1,4/3,5,6/7,8,0");
}

#[test]
fn rolling_moves_the_whole_picture_with_the_pieces_that_were_placed() {
    let mut tab = scanned(assembled(FAR, FAR));
    tab.edit([Edit::Touch(Side::Goal, 0), Edit::Press(Key::Keep), Edit::Roll(Move::Left)]);
    assert_eq!(
        (&tab.shown()[1][..], &tab.draft().sheet.pieces.as_ref().unwrap().placed[..]),
        ("2,3,1/5,6,4/8,7,0", &[2][..])
    );
    assert_eq!(tab.edit([Edit::Roll(Move::Down)]).shown()[1], "8,7,4/2,3,1/5,6,0");
    assert_eq!(tab.edit([Move::Up, Move::Right].map(Edit::Roll)).shown()[1], GOAL);
}

#[test]
fn pieces_that_look_the_same_become_look_alikes() {
    let mut sighting = matched("3,2,4/1,5,0/7,6,8");
    sighting.reading.alike = vec![vec![0, 1]];
    let tab = scanned(sighting);
    assert_eq!(
        (tab.shown(), tab.draft().sheet.remedy()),
        (["3,3,4/1,5,0/7,6,8", "1,3,3/4,5,6/7,8,0"].map(String::from), None)
    );
}

#[test]
fn several_boards_are_asked_about_and_two_may_be_a_start_and_its_goal() {
    let mut tab = Browser::new(0).visit();
    let job = tab.act(DraftAction::Give(picture())).scan_job().unwrap();
    let boards = [FAR, NEAR].map(|board| sighting(board, Source::Labels)).to_vec();
    tab.act(DraftAction::Scan(ScanAction::Heard(job, Box::new(Ok(boards)))));
    assert_eq!(
        (tab.screen(), tab.draft().is_empty(), tab.draft().scan.start_and_goal()),
        (Screen::Which, true, Some([0, 1]))
    );
    assert_eq!(
        tab.act(DraftAction::Scan(ScanAction::Choose { board: 0, goal: Some(1) })).shown(),
        [FAR, NEAR]
    );
    assert_eq!(tab.act(DraftAction::Scan(ScanAction::Choose { board: 1, goal: None })).shown(), [NEAR, GOAL]);
}

#[test]
fn a_reading_goes_on_after_a_reload() {
    let mut tab = Browser::new(0).visit();
    assert_eq!(
        tab.act(DraftAction::Give(picture())).reload().scan_job().unwrap().picture.photo,
        photo("shot")
    );
}

#[test]
fn a_new_photo_of_the_puzzle_being_followed_keeps_its_goal_and_one_of_another_does_not() {
    let mut tab = scanned(sighting(FAR, Source::Labels));
    tab.edit([Edit::AimFor(Layout::GapFirst)]).act(DraftAction::Accept(Screen::Follow));
    hear(tab.act(DraftAction::Rescan(picture())), Some(sighting(NEAR, Source::Labels)));
    assert_eq!(tab.shown(), [NEAR, "0,1,2/3,4,5/6,7,8"]);
    hear(tab.act(DraftAction::Give(picture())), Some(sighting(NEAR, Source::Labels)));
    assert_eq!(tab.shown(), [NEAR, GOAL]);
}

#[test]
fn a_new_screenshot_is_matched_against_the_pieces_of_the_first() {
    let mut tab = scanned(assembled(FAR, FAR));
    tab.act(DraftAction::Accept(Screen::Follow)).act(DraftAction::Rescan(picture()));
    // The piece from the first photo's fifth cell has gone right.
    let seen = as_known(&tab, "1,2,3/4,0,5/7,8,9");
    assert_eq!(hear(&mut tab, Some(seen)).shown(), ["2,3,4/1,0,5/7,6,8", GOAL]);
}

#[test]
fn a_picture_is_known_on_a_later_visit_with_its_mended_goal_until_its_game_is_deleted() {
    let browser = Browser::new(0);
    let mut first = browser.visit();
    hear(first.act(DraftAction::Give(picture())), Some(assembled("1,4,3/2,5,0/7,6,8", FAR)));
    let id = first
        .edit([0, 1].map(|cell| Edit::Touch(Side::Goal, cell)))
        .act(DraftAction::Accept(Screen::Follow))
        .game()
        .id;
    first
        .act(DraftAction::Type)
        .act(DraftAction::Write(NEAR.into()))
        .act(DraftAction::Accept(Screen::Follow));
    first.close();

    let mut later = browser.visit();
    let seen = as_known(later.act(DraftAction::Give(picture())), "1,2,3/4,0,5/7,8,9");
    assert_eq!(hear(&mut later, Some(seen)).shown(), ["1,4,3/2,0,5/7,6,8", "2,1,4/3,5,6/7,8,0"]);
    later.act(SavedAction::DeleteGame(id)).reload().act(DraftAction::Give(picture()));
    assert_eq!(later.scan_job().unwrap().known, []);
}
