//! What belongs to a puzzle is the same however someone came to it.

use std::collections::{BTreeMap, BTreeSet};

use super::mashing::any_of;
use super::*;
use crate::game::daily::Daily;
use crate::game::levels::Level;
use crate::game::records::Score;
use crate::puzzle::Metric::{self, Pushes};

fn challenge(board: &str, steps: usize) -> Link {
    Link { beat: Some(steps.to_string()), ..link(board) }
}

#[test]
fn a_score_to_beat_keeps_its_metric_and_its_clock() {
    let mut tab = Tab::at(FAR);
    tab.act(Action::SetMetric(Pushes)).open(challenge(NEAR, 3)).act(Arrow(Up)).act(Action::Wait);
    let score = Some(Score { steps: 3, seconds: None });
    assert_eq!((tab.game().play.metric(), tab.game().challenge), (Moves, score));
    let time = tab.game().time_played();
    assert_eq!(tab.act(Action::SetMetric(Pushes)).game().challenge, None);
    assert_eq!(tab.act(Action::SetMetric(Moves)).game().challenge, score);
    assert!(time.is_some() && tab.game().time_played() > time);
}

#[test]
fn a_score_that_comes_late_starts_no_clock_and_a_reply_can_be_played_for() {
    let mut tab = Tab::at(FAR);
    tab.circle(2).open(challenge(FAR, 25));
    assert_eq!((tab.made(), tab.game().challenge.unwrap().steps, tab.game().time_played()), (2, 25, None));
    tab.finish(0).open(challenge(FAR, 19));
    assert_eq!((tab.position(), tab.game().challenge.unwrap().steps), ((FAR.into(), 0), 19));
}

#[test]
fn an_easy_board_with_a_score_to_beat_sets_no_best() {
    let mut tab = Tab::at(NEAR);
    tab.act(Action::Configure(Settings { difficulty: Difficulty::Easy, ..Settings::default() }));
    let board = tab.shuffle(3, 3).serve().board();
    assert!(tab.open(challenge(&board, 99)).finish(0).game().time_played().is_some());
    assert_eq!(tab.player().bests.all(), []);
}

#[test]
fn a_link_goes_on_with_the_game_that_was_played() {
    let mut tab = Tab::at(FAR);
    let position = tab.circle(3).position();
    tab.shuffle(4, 4).circle(1).save();
    assert_eq!(tab.browser.open(link(FAR)).position(), position);
}

/// What the player has seen and done, by the text of each start.
#[derive(Default)]
struct Truth {
    seen: BTreeSet<String>,
    rivals: BTreeMap<String, usize>,
    days: BTreeSet<u64>,
    stars: BTreeMap<usize, usize>,
    finishes: [usize; 4],
}

/// A Monday and a Tuesday.
const DATES: [u64; 2] = [20_270_104, 20_270_105];

fn walk(seed: u64) -> Truth {
    let (browser, mut random, mut truth) = (Browser::new(seed), Random::new(seed), Truth::default());
    browser.date.set(DATES[0]);
    let dailies = DATES.map(|date| Daily(date).puzzle().start().to_string());
    let levels = [1, 2].map(|number| Level::numbered(number).unwrap().puzzle().start().to_string());
    let boards = [&dailies[..], &levels, &["1,2,3/5,0,6/4,7,8".into()]].concat();
    let mut tabs = [0, 1].map(|_| browser.open(link(&boards[4])));
    for step in 0..40 {
        let tab = &mut tabs[random.below(2)];
        let (start, board) = (tab.refresh().game().play.start().to_string(), any_of(&mut random, &boards));
        let is_open = !tab.game().play.is_solved();
        match random.below(14) {
            0 | 1 => _ = tab.open(link(&board)),
            2 => _ = tab.enter(&board),
            3 => _ = tab.act(any_of(&mut random, &[ShuffleAction::Daily, ShuffleAction::Level(1)])),
            4 => _ = tab.open(Link::of_fragment("level=2")),
            5 => {
                tab.open(challenge(&board, 30 + step));
                truth.rivals.insert(board, 30 + step);
            }
            6 => _ = tab.reload(),
            7 => _ = tab.act(Action::SetMetric(any_of(&mut random, &[Moves, Pushes]))),
            8 => _ = tab.act(Action::Restart),
            9 if is_open && random.below(2) == 0 => {
                tab.act(Solve).serve().act(Seek(99));
                truth.seen.insert(start);
            }
            10 => browser.date.set(DATES[1]),
            11.. if is_open && tab.made() == 0 && tab.game().play.metric() == Metric::Moves => {
                let stars = if truth.seen.contains(&start) { 2 } else { 3 };
                assert_eq!(tab.finish(0).serve().stars(), Some(stars), "seed {seed}, step {step}");
                truth.finishes[stars] += 1;
                truth.days.extend(dailies.iter().position(|board| *board == start).map(|day| DATES[day]));
                if let Some(level) = levels.iter().position(|board| *board == start) {
                    truth.stars.entry(level + 1).and_modify(|most| *most = stars.max(*most)).or_insert(stars);
                }
            }
            _ => {}
        }
        let (game, player) = (tab.save().game().clone(), tab.player());
        let (start, note) = (game.play.start().to_string(), format!("seed {seed}, step {step}"));
        let day = dailies.iter().position(|board| *board == start);
        assert_eq!(game.origin.daily(), day.map(|day| Daily(DATES[day])), "{note}");
        let level = levels.iter().position(|board| *board == start);
        assert_eq!(game.origin.level().map(|level| level.number - 1), level, "{note}");
        assert!(game.timer.finished || game.timer.helped == truth.seen.contains(&start), "{note}");
        if let Some(&steps) = truth.rivals.get(&start).filter(|_| game.play.metric() == Moves) {
            assert_eq!(game.challenge.map(|score| score.steps), Some(steps), "{note}");
        }
        assert!(
            DATES.iter().all(|date| player.results.has_day(*date) == truth.days.contains(date)),
            "{note}"
        );
        for level in [1, 2] {
            assert_eq!(player.ledger.stars(level), truth.stars.get(&level).copied().unwrap_or(0), "{note}");
        }
    }
    truth
}

#[test]
fn no_walk_through_links_tabs_reloads_settings_and_midnight_changes_what_a_puzzle_is() {
    let walks: Vec<_> = (0..60).map(walk).collect();
    let finishes = |stars: usize| walks.iter().map(|truth| truth.finishes[stars]).sum::<usize>();
    assert!(finishes(2) > 10 && finishes(3) > 50 && walks.iter().any(|truth| truth.days.len() == 2));
}

#[test]
fn stars_and_help_outlast_a_reload_under_every_rule() {
    let (mut random, mut played) = (Random::new(5), 0);
    for mix in Mix::all().flat_map(|mix| [mix; 3]) {
        let link = link_to(&Case::random(Shape::new(4, 2).unwrap(), mix, &mut random));
        let mut tab = Browser::new(0).open(link.clone());
        if tab.game().play.is_solvable() && !tab.game().play.is_solved() {
            assert_eq!(tab.finish(0).serve().reload().stars(), Some(3), "{link:?}");
            tab.act(Action::Restart).act(Action::Hint).serve().shuffle(4, 4).reload().open(link.clone());
            assert_eq!(tab.finish(0).serve().stars(), Some(2), "{link:?}");
            played += 1;
        }
    }
    assert!(played > Mix::all().count());
}
