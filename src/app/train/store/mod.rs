//! The Train page's state.

mod experiments;
mod form;
mod history;
mod lesson;
mod link;
mod replies;

use std::collections::BTreeMap;

pub use experiments::{EXPERIMENTS, Stage, Trial};
pub use form::{Field, Form};
pub use history::{History, loss_chart, rate_chart};
pub use lesson::{Lesson, LessonAction};

use super::service::{LossReport, Reply};
use super::setup::Setup;
use crate::app::shared::networks::{Kept, free_name};
use crate::cube::networks::Family;
use crate::cube::networks::evaluation::{Curve, Score};
use crate::cube::networks::recipe::Choices;

/// More lines than this cannot be told apart.
const MOST_CHARTED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub form: Form,
    /// The run in hand, or the last one.
    pub run: Option<Run>,
    pub trial: Option<Trial>,
    pub lesson: Lesson,
    /// The user's networks, newest first.
    pub shelf: Vec<Kept>,
    /// Of the shelf's networks, by id.
    histories: BTreeMap<String, History>,
    /// The ids of the runs in the charts, oldest first.
    pub charted: Vec<String>,
    has_listed: bool,
    /// Whether a network was uploaded after the last run, and so is "this network".
    has_upload: bool,
    /// Whether the browser was asked to keep its storage for good, and declined.
    pub may_be_cleared: bool,
    /// The network whose name is being edited.
    pub renaming: Option<String>,
    pub comparison: Comparison,
    /// What went wrong last, and in which part of the page.
    pub alert: Option<(Part, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Link,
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
    /// Its network's.
    pub id: String,
    pub name: String,
    pub phase: Phase,
    pub progress: LossReport,
    pub history: History,
    pub random: Option<Score>,
    /// Whether it still fails on cubes one move from solved, which sound settings learn at once.
    pub is_stalled: bool,
    /// Whether its network has been on the shelf.
    was_shelved: bool,
}

/// Shipped networks go by their names here, and the user's by their ids.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    pub curves: Vec<Curve>,
    /// The networks still to be measured in full.
    pub awaited: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An arrival by a link, with its query.
    Visit(String),
    Edit(Field, String),
    /// Starts the experiment's next run if one is due, and else the form's. Holds a new id.
    Start(String),
    Pause,
    Resume,
    Stop,
    /// Begins one of `EXPERIMENTS`.
    Experiment(usize),
    Lesson(LessonAction),
    ToggleCharted(String),
    Rename(Option<String>),
    Compare(Vec<String>),
    Hear(Reply),
    Shelve(Vec<Kept>),
    Upload,
    Persist {
        is_granted: bool,
    },
    /// A failure in the run or the comparison also ends it.
    Fail(Part, String),
}

const ACTIVE: [Phase; 3] = [Phase::Training, Phase::Paused, Phase::Stopping];

impl State {
    pub fn active_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| ACTIVE.contains(&run.phase))
    }

    /// The run that the status speaks of.
    pub fn latest_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|_| !self.has_upload)
    }

    /// The id of "this network": the run's, or else the newest.
    pub fn current_network(&self) -> Option<&str> {
        let is_meant = |kept: &&Kept| self.latest_run().is_none_or(|run| run.id == kept.id);
        let kept = self.shelf.iter().find(is_meant).map(|kept| &kept.id);
        self.active_run().map(|run| &run.id).or(kept).map(String::as_str)
    }

    pub fn name_of(&self, id: &str) -> String {
        let kept = self.shelf.iter().find(|kept| kept.id == id).map(|kept| kept.name.as_str());
        let run = self.run.as_ref().filter(|run| run.id == id).map(|run| run.name.as_str());
        kept.or(run).unwrap_or(id).to_owned()
    }

    /// The choices of the network that the lesson is about.
    pub fn subject(&self) -> Option<Choices> {
        let of_run = self.active_run().map(|run| run.history.setup.choices.clone());
        of_run.or_else(|| self.form.choices().ok())
    }

    /// Whether an experiment is waiting for its next run to be started.
    pub fn is_run_due(&self) -> bool {
        let is_running = matches!(self.trial, Some(Trial { stage: Stage::Running(_), .. }));
        is_running && self.active_run().is_none()
    }

    /// What the address should hold. A link that could not be read stays until there is news.
    pub fn query(&self) -> Option<String> {
        let has_bad_link = matches!(self.alert, Some((Part::Link, _)));
        // Settings that have been changed since are the user's own.
        let fits = |&place: &usize| EXPERIMENTS[place].has_run_like(&self.form);
        let experiment = self.trial.map(|trial| trial.experiment).filter(fits);
        (!has_bad_link).then(|| link::write(&self.form, experiment))
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Visit(query) => self.visit(&query),
            Action::Edit(field, text) => self.edit(field, text),
            Action::Start(_) | Action::Experiment(_) if self.active_run().is_some() => {}
            Action::Start(id) => self.start(id),
            Action::Pause => self.shift(&[Phase::Training], Phase::Paused),
            Action::Resume => self.shift(&[Phase::Paused], Phase::Training),
            Action::Stop => self.shift(&[Phase::Training, Phase::Paused], Phase::Stopping),
            Action::Experiment(experiment) => {
                self.trial = Some(Trial { experiment, stage: Stage::Running(0) });
                self.charted.clear();
            }
            Action::Lesson(action) => self.lesson.apply(action),
            Action::ToggleCharted(id) if self.charted.contains(&id) => {
                self.charted.retain(|other| *other != id);
            }
            Action::ToggleCharted(id) => self.chart(id),
            Action::Rename(id) => {
                self.renaming = id;
                self.alert.take_if(|(part, _)| *part == Part::Shelf);
            }
            Action::Compare(awaited) => {
                self.comparison = Comparison { curves: Vec::new(), awaited };
                self.alert.take_if(|(part, _)| *part == Part::Comparison);
            }
            Action::Hear(reply) => self.hear(reply),
            Action::Shelve(shelf) => self.shelve(shelf),
            Action::Upload => (self.has_upload, self.alert) = (self.active_run().is_none(), None),
            Action::Persist { is_granted } => self.may_be_cleared = !is_granted,
            Action::Fail(part, message) => {
                match part {
                    Part::Run => self.end_run(Phase::Failed),
                    Part::Comparison => self.comparison.awaited.clear(),
                    Part::Link | Part::Shelf => {}
                }
                self.alert = Some((part, message));
            }
        }
    }

    fn visit(&mut self, query: &str) {
        self.alert.take_if(|(part, _)| *part == Part::Link);
        if query.is_empty() {
            return;
        }
        match link::read(query) {
            Ok(_) if self.active_run().is_some() => {
                let message = "A run is going on. Stop it, and then open the link again.";
                self.alert = Some((Part::Link, message.into()));
            }
            Ok((form, experiment)) => {
                self.form = form;
                self.trial =
                    experiment.map(|experiment| Trial { experiment, stage: Stage::Waiting });
                self.lesson.start_afresh();
            }
            Err(message) => self.alert = Some((Part::Link, message)),
        }
    }

    fn edit(&mut self, field: Field, text: String) {
        let subject = self.subject();
        self.form.edit(field, text);
        self.trial.take_if(|trial| trial.stage == Stage::Waiting);
        if self.alert.take_if(|(part, _)| matches!(part, Part::Run | Part::Link)).is_some() {
            self.alert = self.form.choices().err().map(|(_, message)| (Part::Run, message));
        }
        if self.subject() != subject {
            self.lesson.start_afresh();
        }
    }

    fn start(&mut self, id: String) {
        match (&mut self.trial, self.form.setup()) {
            (Some(Trial { experiment, stage: Stage::Running(begun) }), _) => {
                let experiment = &EXPERIMENTS[*experiment];
                let (name, setup) = (experiment.runs[*begun].0, experiment.setup(*begun));
                *begun += 1;
                self.form = Form::of(&setup);
                self.begin(id, name, setup);
            }
            (_, Ok(setup)) => {
                self.trial = None;
                self.begin(id, &format!("my-{}", setup.choices.recipe.name()), setup);
            }
            (_, Err((_, message))) => self.alert = Some((Part::Run, message)),
        }
    }

    fn begin(&mut self, id: String, name: &str, setup: Setup) {
        // The shelf may not have the last run's final curves yet.
        self.histories.extend(self.run.take().map(|run| (run.id, run.history)));
        self.chart(id.clone());
        self.run = Some(Run {
            id,
            name: free_name(name, &self.shelf),
            phase: Phase::Training,
            progress: LossReport::default(),
            history: History::new(setup),
            random: None,
            is_stalled: false,
            was_shelved: false,
        });
        (self.alert, self.has_upload) = (None, false);
        self.lesson.start_afresh();
    }

    fn chart(&mut self, id: String) {
        self.charted.push(id);
        self.charted.drain(..self.charted.len().saturating_sub(MOST_CHARTED));
    }

    fn shift(&mut self, from: &[Phase], to: Phase) {
        if let Some(run) = self.run.as_mut().filter(|run| from.contains(&run.phase)) {
            run.phase = to;
        }
    }

    /// An experiment goes on, and has something to notice, only if its runs finish.
    fn end_run(&mut self, phase: Phase) {
        self.shift(&ACTIVE, phase);
        if let Some(Trial { experiment, stage }) = &mut self.trial
            && let Stage::Running(begun) = *stage
        {
            if phase != Phase::Finished {
                *stage = Stage::Waiting;
            } else if begun == EXPERIMENTS[*experiment].runs.len() {
                *stage = Stage::Done;
            }
        }
    }

    /// Takes in the list of networks, and lets go of any that has been deleted.
    fn shelve(&mut self, shelf: Vec<Kept>) {
        let read = |kept: &Kept| Some((kept.id.clone(), History::read(&kept.history)?));
        self.histories = shelf.iter().filter_map(read).collect();
        if !std::mem::replace(&mut self.has_listed, true) && self.run.is_none() {
            let with_curves = shelf.iter().filter(|kept| self.histories.contains_key(&kept.id));
            self.charted = with_curves.take(MOST_CHARTED).map(|kept| kept.id.clone()).collect();
            self.charted.reverse();
        }
        let find = |id: &str| shelf.iter().find(|kept| kept.id == id);
        if let Some(run) = &mut self.run
            && let Some(kept) = find(&run.id)
        {
            (run.name, run.was_shelved) = (kept.name.clone(), true);
        }
        self.run.take_if(|run| {
            run.was_shelved && !ACTIVE.contains(&run.phase) && find(&run.id).is_none()
        });
        let is_gone = |id: &str| find(id).is_none() && self.shelf.iter().any(|kept| kept.id == id);
        let is_running = |id: &str| self.run.as_ref().is_some_and(|run| run.id == id);
        self.charted.retain(|id| !is_gone(id) || is_running(id));
        let exists = |id: &str| Family::named(id).is_some() || find(id).is_some();
        self.comparison.curves.retain(|curve| exists(&curve.name));
        self.comparison.awaited.retain(|id| exists(id));
        self.shelf = shelf;
    }
}

/// An error's words with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests;
