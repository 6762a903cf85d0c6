//! An anytime beam search, for any puzzle whose choices a network can rank.

mod beam;
mod endgame;
mod heuristic;
mod plan;
mod problem;
mod rounds;

pub use endgame::Endgame;
pub use heuristic::{Estimate, Heuristic, NEVER, Prediction, UNIT};
pub use plan::{BeamTooWide, Effort, Plan, Round};
pub use problem::Problem;
pub use rounds::{Progress, Search, Status};

#[cfg(test)]
mod tests;
