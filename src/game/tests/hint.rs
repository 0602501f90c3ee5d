use super::*;
use crate::engine::TableSize;

#[test]
fn hints_reach_the_goal_on_a_board_that_is_not_proven() {
    let mut tab = Tab::at(NEAR);
    tab.shuffle(2, 10);
    for _ in 0..500 {
        let Some(hint) = tab.act(Action::Hint).serve().game().hinted_slide() else { break };
        assert_eq!(tab.act(Arrow(hint.direction)).game().hinted_slide(), None);
    }
    assert!(tab.game().play.is_solved());
}

#[test]
fn a_hint_that_waits_for_tables_shows_their_progress_and_can_be_cancelled() {
    let mut tab = Tab::at(NEAR);
    assert!(!tab.act(Action::Hint).can_cancel());
    let job = tab.search().unwrap();
    tab.reply(&job, Reply::Progress(Event::Building { size: TableSize::Large, done: 0.5 }));
    assert_eq!((tab.tables().percent_built(), tab.can_cancel()), (Some(50), true));
    tab.act(Action::Cancel);
    assert_eq!((tab.verdict(), tab.tables().percent_built(), tab.search()), (Verdict::InPlay, None, None));
}
