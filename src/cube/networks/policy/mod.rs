//! The mirror-equivariant policy network, for any puzzle: which move undoes a muddle, and how long
//! the muddle is.

mod four;
mod three;
pub mod training;
mod two;

pub use four::FourByFour;
pub use three::ThreeByThree;
pub use two::TwoByTwo;

use super::ranking::Ranking;
use crate::cube::Metric;
use crate::nn::{
    Backend, Equivariant, EquivariantPass, GroupAction, ModelError, ModelFile,
    QuantisedEquivariant, Weights, softmax,
};
use crate::random::Random;
use crate::search::{Effort, Estimate, Heuristic, Plan, Prediction};

/// The `kind` in a model file's header.
pub const KIND: &str = "policy";

/// A puzzle as the network sees it, meets it in training and searches it.
pub trait Domain: Copy + Send + Sync + 'static {
    type State;
    /// The `puzzle` in a model file's header.
    const PUZZLE: &'static str;
    const INPUTS: usize;
    /// Inputs that are 1 in each view.
    const ACTIVE: usize;
    /// The inputs come in runs of this many, and each run has a constant number of them active.
    const RUN: usize;
    /// 2 if the network also sees the inverse state, and so names a move for either end.
    const ENDS: usize;

    fn metric(self) -> Metric;

    fn moves(self) -> usize;

    /// The longest muddle that the network learns from.
    fn longest(self) -> usize;

    /// Appends the active inputs of each view.
    fn encode(state: &Self::State, features: &mut Vec<u16>);

    fn action(self) -> GroupAction;

    /// Makes one muddle of up to `longest` moves, and hands over the states to learn from.
    fn examples(self, longest: usize, random: &mut Random, each: impl FnMut(&Self::State, Label));

    fn ranking(self) -> Ranking;

    fn plan(self, effort: Effort) -> Plan;

    fn shape(self, hidden: Vec<usize>) -> Equivariant {
        Equivariant {
            inputs: Self::INPUTS,
            active: Self::ACTIVE,
            views: Self::ENDS,
            hidden,
            orbits: self.action().orbits(),
            invariants: self.longest() + 1,
        }
    }
}

/// What the network should say of a muddled state.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub length: usize,
    /// The moves that undo the muddle's last move and, with two ends, its first. None if it has none.
    pub undo: Option<[usize; 2]>,
}

#[derive(Clone)]
pub struct Policy<D> {
    pub domain: D,
    shape: Equivariant,
    action: Box<GroupAction>,
    weights: Weights,
    integers: Box<QuantisedEquivariant>,
}

impl<D: Domain> Policy<D> {
    pub fn new(domain: D, file: ModelFile, backend: Backend) -> Result<Policy<D>, ModelError> {
        let shape: Equivariant = file.header.network()?;
        if shape != domain.shape(shape.hidden.clone()) {
            let problem = format!("its inputs or outputs are not those of a {} network", D::PUZZLE);
            return Err(ModelError::Shape(problem));
        }
        shape.validate_weights(&file.weights)?;
        let action = Box::new(domain.action());
        let integers = Box::new(QuantisedEquivariant::new(&shape, &action, &file.weights, backend));
        Ok(Policy { domain, shape, action, weights: file.weights, integers })
    }

    /// Runs the network in `f32`, as it was trained.
    pub fn run_floats(&self, states: &[D::State], pass: &mut EquivariantPass) {
        self.shape.forward(&self.action, &self.weights, &encode_all::<D>(states), pass);
    }

    pub fn predict(&self, state: &D::State) -> Prediction {
        let mut pass = EquivariantPass::default();
        self.run_floats(std::slice::from_ref(state), &mut pass);
        let (outputs, moves) = (pass.outputs.row(0), self.domain.moves());
        let mut turns = outputs[..moves].to_vec();
        let mut moves_left = outputs[D::ENDS * moves..].to_vec();
        softmax(&mut turns);
        softmax(&mut moves_left);
        Prediction { turns, moves_left, activity: pass.activity() }
    }
}

fn encode_all<D: Domain>(states: &[D::State]) -> Vec<u16> {
    let mut features = Vec::with_capacity(states.len() * D::ENDS * D::ACTIVE);
    states.iter().for_each(|state| D::encode(state, &mut features));
    features
}

impl<D: Domain> Heuristic<D::State> for Policy<D> {
    fn rank(&self, states: &[D::State], costs: &mut [u16], estimates: &mut [Estimate]) -> u64 {
        let (moves, ranking) = (self.domain.moves(), self.domain.ranking());
        let mut rows = costs.chunks_exact_mut(D::ENDS * moves).zip(estimates);
        self.integers.forward(&encode_all::<D>(states), |outputs| {
            if let Some((costs, estimate)) = rows.next() {
                *estimate = ranking.rank(outputs, moves, costs);
            }
        });
        states.len() as u64
    }
}
