//! Cuts a run of equally wide rows into puzzles.

use super::row::{Mark, Row};
use super::{Entry, ReadError};
use crate::sudoku::{Grid, Size};

/// A block ends at the first whole grid after this many rows, which bounds the reader's memory.
const MAX_ROWS: usize = 4096;

/// A row and its line's number.
type Numbered = (usize, Row);

#[derive(Clone, Default)]
pub struct Block {
    rows: Vec<Numbered>,
    /// For each row, the weight of the rules and empty lines that follow it.
    gaps: Vec<u8>,
}

/// A table's row of empty cells may be a row of blanks or mere spacing.
#[derive(Clone, Copy)]
enum Spacing {
    Never,
    Always,
    BeforeGrids,
    AfterGrids,
}

impl Block {
    pub fn takes(&self, row: &Row) -> bool {
        self.rows.first().is_none_or(|(_, first)| {
            let is_full =
                self.rows.len() >= MAX_ROWS && self.rows.len().is_multiple_of(first.width());
            first.width() == row.width() && !is_full
        })
    }

    pub fn push(&mut self, number: usize, row: Row) {
        self.rows.push((number, row));
        self.gaps.push(0);
    }

    pub fn push_gap(&mut self, weight: u8) {
        if let Some(gap) = self.gaps.last_mut() {
            *gap = gap.saturating_add(weight);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the rows so far are one whole puzzle, or some on a line each.
    pub fn is_whole(&self, wanted: Option<Size>) -> bool {
        let Some((_, last)) = self.rows.last() else { return false };
        let has_large_digit =
            self.rows.iter().take(16).any(|(_, row)| row.marks.iter().any(|mark| mark.digit() > 4));
        if last.width() == 16 && wanted.is_none() && !has_large_digit {
            return last.marks.iter().filter(|mark| mark.digit() > 0).count() >= 4;
        }
        let is_short = |entry: &Entry| {
            matches!(entry.puzzle, Err(ReadError::Rows { .. } | ReadError::Misaligned))
        };
        // Rules and column numbers may stand among the rows.
        (last.width()..=last.width() + 6).contains(&self.rows.len())
            && matches!(&self.clone().resolve(wanted)[..], [only] if !is_short(only))
    }

    pub fn resolve(mut self, wanted: Option<Size>) -> Vec<Entry> {
        self.drop_ornaments();
        self.drop_labels();
        let Some(size) = self.rows.first().and_then(|(_, row)| Size::with_side(row.width())) else {
            return Vec::new();
        };
        if size == Size::Sixteen
            && wanted.map_or_else(|| !self.is_sixteen(), |wanted| wanted == Size::Four)
        {
            let puzzles = self.rows.iter().filter(|(_, row)| !row.is_all(Mark::Empty));
            return puzzles.map(|row| assemble(&[row], wanted)).collect();
        }
        let is_whole =
            |grids: &Vec<Vec<&Numbered>>| grids.iter().all(|rows| rows.len() == size.side());
        let mut grids = self.cut(size, Spacing::Never, u8::MAX);
        if !is_whole(&grids) {
            let others = [Spacing::Always, Spacing::BeforeGrids, Spacing::AfterGrids];
            let mut readings =
                others.map(|spacing| self.cut(size, spacing, u8::MAX)).into_iter().filter(is_whole);
            let lines = |grids: &[Vec<&Numbered>]| {
                grids.iter().flatten().map(|row| row.0).collect::<Vec<_>>()
            };
            if let Some(first) = readings.next() {
                if readings.any(|other| lines(&other) != lines(&first)) {
                    return vec![Entry::refused(self.rows[0].0, ReadError::Margins)];
                }
                grids = first;
            } else {
                // Gaps wider than those between bands show where the later grids start.
                let between_bands = self.gaps.iter().copied().filter(|&gap| gap > 0).min();
                let has_gapless_grid =
                    self.gaps.split(|&gap| gap > 0).any(|run| run.len() + 1 >= size.side());
                let widest = if has_gapless_grid { 0 } else { between_bands.unwrap_or(u8::MAX) };
                grids = self.cut(size, Spacing::Never, widest);
            }
        }
        let has_short_grid = !is_whole(&grids);
        let entry = |rows: &Vec<&Numbered>| match rows.iter().any(|(_, row)| row.fault.is_some()) {
            false if rows.len() < size.side() => {
                Entry::refused(rows[0].0, ReadError::Rows { rows: rows.len(), size })
            }
            false if has_short_grid && !self.stands_apart(rows) => {
                Entry::refused(rows[0].0, ReadError::Misaligned)
            }
            _ => assemble(rows, wanted),
        };
        grids.iter().map(entry).collect()
    }

    /// Whether these rows are parted from their neighbours more plainly than from each other.
    fn stands_apart(&self, rows: &[&Numbered]) -> bool {
        let index = |row: &Numbered| self.rows.partition_point(|(line, _)| *line < row.0);
        let (first, last) = (index(rows[0]), index(rows[rows.len() - 1]));
        let within = self.gaps[first..last].iter().copied().max().unwrap_or(0);
        let is_parted = |gap: usize, neighbour: usize| {
            self.gaps[gap] > within || self.rows[neighbour].1.is_all(Mark::Empty)
        };
        (first == 0 || is_parted(first - 1, first - 1))
            && (last + 1 == self.rows.len() || is_parted(last, last + 1))
    }

    /// Drops the labels of rows that count through a grid, and the column numbers above them.
    fn drop_labels(&mut self) {
        let mut at = 0;
        while let Some((_, first)) = self.rows.get(at) {
            let side = first.width();
            let labels = self.rows[at..]
                .iter()
                .take(side)
                .map_while(|(_, row)| Some(row.labelled.as_ref()?.0));
            let labels: Vec<u8> = labels.collect();
            // Some skip the letter I.
            let counts_up = labels.windows(2).all(|pair| pair[1] == pair[0] + 1 || pair == [8, 10]);
            let counts_down = labels.iter().copied().eq((1..=side as u8).rev());
            if !(counts_down || labels.len() == side && labels[0] <= 1 && counts_up) {
                at += 1;
                continue;
            }
            for (_, row) in &mut self.rows[at..at + side] {
                *row = Row::new(row.labelled.take().unwrap_or_default().1);
            }
            let has_numbers = at > 0 && is_column_numbers(&self.rows[at - 1].1);
            if has_numbers && !at.is_multiple_of(side) {
                self.rows.remove(at - 1);
                self.gaps.remove(at - 1);
                at -= 1;
            }
            at += side;
        }
    }

    /// Drops rules of dashes, unless dashes are this grid's blanks, and column numbers above each grid.
    fn drop_ornaments(&mut self) {
        let is_rule = |row: &Row| row.is_all(Mark::Dash);
        let dashed =
            self.rows.iter().any(|(_, row)| !is_rule(row) && row.marks.contains(&Mark::Dash));
        let Block { rows, gaps } = std::mem::take(self);
        for ((number, row), gap) in rows.into_iter().zip(gaps) {
            let is_dropped = is_rule(&row) && !dashed;
            if !is_dropped {
                self.push(number, row);
            }
            self.push_gap(gap.saturating_add(is_dropped.into()));
        }
        let Some(height) = self.rows.first().map(|(_, row)| row.width() + 1) else { return };
        if self.rows.len().is_multiple_of(height)
            && self.rows.iter().step_by(height).all(|(_, row)| is_column_numbers(row))
        {
            for at in (0..self.rows.len()).step_by(height).rev() {
                self.rows.remove(at);
                self.gaps.remove(at);
            }
        }
    }

    /// Whether lines of 16 are the rows of 16×16 grids, or else each a 4×4 puzzle.
    fn is_sixteen(&self) -> bool {
        let count = |test: fn(&Row) -> bool| self.rows.iter().filter(|(_, row)| test(row)).count();
        let high = count(|row| row.marks.iter().any(|mark| mark.digit() > 4));
        let repeating = count(|row| {
            (1..=4).any(|digit| row.marks.iter().filter(|mark| mark.digit() == digit).count() > 1)
        });
        high > repeating && self.rows.len() > 1
    }

    /// A gap that weighs more than `widest_within` ends a grid.
    fn cut(&self, size: Size, spacing: Spacing, widest_within: u8) -> Vec<Vec<&Numbered>> {
        let gaps_are_idle =
            self.rows.len() == size.side() || self.gaps.iter().rev().skip(1).all(|&gap| gap > 0);
        let mut grids = vec![Vec::new()];
        for (numbered, &gap) in self.rows.iter().zip(&self.gaps) {
            let is_first = grids.len() == 1;
            let grid = grids.last_mut().expect("one is always open");
            let is_spacer = numbered.1.is_all(Mark::Empty)
                && match spacing {
                    Spacing::Never => false,
                    Spacing::Always => true,
                    Spacing::BeforeGrids => grid.is_empty(),
                    Spacing::AfterGrids => grid.is_empty() && !is_first,
                };
            if !is_spacer {
                grid.push(numbered);
            }
            // A gap may part bands. Anywhere else it ends a short grid, which keeps the next whole.
            let is_cut_short = (gap > 0 || is_spacer)
                && !gaps_are_idle
                && !grid.len().is_multiple_of(size.box_side());
            if grid.len() == size.side() || is_cut_short || gap > widest_within {
                grids.push(Vec::new());
            }
        }
        grids.retain(|rows| !rows.is_empty());
        grids
    }
}

fn is_column_numbers(row: &Row) -> bool {
    let numbers = row.marks.strip_prefix(&[Mark::Empty]).unwrap_or(&row.marks);
    numbers.windows(2).all(|pair| pair[0].digit() + 1 == pair[1].digit())
}

/// The puzzle whose cells these rows hold.
pub fn assemble(rows: &[&Numbered], wanted: Option<Size>) -> Entry {
    let refuse = Entry::refused;
    if let Some((line, fault)) =
        rows.iter().find_map(|(line, row)| Some((*line, row.fault.clone()?)))
    {
        return refuse(line, fault);
    }
    let (line, width) = (rows[0].0, rows[0].1.marks.len());
    let marks: Vec<Mark> = rows.iter().flat_map(|(_, row)| row.marks.iter().copied()).collect();
    let Some(size) = Size::with_cells(marks.len()) else {
        return refuse(line, ReadError::Cells(marks.len()));
    };
    if let Some(wanted) = wanted.filter(|&wanted| wanted != size) {
        return refuse(line, ReadError::OtherSize { found: size, wanted });
    }
    if rows.iter().all(|(_, row)| row.trimmed && row.marks[0] == Mark::Empty) {
        return refuse(line, ReadError::Margins);
    }
    let has = |mark| marks.contains(&mark);
    if size == Size::Sixteen
        && has(Mark::Digit(0))
        && !has(Mark::Digit(16))
        && [Mark::Dot, Mark::Dash].into_iter().any(has)
    {
        return refuse(line, ReadError::ZeroAsDigit);
    }
    let mut grid = Grid::empty(size);
    for (cell, digit) in marks.into_iter().map(Mark::digit).enumerate() {
        if usize::from(digit) > size.side() {
            return refuse(
                rows[cell / width].0,
                ReadError::Digit { cell: size.cell_name(cell), digit, size },
            );
        }
        grid.set(cell, digit);
    }
    Entry::new(line, grid).coming(rows[0].1.source.as_ref())
}
