//! The timer and personal bests.

use super::*;
use crate::game::Context;
use crate::game::records::Best;

/// A timed 2×2 with one move made, which `circle(ALL)` finishes.
fn timed() -> Tab {
    let mut tab = Browser::new(0).visit();
    while tab.shuffle(2, 2).circle(1).game().play.is_solved() {}
    assert!(tab.game().is_timer_running() && tab.player().bests.all().is_empty());
    tab
}

const ALL: usize = 12;

#[test]
fn finishing_by_hand_asks_for_the_shortest_from_the_start() {
    let mut tab = Tab::at(NEAR);
    tab.all([Down, Up, Up, Left, Left].map(Arrow)).serve();
    assert_eq!(tab.verdict(), Verdict::Solved { length: Moves.of(5), shortest: Some(Shortest::Exactly(3)) });
}

#[test]
fn a_best_comes_from_the_first_finish_and_can_be_removed() {
    let mut tab = timed();
    let began = tab.browser.context().uptime - 100;
    let milliseconds = (tab.circle(ALL).browser.context().uptime - 100 - began) as u32;
    let best = Best { columns: 2, rows: 2, milliseconds, moves: tab.made() };
    tab.act(ReviewAction::ReviewGame).act(Undo).circle(ALL).reload();
    assert_eq!((tab.player().bests.all(), tab.game().time_played()), (&[best][..], Some(milliseconds)));
    assert_eq!(tab.act(SavedAction::DeleteBest(best)).reload().player().bests.all(), []);
}

#[test]
fn the_clock_stands_while_the_page_is_out_of_sight() {
    let mut tab = timed();
    let before = tab.act(Action::Wait).game().time_played();
    tab.page.apply(Action::Wait, Context { is_hidden: true, ..tab.browser.context() });
    assert_eq!(tab.game().time_played(), before);
    assert!(tab.act(Action::Wait).game().time_played() > before);
}

#[test]
fn the_average_is_of_the_last_five_without_the_fastest_and_the_slowest() {
    let (mut tab, mut times) = (Browser::new(0).visit(), Vec::new());
    for _ in 0..7 {
        let average = tab.player().results.average_of_five(Shape::new(3, 3).unwrap());
        assert_eq!(average.is_some(), times.len() >= 5);
        times.insert(0, tab.shuffle(3, 3).finish(times.len()).game().time_played().unwrap());
    }
    times.truncate(5);
    times.sort_unstable();
    let average = tab.reload().player().results.average_of_five(Shape::new(3, 3).unwrap());
    assert_eq!(average, Some(times[1..4].iter().sum::<u32>() / 3));
}

#[test]
fn a_helped_game_sets_no_best() {
    let helps: [fn(&mut Tab) -> &mut Tab; 6] = [
        |tab| tab.act(Action::Hint),
        |tab| tab.act(Solve),
        |tab| tab.all([LessonAction::Begin, LessonAction::End]),
        |tab| tab.coach(true).coach(false),
        |tab| {
            let id = tab.game().id;
            tab.check("1").act(SavedAction::Resume(id))
        },
        |tab| {
            tab.save().browser.visit().act(Solve).save();
            assert_eq!(tab.refresh().verdict(), Verdict::Notice(Notice::HelpedElsewhere));
            tab
        },
    ];
    for help in helps {
        let mut tab = timed();
        assert!(help(&mut tab).circle(ALL).game().play.is_solved());
        assert_eq!((tab.player().bests.all(), tab.game().time_played()), (&[][..], None));
    }
}

#[test]
fn the_coach_of_another_tab_leaves_a_timed_game_alone() {
    let mut tab = timed();
    tab.save().browser.open(link(NEAR)).coach(true).save();
    assert!(tab.refresh().player().settings.coach && tab.game().is_timer_running());
    assert_eq!(tab.circle(ALL).save().player().bests.all().len(), 1);
}
