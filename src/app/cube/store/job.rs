//! The job given to the worker, and what comes of it.

use std::rc::Rc;

use super::solution::failure;
use super::{CubeState, Hint, Load, News, Solution};
use crate::app::cube::service::{End, Method, Report, Task};
use crate::cube::{LayerMove, Stickers};
use crate::search::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    /// Unless it plays, the solution waits at its first move.
    Solve {
        plays: bool,
    },
    Hint,
    /// Solves a fully random muddle, to learn its moves.
    Scramble,
}

/// What finding some moves took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub nodes: u64,
    pub millis: f64,
}

/// Whatever changes the cube or the goal ends the job.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub id: u32,
    pub kind: JobKind,
    /// The solutions so far, shortest first.
    pub found: Vec<Vec<LayerMove>>,
    pub cost: Cost,
    start: Stickers,
    goal: Option<Stickers>,
    effort: Effort,
}

impl Job {
    pub fn best(&self) -> Option<&[LayerMove]> {
        self.found.first().map(Vec::as_slice)
    }

    fn is_done_by(&self, moves: &[LayerMove]) -> bool {
        let end = self.start.after(moves);
        self.goal.map_or_else(|| end.is_solved(), |goal| goal == end)
    }
}

impl CubeState {
    /// What the worker should be working on.
    pub fn task(&self) -> Option<Task> {
        let job = self.job.as_ref().filter(|_| self.is_network_ready())?;
        let (method, solutions) = match job.kind {
            JobKind::Solve { .. } => (self.method(), self.settings.solutions as usize),
            JobKind::Hint => (self.method(), 1),
            JobKind::Scramble => (Method::Search, 1),
        };
        let Job { id, start: cube, goal, effort, .. } = *job;
        Some(Task { id, cube, goal, method, effort, solutions })
    }

    /// The search for a solution, if one is under way.
    pub fn search(&self) -> Option<&Job> {
        self.job.as_ref().filter(|job| matches!(job.kind, JobKind::Solve { .. }))
    }

    pub(super) fn solve(&mut self) {
        let plays = self.settings.plays_at_once;
        if let Some(JobKind::Solve { plays: will_play }) = self.job.as_mut().map(|it| &mut it.kind)
        {
            *will_play = plays;
            return;
        }
        match &self.solution {
            Some(solution) if solution.is_playing => {}
            Some(solution) if solution.failure().is_some() => self.search_from_start(plays),
            Some(it) if !it.is_finished() && !it.is_outdated && !it.is_scramble => self.play(),
            _ => self.start_job(JobKind::Solve { plays }),
        }
    }

    pub(super) fn search_again(&mut self) {
        self.search_from_start(self.settings.plays_at_once && !self.is_following());
    }

    /// A failed or finished solution is wound back. A real cube stays wherever it has got to.
    fn search_from_start(&mut self, plays: bool) {
        let is_spent = |solution: &Solution| solution.failure().is_some() || solution.is_finished();
        if self.solution.as_ref().is_some_and(is_spent) {
            self.rewind();
        }
        self.start_job(JobKind::Solve { plays });
    }

    pub(super) fn start_job(&mut self, kind: JobKind) {
        let (start, goal) = match (kind, &self.muddle) {
            (JobKind::Scramble, Some(muddle)) => (muddle.cube, None),
            _ if self.is_goal(&self.cube) => return self.news = News::NothingToDo,
            _ => (self.cube, self.goal_for(&self.cube)),
        };
        match kind {
            JobKind::Scramble => {}
            JobKind::Hint if self.solution.is_none() => {}
            JobKind::Solve { .. } | JobKind::Hint => {
                if self.solution.is_some() {
                    self.remember();
                }
                self.forget_solving();
            }
        }
        (self.trail, self.later) = Default::default();
        if matches!(self.network.load, Load::Failed(_)) {
            self.reload_network();
        }
        self.jobs_started += 1;
        let effort = if kind == JobKind::Hint { Effort::Fast } else { self.settings.effort };
        let (id, found, cost) = (self.jobs_started, Vec::new(), Cost::default());
        self.job = Some(Job { id, kind, found, cost, start, goal, effort });
    }

    /// Ends the job with the best that it has found. `end` is `None` if it was stopped.
    pub(super) fn end_job(&mut self, end: Option<End>) {
        let Some(job) = self.job.take() else { return };
        // WebAssembly never gives memory back, and the widest search takes hundreds of megabytes.
        if job.effort == Effort::Best && self.is_network_ready() {
            self.restart_worker();
        }
        let Some(best) = job.found.first().cloned() else {
            return self.news = News::NoSolution(end);
        };
        self.learn_scramble(job.start, &best);
        match job.kind {
            JobKind::Scramble => {}
            JobKind::Hint => self.hint = Some(Hint { way: best, is_shown: true }),
            JobKind::Solve { plays } => {
                self.solution = Some(Solution {
                    is_playing: plays,
                    found: job.found,
                    network: Some(self.network_name()),
                    cost: Some(job.cost),
                    end,
                    ..Solution::new(job.start, best)
                });
            }
        }
    }

    pub(super) fn read_report(&mut self, report: Report) {
        let Some(job) = self.job.as_mut().filter(|job| job.id == report.task) else { return };
        let claims_to_solve = failure(report.end).is_none();
        let offered = report.moves.into_iter().chain(report.others);
        let found: Vec<_> = offered.filter(|it| job.is_done_by(it) == claims_to_solve).collect();
        if !found.is_empty() {
            job.found = found;
        }
        job.cost = Cost { nodes: report.nodes, millis: report.millis };
        Rc::make_mut(&mut self.trail).extend(report.levels);
        if report.end.is_some() {
            self.end_job(report.end);
        }
    }
}
