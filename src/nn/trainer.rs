//! The training loop that every recipe shares, as a state machine with no clock of its own.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::nn::file::EarlierRun;
use crate::nn::{Header, ModelError, ModelFile, Optimiser, Precision, Rule, Weights};
use crate::parallel;
use crate::random::{Purpose, Random, stream};

/// Makes and learns from one shard of each batch. Shards run on any thread, in any order.
pub trait Learner: Send {
    /// Adds the gradient of the shard's mean loss to `gradient`, which arrives as zeros.
    fn learn(
        &mut self,
        weights: &Weights,
        context: &mut StepContext,
        gradient: &mut Weights,
    ) -> BatchLoss;

    /// What it carries from one batch to the next, for a checkpoint.
    fn save(&self) -> Weights {
        Weights::default()
    }

    /// Takes back what `save` gave, or gives `None` if it makes no sense.
    fn restore(&mut self, _saved: &Weights) -> Option<()> {
        Some(())
    }
}

/// Where a shard stands in a run.
pub struct StepContext {
    /// A stream of its own, fixed by the seed, the step and the shard.
    pub random: Random,
    /// The share of the run that is over, from 0 to 1.
    pub progress: f32,
    /// Steps already taken.
    pub step: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BatchLoss {
    pub examples: u64,
    /// The mean over those examples.
    pub loss: f32,
    /// The puzzles that it tried to solve, if it learns from its own search.
    pub searched: u64,
    pub solved: u64,
}

/// How the weights move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub rule: Rule,
    pub rate: f32,
    /// The rate rises from zero over this many steps.
    pub warm_up_steps: u32,
    /// The share of the run for which the rate holds, before it falls in a line to zero.
    pub hold: f32,
    /// A longer gradient is shortened to this length.
    pub clip: Option<f32>,
}

impl Schedule {
    fn rate_at(&self, step: u64, progress: f32) -> f32 {
        let rising = (step as f32 / self.warm_up_steps.max(1) as f32).min(1.0);
        let falling = if progress > self.hold { (1.0 - progress) / (1.0 - self.hold) } else { 1.0 };
        self.rate * rising * falling
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrainError {
    #[error("training diverged: the numbers grew without limit. Try a lower learning rate")]
    Diverged,
    #[error(
        "the checkpoint was made with another {0}, so it cannot be resumed with these settings"
    )]
    OtherRun(&'static str),
    #[error("this is a finished model, not a checkpoint")]
    NotCheckpoint,
    #[error(transparent)]
    Model(#[from] ModelError),
}

pub struct Trainer {
    model: ModelFile,
    schedule: Schedule,
    optimiser: Optimiser,
    learners: Vec<Box<dyn Learner>>,
    gradients: Vec<Weights>,
    /// The untrained loss and a moving average of the loss. A resumed run has neither.
    losses: Option<(f32, f32)>,
}

impl Trainer {
    /// One learner for each shard. Their count is part of the recipe, not of the machine, so the
    /// weights do not depend on the number of threads.
    pub fn new(model: ModelFile, schedule: Schedule, learners: Vec<Box<dyn Learner>>) -> Trainer {
        assert!(!learners.is_empty());
        let optimiser = Optimiser::new(schedule.rule, &model.weights);
        let gradients = vec![model.weights.zeros_like(); learners.len()];
        Trainer { model, schedule, optimiser, learners, gradients, losses: None }
    }

    /// Takes a finished model's weights in place of the first ones, and records where they came from.
    pub fn start_from(&mut self, earlier: ModelFile) -> Result<(), ModelError> {
        let (own, ModelFile { header, weights }) = (&mut self.model, earlier);
        let is_alike = header.finished_kind()? == own.header.kind
            && (&header.puzzle, &header.metric) == (&own.header.puzzle, &own.header.metric)
            && header.network == own.header.network;
        if !is_alike || !weights.is_shaped_like(&own.weights) {
            return Err(ModelError::Shape("it is not the network that this run trains".into()));
        }
        let crc32 =
            crc32fast::hash(&weights.values().flat_map(f32::to_le_bytes).collect::<Vec<_>>());
        let Header { recipe, settings, seed, steps, examples, mut earlier_runs, .. } = header;
        earlier_runs.push(EarlierRun { recipe, settings, seed, steps, examples, crc32 });
        (own.header.earlier_runs, own.weights) = (earlier_runs, weights);
        Ok(())
    }

    /// The network as it stands, with the steps and examples so far in its header.
    pub fn model(&self) -> &ModelFile {
        &self.model
    }

    /// Learns from one batch. `progress` is the share of the run that is over, by the caller's
    /// clock or count. After an error the weights are as they were.
    pub fn step(&mut self, progress: f32) -> Result<BatchLoss, TrainError> {
        let ModelFile { header, weights } = &mut self.model;
        let (progress, shards) = (progress.clamp(0.0, 1.0), self.learners.len());
        let work = self.learners.iter_mut().zip(&mut self.gradients).zip(0..);
        // Each run of a chain gets examples of its own, even from the same seed.
        let first = ((header.earlier_runs.len() as u64) << 48) + header.steps * shards as u64;
        let batches = parallel::map(work, |((learner, gradient), shard)| {
            let random = stream(Purpose::Training, header.seed, first + shard);
            gradient.clear();
            learner.learn(
                weights,
                &mut StepContext { random, progress, step: header.steps },
                gradient,
            )
        });
        let total = |count: fn(&BatchLoss) -> u64| batches.iter().map(count).sum::<u64>();
        let examples = total(|batch| batch.examples);
        let loss = batches.iter().map(|batch| batch.loss).sum::<f32>() / shards as f32;
        let length = average_into_first(&mut self.gradients);
        if header.steps == 0 {
            let least = if header.earlier_runs.is_empty() { 0.0 } else { CHAINED_LOSS };
            self.losses = Some((loss.max(least), loss));
        }
        let is_worse = self.losses.as_mut().is_some_and(|(untrained, average)| {
            *average += (loss - *average) / 50.0;
            *average > DIVERGED_LOSS_RATIO * *untrained
        });
        let is_saturated = header.steps.is_multiple_of(16)
            && weights.values().any(|weight| weight.abs() > DIVERGED_WEIGHT);
        if is_worse || is_saturated || !(loss.is_finite() && length < DIVERGED_LENGTH) {
            return Err(TrainError::Diverged);
        }
        let gradient = &mut self.gradients[0];
        gradient.clip(length, self.schedule.clip.unwrap_or(f32::INFINITY));
        header.steps += 1;
        header.examples += examples;
        self.optimiser.update(
            weights,
            gradient,
            self.schedule.rate_at(header.steps, progress),
            header.steps,
        );
        Ok(BatchLoss {
            examples,
            loss,
            searched: total(|it| it.searched),
            solved: total(|it| it.solved),
        })
    }

    /// The weights and the optimiser's moments at full precision, with the time spent so far.
    pub fn checkpoint(&self, seconds: f64) -> Vec<u8> {
        let header = Header { checkpoint_seconds: Some(seconds), ..self.model.header.clone() };
        let mut weights = self.state();
        for (shard, learner) in self.learners.iter().enumerate() {
            for (name, matrix) in learner.save().iter() {
                weights.push(format!("{LEARNER}{shard}.{name}"), matrix.clone());
            }
        }
        ModelFile { header, weights }.to_bytes(Precision::Single)
    }

    fn state(&self) -> Weights {
        let mut state = self.model.weights.clone();
        for (moment, prefix) in self.optimiser.moments.iter().zip(MOMENTS) {
            for (name, matrix) in moment.iter() {
                state.push(format!("{prefix}{name}"), matrix.clone());
            }
        }
        state
    }

    /// Carries on from a checkpoint of the same run, and returns the seconds that it had spent.
    pub fn restore(&mut self, checkpoint: &[u8]) -> Result<f64, TrainError> {
        let ModelFile { header: saved, weights: tensors } = ModelFile::from_bytes(checkpoint)?;
        let state = tensors.select(|name| Some(name).filter(|name| !name.starts_with(LEARNER)));
        let seconds = saved.checkpoint_seconds.ok_or(TrainError::NotCheckpoint)?;
        let own = &mut self.model.header;
        let started_from = |header: &Header| header.earlier_runs.last().map(|run| run.crc32);
        let differs = |at| !same_settings(saved.settings.pointer(at), own.settings.pointer(at));
        let differences = [
            ("recipe", saved.recipe != own.recipe),
            ("puzzle or metric", saved.puzzle != own.puzzle || saved.metric != own.metric),
            ("model to start from", started_from(&saved) != started_from(own)),
            ("seed", saved.seed != own.seed),
            ("network", saved.network != own.network || saved.kind != own.kind),
            ("beam width", differs("/beam")),
            ("learning rate", differs("/schedule/rate") || differs("/pace/rate")),
            ("choice of settings", differs("")),
        ];
        if let Some((what, _)) = differences.into_iter().find(|(_, differs)| *differs) {
            return Err(TrainError::OtherRun(what));
        }
        if !state.is_shaped_like(&self.state()) {
            return Err(TrainError::OtherRun("network"));
        }
        for (shard, learner) in self.learners.iter_mut().enumerate() {
            let prefix = format!("{LEARNER}{shard}.");
            let restored = learner.restore(&tensors.select(|name| name.strip_prefix(&prefix)));
            restored.ok_or(ModelError::Damaged("its examples in progress make no sense".into()))?;
        }
        (self.model.header.steps, self.model.header.examples) = (saved.steps, saved.examples);
        let [means, squares] = &mut self.optimiser.moments;
        let places =
            self.model.weights.iter_mut().chain(means.iter_mut()).chain(squares.iter_mut());
        places.zip(state.iter()).for_each(|((_, place), (_, saved))| place.clone_from(saved));
        Ok(seconds)
    }
}

impl ModelFile {
    /// A checkpoint's network as a finished model, without what only its training needed.
    #[must_use]
    pub fn finished(self) -> ModelFile {
        let is_weight =
            |name: &&str| !MOMENTS.iter().chain([&LEARNER]).any(|start| name.starts_with(start));
        let weights = self.weights.select(|name| Some(name).filter(is_weight));
        ModelFile { header: Header { checkpoint_seconds: None, ..self.header }, weights }
    }
}

/// Start the names of a checkpoint's tensors that belong to the optimiser.
const MOMENTS: [&str; 2] = ["mean.", "square."];
/// Starts the names of a checkpoint's tensors that belong to a learner.
const LEARNER: &str = "learner";

/// No healthy gradient is nearly this long.
const DIVERGED_LENGTH: f32 = 1e6;
/// A capped loss can be hopeless without overflowing, and sigmoids hide even that.
const DIVERGED_LOSS_RATIO: f32 = 3.0;
/// A trained network may begin with almost no loss, which then rises on harder examples. So it counts
/// as having begun with at least this much.
const CHAINED_LOSS: f32 = 3.0;
const DIVERGED_WEIGHT: f32 = 1000.0;

/// Reading JSON may move a number by its last bit, so both sides are compared as read.
fn same_settings(saved: Option<&Value>, own: Option<&Value>) -> bool {
    own.and_then(|own| serde_json::from_str(&own.to_string()).ok()).as_ref() == saved
}

/// Leaves the mean of the gradients in the first, and returns its length.
fn average_into_first(gradients: &mut [Weights]) -> f32 {
    const PIECE: usize = 16_384;
    let share = 1.0 / gradients.len() as f32;
    let Some((first, others)) = gradients.split_first_mut() else { return 0.0 };
    let pieces = first.iter_mut().enumerate().flat_map(|(index, (_, matrix))| {
        let pieces = matrix.values_mut().chunks_mut(PIECE).enumerate();
        pieces.map(move |(piece, sums)| (index, piece * PIECE, sums))
    });
    let squares = parallel::map(pieces, |(index, start, sums)| {
        for other in others.iter() {
            sums.iter_mut()
                .zip(&other[index].values()[start..])
                .for_each(|(sum, value)| *sum += value);
        }
        // Eight running totals, so that the loop vectorises.
        let mut squares = [0.0f32; 8];
        for lanes in sums.chunks_mut(8) {
            for (square, sum) in squares.iter_mut().zip(lanes) {
                *sum *= share;
                *square += *sum * *sum;
            }
        }
        squares.iter().sum::<f32>()
    });
    squares.iter().sum::<f32>().sqrt()
}
