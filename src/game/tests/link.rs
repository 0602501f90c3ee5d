use super::*;
use crate::game::link::share_fragment;

#[test]
fn a_bad_link_changes_nothing() {
    let too_large = (0..121).map(|tile| format!("{tile} ")).collect::<String>();
    for bad in [
        link(&too_large),
        Link { goal: Some("1,2/3,0".into()), ..link(GOAL) },
        Link { goal: Some("sideways".into()), ..link(GOAL) },
        Link { tables: Some("huge".into()), ..link(GOAL) },
    ] {
        let mut tab = Tab::with_route(NEAR);
        assert_eq!(tab.act(Next).open(bad).position(), ("1,2,3/4,5,6/0,7,8".into(), 1));
        assert_eq!(tab.place(), Some(1));
        assert!(matches!(tab.verdict(), Verdict::Notice(Notice::BadLink(_))));
    }
}

#[test]
fn a_bad_link_is_forgotten_once_play_goes_on() {
    let mut tab = Tab::at("1,1/2,0");
    assert!(matches!(tab.reload().verdict(), Verdict::Notice(Notice::BadLink(_))));
    tab.circle(1).reload();
    assert_eq!((tab.verdict(), tab.made()), (Verdict::InPlay, 1));
}

#[test]
fn links_carry_the_goal() {
    let mut tab = Tab::at(GOAL);
    tab.open(Link { goal: Some("spiral".into()), tables: Some("small".into()), ..link(NEAR) }).act(Arrow(Up));
    assert_eq!(tab.address().fragment, Some(format!("board={NEAR}&goal=spiral&tables=small")));
    assert_eq!(share_fragment(&tab.game().play, None), "board=1,2,3/4,5,6/0,7,8&goal=spiral");
}

#[test]
fn a_solved_game_shares_its_puzzle() {
    assert_eq!(
        share_fragment(&Tab::with_route(NEAR).act(Seek(3)).game().play, None),
        format!("board={NEAR}")
    );
}

#[test]
fn back_returns_to_the_move_that_was_left() {
    let mut tab = Tab::at(FAR);
    let (address, game) = tab.circle(14).entry();
    assert_eq!(tab.open(link(NEAR)).act(Action::OpenLink(address, Some(game))).made(), 14);
}
