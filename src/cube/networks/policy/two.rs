//! The 2×2×2 for a policy network.
//!
//! Each input says how one corner is rotated against another. That names no colour, so every way
//! of holding the cube looks alike.

use rand::RngExt;

use super::{Domain, Label};
use crate::cube::corners::{Corners, CornersProblem, MOVES};
use crate::cube::geometry::{COMPOSE, CORNERS, ROTATIONS, SLOT_POSITIONS, UNDO};
use crate::cube::muddle::muddle_layers;
use crate::cube::networks::ranking::Ranking;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Amount, Metric, Size};
use crate::nn::GroupAction;
use crate::random::Random;
use crate::search::{Effort, Plan};

#[derive(Clone, Copy, Debug)]
pub struct TwoByTwo;

impl Domain for TwoByTwo {
    type State = Corners;
    type Problem = CornersProblem;
    const SIZE: Size = Size::TWO;
    const INPUTS: usize = Self::ACTIVE * ROTATIONS;
    const ACTIVE: usize = CORNERS * (CORNERS - 1) / 2;
    const RUN: usize = ROTATIONS;
    const ENDS: usize = 1;

    fn metric(self) -> Metric {
        Metric::Face
    }

    fn problem(self) -> CornersProblem {
        CornersProblem(Corners::SOLVED)
    }

    fn moves(self) -> usize {
        MOVES
    }

    /// No cube needs more.
    fn longest(self) -> usize {
        11
    }

    #[inline]
    fn encode(state: &Corners, features: &mut Vec<u16>) {
        let against = |(a, b): (usize, usize)| {
            input(
                a,
                b,
                COMPOSE[usize::from(state.0[a])][usize::from(UNDO[usize::from(state.0[b])])],
            )
        };
        features.extend(pairs().map(|pair| against(pair) as u16));
    }

    fn action(self) -> GroupAction {
        let choices = |mirror: usize| {
            (0..MOVES).map(|choice| Symmetry::mirror(mirror).choice(Size::TWO, choice)).collect()
        };
        GroupAction::new(1, |mirror| inputs_under(Symmetry::mirror(mirror)), choices)
    }

    fn examples(self, longest: usize, random: &mut Random, mut each: impl FnMut(&Corners, Label)) {
        let mut state = Corners::SOLVED;
        if random.random_ratio(1, 8) {
            each(&state, Label { length: 0, undo: None });
        }
        for (step, length) in muddle_layers(Size::TWO, longest, random).into_iter().zip(1..) {
            let choice = |amount: Amount| 3 * step.face as usize + amount as usize - 1;
            state = state.moved(choice(step.amount));
            each(&state, Label { length, undo: Some([choice(step.amount.reversed()); 2]) });
        }
    }

    fn ranking(self) -> Ranking {
        Ranking::BY_DISTANCE
    }

    fn plan(self, effort: Effort) -> Plan {
        let plan = Plan::new(match effort {
            Effort::Fast => &[(100, 0)],
            Effort::Normal => &[(100, 0), (1_000, 0)],
            Effort::Best => &[(100, 0), (20_000, 0)],
        });
        Plan { narrows_below: 0, ..plan }
    }
}

/// Every two slots, in the order of the inputs.
fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..CORNERS).flat_map(|a| (0..a).map(move |b| (a, b)))
}

/// The input for the corner in slot `a` having this rotation against that in `b`.
fn input(a: usize, b: usize, rotation: u8) -> usize {
    if a < b {
        return input(b, a, UNDO[usize::from(rotation)]);
    }
    (a * (a - 1) / 2 + b) * ROTATIONS + usize::from(rotation)
}

fn inputs_under(symmetry: Symmetry) -> Vec<usize> {
    let slot = |slot: usize| {
        let image = symmetry.image(SLOT_POSITIONS[slot]);
        SLOT_POSITIONS.iter().position(|&position| position == image).unwrap_or(slot)
    };
    let images =
        |(a, b)| (0..ROTATIONS as u8).map(move |r| input(slot(a), slot(b), symmetry.conjugate(r)));
    pairs().flat_map(images).collect()
}
