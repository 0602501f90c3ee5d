//! `slidestar compare [FILE]…`
//!
//! The searches run one at a time, so that they disturb neither each other's times nor each other's memory.

use std::io::{self, Write};
use std::ops::ControlFlow;

use indicatif::HumanCount;
use serde::Serialize;
use slidestar::json::RulesJson;
use slidestar::{Method, Metric, Outcome, Puzzle, PuzzleEntry, SolveError, Summary};

use super::arguments::Compare;
use super::input::{Common, Item, sources};
use super::output::{ExitStatus, as_cell, csv_line, json_line, refuse};
use super::terminal::Terminal;
use super::wording::{NEEDS_ORDINARY_RULES, RulesCsv};

#[derive(Serialize)]
struct Row {
    board: String,
    method: &'static str,
    length: Option<usize>,
    optimal: bool,
    nodes: u64,
    seconds: f64,
    peak_positions: Option<usize>,
    stopped: Option<String>,
}

#[derive(Serialize)]
struct JsonRow {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    rules: RulesJson,
}

#[derive(Serialize)]
struct SummaryRow {
    method: &'static str,
    boards: usize,
    solved: usize,
    mean_length: Option<f64>,
    mean_nodes: Option<f64>,
    mean_seconds: Option<f64>,
    effective_branching_factor: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Table,
    Csv,
    Json,
}

struct Comparison {
    terminal: Terminal,
    methods: Vec<(Method, Summary)>,
    format: Format,
    prints_rows: bool,
    lines_printed: usize,
    status: ExitStatus,
}

pub(super) fn run(mut arguments: Compare, common: &Common) -> io::Result<ExitStatus> {
    if arguments.methods.is_empty() {
        arguments.methods.extend(Method::all().filter(|method| method.is_textbook()));
    }
    if let Err(complaint) = arguments.tuning.apply(&mut arguments.methods) {
        return Ok(refuse(complaint));
    }
    let mut comparison = Comparison {
        terminal: Terminal::new(arguments.search.solver()),
        methods: arguments.methods.iter().map(|&method| (method, Summary::default())).collect(),
        format: match (common.json, arguments.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Table,
        },
        prints_rows: !arguments.summary,
        lines_printed: 0,
        status: ExitStatus::Answered,
    };
    let mut written = Ok(());
    let mut take = |item| {
        written = comparison.take(item);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    _ = sources(&arguments.files, &common.reader).try_for_each(|source| source.read(&mut take));
    written?;
    if comparison.methods[0].1.boards() > 0 && (arguments.summary || comparison.format == Format::Table) {
        comparison.print_summary()?;
    }
    Ok(comparison.status)
}

impl Comparison {
    fn take(&mut self, item: Item) -> io::Result<()> {
        let entry = match item {
            Ok(entry) => entry,
            Err(complaint) => {
                self.status = refuse(complaint);
                return Ok(());
            }
        };
        for index in 0..self.methods.len() {
            let (method, summary) = &mut self.methods[index];
            let row = match self.terminal.solver.measure(&entry.puzzle, *method) {
                Ok(outcome) => Row::new(&entry.puzzle, *method, &outcome),
                Err(SolveError::Unsolvable) => Row {
                    stopped: Some("unsolvable".into()),
                    ..Row::new(&entry.puzzle, *method, &Outcome::default())
                },
                Err(SolveError::OtherRules) => {
                    self.status = refuse(NEEDS_ORDINARY_RULES);
                    return Ok(());
                }
                // Only a closed output stops a search.
                Err(_) => return Err(io::ErrorKind::BrokenPipe.into()),
            };
            summary.add(row.length, row.nodes, row.seconds);
            if self.prints_rows {
                let heading = if index == 0 { row.heading(&entry) } else { String::new() };
                let line = heading + &row.line();
                match self.format {
                    Format::Json => {
                        self.print(&JsonRow { row, rules: RulesJson::of(&entry.puzzle) }, &line)?
                    }
                    // The header is printed before the later boards are known, so it always has the rules.
                    _ => {
                        let row = Row { board: as_cell(&row.board), ..row };
                        self.print(&(row, RulesCsv::of(Some(&entry.puzzle))), &line)?
                    }
                }
            }
        }
        Ok(())
    }

    fn print_summary(&mut self) -> io::Result<()> {
        let columns = ["Means", "Solved", "Length", "Nodes", "Seconds", "Branching"].map(String::from);
        let mut heading = format!("{}{}", if self.prints_rows { "\n" } else { "" }, table_line(columns));
        for (method, summary) in self.methods.clone() {
            let figure =
                |mean: Option<f64>, places: usize| mean.map_or("-".into(), |mean| format!("{mean:.places$}"));
            let cells = [
                method.to_string(),
                format!("{}/{}", summary.solved(), summary.boards()),
                figure(summary.length(), 1),
                summary.nodes().map_or("-".into(), |nodes| HumanCount(nodes.round() as u64).to_string()),
                figure(summary.seconds(), 4),
                figure(summary.branching_factor(), 3),
            ];
            let row = SummaryRow {
                method: method.name(),
                boards: summary.boards(),
                solved: summary.solved(),
                mean_length: summary.length(),
                mean_nodes: summary.nodes(),
                mean_seconds: summary.seconds(),
                effective_branching_factor: summary.branching_factor(),
            };
            self.print(&row, &(std::mem::take(&mut heading) + &table_line(cells)))?;
        }
        Ok(())
    }

    fn print(&mut self, record: &impl Serialize, for_table: &str) -> io::Result<()> {
        let is_first = self.lines_printed == 0;
        let text = match self.format {
            Format::Table if is_first => for_table.trim_start_matches('\n').to_owned(),
            Format::Table => for_table.to_owned(),
            Format::Csv => csv_line(record, is_first),
            Format::Json => json_line(record),
        };
        self.lines_printed += 1;
        self.terminal.while_hidden(|| io::stdout().write_all(text.as_bytes()))
    }
}

impl Row {
    fn new(puzzle: &Puzzle, method: Method, outcome: &Outcome) -> Self {
        Self {
            board: puzzle.to_string(),
            method: method.name(),
            length: outcome.solution.as_ref().map(|solution| solution.length()),
            optimal: outcome.solution.as_ref().is_some_and(|solution| solution.is_optimal()),
            nodes: outcome.nodes,
            seconds: outcome.seconds,
            peak_positions: outcome.peak.map(|peak| peak.positions),
            stopped: outcome.stopped.map(|limit| limit.to_string()),
        }
    }

    fn heading(&self, PuzzleEntry { puzzle, name, .. }: &PuzzleEntry) -> String {
        let length = if puzzle.metric() == Metric::Pushes { "Pushes" } else { "Length" };
        let columns = ["Method", "Proven", length, "Nodes", "Seconds", "Held"].map(String::from);
        let name = name.as_ref().map_or(String::new(), |name| format!("{name}: "));
        format!("\n{name}{}\n{}", self.board, table_line(columns))
    }

    fn line(&self) -> String {
        table_line([
            self.method.to_owned(),
            if self.optimal { "yes" } else { "no" }.to_owned(),
            self.length.map(|length| length.to_string()).or(self.stopped.clone()).unwrap_or_default(),
            HumanCount(self.nodes).to_string(),
            format!("{:.4}", self.seconds),
            self.peak_positions.map_or("-".into(), |positions| HumanCount(positions as u64).to_string()),
        ])
    }
}

/// A long name takes its room from the short column after it.
fn table_line([method, solved, length, nodes, seconds, last]: [String; 6]) -> String {
    let room = 34_usize.saturating_sub(method.len());
    format!("{method} {solved:>room$} {length:>13} {nodes:>14} {seconds:>9} {last:>10}\n")
}
