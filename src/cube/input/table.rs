//! Finds the cubes in CSV and TSV rows.

use super::title;
use crate::text::table::{DELIMITERS, cells};

/// What a column of cubes may be called, the surest first.
const COLUMN_NAMES: [&str; 9] =
    ["scramble", "state", "facelets", "stickers", "setup", "muddle", "cube", "moves", "alg"];
/// "scramble_id" and "cube type" are about cubes, but hold none.
const OTHER_WORDS: [&str; 9] =
    ["id", "no", "num", "number", "type", "length", "count", "size", "name"];

/// The column that a header names.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    delimiter: char,
    index: usize,
    width: usize,
}

impl Column {
    pub fn named_in(header: &str) -> Option<Column> {
        let in_cells = |delimiter| {
            let cells = cells(header, delimiter);
            let ranks =
                cells.iter().enumerate().filter_map(|(index, cell)| Some((rank(cell)?, index)));
            let (_, index) = ranks.min().filter(|_| cells.len() > 1)?;
            Some(Column { delimiter, index, width: cells.len() })
        };
        DELIMITERS.into_iter().filter_map(in_cells).max_by_key(|column| column.width)
    }

    pub fn divides(&self, row: &str) -> bool {
        row.contains(self.delimiter)
    }

    /// `None` unless the row has the header's shape: with more cells, the cube may be cut short.
    pub fn cell_of(&self, row: &str) -> Option<String> {
        let mut cells = cells(row, self.delimiter);
        let fits =
            cells.len() > self.index.max(1) && cells.iter().skip(self.width).all(String::is_empty);
        fits.then(|| cells.swap_remove(self.index))
    }
}

/// Lower is surer.
fn rank(cell: &str) -> Option<(bool, usize)> {
    let cell = cell.to_lowercase();
    let words: Vec<&str> =
        cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    if words.len() > 3 || words.iter().any(|word| OTHER_WORDS.contains(word)) {
        return None;
    }
    let is_named =
        |name: &&str| words.iter().any(|word| word == name || word.strip_suffix('s') == Some(name));
    let position = COLUMN_NAMES.iter().position(is_named)?;
    // "cube" and "moves" often head a brand or a count, so even a longer, surer name beats them.
    Some((position > 5, position + words.len() * COLUMN_NAMES.len()))
}

/// In a row without a header: the one cell that is not a number, a date or a name.
pub fn only_cube_cell(row: &str) -> Option<String> {
    let is_aside = |cell: &String| {
        let is_figure = cell.chars().all(|c| c.is_ascii_digit() || " .,:/+-()TZ".contains(c));
        let is_name = cell.len() >= 3 && cell.starts_with(char::is_alphabetic);
        cell.is_empty() || ((is_figure || is_name) && title::is_prose(cell))
    };
    DELIMITERS.into_iter().find_map(|delimiter| {
        let cells = Some(cells(row, delimiter)).filter(|cells| cells.len() > 1)?;
        let mut cubes = cells.into_iter().filter(|cell| !is_aside(cell));
        cubes.next().filter(|cell| cubes.next().is_none() && !title::is_prose(cell))
    })
}
