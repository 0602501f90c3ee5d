//! The puzzle of the day.

use std::collections::HashSet;

use super::*;
use crate::game::daily::{Daily, day_before};

#[test]
fn each_day_has_the_next_number_and_another_board() {
    let dates = std::iter::successors(Some(20_290_101), |&date| Some(day_before(date)));
    let days: Vec<_> = dates.take_while(|&date| date >= 20_260_101).map(Daily).collect();
    assert!(days.iter().rev().zip(1..).all(|(daily, number)| daily.number() == number));
    let boards: HashSet<_> = days[..365].iter().map(|daily| daily.puzzle().start().to_string()).collect();
    assert_eq!(boards.len(), 365);
}

#[test]
fn the_proven_par_grows_from_monday_to_sunday() {
    let browser = Browser::new(0);
    let par = |date| {
        browser.date.set(date);
        browser.visit().act(ShuffleAction::Daily).serve().game().comparison.par().unwrap()
    };
    // 4 January 2027 is a Monday.
    let pars: Vec<_> = (20_270_104..=20_270_110).map(par).collect();
    assert!(pars.is_sorted() && pars[0] <= 14 && pars[6] >= 42, "{pars:?}");
}

#[test]
fn it_goes_on_until_midnight_and_then_still_counts_for_its_day() {
    let mut tab = Tab::at(NEAR);
    tab.browser.date.set(20_270_104);
    let position = tab.act(ShuffleAction::Daily).circle(3).position();
    let id = tab.game().id;
    assert_eq!(tab.shuffle(3, 3).reload().act(ShuffleAction::Daily).position(), position);
    tab.browser.date.set(20_270_105);
    tab.act(ShuffleAction::Daily);
    assert_eq!((tab.game().origin.daily(), tab.made()), (Some(Daily(20_270_105)), 0));
    tab.finish(0).act(SavedAction::Resume(id)).finish(0);
    assert_eq!(tab.player().results.streak(20_270_105), 2);
}

#[test]
fn watching_its_route_earns_no_day_and_a_later_finish_by_hand_does() {
    let mut tab = Tab::at(NEAR);
    tab.browser.date.set(20_270_104);
    tab.act(ShuffleAction::Daily).act(Solve).serve().act(Seek(99));
    assert_eq!((tab.stars(), tab.player().results.streak(20_270_104)), (Some(0), 0));
    tab.act(ShuffleAction::Daily).finish(0).serve();
    assert_eq!((tab.stars(), tab.player().results.streak(20_270_104)), (Some(2), 1));
}
