//! The 4×4×4's reduction for a policy network.

use rand::RngExt;

use super::{Domain, Label};
use crate::cube::networks::ranking::Ranking;
use crate::cube::reduction::{MOVES, Reduction, ReductionProblem, facts, walk};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Metric, Size};
use crate::nn::GroupAction;
use crate::random::Random;
use crate::search::{Effort, Handover, Plan};

#[derive(Clone, Copy, Debug)]
pub struct FourByFour;

impl Domain for FourByFour {
    type State = Reduction;
    type Problem = ReductionProblem;
    const SIZE: Size = Size::FOUR;
    const REDUCES: bool = true;
    const INPUTS: usize = facts::INPUTS;
    const ACTIVE: usize = facts::ACTIVE;
    const RUN: usize = facts::INPUTS;
    const ENDS: usize = 1;

    fn metric(self) -> Metric {
        Metric::Face
    }

    fn problem(self) -> ReductionProblem {
        ReductionProblem::new(Reduction::SOLVED)
    }

    fn moves(self) -> usize {
        MOVES
    }

    fn longest(self) -> usize {
        28
    }

    #[inline]
    fn encode(state: &Reduction, features: &mut Vec<u16>) {
        facts::encode(state, features);
    }

    fn action(self) -> GroupAction {
        let choices = |mirror: usize| {
            let mirror = Symmetry::mirror(mirror);
            (0..self.moves()).map(|choice| mirror.choice(Size::FOUR, choice)).collect()
        };
        GroupAction::new(1, |mirror| facts::inputs_under(Symmetry::mirror(mirror)), choices)
    }

    fn examples(
        self,
        longest: usize,
        random: &mut Random,
        mut each: impl FnMut(&Reduction, Label),
    ) {
        // Short muddles are soon learnt, so most walks pass over them.
        let skipped = random.random_range(0..8u32) as usize;
        for example in walk(random).take(longest).skip(skipped.min(longest - 1)) {
            each(&example.state, Label { length: example.length, undo: Some([example.undo; 2]) });
        }
    }

    fn ranking(self) -> Ranking {
        Ranking::BY_DISTANCE
    }

    fn plan(self, effort: Effort) -> Plan {
        let plan = Plan::new(match effort {
            Effort::Fast => &[(2_400, 0)],
            Effort::Normal => &[(1_500, 0), (16_000, 8)],
            Effort::Best => &[(1_500, 0), (16_000, 8), (120_000, 8)],
        });
        Plan {
            carry: (1, 2),
            longest: 45,
            budget: 30_000_000,
            widening: Some(2),
            bounds_visited: true,
            handover: Handover { share: (3, 2), light: 9, ..plan.handover },
            ..plan
        }
    }
}
