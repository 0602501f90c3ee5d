//! Results, the daily streak, Restart, and export and import.

use super::*;
use crate::game::records::{Results, Score};

fn finished() -> Tab {
    let mut tab = Tab::at(NEAR);
    tab.all([Up, Left, Left].map(Arrow));
    tab
}

#[test]
fn only_a_first_finish_by_hand_is_a_result_and_only_an_unaided_one_is_a_score() {
    let mut tab = finished();
    tab.act(Undo).act(Arrow(Left)).reload();
    assert_eq!(
        (tab.player().results.recent().len(), tab.score()),
        (1, Some(Score { steps: 3, seconds: None }))
    );

    assert!(Tab::with_route(NEAR).act(Seek(3)).player().results.recent().is_empty());
    let mut tab = Tab::with_route(NEAR);
    tab.all([Up, Left, Left].map(Arrow));
    assert!(tab.player().results.recent()[0].helped && tab.score().is_none());
}

#[test]
fn restart_keeps_the_moves_as_an_earlier_game_and_sets_no_best() {
    let mut tab = Browser::new(0).visit();
    while tab.shuffle(2, 2).circle(1).game().play.is_solved() {}
    let start = tab.game().play.start().to_string();
    assert_eq!(tab.act(Action::Restart).position(), (start, 0));
    assert_eq!(tab.earlier()[0], 1);
    let bests = tab.player().bests.clone();
    assert!(tab.circle(12).game().play.is_solved() && tab.player().bests == bests);
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years() {
    let streak = |dates: &[u64], today| {
        let mut results = Results::default();
        dates.iter().for_each(|&date| results.mark_day(date));
        results.streak(today)
    };
    assert_eq!(streak(&[20271230, 20271231, 20280101], 20280101), 3);
    assert_eq!(streak(&[20280228, 20280229, 20280301], 20280302), 3);
    assert_eq!(streak(&[20280228, 20280301], 20280301), 1);
    assert_eq!(streak(&[20270228, 20270301], 20270301), 2);
    assert_eq!(streak(&[20270430, 20270501], 20270501), 2);
    assert_eq!(streak(&[20270731, 20270801], 20270801), 2);
    assert_eq!(streak(&[20270731], 20270802), 0);
}

#[test]
fn an_import_adds_to_what_is_there_and_a_second_adds_nothing() {
    let mut source = finished();
    let file = source.coach(true).open(link(FAR)).circle(2).export().remove(0);
    let mut tab = Browser::new(1).open(link(UNSOLVABLE));
    tab.circle(1);
    for _ in 0..2 {
        tab.import(&file);
        tab.reload();
        assert_eq!((tab.made(), tab.earlier()), (1, vec![2, 3]));
        assert_eq!(tab.player(), source.player());
    }
}

#[test]
fn a_file_with_any_one_character_changed_imports_nothing() {
    let (file, mut tab) = (finished().export().remove(0), Browser::new(1).visit());
    let before = tab.export();
    for place in 0..file.len() {
        let other = if &file[place..=place] == "7" { "8" } else { "7" };
        tab.import(&[&file[..place], other, &file[place + 1..]].concat());
        assert_eq!(tab.verdict(), Verdict::Notice(Notice::BadBackup(Refusal::NotABackup)), "at {place}");
    }
    assert_eq!(tab.export(), before);
}
