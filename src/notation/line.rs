//! One line of text, as rows of cells and what is said of them.

use std::ops::Range;

use super::error::printable;
use super::formula::marked;
use super::label::{
    Part, between_words, enclosed, goal_text, parts, split_comment, split_note, without_name,
};
use super::role::{Hint, Role, has_other_words, is_kind_of_goal};
use super::token::{Cell, is_bare, is_board_text, looks_like_word, offset, plain, tokens, without_excess};
use super::vocabulary::{Judge, Vocabulary};
use crate::puzzle::{Goal, MAX_CELLS, Shape};

pub(super) const MOST_NAME_CHARACTERS: usize = 100;

/// They stand between a start and its goal.
const ARROWS: [&str; 6] = ["-->", "==>", "->", "=>", "→", "⇒"];

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub cells: Vec<Cell>,
    /// The characters that each cell takes up. Packed rows have none.
    pub spans: Vec<Range<usize>>,
    /// Where the row's text ends, its trailing spaces included.
    pub end: usize,
    /// Each empty field, as the number of tiles before it. One of them may be the blank, but
    /// they also come from indentation, trailing commas and a spreadsheet's spare columns.
    pub empty_fields: Vec<usize>,
}

impl Row {
    fn part(&self, cells: Range<usize>) -> Self {
        let spans = self.spans.get(cells.clone()).unwrap_or_default().to_vec();
        Self { cells: self.cells[cells].to_vec(), spans, end: self.end, empty_fields: Vec::new() }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    rows: Vec<Row>,
    /// Each token as a row, with a cell in each character, if all can be so read.
    packed: Option<Vec<Row>>,
    /// The value of a line that is one number and nothing else.
    pub lone_number: Option<usize>,
    /// The value of a line such as `3x2` or `3 x 2`, which could also be a row with the blank in it.
    pub lone_size: Option<Shape>,
    /// The size given for the board that begins on this line.
    pub size: Option<Shape>,
    pub role: Option<Role>,
    pub hint: Option<Hint>,
    /// The goal that it gives by name, in place of cells.
    pub named_goal: Option<Goal>,
    /// What a label after the cells says. It may stand beside any row of its board.
    pub note: Option<Role>,
    /// The words beside the cells, or on the line above them.
    pub name: Option<String>,
    /// Its rows are marked by slashes or brackets, and do not just end where the line does.
    pub marks_rows: bool,
    /// How many more brackets it opens than it closes.
    pub open_brackets: isize,
    /// It has a token that is no known tile.
    has_mark: bool,
    /// It begins with `#`, which may also be the blank.
    pub may_be_comment: bool,
    pub is_title: bool,
    /// It could be a row of labels too, as `a,b,c` could, so the lines below it must decide.
    pub may_be_title: bool,
    /// The name that it gives the board below, if it is a title.
    pub as_title: Option<String>,
    /// An empty line or a title comes before it.
    pub follows_gap: bool,
    pub follows_title: bool,
}

impl Line {
    /// One line of text counts as several if it has several labelled boards.
    pub fn all_on(number: usize, written: &str, vocabulary: &Vocabulary) -> Vec<Self> {
        let written = without_excess(written);
        if written.trim().is_empty() {
            return vec![Self { follows_gap: true, ..Self::default() }];
        } else if is_bare(written) && !begins_with_long_number(written) {
            // Most lines of a long input are bare cells, and need none of the rest.
            let lone_size = written.contains('x').then(|| written.parse().ok()).flatten();
            return vec![Self { lone_size, ..Self::of_cells(number, written, vocabulary.judge("")) }];
        }
        let whole = plain_line(written);
        let judge = vocabulary.judge(&whole);
        if let Some(body) = goal_text(&whole) {
            return vec![Self {
                role: Some(Role::Goal),
                is_title: false,
                ..Self::of_cells(number, body, judge)
            }];
        }
        // A name keeps its own characters, each of which `whole` has one for.
        let name = |bytes: Range<usize>| {
            let own = written.chars().skip(whole[..bytes.start].chars().count());
            as_name(&own.take(whole[bytes].chars().count()).collect::<String>())
        };
        let title = || tokens(&whole).any(looks_like_word).then(|| name(0..whole.len())).flatten();
        let (text, comment) = split_comment(without_name(&whole, judge));
        let (text, note) = split_note(text, judge);
        let is_rule = ["--", "==", "+-", "|-"].iter().any(|dashes| text.contains(dashes))
            && text.chars().all(|c| "+-=|: \t".contains(c));
        let parts = if is_rule { Vec::new() } else { parts(text, judge) };
        if text.trim().is_empty() || parts.is_empty() {
            let mut line = Self { as_title: title(), ..Self::default() };
            line.take_label(comment, "");
            return vec![line];
        }
        let is_heading =
            Role::is_heading(text) && tokens(text).filter(|token| judge.is_declared(token)).count() < 2;
        let read = |(index, part): (usize, &Part)| {
            let (mut line, cells) = Self::of_body(number, part.body, judge);
            if !part.has_cells(judge) || is_heading {
                line = Self::of_cells(number, text, judge);
                line.is_title = !line.rows.is_empty();
            }
            let (before, after) = (offset(cells, &whole), offset(cells, &whole) + cells.len());
            if line.is_title {
                let label = if part.label.is_empty() || is_heading { text } else { part.label };
                line.take_label(label, text);
            } else {
                let is_whole =
                    parts.len() == 1 && (line.rows.len() > 1 || line.width(line.looks_packed()) > 8);
                let is_beside = Role::of(part.label).is_none() && Role::is_heading(&whole[..before]);
                line.take_label(if is_beside { &whole[..before] } else { part.label }, text);
                line.note =
                    Role::of_note(note).or(Role::of_note(comment)).filter(|_| index + 1 == parts.len());
                line.name = name(0..before);
                let is_named = line.name.is_some() && (part.label.is_empty() || has_other_words(part.label));
                line.hint =
                    line.hint.or((is_named && !is_code(text) && line.role.is_none()).then_some(Hint::Name));
                line.name = line.name.or_else(|| name(after..whole.len()).filter(|_| is_whole));
            }
            let may_be_comment = text.trim_start().starts_with('#') && line.has_mark;
            let as_title = (line.is_title || line.may_be_title).then(title).flatten();
            Self { as_title, size: part.size(), lone_size: text.parse().ok(), may_be_comment, ..line }
        };
        parts.iter().enumerate().map(read).collect()
    }

    pub fn of_named_goal(number: usize, goal: Goal) -> Self {
        let rows = vec![Row { cells: vec![Cell::of(&goal.to_string())], ..Row::default() }];
        Self {
            number,
            rows,
            marks_rows: true,
            role: Some(Role::Goal),
            named_goal: Some(goal),
            ..Self::default()
        }
    }

    /// In code, the other words of a label are only its type. Before a colon, one may say what kind of goal it is.
    fn take_label(&mut self, label: &str, text: &str) {
        let is_sure = is_code(text) || text.contains(':') && is_kind_of_goal(label);
        self.hint = Hint::of(label).filter(|_| !is_sure);
        self.role = Role::of(label).filter(|_| self.hint != Some(Hint::MentionsGoal));
    }

    /// Settles its hint by the labelled line before or after it.
    pub fn settle_beside(&mut self, other: &Self) {
        let is_start = other.role.or(other.note) == Some(Role::Start);
        match self.hint {
            Some(Hint::MentionsGoal) if is_start && self.role.or(self.note).is_none() => {
                self.role = Some(Role::Goal)
            }
            Some(Hint::GoalOrName) if is_start => self.hint = None,
            Some(Hint::GoalOrName) if other.hint == Some(Hint::Name) => {
                (self.role, self.hint) = (None, other.hint)
            }
            _ => {}
        }
    }

    /// The line, and the text of its cells. A whole board may have words before and after it. Anywhere else a word
    /// is a cell.
    fn of_body<'a>(number: usize, body: &'a str, judge: Judge) -> (Self, &'a str) {
        let body = enclosed(body, judge);
        let whole = Self::of_cells(number, body, judge);
        let mut stretches = between_words(body, judge);
        if whole.has_mark
            && let (Some(stretch), None) = (stretches.next(), stretches.next())
        {
            // The number of `Puzzle 7 234150768` belongs to the name.
            let packed_board = tokens(stretch).find(|token| judge.weight(token) > 1);
            let bare = packed_board
                .filter(|board| judge.tiles_in(stretch) <= judge.weight(board) + 2)
                .unwrap_or(stretch);
            let line = Self::of_cells(number, bare, judge);
            let (rows, cells) = (line.rows(true), line.width(true));
            let is_grid = rows.len() > 1 && rows.iter().all(|row| row.cells.len() * rows.len() == cells);
            let is_square = cells >= 9 && cells.isqrt().pow(2) == cells;
            if (is_grid || is_square || whole.is_title && cells >= 8)
                && judge.tiles_in(body) <= judge.tiles_in(bare) + 2
            {
                return (line, bare);
            }
        }
        (whole, body)
    }

    fn of_cells(number: usize, text: &str, judge: Judge) -> Self {
        // A semicolon or a bar ends a row where a field between two of them holds several tiles.
        let divides_rows =
            |mark| text.contains(mark) && text.split(mark).any(|field| tokens(field).nth(1).is_some());
        let (semicolons, bars) = (divides_rows(';'), divides_rows('|'));
        let ends_row = |c| matches!(c, '/' | ']' | '}' | ')') || c == ';' && semicolons || c == '|' && bars;
        let mut line = Self { number, ..Self::default() };
        let (mut tiles, mut others, mut has_word, mut mark) = (0, 0, false, None);
        for row_text in text.split(ends_row) {
            let mut row = Row { end: offset(row_text, text) + row_text.len(), ..Row::default() };
            for field in fields(row_text) {
                let before = row.cells.len();
                for token in tokens(field) {
                    let cell = Cell::of(token);
                    if cell.label().is_none() || judge.is_tile(token) {
                        tiles += 1;
                    } else {
                        tiles += judge.weight(token);
                        others += usize::from(judge.weight(token) == 0);
                        has_word |= judge.is_word(token);
                        mark = mark.or(Some(token));
                    }
                    row.cells.push(cell);
                    row.spans.push(offset(token, text)..offset(token, text) + token.len());
                }
                if row.cells.len() == before && row.empty_fields.len() <= MAX_CELLS {
                    row.empty_fields.push(before);
                }
            }
            if !row.cells.is_empty() {
                line.rows.push(row);
            }
        }
        line.packed = judge
            .packed_rows(text, line.rows.iter().all(|row| row.cells.len() == 1))
            .map(|rows| rows.into_iter().map(|cells| Row { cells, ..Row::default() }).collect());
        if line.width(false) == 1 {
            line.lone_number = tokens(text).next().and_then(|token| token.parse().ok());
        }
        let brackets = |kinds: [char; 3]| text.matches(kinds).count().cast_signed();
        line.marks_rows = line.rows.len() > 1 || text.contains(ends_row);
        line.open_brackets = brackets(['[', '{', '(']) - brackets([']', '}', ')']);
        line.has_mark = mark.is_some();
        // `4 空 5` is a row, and `c1,c2,c3` is a spreadsheet's header.
        let is_short_row = tiles == 1 && others == 1 && mark.is_some_and(|mark| mark.chars().count() == 1);
        let has_blank = line.cells(false).any(Cell::is_blank);
        line.is_title = (has_word && tiles <= others && !is_short_row
            || tiles == 0 && others > 1 && line.packed.is_none())
            && !(has_blank && is_board_text(text.trim()))
            && judge.spelled_board(text).is_none();
        // `N/A` is a word.
        line.is_title |=
            line.rows.len() == 2 && line.width(false) == 2 && line.cells(false).all(Cell::is_letter);
        let is_unknown = |cell: &Cell| cell.label().is_some_and(|label| !judge.is_declared(label));
        line.may_be_title = !has_blank && line.rows.len() == 1 && line.cells(false).any(is_unknown);
        line
    }

    /// The rows, read packed if that is asked for and possible.
    pub fn rows(&self, packed: bool) -> &[Row] {
        self.packed.as_ref().filter(|_| packed).unwrap_or(&self.rows)
    }

    pub fn cells(&self, packed: bool) -> impl Iterator<Item = &Cell> + Clone {
        self.rows(packed).iter().flat_map(|row| &row.cells)
    }

    pub fn width(&self, packed: bool) -> usize {
        self.rows(packed).iter().map(|row| row.cells.len()).sum()
    }

    /// Whether its cells are mostly letters or mostly numbers. `None` if they are too few to tell.
    pub fn is_lettered(&self) -> Option<bool> {
        let cells = self.cells(self.looks_packed());
        let letters = cells.clone().filter(|cell| cell.is_letter() && !cell.is_x()).count();
        let numbers = cells.filter_map(Cell::number).count();
        (letters.max(numbers) > 1 && letters != numbers).then_some(letters > numbers)
    }

    /// Whether this line and the next could be rows that are written as words, like `RATE` above `YOUR`.
    pub fn is_spelled_like(&self, next: &Self) -> bool {
        let is_spelled = |line: &Self| {
            let count = |is_it: fn(&Cell) -> bool| line.cells(true).filter(|cell| is_it(cell)).count();
            (line.can_be_packed() || line.width(false) == 1 && line.cells(false).all(Cell::is_letter))
                && count(|cell| cell.label().is_some() && !cell.is_x())
                    > count(|cell| cell.number().is_some())
        };
        let is_lower = |line: &Self| {
            line.cells(true).any(|cell| {
                !cell.is_x() && cell.label().is_some_and(|label| label.contains(char::is_lowercase))
            })
        };
        (self.is_title || next.is_title)
            && is_spelled(self)
            && is_spelled(next)
            && (next.width(true)..=next.width(true) + 1).contains(&self.width(true))
            && is_lower(self) == is_lower(next)
    }

    pub fn take_for_row(&mut self) {
        if std::mem::take(&mut self.is_title) {
            (self.may_be_title, self.role) = (true, None);
        }
    }

    /// A title with no board below it, to be refused as one.
    pub fn into_stray_title(self) -> Self {
        Self { role: None, packed: None, may_be_title: false, ..self }
    }

    /// Whether a label says that a board begins on this line.
    pub fn is_announced(&self) -> bool {
        self.role.is_some() || self.size.is_some() || self.is_title
    }

    pub fn can_be_packed(&self) -> bool {
        self.packed.is_some()
    }

    /// Whether its tokens are too long to be tiles.
    pub fn looks_packed(&self) -> bool {
        self.can_be_packed() && self.width(true) > 2 * self.width(false)
    }

    /// The left and right halves, in case two boards stand side by side. A line that has fewer cells
    /// than `widest` is cut where that one is.
    pub fn halves(&self, widest: &Self) -> [Self; 2] {
        let packed = self.looks_packed();
        let mut cut = self.width(packed) / 2;
        if let ([row], [full]) = (self.rows(packed), widest.rows(packed))
            && row.spans.len() < full.spans.len()
        {
            cut = row.spans.partition_point(|span| span.end <= full.spans[full.spans.len() / 2].start);
        }
        let mut sides = [Vec::new(), Vec::new()];
        for row in self.rows(packed) {
            let middle = cut.min(row.cells.len());
            cut -= middle;
            for (side, cells) in sides.iter_mut().zip([0..middle, middle..row.cells.len()]) {
                side.extend((!cells.is_empty()).then(|| row.part(cells)));
            }
        }
        sides.map(|rows| Self { marks_rows: rows.len() > 1, rows, packed: None, ..self.clone() })
    }
}

/// The comma between two bracketed rows divides no cells.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    let is_before_bracket = |c| matches!(c, ' ' | '\t' | ',');
    let inner = row.trim_start_matches(is_before_bracket);
    (if inner.starts_with(['[', '{', '(']) { inner } else { row }).split(['\t', ',', ';', '|'])
}

/// The line in plain characters and without arrows, with one character for each that was written.
fn plain_line(written: &str) -> String {
    let mut text: String = written.chars().map(plain).collect();
    for arrow in ARROWS {
        if text.contains(arrow) {
            text = text.replace(arrow, &" ".repeat(arrow.chars().count()));
        }
    }
    marked(&text)
}

fn is_code(text: &str) -> bool {
    text.contains('=') && !text.contains("==")
}

/// Such a number may be a name, in a spreadsheet's first column.
fn begins_with_long_number(text: &str) -> bool {
    text.split_once([',', '\t'])
        .is_some_and(|(first, _)| first.split([' ', '/']).any(|token| token.len() > 2))
}

fn as_name(text: &str) -> Option<String> {
    let is_punctuation = |c: char| c.is_whitespace() || ",;:|\"#/[]{}".contains(plain(c)) || plain(c) == ' ';
    let name = text.trim_matches(is_punctuation).trim_end_matches([' ', '=']);
    (name.contains(char::is_alphanumeric)
        && (Role::of(name).is_none() && !Role::is_heading(name) || Hint::of(name).is_some()))
    .then(|| printable(name, MOST_NAME_CHARACTERS))
}
