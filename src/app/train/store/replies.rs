//! What the workers' replies do to the state.

use super::{Action, Comparison, Part, Phase, State, sentence};
use crate::app::train::service::{HARDEST, Reply};

/// A loss curve has at most about this many points.
const LOSS_POINTS: f64 = 200.0;
/// Far more than any recipe needs to learn the cubes that are one move from solved.
const EXAMPLES_FOR_ONE_MOVE: u64 = 300_000;

impl State {
    pub(super) fn hear(&mut self, reply: Reply) {
        let Comparison { curves, awaited } = &mut self.comparison;
        match (reply, &mut self.run) {
            (Reply::Progress(progress), Some(run)) => {
                let length = run.history.setup.length;
                let [before, now] = [run.progress, progress].map(|report| {
                    (LOSS_POINTS * length.share(report.seconds, report.examples)).ceil()
                });
                if now > before || run.history.losses.is_empty() {
                    run.history.losses.push((progress.examples, progress.loss));
                }
                run.progress = progress;
            }
            (Reply::Checked { curve, random }, Some(run)) => {
                run.is_stalled = run.progress.examples >= EXAMPLES_FOR_ONE_MOVE
                    && curve.scores.first().is_some_and(|easiest| easiest.percent() < 60.0);
                (run.history.greedy, run.random) = (Some(curve), random);
            }
            (Reply::Searched(curve), Some(run)) => run.history.searched = Some(curve),
            (Reply::Ended(None), Some(run)) => {
                let phase =
                    if run.phase == Phase::Stopping { Phase::Stopped } else { Phase::Finished };
                self.end_run(phase);
            }
            (Reply::Ended(Some(cause)), _) => self.apply(Action::Fail(Part::Run, sentence(&cause))),
            (Reply::Example(example), _) => self.lesson.example = Some(example.into()),
            (Reply::Demonstration(round, attempt), _) => {
                self.lesson.attempt = Some((round, attempt.into()));
            }
            (Reply::Compared(curve), _) if awaited.contains(&curve.name) => {
                awaited.retain(|id| *id != curve.name || curve.scores.len() < HARDEST);
                curves.pop_if(|last| last.name == curve.name);
                curves.push(curve);
            }
            (Reply::Unusable { id, cause }, _) if awaited.contains(&id) => {
                awaited.retain(|other| *other != id);
                let message = format!("{} was left out. {}", self.name_of(&id), sentence(&cause));
                self.alert = Some((Part::Comparison, message));
            }
            _ => {}
        }
    }
}
