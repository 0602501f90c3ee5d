//! No way of replacing a game loses it.

use super::*;

const OTHER: &str = "2,3,4/1,5,0/7,6,8";

fn first_visit(board: &str) -> Game {
    Game::new(Player::default(), None, Link { board: Some(board.into()), ..Link::default() }, 0)
}

fn enter(board: &str) -> [Action; 2] {
    [Action::Edit(Edit::Write(board.into())), Action::Submit { seed: 0 }]
}

fn shuffle(seed: u64) -> Action {
    Action::Shuffle { shape: usual_shape(), seed }
}

fn moves_in_earlier(game: &Game) -> Vec<usize> {
    game.earlier().into_iter().map(|kept| kept.moves_made).collect()
}

/// As one tab finds the other's games in storage.
fn meet(game: &mut Game, other: &Game) {
    game.apply(Action::Keep(other.saved_games().checked().unwrap()));
}

#[test]
fn an_entered_board_survives_shuffles_and_links_beside_a_game_in_progress() {
    for replacements in [[shuffle(1), shuffle(2)], [open(GOAL, None, None), open(GOAL, None, None)]] {
        let mut game = first_visit(OTHER);
        game.apply(Action::Arrow(Up));
        after(&mut game, enter(NEAR).into_iter().chain(replacements));
        assert!(game.offers_earlier());
        assert_eq!(after(&mut game, [Action::BringBack(0)]), (NEAR.into(), 0));
        assert!(moves_in_earlier(&game).contains(&1));
    }
}

#[test]
fn a_game_in_progress_outlasts_any_number_of_links_and_checks() {
    let mut game = first_visit(NEAR);
    after(&mut game, [Action::Arrow(Up)]);
    for moves in ["r", "rr", "u", "ur", "urr", "ru"] {
        after(&mut game, [Action::TypeMoves(moves.into()), Action::CheckMoves]);
        assert_eq!(moves_in_earlier(&game), [1]);
    }
    for seed in 0..20 {
        let board = crate::puzzle::Random::new(seed).board(game.goal());
        game.apply(open(&board.to_string(), None, None));
    }
    let place = moves_in_earlier(&game).iter().position(|&made| made == 1).unwrap();
    assert_eq!(after(&mut game, [Action::BringBack(place)]), ("1,2,3/4,5,6/0,7,8".into(), 1));
}

#[test]
fn the_oldest_of_too_many_games_gives_way() {
    let mut game = first_visit(NEAR);
    for made in 1..=6 {
        game.apply(shuffle(made as u64));
        for direction in [Up, Left, Down, Right].into_iter().cycle() {
            if after(&mut game, [Action::Arrow(direction)]).1 == made {
                break;
            }
        }
    }
    assert_eq!(moves_in_earlier(&game), [5, 4, 3, 2]);
}

#[test]
fn a_stale_tab_keeps_what_another_has_played_of_the_same_game() {
    let mut stale = first_visit(OTHER);
    stale.apply(Action::Arrow(Up));
    let mut busy = stale.clone();
    for (direction, made) in [(Right, 2), (Right, 3)] {
        busy.apply(Action::Arrow(direction));
        meet(&mut stale, &busy);
        assert_eq!(moves_in_earlier(&stale), [made]);
        meet(&mut busy, &stale);
        assert_eq!(busy.earlier(), []);
    }
    let mut third = first_visit(NEAR);
    meet(&mut third, &stale);
    assert_eq!(moves_in_earlier(&third), [3]);
}
