//! Solves a cube by search or greedily: the one state machine behind every front end.

use serde::{Deserialize, Serialize};

use super::{Ending, Family, Model, greedy};
use crate::cube::problem::CubeProblem;
use crate::cube::{Cube, LayerMove, Move, Size, Stickers};
use crate::nn::ModelError;
use crate::search::{Order, Plan, Pool, Prediction, Problem, Progress, Search, Status};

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

/// Why a cube cannot be given to a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("The cube is impossible: {0}.")]
    Impossible(String),
    #[error("This is a {cube}, but the network solves a {network}.")]
    OtherSize { cube: Size, network: Size },
}

pub struct CubeSolver {
    work: Work,
    /// The shortest so far, shortest first; or the moves of a greedy attempt, even if it failed.
    pub solutions: Vec<Vec<LayerMove>>,
    /// Network evaluations so far.
    pub nodes: u64,
    pub progress: Progress,
    pub end: Option<End>,
}

enum Work {
    Greedy(Cube),
    Three(Box<Search<CubeProblem>>),
}

impl CubeSolver {
    /// With no plan it is greedy.
    pub fn new(model: &Model, cube: &Stickers, plan: Option<Plan>) -> Result<CubeSolver, Unfit> {
        let cube = model.accept(cube)?;
        let work = match plan {
            Some(plan) => Work::Three(Search::new(model.problem(cube), plan).into()),
            None => Work::Greedy(cube),
        };
        let (solutions, progress) = Default::default();
        Ok(CubeSolver { work, solutions, nodes: 0, progress, end: None })
    }

    pub fn best(&self) -> Option<&[LayerMove]> {
        self.solutions.first().map(Vec::as_slice)
    }

    /// Does a few milliseconds' work, unless it has ended.
    pub fn step(&mut self, model: &Model, pool: &mut Pool) -> Option<End> {
        let layers = |moves: Vec<Move>| moves.into_iter().map(LayerMove::from).collect();
        match &mut self.work {
            _ if self.end.is_some() => {}
            Work::Greedy(cube) => {
                let attempt = greedy(model, model.metric(), *cube);
                self.end = Some(End::Greedy(attempt.ending));
                (self.solutions, self.nodes) = (vec![layers(attempt.moves)], attempt.nodes);
            }
            Work::Three(search) => {
                self.end = End::of(pool.step(search, model, 0));
                let written = search.solutions().iter().map(|path| CubeProblem::written(path));
                self.solutions = written.map(layers).collect();
                (self.nodes, self.progress) = (search.nodes(), search.progress());
            }
        }
        self.end
    }

    pub fn finish(mut self, model: &Model) -> CubeSolver {
        while self.step(model, &mut Pool::default()).is_none() {}
        self
    }
}

impl End {
    fn of(status: Status) -> Option<End> {
        match status {
            Status::Running => None,
            Status::Solved => Some(End::Complete),
            Status::GaveUp => Some(End::GaveUp),
            Status::OutOfMemory => Some(End::OutOfMemory),
        }
    }
}

/// What the front ends ask of a model, whatever its size.
impl Model {
    /// A network, and then any that finishes its work.
    pub fn from_files(files: &[impl AsRef<[u8]>]) -> Result<Model, ModelError> {
        Model::from_bytes(files.first().ok_or(ModelError::Foreign)?.as_ref())
    }

    pub fn size(&self) -> Size {
        Size::THREE
    }

    /// Builds the endgame tables now, so that the first solve need not.
    pub fn prepare(&self) {
        self.problem(Cube::SOLVED).endgame();
    }

    pub fn predict_for(&self, cube: &Stickers) -> Result<Prediction, Unfit> {
        Ok(self.predict(&self.accept(cube)?))
    }

    /// The moves to which a prediction's `turns` belong.
    pub fn moves(&self) -> Vec<LayerMove> {
        self.metric().moves().iter().map(|&step| step.into()).collect()
    }

    /// A helper's part in a search.
    pub fn fill(&self, order: Order, bytes: &[u8]) -> Option<(Order, Vec<u8>)> {
        order.fill::<Cube>(self, bytes)
    }

    fn problem(&self, cube: Cube) -> CubeProblem {
        CubeProblem::new(cube, self.metric())
    }

    fn accept(&self, cube: &Stickers) -> Result<Cube, Unfit> {
        cube.check().map_err(|flaw| Unfit::Impossible(flaw.to_string()))?;
        cube.to_cube().ok_or(Unfit::OtherSize { cube: cube.size(), network: self.size() })
    }
}
