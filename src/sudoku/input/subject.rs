//! What the shared search for a puzzle's field needs to know of Sudoku.

use super::block::assemble;
use super::line::{self, LONG_RUN, Line};
use super::row::{Mark, Row};
use super::{Entry, ReadError};
use crate::sudoku::{Grid, Size};
use crate::text::fields::{Field, Fit, Subject};
use crate::text::link::Link;
use crate::text::quoted;
use crate::text::value::{Content, Value};

/// More than the cells of a 16×16 with a slip in it.
const MOST_CELLS: usize = 300;

pub struct Sudokus;

impl Subject for Sudokus {
    const SURE_NAMES: &'static [&'static str] = &[];
    const LIKELY_NAMES: &'static [&'static str] = &[
        "puzzle", "quiz", "question", "sudoku", "problem", "mission", "given", "clue", "board",
        "grid", "input",
    ];
    type Puzzle = Grid;
    type Kind = ();

    fn is_whole(&self, value: &Value) -> bool {
        rows_in(value).is_some()
    }

    /// A grid with no blank is likelier a solution.
    fn fit(&self, value: &Value) -> Fit {
        let is_puzzle = value.as_str().map_or_else(|| self.is_whole(value), is_like_puzzle);
        if !is_puzzle {
            return Fit::No;
        }
        let rows = match value.as_str() {
            Some(text) => vec![(0, row_in(text))],
            None => rows_in(value).unwrap_or_default(),
        };
        let has_blank = |(_, row): &(usize, Row)| row.marks.iter().any(|mark| mark.digit() == 0);
        if rows.iter().any(has_blank) { Fit::Yes } else { Fit::Maybe }
    }

    fn puzzle(&self, value: &Value, _: Option<&()>) -> Option<Grid> {
        read(value, None).puzzle.ok()
    }

    fn kind(&self, _: &[Field]) -> Option<()> {
        None
    }
}

/// The puzzle in a string or in nested lists.
pub fn read(value: &Value, size: Option<Size>) -> Entry {
    let rows = match value.as_str() {
        Some(text) => vec![(value.line, row_in(text))],
        None => rows_in(value).unwrap_or_default(),
    };
    let Some((_, first)) = rows.first() else {
        return Entry::refused(value.line, ReadError::Nothing);
    };
    let grid = Size::with_side(first.width()).filter(|_| rows.len() > 1);
    match grid {
        Some(size)
            if rows.len() != size.side() && rows.iter().all(|(_, row)| row.fault.is_none()) =>
        {
            Entry::refused(value.line, ReadError::Rows { rows: rows.len(), size })
        }
        _ => assemble(&rows.iter().collect::<Vec<_>>(), size),
    }
}

/// The cells of a field that should hold a whole puzzle, on one line or several, or as a link.
pub fn row_in(text: &str) -> Row {
    if Link::of(text).has_scheme {
        return in_link(text).map_or_else(
            || Row::faulty(Vec::new(), ReadError::Link),
            |cells| line::spelled(&cells),
        );
    }
    if let Some(row) = line::with_spaces_for_blanks(text) {
        return row;
    }
    let rows = text.lines().filter_map(|text| match line::read(text) {
        Line::Row(row) if !row.is_all(Mark::Dash) => Some(row),
        _ => None,
    });
    let rows: Vec<Row> = rows.collect();
    let fault = rows.iter().find_map(|row| row.fault.clone());
    let marks: Vec<Mark> = rows.into_iter().flat_map(|row| row.marks).collect();
    match (fault, Size::with_cells(marks.len())) {
        (None, Some(_)) => Row::new(marks),
        (fault, _) => {
            let fault = fault.unwrap_or_else(|| match marks.len() {
                0 if !text.is_empty() => ReadError::Cell(quoted(text)),
                count => ReadError::Cells(count),
            });
            // It stands alone, however few cells are left of it.
            Row::faulty(vec![Mark::Dot; 81], fault)
        }
    }
}

/// The part of a link that looks most like a puzzle, and least like a number or a solution.
fn in_link(text: &str) -> Option<String> {
    let link = Link::of(text);
    let fields = link.fields().into_iter().filter(|(name, _)| !crate::text::fields::is_goal(name));
    let parts =
        fields.flat_map(|(name, value)| [value, name]).chain(link.steps().map(String::from));
    let is_full = |part: &str| part.chars().filter_map(Mark::of_char).all(|mark| mark.digit() > 0);
    parts
        .filter(|part| is_like_cells(part))
        .min_by_key(|part| (part.len() < LONG_RUN, is_full(part)))
}

fn is_like_puzzle(text: &str) -> bool {
    if Link::of(text).has_scheme { in_link(text).is_some() } else { is_like_cells(text) }
}

/// Whether a text is the cells of a whole puzzle, sound or damaged, and no date, hash or sentence.
fn is_like_cells(text: &str) -> bool {
    let cells = || text.chars().filter(|&c| !line::is_separator(c));
    let count = |test: fn(char) -> bool| cells().filter(|&c| test(c)).count();
    let length = cells().count() + 2 * count(|c| c == '…');
    if line::with_spaces_for_blanks(text).is_some() {
        return true;
    }
    if length < LONG_RUN {
        let is_small = |c: char| Mark::of_char(c).is_some_and(|mark| mark.digit() <= 4);
        let is_number = text.len() != 16
            && text.trim_start_matches('-').parse::<f64>().is_ok()
            && text.contains('.');
        return (15..=17).contains(&length)
            && count(is_small) + 1 >= length
            && !text.contains(':')
            && !is_number;
    }
    let figures = count(|c| Mark::of_char(c).is_some_and(|mark| mark.digit() <= 9));
    let letters = count(|c| c.is_ascii_hexdigit() && c.is_alphabetic());
    let is_hash = length < 200 && length != 81 && letters > 8;
    let has_odd_blank = !text.contains(' ') && length.abs_diff(81) <= 2 && figures >= 16;
    has_odd_blank || !is_hash && length <= 8 * MOST_CELLS && 8 * (figures + letters) > 7 * length
}

/// Whether it is a list of single cells.
pub fn is_row(value: &Value) -> bool {
    value.items().iter().all(|item| item.as_str().is_some_and(|text| text.len() <= 4))
}

/// The rows of a list that spells out one puzzle: its cells, its rows, or its bands.
fn rows_in(value: &Value) -> Option<Vec<(usize, Row)>> {
    let Content::List(items) = &value.content else { return None };
    let cells = value.flattened(MOST_CELLS)?;
    let is_short = |cell: &&&Value| {
        cell.as_str()
            .is_some_and(|text| text.chars().count() <= 2 || Mark::of_field(text).is_some())
    };
    let row_of = |cells: &[&Value]| Row::of_fields(cells.iter().filter_map(|cell| cell.as_str()));
    let are_cells = 8 * cells.iter().filter(is_short).count() >= 7 * cells.len();
    let is_flat = items.iter().all(|item| item.as_str().is_some());
    if are_cells && (is_flat || items.len() == 3 && cells.len() == 81) {
        let is_near =
            [16, 81, 256].iter().any(|&whole: &usize| whole.abs_diff(cells.len()) <= whole / 8);
        let is_small = || {
            cells
                .iter()
                .filter(|cell| {
                    cell.as_str().and_then(Mark::of_field).is_some_and(|mark| mark.digit() <= 4)
                })
                .count()
                + 1
                >= cells.len()
        };
        return (is_near && (cells.len() > 20 || is_small()))
            .then(|| vec![(value.line, row_of(&cells))]);
    }
    let row = |item: &Value| match item.as_str() {
        Some(text) if text.len() == 9 && text.contains(' ') => {
            Some(Row::of_fields(text.split_inclusive(|_| true)))
        }
        Some(text) => match line::read(text) {
            Line::Row(row) => Some(row),
            _ => Some(line::spelled(text)).filter(|_| text.len() <= 18),
        },
        None => item.flattened(24).filter(|_| are_cells).map(|cells| row_of(&cells)),
    };
    let rows: Vec<(usize, Row)> =
        items.iter().map(|item| Some((item.line, row(item)?))).collect::<Option<_>>()?;
    let side = rows.get(rows.len() / 2)?.1.width();
    let sound =
        rows.iter().filter(|(_, row)| row.fault.is_none() && row.marks.len() == side).count();
    // Lists of 16 with small digits are each a 4×4.
    let has_large_digit =
        rows.iter().filter(|(_, row)| row.marks.iter().any(|mark| mark.digit() > 4)).count() > 1;
    let is_grid = side <= 16 && 2 * sound > side && (side < 16 || has_large_digit);
    let checked = |(line, row): (usize, Row)| match row.marks.len() {
        count if count == side || row.fault.is_some() => (line, row),
        count => (line, Row::faulty(row.marks, ReadError::Cells(count))),
    };
    is_grid.then(|| rows.into_iter().map(checked).collect())
}
