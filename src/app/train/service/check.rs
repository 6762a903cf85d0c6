//! Measures a network a few cubes at a time, so that the worker keeps answering.

use std::ops::Range;

use super::HARDEST;
use crate::cube::muddle::random_stickers;
use crate::cube::networks::evaluation::{Curve, Score, lengths, score};
use crate::cube::networks::{Family, Model};
use crate::random::{Purpose, stream};
use crate::search::{Effort, Plan};

const CUBES_AT_ONCE: u32 = 50;
const RANDOM_CUBES: u32 = 3;
const RANDOM_BEAM: usize = 512;

pub struct Check {
    pub curve: Curve,
    pub random: Option<Score>,
    model: Model,
    /// `None` for a greedy solve.
    beam: Option<Plan>,
    cubes: Range<u32>,
    unfinished: Score,
}

impl Check {
    pub fn new(name: &str, model: Model, cubes: Range<u32>) -> Check {
        let curve = Curve::new(name, &model);
        Check { curve, random: None, model, beam: None, cubes, unfinished: Score::default() }
    }

    pub fn with_beam(self, width: usize) -> Check {
        Check { beam: self.model.plan(Effort::Fast).with_beam(width).ok(), ..self }
    }

    pub fn is_done(&self) -> bool {
        self.curve.scores.len() == HARDEST
    }

    /// Says whether the curve has gained a difficulty.
    pub fn step(&mut self) -> bool {
        let difficulty = self.curve.scores.len() + 1;
        let start = self.cubes.start + self.unfinished.count;
        let end = self.cubes.end.min(start + if self.beam.is_some() { 2 } else { CUBES_AT_ONCE });
        self.unfinished.add(score(&self.model, self.beam.as_ref(), difficulty, start..end));
        if end == self.cubes.end {
            self.curve.scores.push(Score { difficulty, ..std::mem::take(&mut self.unfinished) });
        }
        end == self.cubes.end
    }

    /// Tries a few uniformly random cubes with a narrow search.
    pub fn try_random_cubes(&mut self) {
        let mut random = stream(Purpose::Evaluation, 0, self.cubes.start.into());
        let size = self.model.size();
        let cubes: Vec<_> = (0..RANDOM_CUBES).map(|_| random_stickers(size, &mut random)).collect();
        let plan = self.model.plan(Effort::Fast).with_beam(RANDOM_BEAM).ok();
        self.random = plan
            .filter(|_| self.model.family() == Family::Flagship)
            .map(|plan| Score::of(0, lengths(&self.model, Some(&plan), &cubes)));
    }
}
