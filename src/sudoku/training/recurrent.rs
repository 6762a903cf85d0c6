//! Teaches the recurrent network from puzzles that it generates.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::nn::{BatchLoss, Learner, Schedule, StepContext, Trainer};
use crate::nn::{Header, Matrix, ModelFile, Recurrent, Rule, Step, Weights};
use crate::random::{Purpose, Random, stream};
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::networks::{Graph, RECURRENT_KIND, add_noise};
use crate::sudoku::{Board, Grid, KINDS, Size};

/// How long the shipped network was trained.
pub const SHIPPED_STEPS: u64 = 48_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecurrentRecipe {
    pub shape: Recurrent,
    #[serde(rename = "pace")]
    pub schedule: Schedule,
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

impl Default for RecurrentRecipe {
    fn default() -> RecurrentRecipe {
        RecurrentRecipe {
            shape: Recurrent { degree: KINDS, state: 32, hidden: 64 },
            schedule: Schedule {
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

impl RecurrentRecipe {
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
            Box::new(RecurrentLearner { settings: self.clone(), line: None, episode: None, steps })
        };
        Trainer::new(
            ModelFile { header, weights },
            self.schedule,
            (0..self.shards).map(learner).collect(),
        )
    }
}

/// A puzzle part-way through a run.
pub(super) struct Episode {
    graph: Graph,
    solution: Grid,
    /// Whether each node is in the solution.
    truths: Vec<bool>,
    state: Matrix,
    age: usize,
}

impl Episode {
    pub(super) fn new(shape: &Recurrent, clues: &Grid, solution: &Grid) -> Episode {
        let graph = Graph::new(clues);
        let truths: Vec<_> = graph
            .nodes()
            .iter()
            .map(|node| solution.digits()[node.cell()] == node.digit())
            .collect();
        let state = Matrix::zeros(truths.len(), shape.state);
        Episode { state, graph, solution: solution.clone(), truths, age: 0 }
    }

    /// Runs the steps and adds to `gradient`. Returns the mean binary cross-entropy over steps and
    /// nodes, and whether any step solved the puzzle.
    pub(super) fn unroll(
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

struct RecurrentLearner {
    settings: RecurrentRecipe,
    /// The latest of a line of puzzles, each a harder variant of the one before.
    line: Option<Puzzle>,
    episode: Option<Episode>,
    steps: Vec<Step>,
}

impl RecurrentLearner {
    fn next_episode(&mut self, random: &mut Random) -> Episode {
        let RecurrentRecipe { shape, easy_share, generations, .. } = &self.settings;
        if random.random_bool(*easy_share) {
            let difficulty =
                if random.random_ratio(1, 3) { Difficulty::Easy } else { Difficulty::Medium };
            let easy = puzzle(Size::Nine, difficulty, random);
            return Episode::new(shape, &easy.clues, &easy.solution);
        }
        self.line.take_if(|_| random.random_ratio(1, *generations));
        let line = self.line.get_or_insert_with(|| puzzle(Size::Nine, Difficulty::Hard, random));
        line.harden(2, random);
        // Half start where singles stall, as the search's boards do.
        let mut board = Board::new(&line.clues);
        let stalled = random.random() && board.propagate().is_ok();
        Episode::new(
            shape,
            &if stalled { board.grid() } else { line.clues.clone() },
            &line.solution,
        )
    }
}

impl Learner for RecurrentLearner {
    fn learn(
        &mut self,
        weights: &Weights,
        context: &mut StepContext,
        gradient: &mut Weights,
    ) -> BatchLoss {
        let random = &mut context.random;
        let mut episode = self.episode.take().unwrap_or_else(|| self.next_episode(random));
        let examples = u64::from(episode.age == 0);
        let RecurrentRecipe { shape, noise, patience, unroll, clip, .. } = &self.settings;
        add_noise(&mut episode.state, noise * random.random::<f32>(), random);
        let (loss, solved) = episode.unroll(shape, weights, &mut self.steps, gradient);
        gradient.clip(gradient.values().map(|slope| slope * slope).sum::<f32>().sqrt(), *clip);
        episode.age += unroll;
        if !solved && episode.age < *patience {
            std::mem::swap(&mut episode.state, &mut self.steps[unroll - 1].state);
            self.episode = Some(episode);
        }
        BatchLoss { examples, loss, ..Default::default() }
    }

    fn save(&self) -> Weights {
        let mut saved = Weights::default();
        if let Some(line) = &self.line {
            saved.push("line", to_matrix(&line.clues, &line.solution));
        }
        if let Some(episode) = &self.episode {
            saved.push("episode", to_matrix(episode.graph.filled(), &episode.solution));
            saved.push("state", episode.state.clone());
            saved.push("age", Matrix::from_fn(1, 1, || episode.age as f32));
        }
        saved
    }

    /// The first release's checkpoints hold no puzzles, so a run from one draws new ones.
    fn restore(&mut self, saved: &Weights) -> Option<()> {
        if let Some(line) = saved.get("line") {
            self.line = Some(from_matrix(line)?);
        }
        if let Some(puzzle) = saved.get("episode") {
            let Puzzle { clues, solution } = from_matrix(puzzle)?;
            let fresh = Episode::new(&self.settings.shape, &clues, &solution);
            let shape = |state: &Matrix| (state.rows(), state.columns());
            let state = saved.get("state").filter(|state| shape(state) == shape(&fresh.state))?;
            let age = (*saved.get("age")?.values().first()? as usize).min(self.settings.patience);
            self.episode = Some(Episode { state: state.clone(), age, ..fresh });
        }
        Some(())
    }
}

/// A row of clues, and a row of the solution.
fn to_matrix(clues: &Grid, solution: &Grid) -> Matrix {
    let mut digits = clues.digits().iter().chain(solution.digits());
    Matrix::from_fn(2, clues.size().cells(), || digits.next().map_or(0.0, |&digit| digit.into()))
}

fn from_matrix(matrix: &Matrix) -> Option<Puzzle> {
    let digits: Vec<u8> = matrix.values().iter().map(|&digit| digit as u8).collect();
    let (clues, solution) = digits.split_at(digits.len() / 2);
    let [clues, solution] = [clues, solution].map(|row| Grid::from_digits(row.into()).ok());
    Some(Puzzle { clues: clues?, solution: solution? }).filter(|p| p.solution.solves(&p.clues))
}
