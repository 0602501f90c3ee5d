//! Other people's photos and screenshots, from the folder that `SLIDESTAR_IMAGES` names.

use std::path::{Path, PathBuf};

use libtest_mimic::Trial;

use crate::run::run;

pub fn trial() -> Trial {
    let folder = std::env::var_os("SLIDESTAR_IMAGES").map(PathBuf::from).filter(|folder| folder.is_dir());
    let is_ignored = folder.is_none();
    let test = move || {
        let folder = folder.expect("SLIDESTAR_IMAGES must name the folder of pictures");
        let rows: Vec<_> =
            [folder.clone(), folder.join("harder")].iter().flat_map(|folder| rows_of(folder)).collect();
        nearly_all_are_read_and_none_is_wrong_without_a_flag(&rows);
        most_picture_puzzles_need_no_finished_picture(&rows);
        Ok(())
    };
    Trial::test("published::real_pictures", test).with_ignored_flag(is_ignored)
}

struct Row {
    file: String,
    kind: String,
    board: String,
    finished: Option<String>,
}

/// Those whose answer is known.
fn rows_of(folder: &Path) -> Vec<Row> {
    let path = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    let row = |line: &str| {
        let [file, kind, board, finished, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        // A parking slot is listed as a row of its own. The reader parks the tile beside it.
        let board = board.replace("0,#,#/1,", "0,");
        Row {
            file: path(file),
            kind: kind.into(),
            board,
            finished: (!finished.is_empty()).then(|| path(finished)),
        }
    };
    let index = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    index.lines().skip(1).map(row).filter(|row| !row.board.is_empty() || row.kind == "none").collect()
}

fn is_read(row: &Row, finished: Option<&str>) -> bool {
    let flags: Vec<_> = ["scan", &row.file]
        .into_iter()
        .chain(finished.into_iter().flat_map(|file| ["--solved", file]))
        .collect();
    let ran = run(&flags, "");
    // Colours are listed by their first letters.
    let is_later_letter =
        |(at, letter): &(usize, char)| letter.is_lowercase() && ran.out[..*at].ends_with(char::is_lowercase);
    let initials: String =
        ran.out.char_indices().filter(|letter| !is_later_letter(letter)).map(|(_, letter)| letter).collect();
    let board = if row.kind == "colours" { initials.to_uppercase() } else { ran.out.clone() };
    assert!(board.trim() == row.board || ran.status == 1, "{} was misread as {}", row.file, ran.out);
    board.trim() == row.board
}

fn nearly_all_are_read_and_none_is_wrong_without_a_flag(rows: &[Row]) {
    let missed: Vec<_> =
        rows.iter().filter(|row| !is_read(row, row.finished.as_deref())).map(|row| &row.file).collect();
    assert!(rows.len() > 35 && missed.len() <= 1, "{missed:?}");
}

fn most_picture_puzzles_need_no_finished_picture(rows: &[Row]) {
    let with_picture = rows.iter().filter(|row| row.finished.is_some());
    // Four of the others are of one flat drawing, whose sides are all alike.
    assert!(with_picture.filter(|row| is_read(row, None)).count() >= 4);
}
