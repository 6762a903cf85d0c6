//! Reducing a 4×4×4, as a problem for the search.

use std::sync::OnceLock;

use super::{MOVES, Reduction};
use crate::cube::{Amount, Face, LayerMove, Size, Stickers};
use crate::search::{Endgame, Pose, Problem};

/// The table holds the states within this many moves of being reduced.
const ENDGAME_DEPTH: usize = 5;

/// Takes R to the front, F to the top and U to the right, so that the 27 moves stay the same.
const HELD_ANEW: [LayerMove; 2] = [
    LayerMove::rotation(Face::R, Amount::Clockwise),
    LayerMove::rotation(Face::U, Amount::Clockwise),
];

/// Each detour to a reduced cube leaves another 3×3×3, and after a light muddle one of them leaves
/// hardly any work.
#[derive(Clone, Copy)]
pub struct ReductionProblem {
    start: Reduction,
    pose: Pose,
}

impl ReductionProblem {
    pub fn new(start: Reduction) -> ReductionProblem {
        ReductionProblem { start, pose: Pose::default() }
    }

    fn table(&self) -> &'static Endgame {
        static TABLE: OnceLock<Endgame> = OnceLock::new();
        TABLE.get_or_init(|| self.tabulate(Reduction::SOLVED, ENDGAME_DEPTH))
    }
}

/// Each round holds the cube another way.
fn rotations(pose: Pose) -> Vec<LayerMove> {
    HELD_ANEW.repeat(pose.round % 3)
}

impl Problem for ReductionProblem {
    type Position = Stickers;
    type State = Reduction;

    fn posed(&self, cube: &Stickers, pose: Pose) -> Option<ReductionProblem> {
        Some(ReductionProblem { start: Reduction::new(&cube.after(&rotations(pose)))?, pose })
    }

    fn written(&self, path: &[usize]) -> Vec<LayerMove> {
        let mut moves = Size::FOUR.written(path);
        for back in rotations(self.pose).into_iter().rev().map(|turn| turn.reversed().spin()) {
            moves.iter_mut().for_each(|step| step.face = step.face.rotated(back));
        }
        moves
    }

    fn start(&self) -> Reduction {
        self.start
    }

    #[inline]
    fn moves(&self) -> usize {
        MOVES
    }

    #[inline]
    fn child(&self, state: &Reduction, choice: usize) -> Reduction {
        state.moved(choice)
    }

    #[inline]
    fn fingerprint(&self, state: &Reduction) -> u64 {
        state.fingerprint()
    }

    #[inline]
    fn is_goal(&self, state: &Reduction) -> bool {
        state.is_reduced()
    }

    fn endgame(&self) -> Option<&Endgame> {
        (!self.pose.takes_detours).then(|| self.table())
    }

    /// Detours are many, and most would otherwise stay in the beam long after they are hopeless.
    fn pruning(&self) -> Option<&Endgame> {
        self.pose.takes_detours.then(|| self.table())
    }

    #[inline]
    fn class(&self, state: &Reduction, fingerprint: u64) -> u64 {
        if self.pose.takes_detours { state.own_fingerprint() } else { fingerprint }
    }
}
