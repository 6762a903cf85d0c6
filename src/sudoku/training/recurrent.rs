//! Teaches the recurrent network from puzzles that it generates.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::nn::{BatchLoss, Learner, Schedule, StepContext, Trainer};
use crate::nn::{Header, Matrix, ModelFile, Recurrent, Rule, Step, Weights};
use crate::random::{Purpose, Random, stream};
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::networks::{Graph, RECURRENT_KIND, shake};
use crate::sudoku::{Board, Grid, KINDS, Size};

/// How long the shipped network was trained.
pub const SHIPPED_STEPS: u64 = 48_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub shape: Recurrent,
    pub pace: Schedule,
    /// A batch is this many puzzles, each run for `unroll` steps.
    pub shards: usize,
    pub unroll: usize,
    /// An unsolved puzzle keeps its state for the next batch, until it has had this many steps.
    pub patience: usize,
    /// The most noise added to the states between batches.
    pub noise: f32,
    /// The share of puzzles that singles solve. The rest are bred for hardness.
    pub easy_share: f64,
    /// A line of ever harder puzzles ends after this many, on average.
    pub generations: u32,
    /// A puzzle's gradient is shortened to this length, so that one chaotic run cannot swamp a batch.
    pub clip: f32,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            shape: Recurrent { seats: KINDS, state: 32, hidden: 64 },
            pace: Schedule {
                rule: Rule::Muon { decay: 0.02 },
                rate: 0.012,
                warm_up_steps: 50,
                hold: 0.2,
                clip: None,
            },
            shards: 8,
            unroll: 16,
            patience: 80,
            noise: 0.5,
            easy_share: 0.2,
            generations: 60,
            clip: 3.0,
        }
    }
}

impl Settings {
    pub fn trainer(&self, seed: u64) -> Trainer {
        let header = Header {
            kind: RECURRENT_KIND.into(),
            network: serde_json::json!(self.shape),
            recipe: "recurrent".into(),
            settings: serde_json::json!(self),
            seed,
            ..Header::default()
        };
        let weights = self.shape.initial_weights(&mut stream(Purpose::Weights, seed, 0));
        let learner = |_| -> Box<dyn Learner> {
            let steps = vec![Step::default(); self.unroll];
            Box::new(Pupil { settings: self.clone(), line: None, exercise: None, steps })
        };
        Trainer::new(
            ModelFile { header, weights },
            self.pace,
            (0..self.shards).map(learner).collect(),
        )
    }
}

/// A puzzle part-way through a run.
pub(super) struct Exercise {
    graph: Graph,
    /// Whether each node is in the solution.
    truths: Vec<bool>,
    state: Matrix,
    age: usize,
}

impl Exercise {
    pub(super) fn new(shape: &Recurrent, clues: &Grid, solution: &Grid) -> Exercise {
        let graph = Graph::new(clues);
        let truths: Vec<_> = graph
            .nodes()
            .iter()
            .map(|node| solution.digits()[node.cell()] == node.digit())
            .collect();
        Exercise { state: Matrix::zeros(truths.len(), shape.state), graph, truths, age: 0 }
    }

    /// Runs the steps and adds to `gradient`. Returns the mean binary cross-entropy over steps and
    /// nodes, and whether any step solved the puzzle.
    pub(super) fn practise(
        &self,
        shape: &Recurrent,
        weights: &Weights,
        steps: &mut [Step],
        gradient: &mut Weights,
    ) -> (f32, bool) {
        let share = 1.0 / (steps.len() * self.truths.len()) as f32;
        let (mut loss, mut solved, mut before) = (0.0, false, &self.state);
        for step in steps.iter_mut() {
            shape.forward(weights, self.graph.groups(), before, step);
            solved = solved || self.graph.solution(&step.logits).is_some();
            for (logit, &truth) in step.logits.iter_mut().zip(&self.truths) {
                let sign = if truth { 1.0 } else { -1.0 };
                let odds_against = (-sign * *logit).clamp(-15.0, 30.0).exp();
                loss += share * (1.0 + odds_against).ln();
                *logit = -sign * share * odds_against / (1.0 + odds_against);
            }
            before = &step.state;
        }
        shape.backward(weights, self.graph.groups(), &self.state, steps, gradient);
        (loss, solved)
    }
}

struct Pupil {
    settings: Settings,
    /// The latest of a line of puzzles, each a harder variant of the one before.
    line: Option<Puzzle>,
    exercise: Option<Exercise>,
    steps: Vec<Step>,
}

impl Pupil {
    fn next_exercise(&mut self, random: &mut Random) -> Exercise {
        let Settings { shape, easy_share, generations, .. } = &self.settings;
        if random.random_bool(*easy_share) {
            let difficulty =
                if random.random_ratio(1, 3) { Difficulty::Easy } else { Difficulty::Medium };
            let easy = puzzle(Size::Nine, difficulty, random);
            return Exercise::new(shape, &easy.clues, &easy.solution);
        }
        self.line.take_if(|_| random.random_ratio(1, *generations));
        let line = self.line.get_or_insert_with(|| puzzle(Size::Nine, Difficulty::Hard, random));
        line.harden(2, random);
        // Half start where singles stall, as the search's boards do.
        let mut board = Board::new(&line.clues);
        let stalled = random.random() && board.propagate().is_ok();
        Exercise::new(
            shape,
            &if stalled { board.grid() } else { line.clues.clone() },
            &line.solution,
        )
    }
}

impl Learner for Pupil {
    fn learn(
        &mut self,
        weights: &Weights,
        context: &mut StepContext,
        gradient: &mut Weights,
    ) -> BatchLoss {
        let random = &mut context.random;
        let mut exercise = self.exercise.take().unwrap_or_else(|| self.next_exercise(random));
        let examples = u64::from(exercise.age == 0);
        let Settings { shape, noise, patience, unroll, clip, .. } = &self.settings;
        shake(&mut exercise.state, noise * random.random::<f32>(), random);
        let (loss, solved) = exercise.practise(shape, weights, &mut self.steps, gradient);
        let length = gradient
            .iter()
            .flat_map(|(_, matrix)| matrix.values())
            .map(|slope| slope * slope)
            .sum::<f32>()
            .sqrt();
        if length > *clip {
            let slopes = gradient.iter_mut().flat_map(|(_, matrix)| matrix.values_mut());
            slopes.for_each(|slope| *slope *= clip / length);
        }
        exercise.age += unroll;
        if !solved && exercise.age < *patience {
            std::mem::swap(&mut exercise.state, &mut self.steps[unroll - 1].state);
            self.exercise = Some(exercise);
        }
        BatchLoss { examples, loss }
    }
}
