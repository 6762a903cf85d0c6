//! The anytime beam search.

pub(crate) mod beam;
pub(crate) mod endgame;
pub mod heuristic;
mod plan;
mod rounds;

pub use heuristic::{Heuristic, Prediction};
pub use plan::{BeamTooWide, Effort, Plan, Round};
pub use rounds::{Progress, Search, Status, solve};
