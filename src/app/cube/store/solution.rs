//! Following a solution, leaving it by hand and coming back to it, and hints.

use super::{Cause, Cost, CubeState, JobKind, News, Step};
use crate::app::cube::service::End;
use crate::cube::networks::Ending;
use crate::cube::{Amount, LayerMove, Stickers, simplify_layers};

/// A longer way to a clicked move is jumped, not turned.
const LONGEST_WALK: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution {
    pub start: Stickers,
    pub moves: Vec<LayerMove>,
    /// How many of the moves have been made.
    pub step: usize,
    /// The first quarter of the next move, if that is a half turn and was begun by hand.
    pub halfway: Option<LayerMove>,
    /// The turn that took a move back, if that was the last thing done.
    pub undoing: Option<LayerMove>,
    pub is_playing: bool,
    /// The moves muddle a solved cube.
    pub is_scramble: bool,
    /// Every solution that the search kept, shortest first, `moves` among them.
    pub found: Vec<Vec<LayerMove>>,
    /// The name of the network that found it, and what that took. Unknown for a link's solution.
    pub network: Option<String>,
    pub cost: Option<Cost>,
    /// How the search ended, unless the user stopped it.
    pub end: Option<End>,
    /// Why the search's worker stopped, if it did.
    pub interruption: Option<String>,
    /// The way of solving has been changed since, so Solve searches afresh.
    pub is_outdated: bool,
    /// The guide showed this step last, so a real cube is probably waiting at it.
    pub(super) is_followed: bool,
}

impl Solution {
    pub fn new(start: Stickers, moves: Vec<LayerMove>) -> Solution {
        Solution { start, moves, ..Solution::default() }
    }

    pub fn is_finished(&self) -> bool {
        self.step == self.moves.len()
    }

    /// Why the moves do not solve the cube, if they are a greedy attempt that failed.
    pub fn failure(&self) -> Option<Ending> {
        failure(self.end)
    }

    /// The same solution at the place nearest to its own where it passes through a cube.
    fn at(&self, cube: &Stickers) -> Option<Solution> {
        let (mut places, mut passed) = (Vec::new(), self.start);
        for step in 0..=self.moves.len() {
            places.extend((passed == *cube).then_some((step, None)));
            let Some(&next) = self.moves.get(step) else { break };
            if next.amount == Amount::Half {
                let quarter = LayerMove { amount: Amount::Clockwise, ..next };
                let made = [quarter, quarter.reversed()].into_iter();
                places.extend(
                    made.filter(|&it| passed.moved(it) == *cube).map(|it| (step, Some(it))),
                );
            }
            passed = passed.moved(next);
        }
        let (step, halfway) = places.into_iter().min_by_key(|place| place.0.abs_diff(self.step))?;
        let (undoing, is_playing, is_followed) = (None, false, false);
        Some(Solution { step, halfway, undoing, is_playing, is_followed, ..self.clone() })
    }
}

pub(super) fn failure(end: Option<End>) -> Option<Ending> {
    match end {
        Some(End::Greedy(ending)) if ending != Ending::Solved => Some(ending),
        _ => None,
    }
}

/// The whole way is kept, since a fresh search at each hint could lead round in circles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub way: Vec<LayerMove>,
    pub is_shown: bool,
}

pub fn quarter_turns(moves: &[LayerMove]) -> usize {
    moves.len() + moves.iter().filter(|step| step.amount == Amount::Half).count()
}

impl CubeState {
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

    pub(super) fn turn(&mut self, step: LayerMove, cause: Cause) {
        self.cube = self.cube.moved(step);
        self.drawing.push(step, cause);
    }

    /// A solution stays while the cube is on its way, and is set aside while it is not.
    pub(super) fn turn_by_hand(&mut self, step: LayerMove) {
        self.remember();
        let (solution, hint) = (self.solution.take().or(self.set_aside.take()), self.hint.take());
        self.turn(step, Cause::Hand);
        self.solution = solution.as_ref().and_then(|solution| solution.at(&self.cube));
        self.set_aside = solution.filter(|_| self.solution.is_none());
        self.hint = hint.and_then(|hint| self.hint_after(hint, step));
        (self.news, self.notes) = (News::Turned, Vec::new());
    }

    /// What is left of a hint, if the turn went its way.
    fn hint_after(&self, hint: Hint, step: LayerMove) -> Option<Hint> {
        let way = simplify_layers(self.size(), [&[step.reversed()], &hint.way[..]].concat());
        let is_nearer = (1..quarter_turns(&hint.way)).contains(&quarter_turns(&way));
        (is_nearer && self.is_goal(&self.cube.after(&way))).then_some(Hint { way, is_shown: false })
    }

    /// Goes on from the cube as it really is.
    pub(super) fn correct(&mut self, cube: Stickers, words: String) {
        let rejoined = self.solution.as_ref().and_then(|solution| solution.at(&cube));
        let symbols = self.symbols.clone();
        self.replace_cube(cube, News::Entered);
        (self.solution, self.symbols, self.notes) = (rejoined, symbols, vec![words]);
        self.show(vec![Step::Follow]);
    }

    pub(super) fn note_following(&mut self) {
        let is_following = self.is_following();
        if let Some(solution) = &mut self.solution {
            solution.is_followed |= is_following;
        }
    }

    pub(super) fn outdate_solution(&mut self) {
        if let Some(solution) = &mut self.solution {
            solution.is_outdated = true;
        }
    }

    pub(super) fn pick_solution(&mut self, at: usize) {
        let Some(moves) = self.solution.as_ref().and_then(|it| it.found.get(at)).cloned() else {
            return;
        };
        self.remember();
        self.rewind();
        if let Some(solution) = &mut self.solution {
            solution.moves = moves;
        }
    }

    /// Jumps to the solution's start.
    pub(super) fn rewind(&mut self) {
        self.go_to(0);
        self.drawing.jump_to(self.cube);
    }

    pub(super) fn show_hint(&mut self) {
        match &mut self.hint {
            Some(hint) => hint.is_shown = true,
            None if self.solution.as_ref().is_some_and(|it| !it.is_finished()) => self.pause(),
            None if self.job.is_none() => self.start_job(JobKind::Hint),
            None => {}
        }
    }

    pub(super) fn play(&mut self) {
        // Playing runs away from a real cube, and Undo finds its place again.
        if self.solution.as_ref().is_some_and(|it| it.is_followed && it.step > 0) {
            self.remember();
        }
        if self.solution.as_ref().is_some_and(Solution::is_finished) {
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
            self.step_forward();
            if let Some(solution) = &mut self.solution {
                solution.is_playing = !self.drawing.queue.is_empty();
            }
        }
    }

    pub(super) fn step_forward(&mut self) {
        self.go_to(self.solution.as_ref().map_or(0, |solution| solution.step + 1));
    }

    pub(super) fn step_back(&mut self) {
        let Some(solution) = &self.solution else { return };
        let (step, made) = match (solution.halfway, solution.step.checked_sub(1)) {
            (Some(quarter), _) => (solution.step, quarter),
            (None, Some(step)) => (step, solution.moves[step]),
            (None, None) => return self.pause(),
        };
        self.go_to(step);
        if let Some(solution) = &mut self.solution {
            solution.undoing = Some(made.reversed());
        }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        let Some(mut solution) = self.solution.take() else { return };
        let (mut from, to) = (solution.step, step.min(solution.moves.len()));
        match solution.halfway.take() {
            Some(quarter) if to > from => {
                self.turn(quarter, Cause::Forward);
                from += 1;
            }
            Some(quarter) => self.turn(quarter.reversed(), Cause::Back),
            None => {}
        }
        if from.abs_diff(to) > LONGEST_WALK {
            self.cube = solution.start.after(&solution.moves[..to]);
            self.drawing.jump_to(self.cube);
        } else {
            (from..to).for_each(|at| self.turn(solution.moves[at], Cause::Forward));
            (to..from).rev().for_each(|at| self.turn(solution.moves[at].reversed(), Cause::Back));
        }
        (solution.step, solution.is_playing, solution.undoing) = (to, false, None);
        solution.is_followed = false;
        self.solution = Some(solution);
        self.notes.clear();
    }
}
