//! Muddling, and the moves that a muddle is made of.

use rand::{Rng, RngExt};

use super::{Cause, CubeState, JobKind, News, Solution, Step};
use crate::cube::muddle::{muddle_layers, random_stickers};
use crate::cube::networks::Muddles;
use crate::cube::{Amount, LayerMove, Size, Stickers};
use crate::random::{Purpose, stream};

/// A uniformly random cube has no known muddle, so only this many turns are shown leading to it.
const TURNS_FOR_SHOW: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct Muddle {
    pub cube: Stickers,
    /// From a solved cube. Those of a uniformly random cube are known once it has been solved.
    pub moves: Option<Vec<LayerMove>>,
}

impl CubeState {
    pub fn muddles(&self) -> Muddles {
        if self.size() == Size::THREE { self.family().muddles() } else { Muddles::Ordinary }
    }

    pub(super) fn muddle(&mut self, seed: u64) {
        let random = &mut stream(Purpose::Puzzles, seed, 0);
        let (size, length) = (self.size(), self.settings.muddle_length());
        let moves = self.muddling_moves(length.unwrap_or(TURNS_FOR_SHOW), random);
        // Any turns take a uniformly random cube to another that is just as random.
        let start =
            if length.is_some() { Stickers::solved(size) } else { random_stickers(size, random) };
        self.replace_cube(start, News::Muddled(length));
        self.steps.clear();
        for &step in &moves {
            self.turn(step, Cause::Muddle);
        }
        self.muddle = Some(Muddle { cube: self.cube, moves: length.map(|_| moves) });
    }

    fn muddling_moves(&self, length: usize, random: &mut impl Rng) -> Vec<LayerMove> {
        if self.muddles() == Muddles::OneWay {
            return Muddles::OneWay.make(length, random).into_iter().map(Into::into).collect();
        }
        let mut moves = muddle_layers(self.size(), length, random);
        // Quarter turns that never merge are as long in one metric as in the other.
        for step in moves.iter_mut().filter(|_| self.size() == Size::THREE) {
            step.amount = if random.random() { Amount::Clockwise } else { Amount::Anticlockwise };
        }
        moves
    }

    pub(super) fn find_scramble(&mut self) {
        if self.job.is_none() && self.muddle.as_ref().is_some_and(|muddle| muddle.moves.is_none()) {
            self.start_job(JobKind::Scramble);
        }
    }

    /// A way from the muddle to the solved cube is its scramble, backwards.
    pub(super) fn learn_scramble(&mut self, start: Stickers, way: &[LayerMove]) {
        if let Some(muddle) = self.muddle.as_mut().filter(|muddle| muddle.cube == start)
            && start.after(way).is_solved()
        {
            muddle.moves.get_or_insert_with(|| way.iter().rev().map(|it| it.reversed()).collect());
        }
    }

    pub(super) fn follow_scramble(&mut self) {
        let Some(moves) = self.muddle.as_ref().and_then(|muddle| muddle.moves.clone()) else {
            return;
        };
        let start = Stickers::solved(self.size());
        self.replace_cube(start, News::Entered);
        self.muddle = Some(Muddle { cube: start.after(&moves), moves: Some(moves.clone()) });
        self.solution = Some(Solution { is_scramble: true, ..Solution::new(start, moves) });
        self.open(Step::Follow);
    }
}
