//! Following a solution, and hints.

use super::{Cause, Held, State};
use crate::cube::LayerMove;
use crate::cube::networks::Ending;
use crate::cube::{Move, quarter_turns, simplify};

/// A longer way to a clicked move is jumped, not turned.
const LONGEST_WALK: usize = 3;

/// What finding some moves took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub nodes: u64,
    pub millis: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub start: Held,
    pub moves: Vec<Move>,
    /// How many of the moves have been made.
    pub step: usize,
    pub is_playing: bool,
    /// Why the moves do not solve the cube, if they are a greedy attempt that failed.
    pub failure: Option<Ending>,
    /// Unknown for a solution from a link.
    pub cost: Option<Cost>,
    /// The search wanted to go on, but had no more memory.
    pub ran_out_of_memory: bool,
}

impl Solution {
    pub fn new(start: Held, moves: Vec<Move>) -> Solution {
        let (step, is_playing, ran_out_of_memory) = (0, false, false);
        Solution { start, moves, step, is_playing, failure: None, cost: None, ran_out_of_memory }
    }

    pub fn remaining(&self) -> &[Move] {
        &self.moves[self.step..]
    }
}

/// The whole way is kept, since a fresh search at each hint could lead round in circles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub way: Vec<Move>,
    pub is_shown: bool,
}

impl Hint {
    /// What is left of the hint, if the twist went its way.
    fn after(self, twist: LayerMove) -> Option<Hint> {
        let way = simplify(
            [twist.as_face_turn()?.reversed()].into_iter().chain(self.way.iter().copied()),
        );
        let is_nearer = (1..quarter_turns(&self.way)).contains(&quarter_turns(&way));
        is_nearer.then_some(Hint { way, is_shown: false })
    }
}

impl State {
    pub fn is_playing(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.is_playing)
    }

    /// The place in the solution of the move that is being drawn, or else of the next to make.
    pub fn current_move(&self) -> Option<usize> {
        let solution = self.solution.as_ref()?;
        let is_turning = self.drawing.queue.back().is_some_and(|turn| turn.cause == Cause::Forward);
        Some(solution.step.saturating_sub(is_turning.into()))
            .filter(|&at| at < solution.moves.len())
    }

    /// Whether the user's hands are likely to be on a real cube, not on the screen.
    pub fn keeps_screen_awake(&self) -> bool {
        self.is_painting || self.current_move().is_some()
    }

    pub(super) fn turn(&mut self, twist: LayerMove, cause: Cause) {
        self.held = self.held.twisted(twist);
        self.drawing.push(twist, cause);
    }

    /// Making the solution's next move by hand keeps the solution. Any other turn ends it.
    pub(super) fn turn_by_hand(&mut self, twist: LayerMove) {
        let next = self.solution.as_ref().and_then(|solution| solution.remaining().first());
        if next.is_some_and(|&next| LayerMove::from(next) == twist) {
            return self.go_by(1);
        }
        let hint = self.hint.take().and_then(|hint| hint.after(twist));
        self.forget_solving();
        self.hint = hint;
        self.turn(twist, Cause::Hand);
        self.news = super::News::Turned;
    }

    pub(super) fn play(&mut self) {
        if self.solution.as_ref().is_some_and(|solution| solution.remaining().is_empty()) {
            self.go_to(0);
        }
        if let Some(solution) = &mut self.solution {
            solution.is_playing = true;
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some(solution) = &mut self.solution {
            solution.is_playing = false;
        }
    }

    /// Queues one move at a time, so that a pause takes effect after the turn under way.
    pub(super) fn keep_playing(&mut self) {
        if self.is_playing() && self.drawing.queue.is_empty() {
            self.go_by(1);
            if let Some(solution) = &mut self.solution {
                solution.is_playing = !self.drawing.queue.is_empty();
            }
        }
    }

    pub(super) fn go_by(&mut self, moves: isize) {
        self.go_to(self.solution.as_ref().map_or(0, |at| at.step.saturating_add_signed(moves)));
    }

    pub(super) fn go_to(&mut self, step: usize) {
        let Some(mut solution) = self.solution.take() else { return };
        let (from, to) = (solution.step, step.min(solution.moves.len()));
        if from.abs_diff(to) > LONGEST_WALK {
            self.held = solution.start.after(&solution.moves[..to]);
            self.drawing.jump_to(self.held);
        } else {
            (from..to).for_each(|at| self.turn(solution.moves[at].into(), Cause::Forward));
            for at in (to..from).rev() {
                self.turn(solution.moves[at].reversed().into(), Cause::Back);
            }
        }
        (solution.step, solution.is_playing) = (to, false);
        self.solution = Some(solution);
    }
}
