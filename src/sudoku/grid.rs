//! A grid of digits and blanks, and its geometry.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    Four,
    Nine,
    Sixteen,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Four, Size::Nine, Size::Sixteen];

    pub fn with_side(side: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn with_cells(cells: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.cells() == cells)
    }

    pub fn box_side(self) -> usize {
        self as usize + 2
    }

    pub fn side(self) -> usize {
        self.box_side().pow(2)
    }

    pub fn cells(self) -> usize {
        self.side().pow(2)
    }

    /// The row, column and box that hold a cell, each counted from 0.
    pub fn units(self, cell: usize) -> [usize; 3] {
        let (row, column, width) = (cell / self.side(), cell % self.side(), self.box_side());
        [row, column, row / width * width + column / width]
    }

    /// The first of row, column and box that two cells share.
    pub fn shared_unit(self, a: usize, b: usize) -> Option<Unit> {
        let (a, b) = (self.units(a), self.units(b));
        (0..3).find(|&kind| a[kind] == b[kind]).map(|kind| Unit::ALL[kind])
    }

    /// The other cells of a cell's row, column and box.
    pub fn peers(self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.cells())
            .filter(move |&other| other != cell && self.shared_unit(cell, other).is_some())
    }

    /// A cell's usual name, such as `r1c9`.
    pub fn cell_name(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.side() + 1, cell % self.side() + 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    const ALL: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];
}

/// How a digit is written: `0` for a blank, and `A` to `G` for 10 to 16.
pub fn symbol(digit: u8) -> char {
    char::from(b"0123456789ABCDEFG"[usize::from(digit)])
}

/// Cells in reading order, with 0 for a blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid {
    size: Size,
    digits: Vec<u8>,
}

impl Grid {
    pub fn empty(size: Size) -> Grid {
        Grid { size, digits: vec![0; size.cells()] }
    }

    pub fn from_digits(digits: Vec<u8>) -> Result<Grid, MalformedGrid> {
        let size = Size::with_cells(digits.len()).ok_or(MalformedGrid)?;
        let fits = digits.iter().all(|&digit| usize::from(digit) <= size.side());
        fits.then_some(Grid { size, digits }).ok_or(MalformedGrid)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub fn set(&mut self, cell: usize, digit: u8) {
        assert!(usize::from(digit) <= self.size.side(), "{digit} does not fit the grid");
        self.digits[cell] = digit;
    }

    pub fn clues(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&cell| self.digits[cell] != 0)
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0)
    }

    /// Every pair of cells that repeat a digit in a row, column or box.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        let Grid { size, digits } = self;
        self.clues().flat_map(move |a| {
            (a + 1..digits.len()).filter(move |&b| digits[a] == digits[b]).filter_map(move |b| {
                let unit = size.shared_unit(a, b)?;
                Some(Conflict { size: *size, cells: [a, b], digit: digits[a], unit })
            })
        })
    }

    /// Whether this grid is full, legal, and keeps the clues of `puzzle`.
    pub fn solves(&self, puzzle: &Grid) -> bool {
        self.keeps(puzzle) && self.blanks().next().is_none() && self.conflicts().next().is_none()
    }

    /// Whether this grid has every digit of `other`, in the same cell.
    pub fn keeps(&self, other: &Grid) -> bool {
        self.size == other.size && other.clues().all(|cell| other.digits[cell] == self.digits[cell])
    }

    /// This grid with the digits of another, of the same size, written over it.
    #[must_use]
    pub fn overlaid(&self, other: &Grid) -> Grid {
        let mut grid = self.clone();
        other.clues().for_each(|cell| grid.digits[cell] = other.digits[cell]);
        grid
    }

    /// The grid on several lines, with bars between its boxes and dots for blanks.
    pub fn drawn(&self) -> String {
        let width = self.size.box_side();
        let rule = vec!["-".repeat(2 * width - 1); width].join("-+-");
        let draw_cells = |digits: &[u8]| {
            let symbols = digits.iter().map(|&d| if d == 0 { '.' } else { symbol(d) }.to_string());
            symbols.collect::<Vec<_>>().join(" ")
        };
        let draw_row =
            |row: &[u8]| row.chunks(width).map(draw_cells).collect::<Vec<_>>().join(" | ");
        let bands = self
            .digits
            .chunks(width * self.size.side())
            .map(|band| band.chunks(self.size.side()).map(draw_row).collect::<Vec<_>>().join("\n"));
        bands.collect::<Vec<_>>().join(&format!("\n{rule}\n"))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.digits.iter().map(|&digit| symbol(digit)).collect::<String>())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is 16, 81 or 256 digits, with 0 for a blank")]
pub struct MalformedGrid;

/// Reads only what `Display` writes; `input` reads what people write.
impl FromStr for Grid {
    type Err = MalformedGrid;

    fn from_str(text: &str) -> Result<Grid, MalformedGrid> {
        let digits = text.chars().map(|c| c.to_digit(17).map(|digit| digit as u8));
        Grid::from_digits(digits.collect::<Option<_>>().ok_or(MalformedGrid)?)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> String {
        grid.to_string()
    }
}

impl TryFrom<String> for Grid {
    type Error = MalformedGrid;

    fn try_from(text: String) -> Result<Grid, MalformedGrid> {
        text.parse()
    }
}

/// Two cells of one unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    size: Size,
    pub cells: [usize; 2],
    pub digit: u8,
    pub unit: Unit,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [a, b] = self.cells.map(|cell| self.size.cell_name(cell));
        let unit = ["row", "column", "box"][self.unit as usize];
        write!(f, "{a} and {b} share a {unit} and both hold {}", symbol(self.digit))
    }
}
