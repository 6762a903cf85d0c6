//! The 3×3×3 for a policy network, in either metric.

use rand::RngExt;

use super::{Domain, Label};
use crate::cube::geometry::ROTATIONS;
use crate::cube::muddle::muddle;
use crate::cube::networks::features;
use crate::cube::networks::ranking::Ranking;
use crate::cube::problem::CubeProblem;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Amount, Cube, Metric, Move, Size};
use crate::nn::{GroupAction, MIRRORS};
use crate::random::Random;
use crate::search::{Effort, Plan, UNIT};

#[derive(Clone, Copy, Debug)]
pub struct ThreeByThree(pub Metric);

impl Domain for ThreeByThree {
    type State = Cube;
    type Problem = CubeProblem;
    const SIZE: Size = Size::THREE;
    const INPUTS: usize = features::INPUTS;
    const ACTIVE: usize = features::ACTIVE;
    const RUN: usize = ROTATIONS;
    const ENDS: usize = 2;

    fn metric(self) -> Metric {
        self.0
    }

    fn problem(self) -> CubeProblem {
        CubeProblem::new(Cube::SOLVED, self.0)
    }

    fn moves(self) -> usize {
        self.0.moves().len()
    }

    /// About as far as a random cube is.
    fn longest(self) -> usize {
        if self.0 == Metric::Quarter { 20 } else { 18 }
    }

    #[inline]
    fn encode(cube: &Cube, features: &mut Vec<u16>) {
        features::encode(cube, features);
    }

    /// The inverse cube's muddle runs backwards, so its moves are reversed and its ends exchanged.
    fn action(self) -> GroupAction {
        let choices = |image: usize| {
            let (mirror, is_inverse) = (Symmetry::mirror(image % MIRRORS), image >= MIRRORS);
            let image = |end: usize, step: Move| {
                let step = Move { face: mirror.face(step.face), ..step };
                let step = if mirror.mirrored == is_inverse { step } else { step.reversed() };
                (end ^ usize::from(is_inverse)) * self.moves() + step.index()
            };
            let at = |end: usize| self.0.moves().iter().map(move |&step| (end, step));
            at(0).chain(at(1)).map(|(end, step)| image(end, step)).collect()
        };
        GroupAction::new(2, |mirror| features::inputs_under(Symmetry::mirror(mirror)), choices)
    }

    /// Peels moves off either end of the muddle at random, keeping the cubes on the way.
    fn examples(self, longest: usize, random: &mut Random, mut each: impl FnMut(&Cube, Label)) {
        let moves: Vec<Move> = match self.0 {
            Metric::Quarter => muddle(longest, random),
            Metric::Face => face_muddle(longest, random),
        };
        let mut cube = moves.iter().fold(Cube::SOLVED, |cube, step| cube.turned_by(step.index()));
        let mut moves = moves.as_slice();
        loop {
            let ends = moves.last().zip(moves.first());
            let undo = ends.map(|(last, first)| [last, first].map(|step| step.reversed().index()));
            // Short muddles are soon learnt, so most of them are passed over.
            if moves.len() >= 7 || random.random_ratio(1 + moves.len() as u32 / 3, 8) {
                each(&cube, Label { length: moves.len(), undo });
            }
            (cube, moves) = match undo {
                Some([last, _]) if random.random() => {
                    (cube.turned_by(last), &moves[..moves.len() - 1])
                }
                Some([_, first]) => (cube.prefixed_by(first), &moves[1..]),
                None => return,
            };
        }
    }

    fn ranking(self) -> Ranking {
        Ranking { nearest: 6, distance: 16, entropy: 8, own_entropy: 12 }
    }

    /// The first rounds widen by steps, so that a search that is stopped early has a good solution.
    /// A long one is the easiest to better, so the last rounds are kept for those.
    fn plan(self, effort: Effort) -> Plan {
        let plan = Plan::new(match (self.0, effort) {
            (Metric::Quarter, Effort::Fast) => &[(690, 0), (1_250, 24)],
            (Metric::Quarter, Effort::Normal) => &[(400, 0), (3_500, 0), (13_500, 0), (11_500, 21)],
            (Metric::Quarter, Effort::Best) => {
                &[(400, 0), (6_000, 0), (115_000, 0), (200_000, 21), (500_000, 21), (1_000_000, 22)]
            }
            (Metric::Face, Effort::Fast) => &[(790, 0), (1_500, 21)],
            // Twenty moves are always enough, so a longer solution earns ever wider rounds.
            (Metric::Face, Effort::Normal) => &[
                (400, 0),
                (4_000, 0),
                (11_500, 0),
                (16_000, 18),
                (16_000, 19),
                (60_000, 20),
                (240_000, 20),
            ],
            (Metric::Face, Effort::Best) => &[
                (400, 0),
                (6_000, 0),
                (125_000, 0),
                (250_000, 18),
                (400_000, 18),
                (400_000, 18),
                (1_000_000, 19),
            ],
        });
        Plan {
            carry: (3, 8),
            change_of_end: UNIT as u16,
            narrowest: 200,
            bounds_visited: true,
            ..plan
        }
    }
}

/// Face turns that never cancel. People's scrambles are often rich in half turns, as uniform ones
/// hardly ever are, so one muddle in eight is too: on every axis, or on all but one.
fn face_muddle(length: usize, random: &mut Random) -> Vec<Move> {
    let axis = |step: Move| step.face.axis();
    // For each axis, the sixteenths of its quarter turns that are let through.
    let mut allowed = [16; 3];
    if random.random_ratio(1, 8) {
        allowed = [random.random_range(0..4u32); 3];
        if let Some(free) = allowed.get_mut(random.random_range(0..6u32) as usize) {
            *free = 16;
        }
    }
    let mut moves: Vec<Move> = Vec::with_capacity(length);
    while moves.len() < length {
        let next = Move::ALL[random.random_range(0..Move::ALL.len() as u32) as usize];
        let mut on_axis = moves.iter().rev().take_while(|&&step| axis(step) == axis(next));
        let is_allowed =
            next.amount == Amount::Half || random.random_ratio(allowed[axis(next)], 16);
        if is_allowed && on_axis.all(|step| step.face != next.face) {
            moves.push(next);
        }
    }
    moves
}
