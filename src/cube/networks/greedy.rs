//! Solving without a search: always the turn that the network likes best.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cube::{Cube, Turn};
use crate::search::heuristic::{Heuristic, Ranking};

/// The quarter turns after which a greedy solve gives up.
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
    /// The turns as they were made, whether or not they solved the cube.
    pub turns: Vec<Turn>,
    pub ending: Ending,
    /// Network evaluations.
    pub nodes: u64,
}

pub fn greedy(heuristic: &impl Heuristic, cube: Cube) -> Attempt {
    greedy_all(heuristic, &[(cube, MOVE_LIMIT)]).remove(0)
}

/// Tries cubes side by side, which suits the matrix products. Each has its own limit of moves.
pub fn greedy_all(heuristic: &impl Heuristic, cubes: &[(Cube, usize)]) -> Vec<Attempt> {
    let mut walks: Vec<Walk> = cubes.iter().map(|&(cube, limit)| Walk::new(cube, limit)).collect();
    loop {
        let going: Vec<&mut Walk> = walks.iter_mut().filter(|walk| walk.is_going()).collect();
        if going.is_empty() {
            return walks.into_iter().map(|walk| walk.attempt).collect();
        }
        let cubes: Vec<Cube> = going.iter().map(|walk| walk.cube).collect();
        let mut rankings = vec![Ranking::BLANK; cubes.len()];
        let nodes_each = heuristic.rank(&cubes, &mut rankings) / cubes.len() as u64;
        for (walk, ranking) in going.into_iter().zip(rankings) {
            let best = Turn::ALL.into_iter().min_by_key(|turn| ranking.costs[turn.index()]);
            walk.attempt.nodes += nodes_each;
            walk.make(best.unwrap_or(Turn::ALL[0]));
        }
    }
}

struct Walk {
    cube: Cube,
    limit: usize,
    earlier: Vec<Cube>,
    /// As it would stand if the limit were reached now.
    attempt: Attempt,
}

impl Walk {
    fn new(cube: Cube, limit: usize) -> Walk {
        let ending = if cube.is_solved() { Ending::Solved } else { Ending::MoveLimit };
        let attempt = Attempt { turns: Vec::new(), ending, nodes: 0 };
        Walk { cube, limit, earlier: Vec::new(), attempt }
    }

    fn is_going(&self) -> bool {
        self.attempt.ending == Ending::MoveLimit && self.attempt.turns.len() < self.limit
    }

    fn make(&mut self, turn: Turn) {
        self.earlier.push(self.cube);
        self.cube = self.cube.turned(turn);
        self.attempt.turns.push(turn);
        if self.cube.is_solved() {
            self.attempt.ending = Ending::Solved;
        } else if self.earlier.contains(&self.cube) {
            self.attempt.ending = Ending::Repeated;
        }
    }
}
