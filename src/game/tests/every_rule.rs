//! Every feature under every mix of rules: all that is written reads back, and all that judges agrees with
//! breadth-first search.

use super::*;
use crate::game::coach::Effect;
use crate::game::link::share_fragment;
use crate::game::play::Slide;
use crate::puzzle::{Metric, Puzzle};
use crate::words::{Language, speak, text};
use crate::{Notation, PuzzleReader, Solver};

const SIZES: [&str; 4] = ["3x2", "2x3", "4x2", "2x2"];
const ROUNDS: usize = 4;

#[test]
fn every_feature_agrees_with_every_other_under_every_mix_of_rules() {
    let (solver, mut random, mut solved) = (Solver::new(), Random::new(1), 0);
    for (round, mix) in (0..ROUNDS).flat_map(|round| Mix::all().map(move |mix| (round, mix))) {
        let case = Case::random(SIZES[round].parse().unwrap(), mix, &mut random);
        speak(Language::ALL[random.below(2)]);
        what_is_written_reads_back(&case);
        let Some(shortest) = case.least_total(&[]) else {
            assert_eq!(solver.solve_puzzle(&case.puzzle()), None, "{case:?}");
            assert_eq!(open(&case).act(Solve).serve().verdict(), Verdict::Notice(Notice::NoRoute));
            continue;
        };
        if shortest > 0 {
            a_route_checks_as_right_however_it_is_written(&case, shortest, &solver);
            hints_lead_to_the_goal_by_a_shortest_route(&case, shortest);
            the_coach_the_review_and_the_checker_judge_alike(&case, &solver, &mut random);
            solved += 1;
        }
    }
    assert!(solved > 100, "{solved}");
}

fn open(case: &Case) -> Tab {
    let tab = Browser::new(0).open(link_to(case));
    assert_is(case, tab.game().play.puzzle(), "its link");
    tab
}

#[track_caller]
fn assert_is(case: &Case, puzzle: &Puzzle, source: &str) {
    let found = (puzzle.to_string(), puzzle.goal_text(), puzzle.parked(), puzzle.metric());
    let given = (case.text(&case.board), case.text(&case.goal), case.parked.as_deref(), case.metric);
    assert_eq!(found, given, "from {source}");
}

fn what_is_written_reads_back(case: &Case) {
    let (puzzle, mut tab) = (case.puzzle(), open(case));
    let (board, goal) = (puzzle.to_string(), puzzle.goal_text());
    let json =
        serde_json::json!({"board": board, "goal": goal, "metric": case.metric, "parked": case.parked});
    let read = |reader: PuzzleReader, text: &str| {
        reader.read_one(text).unwrap_or_else(|error| panic!("{text}: {error}")).puzzle
    };
    assert_is(case, &read(PuzzleReader::new(), &json.to_string()), "JSON");
    let flags = case.parked.iter().fold(PuzzleReader::new(), |reader, parked| reader.with_parked(parked));
    assert_is(case, &read(flags.with_metric(case.metric), &format!("Start: {board}\nGoal: {goal}")), "text");

    let shared = Browser::new(1).open(Link::of_fragment(&share_fragment(&tab.game().play, None)));
    assert_is(case, shared.game().play.puzzle(), "a shared link");
    let mut typist = Browser::new(2).visit();
    assert_is(
        case,
        typist.enter(&json.to_string()).draft().sheet.play(Moves).unwrap().puzzle(),
        "the text box",
    );
    assert_is(
        case,
        tab.act(DraftAction::Correct).reload().draft().sheet.play(Moves).unwrap().puzzle(),
        "a correction",
    );
    assert_is(case, tab.reload().game().play.puzzle(), "a reload");
    assert_is(case, tab.browser.visit().game().play.puzzle(), "the saved game");
}

fn words_of(slide: Slide, tab: &Tab) -> String {
    text!("hint-slide", tile = tab.game().play.rules().label(slide.tile), direction = slide.direction)
}

/// The page and the library both find the text to be a shortest route.
#[track_caller]
fn assert_right(case: &Case, answer: &str, shortest: usize) {
    let attempt = case
        .puzzle()
        .read_moves(answer, None)
        .unwrap_or_else(|error| panic!("{answer} on {case:?}: {error}"));
    assert!(attempt.solves && case.is_goal(&case.after(&attempt.moves)), "{answer} on {case:?}");
    assert_eq!(attempt.steps(case.metric), shortest, "{answer} on {case:?}");
    let mut tab = open(case);
    let Verdict::Checked { attempt, length, shortest: known } = tab.check(answer).serve().verdict() else {
        panic!("{answer} on {case:?} gave {:?}", tab.verdict())
    };
    assert_eq!(
        (attempt.solves, length, known),
        (true, case.metric.of(shortest), Some(Shortest::Exactly(shortest)))
    );
    assert_eq!(tab.game().review().unwrap().0.detours(), [0; 0], "{answer} on {case:?}");
}

fn a_route_checks_as_right_however_it_is_written(case: &Case, shortest: usize, solver: &Solver) {
    let (puzzle, mut tab) = (case.puzzle(), open(case));
    let solution = solver.solve_puzzle(&puzzle).unwrap();
    assert_eq!((solution.length(), solution.lower_bound), (shortest, shortest), "{case:?}");
    for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
        assert_right(case, &puzzle.write_moves(&solution.moves, notation), shortest);
    }

    let verdict = Verdict::Route { length: case.metric.of(shortest), lower_bound: shortest };
    assert_eq!(tab.act(Solve).serve().reload().verdict(), verdict, "{case:?}");
    let rules = tab.game().play.rules().clone();
    let copied = |slide: &Slide| {
        text!("route-copied-move", tile = rules.label(slide.tile), direction = slide.direction)
    };
    let steps = tab.game().track().unwrap().steps;
    assert_right(case, &steps.slides().iter().map(copied).collect::<Vec<_>>().join(", "), shortest);
    tab.all(vec![Next; shortest]);
    assert!(case.is_goal(&case.after(&tab.game().play.history().moves())), "{case:?}");
}

fn hints_lead_to_the_goal_by_a_shortest_route(case: &Case, shortest: usize) {
    let (mut tab, mut words) = (open(case), Vec::new());
    while let Some(slide) = tab.act(Action::Hint).serve().game().hinted_slide() {
        words.push(words_of(slide, &tab));
        tab.act(Press(tab.game().play.board().cell_of(slide.tile).unwrap()));
        assert!(words.len() <= shortest, "{words:?} on {case:?}");
    }
    assert_right(case, &words.join("\n"), shortest);
}

/// Plays single moves, half of them at random, so that pushes are made in parts.
fn the_coach_the_review_and_the_checker_judge_alike(case: &Case, solver: &Solver, random: &mut Random) {
    let (mut tab, mut moves) = (open(case), Vec::new());
    let mut total = case.least_total(&[]).unwrap();
    tab.coach(true);
    while !case.is_goal(&case.after(&moves)) {
        let hinted = tab.act(Action::Hint).serve().game().hinted_slide().unwrap().blank_move();
        let strays = moves.len() < 8 && random.below(2) == 0;
        let legal = |way: &Move| case.slid(&case.after(&moves), *way).is_some();
        let way = Some(Move::ALL[random.below(4)]).filter(|way| strays && legal(way)).unwrap_or(hinted);
        moves.push(way);
        let before = std::mem::replace(&mut total, case.least_total(&moves).unwrap());
        assert!(way != hinted || total == before, "a hint at {moves:?} on {case:?}");
        if tab.act(Arrow(way.opposite())).serve().is_coaching() {
            let advice = tab.game().coach.advice().unwrap();
            let effect =
                if total == before { Effect::Helped } else { Effect::Detour(case.metric.of(total - before)) };
            let left = Case { board: case.after(&moves), ..case.clone() }.least_total(&[]).unwrap();
            assert_eq!(
                (advice.effect, advice.least, advice.most.count),
                (Some(effect), left, left),
                "{moves:?} on {case:?}"
            );
        }
    }

    let steps: Vec<_> = moves.chunk_by(|a, b| case.metric == Metric::Pushes && a == b).collect();
    let left =
        |made: usize| Case { board: case.after(&steps[..made].concat()), ..case.clone() }.least_total(&[]);
    let detours: Vec<_> = (0..steps.len()).filter(|&index| left(index + 1) >= left(index)).collect();
    assert_eq!(tab.reload().game().review().unwrap().0.detours(), detours, "{moves:?} on {case:?}");
    let check = solver.check(&case.puzzle(), &moves).unwrap();
    assert_eq!(
        (check.shortest(), check.first_detour),
        (left(0), detours.first().map(|index| index + 1)),
        "{moves:?} on {case:?}"
    );
}
