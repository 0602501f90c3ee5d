//! Giving a puzzle by typing and tapping, and what "Is this right?" makes of it.

use super::*;
use crate::game::draft::Remedy;
use Key::{Digit, EndNumber, Erase};

const RACE: &str = "red blue green white red\nyellow orange blue green white\nred yellow 0 orange blue\ngreen white yellow orange red\nblue green white yellow orange";

fn typed(text: &str) -> Tab {
    let mut tab = Browser::new(0).visit();
    tab.write(text);
    tab
}

fn press(tab: &mut Tab, labels: &str) {
    tab.edit(labels.split(' ').map(|label| Edit::Press(Key::Tile(Cell::of(label)))));
}

fn tapped(tab: &Tab) -> String {
    tab.draft().sheet.now().iter().flatten().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn lack(tab: &Tab) -> Option<Lack> {
    tab.draft().sheet.puzzle().err()
}

#[test]
fn a_bad_text_or_file_changes_nothing() {
    let mut tab = Tab::with_route(NEAR);
    tab.act(Next).enter(&(0..121).map(|tile| format!("{tile} ")).collect::<String>());
    assert_eq!((tab.screen(), tab.place(), tab.draft().refusal().is_some()), (Screen::Check, Some(1), true));
    for file in ["", " \n", "\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR"] {
        tab.write("1 2").act(DraftAction::Load(Ok(file.into())));
        assert_eq!((&*tab.draft().typed.text, tab.refusal()), ("1 2", Some(&Refusal::NoText)));
        tab.check("?").act(ReviewAction::Load(Ok(file.into())));
        assert_eq!((&*tab.check_form().text, tab.refusal()), ("?", Some(&Refusal::NoText)));
    }
}

#[test]
fn the_goal_is_guessed_from_the_puzzle_and_never_from_another_game() {
    for (board, goal) in [
        ("4,5,1/8,2,6/7,0,3", GOAL),
        ("1,2,3/4,5,6/0,7,8", GOAL),
        ("0,1,2/3,4,5/6,7,8", GOAL),
        (UNSOLVABLE, GOAL),
        ("1,3,4/8,0,2/7,6,5", "1,2,3/8,0,4/7,6,5"),
        ("1,2,3,0/4,5,7,6/8,9,10,11/12,13,14,15", "1,2,3,0/4,5,6,7/8,9,10,11/12,13,14,15"),
        ("2,0,3/4,5,6/7,8,9", "0,2,3/4,5,6/7,8,9"),
        ("B,C,A/D,E,F/G,H,0", "A,B,C/D,E,F/G,H,0"),
        ("R,A,T,E/Y,O,U,R/M,I,N,D/P,L,A,0", "R,A,T,E/Y,O,U,R/M,I,N,D/P,A,L,0"),
        ("C,A,T/D,O,0", ""),
    ] {
        let mut tab = Browser::new(0).open(Link::of_fragment("goal=blank-first"));
        tab.write(FAR).edit([Edit::AimFor(Layout::GapFirst)]).act(DraftAction::Accept(Screen::Follow));
        assert_eq!(tab.write(board).shown(), [board, goal]);
    }
}

#[test]
fn a_well_shuffled_board_keeps_the_usual_goal() {
    let mut random = Random::new(1);
    for size in ["3x3", "4x4", "5x3"] {
        let goal = Goal::default().board(size.parse().unwrap()).unwrap();
        let mut tab = typed("");
        let is_other = |_: &usize| tab.write(&random.board(&goal).to_string()).shown()[1] != goal.to_string();
        assert!((0..200).filter(is_other).count() <= 2, "{size}");
    }
}

#[test]
fn a_full_frame_is_asked_about() {
    for (answer, board, goal, parked) in [
        (Edit::Park(0), "0,5,2/4,8,3/9,7,6", "0,2,3/4,5,6/7,8,9", Some("1")),
        (Edit::MakeGap(6), "1,5,2/4,8,3/0,7,6", GOAL, None),
    ] {
        let mut tab = typed("1 5 2\n4 8 3\n9 7 6");
        assert_eq!(
            (lack(&tab), tab.act(DraftAction::Accept(Screen::Follow)).screen()),
            (Some(Lack::Gap), Screen::Check)
        );
        assert_eq!(tab.edit([answer]).reload().shown(), [board, goal]);
        assert_eq!(tab.draft().sheet.puzzle().unwrap().parked(), parked);
    }
    let mut tab = typed("red red\nblue green");
    assert_eq!(lack(&tab), Some(Lack::Gap));
    assert_eq!(tab.edit([Edit::Park(3)]).draft().sheet.parked(), Some(Cell::of("green")));
}

#[test]
fn colours_can_be_typed_before_their_goal_or_after_it() {
    let middle = "? ? ? ? ?\n? red red blue ?\n? blue green green ?\n? white white red ?\n? ? ? ? ?";
    let whole = [RACE, middle].map(|text| text.replace(' ', ",").replace('\n', "/"));
    for text in [
        format!("{RACE}\n\n{middle}"),
        format!("{middle}\n\n{RACE}"),
        format!("Goal\n{middle}\nStart\n{RACE}"),
    ] {
        assert_eq!(typed(&text).shown(), whole, "{text}");
    }

    let mut tab = typed(RACE);
    assert_eq!(lack(&tab), Some(Lack::Cells(Side::Goal, 9)));
    press(&mut tab, "red red blue blue green green white white red");
    assert_eq!(tab.shown(), whole);
    assert_eq!(typed(&tab.draft().typed.text).shown(), whole);

    let mut tab = typed(middle);
    press(&mut tab, &RACE.replace('\n', " "));
    assert_eq!(tab.shown(), whole);
}

#[test]
fn a_word_puzzle_is_asked_for_its_goal() {
    let mut tab = typed("OTO/NM_");
    press(&mut tab, "M M O O O N T");
    assert_eq!(tab.shown(), ["O,T,O/N,M,0", "M,O,O/N,T,0"]);
}

#[test]
fn a_repeated_number_is_a_slip_until_its_owner_says_otherwise() {
    let mut tab = typed("1 2 3/4 5 5/7 0 8");
    assert!(matches!(lack(&tab), Some(Lack::Numbers(_))));
    assert_eq!(tab.edit([Edit::AimFor(Layout::InOrder)]).shown()[1], "1,2,3/4,5,5/7,8,0");
    assert!(typed("1 2 3/4 5 six/7 0 8").draft().refusal().is_some());
}

#[test]
fn the_gap_of_an_ordered_goal_moves_without_disordering_it() {
    let mut tab = typed(FAR);
    tab.edit([Edit::Touch(Side::Goal, 1), Edit::Press(Key::Tile(Cell::Blank))]);
    assert_eq!(tab.shown()[1], "1,0,2/3,4,5/6,7,8");
    assert_eq!(tab.act(DraftAction::Undo).shown()[1], GOAL);
}

#[test]
fn a_goal_that_hides_its_look_alikes_outlasts_a_reload_and_a_link() {
    let mut tab = typed("1 2 3/5 5 6/7 0 8");
    let puzzle = tab
        .edit([Edit::AimFor(Layout::TopRow)])
        .act(DraftAction::Accept(Screen::Play))
        .game()
        .play
        .puzzle()
        .clone();
    assert_eq!(Browser::new(1).open(tab.entry().0).game().play.puzzle(), &puzzle);
}

#[test]
fn every_unsolvable_board_has_one_remedy_that_works() {
    assert_eq!(typed("2,8,3/1,6,4/7,0,5").draft().sheet.remedy(), Some(Remedy::Goal(Layout::Spiral)));
    assert_eq!(
        typed("1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0").draft().sheet.remedy(),
        Some(Remedy::Swap(Side::Now, [13, 14]))
    );
    let (mut random, mut mended) = (Random::new(4), 0);
    for mix in Mix::all().chain(Mix::all()) {
        let mut tab = Browser::new(0).open(link_to(&Case::random("3x3".parse().unwrap(), mix, &mut random)));
        mended += usize::from(!tab.game().play.is_solvable());
        assert!(tab.act(Action::Mend).game().play.is_solvable());
    }
    assert!(mended > 5);
}

#[test]
fn tapped_cells_outlast_another_size_another_screen_and_a_reload() {
    let mut tab = typed("");
    press(&mut tab, "1 2 3 4 5 6 7 8 9 10");
    tab.edit(["2x2", "5x5"].map(|size| Edit::Resize(size.parse().unwrap())));
    assert_eq!(tapped(tab.act(Screen::Play).reload().act(DraftAction::Type)), "1 2 3 4 5 6 7 8 9 10");
}

#[test]
fn a_digit_waits_only_while_it_can_begin_a_missing_number() {
    let typed = |keys: &[Key]| tapped(typed("").edit(keys.iter().cloned().map(Edit::Press)));
    assert_eq!(typed(&[Digit(7), Digit(0), Digit(1)]), "7 0");
    assert_eq!(typed(&[Digit(1), Digit(2), Digit(1), Digit(0)]), "12 10");
    assert_eq!(typed(&[Digit(1), EndNumber, Digit(2)]), "1 2");
    assert_eq!(typed(&[Digit(1), Digit(7)]), "1 7");
    assert_eq!(typed(&[Digit(3), Digit(3), Digit(1), Erase, Digit(2)]), "3 2");
    assert_eq!(typed(&[Digit(3), Digit(4), Erase, Digit(5)]), "3 5");
}

#[test]
fn any_board_can_be_typed_on_the_keypad() {
    let mut random = Random::new(3);
    for size in ["2x2", "3x3", "4x4", "5x5", "10x10"] {
        let shape: Shape = size.parse().unwrap();
        let (mut tab, board) = (typed(""), random.board(&Goal::default().board(shape).unwrap()));
        tab.edit([Edit::Resize(shape)]);
        for tile in board.cells() {
            tab.edit(
                tile.to_string().bytes().map(|digit| Digit(digit - b'0')).chain([EndNumber]).map(Edit::Press),
            );
        }
        assert_eq!(tab.shown()[0], board.to_string());
    }
}

#[test]
fn a_correction_keeps_the_labels_the_goal_and_the_slot() {
    let mut tab = Browser::new(0).open(Link::of_fragment("board=0,B,A/E,D,C&goal=0,A,B/?,?,C&parked=Z"));
    tab.act(DraftAction::Correct).edit([Edit::Touch(Side::Now, 1), Edit::Touch(Side::Now, 5)]);
    assert_eq!(tab.shown(), ["0,C,A/E,D,B", "0,A,B/?,?,C"]);
    assert_eq!(tab.act(DraftAction::Accept(Screen::Follow)).game().play.puzzle().parked(), Some("Z"));
}

#[test]
fn the_moves_are_for_the_board_that_was_confirmed() {
    let mut tab = Browser::new(0).visit();
    tab.write(NEAR).act(DraftAction::Accept(Screen::Follow)).serve().act(FollowAction::Next);
    assert_eq!(tab.act(Screen::Give).act(Screen::Check).shown()[0], "1,2,3/4,5,6/0,7,8");
    assert_eq!(tab.act(DraftAction::Accept(Screen::Follow)).place(), Some(1));
}

#[test]
fn a_slot_outlasts_a_retyping_and_stays_where_it_is() {
    let mut tab = typed("1 5 2/4 8 3/9 6 7");
    tab.edit([Edit::Park(0)]);
    tab.write("0 5 2/4 8 3/9 7 6");
    let sheet = &tab.draft().sheet;
    assert_eq!(sheet.parked(), Some(Cell::Number(1)));
    assert!(sheet.other_goals().iter().all(|(_, goal)| goal.cells[0].is_blank()));
}
