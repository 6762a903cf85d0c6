//! Solving without a search: always the turn that the network likes best.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cube::{Cube, Metric, Move};
use crate::search::{Estimate, Heuristic, NEVER};

/// The moves after which a greedy solve gives up.
pub const MOVE_LIMIT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved,
    MoveLimit,
    /// The last turn led to a cube seen before, from which the same turns would follow for ever.
    Repeated,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Solved => write!(f, "Solved by taking the network's first choice each time."),
            Ending::MoveLimit => write!(f, "Stopped at the limit of {MOVE_LIMIT} moves."),
            Ending::Repeated => {
                write!(f, "Stopped: a position repeated, so the network would go round in circles.")
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// As they were made, whether or not they solved the cube.
    pub moves: Vec<Move>,
    pub ending: Ending,
    /// Network evaluations.
    pub nodes: u64,
}

pub fn greedy(heuristic: &impl Heuristic<Cube>, metric: Metric, cube: Cube) -> Attempt {
    greedy_all(heuristic, metric, &[(cube, MOVE_LIMIT)]).remove(0)
}

/// Tries cubes side by side, which suits the matrix products. Each has its own limit of moves.
pub fn greedy_all(
    heuristic: &impl Heuristic<Cube>,
    metric: Metric,
    cubes: &[(Cube, usize)],
) -> Vec<Attempt> {
    let mut descents: Vec<Descent> =
        cubes.iter().map(|&(cube, limit)| Descent::new(cube, limit)).collect();
    loop {
        let going: Vec<&mut Descent> =
            descents.iter_mut().filter(|descent| descent.is_going()).collect();
        if going.is_empty() {
            return descents.into_iter().map(|descent| descent.attempt).collect();
        }
        let cubes: Vec<Cube> = going.iter().map(|descent| descent.cube).collect();
        let (moves, mut estimates) = (metric.moves(), vec![Estimate::default(); cubes.len()]);
        let mut costs = vec![NEVER; cubes.len() * 2 * moves.len()];
        let nodes_each = heuristic.rank(&cubes, &mut costs, &mut estimates) / cubes.len() as u64;
        for (descent, costs) in going.into_iter().zip(costs.chunks(2 * moves.len())) {
            let best = (0..moves.len()).min_by_key(|&index| costs[index]);
            descent.attempt.nodes += nodes_each;
            descent.make(moves[best.unwrap_or(0)]);
        }
    }
}

struct Descent {
    cube: Cube,
    limit: usize,
    earlier: Vec<Cube>,
    /// As it would stand if the limit were reached now.
    attempt: Attempt,
}

impl Descent {
    fn new(cube: Cube, limit: usize) -> Descent {
        let ending = if cube.is_solved() { Ending::Solved } else { Ending::MoveLimit };
        let attempt = Attempt { moves: Vec::new(), ending, nodes: 0 };
        Descent { cube, limit, earlier: Vec::new(), attempt }
    }

    fn is_going(&self) -> bool {
        self.attempt.ending == Ending::MoveLimit && self.attempt.moves.len() < self.limit
    }

    fn make(&mut self, step: Move) {
        self.earlier.push(self.cube);
        self.cube = self.cube.after(&[step]);
        self.attempt.moves.push(step);
        if self.cube.is_solved() {
            self.attempt.ending = Ending::Solved;
        } else if self.earlier.contains(&self.cube) {
            self.attempt.ending = Ending::Repeated;
        }
    }
}
