//! The cube page's worker: holds one model, and solves one cube at a time or helps another to.

mod device;
#[cfg(feature = "web")]
mod pooled;
mod protocol;

pub use crate::End;
pub use device::Device;
#[cfg(feature = "web")]
pub use pooled::PooledService;
pub use protocol::{Loaded, Method, Reply, Report, Request, Task};

use crate::app::shared::worker::{Outbox, Service};
use crate::cube::networks::Model;
use crate::cube::{Size, Stickers};
use crate::search::Pool;
use crate::{Route, RubiksCube, SolveOptions, Solver, Solving, Twist};

/// The longest silence during a search. Each report redraws the page's panels, which takes time from
/// the cube's frames. A shorter solution is reported at once.
const REPORT_MILLIS: f64 = 200.0;

#[derive(Default)]
pub struct CubeService {
    /// Those that have arrived since the model was last put together.
    files: Vec<Vec<u8>>,
    solver: Option<Solver>,
    device: Device,
    pool: Pool,
    work: Option<Underway>,
}

struct Underway {
    solving: Solving,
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
        let Some(work) = &mut self.work else { return false };
        // A report goes out one step after its news, when the clock includes that step.
        let millis = now - *work.started.get_or_insert(now);
        if millis >= work.next_report {
            outbox.send(Reply::Report(Report { millis, ..work.report.clone() }));
            work.report.levels.clear();
            work.next_report = millis + REPORT_MILLIS;
        }
        match work.report.end {
            None => work.advance(&mut self.pool),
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

    fn solver(&mut self) -> Result<&Solver, String> {
        if !self.files.is_empty() {
            self.work = None;
            let model = Model::from_files(&std::mem::take(&mut self.files));
            let model = model.map_err(|error| format!("The network cannot be used: {error}."))?;
            self.solver = Some(Solver::of_model(model));
        }
        Ok(self.solver.as_ref().ok_or("No network has been loaded.")?)
    }

    /// The solver holds one model, whatever size it is asked for.
    fn model(&mut self) -> Result<&Model, String> {
        Ok(self.solver()?.model(Size::default()))
    }

    fn start(&mut self, task: Task) -> Result<Underway, String> {
        let options = SolveOptions {
            solutions: task.solutions,
            effort: task.effort,
            greedy: task.method == Method::Greedy,
            memory: Some(self.device.beam_bytes()),
            ..task.goal.map(|goal| goal.options(task.bottoms)).unwrap_or_default()
        };
        let solving = self.solver()?.start(&RubiksCube::of_stickers(task.cube), options);
        Ok(Underway {
            solving: solving.map_err(|error| error.to_string())?,
            report: Report { task: task.id, ..Report::default() },
            started: None,
            next_report: REPORT_MILLIS,
        })
    }

    fn consider(&mut self, cube: &Stickers) -> Result<Reply, String> {
        let mut prediction = self.model()?.predict(cube).map_err(|unfit| unfit.to_string())?;
        // JSON has no infinities, and a diverged network's activity may.
        let rest = prediction.activity.iter_mut().chain([&mut prediction.moves_left]).flatten();
        rest.chain(&mut prediction.turns).filter(|x| !x.is_finite()).for_each(|x| *x = 0.0);
        Ok(Reply::Prediction(prediction))
    }
}

impl Underway {
    fn advance(&mut self, pool: &mut Pool) {
        let (level, solving, report) =
            (self.solving.progress(), &mut self.solving, &mut self.report);
        let has_more = solving.step_with(pool);
        (report.end, report.nodes) = (solving.end(), solving.nodes());
        report.is_shortest = solving.is_shortest();
        if solving.progress() != level {
            report.levels.push(solving.progress());
        } else if has_more && level.width > 0 {
            // Solutions come only with a new level, and checking them at every step would be slow.
            return;
        }
        let layers = |twists: Vec<Twist>| twists.into_iter().map(|twist| twist.0).collect();
        let found = solving.attempt().map_or_else(|| as_played(solving.routes()), |it| vec![it]);
        let mut found = found.into_iter().map(layers);
        let best = found.next();
        if !has_more || best != report.moves {
            self.next_report = 0.0;
        }
        (report.moves, report.others) = (best, found.collect());
    }
}

/// Shortest first. Moves that cancel between two steps stay, so that each is seen to reach its goal.
fn as_played(routes: Vec<Route>) -> Vec<Vec<Twist>> {
    if routes.iter().all(|route| route.steps.is_empty()) {
        return routes.iter().map(Route::twists).collect();
    }
    let turns = |route: &Route| route.steps.iter().flat_map(|it| it.moves.clone()).collect();
    let mut found: Vec<(Vec<Twist>, _)> =
        routes.iter().map(|it| (turns(it), &it.rotation)).collect();
    found.sort_by_key(|(turns, _)| turns.len());
    found.into_iter().map(|(turns, rotation)| [&rotation[..], &turns].concat()).collect()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
