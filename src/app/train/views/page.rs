//! Joins the Train page's state to its workers and to the browser's storage.

use web_sys::File;
use yew::prelude::*;

use super::{comparison, run, settings, shelf};
use crate::app::shared::browser::address::Visit;
use crate::app::shared::browser::fetch_model;
use crate::app::shared::networks::{Kept, database};
use crate::app::shared::worker::client::{Client, Event};
use crate::app::train::service::{Reply, Request, TrainService};
use crate::app::train::store::{Action, Part, State, free_name, sentence, summary};
use crate::cube::networks::Family;
use crate::nn::ModelFile;

/// With the three shipped networks, as many as the chart has colours for.
pub(super) const MOST_COMPARED: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while another page shows.
    pub visit: Option<Visit>,
    /// Returns to the cube with the network of this name, which `database::load` must then find.
    pub on_use: Callback<String>,
}

pub enum Message {
    Act(Action),
    Start,
    /// Starts, given the names that are taken now. Another tab may have added some.
    StartBeside(Vec<Kept>),
    /// The network in training, as a model file.
    Trained(Vec<u8>),
    Use(String),
    Upload(File),
    Download(String),
    Delete(String),
    Compare,
    /// A network to compare, and its model file.
    Fetched(String, Vec<u8>),
}

pub struct TrainPage {
    state: State,
    trainer: Option<Client<TrainService>>,
    measurer: Option<Client<TrainService>>,
    /// Whether to go to the cube as soon as the worker hands over the network in training.
    awaits_network: bool,
}

impl Component for TrainPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> TrainPage {
        change_shelf(context, async { Ok(()) });
        TrainPage { state: State::default(), trainer: None, measurer: None, awaits_network: false }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        if context.props().visit.is_some() {
            change_shelf(context, async { Ok(()) });
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let link = context.link();
        match message {
            Message::Act(action) => self.act(context, action),
            Message::Start => {
                link.send_future(async { Message::StartBeside(database::list().await) })
            }
            Message::StartBeside(shelf) => self.start(context, &shelf),
            Message::Trained(bytes) => self.keep(context, &bytes),
            Message::Use(name) => match (&self.trainer, self.state.active_run()) {
                (Some(trainer), Some(run)) if run.name == name => {
                    trainer.send(&Request::Snapshot);
                    self.awaits_network = true;
                }
                _ => context.props().on_use.emit(name),
            },
            Message::Upload(file) => {
                let (link, in_training) =
                    (link.clone(), self.state.active_run().map(|run| run.name.clone()));
                change_shelf(context, async move {
                    let storing = shelf::upload(file, in_training).await?;
                    link.send_message(Message::Act(Action::Upload));
                    storing.await
                });
            }
            Message::Download(name) => change_shelf(context, shelf::download(name)),
            Message::Delete(name) => {
                change_shelf(context, async move { database::delete(&name).await });
            }
            Message::Compare => self.compare(context),
            Message::Fetched(name, bytes) => {
                if let Some(measurer) = &self.measurer {
                    measurer.send_with(&Request::Compare { name }, &bytes);
                }
            }
        }
        context.props().visit.is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        html! {
            if context.props().visit.is_some() {
                <div class="train">
                    <header>
                        <h1>{"Train a network"}</h1>
                        <p class="muted">
                            {"It starts from random numbers and learns only from cubes that it muddles itself, all in this tab."}
                        </p>
                    </header>
                    {run::view(&self.state, &send)}
                    {settings::view(&self.state, &send)}
                    {shelf::view(&self.state, &send)}
                    {comparison::view(&self.state, &send)}
                </div>
            }
        }
    }
}

impl TrainPage {
    fn act(&mut self, context: &Context<Self>, action: Action) {
        match (&action, &self.trainer) {
            (Action::Pause, Some(trainer)) => trainer.send(&Request::Pause),
            (Action::Resume, Some(trainer)) => trainer.send(&Request::Resume),
            (Action::Stop, Some(trainer)) => trainer.send(&Request::Stop),
            _ => {}
        }
        self.state.apply(action);
        if self.state.comparison.awaited.is_empty() {
            self.measurer = None;
        }
        if self.state.active_run().is_none() {
            self.trainer = None;
            // The run ended before the worker read the request, so its last network is the one.
            if std::mem::take(&mut self.awaits_network)
                && let Some(name) = self.state.current_network()
            {
                context.props().on_use.emit(name.into());
            }
        }
    }

    fn start(&mut self, context: &Context<Self>, shelf: &[Kept]) {
        match self.state.form.choices() {
            _ if self.state.active_run().is_some() => {}
            Err((_, message)) => self.state.alert = Some((Part::Run, message)),
            Ok(choices) => {
                let name = free_name(&format!("my-{}", choices.recipe.name()), shelf);
                let seconds = 60 * self.state.form.minutes;
                self.state.apply(Action::Start { name, seconds });
                self.trainer = self.start_worker(context, Part::Run);
                if let Some(trainer) = &self.trainer {
                    trainer.send(&Request::Train { choices, seconds });
                }
            }
        }
    }

    fn start_worker(
        &mut self,
        context: &Context<Self>,
        part: Part,
    ) -> Option<Client<TrainService>> {
        let on_event = context.link().callback(move |event| match event {
            Event::Reply(Reply::Network, bytes) => Message::Trained(bytes),
            Event::Reply(reply, _) => Message::Act(Action::Hear(reply)),
            Event::Failed(failure) => Message::Act(Action::Fail(part, failure.to_string())),
        });
        Some(Client::start(move |event| on_event.emit(event)))
    }

    fn keep(&mut self, context: &Context<Self>, bytes: &[u8]) {
        let Some(name) = self.state.run.as_ref().map(|run| run.name.clone()) else { return };
        match ModelFile::from_bytes(bytes) {
            Ok(file) => {
                change_shelf(context, database::save(name.clone(), &summary(&file.header), bytes));
                if std::mem::take(&mut self.awaits_network) {
                    context.props().on_use.emit(name);
                }
            }
            Err(error) => self.act(context, Action::Fail(Part::Run, sentence(&error.to_string()))),
        }
    }

    fn compare(&mut self, context: &Context<Self>) {
        let own = self.state.shelf.iter().take(MOST_COMPARED).map(|kept| kept.name.clone());
        let shipped = Family::ALL.map(|family| family.name().to_owned());
        let names: Vec<String> = shipped.into_iter().chain(own).collect();
        self.state.apply(Action::Compare(names.clone()));
        self.measurer = self.start_worker(context, Part::Comparison);
        let link = context.link().clone();
        yew::platform::spawn_local(async move {
            for name in names {
                let file = match Family::named(&name) {
                    Some(_) => fetch_model(&name).await,
                    None => database::load(&name).await,
                };
                link.send_message(match file {
                    Ok(bytes) => Message::Fetched(name, bytes),
                    Err(cause) => Message::Act(Action::Hear(Reply::Unusable { name, cause })),
                });
            }
        });
    }
}

/// Lists the networks again after a change, and reports it if it failed.
fn change_shelf(
    context: &Context<TrainPage>,
    change: impl Future<Output = Result<(), String>> + 'static,
) {
    context.link().send_future_batch(async {
        let failure = change.await.err().map(|message| Action::Fail(Part::Shelf, message));
        let actions = [Action::Shelve(database::list().await)].into_iter().chain(failure);
        actions.map(Message::Act).collect::<Vec<_>>()
    });
}
