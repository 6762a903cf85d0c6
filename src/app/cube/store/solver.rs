//! The network in use, the job given to the worker, and what the worker says.

use std::rc::Rc;

use super::{Cost, Hint, News, Solution, State};
use crate::app::cube::service::{End, Loaded, Method, Reply, Report, Task};
use crate::app::shared::worker::Failure;
use crate::cube::networks::Ending;
use crate::cube::networks::Family;
use crate::cube::{Cube, Move};
use crate::search::Effort;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Load {
    #[default]
    Loading,
    Ready(Family),
    /// A sentence for the user.
    Failed(String),
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    pub load: Load,
    /// Each attempt has a fresh worker.
    pub attempt: u32,
    /// Rises when the model's file must be read again.
    pub revision: u32,
    /// A network of the user's own shows its family, and so its usual method, only once loaded.
    pub(super) awaits_method: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Solve,
    Hint,
}

/// Always about the cube as it is now: whatever changes the cube ends the job.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub id: u32,
    pub purpose: Purpose,
    pub best: Option<Vec<Move>>,
    pub cost: Cost,
    effort: Effort,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerEvent {
    Reply(Reply),
    /// The worker or the model's file could not be had, or the worker stopped.
    Failed(Failure),
}

impl State {
    /// What the worker should be working on.
    pub fn task(&self) -> Option<Task> {
        let job = self.job.as_ref().filter(|_| matches!(self.network.load, Load::Ready(_)))?;
        let (cube, method) = (self.held.cube.stickers(), self.settings.method);
        Some(Task { id: job.id, cube, goal: None, method, effort: job.effort, solutions: 1 })
    }

    /// The cube on which the network's prediction is wanted.
    pub fn cube_to_consider(&self) -> Option<Cube> {
        let is_watched = self.settings.shows_thinking && !self.drawing.is_muddling();
        (is_watched && matches!(self.network.load, Load::Ready(_)))
            .then_some(self.drawing.shown.cube)
    }

    pub fn family(&self) -> Family {
        match self.network.load {
            Load::Ready(family) => family,
            _ => Family::named(&self.settings.network).unwrap_or(Family::Flagship),
        }
    }

    pub(super) fn choose_network(&mut self, name: String) {
        self.settings.network = name;
        self.reload_network();
        self.settings.method = Method::usual_for(self.family());
        self.network.awaits_method = true;
        (self.job, self.hint, self.prediction, self.trail) = Default::default();
    }

    pub(super) fn reload_network(&mut self) {
        self.network.revision += 1;
        self.restart_worker();
    }

    fn restart_worker(&mut self) {
        self.network.attempt += 1;
        self.network.load = Load::Loading;
    }

    pub(super) fn solve(&mut self) {
        let is_solving = self.job.as_ref().is_some_and(|job| job.purpose == Purpose::Solve);
        if !is_solving && !self.is_playing() {
            self.start_job(Purpose::Solve, self.settings.effort);
        }
    }

    pub(super) fn show_hint(&mut self) {
        match &mut self.hint {
            Some(hint) => hint.is_shown = true,
            None if self.solution.as_ref().is_some_and(|at| !at.remaining().is_empty()) => {
                self.pause();
            }
            None if self.job.is_none() => self.start_job(Purpose::Hint, Effort::Fast),
            None => {}
        }
    }

    fn start_job(&mut self, purpose: Purpose, effort: Effort) {
        self.is_painting = false;
        if self.held.cube.is_solved() {
            self.news = News::NothingToDo;
            return;
        }
        self.forget_solving();
        if matches!(self.network.load, Load::Failed(_)) {
            self.reload_network();
        }
        self.jobs_started += 1;
        let id = self.jobs_started;
        self.job = Some(Job { id, purpose, best: None, cost: Cost::default(), effort });
    }

    /// Ends the job with the best that it has found. `end` is `None` if the user stopped it.
    pub(super) fn end_job(&mut self, end: Option<End>) {
        let Some(job) = self.job.take() else { return };
        // WebAssembly never gives memory back, and the widest search takes hundreds of megabytes.
        if job.effort == Effort::Best && matches!(self.network.load, Load::Ready(_)) {
            self.restart_worker();
        }
        match (job.best, job.purpose) {
            (None, _) => self.news = News::NoSolution(end),
            (Some(way), Purpose::Hint) => self.hint = Some(Hint { way, is_shown: true }),
            (Some(moves), Purpose::Solve) => {
                self.solution = Some(Solution {
                    is_playing: self.settings.plays_at_once,
                    failure: end.and_then(failure),
                    cost: Some(job.cost),
                    ran_out_of_memory: end == Some(End::OutOfMemory),
                    ..Solution::new(self.held, moves)
                });
            }
        }
    }

    pub(super) fn hear(&mut self, event: WorkerEvent) {
        match event {
            WorkerEvent::Reply(Reply::Loaded(Loaded { family, .. })) => {
                self.network.load = Load::Ready(family);
                if std::mem::take(&mut self.network.awaits_method) {
                    self.settings.method = Method::usual_for(family);
                }
            }
            WorkerEvent::Reply(Reply::Report(report)) => self.read_report(report),
            WorkerEvent::Reply(Reply::Prediction(prediction)) => {
                self.prediction = Some(prediction.into())
            }
            // A phone may refuse memory by stopping the worker.
            WorkerEvent::Failed(_) if self.job.as_ref().is_some_and(|job| job.best.is_some()) => {
                self.restart_worker();
                self.end_job(Some(End::OutOfMemory));
            }
            WorkerEvent::Reply(Reply::Ranked(_)) => {}
            WorkerEvent::Failed(failure) => {
                self.hear(WorkerEvent::Reply(Reply::Refused(failure.to_string())))
            }
            WorkerEvent::Reply(Reply::Refused(cause)) => {
                self.network.load = Load::Failed(cause);
                (self.job, self.prediction) = (None, None);
            }
        }
    }

    fn read_report(&mut self, report: Report) {
        let Some(job) = self.job.as_mut().filter(|job| job.id == report.task) else { return };
        let claims_to_solve = report.end.and_then(failure).is_none();
        let is_true =
            |moves: &Vec<Move>| self.held.cube.after(moves).is_solved() == claims_to_solve;
        let moves =
            report.moves.and_then(|moves| moves.iter().map(|step| step.as_face_turn()).collect());
        job.best = moves.filter(is_true).or(job.best.take());
        job.cost = Cost { nodes: report.nodes, millis: report.millis };
        Rc::make_mut(&mut self.trail).extend(report.levels);
        if report.end.is_some() {
            self.end_job(report.end);
        }
    }
}

fn failure(end: End) -> Option<Ending> {
    match end {
        End::Greedy(ending) if ending != Ending::Solved => Some(ending),
        _ => None,
    }
}
