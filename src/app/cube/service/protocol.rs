//! What the cube page and its worker say to each other.

use serde::{Deserialize, Serialize};

use crate::cube::networks::{End, Family, Method};
use crate::cube::{Move, Stickers};
use crate::search::{Effort, Prediction, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub id: u32,
    pub cube: Stickers,
    pub method: Method,
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// A model's file goes with it.
    Load,
    /// Follows the last file, and is answered by `Reply::Loaded`.
    Ready,
    /// Replaces any task under way.
    Solve(Task),
    Cancel,
    Consider(Stickers),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Loaded(Family),
    /// A sentence for the user.
    Refused(String),
    Report(Report),
    Prediction(Prediction),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub task: u32,
    /// The best solution so far, or the turns of a greedy attempt.
    pub moves: Option<Vec<Move>>,
    pub nodes: u64,
    pub millis: f64,
    /// The levels that were ranked since the last report.
    pub levels: Vec<Progress>,
    /// Present in a task's last report.
    pub end: Option<End>,
}
