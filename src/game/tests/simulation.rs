//! Random play in three tabs, with late saves and missed storage events, judged by a model that knows only
//! what the player saw and did. `SLIDESTAR_SEEDS=5000` makes it run longer.

use std::collections::{HashMap, HashSet};

use super::mashing::any_of;
use super::*;

/// A game's start, and its moves with those that can be redone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Line(String, String);

impl Line {
    fn of(game: &Game) -> Self {
        let moves = game.play.history().pushes().flatten().map(|step| step.to_string()).collect();
        Self(game.play.start().to_string(), moves)
    }

    fn contains(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1.starts_with(&other.1)
    }
}

#[derive(Default)]
struct Model {
    /// Moves by hand that the player has not played over.
    owed: HashSet<Line>,
    times_made: HashMap<Line, usize>,
    /// The starts of the games that have had help or a finish, after which no result counts.
    spent: HashSet<String>,
    fair_lengths: HashSet<usize>,
    unfair_finishes: usize,
}

struct Window {
    tab: Tab,
    history: Vec<(Link, GameId)>,
}

impl Window {
    fn new(tab: Tab) -> Self {
        Self { tab, history: Vec::new() }
    }

    fn start(&self) -> String {
        self.tab.game().play.start().to_string()
    }

    fn change_position(&mut self, action: impl Into<Action>, model: &mut Model) {
        let (action, before) = (action.into(), Line::of(self.tab.game()));
        let is_by_hand = matches!(action, Action::Play(Arrow(_) | Press(_)));
        let after = Line::of(self.tab.act(action).game());
        if after != before {
            model.owed.retain(|line| !before.contains(line) || after.contains(line));
            *model.times_made.entry(after.clone()).or_default() += 1;
            model.owed.extend(is_by_hand.then_some(after));
        }
        if self.tab.game().play.is_solved() {
            if model.spent.insert(self.start()) {
                model.fair_lengths.insert(self.tab.made());
            } else {
                model.unfair_finishes += 1;
            }
        }
    }

    fn finish_by_hand(&mut self, model: &mut Model) {
        for step in self.tab.secret_route() {
            self.change_position(Arrow(step.opposite()), model);
        }
    }

    fn help(&mut self, action: impl Into<Action>, model: &mut Model) {
        model.spent.insert(self.start());
        self.tab.act(action).serve();
    }

    fn act(&mut self, random: &mut Random, model: &mut Model) -> &'static str {
        let tab = &mut self.tab;
        match random.below(32) {
            0..=9 => {
                self.change_position(Press(random.below(9)), model);
                "press"
            }
            10 | 11 => {
                self.change_position(any_of(random, &[Undo, Undo, Redo]), model);
                "undo or redo"
            }
            12 => {
                self.finish_by_hand(model);
                "finish"
            }
            13 => {
                self.help(any_of(random, &[Action::Hint, Solve.into()]), model);
                "help"
            }
            14 => {
                self.change_position(any_of(random, &[Next, Previous, Seek(0), Seek(99)]), model);
                "playback"
            }
            15..=17 => {
                tab.shuffle(3, 3);
                "shuffle"
            }
            18 => {
                self.history.push(tab.entry());
                tab.open(link(&random.board(&GOAL.parse().unwrap()).to_string()));
                "link"
            }
            19 => {
                tab.all(self.history.pop().map(|(link, game)| Action::OpenLink(link, Some(game))));
                "back"
            }
            20 | 21 => {
                let id = tab.listed().get(random.below(3)).map(|game| game.id);
                tab.all(id.map(SavedAction::Resume));
                "resume"
            }
            22 => {
                tab.all(tab.player().bests.all().first().copied().map(SavedAction::DeleteBest));
                "delete the best"
            }
            choice => self.save(choice),
        }
    }

    fn save(&mut self, choice: usize) -> &'static str {
        match choice {
            23 => {
                self.tab.reload();
                "reload"
            }
            24 | 25 => {
                *self = Self::new(self.tab.leave().browser.visit());
                "close and visit"
            }
            26 | 27 => {
                self.tab.refresh();
                "storage event"
            }
            28 => {
                self.tab.begin_saving();
                "begin to save"
            }
            29 => {
                self.tab.leave();
                "hide"
            }
            _ => {
                self.tab.save();
                "save"
            }
        }
    }
}

/// Returns the number of played games that are kept, and the model. Tabs that are `in_touch` save when they lose
/// the focus, and look when they get it, as in a browser. Others act on whatever they last heard.
fn simulate(seed: u64, steps: usize, in_touch: bool) -> (usize, Model) {
    let (browser, mut random, mut model) = (Browser::new(!seed), Random::new(seed), Model::default());
    let mut windows = Vec::from_iter((0..2 + seed % 2).map(|_| {
        let mut tab = browser.visit();
        tab.save();
        Window::new(tab)
    }));
    let (mut log, mut front) = (format!("seed {seed}"), 0);
    for _ in 0..steps {
        if random.below(3) == 0 {
            let left = std::mem::replace(&mut front, random.below(windows.len()));
            for place in [left, front].into_iter().filter(|_| in_touch) {
                windows[place].tab.refresh();
            }
        }
        let done = windows[front].act(&mut random, &mut model);
        let game = &windows[front].tab.game();
        log += &format!(
            "\n{front} {done}: {} {:?} {}",
            game.id.0 % 1000,
            Line::of(game),
            windows[front].tab.made()
        );
        if let Some(player) = browser.database.read("player").filter(|_| in_touch) {
            let player: serde_json::Value = serde_json::from_str(&player).unwrap();
            let best = player["bests"][0]["moves"].as_u64();
            assert!(
                best.is_none_or(|moves| model.fair_lengths.contains(&(moves as usize))),
                "{log}\nfalse best"
            );
        }
    }
    windows.into_iter().for_each(|window| window.tab.close());

    let tab = browser.visit();
    let listed = tab.listed();
    let games = listed.iter().map(|game| &**game).chain([tab.game()]);
    let kept: Vec<_> = games.map(Line::of).filter(|line| !line.1.is_empty()).collect();
    for line in &model.owed {
        assert!(kept.iter().any(|game| game.contains(line)), "{log}\nlost {line:?}");
    }
    for line in &kept {
        let copies = kept.iter().filter(|other| *other == line).count();
        assert!(!in_touch || copies <= model.times_made[line], "{log}\nkept twice {line:?}");
    }
    (kept.len(), model)
}

#[test]
fn no_move_is_lost_no_game_is_kept_twice_and_no_helped_game_sets_a_best() {
    let seeds = std::env::var("SLIDESTAR_SEEDS").map_or(200, |seeds| seeds.parse().unwrap());
    // Short runs come first, since their failures are the easiest to read.
    let models: Vec<_> = [15, 40, 120]
        .iter()
        .flat_map(|&steps| (0..seeds).map(move |seed| simulate(seed, steps, true).1))
        .collect();
    assert!(models.iter().any(|model| model.unfair_finishes > 0 && !model.fair_lengths.is_empty()));
}

#[test]
fn tabs_that_miss_each_others_news_lose_no_move() {
    for (seed, steps) in [15, 40, 120].into_iter().flat_map(|steps| (0..50).map(move |seed| (seed, steps))) {
        simulate(seed, steps, false);
    }
}

#[test]
fn a_long_evening_keeps_more_than_20_played_games() {
    for seed in 0..4 {
        assert!(simulate(seed, 500, seed % 2 == 0).0 > 20);
    }
}
