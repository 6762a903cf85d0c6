//! The cube page's worker: holds one model, and solves one cube at a time or helps another to.

mod device;
#[cfg(feature = "web")]
mod pooled;
mod protocol;

pub use crate::cube::networks::{End, Method};
pub use device::Device;
#[cfg(feature = "web")]
pub use pooled::PooledService;
pub use protocol::{Loaded, Reply, Report, Request, Task};

use crate::app::shared::worker::{Outbox, Service};
use crate::cube::Stickers;
use crate::cube::networks::{CubeSolver, Model};
use crate::search::{Plan, Pool};

/// The longest silence during a search. A shorter solution is reported at once.
const REPORT_MILLIS: f64 = 100.0;

#[derive(Default)]
pub struct CubeService {
    /// Those that have arrived since the model was last put together.
    files: Vec<Vec<u8>>,
    model: Option<Model>,
    device: Device,
    pool: Pool,
    work: Option<Underway>,
}

struct Underway {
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
        if let Err(cause) = self.obey(request, bytes, outbox) {
            outbox.send(Reply::Refused(cause));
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
            None => work.advance(model, &mut self.pool),
            Some(_) => self.work = None,
        }
        self.work.is_some()
    }
}

impl CubeService {
    fn obey(
        &mut self,
        request: Request,
        bytes: Vec<u8>,
        outbox: &mut Outbox<Reply>,
    ) -> Result<(), String> {
        match request {
            Request::Load => self.files.push(bytes),
            Request::Ready(device) => {
                (self.device, self.pool) = (device, Pool::new(device.helpers()));
                let model = self.model()?;
                model.prepare();
                let (family, metric, size) = (model.family(), model.metric(), model.size());
                outbox.send(Reply::Loaded(Loaded { family, metric, size }));
            }
            Request::Solve(task) => self.work = Some(self.start(task)?),
            Request::Cancel => self.work = None,
            Request::Consider(cube) => outbox.send(self.consider(&cube)?),
            Request::Rank(order) => {
                let filled = self.model()?.fill(order, &bytes);
                let (order, bytes) = filled.ok_or("The states to rank cannot be read.")?;
                outbox.send_with(Reply::Ranked(order), bytes);
            }
        }
        Ok(())
    }

    fn model(&mut self) -> Result<&Model, String> {
        if !self.files.is_empty() {
            self.work = None;
            let model = Model::from_files(&std::mem::take(&mut self.files));
            self.model =
                Some(model.map_err(|error| format!("The network cannot be used: {error}."))?);
        }
        Ok(self.model.as_ref().ok_or("No network has been loaded.")?)
    }

    fn start(&mut self, task: Task) -> Result<Underway, String> {
        let cube = task.goal.map_or(Some(task.cube), |goal| task.cube.towards(&goal));
        let cube = cube.ok_or("Only a legal 3×3×3 can be turned into another.")?;
        let memory = self.device.beam_bytes();
        let solutions = task.solutions.clamp(1, Plan::MAX_SOLUTIONS);
        let model = self.model()?;
        let plan = Plan { memory, solutions, ..model.plan(task.effort) };
        let solver = CubeSolver::new(model, &cube, (task.method == Method::Search).then_some(plan));
        Ok(Underway {
            solver: solver.map_err(|unfit| unfit.to_string())?,
            report: Report { task: task.id, ..Report::default() },
            started: None,
            next_report: REPORT_MILLIS,
        })
    }

    fn consider(&mut self, cube: &Stickers) -> Result<Reply, String> {
        let mut prediction = self.model()?.predict_for(cube).map_err(|unfit| unfit.to_string())?;
        // JSON has no infinities, and a diverged network's activity may.
        let rest = prediction.activity.iter_mut().chain([&mut prediction.moves_left]).flatten();
        rest.chain(&mut prediction.turns).filter(|x| !x.is_finite()).for_each(|x| *x = 0.0);
        Ok(Reply::Prediction(prediction))
    }
}

impl Underway {
    fn advance(&mut self, model: &Model, pool: &mut Pool) {
        let (level, solver, report) = (self.solver.progress, &mut self.solver, &mut self.report);
        report.end = solver.step(model, pool);
        report.nodes = solver.nodes;
        if solver.progress != level {
            report.levels.push(solver.progress);
        }
        if report.end.is_some() || solver.best() != report.moves.as_deref() {
            self.next_report = 0.0;
        }
        report.moves = solver.solutions.first().cloned();
        report.others = solver.solutions.iter().skip(1).cloned().collect();
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
