//! Training and evaluation of the Sudoku networks.

pub mod article;
pub mod evaluation;
pub mod recurrent;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
