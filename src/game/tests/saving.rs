//! Stored games, the timer and personal bests.

use serde_json::{Value, from_value, json, to_value};

use super::*;
use crate::puzzle::Random;

fn sample(key: &str) -> Value {
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/version-1.json"));
    serde_json::from_str::<Value>(&text.unwrap()).unwrap()[key].take()
}

fn resume(saved: Value) -> Option<Game> {
    let games = from_value::<SavedGames>(saved).ok()?.checked()?;
    Some(Game::new(Player::default(), Some(games), Link::default(), 0))
}

#[test]
fn version_1_is_saved_again_with_nothing_lost() {
    let mut expected = sample("slidestar.game");
    (expected["earlier"][0]["route"], expected["earlier"][0]["shortest"]) = (Value::Null, Value::Null);
    assert_eq!(to_value(resume(sample("slidestar.game")).unwrap().saved_games()).unwrap(), expected);
    let player = from_value::<Player>(sample("slidestar.player")).unwrap().checked();
    assert_eq!(to_value(player).unwrap(), sample("slidestar.player"));
}

#[test]
fn a_record_that_does_not_replay_is_refused() {
    for (field, value) in [
        ("/version", json!(2)),
        ("/game/start", json!("1,1/2,0")),
        ("/game/goal", json!("1,2/3,0")),
        ("/game/pushes", json!("d d")),
        ("/game/made", json!(4)),
        ("/game/route/moves", json!("dr")),
        ("/game/route/lower_bound", json!(4)),
        ("/earlier/0/pushes", json!("é")),
    ] {
        let mut saved = sample("slidestar.game");
        *saved.pointer_mut(field).unwrap() = value;
        assert!(resume(saved).is_none(), "{field}");
    }
}

#[test]
fn a_resumed_game_plays_on_as_the_first_would() {
    let (mut game, mut random) = (game_with_route(), Random::new(2));
    for _ in 0..500 {
        let mut resumed = resume(to_value(game.saved_games()).unwrap()).unwrap();
        let actions =
            [Action::Undo, Action::Redo, Action::Previous, Action::Next, Action::Press(random.below(9))];
        let action = &actions[random.below(actions.len())];
        assert_eq!(after(&mut resumed, [action.clone()]), after(&mut game, [action.clone()]));
        assert_eq!(place(&resumed), place(&game));
    }
}

/// Goes round a 2×2 until it is solved, with `pause` milliseconds before each move.
fn circle(game: &mut Game, pause: f64) {
    for direction in [Up, Left, Down, Right].into_iter().cycle() {
        if game.is_solved() {
            return;
        }
        game.set_time(game.now + pause);
        game.apply(Action::Arrow(direction));
    }
}

#[test]
fn bests_come_only_from_the_first_finish_of_an_unaided_random_game() {
    let deal = || {
        let mut game = new_game();
        game.apply(Action::Shuffle { shape: Shape::new(2, 2).unwrap(), seed: 5 });
        game
    };
    let coach = |coach| Action::Configure(Settings { coach, ..Settings::default() });
    for help in [vec![Action::Hint], vec![Action::Solve], vec![coach(true), coach(false)]] {
        let mut game = deal();
        after(&mut game, help);
        circle(&mut game, 100.0);
        assert_eq!((game.bests(), game.time_played()), (&[][..], None));
    }
    let mut game = deal();
    circle(&mut game, 100.0);
    let moves = game.moves_made();
    let best = Best { columns: 2, rows: 2, milliseconds: 100 * (moves as u32 - 1), moves };
    after(&mut game, [Action::ReviewGame, Action::Undo]);
    circle(&mut game, 500.0);
    assert_eq!((game.bests(), game.time_played()), (&[best][..], Some(best.milliseconds)));
}
