//! Solves a cube by search or greedily: the one state machine behind every front end.

use serde::{Deserialize, Serialize};

use super::model::Network;
use super::{Ending, Family, MOVE_LIMIT, Model};
use crate::cube::corners::{Corners, CornersProblem};
use crate::cube::problem::CubeProblem;
use crate::cube::reduction::{Reduction, ReductionProblem, TwoStageSearch, as_three};
use crate::cube::{Cube, LayerMove, Move, Size, Stickers};
use crate::search::{Effort, Order, Plan, Pool, Prediction, Problem, Progress, Search, Status};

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
    Greedy(Stickers),
    Two(Box<Search<CornersProblem>>),
    Three(Box<Search<CubeProblem>>),
    Four(Box<TwoStageSearch>),
}

impl CubeSolver {
    /// With no plan it is greedy.
    pub fn new(model: &Model, cube: &Stickers, plan: Option<Plan>) -> Result<CubeSolver, Unfit> {
        let work = match (model.accept(cube)?, plan) {
            (_, None) => Work::Greedy(*cube),
            (State::Two(corners), Some(plan)) => {
                Work::Two(Search::new(CornersProblem(corners), plan).into())
            }
            (State::Three(cube), Some(plan)) => {
                Work::Three(Search::new(model.problem(cube), plan).into())
            }
            (State::Four(_), Some(plan)) => {
                let finish = model.last_stage().plan(Effort::Fast);
                Work::Four(TwoStageSearch::new(*cube, plan, finish).into())
            }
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
        match (&mut self.work, &model.network) {
            _ if self.end.is_some() => {}
            (Work::Greedy(cube), _) => {
                let attempt = model.attempts(&[(*cube, MOVE_LIMIT)]).pop();
                self.end =
                    Some(attempt.as_ref().map_or(End::GaveUp, |one| End::Greedy(one.ending)));
                self.nodes = attempt.as_ref().map_or(0, |attempt| attempt.nodes);
                self.solutions.extend(attempt.map(|attempt| attempt.moves));
            }
            (Work::Two(search), Network::Two(network)) => {
                self.end = End::of(pool.step(search, network, 0));
                self.solutions =
                    search.solutions().iter().map(|path| Size::TWO.written(path)).collect();
                (self.nodes, self.progress) = (search.nodes(), search.progress());
            }
            (Work::Four(search), Network::Four(reducer, _)) => {
                self.end = End::of(search.step(reducer, model, pool));
                self.solutions = search.solutions().to_vec();
                (self.nodes, self.progress) = (search.nodes(), search.progress());
            }
            // This is not the model with which it began.
            (Work::Two(_) | Work::Four(_), _) => self.end = Some(End::GaveUp),
            (Work::Three(search), _) => {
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

/// A cube as its size's first network sees it.
enum State {
    Two(Corners),
    Three(Cube),
    Four(Reduction),
}

/// What the front ends ask of a model, whatever its size.
impl Model {
    /// Builds the endgame tables now, so that the first solve need not.
    pub fn prepare(&self) {
        if self.size() == Size::FOUR {
            ReductionProblem { start: Reduction::SOLVED, takes_detours: false }.endgame();
        }
        if self.size() != Size::TWO {
            self.problem(Cube::SOLVED).endgame();
        }
    }

    /// A 4×4×4 that is already reduced goes to the face-turn network, which names no wide turn.
    pub fn predict_for(&self, cube: &Stickers) -> Result<Prediction, Unfit> {
        match (self.accept(cube)?, &self.network) {
            (State::Two(corners), Network::Two(network)) => Ok(network.predict(&corners)),
            (State::Four(state), Network::Four(_, finisher)) if state.is_reduced() => {
                let prediction = finisher.predict_for(&as_three(cube))?;
                let share = |step: LayerMove| {
                    step.as_face_turn().map_or(0.0, |step| prediction.turns[step.index()])
                };
                Ok(Prediction {
                    turns: self.moves().into_iter().map(share).collect(),
                    ..prediction
                })
            }
            (State::Four(state), Network::Four(reducer, _)) => Ok(reducer.predict(&state)),
            (State::Three(cube), _) => Ok(self.predict(&cube)),
            _ => Err(self.unfit(cube)),
        }
    }

    /// The moves to which a prediction's `turns` belong.
    pub fn moves(&self) -> Vec<LayerMove> {
        if self.size() != Size::THREE {
            return self.size().moves();
        }
        self.metric().moves().iter().map(|&step| step.into()).collect()
    }

    /// A helper's part in a search.
    pub fn fill(&self, order: Order, bytes: &[u8]) -> Option<(Order, Vec<u8>)> {
        match (&self.network, order.stage) {
            (Network::Two(network), _) => order.fill::<Corners>(network, bytes),
            (Network::Four(reducer, _), 0) => order.fill::<Reduction>(reducer, bytes),
            _ => order.fill::<Cube>(self, bytes),
        }
    }

    fn last_stage(&self) -> &Model {
        match &self.network {
            Network::Four(_, finisher) => finisher,
            _ => self,
        }
    }

    fn problem(&self, cube: Cube) -> CubeProblem {
        CubeProblem::new(cube, self.metric())
    }

    fn accept(&self, cube: &Stickers) -> Result<State, Unfit> {
        cube.check().map_err(|flaw| Unfit::Impossible(flaw.to_string()))?;
        let state = match self.network {
            Network::Two(_) => Corners::new(cube).map(State::Two),
            Network::Four(..) => Reduction::new(cube).map(State::Four),
            _ => cube.to_cube().map(State::Three),
        };
        state.ok_or_else(|| self.unfit(cube))
    }

    fn unfit(&self, cube: &Stickers) -> Unfit {
        Unfit::OtherSize { cube: cube.size(), network: self.size() }
    }
}
