//! A network at work on one graph, a step at a time.

use rand::RngExt;

use super::article::DIGITS;
use super::{Graph, SudokuModel};
use crate::nn::{Matrix, Step};
use crate::random::{Purpose, Random, stream};
use crate::sudoku::{Candidate, Grid};

/// Left alone, the network settles on honest doubt between two patterns and stays there. So after
/// this many steps each node gets a steady random push, redrawn as often. The network follows it
/// into one pattern, which either completes or breaks down.
const PUSH_STEPS: usize = 48;
const PUSH_SIZE: f32 = 0.25;
/// The network can also commit to a wrong pattern too large for a push to undo, above all on
/// 16×16. So a long run clears its states now and then, after a multiple of this many steps.
const RESTART_STEPS: usize = 96;

/// Attempts last 1, 1, 2, 1, 1, 2, 4 periods, and so again: the start of Luby's sequence.
fn is_restart(period: usize) -> bool {
    period > 0 && [0, 1, 2, 4, 5, 6, 8].contains(&(period % 12))
}

/// Adds noise, drawn evenly from `-size` to `size`.
pub fn add_noise(state: &mut Matrix, size: f32, random: &mut Random) {
    for values in state.values_mut().as_chunks_mut::<8>().0 {
        let bytes = random.random::<u64>().to_le_bytes();
        values
            .iter_mut()
            .zip(bytes)
            .for_each(|(value, byte)| *value += size / 127.5 * (f32::from(byte) - 127.5));
    }
}

/// How likely the network thinks a candidate is. A cell's beliefs add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief {
    pub candidate: Candidate,
    pub probability: f32,
}

pub struct Rollout {
    graph: Graph,
    state: Matrix,
    step: Step,
    push: Matrix,
    /// Seeded alike for every puzzle, so that a puzzle always gets the same answer.
    random: Random,
    /// Steps on this graph, and on all graphs.
    steps: usize,
    age: usize,
    restarts: usize,
    /// The sum of each node's logits on this graph, which evens out the pushes.
    totals: Vec<f32>,
    solution: Option<Grid>,
}

impl Rollout {
    pub fn new(graph: Graph) -> Rollout {
        let [state, push] = Default::default();
        let (totals, random) = (vec![0.0; graph.nodes().len()], stream(Purpose::Evaluation, 0, 0));
        Rollout {
            graph,
            state,
            step: Step::default(),
            push,
            random,
            steps: 0,
            age: 0,
            restarts: 0,
            totals,
            solution: None,
        }
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn age(&self) -> usize {
        self.age
    }

    pub fn restarts(&self) -> usize {
        self.restarts
    }

    /// The valid grid that the last step's favourites make, if they do.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// Whether the run has a solution, has had `limit` steps, or cannot change with more.
    pub fn is_over(&self, model: &SudokuModel, limit: usize) -> bool {
        self.solution.is_some()
            || self.steps >= if matches!(model, SudokuModel::Article(_)) { 1 } else { limit }
    }

    /// Takes a step. A clean one has no push and no restart.
    pub fn advance(&mut self, model: &SudokuModel, is_clean: bool) {
        match model {
            SudokuModel::Recurrent(shape, weights) => {
                self.state.reshape(self.graph.nodes().len(), shape.state);
                if !is_clean {
                    self.disturb();
                }
                shape.forward(weights, self.graph.groups(), &self.state, &mut self.step);
                std::mem::swap(&mut self.state, &mut self.step.state);
            }
            SudokuModel::Article(network) => {
                let row = network.predict([self.graph.filled()]);
                let logit = |node: &Candidate| {
                    row.values()[node.cell() * DIGITS + usize::from(node.digit()) - 1].ln()
                };
                self.step.logits = self.graph.nodes().iter().map(logit).collect();
            }
        }
        self.totals.iter_mut().zip(&self.step.logits).for_each(|(total, logit)| *total += logit);
        (self.steps, self.age) = (self.steps + 1, self.age + 1);
        self.solution = self.graph.solution(&self.step.logits);
    }

    /// Restarts and pushes the states, when either is due.
    fn disturb(&mut self) {
        if self.age < PUSH_STEPS {
            return;
        }
        if self.steps.is_multiple_of(RESTART_STEPS) && is_restart(self.steps / RESTART_STEPS) {
            self.state.values_mut().fill(0.0);
            self.restarts += 1;
        }
        if self.age.is_multiple_of(PUSH_STEPS) {
            self.push = Matrix::zeros(self.state.rows(), self.state.columns());
            add_noise(&mut self.push, PUSH_SIZE, &mut self.random);
        }
        self.state.add_scaled(1.0, &self.push);
    }

    /// Starts a run on another graph of the same puzzle. Candidates in both keep their states.
    pub fn move_to(&mut self, graph: Graph) {
        let places: Vec<_> =
            graph.nodes().iter().map(|node| self.graph.nodes().binary_search(node).ok()).collect();
        for rows in [&mut self.state, &mut self.push].into_iter().filter(|rows| rows.columns() > 0)
        {
            let old = std::mem::replace(rows, Matrix::zeros(places.len(), rows.columns()));
            for (row, place) in places.iter().enumerate() {
                place.inspect(|&place| rows.row_mut(row).copy_from_slice(old.row(place)));
            }
        }
        self.step.logits = places
            .iter()
            .map(|&place| place.and_then(|at| self.step.logits.get(at)).map_or(0.0, |&logit| logit))
            .collect();
        (self.graph, self.totals, self.steps, self.solution) =
            (graph, vec![0.0; places.len()], 0, None);
    }

    /// The last step's beliefs, in reading order.
    pub fn beliefs(&self) -> Vec<Belief> {
        self.beliefs_from(|node| self.step.logits.get(node).map_or(0.0, |&logit| logit))
    }

    /// What a finished run believes: its last step if that solved the puzzle, else its average.
    pub fn conclusions(&self) -> Vec<Belief> {
        match self.solution {
            Some(_) => self.beliefs(),
            None => self.beliefs_from(|node| self.totals[node] / self.steps.max(1) as f32),
        }
    }

    fn beliefs_from(&self, logit: impl Fn(usize) -> f32) -> Vec<Belief> {
        let belief = |(node, &candidate)| Belief {
            candidate,
            probability: 1.0 / (1.0 + (-logit(node)).clamp(-30.0, 30.0).exp()),
        };
        let mut beliefs: Vec<_> = self.graph.nodes().iter().enumerate().map(belief).collect();
        for cell in self.graph.cells() {
            let total: f32 = beliefs[cell.clone()].iter().map(|belief| belief.probability).sum();
            beliefs[cell].iter_mut().for_each(|belief| belief.probability /= total);
        }
        beliefs
    }
}
