//! Trains the article's networks as it did: cross-entropy, Adam at 0.001, an 80/20 split.

use std::ops::Range;
use std::sync::Arc;

use rand::RngExt;

use crate::nn::{Batch, Convolutional, Header, ModelFile, Rule, Weights, cross_entropy};
use crate::nn::{BatchLoss, Learner, Schedule, StepContext, Trainer};
use crate::random::{Purpose, stream};
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::networks::article::{ARTICLE_KIND, DIGITS, Shape, encode};
use crate::sudoku::{Grid, Size, Verdict, check};

pub const CHANNELS: u8 = 64;
/// The budget of the runs that the documentation reports.
pub const USUAL_STEPS: u64 = 2_500;
/// As many as Kaggle's file holds.
pub const MAX_PUZZLES: usize = 1_000_000;
const BATCH: usize = 64;

/// Numbered 9×9 puzzles. The first four fifths are for training, and the rest are held out.
#[derive(Clone)]
pub enum Collection {
    /// Like Kaggle's: 30 to 37 clues, solvable by singles. Each is made when it is needed.
    Generated,
    /// At least two, each with one solution.
    Given(Arc<[Grid]>),
}

impl Collection {
    pub fn held_out(&self) -> Range<usize> {
        let count = match self {
            Collection::Generated => MAX_PUZZLES,
            Collection::Given(grids) => grids.len(),
        };
        count * 4 / 5..count
    }

    pub fn puzzle(&self, index: usize) -> Puzzle {
        match self {
            Collection::Generated => puzzle(
                Size::Nine,
                Difficulty::Easy,
                &mut stream(Purpose::Training, u64::MAX, index as u64),
            ),
            Collection::Given(grids) => match check(&grids[index]) {
                Verdict::Unique(solution) => Puzzle { clues: grids[index].clone(), solution },
                _ => unreachable!("a collection's puzzles have one solution"),
            },
        }
    }

    /// Keeps a checkpoint from being resumed on other puzzles.
    fn fingerprint(&self) -> Option<u32> {
        let Collection::Given(grids) = self else { return None };
        let mut checksum = crc32fast::Hasher::new();
        grids.iter().for_each(|grid| checksum.update(grid.digits()));
        Some(checksum.finalize())
    }
}

pub fn trainer(shape: Shape, puzzles: Collection, seed: u64) -> Trainer {
    let pace = Schedule {
        rule: Rule::AdamW { decay: 0.0 },
        rate: 0.001,
        warm_up_steps: 0,
        hold: 1.0,
        clip: None,
    };
    let header = Header {
        kind: ARTICLE_KIND.into(),
        network: serde_json::json!(shape),
        recipe: format!("{:?}", shape.layers).to_lowercase(),
        settings: serde_json::json!({ "pace": pace, "batch": BATCH, "puzzles": puzzles.fingerprint() }),
        seed,
        ..Header::default()
    };
    let network = shape.network();
    let weights = network.initial_weights(&mut stream(Purpose::Weights, seed, 0));
    // One shard, because batch normalisation must see the whole batch.
    let learner = ArticleLearner { shape, network, puzzles, batch: Batch::default() };
    Trainer::new(ModelFile { header, weights }, pace, vec![Box::new(learner)])
}

struct ArticleLearner {
    shape: Shape,
    network: Convolutional,
    puzzles: Collection,
    batch: Batch,
}

impl Learner for ArticleLearner {
    fn learn(
        &mut self,
        weights: &Weights,
        context: &mut StepContext,
        gradient: &mut Weights,
    ) -> BatchLoss {
        let example = |_| {
            let puzzle =
                self.puzzles.puzzle(context.random.random_range(0..self.puzzles.held_out().start));
            (self.shape.example(&puzzle, &mut context.random), puzzle.solution)
        };
        let (grids, solutions): (Vec<Grid>, Vec<Grid>) = (0..BATCH).map(example).unzip();
        self.network.forward(weights, &encode(&grids), None, &mut self.batch);
        let share = 1.0 / (BATCH * Size::Nine.cells()) as f32;
        let cells = self
            .batch
            .outputs
            .values_mut()
            .chunks_mut(DIGITS)
            .zip(solutions.iter().flat_map(Grid::digits));
        let loss: f32 = cells
            .map(|(logits, &digit)| cross_entropy(logits, usize::from(digit) - 1, share))
            .sum();
        self.network.backward(weights, &mut self.batch, gradient);
        BatchLoss { examples: BATCH as u64, loss: loss * share, ..Default::default() }
    }
}
