//! Streams the puzzles of a file.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::cli::text::{self, Line};
use crate::sudoku::generate::Puzzle;
use crate::sudoku::input::{Entry, ReadError, Reader};
use crate::sudoku::networks::Failure;
use crate::sudoku::{Size, Verdict, check};

/// At least one item. An error means that no more can be read.
pub fn entries(
    path: &Path,
    size: Option<Size>,
) -> Result<impl Iterator<Item = Result<Entry>> + use<>> {
    let (mut reader, mut is_empty) = (Reader::new(size), true);
    Ok(text::lines(path)?.map(Some).chain([None]).flat_map(move |line| {
        let mut entries: Vec<_> = match &line {
            Some(Ok(Line { number, text: Ok(text) })) => reader.push(*number, text),
            _ => reader.flush(),
        }
        .into_iter()
        .map(Ok)
        .collect();
        is_empty &= entries.is_empty();
        let refusal = |line, error| Some(Ok(Entry { line, puzzle: Err(error) }));
        entries.extend(match line {
            Some(Ok(Line { number, text: Err(_) })) => refusal(number, ReadError::TooLarge),
            Some(Err(error)) => Some(Err(error)),
            None if is_empty => refusal(1, ReadError::Nothing),
            _ => None,
        });
        is_empty &= entries.is_empty();
        entries
    }))
}

/// The puzzles of a file to learn from or be tested on, where each must have one solution.
pub fn puzzles(path: &Path, size: Option<Size>) -> Result<impl Iterator<Item = Result<Puzzle>>> {
    Ok(entries(path, size)?.map(move |entry| {
        let entry = entry?;
        let line = entry.line;
        solved(entry).with_context(|| format!("{path:?}, line {line}"))
    }))
}

fn solved(entry: Entry) -> Result<Puzzle> {
    let clues = entry.puzzle?;
    match check(&clues) {
        Verdict::Unique(solution) => Ok(Puzzle { clues, solution }),
        Verdict::None => Err(Failure::conflict_in(&clues).unwrap_or(Failure::NoSolution).into()),
        Verdict::Several(..) => bail!("This puzzle has more than one solution."),
        Verdict::Undecided(_) => Err(Failure::OutOfGuesses.into()),
    }
}
