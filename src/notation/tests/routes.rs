//! Whatever Slidestar says of a route is a right answer, under every mix of rules.

use crate::notation::{Attempt, MovesError, Notation, read_moves, write_moves};
use crate::puzzle::{Board, Goal, Metric, Move, Puzzle, Random, Rules, Shape};
use crate::words::{Language, speak, text};

/// Labels are taken from the front of a list, and from its front again when it runs out.
const LABELS: [&str; 10] = [
    "",
    "A B C D E F G H I J K L M N O P Q R S T U V W X",
    "R D L U A",
    "1 2 3",
    "up down left red light-blue",
    "红 蓝 白 上 左 绿色",
    "red blue",
    "2048 16 8 512 1024 32 64 128",
    "R2 a A + ↑ ❤️ 1st dull É",
    "tile gap step go 7",
];

/// A walk of the blank, and the puzzle that it solves.
fn walk(random: &mut Random, labels: &str, metric: Metric) -> (Puzzle, Vec<Move>) {
    let (columns, rows) = [(2, 2), (3, 2), (3, 3), (4, 4), (2, 5), (5, 5)][random.below(6)];
    let shape = Shape::new(columns, rows).unwrap();
    let start = random.board(&Goal::BlankLast.board(shape).unwrap());
    let (mut end, mut moves, length) = (start.clone(), Vec::new(), 1 + random.below(14));
    while moves.len() < length {
        let step = Move::ALL[random.below(4)];
        if moves.last() != Some(&step.opposite()) && end.slide(step).is_some() {
            moves.push(step);
        }
    }
    let parking = Rules::parking((random.below(3) == 0).then(|| 1 + random.below(3) as u8), shape);
    let tiles = 1..shape.cells() as u8;
    let labels = match labels {
        "" => tiles.clone().map(|tile| parking.label(crate::puzzle::Tile::numbered(tile))).collect(),
        _ => labels.split(' ').cycle().take(tiles.len()).map(String::from).collect(),
    };
    let has_free_cells = random.below(3) == 0;
    let free_cells = tiles.filter(|_| has_free_cells && random.below(3) == 0).collect();
    let rules = Rules::labelled(labels, parking.parked().map(String::from), free_cells).with_metric(metric);
    (Puzzle::under(rules, start, &Goal::Board(end)).unwrap(), moves)
}

/// The tests' own copy of the rules: what the cells show after the moves.
fn replay(puzzle: &Puzzle, board: &Board, moves: &[Move]) -> Vec<String> {
    let mut cells: Vec<_> = board.cells().iter().map(|&tile| puzzle.label(tile)).collect();
    for step in moves {
        let (blank, columns) = (cells.iter().position(|cell| cell == "0").unwrap(), board.shape().columns());
        let from = match step {
            Move::Up => blank - columns,
            Move::Down => blank + columns,
            Move::Left => blank - 1,
            Move::Right => blank + 1,
        };
        assert!(from / columns == blank / columns || from % columns == blank % columns);
        cells.swap(blank, from);
    }
    cells
}

/// Every way in which the page or the command writes the route.
fn texts(puzzle: &Puzzle, moves: &[Move]) -> Vec<String> {
    let shown = |made: usize| replay(puzzle, puzzle.start(), &moves[..made]);
    // Each step's number, last tile, that tile's direction, how many tiles slide, and the board after it.
    let steps = |is_push: bool| {
        let mut made = 0;
        (1_usize..).zip(moves.chunk_by(move |a, b| is_push && a == b)).map(move |(number, run)| {
            made += run.len();
            let blank = shown(made).iter().position(|cell| cell == "0").unwrap();
            (number, shown(made - 1)[blank].clone(), run[0].opposite(), run.len(), shown(made))
        })
    };
    let own = || steps(puzzle.metric() == Metric::Pushes);
    let mut texts = Vec::new();
    for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
        let route = write_moves(puzzle, moves, notation);
        let json = serde_json::json!({"board": shown(0).join(","), "metric": "moves", "moves": route});
        texts.extend([route, json.to_string()]);
    }
    let mut add = |lines: Vec<String>| texts.push(lines.join("\n"));
    add(own().map(|(.., cells)| cells.join(",")).collect());
    add(own().map(|(_, tile, way, ..)| format!("{tile} {}", way.word())).collect());
    for language in [Language::Chinese, Language::English] {
        speak(language);
        add(own().map(|(_, tile, way, ..)| text!("hint-slide", tile = tile, direction = way)).collect());
        let listed = |(number, tile, way, _, _)| {
            text!("playback-move", number = number, unit = puzzle.metric(), tile = tile, direction = way)
        };
        add(own().map(listed).collect());
        let pushed =
            |(_, tile, way, tiles, _)| text!("follow-push", tile = tile, direction = way, tiles = tiles);
        add(steps(true).map(pushed).collect());
    }
    texts
}

#[test]
fn every_notation_reads_back_under_every_mix_of_rules() {
    let mut random = Random::new(19);
    for round in 0..1000 {
        let metric = [Metric::Moves, Metric::Pushes][round % 2];
        let (puzzle, moves) = walk(&mut random, LABELS[round / 2 % LABELS.len()], metric);
        let goal = replay(&puzzle, puzzle.goal(), &[]);
        for text in texts(&puzzle, &moves) {
            let context = format!("{text}\non {puzzle:?}");
            let attempt =
                read_moves(&text, &puzzle, None).unwrap_or_else(|error| panic!("{error}: {context}"));
            assert!(attempt.solves && attempt.misstated_length.is_none(), "{attempt:?}: {context}");
            let end = replay(&puzzle, puzzle.start(), &attempt.moves);
            assert!(
                (0..end.len()).all(|cell| end[cell] == goal[cell] || puzzle.rules().is_free(cell)),
                "{context}"
            );
            let length = |moves: &[Move]| moves.chunk_by(|a, b| metric == Metric::Pushes && a == b).count();
            assert!(attempt.steps(metric) == length(&attempt.moves), "{context}");
            assert!(length(&attempt.moves) <= length(&moves), "{attempt:?}: {context}");
        }
    }
}

fn puzzle(board: &str, goal: &str, metric: Metric) -> Puzzle {
    crate::PuzzleReader::new().with_metric(metric).with_goal(goal).unwrap().read_one(board).unwrap().puzzle
}

#[test]
fn a_label_binds_its_move() {
    let letters = puzzle("A,B,C/E,0,D", "A,B,C/E,D,0", Metric::Moves);
    for text in ["D left", "d", "Slide tile D left", "1. D", "1\nD", "r", "L", "A B C E D _"] {
        assert!(read_moves(text, &letters, None).unwrap().solves, "{text}");
    }
    for text in ["A left", "A", "E left", "D right", "D left, D left", "4", "5"] {
        assert!(read_moves(text, &letters, None).unwrap().illegal_move.is_some(), "{text}");
    }
}

#[test]
fn a_distant_tile_slides_only_in_pushes_or_where_the_words_say_so() {
    let read =
        |text, metric| read_moves(text, &puzzle("1,2,3/4,5,6/0,7,8", "blank-last", metric), None).unwrap();
    assert!(read("8 left", Metric::Pushes).solves && !read("8 left", Metric::Moves).solves);
    assert!(read("Push tile 8 left: 2 tiles move", Metric::Moves).solves);
    assert!(!read("Push tile 7 left: 2 tiles move", Metric::Pushes).solves);
    let counts = |attempt: Attempt| (attempt.illegal_step(Metric::Pushes), attempt.steps(Metric::Pushes));
    assert_eq!(counts(read("blank rrruu", Metric::Pushes)), (Some(1), 2));
    assert_eq!(counts(read("blank rrddl", Metric::Pushes)), (Some(2), 3));
}

#[test]
fn a_route_that_its_labels_do_not_tell_is_written_with_directions() {
    let (shape, mut random) = (Shape::new(8, 8).unwrap(), Random::new(1));
    let start = random.board(&Goal::BlankLast.board(shape).unwrap());
    let mut end = start.clone();
    let steps = std::iter::repeat_with(|| Move::ALL[random.below(4)]);
    let moves: Vec<_> = steps.filter(|&step| end.slide(step).is_some()).take(300).collect();
    let labels = (1..64).map(|tile| ["red", "blue"][tile % 2].to_owned()).collect();
    let puzzle = Puzzle::under(Rules::labelled(labels, None, Vec::new()), start, &Goal::Board(end)).unwrap();
    let text = write_moves(&puzzle, &moves, Notation::Numbers);
    assert_eq!(read_moves(&text, &puzzle, None).unwrap().moves, moves);
    let labels: Vec<_> = text.split(' ').step_by(2).collect();
    assert_eq!(read_moves(&labels.join(" "), &puzzle, None), Err(MovesError::TooManyWays));
}
