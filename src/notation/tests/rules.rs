//! Every written form, crossed with every mix of rules.

use crate::notation::{Expected, read_boards, read_goal};
use crate::puzzle::{Goal, Metric, Puzzle, Random, Shape};

#[rustfmt::skip]
const WORDS: [&str; 25] = [
    "red", "blue", "100", "红", "蓝", "🙂", "🐈", "up", "D", "d", "1.5", "green", "255", "é", "goal", "start", "to",
    "X", "a-b", "Ann", "tile7", "1000", "+", "@home", "7",
];

/// A puzzle as plain labels, made without the reader.
#[derive(Clone, Debug)]
struct Case {
    columns: usize,
    board: Vec<String>,
    goal: Vec<String>,
    parked: Option<String>,
    metric: Metric,
    /// The board needs no goal to be read.
    is_usual: bool,
}

fn shuffled(cells: &[String], shape: Shape, random: &mut Random) -> Vec<String> {
    let order = random.board(&Goal::BlankFirst.board(shape).unwrap());
    order.cells().iter().map(|&place| cells[usize::from(place)].clone()).collect()
}

fn any_case(random: &mut Random, smallest: usize) -> Case {
    let shape = Shape::new(smallest + random.below(3), smallest + random.below(3)).unwrap();
    let (count, kind) = (shape.cells(), random.below(6));
    let first_word = random.below(WORDS.len());
    let label = |place: usize| match kind {
        0 => (place + 1).to_string(),
        1 => char::from(b'A' + place as u8).to_string(),
        2 => WORDS[(first_word + place) % WORDS.len()].to_owned(),
        3 => (1 + place % 2).to_string(),
        4 => ["A", "B", "C"][place % 3].to_owned(),
        _ => WORDS[(first_word + place % 2) % WORDS.len()].to_owned(),
    };
    let mut tiles: Vec<_> = (0..count).map(label).collect();
    let is_parked = random.below(3) == 0;
    let out = std::mem::replace(
        &mut tiles[if is_parked { random.below(count) } else { count - 1 }],
        "0".to_owned(),
    );
    let mut goal = shuffled(&tiles, shape, random);
    if !is_parked && kind < 2 && random.below(2) == 0 {
        goal = tiles.clone();
    }
    if random.below(3) == 0 {
        // A goal must keep enough labels to show what kind of tiles it has.
        let free = goal.len() - 2 - random.below(goal.len() / 4);
        if count > 6 || kind == 0 {
            goal[free..].fill("?".to_owned());
        }
    }
    // Alone among numbers, an X is the blank of a goal that has no other.
    let has = |label: &str| goal.iter().any(|cell| cell == label);
    // A row such as `start goal` is a heading.
    let may_be_heading =
        shape.columns() == 2 && ["goal", "start", "to"].iter().any(|word| tiles.contains(&word.to_string()));
    // Case matters only where the goal shows both.
    if has("X") && !has("0") || has("?") && has("D") != has("d") || may_be_heading {
        return any_case(random, smallest);
    }
    Case {
        columns: shape.columns(),
        board: shuffled(&tiles, shape, random),
        goal,
        parked: is_parked
            .then_some(out)
            .filter(|out| !tiles.iter().any(|tile| tile.eq_ignore_ascii_case(out))),
        metric: [Metric::Moves, Metric::Pushes][random.below(2)],
        is_usual: kind < 2,
    }
}

/// What comes before a grid, between its cells, between its rows and after it, and the blank.
const GRIDS: [[&str; 5]; 9] = [
    ["", ",", "/", "", "0"],
    ["", " ", " / ", "", "_"],
    ["", " ", "\n", "", "0"],
    ["", "\t", "\r\n", "", "_"],
    ["", "，", "\n", "", "0"],
    ["\"", "\";\"", "\"\n\"", "\"", "0"],
    ["+--+--+\n| ", " | ", " |\n| ", " |\n+--+--+", "."],
    ["[[", ", ", "], [", "]]", "None"],
    ["[['", "', '", "'],\n ['", "']]", "0"],
];

fn written(cells: &[String], columns: usize, [before, between, row_end, after, blank]: [&str; 5]) -> String {
    let row = |row: &[String]| {
        let cells =
            row.iter().filter(|cell| !cell.is_empty()).map(|cell| if cell == "0" { blank } else { cell });
        cells.collect::<Vec<_>>().join(between)
    };
    format!("{before}{}{after}", cells.chunks(columns).map(row).collect::<Vec<_>>().join(row_end))
}

const PLACES: usize = 13;

impl Case {
    fn texts(&self, form: [&str; 5]) -> [String; 2] {
        [&self.board, &self.goal].map(|cells| written(cells, self.columns, form))
    }

    /// The text in one of the ways to give a goal, what must be said apart from it, and the board's name.
    fn text(&self, form: [&str; 5], place: usize) -> (String, Expected, Option<&'static str>) {
        let mut expected =
            Expected { parked: self.parked.clone(), metric: Some(self.metric), ..Expected::any_tiles(None) };
        let ([board, goal], [board_text, goal_text]) = (self.texts(form), self.texts(GRIDS[0]));
        let metric = if self.metric == Metric::Moves { "moves" } else { "pushes" };
        let json = serde_json::json!({
            "board": board_text, "goal": goal_text, "metric": metric, "parked": self.parked, "name": "Zoe",
            "moves": "1 2 3 0", "by_columns": "1,2/3,0", "corners": [[1, 2], [3, 0]],
        });
        if place < 4 {
            expected.goal = read_goal(&goal, None, &expected).ok();
        } else if place > 9 {
            expected = Expected::any_tiles(None);
        }
        expected.takes_pairs = place == 8;
        let text = match place {
            0 => format!("{board}\n"),
            1 => format!("Zoe: {board_text}\n"),
            2 => format!("# Zoe\n{board}\n"),
            3 => format!("Zoe,\"{board_text}\"\n"),
            4 => format!("Start\n{board}\nGOAL\n{goal}\n"),
            5 => format!("goal_state =\n{goal}\n\n{board}\n"),
            6 => format!("{board_text} // initial\n{goal_text} (goal)\n"),
            7 => format!("Current state: {board_text}   Goal state: {goal_text}\n"),
            8 => format!("{board}\n\n{goal}\n\n"),
            9 => {
                let [left, right] = self.texts(GRIDS[2]);
                left.lines().zip(right.lines()).map(|(left, right)| format!("{left}    {right}\n")).collect()
            }
            10 => format!("{json}\n"),
            11 => format!("{json:#}\n"),
            _ => {
                let parked = self.parked.as_deref().unwrap_or_default();
                format!(
                    "name,board,goal,metric,parked,length\nZoe,\"{board_text}\",\"{goal_text}\",{metric},{parked},4\n"
                )
            }
        };
        (text, expected, matches!(place, 1..=3 | 10..).then_some("Zoe"))
    }

    fn is(&self, puzzle: &Puzzle) -> bool {
        [puzzle.to_string(), puzzle.goal_text()] == self.texts(GRIDS[0])
            && puzzle.metric() == self.metric
            && self.parked.as_deref().is_none_or(|parked| puzzle.parked() == Some(parked))
    }
}

fn assert_none(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(14)].join("\n\n")
    );
}

#[test]
fn every_form_gives_the_same_puzzle_under_every_rule() {
    let (mut random, mut failures) = (Random::new(1), Vec::new());
    for _ in 0..1500 {
        let (case, place) = (any_case(&mut random, 2), random.below(PLACES));
        let (once, expected, name) = case.text(GRIDS[random.below(GRIDS.len())], place);
        let text = once.repeat(2);
        let read: Vec<_> = read_boards(&text, expected).collect();
        let is_right =
            |entry: &crate::notation::Entry| case.is(&entry.puzzle) && entry.name.as_deref() == name;
        if read.len() != 2 || !read.iter().all(|entry| entry.as_ref().is_ok_and(is_right)) {
            let shown = read.iter().map(|entry| match entry {
                Ok(entry) => format!("{} to {} {:?}", entry.puzzle, entry.puzzle.goal_text(), entry.name),
                Err(error) => error.to_string(),
            });
            failures.push(format!(
                "{once}{place} {:?} {:?} gave {:?}",
                case.texts(GRIDS[0])[1],
                case.parked,
                shown.collect::<Vec<_>>()
            ));
        }
    }
    assert_none(&failures);
}

#[test]
fn a_damaged_board_is_itself_or_a_refusal_under_every_rule() {
    let (mut random, mut failures) = (Random::new(2), Vec::new());
    for _ in 0..1500 {
        let case = any_case(&mut random, 3);
        let (form, place) = (GRIDS[random.below(GRIDS.len())], random.below(PLACES));
        let (mut damaged, cell) = (case.clone(), random.below(case.board.len()));
        let other = case.board[random.below(case.board.len())].clone();
        let doubled = format!("{0}{1}{0}", case.board[cell], form[1]);
        damaged.board[cell] =
            [other, doubled, "?".into(), "77".into(), "#N/A".into(), String::new()][random.below(6)].clone();
        // Free cells take any tile, so there another label makes a board that is as good.
        if case.goal.contains(&"?".to_owned())
            && (!case.is_usual || case.goal.iter().any(|cell| cell.contains(char::is_alphabetic)))
        {
            damaged.board[cell] = [String::new(), "0".into(), "#N/A".into()][random.below(3)].clone();
        }
        // With a second blank, rows side by side can be two good pairs.
        if place == 9 && damaged.board[cell] == "0" {
            continue;
        }
        let (text, expected, _) = damaged.text(form, place);
        let read: Vec<_> = read_boards(&text, expected).collect();
        if let Some(entry) = read.iter().flatten().find(|entry| !case.is(&entry.puzzle)) {
            failures.push(format!(
                "{text}{place} {:?} gave {} to {}",
                case.parked,
                entry.puzzle,
                entry.puzzle.goal_text()
            ));
        }
    }
    assert_none(&failures);
}
