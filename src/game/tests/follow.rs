use super::route::{LONG_WAY, RING, SHORT_WAY};
use super::*;
use FollowAction::{SetSeconds, Speak};

fn following(fragment: &str) -> Tab {
    let mut tab = Browser::new(0).open(Link::of_fragment(fragment));
    tab.act(Screen::Follow).serve();
    tab
}

fn instruction(tab: &Tab) -> String {
    match tab.follow().instruction(tab.game()) {
        Some(Instruction::Slide(slide)) => {
            format!("{} {}", tab.game().play.rules().label(slide.tile), slide.direction.word())
        }
        other => format!("{other:?}"),
    }
}

/// Each instruction up to the end, which must be the same on the way back.
fn instructions(tab: &mut Tab) -> Vec<String> {
    let mut all = vec![instruction(tab)];
    while tab.follow().instruction(tab.game()) != Some(Instruction::Done) {
        all.push(instruction(tab.act(FollowAction::Next).reload()));
    }
    for earlier in all.iter().rev().skip(1) {
        assert_eq!(&instruction(tab.act(FollowAction::Previous)), earlier);
    }
    all
}

#[test]
fn an_instruction_is_one_step_of_what_is_counted() {
    assert_eq!(
        instructions(&mut following(&format!("board={NEAR}"))),
        ["4 up", "7 left", "8 left", "Some(Done)"]
    );
    assert_eq!(
        instructions(&mut following(&format!("board={NEAR}&metric=pushes"))),
        ["4 up", "8 left", "Some(Done)"]
    );
}

#[test]
fn parking_is_the_first_step_and_bringing_the_tile_back_the_last() {
    let steps = ["Some(Park(\"1\"))", "2 right", "Some(Return(\"1\"))", "Some(Done)"];
    assert_eq!(instructions(&mut following("board=2,0,3/4,5,6&parked=1")), steps);
}

#[test]
fn the_first_instruction_waits_a_moment_for_a_shorter_route_and_then_stays() {
    let mut tab = Tab::at(RING);
    assert_eq!(instruction(tab.act(Screen::Follow).find(&LONG_WAY)), "None");
    tab.browser.wait(3000);
    let first = instruction(tab.act(Action::Wait));
    assert_eq!((instruction(tab.find(&SHORT_WAY)), tab.game().moves_to_save()), (first, Some(Moves.of(8))));
}

#[test]
fn back_to_an_unchanged_draft_and_on_again_keeps_the_place() {
    let mut tab = Browser::new(0).visit();
    tab.write(NEAR).act(DraftAction::Accept(Screen::Follow)).serve().act(FollowAction::Next);
    assert_eq!(tab.act(Screen::Check).reload().act(DraftAction::Accept(Screen::Follow)).place(), Some(1));
}

#[test]
fn speech_goes_on_by_itself_and_stops_the_moves_when_it_stops() {
    let mut tab = following(&format!("board={NEAR}"));
    let paces = [Speak(true), SetSeconds(5), Speak(false), Speak(true)]
        .map(|action| tab.act(action).follow().seconds);
    assert_eq!((paces, tab.reload().follow().seconds), ([2, 5, 0, 5], 0));
}

#[test]
fn a_correction_keeps_the_pace_and_does_not_park_the_tile_again() {
    let mut tab = following("board=2,3,0/4,5,6&parked=1");
    tab.all([SetSeconds(3), FollowAction::Next]).act(DraftAction::Correct);
    tab.edit([1, 2].map(|cell| Edit::Touch(Side::Now, cell)))
        .act(DraftAction::Accept(Screen::Follow))
        .serve();
    assert_eq!((instruction(&tab).as_str(), tab.follow().seconds), ("2 right", 3));
}
