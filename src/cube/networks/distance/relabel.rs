//! The improvement that Kinlen's article proposes: let the network shorten its own labels.

use super::rows::Row;
use crate::cube::networks::greedy_all;
use crate::cube::{Cube, Metric, quarter_turns, simplify};
use crate::parallel;
use crate::search::Heuristic;

/// Rows in one piece of parallel work.
const PIECE: usize = 256;

/// Lowers the label of each row for which the network, greedily, finds a shorter solution that
/// does solve the cube. Returns how many it lowered.
pub fn relabel(rows: &mut [Row], heuristic: &impl Heuristic<Cube>) -> usize {
    let lower = |rows: &mut [Row]| {
        // All solutions of one cube have the same parity, so a shorter one is at least two shorter.
        let limit = |row: &Row| (row.cube, usize::from(row.moves.saturating_sub(2)));
        let cubes: Vec<_> = rows.iter().map(limit).collect();
        let attempts = greedy_all(heuristic, Metric::Quarter, &cubes);
        let mut lowered = 0;
        for (row, attempt) in rows.iter_mut().zip(attempts) {
            let solution = simplify(attempt.moves);
            let length = quarter_turns(&solution) as u8;
            if length < row.moves && row.cube.after(&solution).is_solved() {
                row.moves = length;
                lowered += 1;
            }
        }
        lowered
    };
    parallel::map(rows.chunks_mut(PIECE), lower).into_iter().sum()
}
