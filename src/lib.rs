//! A neural network that solves any Rubik's cube.
//!
//! ```
//! use unmuddle::{Effort, Metric, RubiksCube, Solver};
//!
//! let cube: RubiksCube = "R U F' L2 D B' R2 U'".parse()?;
//! let solver = Solver::new(Metric::Quarter);
//! let solution = solver.solve(&cube, Effort::Fast)?;
//! assert!(cube.after(&solution).is_solved());
//!
//! // The network alone, with no search.
//! let moves = solver.predict(&"R U".parse()?)?.moves;
//! assert!(moves.iter().any(|(twist, chance)| twist.to_string() == "U'" && *chance > 0.5));
//!
//! // A search that stops at its first solution.
//! let mut solving = solver.start(&cube, Effort::Best)?;
//! while solving.step() && solving.best().is_none() {}
//! assert!(solving.nodes() > 0);
//! # Ok::<(), unmuddle::Error>(())
//! ```
//!
//! What is documented here stays compatible; the hidden modules may change in any release.
//! `default-features = false` leaves out the command line's dependencies.

mod api;

pub use api::{
    Error, Probabilities, RubiksCube, SolveOptions, Solver, Solving, Twist, solve_sudoku,
};
pub use cube::Metric;
pub use search::Effort;

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod chart;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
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
pub mod scan;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod sudoku;
#[doc(hidden)]
pub mod text;
