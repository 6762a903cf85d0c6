//! Reads a text that was given as a whole: a paste, an argument, or a file opened on the page.

use super::records::{Found, Record, Records};
use super::{Entry, InputError, Kind, MAX_BYTES, Options, field};
use crate::text::characters::is_line_end;
use crate::text::{Lines, MAX_CHOICES, MAX_DOCUMENT_BYTES, Skipped};

/// What a paste box held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    One(Box<Entry>),
    /// Two or more cubes to choose from, and sentences on what was left out.
    Several {
        cubes: Vec<Found>,
        notes: Vec<String>,
    },
}

/// Reads one cube, which may span lines.
pub fn read(text: &str, options: &Options) -> Result<Entry, InputError> {
    match Paste::of(text, options)?.settle(false)? {
        Pasted::One(entry) => Ok(*entry),
        Pasted::Several { cubes, .. } => {
            let more = if cubes.len() == MAX_CHOICES { " or more" } else { "" };
            let message = format!(
                "This is a list of {}{more} cubes. Give one, or give them as a file.",
                cubes.len()
            );
            Err(InputError::new(Kind::Ambiguous, message))
        }
    }
}

/// Reads one cube or a list. Lines of plain moves are one scramble, unless each is a whole one.
pub fn read_pasted(text: &str, options: &Options) -> Result<Pasted, InputError> {
    Paste::of(text, options)?.settle(true)
}

struct Paste<'a> {
    text: &'a str,
    options: &'a Options,
    cubes: Vec<Found>,
    skipped: Vec<Skipped>,
    /// Whether something was skipped that could be read as moves: a solve, or another puzzle.
    has_skipped_moves: bool,
    is_cut_short: bool,
}

impl<'a> Paste<'a> {
    fn of(text: &'a str, options: &'a Options) -> Result<Paste<'a>, InputError> {
        if text.len() > MAX_DOCUMENT_BYTES {
            let message =
                format!("The input is longer than the limit of {MAX_DOCUMENT_BYTES} bytes.");
            return Err(InputError::new(Kind::TooLarge, message));
        }
        let (cubes, skipped) = Default::default();
        let mut paste =
            Paste { text, options, cubes, skipped, has_skipped_moves: false, is_cut_short: false };
        for record in Records::of_paste(Lines::new(text), options.clone()) {
            match record {
                Record::Cube(_) if paste.cubes.len() == MAX_CHOICES => {
                    paste.is_cut_short = true;
                    break;
                }
                Record::Cube(found) => paste.cubes.push(*found),
                Record::Title(title) => paste.skipped.push(title),
                Record::Unwanted(unwanted) => {
                    paste.has_skipped_moves = true;
                    paste.skipped.push(unwanted);
                }
                Record::Blank => {}
            }
        }
        // A scramble, and the stickers or the link that it makes, are one cube.
        if let [Found { entry: Ok(first), .. }, Found { entry: Ok(second), .. }] = &paste.cubes[..]
            && first.stickers == second.stickers
            && first.is_whole_scramble()
            && second.moves.is_none()
        {
            paste.cubes.pop();
        }
        Ok(paste)
    }

    fn settle(mut self, offers_lines: bool) -> Result<Pasted, InputError> {
        let whole = field::read(self.text, self.options, None);
        let complete = self.cubes.iter().filter(|found| found.is_complete).count();
        let is_table = self.cubes.iter().any(|found| found.source.is_some());
        let whole_scrambles = self
            .cubes
            .iter()
            .filter(|found| found.entry.as_ref().is_ok_and(Entry::is_whole_scramble))
            .count();
        let stands_alone = |found: &Found| {
            let is_whole = |entry: &Entry| entry.moves.is_none() || entry.is_whole_scramble();
            found.is_complete && found.entry.as_ref().is_ok_and(is_whole)
        };
        let is_list = complete > 1 || self.cubes.len() > 1 && self.cubes.iter().any(stands_alone);
        let may_be_one = !self.has_skipped_moves && !is_table && !is_list;
        match whole {
            // Stickers may be spread over lines in any way.
            Ok(entry)
                if entry.moves.is_none() && !self.has_skipped_moves && entry.layout.is_some() =>
            {
                Ok(Pasted::One(entry.into()))
            }
            Ok(entry) if may_be_one && self.cubes.len() > 1 => {
                let entry = self.joined(entry);
                if !offers_lines || whole_scrambles < self.cubes.len() || self.is_cut_short {
                    return Ok(Pasted::One(entry.into()));
                }
                let text = format!("All {} lines, as one scramble", self.cubes.len());
                self.cubes.push(Found { text, entry: Ok(entry), ..self.cubes[0].clone() });
                Ok(self.list())
            }
            Ok(entry)
                if may_be_one
                    && !self.cubes.iter().any(|found| found.is_complete && found.entry.is_ok()) =>
            {
                Ok(Pasted::One(entry.into()))
            }
            _ if self.cubes.len() > 1 && (!may_be_one || whole_scrambles > 1) => self.several(),
            _ if self.cubes.len() == 1 && (!may_be_one || complete + whole_scrambles > 0) => {
                let only = self.cubes.remove(0);
                let notes = Skipped::notes(&self.skipped);
                match (only.entry, whole) {
                    (Ok(entry), _) => Ok(Pasted::One(
                        Entry { notes: [notes, entry.notes].concat(), ..entry }.into(),
                    )),
                    // Only the error in the whole text has a span within it.
                    (Err(error), Err(whole))
                        if may_be_one && notes.is_empty() && error.span.is_some() =>
                    {
                        Err(whole)
                    }
                    (Err(error), _) => Err(self.placed(error, only.line)),
                }
            }
            _ if self.has_skipped_moves => {
                let notes =
                    Skipped::notes(&self.skipped[self.skipped.len().saturating_sub(3)..]).join(" ");
                Err(InputError::new(
                    Kind::Syntax,
                    format!("There is no cube here that can be solved. {notes}"),
                ))
            }
            whole => whole.map(|entry| Pasted::One(entry.into())),
        }
    }

    fn joined(&self, entry: Entry) -> Entry {
        if entry.moves.is_none() || self.text.len() > MAX_BYTES {
            return entry;
        }
        let lines = self.text.split(is_line_end).filter(|line| !line.trim().is_empty()).count();
        let mut entry = entry.coming(&format!("joined from {lines} lines"));
        if entry.stickers.is_solved() {
            entry.notes.push("Together they leave the cube solved. If the last are a solve, give the scramble alone.".into());
        }
        entry
    }

    /// The list, unless one choice of column has to be made for all of it.
    fn several(self) -> Result<Pasted, InputError> {
        let errors = self.cubes.iter().filter_map(|found| found.entry.as_ref().err());
        let unsettled: Vec<&InputError> =
            errors.filter(|error| !error.columns.is_empty()).collect();
        if 2 * unsettled.len() > self.cubes.len() {
            return Err(unsettled[0].clone());
        }
        Ok(self.list())
    }

    fn list(self) -> Pasted {
        let mut notes = Skipped::notes(&self.skipped);
        notes.extend(
            self.is_cut_short.then(|| format!("Only the first {MAX_CHOICES} cubes are listed.")),
        );
        Pasted::Several { cubes: self.cubes, notes }
    }

    fn placed(&self, error: InputError, line: usize) -> InputError {
        let has_lines = self.text.trim().contains(is_line_end);
        let message = match has_lines && error.kind == Kind::Syntax {
            true => format!("Line {line}: {}", error.message),
            false => error.message,
        };
        InputError { span: None, message, ..error }
    }
}
