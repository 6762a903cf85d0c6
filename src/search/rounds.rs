//! The anytime search: ever wider beams, each looking for something shorter than the best so far.

use serde::{Deserialize, Serialize};

use super::beam::Beam;
use super::endgame;
use super::heuristic::{Heuristic, UNIT};
use super::plan::{Plan, Round};
use crate::cube::geometry::{UNDO, clockwise};
use crate::cube::{Cube, Move, Turn, quarter_turns, simplify};
use crate::parallel;

/// Cubes ranked by each thread in one step: a few milliseconds' work.
const STEP: usize = 4096;
/// A round with no solution to beat stops at this length.
const LONGEST_SOLUTION: usize = 40;
const NARROWS_BELOW: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Running,
    /// The plan is complete, and `best` holds its solution.
    Solved,
    /// The budget was spent without a solution.
    GaveUp,
    /// The next round's memory could not be had. `best` holds any solution found before it.
    OutOfMemory,
}

/// Where a search stands, as of the last level that it ranked in full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// From 0.
    pub round: usize,
    /// The most rounds planned. A search may end sooner, or add more if it has no solution.
    pub rounds: usize,
    /// Quarter turns from the starting cube.
    pub depth: usize,
    /// Cubes at that depth.
    pub width: usize,
    /// The quarter turns that the network expects the nearest of them to need.
    pub moves_left: f32,
}

pub struct Search {
    cube: Cube,
    plan: Plan,
    round: usize,
    beam: Option<Beam>,
    best: Option<Vec<Move>>,
    nodes: u64,
    progress: Progress,
    status: Status,
}

impl Search {
    pub fn new(cube: Cube, plan: Plan) -> Search {
        let best =
            endgame::solution(cube).map(simplify).filter(|moves| cube.after(moves).is_solved());
        let status = if best.is_some() { Status::Solved } else { Status::Running };
        Search {
            cube,
            plan,
            round: 0,
            beam: None,
            best,
            nodes: 0,
            progress: Progress::default(),
            status,
        }
    }

    /// The shortest solution so far. It has been applied to the cube and checked.
    pub fn best(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    /// Network evaluations so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Does a little more. Once it returns anything but `Running`, it returns that for ever.
    pub fn step(&mut self, heuristic: &impl Heuristic) -> Status {
        if self.status == Status::Running {
            match self.beam.take() {
                Some(beam) => self.deepen(beam, heuristic),
                None => self.status = self.start_round(),
            }
        }
        self.status
    }

    /// Steps to the end.
    pub fn finish(&mut self, heuristic: &impl Heuristic) -> Status {
        while self.step(heuristic) == Status::Running {}
        self.status
    }

    fn best_length(&self) -> Option<usize> {
        self.best().map(quarter_turns)
    }

    /// Each round sees the cube with another axis upright, so that the network makes other mistakes.
    fn orientation(&self) -> u8 {
        [0, clockwise([1, 0, 0]), clockwise([0, 0, 1])][self.round % 3]
    }

    fn start_round(&mut self) -> Status {
        let length = self.best_length();
        let is_needed = |round: &Round| length.is_none_or(|length| length > round.content_with);
        self.round += self.plan.rounds[self.round..].iter().take_while(|r| !is_needed(r)).count();
        if length.is_none() && self.nodes >= self.plan.budget {
            return Status::GaveUp;
        }
        if self.round == self.plan.rounds.len() {
            if length.is_some() {
                return Status::Solved;
            }
            // No wider than the rest of the budget can take through a dozen levels.
            let affordable =
                usize::try_from((self.plan.budget - self.nodes) / 12).unwrap_or(usize::MAX);
            let wider = self.plan.rounds.last().map_or(1, |round| round.width * 4);
            self.plan.rounds.push(Round {
                width: wider.min(affordable).clamp(1, Plan::MAX_WIDTH),
                content_with: 0,
            });
        }
        // A failed allocation in the middle of a round would abort, so ask for it all first.
        let bytes = self.plan.rounds[self.round].width.saturating_mul(Plan::BYTES_PER_WIDTH);
        let mut trial = Vec::<u8>::new();
        if trial.try_reserve_exact(bytes).is_err() {
            return Status::OutOfMemory;
        }
        drop(std::hint::black_box(trial));
        self.beam = Some(Beam::new(self.cube.reoriented(self.orientation())));
        Status::Running
    }

    fn deepen(&mut self, mut beam: Beam, heuristic: &impl Heuristic) {
        // Every solution of one cube has the same parity, so the next best is two shorter.
        let longest = self.best_length().map_or(LONGEST_SOLUTION, |length| length - 2);
        let is_spent = self.best.is_none() && self.nodes >= self.plan.budget && beam.is_unranked();
        if beam.depth() + endgame::DEPTH >= longest || beam.width() == 0 || is_spent {
            return self.end_round(&beam);
        }
        if !beam.is_ranked() {
            self.nodes += beam.rank(heuristic, STEP * parallel::threads());
            self.beam = Some(beam);
            return;
        }
        self.progress = Progress {
            round: self.round,
            rounds: self.plan.rounds.len(),
            depth: beam.depth(),
            width: beam.width(),
            moves_left: f32::from(beam.nearest().unwrap_or(0)) / UNIT as f32,
        };
        let left = longest - (beam.depth() + 1);
        match beam.advance(narrowed(self.plan.rounds[self.round].width, left)) {
            Some(turns) => {
                self.offer(&turns);
                self.end_round(&beam);
            }
            None => self.beam = Some(beam),
        }
    }

    fn offer(&mut self, turns: &[Turn]) {
        let back = UNDO[self.orientation() as usize];
        let moves = simplify(
            turns.iter().map(|turn| Turn::new(turn.face().rotated(back), turn.is_clockwise())),
        );
        if self.cube.after(&moves).is_solved() {
            self.best = Some(moves);
        }
    }

    fn end_round(&mut self, beam: &Beam) {
        self.round += 1;
        if beam.exhaustive && self.best.is_some() {
            self.status = Status::Solved;
        }
    }
}

/// The width for cubes with `left` turns to go. Near the end the network is seldom wrong, so a wide
/// beam halves at each of the last levels.
fn narrowed(width: usize, left: usize) -> usize {
    (width >> NARROWS_BELOW.saturating_sub(left)).max(width.min(1000))
}

/// Searches to the end. `None` means that the budget or the memory ran out before any solution.
pub fn solve(cube: Cube, heuristic: &impl Heuristic, plan: impl Into<Plan>) -> Option<Vec<Move>> {
    let mut search = Search::new(cube, plan.into());
    search.finish(heuristic);
    search.best
}
