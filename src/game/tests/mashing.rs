//! A player who presses anything, in any order, with answers that come late.

use super::guidance::serve;
use super::*;
use crate::engine::{Difficulty, Engine};
use crate::puzzle::Random;

fn any_action(random: &mut Random) -> Action {
    let (seed, cell, flag) = (random.bits() % SEED_LIMIT, random.below(6), random.below(2) == 0);
    let shape = Shape::new(2 + random.below(2), 2).unwrap();
    let goal = Goal::NAMED[random.below(3)].clone();
    let text = ["1,2,3/4,0,5", "2,1/3,0", "1,2/3,0", "1 1/2 0", "1,2/0,3\n3,1/2,0"][random.below(5)];
    let difficulty = [Difficulty::Random, Difficulty::Hard, Difficulty::Exactly(cell * 4)][random.below(3)];
    let sheet = [Sheet::Board, Sheet::Goal, Sheet::Moves, Sheet::Shuffles, Sheet::Follow][random.below(5)];
    let edits = [
        Edit::Switch([Way::Type, Way::Tap, Way::Swap][random.below(3)]),
        Edit::Write(text.into()),
        Edit::Choose(cell),
        Edit::Reset(shape),
        Edit::Touch(cell),
        Edit::Give(cell as u8),
        Edit::Erase,
        Edit::Grab(cell),
        Edit::DragTo(cell),
        Edit::Drop,
        Edit::Exchange([1, 2]),
    ];
    let others = [
        Action::Undo,
        Action::Redo,
        Action::Hint,
        Action::Shuffle { shape, seed },
        Action::ChooseGoal { goal: goal.clone(), seed },
        open(text, None, None),
        Action::BringBack(random.below(5)),
        Action::OpenSheet(sheet),
        Action::CloseSheet,
        Action::CorrectBoard,
        Action::Submit { seed },
        Action::Exchange([1, 2]),
        Action::AimFor(goal),
        Action::TypeMoves(["lr", "uldr", "1 2 3", "?"][random.below(4)].into()),
        Action::CheckMoves,
        Action::ReviewGame,
        Action::EndReview,
        Action::Solve,
        Action::Cancel,
        Action::Play,
        Action::Seek(cell * 3),
        Action::NextPush,
        Action::PreviousPush,
        Action::Configure(Settings { coach: flag, difficulty, ..Settings::default() }),
    ];
    match random.below(3) {
        0 => Action::Press(cell),
        1 => Action::Edit(edits[random.below(edits.len())].clone()),
        _ => others[random.below(others.len())].clone(),
    }
}

#[test]
fn no_order_of_actions_marks_an_illegal_move_or_spoils_the_saved_game() {
    let (mut game, engine, mut random) = (game_at("1,2,3/4,0,5"), Engine::default(), Random::new(4));
    for _ in 0..30_000 {
        game.apply(any_action(&mut random));
        if random.below(3) == 0 {
            serve(&mut game, &engine);
        }
        if let Some(slide) = game.marked_slide() {
            assert_eq!(game.board().clone().slide(slide.direction.opposite()), Some(slide.tile));
        }
        assert!(game.route().is_none() || game.review().is_none());
        assert!(game.entered().is_ok() || game.draft().way != Way::Swap || game.sheet() == Some(Sheet::Goal));
        assert_eq!(game.saved_games().checked().unwrap().round.history.board(), game.board());
    }
}
