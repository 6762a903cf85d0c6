//! The Train page's worker, which trains one network or measures several.

mod check;
mod job;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::app::shared::worker::{Outbox, Service};
use crate::cube::networks::Model;
use crate::cube::networks::evaluation::{Curve, Score};
use crate::cube::networks::recipe::Choices;
use check::Check;
use job::TrainingJob;

/// Networks are tried greedily on muddles of one quarter turn up to this many.
pub const HARDEST: usize = 14;
/// Cubes at each difficulty, during training and in a comparison.
pub const LIVE_CUBES: u32 = 100;
pub const COMPARED_CUBES: u32 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Train {
        choices: Choices,
        seconds: u32,
    },
    Pause,
    Resume,
    Stop,
    /// Asks for a `Reply::Network` now.
    Snapshot,
    /// Comes with a model file.
    Compare {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(LossReport),
    /// How the network in training does on fresh cubes. `random` is for uniformly random cubes,
    /// with a narrow search, and only for the family that can hope to solve them.
    Checked {
        curve: Curve,
        random: Option<Score>,
    },
    /// Comes with the model file as it stands, every few seconds and at the end.
    Network,
    /// Holds the reason, if training failed.
    Ended(Option<String>),
    /// A compared network's scores so far.
    Compared(Curve),
    /// Why a network cannot be compared.
    Unusable {
        name: String,
        cause: String,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LossReport {
    /// Not counting pauses.
    pub seconds: f64,
    pub examples: u64,
    /// The mean since the last report.
    pub loss: f32,
}

#[derive(Default)]
pub struct TrainService {
    run: Option<TrainingJob>,
    comparisons: VecDeque<Check>,
}

impl Service for TrainService {
    const NAME: &'static str = "train";
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request, bytes: Vec<u8>, outbox: &mut Outbox<Reply>) {
        match (request, &mut self.run) {
            (Request::Train { choices, seconds }, run) => match choices.trainer(None) {
                Ok(trainer) => *run = Some(TrainingJob::new(trainer, seconds)),
                Err(error) => outbox.send(Reply::Ended(Some(error.to_string()))),
            },
            (Request::Compare { name }, _) => match Model::from_bytes(&bytes) {
                Ok(model) => {
                    self.comparisons.push_back(Check::new(&name, model, 0..COMPARED_CUBES))
                }
                Err(error) => outbox.send(Reply::Unusable { name, cause: error.to_string() }),
            },
            (Request::Pause, Some(run)) => run.pause(outbox),
            (Request::Resume, Some(run)) => run.resume(),
            (Request::Stop, Some(run)) => run.stop(),
            (Request::Snapshot, Some(run)) => run.send_network(outbox),
            (_, None) => {}
        }
    }

    fn step(&mut self, now: f64, outbox: &mut Outbox<Reply>) -> bool {
        if let Some(check) = self.comparisons.front_mut() {
            if check.step() {
                outbox.send(Reply::Compared(check.curve.clone()));
            }
            self.comparisons.pop_front_if(|check| check.is_done());
            return true;
        }
        let Some(run) = self.run.as_mut().filter(|run| !run.is_paused()) else { return false };
        if let Some(outcome) = run.step(now, outbox) {
            outbox.send(Reply::Ended(outcome.err()));
            self.run = None;
        }
        true
    }
}

#[cfg(test)]
mod tests;
