//! A text as the lines that hold cells and the records between them, a window at a time.

use std::collections::VecDeque;

use super::error::Fault;
use super::label::split_named_goal;
use super::line::Line;
use super::record::{Columns, Record, json_records};
use super::role::{Hint, Role, named_goal};
use super::token::{first_line, split_lines};
use super::vocabulary::Vocabulary;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, Shape};

/// Enough for two boards written a tile a line, and a heading.
const LOOK_AHEAD: usize = 2 * MAX_CELLS + 2;

/// What the text so far means for the rest.
#[derive(Clone, Default)]
pub(super) struct Context {
    pub vocabulary: Vocabulary,
    /// A goal was given apart from the text, so `GOAL` among rows of letters is one of them.
    pub has_goal: bool,
    lines_read: usize,
    columns: Option<Columns>,
}

pub(super) struct Source<'a> {
    rest: &'a str,
    /// The lines up to the next record, in one slice.
    pub lines: VecDeque<Line>,
    /// Each with the number of its line.
    pub records: VecDeque<(usize, Result<Record, Fault>)>,
    /// The last line read. The next may yet show that it is a row and no title.
    last: Option<Line>,
    /// What the titles and comments since the last cells say.
    above: Above,
    title: Option<Line>,
}

#[derive(Default)]
struct Above {
    size: Option<Shape>,
    role: Option<Role>,
    mentions_goal: bool,
    name: Option<String>,
    follows_gap: bool,
}

impl<'a> Source<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self {
            rest,
            lines: VecDeque::new(),
            records: VecDeque::new(),
            last: None,
            above: Above::default(),
            title: None,
        }
    }

    /// Reads on, and tells whether anything is left. Large steps keep the cost of making one slice small.
    pub fn fill(&mut self, context: &mut Context) -> bool {
        if self.lines.len() < 2 * LOOK_AHEAD {
            while self.records.is_empty() && !self.rest.is_empty() && self.lines.len() < 6 * LOOK_AHEAD {
                self.advance(context);
            }
            if self.rest.is_empty() || !self.records.is_empty() {
                self.settle_last();
                // A title that nothing follows is kept: it may be a board gone very wrong.
                let title = self.title.take().filter(|_| self.records.is_empty());
                self.lines.extend(title.map(Line::into_stray_title));
                self.above = Above::default();
            }
            self.lines.make_contiguous();
        }
        !self.lines.is_empty() || !self.records.is_empty()
    }

    fn advance(&mut self, context: &mut Context) {
        let number = context.lines_read + 1;
        if let Some((records, length)) = json_records(self.rest) {
            let (json, rest) = self.rest.split_at(length);
            self.records.extend(records.into_iter().map(|record| (number, record)));
            // The rest of its last line is read next.
            context.lines_read += split_lines(json).count() - usize::from(!json.ends_with(['\n', '\r']));
            self.rest = rest;
            return;
        }
        let (text, rest) = first_line(self.rest);
        (self.rest, context.lines_read) = (rest, number);
        if let Some(columns) = text.contains(['b', 'B']).then(|| Columns::of(text, rest)).flatten() {
            context.columns = Some(columns);
        } else if let Some(record) = context.columns.as_ref().and_then(|columns| columns.record(text)) {
            return self.records.push_back((number, record));
        }
        let is_below_goal =
            self.last.as_ref().is_some_and(|last| last.is_title && last.role == Some(Role::Goal));
        let named = split_named_goal(text).or_else(|| Some(("", is_below_goal.then(|| named_goal(text))??)));
        let mut lines =
            Line::all_on(number, named.as_ref().map_or(text, |(before, _)| before), &context.vocabulary);
        lines.extend(named.map(|(_, goal)| Line::of_named_goal(number, goal)));
        for mut line in lines {
            if let Some(last) = self.last.as_mut().filter(|last| last.is_spelled_like(&line))
                && (context.has_goal
                    || [&*last, &line].iter().all(|line| !line.is_title || line.role.is_none()))
            {
                last.take_for_row();
                line.take_for_row();
            }
            self.settle_last();
            self.last = Some(line);
        }
    }

    /// What a title or a comment says goes to the cells below it.
    fn settle_last(&mut self) {
        let Some(mut line) = self.last.take() else { return };
        let above = &mut self.above;
        (above.size, above.role) = (line.size.or(above.size), line.role.or(above.role));
        above.mentions_goal |= line.hint == Some(Hint::MentionsGoal);
        above.follows_gap |= line.follows_gap || line.is_title;
        if line.is_title || line.rows(false).is_empty() {
            // A rule or a bracket between a title and its board changes nothing, but an empty line parts them.
            above.name = line.as_title.take().or(above.name.take()).filter(|_| !line.follows_gap);
            self.title = self.title.take().or(line.is_title.then_some(line));
        } else {
            let above = std::mem::take(above);
            (line.size, line.role, line.follows_gap) = (above.size, above.role, above.follows_gap);
            (line.name, line.follows_title) = (line.name.or(above.name), self.title.take().is_some());
            line.hint = line.hint.or(above.mentions_goal.then_some(Hint::MentionsGoal));
            let is_labelled = |line: &Line| line.role.or(line.note).is_some() || line.hint.is_some();
            if is_labelled(&line)
                && let Some(before) =
                    self.lines.iter_mut().rev().take(MAX_SIDE).find(|line| is_labelled(line))
            {
                line.settle_beside(before);
                before.settle_beside(&line);
            }
            self.lines.push_back(line);
        }
    }
}
