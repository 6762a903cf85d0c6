//! The rows of CSV and TSV files.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{Lines, fields};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// The most lines in one row.
const MOST_LINES: usize = 48;
/// What a row that sums up the others starts with.
const SUMMARIES: [&str; 12] = [
    "total", "sum", "mean", "average", "avg", "ao", "mo", "best", "worst", "median", "count",
    "subtotal",
];

/// A row's cells, without the quotes and spaces around them.
pub fn cells(row: &str, delimiter: char) -> Vec<String> {
    let row = row.trim_start_matches('\u{FEFF}');
    if !row.contains(delimiter) || !row.contains('"') {
        return row.split(delimiter).map(|cell| cell.trim().to_owned()).collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut rest, mut buffer) = (row.as_bytes(), vec![0; row.len() + 1]);
    let (mut cells, mut filled) = (Vec::new(), 0);
    loop {
        let (outcome, read, written) = reader.read_field(rest, &mut buffer[filled..]);
        (rest, filled) = (&rest[read..], filled + written);
        match outcome {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&buffer[..filled]).trim().to_owned());
                filled = 0;
            }
            _ => return cells,
        }
    }
}

/// Whether the row's last cell opens a quotation mark that it does not close.
pub fn ends_in_quotes(row: &str, delimiter: char) -> bool {
    let count = |ending: &str| cells(&format!("{row}{delimiter}{ending}"), delimiter).len();
    row.contains('"') && count("") == count(&delimiter.to_string())
}

/// Whether a row starts as one of totals does.
pub fn is_summary(cells: &[String]) -> bool {
    let first_cells = cells.iter().filter(|cell| !cell.is_empty()).take(2);
    let mut words = first_cells.flat_map(|cell| fields::words(cell).into_iter().take(2));
    words.any(|word| SUMMARIES.contains(&word.trim_end_matches('s')))
}

/// A table's first row.
#[derive(Clone, Debug)]
pub struct Header {
    pub delimiter: char,
    pub names: Vec<String>,
}

impl Header {
    /// The line divided by the delimiter that gives it the most cells, if it has any.
    pub fn of(line: &str) -> Option<Header> {
        let headers =
            DELIMITERS.map(|delimiter| Header { delimiter, names: cells(line, delimiter) });
        headers.into_iter().filter(|header| header.width() > 1).max_by_key(Header::width)
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// What divides a row. Twisty Timer writes commas in its header, and semicolons below.
    pub fn delimiter_of(&self, row: &str) -> char {
        let fits = |&delimiter: &char| cells(row, delimiter).len() == self.width();
        // The first line of a row with a line break in it has too few cells to fit.
        let is_between_quotes = |delimiter: &char| row.contains(&format!("\"{delimiter}\""));
        let other = || {
            let other = DELIMITERS.into_iter().find(fits);
            other.or(DELIMITERS.into_iter().find(is_between_quotes)).filter(|_| self.width() > 2)
        };
        Some(self.delimiter).filter(fits).or_else(other).unwrap_or(self.delimiter)
    }

    /// How many lines the next row has. A quoted cell may hold line breaks, but only if it is
    /// properly closed and swallows no other row: a stray quote must cost its own row alone.
    pub fn row_length(&self, lines: &mut Lines) -> usize {
        let Some(mut row) = lines.peek(0).map(|line| line.to_string()) else { return 1 };
        let delimiter = self.delimiter_of(&row);
        let is_full = |line: &str| line.split(delimiter).count() >= self.width();
        if !ends_in_quotes(&row, delimiter) {
            return 1;
        }
        let first_is_full = is_full(&row);
        for index in 1..MOST_LINES {
            let Some(line) = lines.peek_ready(index) else { break };
            let unescaped = line.replace("\"\"", "");
            let after_quote = unescaped.split_once('"').and_then(|(_, rest)| rest.chars().next());
            if first_is_full && is_full(&line) || after_quote.is_some_and(|c| c != delimiter) {
                break;
            }
            row = format!("{row}\n{line}");
            if !ends_in_quotes(&row, delimiter) {
                return if cells(&row, delimiter).len() <= self.width() { index + 1 } else { 1 };
            }
        }
        1
    }
}
