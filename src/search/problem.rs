//! What the search asks of a puzzle.

use super::Endgame;

/// A puzzle as people hold it. Each stage of a solver sees it in a way of its own.
pub trait Position: Copy + Send + Sync + 'static {
    type Move: Copy + PartialEq + Send + Sync;

    #[must_use]
    fn after(&self, moves: &[Self::Move]) -> Self;

    /// The moves, less any that cancel.
    fn simplified(&self, moves: Vec<Self::Move>) -> Vec<Self::Move>;

    /// Whether two simplified solutions count as one.
    fn is_same(a: &[Self::Move], b: &[Self::Move]) -> bool;
}

pub type MoveOf<P> = <<P as Problem>::Position as Position>::Move;

/// How a problem is put to one beam.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// Each round may see the puzzle in another way, so that the network makes other mistakes.
    pub round: usize,
    /// Whether to follow every way to a state, and not only the shortest.
    pub takes_detours: bool,
}

/// A goal, and where the search for it starts. A path is a list of move numbers, and each move in
/// it counts as one.
pub trait Problem: Clone + Send + Sync + 'static {
    type Position: Position;
    type State: bytemuck::Pod + Send + Sync;

    /// The same goal from another start. `None` if the position is not one of this problem's.
    fn posed(&self, position: &Self::Position, pose: Pose) -> Option<Self>;

    /// A path as moves for the position that was posed, less any that cancel.
    fn written(&self, path: &[usize]) -> Vec<MoveOf<Self>>;

    /// How many steps of a path some written moves stand for.
    fn length(&self, moves: &[MoveOf<Self>]) -> usize {
        moves.len()
    }

    fn start(&self) -> Self::State;

    /// `start`, and then any other states that the same moves may solve in its place. If one of
    /// them is at the goal or in the endgame table, `start` is the nearest.
    fn starts(&self) -> Vec<Self::State> {
        vec![self.start()]
    }

    fn moves(&self) -> usize;

    /// What each move's number stands for.
    fn listed_moves(&self) -> Vec<MoveOf<Self>> {
        (0..self.moves()).flat_map(|choice| self.written(&[choice])).collect()
    }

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

    /// Makes the table of the states within `depth` moves of the goal.
    fn tabulate(&self, goal: Self::State, depth: usize) -> Endgame {
        let child = |state: &Self::State, choice| self.child(state, choice);
        Endgame::new(goal, depth, self.moves(), child, |state| self.fingerprint(state))
    }

    /// A shortest path to the goal, if the state is in the table.
    fn look_up(&self, table: &Endgame, mut state: Self::State) -> Option<Vec<usize>> {
        let distance = |state: Self::State| table.distance(self.fingerprint(&state));
        let mut path = Vec::new();
        for left in (0..distance(state)?).rev() {
            let leads_on = |&choice: &usize| distance(self.child(&state, choice)) == Some(left);
            let choice = (0..self.moves()).find(leads_on)?;
            state = self.child(&state, choice);
            path.push(choice);
        }
        Some(path)
    }

    /// A table by which to drop the states that are too far from the goal, where a search goes on
    /// past the shortest solutions.
    fn pruning(&self) -> Option<&Endgame> {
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
}
