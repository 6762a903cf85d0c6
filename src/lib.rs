//! A neural network that solves any Rubik's cube.
//!
//! This library serves the `unmuddle` command, the page and its worker, and has no stable
//! interface of its own. Programs should use `unmuddle solve --json`.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod chart;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod cube;
#[doc(hidden)]
pub mod nn;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod sudoku;
#[doc(hidden)]
pub mod text;
