//! Pictures, export, and storage that is damaged, newer, full or missing.

use std::rc::Rc;

use super::*;
use crate::game::picture::{Photo, PictureAction};
use crate::game::saved::Trouble;
use crate::game::scan::{ScanAction, Shot};

fn photo(letter: &str) -> Rc<Photo> {
    Rc::new(Photo {
        width: 1,
        height: 1,
        address: format!("data:image/jpeg;base64,{}", letter.repeat(60_000)),
    })
}

/// An export with a played game whose tiles are cut from `photo`.
fn scanned_game(seed: u64, photo: Rc<Photo>) -> String {
    let mut tab = Browser::new(seed).open(link(FAR));
    let mut snapshot = tab.circle(2).snapshot();
    snapshot.game.play.cutout = Some(crate::game::picture::Cutout { photo, layout: FAR.parse().unwrap() });
    tab.page = Page::open(snapshot, Link::default(), None, tab.browser.context());
    tab.export().remove(0)
}

#[test]
fn a_picture_is_stored_once_and_freed_with_its_last_user() {
    let mut tab = Browser::new(0).visit();
    let pictures = |tab: &mut Tab| tab.save().browser.database.keys_with("picture.").len();
    tab.import(&scanned_game(1, photo("A"))).act(Action::Restart).circle(1);
    tab.act(PictureAction::Use(Ok(photo("A"))))
        .act(DraftAction::Give(ScanAction::UsePicture(Ok(Shot::of(photo("A"))))));
    assert_eq!(pictures(&mut tab), 1);
    assert!(tab.browser.database.records.borrow().values().map(String::len).sum::<usize>() < 70_000);
    assert_eq!(tab.reload().draft().scan.picture.as_ref().unwrap().photo, photo("A"));

    tab.act(PictureAction::Use(Ok(photo("B"))))
        .act(DraftAction::Give(ScanAction::UsePicture(Ok(Shot::of(photo("B"))))));
    for game in tab.shuffle(4, 4).listed() {
        assert_eq!(pictures(&mut tab), 2);
        tab.act(SavedAction::DeleteGame(game.id));
    }
    assert_eq!(pictures(&mut tab), 1);
}

#[test]
fn a_large_export_is_split_into_files_that_each_import() {
    let mut source = Browser::new(0).visit();
    for (seed, letter) in (1..).zip(["A", "B", "C", "A"]) {
        source.import(&scanned_game(seed, photo(letter)));
    }
    let (files, mut tab) = (source.export(), Browser::new(9).visit());
    assert_eq!(files.len(), 2);
    for file in &files {
        assert_eq!(tab.import(file).verdict(), Verdict::Notice(Notice::Imported));
    }
    assert_eq!((tab.earlier(), tab.browser.database.keys_with("picture.").len()), (vec![2; 3], 3));
}

#[test]
fn a_game_that_went_two_ways_on_two_devices_is_kept_both_ways() {
    let mut first = Tab::at(FAR);
    let mut second = Browser::new(1).visit();
    second.import(&first.circle(2).export()[0]).all([Undo, Undo]).act(Arrow(Down));
    let file = first.circle(3).export().remove(0);
    for _ in 0..2 {
        let mut lengths = [second.import(&file).earlier(), vec![second.made()]].concat();
        lengths.sort();
        assert_eq!(lengths, [1, 5]);
    }
}

#[test]
fn a_damaged_or_newer_record_in_the_database_is_set_aside_unchanged() {
    for text in [r#"{"version":4}"#, "{"] {
        let mut tab = Tab::at(FAR);
        let database = tab.circle(1).coach(true).save().browser.database.clone();
        for key in [format!("game.{}", tab.game().id.0), "player".into()] {
            database.write(&key, text).unwrap();
        }
        assert_eq!(tab.circle(2).save().trouble(), Some(Trouble::SetAside));
        assert_eq!(
            Vec::from_iter(database.keys_with("set-aside.").iter().filter_map(|key| database.read(key))),
            [text; 2]
        );
        assert_eq!(tab.browser.visit().made(), 3);
    }
}

#[test]
fn a_full_device_keeps_what_it_has_exports_all_deletes_and_saves_once_there_is_room() {
    let mut tab = Tab::at(FAR);
    let (id, database) = (tab.circle(2).game().id, tab.browser.database.clone());
    let before = tab.shuffle(4, 4).circle(3).save().browser.database.records.borrow().clone();
    [&database, &tab.browser.storage].iter().for_each(|memory| memory.is_full.set(true));
    assert_eq!(tab.circle(1).shuffle(4, 4).circle(7).save().trouble(), Some(Trouble::CannotSave));
    assert_eq!(*database.records.borrow(), before);

    let mut elsewhere = Browser::new(1).visit();
    assert_eq!((elsewhere.import(&tab.export()[0]).made(), elsewhere.earlier()), (7, vec![4, 2]));
    tab.act(SavedAction::DeleteGame(id)).save();
    assert_eq!(database.keys_with("game.").len(), 1);
    database.is_full.set(false);
    assert_eq!(tab.save().trouble(), None);
    assert_eq!((tab.browser.visit().made(), tab.browser.visit().earlier()), (7, vec![4]));
}

#[test]
fn without_a_database_the_journal_carries_the_games_from_visit_to_visit() {
    let browser = Browser::new(0);
    browser.database.is_missing.set(true);
    for made in 1..=3 {
        let mut tab = browser.visit();
        assert_eq!(tab.shuffle(4, 4).circle(made).coach(true).save().trouble(), Some(Trouble::CannotSave));
        tab.close();
    }
    assert_eq!(browser.storage.keys_with("slidestar.journal.").len(), 1);
    browser.database.is_missing.set(false);
    let tab = browser.visit();
    assert_eq!((tab.made(), tab.earlier(), tab.settings().coach), (3, vec![2, 1], true));
}

#[test]
fn a_database_that_goes_out_of_reach_takes_nothing_from_the_page_or_its_export() {
    let mut tab = Tab::at(FAR);
    tab.circle(2).shuffle(4, 4).circle(3).coach(true).save().browser.database.is_missing.set(true);
    let mut elsewhere = Browser::new(1).visit();
    elsewhere.import(&tab.save().export()[0]);
    assert_eq!((elsewhere.made(), elsewhere.earlier(), elsewhere.settings().coach), (3, vec![2], true));
}

#[test]
fn a_resumed_game_plays_on_as_the_first_would() {
    let (mut tab, mut random) = (Tab::with_route(NEAR), Random::new(2));
    for _ in 0..500 {
        let mut resumed = tab.save().browser.visit();
        let actions: [Action; 5] =
            [Undo.into(), Redo.into(), Previous.into(), Next.into(), Press(random.below(9)).into()];
        let action = &actions[random.below(actions.len())];
        assert_eq!(resumed.act(action.clone()).position(), tab.act(action.clone()).position());
        assert_eq!(resumed.place(), tab.place());
    }
}
