//! What becomes of a picture's reading. The readings here are made up: `crate::scan` has its own tests.

use std::rc::Rc;

use super::*;
use crate::game::draft::Remedy;
use crate::game::picture::Photo;
use crate::game::scan::{ScanAction, Shot, Sighting};
use crate::scan::{Corners, Hints, Reading, Source};

fn photo(name: &str) -> Rc<Photo> {
    Rc::new(Photo { width: 300, height: 300, address: format!("data:image/jpeg;base64,{name}") })
}

fn picture() -> ScanAction {
    ScanAction::UsePicture(Ok(Shot::of(photo("shot"))))
}

fn sighting(board: &str, source: Source) -> Sighting {
    let tiles = board.split([',', '/']).map(|tile| tile.parse().unwrap()).collect();
    let reading = Reading {
        columns: 3,
        tiles,
        unsure: Vec::new(),
        corners: Corners::of_whole(200, 200),
        source,
        fills_frame: false,
    };
    Sighting { reading, pieces: (source != Source::Numbers).then(|| photo("pieces")), twins: Some([0, 1]) }
}

fn matched(board: &str) -> Sighting {
    sighting(board, Source::Finished { corners: Corners::of_whole(300, 300) })
}

fn hear(tab: &mut Tab, sighting: Option<Sighting>) -> &mut Tab {
    let job = tab.scan_job().unwrap();
    tab.act(DraftAction::Scan(ScanAction::Heard(job, Box::new(Ok(sighting)))))
}

fn scanned(sighting: Sighting) -> Tab {
    let mut tab = Browser::new(0).visit();
    hear(tab.act(DraftAction::Give(picture())), Some(sighting));
    tab
}

#[test]
fn the_remedy_swaps_the_unsure_cells() {
    let mut misread = sighting("8,3,4/1,5,0/7,6,2", Source::Numbers);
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
fn swapped_pieces_outlast_back_a_reload_and_a_look_at_the_grid() {
    let mut tab = scanned(sighting(FAR, Source::Edges));
    let mended = tab.edit([0, 1].map(|cell| Edit::Touch(Side::Goal, cell))).shown();
    assert_eq!(mended, [FAR, "2,1,3/4,5,6/7,8,0"]);
    tab.act(Screen::Give).reload().act(Screen::Grid).act(DraftAction::Scan(ScanAction::Read));
    assert_eq!((tab.screen(), tab.shown(), tab.photo()), (Screen::Check, mended, Some(&photo("pieces"))));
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
    let mut tab = scanned(sighting(FAR, Source::Numbers));
    tab.edit([Edit::AimFor(Layout::GapFirst)]).act(DraftAction::Accept(Screen::Follow));
    hear(tab.act(DraftAction::Rescan(picture())), Some(sighting(NEAR, Source::Numbers)));
    assert_eq!(tab.shown(), [NEAR, "0,1,2/3,4,5/6,7,8"]);
    hear(tab.act(DraftAction::Give(picture())), Some(sighting(NEAR, Source::Numbers)));
    assert_eq!(tab.shown(), [NEAR, GOAL]);
}

#[test]
fn a_new_screenshot_is_matched_against_the_pieces_of_the_first() {
    let mut tab = scanned(sighting(FAR, Source::Edges));
    tab.act(DraftAction::Accept(Screen::Follow)).act(DraftAction::Rescan(picture()));
    assert_eq!(tab.scan_job().unwrap().finished.unwrap().photo, photo("pieces"));
    // The piece from the first photo's fifth cell has gone right.
    assert_eq!(hear(&mut tab, Some(matched("1,2,3/4,0,5/7,8,9"))).shown(), ["2,3,4/1,0,5/7,6,8", GOAL]);
}
