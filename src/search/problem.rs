//! What the search asks of a puzzle.

use super::Endgame;

/// A puzzle, and where it starts. A path is a list of move numbers, and each move counts as one.
pub trait Problem: Clone + Sync {
    type State: Copy + Send + Sync;

    fn start(&self) -> Self::State;

    fn moves(&self) -> usize;

    /// What is left to solve after a choice. The first `moves()` choices add a move to the start of
    /// the solution; with two ends, as many more add one to its end.
    fn child(&self, state: &Self::State, choice: usize) -> Self::State;

    /// A hash that is well mixed in all its bits, and the same on every target.
    fn fingerprint(&self, state: &Self::State) -> u64;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// 2 if a solution can grow at either end.
    fn ends(&self) -> usize {
        1
    }

    fn endgame(&self) -> Option<&Endgame> {
        None
    }

    /// 2 if all solutions of one start have the same parity.
    fn length_step(&self) -> usize {
        1
    }

    /// A fingerprint shared by states of which the beam needs only one, given the state's own.
    fn class(&self, _state: &Self::State, fingerprint: u64) -> u64 {
        fingerprint
    }

    /// The same problem, perhaps seen in another way so that the network makes other mistakes.
    fn for_round(&self, _round: usize) -> Self {
        self.clone()
    }

    /// Makes a round's path into one for the problem as first given, less any moves that cancel.
    fn tidy(&self, path: Vec<usize>) -> Vec<usize> {
        path
    }

    /// Whether two tidy solutions count as one.
    fn is_same(&self, a: &[usize], b: &[usize]) -> bool {
        a == b
    }
}
