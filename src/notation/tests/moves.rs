use proptest::prelude::*;

use crate::notation::moves::{MOST_MOVES, MovesError};
use crate::notation::{Attempt, Notation, Reading, read_moves, write_moves};
use crate::puzzle::Move::{self, Down, Left, Up};
use crate::puzzle::{Goal, Puzzle, Random, Shape};

fn read(text: &str) -> Result<Attempt, MovesError> {
    read_moves(text, &Puzzle::new("2 3 4/1 5 0/7 6 8".parse().unwrap(), &Goal::BlankLast).unwrap(), None)
}

#[test]
fn four_moves_in_every_notation() {
    let blank = [
        "ulld",
        "ULLD",
        " u, l, l, d\n",
        "ul2d",
        "['Up', 'Left', 'Left', 'Down']",
        "up -> left -> left -> down",
        "up → left → left → down",
        "UpLeftLeftDown",
        "1. up\n2. left\n3. left\n4. down",
        "Solution: move blank up, then left, left, down.",
        "↑←←↓",
        "⬆️⬅️⬅️⬇️",
        "ｕｌｌｄ",
    ];
    let tile = ["DR2U", "drru", "D R2 U", "down right right up", "↓ → → ↑"];
    let numbers =
        ["4 3 2 1", "[4, 3, 2, 1]", "4321", "4 → 3 → 2 → 1", "slide 4 down, 3 right, 2 right, 1 up"];
    for (texts, notation) in
        [(&blank[..], Reading::Blank), (&tile, Reading::Tile), (&numbers, Reading::Numbers)]
    {
        for text in texts {
            let attempt = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            let expected = Attempt {
                notation,
                moves: vec![Up, Left, Left, Down],
                length: 4,
                is_ambiguous: false,
                misstated_length: None,
                illegal_move: None,
                solves: false,
                continuing: Vec::new(),
            };
            assert_eq!(attempt, expected, "{text:?}");
        }
    }
}

#[test]
fn the_first_illegal_move_is_found_under_the_reading_that_gets_furthest() {
    for (text, notation, illegal_move, length) in [
        ("ulllu", Reading::Blank, 4, 5),
        ("DR3U", Reading::Tile, 4, 5),
        ("4 3 7 1", Reading::Numbers, 3, 4),
        ("4 down, 3 left", Reading::Numbers, 2, 2),
        ("4 0", Reading::Numbers, 2, 2),
    ] {
        let attempt = read(text).unwrap();
        assert_eq!(
            (attempt.notation, attempt.illegal_move, attempt.length),
            (notation, Some(illegal_move), length),
            "{text}"
        );
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, message) in [
        ("ul north", "`north` at character 4 is not a move"),
        ("ul?", "`?` at character 3"),
        ("R0", "`0` at character 2"),
        ("u l 7", "the number at character 5"),
        ("u\u{1b}[2J", "`\u{fffd}` at character 2"),
        ("R999999999", "more than 100000 moves"),
        ("R99999999999999999999999999", "more than 100000 moves"),
        (&"l".repeat(MOST_MOVES + 1), "more than 100000 moves"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(read(&"lr".repeat(MOST_MOVES / 2)).unwrap().moves.len(), MOST_MOVES);
}

proptest! {
    #![proptest_config(super::seeded())]

    #[test]
    fn written_routes_read_back(columns in 2..=10_usize, rows in 2..=10_usize, seed: u64, length in 0..60_usize) {
        let mut random = Random::new(seed);
        let start = random.board(&Goal::BlankLast.board(Shape::new(columns, rows).unwrap()).unwrap());
        let mut end = start.clone();
        let steps = std::iter::repeat_with(|| Move::ALL[random.below(4)]);
        let moves: Vec<_> = steps.filter(|&step| end.slide(step).is_some()).take(length).collect();
        let puzzle = Puzzle::new(start.clone(), &Goal::Board(end)).unwrap();
        for (notation, reading) in [(Notation::Blank, Reading::Blank), (Notation::Tile, Reading::Tile), (Notation::Numbers, Reading::Numbers)] {
            let text = write_moves(&puzzle, &moves, notation);
            let attempt = read_moves(&text, &puzzle, None).unwrap();
            // Moves that cancel out can solve the board under both readings.
            prop_assert!(attempt.solves && attempt.length == length, "{} on {}", text, start);
            prop_assert!(attempt.moves == moves || attempt.notation != reading);
        }
    }

    #[test]
    fn noise_gets_an_answer_that_is_short_and_harmless(text in r"([0-9]{1,12}|[udlrUDLR]|up|left|then|moves|step|blank|tile|cost|times|[ ,.:()\n>←↑→↓-]|\PC|\x1b){0,12}") {
        match read(&text) {
            Ok(attempt) => prop_assert!(attempt.moves.len() <= attempt.length && attempt.length <= MOST_MOVES),
            Err(error) => prop_assert!(error.to_string().len() < 250 && !error.to_string().contains(char::is_control)),
        }
    }
}
