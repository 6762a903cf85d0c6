//! Sudoku by network: the models, one run of a model, and the three methods built on runs.

pub mod article;
mod graph;
mod model;
mod rollout;
mod solver;

pub use graph::Graph;
pub use model::{RECURRENT_KIND, SudokuModel};
pub use rollout::{Belief, add_noise};
pub use solver::{Failure, Outcome, STEP_LIMIT, Solved, SudokuMethod, SudokuSolver, solve};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
