//! A puzzle as the network sees it: a node for each candidate, and a group for each constraint.

use std::ops::Range;

use crate::nn::Groups;
use crate::sudoku::{Board, Candidate, Grid, KINDS};

#[derive(Clone, Debug)]
pub struct Graph {
    filled: Grid,
    /// The candidates of the blank cells, in reading order.
    nodes: Vec<Candidate>,
    /// The nodes of each blank cell that has any.
    cells: Vec<Range<usize>>,
    groups: Groups,
}

impl Graph {
    /// The candidates that the grid's own digits leave.
    pub fn new(filled: &Grid) -> Graph {
        Graph::of_board(&Board::new(filled), filled.clone())
    }

    /// The board's candidates in the blanks of `filled`.
    pub fn of_board(board: &Board, filled: Grid) -> Graph {
        let count = filled.size().cells();
        let (mut nodes, mut cells) = (Vec::new(), Vec::new());
        for cell in filled.blanks() {
            let start = nodes.len();
            nodes.extend(board.candidates(cell));
            cells.extend(Some(start..nodes.len()).filter(|nodes| !nodes.is_empty()));
        }
        let mut places = vec![None; count * 16];
        nodes.iter().enumerate().for_each(|(place, node)| places[node.index()] = Some(place));
        let mut groups = Groups::default();
        for constraint in 0..count * KINDS {
            let members = board.candidates(constraint).filter_map(|member| places[member.index()]);
            groups.push(members.map(|place| (place * KINDS + constraint / count) as u16));
        }
        Graph { filled, nodes, cells, groups }
    }

    pub fn filled(&self) -> &Grid {
        &self.filled
    }

    pub fn nodes(&self) -> &[Candidate] {
        &self.nodes
    }

    pub fn cells(&self) -> impl Iterator<Item = Range<usize>> {
        self.cells.iter().cloned()
    }

    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    /// Whether every blank still has a candidate.
    pub fn is_viable(&self) -> bool {
        self.cells.len() == self.filled.blanks().count()
    }

    /// The grid with each blank's highest-scoring candidate filled in, if that breaks no rule.
    pub fn solution(&self, logits: &[f32]) -> Option<Grid> {
        let size = self.filled.size();
        let mut grid = self.filled.clone();
        let mut used = [[0u16; 16]; 3];
        for nodes in self.cells() {
            let best = self.nodes[nodes.max_by(|&a, &b| logits[a].total_cmp(&logits[b]))?];
            let bit = 1 << (best.digit() - 1);
            for (used, unit) in used.iter_mut().zip(size.units(best.cell())) {
                if used[unit] & bit != 0 {
                    return None;
                }
                used[unit] |= bit;
            }
            grid.set(best.cell(), best.digit());
        }
        grid.solves(&self.filled).then_some(grid)
    }
}
