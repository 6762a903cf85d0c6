//! The anytime search for a 4×4×4: reduce it, then finish the most promising reductions.
//!
//! Each round of the plan is one pass through both stages, and looks only for something shorter.

use super::{Reduction, ReductionProblem, as_three};
use crate::cube::layers::is_reordering;
use crate::cube::problem::CubeProblem;
use crate::cube::{Amount, Cube, Face, LayerMove, Metric, Size, Stickers, simplify_layers};
use crate::search::{
    Estimate, Heuristic, NEVER, Plan, Pool, Problem, Progress, Round, Search, Status, UNIT,
};

/// The most reductions that one search hands over.
const REDUCTIONS: usize = 100;
/// The most that one pass finishes. They share its width.
const FINISHED: usize = 3;
/// A cube that is reduced in this many moves was probably muddled lightly.
const LIGHT: usize = 9;
/// The most reductions that a search for detours hands over. Nearly all are soon passed over.
const DETOURS: usize = 1_000;

/// Takes R to the front, F to the top and U to the right, so that the 27 moves stay the same.
const HELD_ANEW: [LayerMove; 2] = [
    LayerMove::rotation(Face::R, Amount::Clockwise),
    LayerMove::rotation(Face::U, Amount::Clockwise),
];

/// A way to reduce the cube.
#[derive(Clone)]
struct Candidate {
    moves: Vec<LayerMove>,
    cube: Cube,
    /// The expected length of the whole solution, in `UNIT`s.
    promise: i32,
}

enum Stage {
    Reducing { search: Search<ReductionProblem>, takes_detours: bool },
    Finishing { search: Search<CubeProblem>, reduction: Vec<LayerMove> },
}

pub struct TwoStageSearch {
    start: Stickers,
    plan: Plan,
    /// The face-turn network's constants. Its widths follow the reduction's.
    finish: Plan,
    round: usize,
    stage: Option<Stage>,
    /// The most promising first.
    candidates: Vec<Candidate>,
    /// Those that this pass has yet to finish, last first, each with its width.
    waiting: Vec<(Candidate, usize)>,
    solutions: Vec<Vec<LayerMove>>,
    /// In the searches that are over.
    nodes: u64,
    progress: Progress,
    status: Status,
}

impl TwoStageSearch {
    /// Gives up at once unless the stickers make a 4×4×4.
    pub fn new(start: Stickers, plan: Plan, finish: Plan) -> TwoStageSearch {
        let mut search = TwoStageSearch {
            start,
            plan,
            finish,
            round: 0,
            stage: None,
            candidates: Vec::new(),
            waiting: Vec::new(),
            solutions: Vec::new(),
            nodes: 0,
            progress: Progress::default(),
            status: Status::Running,
        };
        search.start_round();
        search
    }

    /// The shortest distinct solutions so far, shortest first. Each has been applied and checked.
    pub fn solutions(&self) -> &[Vec<LayerMove>] {
        &self.solutions
    }

    /// Evaluations so far, by both networks.
    pub fn nodes(&self) -> u64 {
        self.nodes
            + match &self.stage {
                Some(Stage::Reducing { search, .. }) => search.nodes(),
                Some(Stage::Finishing { search, .. }) => search.nodes(),
                None => 0,
            }
    }

    /// Its `stage` is 0 while reducing and 1 while finishing.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Does a little more. Once it returns anything but `Running`, it returns that for ever.
    pub fn step(
        &mut self,
        reducer: &impl Heuristic<Reduction>,
        finisher: &impl Heuristic<Cube>,
        pool: &mut Pool,
    ) -> Status {
        let (status, progress) = match &mut self.stage {
            None => return self.status,
            Some(Stage::Reducing { search, takes_detours }) => {
                // The first level that gives any reductions gives the shortest.
                let has_enough = !*takes_detours && search.best().is_some();
                let status =
                    if has_enough { Status::Solved } else { pool.step(search, reducer, 0) };
                (status, search.progress())
            }
            Some(Stage::Finishing { search, .. }) => {
                (pool.step(search, finisher, 1), Progress { stage: 1, ..search.progress() })
            }
        };
        if progress.width > 0 {
            self.progress =
                Progress { round: self.round, rounds: self.plan.rounds.len(), ..progress };
        }
        if status != Status::Running {
            self.nodes = self.nodes();
            match self.stage.take() {
                _ if status == Status::OutOfMemory => self.status = status,
                Some(Stage::Reducing { search, takes_detours }) => {
                    self.take_reductions(search.solutions(), takes_detours, finisher);
                }
                Some(Stage::Finishing { search, reduction }) => {
                    for path in search.solutions() {
                        self.offer(&reduction, path);
                    }
                    self.finish_next();
                }
                None => {}
            }
        }
        self.status
    }

    /// The length of the last solution wanted, once there are that many.
    fn to_beat(&self) -> Option<usize> {
        self.solutions.get(self.plan.solutions - 1).map(Vec::len)
    }

    fn shortest_reduction(&self) -> Option<usize> {
        self.candidates.iter().map(|candidate| candidate.moves.len()).min()
    }

    fn width(&self) -> usize {
        self.plan.rounds[self.round].width
    }

    fn start_round(&mut self) {
        let is_spent = self.nodes >= self.plan.budget;
        let is_done = match (self.plan.rounds.get(self.round), self.solutions.first()) {
            (next, None) => is_spent || next.is_none() && !self.plan.widens,
            (None, Some(_)) => true,
            (Some(round), Some(_)) => self.to_beat().is_some_and(|it| it <= round.content_with),
        };
        if is_done {
            self.status = if self.solutions.is_empty() { Status::GaveUp } else { Status::Solved };
            return;
        }
        if self.round == self.plan.rounds.len() {
            let wider = self.plan.rounds.last().map_or(1, |round| round.width * 2);
            self.plan.rounds.push(Round { width: wider.min(Plan::MAX_WIDTH), content_with: 0 });
        }
        self.reduce(self.shortest_reduction().unwrap_or(self.plan.longest), false);
    }

    /// Each round holds the cube another way, so that the network makes other mistakes.
    fn reduce(&mut self, longest: usize, takes_detours: bool) {
        let held = self.start.after(&HELD_ANEW.repeat(self.round % 3));
        let Some(start) = Reduction::new(&held) else {
            self.status = Status::GaveUp;
            return;
        };
        let rounds = vec![Round { width: self.width(), content_with: 0 }];
        let mut plan =
            Plan { rounds, longest, solutions: REDUCTIONS, widens: false, ..self.plan.clone() };
        if takes_detours {
            (plan.solutions, plan.narrows_below) = (DETOURS, 0);
        }
        let search = Search::new(ReductionProblem { start, takes_detours }, plan);
        self.stage = Some(Stage::Reducing { search, takes_detours });
    }

    fn take_reductions(
        &mut self,
        paths: &[Vec<usize>],
        took_detours: bool,
        finisher: &impl Heuristic<Cube>,
    ) {
        for path in paths {
            self.consider(path, finisher);
        }
        self.candidates.sort_by_key(|candidate| candidate.promise);
        match self.shortest_reduction() {
            Some(length @ 1..=LIGHT) if !took_detours => self.reduce(LIGHT.max(length + 2), true),
            _ => {
                // A reduction that promises a move more seldom repays its share of the width.
                let limit = self.candidates.first().map_or(0, |best| best.promise + UNIT / 2);
                let wanted = self.plan.solutions;
                let close = self.candidates.iter().take(FINISHED.max(wanted));
                let close = close.filter(|one| wanted > 1 || one.promise <= limit);
                let share = (self.width() * 2 / 3).div_ceil(close.clone().count().max(1));
                self.waiting = close.rev().map(|one| (one.clone(), share)).collect();
                self.finish_next();
            }
        }
    }

    /// Asks the face-turn network how much work a reduction leaves.
    fn consider(&mut self, path: &[usize], finisher: &impl Heuristic<Cube>) {
        let back = |face: Face| {
            (0..self.round % 3).fold(face, |face, _| {
                HELD_ANEW.iter().rfold(face, |face, turn| face.rotated(turn.reversed().spin()))
            })
        };
        let mut moves = Size::FOUR.written(path);
        moves.iter_mut().for_each(|step| step.face = back(step.face));
        let Some(cube) = as_three(&self.start.after(&moves)).to_cube() else { return };
        let is_as_good = |known: &Candidate| known.cube == cube && known.moves.len() <= moves.len();
        if self.candidates.iter().any(is_as_good) {
            return;
        }
        let problem = CubeProblem::new(cube, Metric::Face);
        let left = match problem.endgame().and_then(|table| table.distance(cube.fingerprint())) {
            Some(exactly) => exactly as i32 * UNIT,
            None => {
                let mut costs = vec![NEVER; problem.moves() * problem.ends()];
                let mut estimates = [Estimate::default()];
                self.nodes += finisher.rank(&[cube], &mut costs, &mut estimates);
                i32::from(estimates[0].distance).max(6 * UNIT)
            }
        };
        self.candidates.push(Candidate { promise: moves.len() as i32 * UNIT + left, moves, cube });
    }

    fn finish_next(&mut self) {
        let Some((Candidate { moves: reduction, cube, .. }, width)) = self.waiting.pop() else {
            self.round += 1;
            return self.start_round();
        };
        let shorter = |length: usize| length.saturating_sub(1 + reduction.len());
        let plan = Plan {
            rounds: vec![Round { width, content_with: 0 }],
            longest: self.to_beat().map_or(self.finish.longest, shorter),
            widens: self.plan.widens && self.solutions.is_empty(),
            solutions: self.plan.solutions,
            memory: self.plan.memory,
            budget: self.plan.budget,
            ..self.finish.clone()
        };
        let search = Search::new(CubeProblem::new(cube, Metric::Face), plan);
        self.stage = Some(Stage::Finishing { search, reduction });
    }

    fn offer(&mut self, reduction: &[LayerMove], finish: &[usize]) {
        let finish = CubeProblem::written(finish).into_iter().map(LayerMove::from);
        let moves = simplify_layers(Size::FOUR, reduction.iter().copied().chain(finish));
        let is_new = self.solutions.iter().all(|known| !is_reordering(known, &moves));
        if is_new && self.start.after(&moves).is_solved() {
            let place = self.solutions.partition_point(|known| known.len() <= moves.len());
            self.solutions.insert(place, moves);
            self.solutions.truncate(self.plan.solutions);
        }
    }
}
