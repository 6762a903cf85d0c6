//! Teaches the distance network how many raw random turns made each cube.

use rand::RngExt;

use super::rows::{self, Row, Rows};
use crate::cube::Cube;
use crate::cube::networks::perceptron::Encoding;
use crate::cube::networks::supervised::{LessonSettings, Teacher};
use crate::cube::networks::{Curriculum, Family, features};
use crate::nn::{Mlp, ModelError, Rule, Schedule, Trainer, cross_entropy};
use crate::random::Random;

/// How long the shipped network was trained.
pub const SHIPPED_STEPS: u64 = 12_000;
/// The length of the walks from which rows are taken.
pub const USUAL_WALK: usize = 16;

pub fn settings() -> LessonSettings {
    let rule = Rule::Muon { decay: 0.01 };
    LessonSettings {
        hidden: vec![128, 64, 32],
        schedule: Schedule { rule, rate: 0.008, warm_up_steps: 50, hold: 0.2, clip: None },
        curriculum: Curriculum::Mixed,
        longest: USUAL_WALK,
        shards: 4,
        shard_size: 512,
        rows: None,
    }
}

/// Without `rows`, it makes fresh ones for every batch.
pub fn trainer(
    settings: LessonSettings,
    seed: u64,
    rows: Option<Rows>,
) -> Result<Trainer, ModelError> {
    let rows = rows.filter(|rows| !rows.is_empty());
    let checksum = rows.as_deref().map(rows::checksum);
    LessonSettings { rows: checksum, ..settings }.trainer(Counting(rows), seed)
}

#[derive(Clone)]
pub(crate) struct Counting(pub Option<Rows>);

impl Teacher for Counting {
    const FAMILY: Family = Family::Distance;
    const ENCODE: Encoding = features::encode;

    fn shape(hidden: Vec<usize>) -> Mlp {
        super::shape(hidden)
    }

    fn add_examples(&self, longest: usize, random: &mut Random, examples: &mut Vec<(Cube, usize)>) {
        let example = |row: Row| (row.cube, usize::from(row.moves));
        match &self.0 {
            Some(rows) => {
                examples.push(example(rows[random.random_range(0..rows.len() as u32) as usize]));
            }
            None => examples.extend(rows::walk(longest, random).map(example)),
        }
    }

    fn loss(outputs: &mut [f32], label: usize, scale: f32) -> f32 {
        cross_entropy(outputs, label, scale)
    }
}
