//! Reducing a 4×4×4, as a problem for the search.

use std::sync::OnceLock;

use super::{MOVES, Reduction};
use crate::cube::Size;
use crate::search::{Endgame, Problem};

/// The table holds the states within this many moves of being reduced.
const ENDGAME_DEPTH: usize = 5;

#[derive(Clone, Copy)]
pub struct ReductionProblem {
    pub start: Reduction,
    /// Whether to follow every way to a state, and not only the shortest. Each leaves another
    /// 3×3×3, and after a light muddle one of them leaves hardly any work.
    pub takes_detours: bool,
}

impl Problem for ReductionProblem {
    type State = Reduction;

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
        static TABLE: OnceLock<Endgame> = OnceLock::new();
        let build = || Endgame::new(self, Reduction::SOLVED, ENDGAME_DEPTH);
        (!self.takes_detours).then(|| TABLE.get_or_init(build))
    }

    #[inline]
    fn class(&self, state: &Reduction, fingerprint: u64) -> u64 {
        if self.takes_detours { state.own_fingerprint() } else { fingerprint }
    }

    fn tidy(&self, path: Vec<usize>) -> Vec<usize> {
        Size::FOUR.tidied(&path)
    }
}
