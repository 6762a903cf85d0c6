//! A masked 3×3×3 for a policy network, which so learns every goal at once.

use rand::RngExt;

use super::{facts, plans, walks};
use crate::cube::goal::{Aim, GoalProblem, Target, Tracked, VALUES};
use crate::cube::networks::policy::{Domain, Label};
use crate::cube::networks::ranking::Ranking;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Metric, Move, Size};
use crate::nn::GroupAction;
use crate::random::Random;
use crate::search::{Effort, Plan};

#[derive(Clone, Copy, Debug)]
pub struct Goals;

impl Domain for Goals {
    type State = Tracked;
    type Problem = GoalProblem;
    const KIND: &'static str = "goals";
    const SIZE: Size = Size::THREE;
    const INPUTS: usize = facts::INPUTS;
    const ACTIVE: usize = facts::ACTIVE;
    const RUN: usize = VALUES;
    const ENDS: usize = 1;

    fn metric(self) -> Metric {
        Metric::Face
    }

    fn problem(self) -> GoalProblem {
        GoalProblem::new(Target::solved(), false)
    }

    fn moves(self) -> usize {
        Move::ALL.len()
    }

    fn longest(self) -> usize {
        walks::LONGEST
    }

    #[inline]
    fn encode(state: &Tracked, features: &mut Vec<u16>) {
        facts::encode(&state.masked, features);
    }

    fn action(self) -> GroupAction {
        let choices = |mirror: usize| {
            let mirror = Symmetry::mirror(mirror);
            let images = Move::ALL.iter().filter_map(|&it| mirror.step(it.into()).as_face_turn());
            images.map(Move::index).collect()
        };
        GroupAction::new(1, |mirror| facts::inputs_under(Symmetry::mirror(mirror)), choices)
    }

    fn examples(self, longest: usize, random: &mut Random, mut each: impl FnMut(&Tracked, Label)) {
        let aim = walks::random_aim(random);
        let length = walks::walk_length(aim).min(longest);
        // Short walks are soon learnt, so most pass over their first moves.
        let skipped = (random.random_range(0..5u32) as usize).min(length / 2);
        for (length, (masked, undo)) in (1..=length).zip(walks::walk(aim, random)).skip(skipped) {
            let label = Label { length, undo: Some([undo.index(); 2]) };
            each(&Tracked { masked, cube: Cube::SOLVED }, label);
        }
    }

    fn ranking(self) -> Ranking {
        Ranking::BY_DISTANCE
    }

    fn plan(self, effort: Effort) -> Plan {
        plans::single(Aim::WHOLE, effort)
    }
}
