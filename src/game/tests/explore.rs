//! The search panel.

use std::collections::BTreeSet;

use super::*;
use crate::engine::study::Method;
use crate::game::explore::{ExploreAction, Moment, Section};
use crate::puzzle::Puzzle;

/// One of the two 3×3 boards that need 31 moves. Its later iterations take several stretches.
const FARTHEST: &str = "8,6,7/2,5,4/3,0,1";

fn link_to(board: &str, section: &str, estimate: &str) -> Link {
    Link { explore: Some(section.into()), estimate: Some(estimate.into()), ..link(board) }
}

impl Tab {
    fn exploring(board: &str, section: &str) -> Self {
        let mut tab = Browser::new(0).open(link_to(board, section, "manhattan"));
        tab.serve();
        tab
    }

    fn explore(&mut self, action: ExploreAction) {
        self.act(action).serve();
    }
}

/// The textbook's recursive IDA*, which notes the branch at each node, and whether it is cut there.
fn textbook(
    position: &Puzzle,
    branch: &mut Vec<Move>,
    bound: usize,
    log: &mut Vec<(Vec<Move>, bool)>,
) -> bool {
    let h: usize = position.distances().iter().sum();
    let is_cut = branch.len() + h > bound;
    log.push((branch.clone(), is_cut));
    if is_cut || h == 0 {
        return !is_cut;
    }
    [Move::Up, Move::Left, Move::Right, Move::Down].into_iter().any(|step| {
        let Some(next) = position.after(step).filter(|_| branch.last() != Some(&step.opposite())) else {
            return false;
        };
        branch.push(step);
        let is_found = textbook(&next, branch, bound, log);
        branch.pop();
        is_found
    })
}

#[test]
fn the_steps_are_the_textbooks_from_the_first_to_the_goal() {
    let mut tab = Tab::exploring(FARTHEST, "steps");
    let puzzle = tab.game().play.puzzle().clone();
    let mut longest = 0;
    for bound in (21..=31).step_by(2) {
        let mut log = Vec::new();
        let is_found = textbook(&puzzle, &mut Vec::new(), bound, &mut log);
        longest = longest.max(log.len());
        assert!(matches!(tab.explorer().findings.walk.moment(), Some(Moment::Beginning(_))));
        for (branch, is_cut) in log.into_iter().skip(1) {
            tab.explore(ExploreAction::Step);
            let walk = &tab.explorer().findings.walk;
            assert_eq!((walk.moves(), matches!(walk.moment(), Some(Moment::Cut(_)))), (branch, is_cut));
        }
        tab.explore(ExploreAction::Step);
        let end =
            if is_found { Moment::Goal { length: 31 } } else { Moment::Exhausted { next_bound: bound + 2 } };
        assert_eq!(tab.explorer().findings.walk.moment(), Some(end));
        assert_eq!(tab.explorer().findings.walk.least_cut(), Some(bound + 2));
        tab.explore(ExploreAction::Step);
    }
    assert!(longest > 4000, "the walk must cross from one stretch to the next");
}

#[test]
fn back_retraces_every_step_from_the_goal_and_holds_only_a_stretch() {
    let mut tab = Tab::exploring(FARTHEST, "steps");
    let shown = |tab: &Tab| {
        let walk = &tab.explorer().findings.walk;
        (walk.moment(), walk.branch(), walk.least_cut())
    };
    let mut steps = vec![shown(&tab)];
    while !tab.explorer().findings.walk.is_over() {
        tab.explore(ExploreAction::Step);
        steps.push(shown(&tab));
    }
    tab.explore(ExploreAction::Restart);
    (21..=31).step_by(2).for_each(|_| tab.explore(ExploreAction::SkipIteration));
    while let Some(step) = steps.pop() {
        assert_eq!(shown(&tab), step, "step {}", steps.len());
        let walk = &tab.explorer().findings.walk;
        assert!(walk.trace().unwrap().visits.len() < 2100);
        assert_eq!(walk.can_step_back(), !steps.is_empty());
        tab.explore(ExploreAction::StepBack);
    }
}

#[test]
fn skipping_goes_from_bound_to_bound_and_then_to_the_goal() {
    let mut tab = Tab::exploring(FARTHEST, "steps");
    for bound in (21..=31).step_by(2) {
        assert_eq!(tab.explorer().findings.walk.trace().unwrap().bound, bound);
        assert!(!tab.explorer().findings.walk.is_over());
        tab.explore(ExploreAction::SkipIteration);
    }
    assert_eq!(tab.explorer().findings.walk.moment(), Some(Moment::Goal { length: 31 }));
    assert_eq!(
        tab.game().play.board().after_all(&tab.explorer().findings.walk.moves()).as_ref(),
        Some(tab.game().play.goal())
    );
    tab.explore(ExploreAction::Restart);
    assert_eq!(tab.explorer().findings.walk.moment(), Some(Moment::Beginning(None)));
}

#[test]
fn the_clock_moves_only_a_running_walk_and_stops_at_the_goal() {
    let mut tab = Tab::exploring("1,2,3/0,5,6/4,7,8", "steps");
    tab.explore(ExploreAction::Tick);
    assert!(tab.explorer().findings.walk.visited().is_empty());
    tab.explore(ExploreAction::Run(true));
    (0..20).for_each(|_| tab.explore(ExploreAction::Tick));
    assert!(tab.explorer().findings.walk.is_over() && !tab.explorer().findings.walk.is_running);
    tab.explore(ExploreAction::StepBack);
    assert!(!tab.explorer().findings.walk.is_over());
}

#[test]
fn only_the_open_section_works_and_only_until_it_has_its_answers() {
    let mut tab = Tab::exploring(FAR, "iterations");
    let mut studies_after = |action| {
        tab.act(action).jobs().iter().filter(|job| matches!(job.purpose, Purpose::Explore(_))).count()
    };
    assert_eq!(studies_after(Action::Explore(ExploreAction::Show(Section::Race))), 7);
    assert_eq!(studies_after(Action::Explore(ExploreAction::Toggle)), 0);
    assert_eq!(studies_after(Action::Explore(ExploreAction::Toggle)), 7);
    assert_eq!(studies_after(Action::Explore(ExploreAction::Show(Section::Iterations))), 0);
    assert_eq!(studies_after(Action::Explore(ExploreAction::Choose(Method::IdaMisplaced))), 1);
    assert_eq!(studies_after(Next.into()), 1);
    assert_eq!(studies_after(Action::SolverFailed { had_loaded: true }), 0);
}

#[test]
fn another_board_leaves_nothing_of_the_last() {
    let mut tab = Tab::exploring(FAR, "race");
    assert_eq!(tab.explorer().findings.race.csv().matches("ida-tables,solved,19,").count(), 1);
    tab.open(link_to("1,2,3/0,5,6/4,7,8", "race", "tables")).serve();
    assert_eq!(tab.explorer().findings.race.csv().matches(",solved,3,").count(), 9);
}

#[test]
fn each_counted_route_plays_from_the_start_to_the_goal() {
    let mut tab = Tab::exploring(FARTHEST, "routes");
    let count = tab.explorer().findings.routes.as_ref().unwrap().examples.len();
    let mut played = BTreeSet::new();
    for index in 0..count {
        tab.explore(ExploreAction::PlayRoute(index));
        let mut boards = vec![tab.game().play.board().clone()];
        while tab.is_playing() {
            tab.act(Tick);
            boards.push(tab.game().play.board().clone());
        }
        assert_eq!((boards[0].to_string(), tab.made()), (FARTHEST.into(), 31));
        assert!(tab.game().play.is_solved());
        played.insert(boards.iter().map(Board::to_string).collect::<Vec<_>>());
    }
    // The browser test finds this number by breadth-first search.
    assert_eq!(played.len(), 40);
}

#[test]
fn a_link_with_an_unknown_name_is_refused_whole() {
    let mut tab = Tab::exploring(FAR, "race");
    for (section, estimate, why) in
        [("tree", "tables", Refusal::Section), ("steps", "a-star", Refusal::Estimate)]
    {
        tab.open(link_to(FARTHEST, section, estimate)).serve();
        assert_eq!(tab.verdict(), Verdict::Notice(Notice::BadLink(why)));
        assert_eq!(
            (tab.game().play.board().to_string(), tab.explorer().view.section),
            (FAR.into(), Section::Race)
        );
    }
}

#[test]
fn a_reload_returns_to_the_same_step() {
    let mut tab = Tab::exploring(FARTHEST, "steps");
    tab.explore(ExploreAction::SkipIteration);
    (0..9).for_each(|_| tab.explore(ExploreAction::Step));
    let visited = tab.explorer().findings.walk.visited().to_vec();
    assert!(tab.reload().serve().explorer().is_open);
    assert_eq!((tab.explorer().findings.walk.visited(), visited.len()), (&visited[..], 9));
}

#[test]
fn a_set_is_raced_board_by_board_and_a_bad_one_changes_nothing() {
    use crate::game::explore::RaceSetAction::{Show, Start, Type};

    let mut tab = Tab::exploring(NEAR, "race");
    tab.act(Show(true)).act(Type(format!("{NEAR}\n{NEAR}\n{FAR}").into())).act(Start).serve();
    let summary = tab.explorer().race_set.summary(Method::AStar);
    assert_eq!((summary.solved(), summary.length()), (3, Some(25.0 / 3.0)));
    assert_eq!(tab.explorer().race_set.csv().lines().count(), 1 + 3 * Method::ALL.len());

    let too_many = format!("{NEAR}\n").repeat(101);
    for (text, why) in [
        (format!("{NEAR}\n{UNSOLVABLE}"), Refusal::UnsolvableInRace { line: 2 }),
        (too_many, Refusal::TooManyInRace { most: 100 }),
    ] {
        let set = &tab.act(Type(text.into())).act(Start).explorer().race_set;
        assert_eq!((set.refusal.clone(), set.races.len()), (Some(why), 3));
    }
}

#[test]
fn a_board_that_has_no_search_to_show_gives_way_to_an_example() {
    for fragment in
        [format!("board={GOAL}"), format!("board={UNSOLVABLE}"), format!("board={FAR}&metric=pushes")]
    {
        let mut tab = Browser::new(0).open(Link::of_fragment(&fragment));
        tab.act(Screen::Learn).act(Action::Explain(Section::Race)).serve();
        assert!(
            tab.screen() == Screen::Play && tab.explorer().is_open && tab.explored_route().is_some(),
            "{fragment}"
        );
    }
}

#[test]
fn the_race_takes_its_own_sample_under_any_goal_and_a_typed_set_outlasts_a_reload() {
    use crate::game::explore::RaceSetAction::{Show, Start, Type};
    let mut tab = Tab::with_route(NEAR);
    tab.act(Show(true)).open(Link::of_fragment("board=1,2,3/0,8,4/7,6,5&goal=spiral")).act(Start);
    assert_eq!((tab.explorer().race_set.refusal.clone(), tab.explorer().race_set.races.len()), (None, 12));
    let before = tab.all([Type("1,3,4/8,0,2/7,6,5".into()), Start]).explorer().race_set.clone();
    assert_eq!(tab.reload().explorer().race_set, before);
}
