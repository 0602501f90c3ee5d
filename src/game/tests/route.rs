//! Solve and playback.

use super::*;
use crate::game::job::Pace;
use crate::game::play::Slide;

/// A 2×2 is a ring of twelve positions, so there are two ways to the goal.
pub const RING: &str = "0,1/3,2";
pub const SHORT_WAY: [Move; 2] = [Right, Down];
pub const LONG_WAY: [Move; 10] = [Down, Right, Up, Left, Down, Right, Up, Left, Down, Right];

#[test]
fn playback_runs_to_the_goal_and_rewinding_lowers_the_count() {
    let mut tab = Tab::with_route(NEAR);
    assert_eq!(tab.verdict(), Verdict::Route { length: Moves.of(3), lower_bound: 3 });
    assert_eq!(tab.act(Tick).position(), (NEAR.into(), 0));
    assert_eq!(tab.all([PlaybackAction::Play, Tick, Tick]).position(), (GOAL.into(), 3));
    assert!(!tab.is_playing());
    assert_eq!(tab.verdict(), Verdict::Solved { length: Moves.of(3), shortest: Some(Shortest::Exactly(3)) });
    assert_eq!(tab.all([Seek(1), Previous, Previous]).position(), (NEAR.into(), 0));
    assert_eq!(tab.act(Seek(99)).position(), (GOAL.into(), 3));
}

#[test]
fn the_route_shows_only_while_the_board_is_on_it() {
    let mut tab = Tab::with_route(NEAR);
    tab.act(Arrow(Up));
    assert_eq!(
        (tab.place(), tab.marked_slide()),
        (Some(1), Some(Slide { tile: Tile::numbered(7), direction: Left, tiles: 1 }))
    );
    tab.act(PlaybackAction::Play).act(Arrow(Down));
    assert_eq!((tab.place(), tab.is_playing()), (None, false));
    assert_eq!(tab.act(Undo).place(), Some(2));
}

#[test]
fn a_late_answer_is_dropped() {
    let shuffle = ShuffleAction::Shuffle(Shape::new(3, 3).unwrap());
    for interruption in [Action::Cancel, Arrow(Up).into(), shuffle.into(), Solve.into()] {
        let mut tab = Tab::at(NEAR);
        let job = tab.act(Solve).search().unwrap();
        tab.act(interruption).reply(&job, replies_to(&job).pop().unwrap());
        assert_eq!(tab.place(), None);
        assert!(!tab.jobs().contains(&job));
    }
}

#[test]
fn an_unsolvable_board_is_never_searched() {
    let mut tab = Tab::at(UNSOLVABLE);
    assert_eq!(tab.verdict(), Verdict::Unsolvable);
    tab.act(Solve);
    assert_eq!((tab.verdict(), tab.search()), (Verdict::Notice(Notice::NoRoute), None));
}

#[test]
fn a_failed_solver_is_left_alone_until_the_next_solve() {
    let mut tab = Tab::at(NEAR);
    tab.act(Solve).act(Action::SolverFailed { had_loaded: true });
    assert_eq!((tab.verdict(), tab.jobs()), (Verdict::Notice(Notice::SolverDied), vec![]));
    assert_eq!(tab.act(Solve).verdict(), Verdict::Searching);
}

#[test]
fn solve_at_the_end_of_a_route_keeps_it() {
    let mut tab = Tab::with_route(NEAR);
    assert_eq!(tab.act(Seek(3)).act(Solve).serve().place(), Some(3));
    assert_eq!(tab.act(Seek(0)).board(), NEAR);
}

#[test]
fn a_shorter_route_replaces_one_that_is_not_yet_in_use() {
    let mut tab = Tab::at(RING);
    tab.act(Solve).find(&LONG_WAY).find(&SHORT_WAY);
    assert_eq!(tab.verdict(), Verdict::Unproven { length: Moves.of(2) });
}

#[test]
fn the_offer_of_a_shorter_route_survives_a_reload() {
    let mut tab = Tab::at(RING);
    tab.act(Solve).find(&LONG_WAY).act(Next).find(&SHORT_WAY).reload();
    assert_eq!((tab.place(), tab.game().moves_to_save()), (Some(1), Some(Moves.of(6))));
    assert_eq!(tab.act(RouteAction::TakeShortcut).game().track().unwrap().remaining().len(), 3);
    assert!(tab.act(Seek(3)).game().play.is_solved());
}

#[test]
fn keep_going_lifts_the_time_limit_also_after_a_reload() {
    let mut tab = Tab::at(RING);
    let job = tab.act(Solve).find(&LONG_WAY).act(Action::Cancel).search().unwrap();
    assert_eq!(job.pace, Pace::Paused);
    tab.reply(&job, Reply::Progress(Event::Forecast(crate::engine::Forecast { seconds: 9000.0, done: 0.0 })));
    assert_eq!(tab.act(RouteAction::KeepGoing).search(), Some(Job { pace: Pace::Unlimited, ..job }));

    let preparation = tab.reload().jobs().remove(0);
    tab.reply(&preparation, Reply::Progress(Event::TablesOffered { bytes: 500 }));
    assert_eq!(tab.tables().bytes_to_build(), Some(500));
    assert_eq!(
        tab.game().solving().unwrap().answer().unwrap().forecast.map(|left| left.seconds),
        Some(9000.0)
    );
    assert_eq!(tab.act(RouteAction::KeepGoing).search().unwrap().pace, Pace::Unlimited);
    assert_eq!(tab.serve().verdict(), Verdict::Route { length: Moves.of(2), lower_bound: 2 });
}

#[test]
fn the_proof_leaves_a_route_in_use_alone_and_comes_even_at_the_goal() {
    let mut tab = Tab::at(RING);
    tab.act(Solve).find(&LONG_WAY).act(Seek(LONG_WAY.len()));
    assert!(!tab.game().solving().unwrap().answer().unwrap().is_proven());
    let answer = tab.serve().game().solving().unwrap().answer().unwrap();
    assert_eq!(answer.shown.solution().moves, LONG_WAY);
    assert!(answer.is_proven());
    assert_eq!(answer.shorter.as_ref().unwrap().solution().moves, SHORT_WAY);
}

#[test]
fn an_assistant_works_beside_a_running_search_of_a_big_board_and_its_routes_count() {
    let goal = Goal::BlankLast.board("6x6".parse().unwrap()).unwrap();
    let mut tab = Tab::at(&goal.after_all(&[Up, Left]).unwrap().to_string());
    assert_eq!(tab.act(Solve).assistant_job(1), None, "the first route must not wait for it");
    let job = tab.find(&[Left, Right, Right, Down]).assistant_job(1).unwrap();
    let solution = Solution::unsearched(tab.game().play.puzzle(), vec![Right, Down]);
    tab.reply(&job, Reply::Progress(Event::Improved(solution)));
    assert_eq!(tab.verdict(), Verdict::Route { length: Moves.of(2), lower_bound: 2 });
    assert_eq!((tab.assistant_job(1), tab.search()), (None, None));
    assert_eq!(Tab::at(RING).act(Solve).find(&LONG_WAY).assistant_job(1), None);
}
