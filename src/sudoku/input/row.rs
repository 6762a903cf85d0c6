//! The cells of one row, or of a whole puzzle on one line, as they were written.

use super::ReadError;
use crate::text::quoted;

/// The cells in a row of each size, or in a whole puzzle.
pub const WIDTHS: [usize; 5] = [4, 9, 16, 81, 256];
/// How programs write a blank.
pub const NOTHINGS: [&str; 8] = ["-1", "none", "null", "nil", "nan", "np.nan", "na", "undefined"];

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Digit(u8),
    Dot,
    Dash,
    /// A table's cell with nothing in it.
    Empty,
}

impl Mark {
    pub fn digit(self) -> u8 {
        if let Mark::Digit(digit) = self { digit } else { 0 }
    }

    pub fn of_char(c: char) -> Option<Mark> {
        match c {
            '.' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' | '□' => Some(Mark::Dot),
            '-' => Some(Mark::Dash),
            _ => c.to_digit(17).map(|digit| Mark::Digit(digit as u8)),
        }
    }

    pub fn of_field(field: &str) -> Option<Mark> {
        // Data frames save the numbers of a column with gaps as 5.0, and NumPy prints 5.
        let whole = field.strip_suffix(".0").or(field.strip_suffix('.'));
        let field = whole.filter(|whole| whole.parse::<i8>().is_ok()).unwrap_or(field);
        if NOTHINGS.iter().any(|nothing| nothing.eq_ignore_ascii_case(field)) {
            return Some(Mark::Dot);
        }
        let mut chars = field.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Mark::Empty),
            (Some(c), None, _) => Mark::of_char(c),
            (Some('0' | '1'), Some(_), None) => {
                field.parse().ok().filter(|&n| n <= 16).map(Mark::Digit)
            }
            (Some('.'), Some('.'), None) => Some(Mark::Dot),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub marks: Vec<Mark>,
    /// Why the row cannot be used. It still takes its place, so that one slip spoils one puzzle.
    pub fault: Option<ReadError>,
    /// Whether spare cells were cut from its end.
    pub trimmed: bool,
    /// Its number and its cells, if it starts with a label. Only its neighbours can tell.
    pub labelled: Option<(u8, Vec<Mark>)>,
    /// Where in its line it stood, if the reader chose.
    pub source: Option<String>,
}

impl Row {
    pub fn new(marks: Vec<Mark>) -> Row {
        Row { marks, ..Row::default() }
    }

    pub fn faulty(marks: Vec<Mark>, fault: ReadError) -> Row {
        Row { fault: Some(fault), ..Row::new(marks) }
    }

    /// One field a cell.
    pub fn of_fields<'a>(fields: impl Iterator<Item = &'a str>) -> Row {
        let mut row = Row::default();
        for field in fields {
            let mark = Mark::of_field(field.trim());
            row.marks.push(mark.unwrap_or(Mark::Dot));
            if mark.is_none() && row.is_sound() {
                row.fault = Some(ReadError::Cell(quoted(field)));
            }
        }
        let miscount =
            (!WIDTHS.contains(&row.marks.len())).then_some(ReadError::Cells(row.marks.len()));
        Row { fault: row.fault.or(miscount), ..row }
    }

    /// The likeliest width that the writer meant.
    pub fn width(&self) -> usize {
        match self.labelled.as_ref().map_or(&self.marks, |(_, marks)| marks).len() {
            0..=6 => 4,
            7..=12 => 9,
            13..=24 => 16,
            25..=170 => 81,
            _ => 256,
        }
    }

    pub fn is_all(&self, mark: Mark) -> bool {
        self.marks.iter().all(|&own| own == mark)
    }

    pub fn is_sound(&self) -> bool {
        self.fault.is_none()
    }
}
