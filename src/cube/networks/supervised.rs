//! What the classic and distance recipes have in common.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::design::Training;
use super::distance::rows;
use super::perceptron::Encoding;
use super::{Curriculum, Family};
use crate::cube::Cube;
use crate::nn::{BatchLoss, Learner, Schedule, StepContext, Trainer};
use crate::nn::{Mlp, ModelError, ModelFile, Pass, Weights};
use crate::random::{Purpose, Random, stream};

/// The length of the hardest muddles that they learn from.
pub const LONGEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonSettings {
    pub hidden: Vec<usize>,
    #[serde(rename = "pace")]
    pub schedule: Schedule,
    pub curriculum: Curriculum,
    /// The length of the hardest muddles.
    pub longest: usize,
    /// A batch is `shards` times `shard_size` examples.
    pub shards: usize,
    pub shard_size: usize,
    /// The checksum of the rows that were learnt from, if the examples came from a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rows: Option<u32>,
}

/// What one recipe teaches.
pub(super) trait Teacher: Clone + Send + 'static {
    const FAMILY: Family;
    const ENCODE: Encoding;

    fn shape(hidden: Vec<usize>) -> Mlp;

    /// Adds one or more cubes of up to `longest` moves, each with its label.
    fn add_examples(&self, longest: usize, random: &mut Random, examples: &mut Vec<(Cube, usize)>);

    /// Returns the loss of `outputs`, and replaces them with `scale` times its gradient.
    fn loss(outputs: &mut [f32], label: usize, scale: f32) -> f32;
}

impl LessonSettings {
    pub fn new(training: &Training) -> LessonSettings {
        let Training { hidden, schedule, curriculum, shards, shard_size, .. } = training.clone();
        let rows = training.rows.as_deref().map(rows::checksum);
        LessonSettings { hidden, schedule, curriculum, longest: LONGEST, shards, shard_size, rows }
    }
}

pub(super) fn trainer<L: Teacher>(lesson: L, training: &Training) -> Result<Trainer, ModelError> {
    let (shape, settings) = (L::shape(training.hidden.clone()), LessonSettings::new(training));
    shape.validate()?;
    let header = training.header(L::FAMILY.name(), json!(shape), json!(settings));
    let weights = shape.initial_weights(&mut stream(Purpose::Weights, training.seed, 0));
    let learner =
        |_| -> Box<dyn Learner> { Box::new(Supervised::new(lesson.clone(), settings.clone())) };
    let learners = (0..training.shards).map(learner).collect();
    Ok(Trainer::new(ModelFile { header, weights }, training.schedule, learners))
}

pub(super) struct Supervised<L> {
    lesson: L,
    settings: LessonSettings,
    shape: Mlp,
    examples: Vec<(Cube, usize)>,
    features: Vec<u16>,
    pass: Pass,
}

impl<L: Teacher> Supervised<L> {
    pub fn new(lesson: L, settings: LessonSettings) -> Supervised<L> {
        let shape = L::shape(settings.hidden.clone());
        let (examples, features, pass) = Default::default();
        Supervised { lesson, settings, shape, examples, features, pass }
    }
}

impl<L: Teacher> Learner for Supervised<L> {
    fn learn(
        &mut self,
        weights: &Weights,
        context: &mut StepContext,
        gradient: &mut Weights,
    ) -> BatchLoss {
        let LessonSettings { curriculum, longest, shard_size, .. } = self.settings;
        let longest = curriculum.longest(longest, context.progress);
        self.examples.clear();
        while self.examples.len() < shard_size {
            self.lesson.add_examples(longest, &mut context.random, &mut self.examples);
        }
        self.examples.truncate(shard_size);
        self.features.clear();
        self.examples.iter().for_each(|(cube, _)| L::ENCODE(cube, &mut self.features));

        self.shape.forward(weights, &self.features, &mut self.pass);
        let share = 1.0 / shard_size as f32;
        let losses = (self.examples.iter().enumerate())
            .map(|(row, &(_, label))| L::loss(self.pass.outputs.row_mut(row), label, share));
        let loss = losses.sum::<f32>() * share;
        self.shape.backward(weights, &self.features, &mut self.pass, gradient);
        BatchLoss { examples: shard_size as u64, loss, ..Default::default() }
    }
}
