//! The cube page's worker: holds one network, and solves one cube at a time.

mod protocol;

pub use protocol::{End, Method, Reply, Report, Request, Task};

use crate::app::shared::worker::{Outbox, Service};
use crate::cube::networks::Model;
use crate::cube::networks::greedy;
use crate::cube::{Cube, Move};
use crate::search::{Effort, Progress, Search, Status};

/// The longest silence during a search. A shorter solution is reported at once.
const REPORT_MILLIS: f64 = 100.0;

#[derive(Default)]
pub struct CubeService {
    model: Option<Model>,
    work: Option<Work>,
}

struct Work {
    cube: Cube,
    /// `None` for a greedy solve.
    search: Option<Search>,
    /// All but its time, and the levels already sent.
    report: Report,
    latest_level: Progress,
    started: Option<f64>,
    next_report: f64,
}

impl Service for CubeService {
    const NAME: &'static str = "cube";
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request, bytes: Vec<u8>, outbox: &mut Outbox<Reply>) {
        let done = match request {
            Request::Load => self.load(&bytes).map(Some),
            Request::Solve(task) => self.start(task).map(|()| None),
            Request::Cancel => Ok(self.work.take().and(None)),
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
    fn load(&mut self, bytes: &[u8]) -> Result<Reply, String> {
        let model = Model::from_bytes(bytes)
            .map_err(|error| format!("The network cannot be used: {error}."))?;
        // Builds the endgame table now, so that the first solve need not.
        drop(Search::new(Cube::SOLVED, Effort::Fast.into()));
        Ok(Reply::Loaded(self.model.insert(model).family()))
    }

    fn start(&mut self, task: Task) -> Result<(), String> {
        let (_, cube) = self.model_and(task.cube)?;
        self.work = Some(Work {
            cube,
            search: (task.method == Method::Search).then(|| Search::new(cube, task.effort.into())),
            report: Report { task: task.id, ..Report::default() },
            latest_level: Progress::default(),
            started: None,
            next_report: REPORT_MILLIS,
        });
        Ok(())
    }

    fn model_and(&self, stickers: crate::cube::Stickers) -> Result<(&Model, Cube), String> {
        let cube =
            stickers.try_into().map_err(|defect| format!("The cube is impossible: {defect}."))?;
        Ok((self.model.as_ref().ok_or("No network has been loaded.")?, cube))
    }
}

impl Work {
    fn advance(&mut self, model: &Model) {
        let report = &mut self.report;
        let moves;
        if let Some(search) = &mut self.search {
            report.end = match search.step(model) {
                Status::Running => None,
                Status::Solved => Some(End::Complete),
                Status::GaveUp => Some(End::GaveUp),
                Status::OutOfMemory => Some(End::OutOfMemory),
            };
            (moves, report.nodes) = (search.best().map(<[Move]>::to_vec), search.nodes());
            if std::mem::replace(&mut self.latest_level, search.progress()) != search.progress() {
                report.levels.push(search.progress());
            }
        } else {
            let attempt = greedy(model, self.cube);
            report.end = Some(End::Greedy(attempt.ending));
            (moves, report.nodes) =
                (Some(attempt.turns.into_iter().map(Move::from).collect()), attempt.nodes);
        }
        if report.end.is_some() || moves != report.moves {
            (report.moves, self.next_report) = (moves, 0.0);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
