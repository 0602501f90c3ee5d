//! A player who presses anything, in any order, with replies that come late.

use std::collections::VecDeque;

use super::*;
use crate::game::lesson::Lesson;
use crate::game::link::Section;
use crate::game::new_game::NewGameForm;

pub fn any_of<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

/// A small puzzle under any mix of rules.
fn any_case(random: &mut Random) -> Case {
    let mix = any_of(random, &Mix::all().collect::<Vec<_>>());
    Case::random(Shape::new(2 + random.below(2), 2).unwrap(), mix, random)
}

fn any_action(random: &mut Random, page: &Page) -> Action {
    let (cell, flag) = (random.below(6), random.below(2) == 0);
    let shape = Shape::new(2 + random.below(2), 2).unwrap();
    let goal = any_of(random, &Goal::NAMED);
    let text =
        any_of(random, &["1,2,3/4,0,5", "4,5,0/1,2,3", "2,1/3,0", "1,2/3,0", "1 1/2 0", "1,2/0,3\n3,1/2,0"]);
    let case = any_case(random);
    let labelled = format!("Start: {}\nGoal: {}", case.text(&case.board), case.text(&case.goal));
    let text = any_of(random, &[text, &labelled]);
    let difficulty = any_of(random, &[Difficulty::Random, Difficulty::Hard, Difficulty::Exactly(cell * 4)]);
    let section = any_of(random, &Section::ALL);
    let side = if flag { Side::Now } else { Side::Goal };
    let tile = Cell::of(any_of(random, &["0", "1", "2", "4", "?", "A", "red"]));
    let edits = [
        Edit::Resize(shape),
        Edit::Spell(any_of(random, &[Alphabet::Numbers, Alphabet::Letters, Alphabet::Colours])),
        Edit::Touch(side, cell),
        Edit::Touch(side, cell / 2),
        Edit::Press(Key::Tile(tile.clone())),
        Edit::Press(Key::Tile(tile)),
        Edit::Press(any_of(random, &[Key::Digit(cell as u8), Key::Erase, Key::Alike, Key::EndNumber])),
        Edit::AimFor(any_of(random, &Layout::ALL)),
        any_of(
            random,
            &[Edit::Remedy, Edit::Done, Edit::SetSlot(flag), Edit::Park(cell), Edit::MakeGap(cell)],
        ),
    ];
    let drafting = [
        DraftAction::Edit(any_of(random, &edits)),
        DraftAction::Edit(any_of(random, &edits)),
        DraftAction::Edit(any_of(random, &edits)),
        any_of(random, &[DraftAction::Write(text.into()), DraftAction::Choose(cell), DraftAction::Undo]),
        DraftAction::Accept(if flag { Screen::Follow } else { Screen::Play }),
    ];
    let within_a_game = [
        Press(cell).into(),
        Undo.into(),
        Redo.into(),
        Action::Hint,
        Solve.into(),
        RouteAction::KeepGoing.into(),
        RouteAction::TakeShortcut.into(),
        any_of(random, &[LessonAction::Watch, LessonAction::Rewind]).into(),
        Action::Cancel,
        Action::Close,
        any_of(random, &[PlaybackAction::Play, Tick, Next, Previous, Seek(cell * 3)]).into(),
        any_of(random, &[FollowAction::Next, FollowAction::Next, FollowAction::Previous]).into(),
        Action::Explore(format!("explore={}", section.name()).into()),
    ];
    let others = [
        ShuffleAction::Shuffle(shape).into(),
        Dialog::NewGame.into(),
        ShuffleAction::Fill(NewGameForm::new(shape, goal, difficulty)).into(),
        ShuffleAction::Start.into(),
        Action::OpenLink(Link { explore: flag.then(|| section.name().into()), ..link(text) }, None),
        Action::OpenLink(link_to(&case), None),
        Action::SetMetric(case.metric),
        SavedAction::Resume(page.library().at_hand().get(cell).map_or(page.game().id, |game| game.id)).into(),
        any_of(random, &[DraftAction::Type, DraftAction::Correct]).into(),
        any_of(random, &Screen::ALL).into(),
        Screen::Play.into(),
        Action::Mend,
        any_of(random, &[LessonAction::Begin, LessonAction::End]).into(),
        ReviewAction::Type(any_of(random, &["lr", "uldr", "1 2 3", "?", "A left", "red"]).into()).into(),
        any_of(random, &[ReviewAction::Check, ReviewAction::ReviewGame, ReviewAction::End]).into(),
        Action::Configure(Settings { coach: flag, difficulty, ..Settings::default() }),
        Action::SolverFailed { had_loaded: flag },
    ];
    match random.below(4) {
        0 => any_of(random, &others),
        1 | 2 if page.screen() == Screen::Check => any_of(random, &drafting).into(),
        _ => any_of(random, &within_a_game),
    }
}

/// Returns whether a route is on screen.
fn check_screen(page: &Page) -> bool {
    let play = &page.game().play;
    assert_eq!(play.start().after_all(&play.history().moves()).as_ref(), Some(play.board()));
    let sheet = &page.draft().sheet;
    if let Ok(puzzle) = sheet.puzzle() {
        assert_eq!(
            (Some(puzzle.to_string()), Some(puzzle.goal_text())),
            (sheet.text(Side::Now), sheet.text(Side::Goal))
        );
        assert_eq!(sheet.remedy().is_some(), !puzzle.is_solvable());
    }
    if let Some(slide) = page.marked_slide() {
        let mut board = play.board().clone();
        assert_eq!((0..slide.tiles).map(|_| board.slide(slide.blank_move())).last(), Some(Some(slide.tile)));
    }
    let Some((route, place)) = page.game().route().or(page.game().lesson().map(Lesson::route)) else {
        return false;
    };
    let moves = &route.solution().moves;
    assert!(play.puzzle().is_goal(&route.start().after_all(moves).unwrap()));
    assert_eq!(route.start().after_all(&moves[..place]).as_ref(), Some(play.board()));
    assert!(route.solution().metric == play.metric() || page.game().lesson().is_some());
    assert!(route.solution().lower_bound <= route.solution().length());
    true
}

/// Jobs with the replies that are still to come. Those of one job keep their order, as a worker's messages do.
#[derive(Default)]
struct Worker {
    jobs: Vec<(Job, VecDeque<Reply>)>,
    unwanted_replies: usize,
}

impl Worker {
    fn begin(&mut self, page: &Page) {
        for job in page.jobs() {
            if !self.jobs.iter().any(|(begun, _)| begun.is_same_work(&job)) {
                let replies = replies_to(&job).into();
                self.jobs.push((job, replies));
            }
        }
    }

    fn deliver_one(&mut self, tab: &mut Tab, random: &mut Random) {
        let place = random.below(self.jobs.len());
        let (job, replies) = &mut self.jobs[place];
        let is_wanted = tab.jobs().iter().any(|wanted| wanted.is_same_work(job));
        let reply = Action::Reply(Box::new(job.clone()), replies.pop_front().unwrap());
        let (mut waited, context) = (tab.page.clone(), tab.browser.context());
        tab.page.apply(reply, context);
        if !is_wanted {
            waited.apply(Action::Wait, context);
            assert_eq!(format!("{:?}", tab.page), format!("{waited:?}"));
            self.unwanted_replies += 1;
        }
        self.jobs.retain(|(_, replies)| !replies.is_empty());
    }
}

#[test]
fn no_order_of_actions_and_replies_shows_a_false_route_or_spoils_the_saved_game() {
    let (mut routes_shown, mut unwanted_replies) = (0, 0);
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let first = if seed % 2 == 0 { link("4,5,0/1,2,3") } else { link_to(&any_case(&mut random)) };
        let mut tab = Browser::new(seed).open(first);
        let mut worker = Worker::default();
        for _ in 0..200 {
            tab.act(any_action(&mut random, &tab));
            worker.begin(&tab);
            while !worker.jobs.is_empty() && random.below(4) > 0 {
                worker.deliver_one(&mut tab, &mut random);
                check_screen(&tab);
            }
            routes_shown += usize::from(check_screen(&tab));
            if random.below(20) == 0 {
                let (history, track) = (tab.game().play.history().clone(), tab.game().track());
                let (shown, puzzle) = (tab.shown(), tab.game().play.puzzle().clone());
                // A wrong link stays in the address while its message does.
                let had_bad_link = tab.address().fragment.is_none();
                // "I lost my place" reopens with a route to follow, which takes the place of a review.
                let keeps_track = tab.screen() != Screen::Lost || tab.game().review().is_none();
                assert_eq!(tab.reload().game().play.puzzle(), &puzzle, "seed {seed}");
                assert_eq!(tab.game().play.history(), &history, "seed {seed}");
                assert!(!keeps_track || tab.game().track() == track, "seed {seed}");
                assert_eq!((tab.shown(), tab.trouble()), (shown, None), "seed {seed}");
                assert!(
                    had_bad_link || !matches!(tab.verdict(), Verdict::Notice(Notice::BadLink(_))),
                    "seed {seed}: {puzzle:?}"
                );
            }
        }
        assert!(!tab.serve().can_cancel(), "seed {seed}");
        unwanted_replies += worker.unwanted_replies;
    }
    assert!(routes_shown > 1000 && unwanted_replies > 1000, "{routes_shown} {unwanted_replies}");
}
