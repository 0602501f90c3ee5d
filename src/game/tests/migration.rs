//! The samples of each stored format, whole and damaged.

use serde_json::{Value, json};

use super::*;
use crate::game::records::Best;
use crate::game::saved::Trouble;
use crate::game::settings::Speed;

const OLD_GAMES: &str = "slidestar.game";
const ALREADY_SPLIT: &str = "slidestar.game.imported";

fn sample(name: &str) -> Value {
    let path = format!("{}/tests/stored/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn memory_with(records: &Value) -> Memory {
    let memory = Memory::default();
    for (key, record) in records.as_object().unwrap() {
        memory.write(key, &record.as_str().map_or_else(|| record.to_string(), str::to_owned)).unwrap();
    }
    memory
}

fn browser_with(records: &Value) -> Browser {
    let mut browser = Browser::new(0);
    browser.storage = memory_with(records);
    browser
}

fn assert_is_version_1_sample(tab: &Tab) {
    assert_eq!((tab.position(), tab.place()), (("1,2,3/4,5,6/0,7,8".into(), 1), Some(1)));
    assert_eq!(Vec::from_iter(tab.game().play.history().pushes()), [vec![Down], vec![Right, Right]]);
    assert_eq!(tab.game().comparison.shortest, Some(Shortest::Exactly(3)));
    assert_eq!((tab.game().origin.deal().unwrap().seed, tab.game().timer.helped), (7, true));
    assert_eq!((tab.earlier(), tab.trouble()), (vec![2], None));
    let earlier = &tab.listed()[0];
    assert_eq!(
        (earlier.play.chosen_goal().to_string(), earlier.time_played()),
        ("spiral".into(), Some(65000))
    );
    assert_eq!(earlier.origin.deal().unwrap().seed, 9_007_199_254_740_991);
    let (speed, difficulty) = (Speed::Double, Difficulty::Medium);
    let settings = Settings {
        speed,
        arrows_move_gap: true,
        coach: false,
        difficulty,
        hides_numbers: true,
        ..Settings::default()
    };
    assert_eq!(tab.player().settings, settings);
    assert_eq!(tab.player().bests.all(), [Best { columns: 4, rows: 4, milliseconds: 83000, moves: 142 }]);
    assert_eq!(
        tab.picture().photo.as_ref().unwrap().address,
        sample("version-1")["slidestar.picture"]["address"]
    );
}

#[test]
fn version_1_opens_whole_and_is_read_once() {
    let browser = browser_with(&sample("version-1"));
    let mut tab = browser.visit();
    assert_is_version_1_sample(&tab);
    assert_is_version_1_sample(tab.refresh().reload());
    assert_is_version_1_sample(&browser.visit());
    assert_eq!(browser.storage.read(OLD_GAMES), None);
}

#[test]
fn a_record_of_version_1_that_was_split_before_gives_only_what_has_changed_since() {
    let old = sample("version-1")[OLD_GAMES].take();
    let mut played_on = old.clone();
    (played_on["game"]["pushes"], played_on["game"]["made"]) = (json!("d r u"), json!(3));
    for (record, made) in [(&old, 1), (&played_on, 3)] {
        let browser = browser_with(&sample("version-1"));
        let mut tab = browser.visit();
        let earlier = tab.listed()[0].id;
        tab.act(SavedAction::DeleteGame(earlier)).save();
        browser.storage.write(OLD_GAMES, &record.to_string()).unwrap();
        browser.storage.write(ALREADY_SPLIT, &old.to_string()).unwrap();

        let tab = browser.visit();
        assert_eq!((tab.made(), tab.earlier()), (made, vec![]));
        assert_eq!([OLD_GAMES, ALREADY_SPLIT].map(|key| browser.storage.read(key)), [None, None]);
    }
}

#[test]
fn a_tab_of_version_1_that_is_reloaded_goes_on_with_its_own_game() {
    let mut own = sample("version-1")[OLD_GAMES].take();
    own["game"] = own["earlier"][0].take();
    own["earlier"] = json!([]);
    let tab = browser_with(&sample("version-1")).load(
        memory_with(&json!({ OLD_GAMES: own })),
        Link::default(),
        None,
    );
    assert_eq!((tab.made(), tab.earlier()), (2, vec![1]));
}

#[test]
fn version_2_opens_whole() {
    let sample = sample("version-2");
    let mut tab = browser_with(&sample["local"]).load(memory_with(&sample["session"]), Link::default(), None);
    for _ in 0..2 {
        assert_eq!(
            (tab.board(), tab.place(), tab.game().moves_to_save()),
            ("3,1/0,2".into(), Some(1), Some(Moves.of(6)))
        );
        assert_eq!((tab.screen(), tab.follow().seconds), (Screen::Follow, 3));
        assert_eq!((tab.trouble(), tab.earlier()), (None, vec![2, 1]));
        assert_eq!(tab.listed()[1].time_played(), Some(65000));
        assert_eq!(tab.draft().sheet.now(), [Some(Cell::Number(3)), Some(Cell::Number(1)), None, None]);
        assert_eq!((&*tab.draft().typed.text, &*tab.check_form().text), ("1 2\n\nGoal:\n2,1/3,0", "ul"));
        assert_eq!((tab.player().settings.speed, tab.player().bests.all().len()), (Speed::Double, 1));
        assert_eq!(tab.picture().photo.as_ref().unwrap().width, 3);
        tab.reload();
    }
    assert_eq!(tab.act(SavedAction::Resume(GameId(2))).game().review().unwrap().0.detours(), [0]);
}

#[test]
fn a_damaged_or_newer_record_is_set_aside_unchanged() {
    let (old, new) = (sample("version-1"), sample("version-2")["local"].take());
    for (records, key, field, value) in [
        (&old, OLD_GAMES, "/version", json!(2)),
        (&old, OLD_GAMES, "/game/start", json!("1,1/2,0")),
        (&old, OLD_GAMES, "/game/goal", json!("1,2/3,0")),
        (&old, OLD_GAMES, "/game/pushes", json!("d d")),
        (&old, OLD_GAMES, "/game/made", json!(4)),
        (&old, OLD_GAMES, "/game/route/moves", json!("dr")),
        (&old, OLD_GAMES, "/game/route/lower_bound", json!(4)),
        (&old, OLD_GAMES, "/earlier/0/pushes", json!("é")),
        (&new, "slidestar.games.1", "/version", json!(4)),
        (&new, "slidestar.games.1", "/route/shorter/moves", json!("r")),
        (&new, "slidestar.games.2", "/review/moves", json!("uu")),
        (&new, "slidestar.games.3", "", json!(["junk"])),
        (&new, "slidestar.player", "/bests/0/rows", json!(0)),
        (&new, "slidestar.picture", "/address", json!("picture.jpg")),
        (&new, "slidestar.drafts", "/board/tapped/0", json!("3x3")),
    ] {
        let mut records = records.clone();
        *records[key].pointer_mut(field).unwrap() = value;
        let browser = browser_with(&records);
        assert_eq!(browser.visit().shuffle(3, 3).save().trouble(), Some(Trouble::SetAside), "{key}{field}");
        let aside = browser
            .storage
            .keys_with("")
            .into_iter()
            .find(|name| name.starts_with(&format!("{key}.set-aside.")));
        assert_eq!(browser.storage.read(&aside.unwrap()), Some(records[key].to_string()));
        assert_eq!(browser.visit().save().trouble(), None);
    }
}

#[test]
fn old_records_open_and_stay_until_the_database_has_them() {
    for fault in [
        |browser: &Browser| browser.database.is_full.clone(),
        |browser: &Browser| browser.database.is_missing.clone(),
    ] {
        let browser = browser_with(&sample("version-1"));
        fault(&browser).set(true);
        let mut tab = browser.visit();
        assert_is_version_1_sample(&tab);
        assert_eq!(tab.refresh().trouble(), Some(Trouble::CannotSave));
        assert!(browser.storage.read(OLD_GAMES).is_some());
        fault(&browser).set(false);
        assert_is_version_1_sample(tab.refresh());
        assert_is_version_1_sample(&browser.visit());
        assert_eq!(browser.storage.read(OLD_GAMES), None);
    }
}

/// The samples with a scanned game all come from one visit, in which a first game was solved by hand.
fn assert_is_scanned_sample(tab: &Tab) {
    let old = sample("version-2-scanned");
    let cutout = tab.game().play.cutout.as_ref().unwrap();
    assert_eq!(cutout.photo.address, old["session"]["slidestar.tab"]["game"]["cutout"][0]["address"]);
    assert_eq!(tab.picture().photo.as_ref().unwrap().address, old["local"]["slidestar.picture"]["address"]);
    assert_eq!((tab.position(), tab.earlier()), (("2,3,4/1,0,5/7,6,8".into(), 1), vec![3]));
    assert_eq!((tab.player().results.recent()[0].score.steps, &*tab.draft().typed.text), (3, "1 2 3"));
    assert_eq!((tab.browser.database.keys_with("picture.").len(), tab.trouble()), (2, None));
}

#[test]
fn version_2_opens_with_its_scanned_game_and_leaves_web_storage() {
    let sample = sample("version-2-scanned");
    let session = memory_with(&sample["session"]);
    let mut tab = browser_with(&sample["local"]).load(session.clone(), Link::default(), None);
    assert_is_scanned_sample(tab.save());
    assert_eq!(
        (tab.browser.storage.keys_with(""), session.keys_with("")),
        (vec!["slidestar.changed".into()], vec![])
    );
    assert_is_scanned_sample(tab.reload().save());
    assert_is_scanned_sample(tab.browser.visit().save());
}

#[test]
fn a_game_that_only_its_tab_had_room_for_in_version_2_is_kept() {
    let mut sample = sample("version-2-scanned");
    sample["local"].as_object_mut().unwrap().retain(|_, record| record.get("cutout").is_none());
    let tab = browser_with(&sample["local"]).load(memory_with(&sample["session"]), Link::default(), None);
    assert_is_scanned_sample(tab.browser.visit().save());
}

#[test]
fn version_3_opens_whole() {
    let (sample, mut browser) = (sample("version-3"), browser_with(&sample("version-3")["local"]));
    browser.database = memory_with(&sample["database"]);
    assert_is_scanned_sample(browser.load(memory_with(&sample["session"]), Link::default(), None).save());
}

#[test]
fn each_version_of_the_export_imports_whole() {
    for name in ["export-1", "export-3"] {
        let mut tab = Browser::new(0).visit();
        assert_is_scanned_sample(tab.import(&sample(name).to_string()).reload().save());
    }
}
