//! The assignment problem, with the potentials that make near-optimal answers quick to list.

use super::Cost;

/// The cheapest way to give each row a column of its own.
pub struct Assignment {
    pub column_of: Vec<usize>,
    /// A cell costs at least its row's and column's potentials together, and a chosen one exactly.
    pub row_potentials: Vec<Cost>,
    pub column_potentials: Vec<Cost>,
}

impl Assignment {
    /// The Hungarian method on a square table: each row joins along a shortest augmenting path.
    pub fn cheapest(costs: &[Vec<Cost>]) -> Assignment {
        let count = costs.len();
        let (mut rows, mut columns) = (vec![0; count], vec![0; count]);
        let mut row_of: Vec<Option<usize>> = vec![None; count];
        let mut column_of = vec![0; count];
        for newcomer in 0..count {
            // For each column, the shortest path to it so far, and the row that it comes from.
            let mut paths = vec![(Cost::MAX, newcomer); count];
            let mut open: Vec<usize> = (0..count).collect();
            let mut closed = Vec::new();
            let (mut row, mut distance) = (newcomer, 0);
            let mut column = loop {
                for &column in &open {
                    let reduced = costs[row][column] - rows[row] - columns[column];
                    paths[column] = paths[column].min((distance + reduced, row));
                }
                let nearest = (0..open.len()).min_by_key(|&at| paths[open[at]].0).unwrap_or(0);
                let column = open.swap_remove(nearest);
                distance = paths[column].0;
                let Some(owner) = row_of[column] else { break column };
                closed.push((owner, column));
                row = owner;
            };
            rows[newcomer] += distance;
            for (row, column) in closed {
                rows[row] += distance - paths[column].0;
                columns[column] -= distance - paths[column].0;
            }
            loop {
                let row = paths[column].1;
                row_of[column] = Some(row);
                column = std::mem::replace(&mut column_of[row], column);
                if row == newcomer {
                    break;
                }
            }
        }
        Assignment { column_of, row_potentials: rows, column_potentials: columns }
    }

    pub fn cost(&self) -> Cost {
        self.row_potentials.iter().chain(&self.column_potentials).sum()
    }
}
