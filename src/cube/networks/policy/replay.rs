//! Expert iteration: a network learns from the solutions that its own search finds.
//!
//! A random walk of 18 moves is seldom the solution that a beam can find, so it teaches moves that
//! the search has no use for. Each solution, reversed, is a muddle whose labels the search can follow.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Domain, Label, Policy};
use crate::cube::muddle::random_stickers;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Amount, LayerMove};
use crate::nn::{Matrix, Weights};
use crate::random::Random;
use crate::search::{Effort, Plan, Problem, Search, stage};

/// The cubes that each shard solves for each batch. An example is then used about seven times.
pub const CUBES_EACH: u64 = 8;
/// The solutions that each shard keeps. Older ones came from a weaker network.
const KEPT: usize = 12_500;
/// A batch draws on at most one in this many of the solutions, so the first few are not overfitted.
const RARITY: usize = 16;
/// Random walks teach the last moves just as well.
const SHORTEST: usize = 6;
const SAVED: &str = "solutions";

pub struct Replay<D: Domain> {
    domain: D,
    problem: D::Problem,
    moves: Vec<LayerMove>,
    /// The move that undoes each.
    reversed: Vec<u8>,
    /// Where each move goes under each symmetry that keeps the set of moves.
    images: Vec<Vec<u8>>,
    /// Oldest first, as numbers of moves.
    solutions: VecDeque<Vec<u8>>,
}

impl<D: Domain> Replay<D> {
    pub fn new(domain: D) -> Replay<D> {
        let problem = domain.problem();
        let moves = problem.listed_moves();
        let under = |change: &dyn Fn(LayerMove) -> LayerMove| -> Option<Vec<u8>> {
            moves.iter().map(|&step| number(&moves, change(step))).collect()
        };
        let reversed = under(&LayerMove::reversed).expect("each move's reverse is a move");
        let images = Symmetry::all().filter_map(|it| under(&|step| it.step(step))).collect();
        Replay { domain, problem, moves, reversed, images, solutions: VecDeque::new() }
    }

    /// Solves a few uniformly random cubes, each with one beam, and keeps the solutions found.
    /// Returns how many there were.
    pub fn search(&mut self, network: Policy<D>, width: usize, random: &mut Random) -> u64 {
        let stages = [stage(self.problem.clone(), network)];
        let plan = self.domain.plan(Effort::Fast).with_beam(width).ok();
        let Some(plan) = plan.map(|plan| Plan { widening: None, ..plan }) else { return 0 };
        let mut solved = 0;
        for _ in 0..CUBES_EACH {
            let cube = random_stickers(D::SIZE, random);
            let Some(mut search) = Search::new(&stages, cube, plan.clone()) else { continue };
            search.finish();
            if let Some(solution) = search.solutions().first() {
                self.keep(solution, random);
                solved += 1;
            }
        }
        solved
    }

    pub fn keep(&mut self, solution: &[LayerMove], random: &mut Random) {
        let mut path = Vec::new();
        for &step in solution {
            match number(&self.moves, step) {
                Some(own) => path.push(own),
                // In quarter turns a half turn is two, either way round.
                None => {
                    let amount =
                        if random.random() { Amount::Clockwise } else { Amount::Anticlockwise };
                    path.extend(
                        [number(&self.moves, LayerMove { amount, ..step }); 2].iter().flatten(),
                    );
                }
            }
        }
        if self.solutions.len() == KEPT {
            self.solutions.pop_front();
        }
        self.solutions.push_back(path);
    }

    /// How many solutions one batch may draw on.
    pub fn draws(&self) -> usize {
        self.solutions.len() / RARITY
    }

    /// Holds one solution in a random way, and peels it from one end, changing ends now and then.
    pub fn examples(&self, random: &mut Random, mut each: impl FnMut(&D::State, Label)) {
        let solution =
            &self.solutions[random.random_range(0..self.solutions.len() as u32) as usize];
        let image = self.images.choose(random).expect("the identity is a symmetry");
        let path: Vec<usize> = solution.iter().map(|&it| image[usize::from(it)].into()).collect();
        let muddled = |state, &step: &usize| self.problem.child(&state, self.reversed[step].into());
        let mut state = path.iter().rev().fold(self.problem.start(), muddled);
        let (mut path, mut is_at_back) = (&path[..], D::ENDS == 2 && random.random());
        while path.len() >= SHORTEST {
            let (first, last) = (path[0], path[path.len() - 1]);
            let length = path.len().min(self.domain.longest());
            each(&state, Label { length, undo: Some([first, last]) });
            is_at_back ^= D::ENDS == 2 && random.random_ratio(1, 4);
            (state, path) = match is_at_back {
                true => {
                    (self.problem.child(&state, self.moves.len() + last), &path[..path.len() - 1])
                }
                false => (self.problem.child(&state, first), &path[1..]),
            };
        }
    }

    /// A row for each solution: its moves counted from 1, and then zeros.
    pub fn save(&self) -> Weights {
        let longest = self.solutions.iter().map(Vec::len).max().unwrap_or(0);
        let mut rows = Matrix::zeros(self.solutions.len(), longest + 1);
        for (row, solution) in self.solutions.iter().enumerate() {
            let cells = rows.row_mut(row).iter_mut().zip(solution);
            cells.for_each(|(cell, &step)| *cell = f32::from(step) + 1.0);
        }
        let mut saved = Weights::default();
        saved.push(SAVED, rows);
        saved
    }

    pub fn restore(&mut self, saved: &Weights) -> Option<()> {
        let rows = saved.get(SAVED).filter(|rows| rows.rows() <= KEPT)?;
        let step = |&cell: &f32| {
            (cell as u8).checked_sub(1).filter(|&it| usize::from(it) < self.moves.len())
        };
        let solution =
            |row| rows.row(row).iter().take_while(|&&cell| cell != 0.0).map(step).collect();
        self.solutions = (0..rows.rows()).map(solution).collect::<Option<_>>()?;
        Some(())
    }
}

fn number(moves: &[LayerMove], step: LayerMove) -> Option<u8> {
    moves.iter().position(|&listed| listed == step).map(|place| place as u8)
}
