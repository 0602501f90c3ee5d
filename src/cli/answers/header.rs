//! What a header says about the columns under it.

use std::ops::Range;

/// From the surest down: beside an `answer`, a `solution` is the teacher's.
const ANSWERS: [&str; 2] = [
    "answer response 答案 回答 作答",
    "move solution route path sequence directions attempt 走法 解法 步骤 路径",
];
/// Beside a plain heading, one with such a word is the teacher's.
const IDEALS: &str = "optimal shortest best 最短 最优";
const KEYS: &str = "correct right expected key model reference official teacher 正确 标准 参考";
const FIGURES: &str = "count length time score mark marks grade points 分数 得分 成绩 步数 长度";
const NUMBERS: &str = "number id 编号 序号 学号";
const NAMES: [&str; 2] = ["name 姓名 名字", "student pupil 学生"];
const STEPS: [&str; 5] = ["move", "step", "第步", "步骤", "走法"];

/// Chinese has no spaces between its words.
fn says(cell: &str, words: &str) -> bool {
    let cell = cell.to_lowercase();
    let has = |word| cell.split(|c: char| !c.is_ascii_alphabetic()).any(|own| own == word);
    words.split(' ').any(|word| if word.is_ascii() { has(word) } else { cell.contains(word) })
}

fn answer_rank(cell: &str) -> Option<usize> {
    let cell = cell.to_lowercase();
    ANSWERS.iter().position(|words| words.split(' ').any(|word| cell.contains(word)))
}

pub(super) fn is_heading(cell: &str) -> bool {
    answer_rank(cell).is_some() && !cell.trim_end_matches(':').contains(':')
}

/// Whether it can hardly be anything but a cell of a header.
pub(super) fn is_sure_heading(cell: &str) -> bool {
    NAMES
        .iter()
        .flat_map(|words| words.split(' '))
        .chain(["board"])
        .any(|word| cell.eq_ignore_ascii_case(word))
}

pub(super) fn may_head_counts(cell: &str) -> bool {
    says(cell, "moves attempt attempts")
}

pub(super) fn heads_figures(cell: &str) -> bool {
    says(cell, FIGURES)
}

/// Whether the column is no student's answer, whatever it holds.
pub(super) fn heads_other_matter(cell: &str) -> bool {
    [KEYS, FIGURES, NUMBERS].iter().any(|words| says(cell, words))
}

pub(super) fn name_column(header: &[String]) -> Option<usize> {
    let rank = |cell: &String| {
        let rank = NAMES.iter().position(|words| says(cell, words)).filter(|_| !is_heading(cell))?;
        Some((rank, cell.len()))
    };
    (0..header.len()).filter_map(|column| Some((rank(&header[column])?, column))).min().map(|best| best.1)
}

/// The columns `Move 1`, `Move 2` and so on.
pub(super) fn step_columns(header: &[String]) -> Option<Range<usize>> {
    let number = |cell: &String| {
        let word: String = cell.to_lowercase().matches(char::is_alphabetic).collect();
        let digits: String = cell.matches(char::is_numeric).collect();
        digits.parse::<usize>().ok().filter(|_| STEPS.contains(&&*word))
    };
    let first = header.iter().position(|cell| number(cell) == Some(1))?;
    let count =
        header[first..].iter().zip(1..).take_while(|&(cell, next)| number(cell) == Some(next)).count();
    (count > 1).then_some(first..first + count)
}

/// The columns that are likeliest to be the answers. `moves` may also head a count of them, so a column that
/// `holds_counts` gives way to its equals.
pub(super) fn answer_columns(header: &[String], holds_counts: impl Fn(usize) -> bool) -> Vec<usize> {
    let rank = |column: usize| {
        let cell = &header[column];
        let rank = answer_rank(cell).filter(|_| !heads_other_matter(cell))?;
        Some((may_head_counts(cell) && holds_counts(column), says(cell, IDEALS), rank))
    };
    let best = (0..header.len()).filter_map(rank).min();
    (0..header.len()).filter(|&column| best.is_some() && rank(column) == best).collect()
}
