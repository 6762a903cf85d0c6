//! Networks that solve puzzles, and the searches that they guide.

mod beam;
mod endgame;
pub mod features;
pub mod flagship;
pub mod guide;
pub mod lab;
mod likeness;
mod model;
mod plan;
mod search;
pub mod sudoku;

pub use guide::{Guide, Opinion};
pub use model::{Family, Model};
pub use plan::{BeamTooWide, Effort, Plan, Round};
pub use search::{Progress, Search, Status, solve};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
