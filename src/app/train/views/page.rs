//! Joins the Train page's state to its workers, the address and the browser's storage.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::File;
use yew::prelude::*;

use super::{alert_in, charts, comparison, lesson, run, settings, shelf};
use crate::app::shared::browser::address::{HistoryChange, Route, Visit};
use crate::app::shared::browser::{document, fetch_model, fresh_seed, taps, window};
use crate::app::shared::networks::{Kept, database, summary};
use crate::app::shared::worker::client::{Client, Event};
use crate::app::train::service::{Reply, Request, TrainService};
use crate::app::train::store::{Action, Part, Stage, State, sentence};
use crate::cube::Size;
use crate::cube::networks::Family;
use crate::nn::ModelFile;

/// With the three shipped networks, as many as the chart has colours for.
pub(super) const MOST_COMPARED: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while another page shows.
    pub visit: Option<Visit>,
    /// Returns to the cube with the network of this id, which `database::load` must then find.
    pub on_use: Callback<String>,
}

/// Networks go by their ids.
pub enum Message {
    Act(Action),
    /// The network in training, as a model file.
    Trained(Vec<u8>),
    Use(String),
    Upload(File),
    Download(String),
    Rename {
        id: String,
        name: String,
    },
    Delete(String),
    /// Another tab may have changed the networks.
    List,
    Compare,
    /// A network to compare, and its model file.
    Fetched(String, Vec<u8>),
}

pub struct TrainPage {
    state: State,
    /// Trains, and gives the lesson.
    trainer: Option<Client<TrainService>>,
    measurer: Option<Client<TrainService>>,
    /// The lesson's last request, and the round of its last attempt.
    taught: Option<Request>,
    round: Option<u64>,
    /// The run's network as last handed over.
    weights: Option<Rc<[u8]>>,
    /// Whether to go to the cube as soon as the worker hands over the network in training.
    awaits_network: bool,
    /// Whether the charts should be scrolled to, as a link has brought an experiment.
    awaits_scroll: bool,
    leave_warning: Option<EventListener>,
    /// Present while this page shows.
    tap_guard: Option<EventListener>,
    _on_focus: EventListener,
}

impl Component for TrainPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> TrainPage {
        let link = context.link().clone();
        let mut page = TrainPage {
            state: State::default(),
            trainer: None,
            measurer: None,
            taught: None,
            round: None,
            weights: None,
            awaits_network: false,
            awaits_scroll: false,
            leave_warning: None,
            tap_guard: None,
            _on_focus: EventListener::new(&window(), "focus", move |_| {
                link.send_message(Message::List)
            }),
        };
        page.arrive(context, true);
        page
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        if context.props().visit != before.visit {
            self.arrive(context, false);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(context, action),
            Message::Trained(bytes) => {
                self.weights = Some(bytes.into());
                self.keep(context);
            }
            Message::Use(id) => match (&self.trainer, self.state.active_run()) {
                (Some(trainer), Some(run)) if run.id == id => {
                    trainer.send(&Request::Snapshot);
                    self.awaits_network = true;
                }
                _ => context.props().on_use.emit(id),
            },
            Message::Upload(file) => {
                let link = context.link().clone();
                change_shelf(context, async move {
                    let storing = shelf::upload(file).await?;
                    link.send_message(Message::Act(Action::Upload));
                    storing.await
                });
            }
            Message::Download(id) => {
                change_shelf(context, shelf::download(self.state.name_of(&id), id))
            }
            Message::Rename { id, name } => {
                let link = context.link().clone();
                change_shelf(context, async move {
                    database::rename(&id, &name).await?;
                    link.send_message(Message::Act(Action::Rename(None)));
                    Ok(())
                });
            }
            Message::Delete(id) => {
                change_shelf(context, async move { database::delete(&id).await })
            }
            Message::List => change_shelf(context, async { Ok(()) }),
            Message::Compare => self.compare(context),
            Message::Fetched(id, bytes) => {
                if let Some(measurer) = &self.measurer {
                    measurer.send_with(&Request::Compare { id }, &bytes);
                }
            }
        }
        context.props().visit.is_some()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if context.props().visit.is_none() {
            return;
        }
        self.teach(context);
        if let Some(query) = self.state.query() {
            Route::Train.write(HistoryChange::Replace, query, Some("train".into()));
        }
        // After the shell has scrolled to the top for the new page.
        if std::mem::take(&mut self.awaits_scroll) {
            yew::platform::spawn_local(async {
                document().get_element_by_id(charts::HEADING).inspect(|at| at.scroll_into_view());
            });
        }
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
                        {alert_in(&self.state, Part::Link)}
                    </header>
                    {run::view(&self.state, &send)}
                    {lesson::view(&self.state, &send)}
                    {charts::view(&self.state, &send)}
                    {settings::view(&self.state, &send)}
                    {shelf::view(&self.state, &send)}
                    {comparison::view(&self.state, &send)}
                </div>
            }
        }
    }
}

impl TrainPage {
    fn arrive(&mut self, context: &Context<Self>, is_first: bool) {
        self.tap_guard = context.props().visit.is_some().then(taps::guard);
        let Some(visit) = &context.props().visit else { return };
        // An entry of the history that the page has seen holds settings as they once were.
        if is_first || visit.mark.is_none() {
            self.state.apply(Action::Visit(visit.query.to_string()));
            self.awaits_scroll = !visit.query.is_empty()
                && self.state.trial.is_some_and(|trial| trial.stage == Stage::Waiting);
        }
        context.link().send_message(Message::List);
    }

    fn act(&mut self, context: &Context<Self>, action: Action) {
        match (&action, &self.trainer) {
            (Action::Pause, Some(trainer)) => trainer.send(&Request::Pause),
            (Action::Resume, Some(trainer)) => trainer.send(&Request::Resume),
            (Action::Stop, Some(trainer)) => trainer.send(&Request::Stop),
            (Action::Upload, _) => ask_to_persist(context),
            _ => {}
        }
        let was_running = self.state.active_run().is_some();
        self.state.apply(action);
        if self.state.comparison.awaited.is_empty() {
            self.measurer = None;
        }
        match (was_running, self.state.active_run()) {
            (false, Some(run)) => {
                let request = Request::Train(run.history.setup.clone());
                self.trainer(context).send(&request);
                self.leave_warning = Some(warn_before_leaving());
                ask_to_persist(context);
            }
            (true, None) => {
                // Its last curves came after its last weights.
                self.keep(context);
                database::announce_trained();
                (self.weights, self.leave_warning, self.awaits_network) = (None, None, false);
            }
            _ => {}
        }
        if self.state.is_run_due() {
            self.act(context, Action::Start(database::new_id()));
        }
    }

    fn trainer(&mut self, context: &Context<Self>) -> &Client<TrainService> {
        if self.trainer.take_if(|trainer| trainer.is_broken()).is_some() {
            self.taught = None;
        }
        self.trainer.get_or_insert_with(|| start_worker(context, Part::Run))
    }

    /// Tells the worker what the lesson is about, and asks for an attempt when one is due.
    fn teach(&mut self, context: &Context<Self>) {
        let Some(choices) = self.state.subject() else { return };
        let lesson = &self.state.lesson;
        let (length, round) = (lesson.difficulty, lesson.round);
        let request = Request::Teach { choices, example: lesson.example_number };
        if self.taught.as_ref() != Some(&request) {
            self.trainer(context).send(&request);
            self.taught = Some(request);
        }
        if self.round.replace(round) != Some(round) {
            self.trainer(context).send(&Request::Demonstrate { length, seed: fresh_seed(), round });
        }
    }

    /// Stores the run's network with its curves so far.
    fn keep(&mut self, context: &Context<Self>) {
        let (Some(run), Some(bytes)) = (&self.state.run, self.weights.clone()) else { return };
        match ModelFile::from_bytes(&bytes) {
            Ok(file) => {
                let kept = Kept {
                    id: run.id.clone(),
                    name: run.name.clone(),
                    summary: summary(&file.header),
                    size: run.history.setup.choices.recipe.size(),
                    history: run.history.write(),
                    ..Kept::default()
                };
                change_shelf(context, database::save(kept, &bytes));
                if std::mem::take(&mut self.awaits_network) {
                    context.props().on_use.emit(run.id.clone());
                }
            }
            Err(error) => {
                (self.weights, self.trainer, self.taught) = (None, None, None);
                self.act(context, Action::Fail(Part::Run, sentence(&error.to_string())));
            }
        }
    }

    fn compare(&mut self, context: &Context<Self>) {
        let own = self.state.shelf.iter().filter(|kept| kept.size == Size::THREE);
        let own = own.take(MOST_COMPARED).map(|kept| kept.id.clone());
        let ids: Vec<String> = comparison::SHIPPED
            .map(|family| family.name().to_owned())
            .into_iter()
            .chain(own)
            .collect();
        self.state.apply(Action::Compare(ids.clone()));
        self.measurer = Some(start_worker(context, Part::Comparison));
        let link = context.link().clone();
        yew::platform::spawn_local(async move {
            for id in ids {
                let file = match Family::named(&id) {
                    Some(_) => fetch_model(&id).await,
                    None => database::load(&id).await,
                };
                link.send_message(match file {
                    Ok(bytes) => Message::Fetched(id, bytes),
                    Err(cause) => Message::Act(Action::Hear(Reply::Unusable { id, cause })),
                });
            }
        });
    }
}

fn start_worker(context: &Context<TrainPage>, part: Part) -> Client<TrainService> {
    let on_event = context.link().callback(move |event| match event {
        Event::Reply(Reply::Network, bytes) => Message::Trained(bytes),
        Event::Reply(reply, _) => Message::Act(Action::Hear(reply)),
        Event::Failed(failure) => Message::Act(Action::Fail(part, failure.to_string())),
    });
    Client::start(move |event| on_event.emit(event))
}

/// While the listener lives, the browser asks before it reloads or closes the tab.
fn warn_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(
        &window(),
        "beforeunload",
        options,
        web_sys::Event::prevent_default,
    )
}

fn ask_to_persist(context: &Context<TrainPage>) {
    let answer = async { Action::Persist { is_granted: database::ask_to_persist().await } };
    context.link().send_future(async { Message::Act(answer.await) });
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
