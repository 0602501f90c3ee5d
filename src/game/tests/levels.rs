//! Levels and stars.

use std::collections::HashSet;

use super::*;
use crate::game::levels::{Level, Topic};
use crate::game::link::share_fragment;

fn at_level(number: usize) -> Tab {
    Browser::new(0).open(Link::of_fragment(&format!("level={number}")))
}

#[test]
fn every_par_is_the_shortest_route_and_a_shared_link_is_that_level_again() {
    let mut fragments = HashSet::new();
    for level in Level::all() {
        let mut tab = at_level(level.number);
        assert_eq!(tab.secret_route().len(), level.par, "level {}", level.number);
        let fragment = share_fragment(&tab.game().play, None);
        let friend = Browser::new(1).open(Link::of_fragment(&fragment));
        assert_eq!(friend.game().origin.level().map(|level| level.number), Some(level.number));
        assert_eq!(tab.finish(0).reload().stars(), Some(3), "level {}", level.number);
        fragments.insert(fragment);
    }
    assert!(fragments.len() >= 60 && fragments.len() == Level::all().len());
    assert!(Level::all()[..5].iter().all(|level| level.topic() == Topic::Numbers));
}

#[test]
fn a_level_that_does_not_exist_is_refused() {
    for text in ["0", "61", "x", "-1", ""] {
        let tab = Browser::new(0).open(Link::of_fragment(&format!("level={text}")));
        assert_eq!(tab.verdict(), Verdict::Notice(Notice::BadLink(Refusal::Level)));
    }
}

#[test]
fn stars_follow_the_par_and_a_level_keeps_its_most() {
    // The par is 8, and each detour adds two moves.
    let mut tab = at_level(3);
    for (detours, stars, kept) in [(3, 1, 1), (2, 2, 2), (0, 3, 3), (1, 2, 3)] {
        assert_eq!(tab.finish(detours).serve().stars(), Some(stars));
        assert_eq!(tab.game().judged_moves().unwrap().detours().len(), detours);
        assert_eq!(tab.reload().player().ledger.stars(3), kept);
        tab.act(Action::Restart);
    }
    assert_eq!(tab.next_level().unwrap().number, 4);
    assert_eq!(tab.shuffle(4, 4).next_level().unwrap().number, 4);
    assert_eq!(tab.act(ShuffleAction::Level(60)).next_level().unwrap().number, 1);
}

#[test]
fn help_costs_the_third_star_and_a_move_made_by_playback_costs_all() {
    assert_eq!(at_level(3).act(Action::Hint).serve().finish(0).stars(), Some(2));
    let mut tab = at_level(3);
    assert_eq!(tab.act(Solve).serve().act(Seek(7)).reload().finish(0).stars(), Some(0));
    assert_eq!(tab.player().ledger.stars(3), 0);
    assert_eq!(tab.act(Seek(0)).finish(0).stars(), Some(2));

    let mut tab = at_level(3);
    tab.finish(1).act(ReviewAction::ReviewGame).serve().act(Action::Restart);
    assert_eq!(tab.finish(0).stars(), Some(2));
}

#[test]
fn a_coach_that_was_left_on_costs_no_star() {
    let mut tab = Tab::at(NEAR);
    tab.coach(true).act(ShuffleAction::Level(2)).serve();
    assert_eq!(tab.finish(0).serve().stars(), Some(3));
}

#[test]
fn a_floor_gives_only_the_stars_that_it_proves() {
    let stars = |steps| Shortest::AtLeast(100).stars(steps, false);
    assert_eq!([100, 102, 150, 152].map(stars), [3, 2, 2, 1]);
}
