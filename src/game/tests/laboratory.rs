//! The search laboratory, and the page's door to it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::*;
use crate::engine::study::{Heuristic, Method};
use crate::game::laboratory::LabAction::{self, Restart, Show, Skip, Step, StepBack};
use crate::game::laboratory::RaceSetAction::{self, Start, Type};
use crate::game::laboratory::{Fate, Laboratory, Moment, Notes, Stage};
use crate::game::link::{Search, Section};
use crate::puzzle::Puzzle;

/// One of the two 3×3 boards that need 31 moves. Its later iterations take several stretches.
const FARTHEST: &str = "8,6,7/2,5,4/3,0,1";

impl Laboratory {
    fn at(fragment: &str) -> Self {
        let mut lab = Self::open(
            &Notes { fragment: fragment.into(), kept: Rc::default() },
            format!("board={NEAR}").into(),
        );
        lab.serve();
        lab
    }

    fn serve(&mut self) -> &mut Self {
        while let Some(job) = self.jobs().into_iter().next() {
            replies_to(&job)
                .into_iter()
                .for_each(|reply| self.apply(LabAction::Reply(Box::new(job.clone()), reply)));
        }
        self
    }

    fn act(&mut self, action: impl Into<LabAction>) -> &mut Self {
        self.apply(action.into());
        self.serve()
    }

    fn reloaded(&self) -> Self {
        Self::open(&self.notes(), Rc::default())
    }

    fn moves(&self) -> Vec<Move> {
        self.tree().map(|tree| tree.moves_to(tree.present)).unwrap()
    }

    fn puzzle(&self) -> Puzzle {
        self.specimen.puzzle.clone().unwrap()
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
fn the_steps_of_ida_star_are_the_textbooks_from_the_first_to_the_goal() {
    let mut lab = Laboratory::at(&format!("board={FARTHEST}&explore=steps&estimate=manhattan"));
    let mut longest = 0;
    for bound in (21..=31).step_by(2) {
        let mut log = Vec::new();
        let is_found = textbook(&lab.puzzle(), &mut Vec::new(), bound, &mut log);
        longest = longest.max(log.len());
        assert!(matches!(lab.findings.walk.moment(), Some(Moment::Beginning(_))));
        for (branch, is_cut) in log.into_iter().skip(1) {
            lab.act(Step);
            assert_eq!(
                (lab.moves(), matches!(lab.findings.walk.moment(), Some(Moment::Cut(_)))),
                (branch, is_cut)
            );
        }
        let end =
            if is_found { Moment::Goal { length: 31 } } else { Moment::Exhausted { next_bound: bound + 2 } };
        assert_eq!(lab.act(Step).findings.walk.moment(), Some(end));
        assert_eq!(lab.findings.walk.least_cut(), Some(bound + 2));
        lab.act(Step);
    }
    assert!(longest > 4000, "the walk must cross from one stretch to the next");
}

#[test]
fn back_retraces_every_step_from_the_goal_and_holds_only_a_stretch() {
    let mut lab = Laboratory::at(&format!("board={FARTHEST}&explore=steps"));
    let shown = |lab: &Laboratory| (lab.findings.walk.moment(), lab.moves(), lab.findings.walk.least_cut());
    let mut steps = vec![shown(&lab)];
    while !lab.is_over() {
        steps.push(shown(lab.act(Step)));
    }
    lab.act(Restart);
    for bound in (21..=31).step_by(2) {
        assert_eq!((lab.findings.walk.trace().unwrap().bound, lab.is_over()), (bound, false));
        lab.act(Skip);
    }
    while let Some(step) = steps.pop() {
        assert_eq!(shown(&lab), step, "step {}", steps.len());
        assert!(lab.findings.walk.trace().unwrap().visits.len() < 2100);
        assert_eq!(lab.can_step_back(), !steps.is_empty());
        lab.act(StepBack);
    }
}

#[test]
fn each_step_expands_the_head_of_the_frontier_and_the_counts_are_the_races() {
    let informed = Heuristic::ALL.map(|heuristic| (Search::AStar, heuristic, Method::AStar(heuristic)));
    for board in ["4,1,3/7,5,6/8,2,0", "0,2,4/1,5,3/7,8,6", "5,1,3,4/2,0,7,8/9,6,10,11"] {
        for (search, heuristic, method) in
            informed.into_iter().chain([(Search::BreadthFirst, Heuristic::Manhattan, Method::BreadthFirst)])
        {
            let mut lab = Laboratory::at(&format!(
                "board={board}&explore=steps&search={}&estimate={}",
                search.name(),
                heuristic.name()
            ));
            while !lab.is_over() {
                let (before, after) = (lab.tree().unwrap(), lab.act(Step).tree().unwrap());
                if !lab.is_over() || search == Search::AStar {
                    assert_eq!(after.present, before.frontier[0], "{board} by {method:?}");
                }
                assert_eq!(after.nodes[after.present].fate, Fate::Expanded);
            }
            let (moves, nodes) = (lab.moves(), lab.tree().unwrap().nodes.len());
            assert!(lab.findings.expanding.stage() == Some(Stage::Goal) && lab.puzzle().is_solved_by(&moves));
            lab.methods = vec![method];
            let lane = lab.act(Show(Section::Race)).findings.race.lane(method);
            assert_eq!((lane.length, lane.nodes), (Some(moves.len()), nodes as u64), "{board} by {method:?}");
        }
    }
}

#[test]
fn it_opens_on_an_example_in_which_every_search_turns_back() {
    let mut lab = Laboratory::at("explore=steps");
    for search in Search::ALL {
        lab.act(LabAction::ChooseSearch(search)).act(LabAction::Run(true));
        let ticks = (0..2000).take_while(|_| lab.act(LabAction::Tick).is_running).count();
        assert!(lab.is_over() && lab.moves().len() == 10 && ticks > 12, "{search:?} took {ticks}");
    }
}

#[test]
fn any_board_is_searched_or_says_why_not() {
    for (fields, length) in [
        (format!("board={FAR}&metric=pushes"), Some(19)),
        ("board=a,a,b/b,0,c&goal=a,a,b/b,c,0".into(), Some(1)),
        ("board=A,B,A/B,0,A/B,A,B&goal=A,A,A/B,B,B/A,B,0".into(), Some(8)),
        ("board=4,1,3/7,5,6/8,2,0&goal=1,2,3/?,?,?/?,?,0".into(), Some(10)),
        (format!("board={GOAL}"), None),
        (format!("board={UNSOLVABLE}"), None),
    ] {
        let mut lab = Laboratory::at(&format!("{fields}&explore=steps&search=a-star"));
        assert_eq!(lab.act(Skip).tree().map(|tree| tree.nodes[tree.present].g), length, "{fields}");
        assert_eq!(lab.reloaded().serve().specimen, lab.specimen);
    }
    let mut lab =
        Laboratory::at("board=15,14,1,6/9,11,4,12/0,10,7,3/13,8,5,2&explore=steps&search=breadth-first");
    assert_eq!(lab.act(Skip).findings.expanding.stage(), Some(Stage::EndOfRecord));
    assert_eq!(lab.act(LabAction::UseGame).act(Skip).moves().len(), 3);
    lab.act(LabAction::Type("1 2 3/4 5 5/7 8 0".into())).act(LabAction::UseTyped);
    assert_eq!((lab.refusal.is_some(), lab.specimen.start().to_string()), (true, NEAR.into()));
}

#[test]
fn only_the_open_section_works_and_a_stopped_race_does_not() {
    let mut lab = Laboratory::at(&format!("board={FAR}&explore=iterations"));
    let mut jobs_after = |action| {
        lab.apply(action);
        lab.jobs().len()
    };
    assert_eq!(jobs_after(Show(Section::Race)), 8);
    assert_eq!(jobs_after(LabAction::StopRace(true)), 0);
    assert_eq!(jobs_after(LabAction::StopRace(false)), 8);
    assert_eq!(jobs_after(LabAction::Enter(Method::IterativeDeepening, false)), 7);
    assert_eq!(jobs_after(Show(Section::Iterations)), 0);
    assert_eq!(jobs_after(LabAction::Choose(Heuristic::Misplaced)), 1);
    assert_eq!(jobs_after(LabAction::Fail(true)), 0);
}

#[test]
fn a_method_without_a_proof_rules_nothing_out_and_another_board_leaves_nothing_of_the_last() {
    let mut lab = Laboratory::at(&format!("board={FAR}&explore=race"));
    let ruled_out = |method| lab.findings.race.lane(method).ruled_out;
    assert_eq!(
        [Method::DepthFirst, Method::Greedy(Heuristic::Manhattan), Method::IterativeDeepening].map(ruled_out),
        [0, 0, 19]
    );
    lab.act(LabAction::UseGame);
    assert_eq!(lab.findings.race.csv(&lab.methods).matches(",solved,3,").count(), 11);
}

#[test]
fn each_counted_route_plays_from_the_start_to_the_goal() {
    let mut lab = Laboratory::at(&format!("board={FARTHEST}&explore=routes"));
    let mut played = BTreeSet::new();
    for index in 0..lab.findings.routes.as_ref().unwrap().examples.len() {
        assert!(lab.act(LabAction::PlayRoute(index)).moves_on_route().is_empty());
        while lab.act(LabAction::Tick).is_running {}
        assert!(lab.moves_on_route().len() == 31 && lab.puzzle().is_solved_by(lab.moves_on_route()));
        played.insert(format!("{:?}", lab.moves_on_route()));
    }
    // The browser test finds this number by breadth-first search.
    assert_eq!(played.len(), 40);
}

#[test]
fn a_reload_returns_to_the_same_step() {
    for search in Search::ALL {
        let mut lab = Laboratory::at(&format!("board={FARTHEST}&explore=steps&search={}", search.name()));
        (0..40).for_each(|_| _ = lab.act(Step));
        assert_eq!(lab.reloaded().serve().tree(), lab.tree(), "{search:?}");
    }
}

#[test]
fn a_set_is_raced_board_by_board_and_its_results_outlast_a_reload_and_a_bad_set() {
    let mut lab = Laboratory::at("explore=race");
    lab.act(RaceSetAction::Show(true)).act(Type(format!("{NEAR}\n{NEAR}\n{FAR}").into())).act(Start);
    let summary = lab.race_set.summary(Method::AStar(Heuristic::Misplaced));
    assert_eq!((summary.solved(), summary.length()), (3, Some(25.0 / 3.0)));
    let (csv, reloaded) = (lab.race_set.csv(&lab.methods), lab.reloaded());
    assert_eq!(csv.lines().count(), 1 + 3 * lab.methods.len());
    assert_eq!(
        (reloaded.race_set.csv(&lab.methods), &reloaded.race_set.typed, reloaded.jobs()),
        (csv, &lab.race_set.typed, Vec::new())
    );

    for (text, why) in [
        (format!("{NEAR}\n{UNSOLVABLE}"), Refusal::UnsolvableInRace { line: 2 }),
        (format!("{NEAR}\n").repeat(101), Refusal::TooManyInRace { most: 100 }),
    ] {
        let set = &lab.act(Type(text.into())).act(Start).race_set;
        assert_eq!((set.refusal.clone(), set.races.len()), (Some(why), 3));
    }
}

#[test]
fn the_sample_of_the_race_follows_the_goal() {
    let mut lab = Laboratory::at("explore=race");
    lab.act(RaceSetAction::Show(true))
        .act(LabAction::Type("1,2,3/0,8,4/7,6,5\nGoal: 1,2,3/8,0,4/7,6,5".into()));
    lab.act(LabAction::UseTyped).apply(Start.into());
    assert_eq!((lab.race_set.refusal.clone(), lab.race_set.races.len()), (None, 12));
    assert_eq!(lab.race_set.races[0].0.goal().to_string(), "1,2,3/8,0,4/7,6,5");
}

#[test]
fn a_link_opens_the_laboratory_and_leaves_the_game_alone() {
    let mut tab = Tab::at(FAR);
    let before = tab.act(Press(4)).position();
    tab.open(Link::of_fragment(&format!("board={NEAR}&explore=race")));
    let notes = Laboratory::open(&tab.laboratory().notes, Rc::default()).notes();
    assert_eq!(&*notes.fragment, format!("board={NEAR}&explore=race&search=ida-star"));
    tab.act(Action::KeepNotes(1, notes.clone())).reload();
    assert_eq!((tab.screen(), &tab.laboratory().notes, tab.position()), (Screen::Laboratory, &notes, before));
    assert_eq!(tab.act(Screen::Play).address().fragment, Some(format!("board={FAR}")));
}

#[test]
fn late_notes_do_not_undo_the_next_link() {
    let [first, second] = [NEAR, FARTHEST].map(|board| format!("board={board}&explore=routes"));
    let mut tab = Tab::at(FAR);
    tab.open(Link::of_fragment(&first));
    let opening = tab.laboratory().openings;
    tab.open(Link::of_fragment(&second));
    tab.act(Action::KeepNotes(opening, Laboratory::at(&first).notes()));
    assert!(tab.laboratory().notes.fragment.starts_with(&second));
}

#[test]
fn a_link_with_an_unknown_name_is_refused_whole() {
    for (fields, why) in [
        ("tree", Refusal::Section),
        ("steps&estimate=a-star", Refusal::Estimate),
        ("steps&search=x", Refusal::Search),
    ] {
        let mut tab = Tab::at(FAR);
        tab.open(Link::of_fragment(&format!("board={FARTHEST}&explore={fields}")));
        assert_eq!((tab.verdict(), tab.board()), (Verdict::Notice(Notice::BadLink(why)), FAR.into()));
    }
}

#[test]
fn studying_the_game_in_play_is_help_and_studying_another_board_is_not() {
    for (is_the_game, stars) in [(false, 3), (true, 2)] {
        let mut tab = Browser::new(0).open(Link::of_fragment("level=2"));
        let board = if is_the_game { tab.board() } else { FAR.into() };
        tab.act(Action::KeepNotes(0, Laboratory::at(&format!("board={board}&explore=routes")).notes()));
        assert_eq!(tab.finish(0).serve().stars(), Some(stars));
    }
}
