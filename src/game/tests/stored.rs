//! The stored formats, and storage that is damaged, newer or refused.

use serde_json::{Value, json};

use super::*;
use crate::game::records::Best;
use crate::game::saved::Trouble;
use crate::game::settings::Speed;

const OLD_GAMES: &str = "slidestar.game";
const ALREADY_SPLIT: &str = "slidestar.game.imported";

fn sample(version: u32) -> Value {
    let path = format!("{}/tests/stored/version-{version}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn memory_with(records: &Value) -> Memory {
    let memory = Memory::default();
    for (key, record) in records.as_object().unwrap() {
        memory.write(key, &record.to_string()).unwrap();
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
    let earlier = &tab.library().all()[0];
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
    assert_eq!(tab.picture().photo.as_ref().unwrap().address, sample(1)["slidestar.picture"]["address"]);
}

#[test]
fn version_1_opens_whole_and_is_read_once() {
    let browser = browser_with(&sample(1));
    let mut tab = browser.visit();
    assert_is_version_1_sample(&tab);
    assert_is_version_1_sample(tab.refresh().reload());
    assert_is_version_1_sample(&browser.visit());
    assert_eq!(browser.storage.read(OLD_GAMES), None);
}

#[test]
fn a_record_of_version_1_that_was_split_before_gives_only_what_has_changed_since() {
    let old = sample(1)[OLD_GAMES].take();
    let mut played_on = old.clone();
    (played_on["game"]["pushes"], played_on["game"]["made"]) = (json!("d r u"), json!(3));
    for (record, made) in [(&old, 1), (&played_on, 3)] {
        let browser = browser_with(&sample(1));
        let mut tab = browser.visit();
        let earlier = tab.library().all()[0].id;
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
    let mut own = sample(1)[OLD_GAMES].take();
    own["game"] = own["earlier"][0].take();
    own["earlier"] = json!([]);
    let tab = browser_with(&sample(1)).load(memory_with(&json!({ OLD_GAMES: own })), Link::default(), None);
    assert_eq!((tab.made(), tab.earlier()), (2, vec![1]));
}

#[test]
fn version_2_opens_whole() {
    let sample = sample(2);
    let mut tab = browser_with(&sample["local"]).load(memory_with(&sample["session"]), Link::default(), None);
    for _ in 0..2 {
        assert_eq!(
            (tab.board(), tab.place(), tab.game().moves_to_save()),
            ("3,1/0,2".into(), Some(1), Some(Moves.of(6)))
        );
        assert_eq!((tab.screen(), tab.follow().seconds), (Screen::Follow, 3));
        assert_eq!((tab.explorer().is_open, tab.trouble(), tab.earlier()), (true, None, vec![2, 1]));
        let [reviewed, timed] = tab.library().all() else { panic!("there are two earlier games") };
        assert_eq!((reviewed.review().unwrap().0.detours(), timed.time_played()), (vec![0], Some(65000)));
        assert_eq!(tab.draft().sheet.now(), [Some(Cell::Number(3)), Some(Cell::Number(1)), None, None]);
        assert_eq!((&*tab.draft().typed.text, &*tab.check_form().text), ("1 2\n\nGoal:\n2,1/3,0", "ul"));
        assert_eq!((tab.player().settings.speed, tab.player().bests.all().len()), (Speed::Double, 1));
        assert_eq!(tab.picture().photo.as_ref().unwrap().width, 3);
        tab.reload();
    }
}

#[test]
fn a_damaged_or_newer_record_is_set_aside_unchanged() {
    let (old, new) = (sample(1), sample(2)["local"].take());
    for (records, key, field, value) in [
        (&old, OLD_GAMES, "/version", json!(2)),
        (&old, OLD_GAMES, "/game/start", json!("1,1/2,0")),
        (&old, OLD_GAMES, "/game/goal", json!("1,2/3,0")),
        (&old, OLD_GAMES, "/game/pushes", json!("d d")),
        (&old, OLD_GAMES, "/game/made", json!(4)),
        (&old, OLD_GAMES, "/game/route/moves", json!("dr")),
        (&old, OLD_GAMES, "/game/route/lower_bound", json!(4)),
        (&old, OLD_GAMES, "/earlier/0/pushes", json!("é")),
        (&new, "slidestar.games.1", "/version", json!(3)),
        (&new, "slidestar.games.1", "/route/shorter/moves", json!("r")),
        (&new, "slidestar.games.2", "/review/moves", json!("uu")),
        (&new, "slidestar.games.3", "", json!("junk")),
        (&new, "slidestar.player", "/bests/0/rows", json!(0)),
        (&new, "slidestar.picture", "/address", json!("picture.jpg")),
        (&new, "slidestar.drafts", "/board/tapped/0", json!("3x3")),
    ] {
        let mut records = records.clone();
        *records[key].pointer_mut(field).unwrap() = value;
        let browser = browser_with(&records);
        assert_eq!(browser.visit().shuffle(3, 3).save().trouble(), Some(Trouble::SetAside), "{key}{field}");
        let aside =
            browser.storage.keys().into_iter().find(|name| name.starts_with(&format!("{key}.set-aside.")));
        assert_eq!(browser.storage.read(&aside.unwrap()), Some(records[key].to_string()));
        assert_eq!(browser.visit().save().trouble(), None);
    }
}

#[test]
fn an_open_tab_never_writes_over_a_newer_record() {
    let mut tab = Tab::at(FAR);
    let (key, newer) = (format!("slidestar.games.{}", tab.save().game().id.0), r#"{"version":3}"#);
    tab.browser.storage.write(&key, newer).unwrap();
    assert_eq!(tab.circle(2).refresh().trouble(), Some(Trouble::CannotSave));
    assert_eq!(tab.browser.storage.read(&key).unwrap(), newer);
    assert_eq!(tab.reload().made(), 2);
}

#[test]
fn what_was_refused_is_saved_once_there_is_room() {
    let mut tab = Tab::at(FAR);
    tab.circle(2).save().browser.storage.is_full.set(true);
    assert_eq!(tab.circle(3).refresh().trouble(), Some(Trouble::CannotSave));
    assert_eq!(tab.reload().made(), 5);
    tab.shuffle(4, 4).circle(1).refresh().browser.storage.is_full.set(false);
    assert_eq!(tab.save().trouble(), None);
    assert_eq!((tab.browser.visit().made(), tab.browser.visit().earlier()), (1, vec![5]));
}

#[test]
fn version_1_opens_and_is_migrated_later_if_there_is_no_room() {
    let browser = browser_with(&sample(1));
    browser.storage.is_full.set(true);
    let mut tab = browser.visit();
    assert_is_version_1_sample(&tab);
    assert_eq!(tab.refresh().trouble(), Some(Trouble::CannotSave));
    browser.storage.is_full.set(false);
    assert_is_version_1_sample(tab.refresh());
    assert_is_version_1_sample(&browser.visit());
    assert_eq!(browser.storage.read(OLD_GAMES), None);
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
