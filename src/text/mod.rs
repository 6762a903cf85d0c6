//! Text as people save it: encodings, lines, tables, JSON and Python values, and links.
//!
//! A reader tells a document's shape with these parsers, which give labelled fields. `fields`
//! chooses the one that holds the puzzle, and only then is that read. Nothing here knows a puzzle.

pub mod characters;
pub mod encoding;
pub mod fields;
pub mod lines;
pub mod link;
pub mod search;
pub mod table;
pub mod value;
mod wording;

pub use encoding::{Unreadable, decode};
pub use lines::Lines;
pub use wording::{counted, listed, quoted};

pub const MAX_LINE_BYTES: usize = 100_000;
/// For a text that is held whole: a paste, a file opened on the page, or one JSON value.
pub const MAX_DOCUMENT_BYTES: usize = 30_000_000;
/// The most puzzles of a paste that are offered as a list.
pub const MAX_CHOICES: usize = 1000;

/// A line that holds no puzzle, and why it was passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Counted from 1.
    pub line: usize,
    /// Reads on from "skipped, as".
    pub reason: String,
}

impl Skipped {
    pub fn new(line: usize, reason: &str, text: &str) -> Skipped {
        Skipped { line, reason: format!("{reason}: {}", quoted(text.trim())) }
    }

    /// A sentence for each of the first few, and one for the rest.
    pub fn notes(all: &[Skipped]) -> Vec<String> {
        const NAMED: usize = 3;
        let note =
            |Skipped { line, reason }: &Skipped| format!("Skipped line {line}, as {reason}.");
        let rest = (all.len() > NAMED).then(|| format!("Skipped {} more.", all.len() - NAMED));
        all.iter().take(NAMED).map(note).chain(rest).collect()
    }
}

#[cfg(test)]
mod tests;
