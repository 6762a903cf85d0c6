//! The Train page's state.

mod form;
mod shelf;

pub use form::{Field, Form, MINUTES};
pub use shelf::{free_name, summary};

use super::service::{HARDEST, LossReport, Reply};
use crate::app::shared::networks::Kept;
use crate::cube::networks::evaluation::{Curve, Score};

/// The loss chart keeps at most about this many points.
const LOSS_POINTS: f64 = 300.0;
/// Far more than any recipe needs to learn the cubes that are one move from solved.
const EXAMPLES_FOR_ONE_MOVE: u64 = 300_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub form: Form,
    /// The run in hand, or the last one.
    pub run: Option<Run>,
    /// The user's networks, newest first.
    pub shelf: Vec<Kept>,
    pub comparison: Comparison,
    /// What went wrong last, and in which part of the page.
    pub alert: Option<(Part, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Run,
    Shelf,
    Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Training,
    Paused,
    Stopping,
    Stopped,
    Finished,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub name: String,
    pub seconds: u32,
    pub phase: Phase,
    pub progress: LossReport,
    /// As (seconds, loss).
    pub losses: Vec<(f64, f64)>,
    pub curve: Option<Curve>,
    pub random: Option<Score>,
    /// Whether it still fails on cubes one move from solved, which sound settings learn at once.
    pub is_stalled: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    pub curves: Vec<Curve>,
    /// The networks still to be measured in full.
    pub awaited: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Field, String),
    Start {
        name: String,
        seconds: u32,
    },
    Pause,
    Resume,
    Stop,
    Compare(Vec<String>),
    Hear(Reply),
    Shelve(Vec<Kept>),
    /// The uploaded network takes the place of a run that is over.
    Upload,
    /// A failure in the run or the comparison also ends it.
    Fail(Part, String),
}

impl State {
    pub fn active_run(&self) -> Option<&Run> {
        let is_active = |phase| matches!(phase, Phase::Training | Phase::Paused | Phase::Stopping);
        self.run.as_ref().filter(|run| is_active(run.phase))
    }

    /// What "this network" means: the run's, or else the newest.
    pub fn current_network(&self) -> Option<&str> {
        let is_meant = |kept: &&Kept| self.run.as_ref().is_none_or(|run| run.name == kept.name);
        let kept = self.shelf.iter().find(is_meant).map(|kept| &kept.name);
        self.active_run().map(|run| &run.name).or(kept).map(String::as_str)
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(field, text) => self.form.edit(field, text),
            Action::Start { .. } if self.active_run().is_some() => {}
            Action::Start { name, seconds } => {
                let (progress, losses, curve, random, is_stalled) = Default::default();
                let phase = Phase::Training;
                self.run =
                    Some(Run { name, seconds, phase, progress, losses, curve, random, is_stalled });
                self.alert = None;
            }
            Action::Pause => self.shift(&[Phase::Training], Phase::Paused),
            Action::Resume => self.shift(&[Phase::Paused], Phase::Training),
            Action::Stop => self.shift(&[Phase::Training, Phase::Paused], Phase::Stopping),
            Action::Compare(awaited) => {
                self.comparison = Comparison { curves: Vec::new(), awaited };
                self.alert.take_if(|(part, _)| *part == Part::Comparison);
            }
            Action::Hear(reply) => self.hear(reply),
            Action::Shelve(shelf) => self.shelf = shelf,
            Action::Upload => {
                self.run = self.active_run().cloned();
                self.alert = None;
            }
            Action::Fail(part, message) => {
                match part {
                    Part::Run => {
                        self.shift(
                            &[Phase::Training, Phase::Paused, Phase::Stopping],
                            Phase::Failed,
                        );
                    }
                    Part::Comparison => self.comparison.awaited.clear(),
                    Part::Shelf => {}
                }
                self.alert = Some((part, message));
            }
        }
    }

    fn shift(&mut self, from: &[Phase], to: Phase) {
        if let Some(run) = self.run.as_mut().filter(|run| from.contains(&run.phase)) {
            run.phase = to;
        }
    }

    fn hear(&mut self, reply: Reply) {
        let Comparison { curves, awaited } = &mut self.comparison;
        match (reply, &mut self.run) {
            (Reply::Progress(progress), Some(run)) => {
                run.progress = progress;
                let spacing = f64::from(run.seconds) / LOSS_POINTS;
                if run.losses.last().is_none_or(|&(last, _)| progress.seconds >= last + spacing) {
                    run.losses.push((progress.seconds, progress.loss.into()));
                }
            }
            (Reply::Checked { curve, random }, Some(run)) => {
                run.is_stalled = run.progress.examples >= EXAMPLES_FOR_ONE_MOVE
                    && curve.scores.first().is_some_and(|easiest| easiest.percent() < 60.0);
                (run.curve, run.random) = (Some(curve), random);
            }
            (Reply::Ended(None), _) => {
                self.shift(&[Phase::Training, Phase::Paused], Phase::Finished);
                self.shift(&[Phase::Stopping], Phase::Stopped);
            }
            (Reply::Ended(Some(cause)), _) => self.apply(Action::Fail(Part::Run, sentence(&cause))),
            (Reply::Compared(curve), _) => {
                awaited.retain(|name| *name != curve.name || curve.scores.len() < HARDEST);
                curves.pop_if(|last| last.name == curve.name);
                curves.push(curve);
            }
            (Reply::Unusable { name, cause }, _) => {
                awaited.retain(|other| *other != name);
                let message = format!("{name} was left out. {}", sentence(&cause));
                self.alert = Some((Part::Comparison, message));
            }
            _ => {}
        }
    }
}

/// An error's words with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests;
