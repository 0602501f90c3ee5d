//! No way of replacing a game loses it.

use super::*;

#[test]
fn an_entered_board_survives_shuffles_and_links_beside_a_game_in_progress() {
    let mut tab = Tab::at(FAR);
    let id = tab.act(Arrow(Up)).enter(NEAR).game().id;
    tab.shuffle(4, 4).shuffle(4, 4);
    tab.open(link(GOAL)).open(link(GOAL)).act(SavedAction::Resume(id));
    assert_eq!(tab.position(), (NEAR.into(), 0));
    assert!(tab.earlier().contains(&1));
}

#[test]
fn a_game_in_progress_outlasts_any_number_of_links_checks_and_routes() {
    let (mut tab, mut random) = (Tab::at(FAR), Random::new(1));
    let (id, position) = (tab.game().id, tab.circle(20).position());
    for moves in ["l", "ll", "u", "ul", "ull", "lu"] {
        assert_eq!(tab.check(moves).earlier(), [20]);
    }
    for _ in 0..120 {
        tab.open(link(&random.board(&GOAL.parse().unwrap()).to_string()))
            .shuffle(3, 3)
            .act(Solve)
            .serve()
            .save();
    }
    assert_eq!(tab.reload().act(SavedAction::Resume(id)).position(), position);
}

#[test]
fn a_link_drops_an_untouched_shuffle_and_no_played_game() {
    let mut tab = Browser::new(0).visit();
    for made in 1..=4 {
        tab.circle(made).shuffle(4, 4);
    }
    assert_eq!(tab.open(link(NEAR)).reload().earlier(), [4, 3, 2, 1]);
}

#[test]
fn the_oldest_of_too_many_games_gives_way() {
    let mut tab = Browser::new(0).visit();
    for made in 1..=103 {
        tab.circle(made).shuffle(4, 4).save();
    }
    assert_eq!(tab.reload().earlier(), Vec::from_iter((4..=103).rev()));
}
