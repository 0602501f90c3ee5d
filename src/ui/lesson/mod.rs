//! Teach me: its card, and its words for someone who follows it on a real puzzle.

mod card;
mod wording;

use card::{Explanation, LessonCard};
pub(super) use wording::instruction;
use yew::prelude::*;

use crate::game::Page;
use crate::game::lesson::Marks;

pub(super) fn panel(page: &Page) -> Option<Html> {
    let lesson = page.game().lesson()?;
    let (route, place) = lesson.route();
    Some(html! {
        <LessonCard {route} {place} is_playing={page.is_playing()} can_rewind={lesson.rewound_place().is_some()}>
            { explanation(page) }
        </LessonCard>
    })
}

/// The aim of the stage, and how to reach it.
pub(super) fn explanation(page: &Page) -> Option<Html> {
    let (task, board) = (page.game().lesson()?.task(), page.game().play.board().clone());
    Some(html! { <Explanation {task} {board} is_spoken={!page.is_playing()} /> })
}

pub(super) fn marks(page: &Page) -> Option<Marks> {
    Some(page.game().lesson()?.task()?.marks())
}
