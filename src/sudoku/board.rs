//! Sudoku as exact cover: the candidates that each constraint has left.
//!
//! A constraint is a cell, or a digit in a row, column or box. Exactly one of its candidates is
//! true, so one rule ("a constraint's last candidate is placed") covers naked and hidden singles.

use std::sync::LazyLock;

use super::{Grid, Size};

/// The kinds of constraint: cell, row, column and box. A candidate is in one of each.
pub const KINDS: usize = 4;

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(u16);

impl Candidate {
    pub fn new(cell: usize, digit: u8) -> Candidate {
        Candidate((cell as u16) << 4 | u16::from(digit - 1))
    }

    pub fn cell(self) -> usize {
        usize::from(self.0 >> 4)
    }

    pub fn digit(self) -> u8 {
        (self.0 & 15) as u8 + 1
    }

    /// A number below 16 times the grid's cells, rising in reading order.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Which candidates and constraints meet, for one size.
#[derive(Debug)]
struct Layout {
    /// For each candidate, its constraints and its bit in each.
    edges: Vec<[(u16, u16); KINDS]>,
    /// For each constraint, the candidate behind each bit.
    members: Vec<[Candidate; 16]>,
}

static LAYOUTS: LazyLock<[Layout; 3]> = LazyLock::new(|| Size::ALL.map(Layout::new));

impl Layout {
    fn new(size: Size) -> Layout {
        let (side, cells, width) = (size.side(), size.cells(), size.box_side());
        let mut edges = vec![[(0, 0); KINDS]; cells * 16];
        let mut members = vec![[Candidate::default(); 16]; cells * KINDS];
        for (cell, digit) in (0..cells).flat_map(|cell| (0..side).map(move |digit| (cell, digit))) {
            let candidate = Candidate::new(cell, digit as u8 + 1);
            let [row, column, block] = size.units(cell);
            let places = [
                (cell, digit),
                (row * side + digit, column),
                (column * side + digit, row),
                (block * side + digit, row % width * width + column % width),
            ];
            for (kind, (index, bit)) in places.into_iter().enumerate() {
                let constraint = kind * cells + index;
                edges[candidate.index()][kind] = (constraint as u16, 1 << bit);
                members[constraint][bit] = candidate;
            }
        }
        Layout { edges, members }
    }
}

fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The constraint that ran out of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction(pub usize);

#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    layout: &'static Layout,
    /// One mask a constraint: first the cells, then rows, columns and boxes.
    options: Vec<u16>,
}

impl Board {
    /// Applies the clues' own eliminations and nothing more. Clashing clues leave a cell empty.
    pub fn new(grid: &Grid) -> Board {
        let (size, digits) = (grid.size(), grid.digits());
        let (layout, width) = (&LAYOUTS[size as usize], size.box_side());
        let cells = || {
            let rows = (0..size.side()).map(move |row| (row, row / width * width));
            let columns = move || {
                (0..width)
                    .flat_map(move |stack| (0..width).map(move |at| (stack, stack * width + at)))
            };
            rows.flat_map(move |(row, band)| {
                columns().map(move |(stack, column)| [row, 16 + column, 32 + band + stack])
            })
            .enumerate()
        };
        let mut used = [0u16; 48];
        let mut options = vec![0; size.cells() * KINDS];
        let mut allow = |cell: usize, mask: u16| {
            for digit in bits(mask) {
                for (constraint, bit) in layout.edges[cell * 16 + digit] {
                    options[usize::from(constraint)] |= bit;
                }
            }
        };
        cells().filter(|&(cell, _)| digits[cell] != 0).for_each(|(cell, [a, b, c])| {
            let bit = 1 << (digits[cell] - 1);
            allow(cell, bit & !(used[a] | used[b] | used[c]));
            [a, b, c].into_iter().for_each(|unit| used[unit] |= bit);
        });
        let all = u16::MAX >> (16 - size.side());
        cells().filter(|&(cell, _)| digits[cell] == 0).for_each(|(cell, [a, b, c])| {
            allow(cell, all & !(used[a] | used[b] | used[c]));
        });
        Board { size, layout, options }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How many candidates each constraint has left. A cell's constraint has the cell's number.
    pub fn counts(&self) -> impl Iterator<Item = u32> {
        self.options.iter().map(|mask| mask.count_ones())
    }

    /// The candidates that a constraint has left.
    pub fn candidates(&self, constraint: usize) -> impl Iterator<Item = Candidate> + use<> {
        let members = &self.layout.members[constraint];
        bits(self.options[constraint]).map(move |bit| members[bit])
    }

    pub fn allows(&self, candidate: Candidate) -> bool {
        self.options[candidate.cell()] & 1 << (candidate.digit() - 1) != 0
    }

    /// The candidates in cells that still have a choice.
    pub fn open_candidates(&self) -> u32 {
        self.counts().take(self.size.cells()).filter(|&count| count > 1).sum()
    }

    /// The cells that have one candidate left.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size);
        for (cell, mask) in self.options[..self.size.cells()].iter().enumerate() {
            if mask.is_power_of_two() {
                grid.set(cell, mask.trailing_zeros() as u8 + 1);
            }
        }
        grid
    }

    /// Places every single, and every single that follows.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        let mut forced = Vec::with_capacity(self.options.len());
        for (constraint, &mask) in self.options.iter().enumerate() {
            if mask == 0 {
                return Err(Contradiction(constraint));
            } else if mask.is_power_of_two() {
                forced.extend(self.candidates(constraint));
            }
        }
        self.place_all(forced)
    }

    /// Places an allowed candidate, and the singles that follow.
    pub fn place(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        let mut forced = Vec::with_capacity(64);
        forced.push(candidate);
        self.place_all(forced)
    }

    /// Rules a candidate out, and places the singles that follow.
    pub fn forbid(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        let mut forced = Vec::with_capacity(64);
        self.remove(candidate, &mut forced)?;
        self.place_all(forced)
    }

    fn place_all(&mut self, mut forced: Vec<Candidate>) -> Result<(), Contradiction> {
        while let Some(candidate) = forced.pop() {
            for (constraint, bit) in self.layout.edges[candidate.index()] {
                let constraint = usize::from(constraint);
                for rival in bits(self.options[constraint] & !bit) {
                    self.remove(self.layout.members[constraint][rival], &mut forced)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn remove(
        &mut self,
        candidate: Candidate,
        forced: &mut Vec<Candidate>,
    ) -> Result<(), Contradiction> {
        for (constraint, bit) in self.layout.edges[candidate.index()] {
            let constraint = usize::from(constraint);
            let left = self.options[constraint] & !bit;
            self.options[constraint] = left;
            if left == 0 {
                return Err(Contradiction(constraint));
            } else if left & (left - 1) == 0 {
                forced.push(self.layout.members[constraint][left.trailing_zeros() as usize]);
            }
        }
        Ok(())
    }
}
