//! Which network is in use, and how its loading goes.

use std::rc::Rc;

use super::{CubeSettings, CubeState};
use crate::app::cube::service::{Loaded, Method, Reply};
use crate::app::shared::networks::Kept;
use crate::app::shared::worker::Failure;
use crate::cube::networks::{Family, shipped};
use crate::cube::{Metric, Size, Stickers};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Load {
    #[default]
    Loading,
    Ready(Loaded),
    /// A sentence for the user.
    Failed(String),
}

#[derive(Clone, Debug, Default)]
pub struct NetworkInUse {
    pub load: Load,
    /// Each attempt has a fresh worker.
    pub attempt: u32,
    /// Rises when the models' files must be read again.
    pub revision: u32,
    /// The user's own networks.
    pub kept: Rc<[Kept]>,
    /// Why this is not the network that was chosen.
    pub note: Option<String>,
    /// The models asked for, and when a kept one's weights were saved.
    wanted: (Vec<String>, Option<f64>),
    /// A network of the user's own shows its family, and so its usual method, only once loaded.
    pub(super) awaits_method: bool,
    /// One that comes from the Train page shows its size only once it is listed.
    awaits_size: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerEvent {
    Reply(Reply),
    Failed(Failure),
}

impl CubeState {
    /// The chosen network's name or id, unless it is the usual one or is for another size.
    fn special_network(&self) -> Option<&str> {
        let size = self.chosen_kept().map_or(Size::THREE, |kept| kept.size);
        let key = self.settings.network.as_str();
        (key != Family::Flagship.name() && size == self.size()).then_some(key)
    }

    pub fn is_network_usual(&self) -> bool {
        self.special_network().is_none()
    }

    fn chosen_kept(&self) -> Option<&Kept> {
        self.network.kept.iter().find(|kept| kept.id == self.settings.network)
    }

    /// What the worker should hold: shipped models by name, or a kept one by its id.
    pub fn models(&self) -> Vec<String> {
        match self.special_network() {
            Some(key) => vec![key.into()],
            None => shipped::names(self.size(), self.settings.metric)
                .iter()
                .map(|&it| it.into())
                .collect(),
        }
    }

    /// The key and the name of each network for this size. The first is the usual one.
    pub fn networks(&self) -> Vec<(String, String)> {
        let usual = Family::Flagship.name();
        let mut networks: Vec<(String, String)> = match self.size() {
            Size::THREE => [Family::Flagship, Family::Classic, Family::Distance]
                .map(|family| (family.name().into(), family.name().into()))
                .into(),
            size => {
                let name = shipped::names(size, Metric::Face).first().unwrap_or(&usual);
                vec![(usual.into(), (*name).into())]
            }
        };
        let fitting = self.network.kept.iter().filter(|kept| kept.size == self.size());
        networks.extend(fitting.map(|kept| (kept.id.clone(), kept.name.clone())));
        networks
    }

    pub fn network_name(&self) -> String {
        let key = self.special_network().unwrap_or(Family::Flagship.name());
        self.networks().into_iter().find(|it| it.0 == key).map_or(key.into(), |it| it.1)
    }

    pub fn family(&self) -> Family {
        match &self.network.load {
            Load::Ready(loaded) => loaded.family,
            _ => self.special_network().and_then(Family::named).unwrap_or(Family::Flagship),
        }
    }

    /// Only the flagship comes in two metrics, and only for the 3×3×3.
    pub fn has_choice_of_metric(&self) -> bool {
        self.size() == Size::THREE && self.is_network_usual()
    }

    /// What every length on the page counts.
    pub fn metric(&self) -> Metric {
        match &self.network.load {
            _ if self.has_choice_of_metric() => self.settings.metric,
            _ if self.size() != Size::THREE => Metric::Face,
            Load::Ready(loaded) => loaded.metric,
            _ => Metric::Quarter,
        }
    }

    /// A method that was chosen for a 3×3×3 does not carry over to another size's usual network.
    pub fn has_choice_of_method(&self) -> bool {
        self.size() == Size::THREE || !self.is_network_usual()
    }

    pub fn method(&self) -> Method {
        if self.has_choice_of_method() { self.settings.method } else { Method::Search }
    }

    pub(super) fn is_network_ready(&self) -> bool {
        matches!(&self.network.load, Load::Ready(loaded) if loaded.size == self.size())
    }

    /// The cube for which the network's prediction is wanted.
    pub fn cube_to_consider(&self) -> Option<Stickers> {
        let is_watched = self.settings.shows_thinking && !self.drawing.is_muddling();
        (is_watched && self.is_network_ready()).then_some(self.drawing.shown)
    }

    /// Starts to load whatever the size and the settings now call for.
    pub(super) fn want_network(&mut self) {
        let saved = self.special_network().and(self.chosen_kept()).map(|kept| kept.saved);
        let wanted = (self.models(), saved);
        if wanted == self.network.wanted {
            return;
        }
        self.network.wanted = wanted;
        self.reload_network();
        (self.hint, self.prediction, self.trail) = Default::default();
    }

    pub(super) fn choose_network(&mut self, key: String) {
        self.stop();
        self.outdate_solution();
        self.settings.method = Method::usual_for(Family::named(&key).unwrap_or(Family::Flagship));
        self.settings.network = key;
        (self.network.awaits_method, self.network.awaits_size) = (true, true);
        self.network.note = None;
        self.reload_network();
        self.take_size_of_network();
    }

    fn take_size_of_network(&mut self) {
        if let Some(size) = self.chosen_kept().map(|kept| kept.size)
            && std::mem::take(&mut self.network.awaits_size)
        {
            self.resize(size);
        }
    }

    pub(super) fn list_networks(&mut self, kept: Rc<[Kept]>) {
        let name = self.chosen_kept().map(|kept| format!("The network “{}”", kept.name));
        self.network.kept = kept;
        self.take_size_of_network();
        if Family::named(&self.settings.network).is_none() && self.chosen_kept().is_none() {
            let name = name.unwrap_or("The network that you chose".into());
            self.fall_back(&format!("{name} is no longer in this browser."));
        }
    }

    fn fall_back(&mut self, cause: &str) {
        let usual = CubeSettings::default();
        let instead = match self.has_choice_of_metric() && self.settings.network == usual.network {
            true => {
                self.settings.metric = usual.metric;
                "Face turns are counted instead."
            }
            false => "The shipped network is in use instead.",
        };
        (self.settings.network, self.settings.method) = (usual.network, usual.method);
        self.network.note = Some(format!("{cause} {instead}"));
    }

    pub(super) fn reload_network(&mut self) {
        self.network.revision += 1;
        self.restart_worker();
    }

    pub(super) fn restart_worker(&mut self) {
        self.network.attempt += 1;
        self.network.load = Load::Loading;
    }

    pub(super) fn hear(&mut self, event: WorkerEvent) {
        let has_best = self.job.as_ref().is_some_and(|job| job.best().is_some());
        match event {
            WorkerEvent::Reply(Reply::Loaded(loaded)) => {
                if std::mem::take(&mut self.network.awaits_method) && self.size() == Size::THREE {
                    self.settings.method = Method::usual_for(loaded.family);
                }
                self.network.load = Load::Ready(loaded);
            }
            WorkerEvent::Reply(Reply::Report(report)) => self.read_report(report),
            WorkerEvent::Reply(Reply::Prediction(it)) => self.prediction = Some(it.into()),
            WorkerEvent::Reply(Reply::Ranked(_)) => {}
            WorkerEvent::Reply(Reply::Refused(cause)) => self.lose_network(cause),
            WorkerEvent::Failed(failure @ Failure::NoModel(_)) => {
                self.lose_network(failure.to_string());
            }
            WorkerEvent::Failed(failure) if has_best => {
                let was_search = self.search().is_some();
                self.restart_worker();
                self.end_job(None);
                if let Some(solution) = self.solution.as_mut().filter(|_| was_search) {
                    solution.interruption = Some(failure.to_string());
                }
            }
            WorkerEvent::Failed(failure) => self.fail(failure.to_string()),
        }
    }

    fn lose_network(&mut self, cause: String) {
        let usual = shipped::names(self.size(), CubeSettings::default().metric);
        match self.network.load == Load::Loading && self.models() != usual {
            true => self.fall_back(&cause),
            false => self.fail(cause),
        }
    }

    fn fail(&mut self, cause: String) {
        self.network.load = Load::Failed(cause);
        (self.job, self.prediction) = (None, None);
    }

    /// A cube that was waiting for its solution gets its search back.
    pub(super) fn retry_network(&mut self) {
        self.reload_network();
        self.show(self.steps.clone());
    }
}
