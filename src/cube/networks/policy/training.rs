//! Teaches a policy network from muddles that it makes itself, and from its own solutions.

use serde_json::json;

use super::replay::{CUBES_EACH, Replay};
use super::{Domain, Label, Policy};
use crate::cube::networks::design::{Design, Training};
use crate::nn::{
    Backend, BatchLoss, Equivariant, EquivariantPass, GroupAction, Header, Learner, ModelError,
    ModelFile, StepContext, Trainer, Weights, cross_entropy,
};
use crate::random::{Purpose, stream};

/// Examples run at a time. Not a power of two, or their images would share cache sets.
const BLOCK: usize = 100;
/// The price of each unit of hidden activity, which keeps it within the integers' range.
const ACTIVITY_COST: f32 = 1e-5;

pub fn trainer<D: Domain>(domain: D, training: &Training) -> Result<Trainer, ModelError> {
    let (shape, signature) = (domain.layers(training.hidden.clone()), domain.signature());
    shape.validate()?;
    let mut settings = json!({
        "hidden": training.hidden,
        "schedule": training.schedule,
        "shards": training.shards,
        "shard_size": training.shard_size,
        "activity_cost": ACTIVITY_COST,
        "curriculum": training.curriculum,
    });
    if let Some(width) = training.beam {
        settings["beam"] = json!(width);
    }
    let header = Header {
        puzzle: Some(signature.puzzle()),
        metric: Some(signature.metric.to_string()),
        ..training.header(signature.kind, json!(shape), settings)
    };
    let weights = shape.initial_weights(&mut stream(Purpose::Weights, training.seed, 0));
    let learner = |_| -> Box<dyn Learner> {
        let (shape, action, settings) = (shape.clone(), domain.action(), training.clone());
        let (features, labels, pass) = Default::default();
        let replay = training.beam.map(|width| (Replay::new(domain), width));
        Box::new(PolicyLearner { domain, shape, action, settings, replay, features, labels, pass })
    };
    let learners = (0..training.shards).map(learner).collect();
    Ok(Trainer::new(ModelFile { header, weights }, training.schedule, learners))
}

struct PolicyLearner<D: Domain> {
    domain: D,
    shape: Equivariant,
    action: GroupAction,
    settings: Training,
    /// With the width of its searches, if it learns from those.
    replay: Option<(Replay<D>, usize)>,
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
        let PolicyLearner { domain, shape, action, settings, replay, features, labels, pass } =
            self;
        let (size, stride, moves) = (settings.shard_size, D::ENDS * D::ACTIVE, domain.moves());
        let longest = settings.curriculum.longest(domain.longest(), context.progress);
        features.clear();
        labels.clear();
        let mut batch = BatchLoss { examples: size as u64, ..Default::default() };
        if let Some((replay, width)) = replay {
            let network =
                Policy::of_weights(*domain, shape.clone(), weights.clone(), Backend::fastest());
            batch.searched = CUBES_EACH;
            batch.solved = replay.search(network, *width, &mut context.random);
            // A tenth still comes from random walks, so that light muddles are not forgotten.
            let mut draws = 0..replay.draws();
            while labels.len() < size * 9 / 10 && draws.next().is_some() {
                replay.examples(&mut context.random, |state, label| {
                    D::encode(state, features);
                    labels.push(label);
                });
            }
        }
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
            shape.backward(action, weights, pass, ACTIVITY_COST * share, gradient);
        }
        gradient[0].centre_rows(D::RUN);
        BatchLoss { loss: loss * share, ..batch }
    }

    fn save(&self) -> Weights {
        self.replay.as_ref().map(|(replay, _)| replay.save()).unwrap_or_default()
    }

    fn restore(&mut self, saved: &Weights) -> Option<()> {
        self.replay.as_mut().map_or(Some(()), |(replay, _)| replay.restore(saved))
    }
}
