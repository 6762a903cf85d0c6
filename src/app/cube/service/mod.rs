//! The cube page's worker: holds one network, and solves one cube at a time.

mod protocol;

pub use crate::cube::networks::{End, Method};
pub use protocol::{Reply, Report, Request, Task};

use crate::app::shared::worker::{Outbox, Service};
use crate::cube::networks::{CubeSolver, Model};
use crate::cube::problem::CubeProblem;
use crate::cube::{Cube, Stickers};
use crate::search::Problem;

/// The longest silence during a search. A shorter solution is reported at once.
const REPORT_MILLIS: f64 = 100.0;

#[derive(Default)]
pub struct CubeService {
    model: Option<Model>,
    work: Option<Work>,
}

struct Work {
    solver: CubeSolver,
    /// All but its time, and the levels already sent.
    report: Report,
    started: Option<f64>,
    next_report: f64,
}

impl Service for CubeService {
    const NAME: &'static str = "cube";
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request, bytes: Vec<u8>, outbox: &mut Outbox<Reply>) {
        let done = match request {
            Request::Load => self.load(&bytes).map(|()| None),
            Request::Ready => Ok(self.model.as_ref().map(|model| Reply::Loaded(model.family()))),
            Request::Solve(task) => self.start(task).map(|()| None),
            Request::Cancel => {
                self.work = None;
                Ok(None)
            }
            Request::Consider(stickers) => self.model_and(stickers).map(|(model, cube)| {
                let mut prediction = model.predict(&cube);
                // JSON has no infinities, and a diverged network's activity may.
                let rest =
                    prediction.activity.iter_mut().chain([&mut prediction.moves_left]).flatten();
                rest.chain(&mut prediction.turns).filter(|x| !x.is_finite()).for_each(|x| *x = 0.0);
                Some(Reply::Prediction(prediction))
            }),
        };
        if let Some(reply) = done.unwrap_or_else(|cause| Some(Reply::Refused(cause))) {
            outbox.send(reply);
        }
    }

    fn step(&mut self, now: f64, outbox: &mut Outbox<Reply>) -> bool {
        let (Some(model), Some(work)) = (&self.model, &mut self.work) else { return false };
        // A report goes out one step after its news, when the clock includes that step.
        let millis = now - *work.started.get_or_insert(now);
        if millis >= work.next_report {
            outbox.send(Reply::Report(Report { millis, ..work.report.clone() }));
            work.report.levels.clear();
            work.next_report = millis + REPORT_MILLIS;
        }
        match work.report.end {
            None => work.advance(model),
            Some(_) => self.work = None,
        }
        self.work.is_some()
    }
}

impl CubeService {
    fn load(&mut self, bytes: &[u8]) -> Result<(), String> {
        let model = Model::from_bytes(bytes)
            .map_err(|error| format!("The network cannot be used: {error}."))?;
        // Builds the endgame table now, so that the first solve need not.
        CubeProblem::new(Cube::SOLVED, model.metric()).endgame();
        self.model = Some(model);
        Ok(())
    }

    fn start(&mut self, task: Task) -> Result<(), String> {
        let (model, cube) = self.model_and(task.cube)?;
        let plan = (task.method == Method::Search).then(|| model.plan(task.effort));
        self.work = Some(Work {
            solver: CubeSolver::new(model, cube, plan),
            report: Report { task: task.id, ..Report::default() },
            started: None,
            next_report: REPORT_MILLIS,
        });
        Ok(())
    }

    fn model_and(&self, stickers: Stickers) -> Result<(&Model, Cube), String> {
        let cube =
            stickers.try_into().map_err(|defect| format!("The cube is impossible: {defect}."))?;
        Ok((self.model.as_ref().ok_or("No network has been loaded.")?, cube))
    }
}

impl Work {
    fn advance(&mut self, model: &Model) {
        let (level, report) = (self.solver.progress, &mut self.report);
        report.end = self.solver.step(model);
        report.nodes = self.solver.nodes;
        if self.solver.progress != level {
            report.levels.push(self.solver.progress);
        }
        if report.end.is_some() || self.solver.moves != report.moves {
            report.moves.clone_from(&self.solver.moves);
            self.next_report = 0.0;
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
