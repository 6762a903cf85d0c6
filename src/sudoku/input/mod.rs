//! Reads puzzles as people write and save them: lines, grids, tables, lists, JSON and links.

mod block;
mod drawn;
mod line;
mod records;
mod row;
mod subject;

pub use records::{Record, Records};

use super::{Grid, Size};
use crate::text::fields::Unsettled;
use crate::text::value::Fault;
use crate::text::{Lines, MAX_CHOICES, MAX_DOCUMENT_BYTES, Skipped, counted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{0:?} is neither a digit nor a blank (0, dot or underscore).")]
    Symbol(char),
    #[error("There are {0} cells here. A row has 4, 9 or 16, and a whole puzzle 16, 81 or 256.")]
    Cells(usize),
    #[error("The grid that starts here has {rows} of the {} rows of a {size} puzzle.", size.side())]
    Rows { rows: usize, size: Size },
    #[error("{cell} holds {digit}, but a {size} puzzle's digits end at {}.", size.side())]
    Digit { cell: String, digit: u8, size: Size },
    #[error("This is a {found} puzzle, but {wanted} was asked for.")]
    OtherSize { found: Size, wanted: Size },
    #[error(
        "Empty rows or columns hide where the grid starts. Remove those around it, or write blanks as 0."
    )]
    Margins,
    #[error("This 16×16 puzzle seems to use 0 as a digit. Write its digits as 1 to 9 and A to G.")]
    ZeroAsDigit,
    #[error("There is no puzzle here. Write 16, 81 or 256 cells, with 0 or a dot for a blank.")]
    Nothing,
    #[error("The text is longer than the limit of {0} bytes.")]
    TooLarge(usize),
    #[error("The cell {0} is neither a digit nor a blank.")]
    Cell(String),
    #[error(
        "A row is missing or spare near here, so it is not clear where this grid starts. Put an empty line between grids."
    )]
    Misaligned,
    #[error("The link holds no puzzle.")]
    Link,
    #[error("{}", .0.message)]
    Value(Fault),
    #[error("{}", Unsettled { columns: columns.clone(), missing: None }.message("puzzle"))]
    Ambiguous { columns: Vec<String> },
    #[error("{}", .0.message("puzzle"))]
    NoColumn(Unsettled),
}

impl ReadError {
    /// Its name in the command line's JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            ReadError::TooLarge(_) | ReadError::Value(Fault { is_too_large: true, .. }) => {
                "too-large"
            }
            ReadError::Ambiguous { .. } | ReadError::NoColumn(_) => "ambiguous",
            _ => "syntax",
        }
    }
}

impl From<Unsettled> for ReadError {
    fn from(unsettled: Unsettled) -> ReadError {
        match unsettled.missing {
            Some(_) => ReadError::NoColumn(unsettled),
            None => ReadError::Ambiguous { columns: unsettled.columns },
        }
    }
}

/// What a user has said about a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Without one, each puzzle's own is inferred.
    pub size: Option<Size>,
    /// The name or the number of the column or field that holds the puzzles.
    pub column: Option<String>,
}

/// A puzzle, or what stood in the place of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the puzzle starts, or where it goes wrong.
    pub line: usize,
    pub puzzle: Result<Grid, ReadError>,
    /// What was read: "Read a 9×9 puzzle with 30 clues, from the column “quizzes”."
    pub summary: String,
    /// How the reader came by it, if it chose: "from the column “quizzes”".
    pub source: Option<String>,
}

impl Entry {
    fn new(line: usize, grid: Grid) -> Entry {
        let summary = format!(
            "Read a {} puzzle with {}.",
            grid.size(),
            counted(grid.clues().count(), "clue")
        );
        Entry { line, puzzle: Ok(grid), summary, source: None }
    }

    pub fn refused(line: usize, error: ReadError) -> Entry {
        Entry { line, puzzle: Err(error), summary: String::new(), source: None }
    }

    fn coming(mut self, source: Option<&String>) -> Entry {
        if let Some(source) = source.filter(|_| self.puzzle.is_ok()) {
            self.summary = format!("{}, {source}.", self.summary.trim_end_matches('.'));
            self.source = Some(source.clone());
        }
        self
    }
}

/// What a paste, or a file opened on the page, held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    /// At least one, since a text with no puzzle is an error.
    pub entries: Vec<Entry>,
    /// Sentences on what was left out.
    pub notes: Vec<String>,
}

/// The first puzzles of a text, as many as a list can offer.
pub fn read_pasted(text: &str, options: &Options) -> Pasted {
    let mut pasted = read_at_most(text, options, MAX_CHOICES);
    // One choice of column settles every row.
    let is_unsettled = |entry: &&Entry| matches!(entry.puzzle, Err(ReadError::Ambiguous { .. }));
    if 2 * pasted.entries.iter().filter(is_unsettled).count() > pasted.entries.len() {
        pasted.entries = pasted.entries.iter().filter(is_unsettled).take(1).cloned().collect();
    }
    pasted
}

/// Every entry of a text: at least one, since a text with no puzzle is an error.
pub fn read(text: &str, size: Option<Size>) -> Vec<Entry> {
    read_at_most(text, &Options { size, column: None }, usize::MAX).entries
}

pub fn read_at_most(text: &str, options: &Options, most: usize) -> Pasted {
    if text.len() > MAX_DOCUMENT_BYTES {
        let entries = vec![Entry::refused(1, ReadError::TooLarge(MAX_DOCUMENT_BYTES))];
        return Pasted { entries, notes: Vec::new() };
    }
    let (mut entries, mut skipped, mut cut) = (Vec::new(), Vec::new(), None);
    for record in Records::new(Lines::new(text), options.clone()) {
        match record {
            Record::Puzzle(_) if entries.len() == most => {
                cut = Some(format!("Only the first {most} puzzles are listed."));
                break;
            }
            Record::Puzzle(entry) => entries.push(entry),
            Record::Skipped(line) => skipped.push(line),
        }
    }
    if entries.is_empty() {
        entries.push(Entry::refused(1, ReadError::Nothing));
    }
    Pasted { entries, notes: Skipped::notes(&skipped).into_iter().chain(cut).collect() }
}

#[cfg(test)]
mod tests;
