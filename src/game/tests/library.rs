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
fn no_played_game_and_no_result_gives_way_and_only_five_unplayed_boards_stay() {
    let (mut tab, mut random) = (Tab::at(NEAR), Random::new(3));
    for detours in 0..150 {
        tab.all([Down, Up].repeat(detours).into_iter().map(Arrow))
            .all([Up, Left, Left].map(Arrow))
            .act(Action::Restart)
            .save();
    }
    for _ in 0..20 {
        tab.open(link(&random.board(&GOAL.parse().unwrap()).to_string()));
    }
    let results = tab.shuffle(4, 4).reload().player().results.recent().len();
    assert_eq!((results, tab.listed().iter().filter(|game| !game.has_handwork).count()), (150, 5));
    assert_eq!(tab.listed().len(), 150 + 5);
}

#[test]
fn a_visit_reads_one_game_however_many_are_stored_and_the_list_reads_a_page() {
    let bytes_to_open = |games| {
        let mut tab = Browser::new(0).visit();
        for _ in 0..games {
            tab.shuffle(4, 4).circle(2).save();
        }
        tab.browser.database.bytes_read.set(0);
        let mut tab = tab.browser.visit();
        let bytes = tab.save().browser.database.bytes_read.get();
        let library = tab.act(SavedAction::List(20)).library();
        assert_eq!(
            (library.listed.as_ref().unwrap().len(), library.has_more_to_list),
            (20.min(games - 1), games > 21)
        );
        bytes
    };
    assert!(bytes_to_open(300) < bytes_to_open(1) + 100);
}

#[test]
fn a_later_visit_finds_a_game_by_its_history_entry_and_by_its_date() {
    let mut tab = Tab::at(FAR);
    let (link, id) = tab.circle(3).entry();
    tab.act(ShuffleAction::Daily).serve().circle(2).shuffle(4, 4).circle(1).save();
    assert_eq!(tab.browser.visit().act(Action::OpenLink(link, Some(id))).made(), 3);
    assert_eq!(tab.browser.visit().act(ShuffleAction::Daily).made(), 2);
}
