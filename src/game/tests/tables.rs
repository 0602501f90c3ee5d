use super::*;
use crate::engine::TableSize;

#[test]
fn tables_are_prepared_again_only_for_another_goal() {
    let mut tab = Tab::at(NEAR);
    assert!(tab.serve().tables().ready() >= Some(TableSize::Small));
    tab.open(link(GOAL));
    assert_eq!((tab.tables().ready().is_some(), tab.jobs().len()), (true, 0));
    tab.open(Link { goal: Some("spiral".into()), ..link(GOAL) });
    assert_eq!((tab.tables().ready(), tab.jobs().len()), (None, 1));
}
