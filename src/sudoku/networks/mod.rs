//! Sudoku by network: the models, one run of a model, and the three methods built on runs.

pub mod article;
mod graph;
mod model;
mod run;
mod solver;

pub use graph::Graph;
pub use model::{Model, RECURRENT_KIND};
pub use run::{Belief, shake};
pub use solver::{Failure, Method, Outcome, STEP_LIMIT, Solved, Solver, solve};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
