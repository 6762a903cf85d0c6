//! Teaches a policy network from muddles that it makes itself.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Domain, KIND, Label};
use crate::cube::networks::Curriculum;
use crate::nn::{
    BatchLoss, Equivariant, EquivariantPass, GroupAction, Header, Learner, ModelError, ModelFile,
    Rule, Schedule, StepContext, Trainer, Weights, cross_entropy,
};
use crate::random::{Purpose, stream};

/// Examples run at a time. Not a power of two, or their images would share cache sets.
const BLOCK: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PolicySettings {
    /// Channels. Each is a node for every image of the state.
    pub hidden: Vec<usize>,
    pub schedule: Schedule,
    /// A batch is `shards` times `shard_size` examples.
    pub shards: usize,
    pub shard_size: usize,
    /// The price of each unit of hidden activity, which keeps it within the integers' range.
    pub activity_cost: f32,
    pub curriculum: Curriculum,
}

impl PolicySettings {
    /// For a run of hours.
    pub fn long(hidden: &[usize]) -> PolicySettings {
        let rule = Rule::Muon { decay: 0.02 };
        PolicySettings {
            hidden: hidden.to_vec(),
            schedule: Schedule { rule, rate: 0.008, warm_up_steps: 50, hold: 0.2, clip: None },
            shards: 4,
            shard_size: 2000,
            activity_cost: 1e-5,
            curriculum: Curriculum::Mixed,
        }
    }

    /// For a run of about a minute.
    pub fn short(hidden: &[usize]) -> PolicySettings {
        let long = PolicySettings::long(hidden);
        let schedule = Schedule { rate: 0.02, ..long.schedule };
        PolicySettings { schedule, shards: 2, shard_size: 500, ..long }
    }

    pub fn trainer<D: Domain>(
        &self,
        domain: D,
        recipe: &str,
        seed: u64,
    ) -> Result<Trainer, ModelError> {
        let shape = domain.shape(self.hidden.clone());
        shape.validate()?;
        let header = Header {
            puzzle: Some(D::PUZZLE.into()),
            metric: Some(domain.metric().to_string()),
            ..Header::new(KIND, json!(shape), recipe, json!(self), seed)
        };
        let weights = shape.initial_weights(&mut stream(Purpose::Weights, seed, 0));
        let learner = |_| -> Box<dyn Learner> {
            let (shape, action, settings) = (shape.clone(), domain.action(), self.clone());
            let (features, labels, pass) = Default::default();
            Box::new(PolicyLearner { domain, shape, action, settings, features, labels, pass })
        };
        let learners = (0..self.shards).map(learner).collect();
        Ok(Trainer::new(ModelFile { header, weights }, self.schedule, learners))
    }
}

struct PolicyLearner<D> {
    domain: D,
    shape: Equivariant,
    action: GroupAction,
    settings: PolicySettings,
    features: Vec<u16>,
    labels: Vec<Label>,
    pass: EquivariantPass,
}

impl<D: Domain> Learner for PolicyLearner<D> {
    fn learn(
        &mut self,
        weights: &Weights,
        context: &mut StepContext,
        gradient: &mut Weights,
    ) -> BatchLoss {
        let PolicyLearner { domain, shape, action, settings, features, labels, pass } = self;
        let (size, stride, moves) = (settings.shard_size, D::ENDS * D::ACTIVE, domain.moves());
        let longest = settings.curriculum.longest(domain.longest(), context.progress);
        features.clear();
        labels.clear();
        while labels.len() < size {
            domain.examples(longest, &mut context.random, |state, label| {
                D::encode(state, features);
                labels.push(label);
            });
        }
        let (share, mut loss) = (1.0 / size as f32, 0.0);
        let blocks = features[..size * stride].chunks(BLOCK * stride);
        for (features, labels) in blocks.zip(labels[..size].chunks(BLOCK)) {
            shape.forward(action, weights, features, pass);
            for (row, label) in labels.iter().enumerate() {
                let (heads, lengths) = pass.outputs.row_mut(row).split_at_mut(D::ENDS * moves);
                loss += cross_entropy(lengths, label.length, share);
                let Some(undo) = label.undo else {
                    heads.fill(0.0);
                    continue;
                };
                for (head, undo) in heads.chunks_exact_mut(moves).zip(undo) {
                    loss += cross_entropy(head, undo, share);
                }
            }
            shape.backward(action, weights, pass, settings.activity_cost * share, gradient);
        }
        gradient[0].centre_rows(D::RUN);
        BatchLoss { examples: size as u64, loss: loss * share }
    }
}
