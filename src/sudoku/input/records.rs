//! Tells the shape of each part of a file, and gives its puzzles one at a time.

use std::collections::VecDeque;

use super::block::{self, Block};
use super::line::{self, Line};
use super::row::Row;
use super::subject::{self, Sudokus};
use super::{Entry, Options, ReadError, drawn};
use crate::sudoku::Size;
use crate::text::fields::{self, Field, Fit, Subject};
use crate::text::search::find_all;
use crate::text::table::{self, DELIMITERS, Header};
use crate::text::value::{self, Parsed, Value};
use crate::text::{Lines, Skipped, quoted};

/// Sections of a SadMan `.sdk` file that hold a player's progress and not the puzzle.
const PROGRESS_SECTIONS: [&str; 4] = ["[state]", "[pencilmarks]", "[colours]", "[solution]"];
const SOLUTION: &str = "it is a solution";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Puzzle(Entry),
    Skipped(Skipped),
}

/// The records in some lines, holding back only the rows whose meaning is still open.
pub struct Records<'a> {
    lines: Lines<'a>,
    options: Options,
    queue: VecDeque<Record>,
    block: Block,
    header: Option<Header>,
    in_progress_section: bool,
    /// Whether the last heading said that a solution follows.
    in_solutions: bool,
    /// The lines before this are those of a damaged list, to be read as rows.
    rows_until: usize,
}

impl<'a> Records<'a> {
    pub fn new(lines: Lines<'a>, options: Options) -> Records<'a> {
        let (queue, block, header, in_progress_section, in_solutions, rows_until) =
            Default::default();
        Records {
            lines,
            options,
            queue,
            block,
            header,
            in_progress_section,
            in_solutions,
            rows_until,
        }
    }

    /// Uses up at least one line. False at the end.
    fn advance(&mut self) -> bool {
        let number = self.lines.number();
        let may_be_value = number >= self.rows_until && !self.in_progress_section;
        if may_be_value && value::peek(&mut self.lines).is_some_and(|value| self.add_value(value)) {
            return true;
        }
        if self.block.is_empty()
            && let Some(rows) = drawn::spaced_grid(&mut self.lines)
        {
            self.lines.skip(rows.len());
            rows.into_iter().zip(number..).for_each(|(row, number)| self.add_row(number, row));
            self.flush();
            return true;
        }
        match self.lines.take() {
            Some(Ok(text)) => self.add_line(number, &text),
            Some(Err(too_long)) => self.refuse(number, ReadError::TooLarge(too_long.0)),
            None => {
                self.flush();
                return false;
            }
        }
        // A writer that has paused after a whole puzzle may be waiting for the answer.
        if !self.block.is_empty()
            && self.block.is_whole(self.options.size)
            && !self.lines.is_ready(0)
        {
            self.flush();
        }
        true
    }

    fn flush(&mut self) {
        for entry in std::mem::take(&mut self.block).resolve(self.options.size) {
            self.add(entry);
        }
    }

    fn add(&mut self, entry: Entry) {
        let solution = entry
            .puzzle
            .as_ref()
            .ok()
            .filter(|grid| self.in_solutions && grid.blanks().next().is_none());
        self.queue.push_back(match solution {
            Some(grid) => Record::Skipped(Skipped::new(entry.line, SOLUTION, &grid.to_string())),
            None => Record::Puzzle(entry),
        });
    }

    fn refuse(&mut self, line: usize, error: ReadError) {
        self.flush();
        self.add(Entry::refused(line, error));
    }

    fn skip(&mut self, line: usize, reason: &str, text: &str) {
        self.flush();
        self.queue.push_back(Record::Skipped(Skipped::new(line, reason, text)));
    }

    /// False, with no line used, if it is better read as rows.
    fn add_value(&mut self, parsed: Parsed) -> bool {
        let number = self.lines.number();
        match &parsed.value {
            // A list on a line of its own may be one row of a grid.
            Ok(value)
                if !parsed.is_document
                    && value.flattened(24).is_some()
                    && subject::is_row(value) =>
            {
                return false;
            }
            Ok(_) if fields::is_goal(&parsed.name) => self.skip(number, SOLUTION, &parsed.name),
            Ok(value) => {
                let finds = find_all(&Sudokus, &parsed.name, value, self.options.column.as_deref());
                if finds.is_empty() && !parsed.is_document {
                    return false;
                }
                self.flush();
                if finds.is_empty() {
                    self.refuse(number, ReadError::Nothing);
                }
                for find in finds {
                    let source = match find.name {
                        "" => "from a list".into(),
                        name => format!("from the field {}", quoted(name)),
                    };
                    self.add(match find.value {
                        Ok(value) => subject::read(value, self.options.size).coming(Some(&source)),
                        Err(unsettled) => Entry::refused(find.line, unsettled.into()),
                    });
                }
            }
            Err(fault) => {
                let holds_row =
                    |line: std::sync::Arc<str>| matches!(line::read(&line), Line::Row(_));
                let has_rows = (0..parsed.length.min(3))
                    .any(|index| self.lines.peek(index).is_some_and(holds_row));
                if !parsed.is_document || has_rows && !parsed.has_keys {
                    self.rows_until = number + parsed.length;
                    return false;
                }
                self.refuse(fault.line, ReadError::Value(fault.clone()));
            }
        }
        self.lines.skip(parsed.length);
        true
    }

    fn add_line(&mut self, number: usize, text: &str) {
        let heading = text.trim().to_ascii_lowercase();
        if heading.starts_with('[') && heading[1..].starts_with(char::is_alphabetic) {
            self.in_progress_section = PROGRESS_SECTIONS.contains(&heading.as_str());
        }
        if self.in_progress_section {
            return self.flush();
        }
        let code = line::uncommented(text);
        let name = line::name(code).filter(|(_, rest)| !rest.trim().is_empty());
        if name.is_some_and(|(name, _)| fields::is_goal(name)) {
            // The rest of its rows may follow.
            self.flush();
            self.in_solutions = true;
        }
        if self.add_fields(number, code) {
            return;
        }
        let has_index = self.header.as_ref().is_some_and(has_index_column);
        let row = code.split_once(DELIMITERS).filter(|_| has_index).map_or(text, |(_, rest)| rest);
        match line::read(row) {
            _ if is_numbered_header(code) => self.add_title(number, text),
            Line::Comment if fields::is_goal_heading(text) => self.add_title(number, text),
            Line::Comment => {}
            Line::Prose => self.add_title(number, text),
            Line::Gap(weight) => self.block.push_gap(weight),
            Line::Row(row) => self.add_row(number, row),
        }
    }

    fn add_title(&mut self, number: usize, text: &str) {
        self.skip(number, "it is not a puzzle", text);
        let is_output = fields::words(text) == ["output"];
        self.in_solutions =
            (is_output || fields::is_goal_heading(text)) && !text.contains(DELIMITERS);
        self.header = Header::of(text).or(self.header.take());
    }

    fn add_row(&mut self, number: usize, row: Row) {
        let is_puzzle = row.width() > Size::Sixteen.side()
            || row.width() == 16 && self.options.size == Some(Size::Four);
        if is_puzzle || !self.block.takes(&row) {
            self.flush();
        }
        if row.width() > Size::Sixteen.side() {
            return self.add(block::assemble(&[&(number, row)], self.options.size));
        }
        self.block.push(number, row);
        if is_puzzle {
            self.flush();
        }
    }

    /// Reads a line that has a whole puzzle in one of its cells or words.
    fn add_fields(&mut self, number: usize, code: &str) -> bool {
        let Some((names, cells)) = self.fields_of(code) else { return false };
        let values: Vec<Value> = cells.into_iter().map(|cell| Value::text(number, cell)).collect();
        let row = Field::row(&names, &values);
        let wanted = self.options.column.as_deref().filter(|_| row.len() > 1);
        match fields::choose(&Sudokus, &row, None, wanted) {
            Ok(Some(field)) => {
                let source = (!field.name.is_empty())
                    .then(|| format!("from the column {}", quoted(field.name)));
                self.add_row(number, Row { source, ..subject::row_in(field.text()) });
            }
            Ok(None) => self.skip(number, SOLUTION, code),
            Err(unsettled) => self.refuse(number, unsettled.into()),
        }
        true
    }

    /// The line's cells under the header if it fits that, or else its cells or its words.
    fn fields_of(&self, code: &str) -> Option<(Vec<String>, Vec<String>)> {
        let fits = |cell: &String| Sudokus.fit(&Value::text(0, cell)) > Fit::No;
        if let Some(header) = &self.header {
            let cells = table::cells(code, header.delimiter_of(code));
            if cells.len() == header.width()
                && (cells.iter().any(fits) || is_spoilt(header, &cells))
            {
                return Some((header.names.clone(), cells));
            }
        }
        let words = line::words(code);
        let runs: Vec<&String> = words.iter().filter(|word| fits(word)).collect();
        // A 16×16 may be written as 16 runs on a line, and a row of one as a run with a label.
        let is_long = runs.iter().any(|run| run.len() >= line::LONG_RUN);
        if runs.is_empty() || !is_long && (words.len() == 1 || code.len() >= 256) {
            return None;
        }
        let mut tables = DELIMITERS.into_iter().map(|delimiter| table::cells(code, delimiter));
        let cells =
            tables.find(|cells| cells.len() > 1 && runs.iter().all(|run| cells.contains(run)));
        Some((Vec::new(), cells.unwrap_or(words)))
    }
}

/// Whether a row has something else in its puzzle's column, such as a spreadsheet's `#VALUE!`.
fn is_spoilt(header: &Header, cells: &[String]) -> bool {
    let names_puzzle = |name: &String| fields::rank::<Sudokus>(name).is_some();
    let column = header.names.iter().position(|name| names_puzzle(name) && !name.contains(' '));
    let is_filled = |at: usize| cells[at].len() > 3 && cells[at].contains(char::is_alphanumeric);
    // A grid's own rows may stand under a title that is padded with empty cells.
    let is_title = header.names.iter().filter(|name| name.is_empty()).count() > 1;
    column.is_some_and(is_filled)
        && !is_title
        && cells.len() < Size::Nine.side()
        && !cells.iter().any(names_puzzle)
        && !table::is_summary(cells)
}

/// Whether a table has a cell to a column, after one that numbers its rows.
fn has_index_column(header: &Header) -> bool {
    let is_index = ["", "id", "index", "no", "n", "#"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(&header.names[0]));
    is_index && [82, 257].contains(&header.width())
}

/// A data frame's `0,1,2,…,80`, or its `V1,V2,…,V9`.
fn is_numbered_header(line: &str) -> bool {
    let cells = line.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']));
    let names = cells.skip_while(|cell| cell.is_empty()).map_while(|cell| {
        let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((word, cell[word.len()..].parse::<u16>().ok().map(u32::from)?))
    });
    let names: Vec<(&str, u32)> = names.collect();
    let has_word = names.first().is_some_and(|(word, _)| word.starts_with(char::is_alphabetic));
    names.len() >= if has_word { 4 } else { 81 }
        && names.windows(2).all(|pair| (pair[0].0, pair[0].1 + 1) == pair[1])
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        while self.queue.is_empty() && self.advance() {}
        self.queue.pop_front()
    }
}
