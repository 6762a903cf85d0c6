//! Solves a cube by search or greedily: the one state machine behind every front end.

use serde::{Deserialize, Serialize};

use super::{Ending, Family, Model, greedy};
use crate::cube::problem::CubeProblem;
use crate::cube::{Cube, Move};
use crate::search::{Plan, Progress, Search, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Search,
    /// The network's first choice at every move.
    Greedy,
}

impl Method {
    pub fn usual_for(family: Family) -> Method {
        if family == Family::Flagship { Method::Search } else { Method::Greedy }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Complete,
    GaveUp,
    OutOfMemory,
    Greedy(Ending),
}

pub struct CubeSolver {
    cube: Cube,
    search: Option<Search<CubeProblem>>,
    /// The shortest solution so far, or the moves of a greedy attempt even if it failed.
    pub moves: Option<Vec<Move>>,
    /// Network evaluations so far.
    pub nodes: u64,
    pub progress: Progress,
    pub end: Option<End>,
}

impl CubeSolver {
    /// With no plan it is greedy.
    pub fn new(model: &Model, cube: Cube, plan: Option<Plan>) -> CubeSolver {
        let search = plan.map(|plan| Search::new(CubeProblem::new(cube, model.metric()), plan));
        CubeSolver { cube, search, moves: None, nodes: 0, progress: Progress::default(), end: None }
    }

    /// Does a few milliseconds' work, unless it has ended.
    pub fn step(&mut self, model: &Model) -> Option<End> {
        if let Some(search) = &mut self.search {
            self.end = match search.step(model) {
                Status::Running => None,
                Status::Solved => Some(End::Complete),
                Status::GaveUp => Some(End::GaveUp),
                Status::OutOfMemory => Some(End::OutOfMemory),
            };
            self.moves = search.best().map(CubeProblem::written);
            (self.nodes, self.progress) = (search.nodes(), search.progress());
        } else if self.end.is_none() {
            let attempt = greedy(model, model.metric(), self.cube);
            self.end = Some(End::Greedy(attempt.ending));
            (self.moves, self.nodes) = (Some(attempt.moves), attempt.nodes);
        }
        self.end
    }

    pub fn finish(mut self, model: &Model) -> CubeSolver {
        while self.step(model).is_none() {}
        self
    }
}
