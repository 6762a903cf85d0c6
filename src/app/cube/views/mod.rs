//! The cube page: one store, the components that show it, and the browser services that follow it.

mod appearance;
mod awake;
mod controls;
mod entry;
mod keys;
mod net;
mod painter;
mod picture;
mod play;
mod solution;
mod solver;
mod stage;
mod store;
mod thinking;
mod view;

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::store::{Action, State};
use crate::app::shared::browser::address::{Route, Visit};
use crate::app::shared::browser::storage;
use crate::app::shared::networks::database;
use store::Store;

const SETTINGS_KEY: &str = "cube";

#[derive(Properties)]
pub struct Props {
    /// `None` while another page shows.
    pub visit: Option<Visit>,
    /// A new `Rc` asks for the network to be loaded again, even under the same name.
    pub chosen_network: Option<Rc<str>>,
}

impl Props {
    fn choice(&self) -> Option<*const u8> {
        self.chosen_network.as_deref().map(str::as_ptr)
    }
}

impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.visit == other.visit && self.choice() == other.choice()
    }
}

pub enum Message {
    Act(Action),
    OwnNetworks(Vec<String>),
}

pub struct CubePage {
    store: Store,
    own_networks: Rc<[String]>,
    solver: solver::WorkerLink,
    awake: awake::Awake,
    /// Present while this page shows.
    keys: Option<EventListener>,
    /// What the address was last given. Coming back to it is no news.
    written_query: String,
}

impl Component for CubePage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> CubePage {
        let state = Rc::new(State::new(storage::read(SETTINGS_KEY).as_deref()));
        let mut page = CubePage {
            store: Store { state, send: context.link().callback(Message::Act) },
            own_networks: Rc::default(),
            solver: solver::WorkerLink::default(),
            awake: awake::Awake::new(),
            keys: None,
            written_query: String::new(),
        };
        let settings_warning = page.store.warning.clone();
        Component::changed(&mut page, context, &Props { visit: None, chosen_network: None });
        page.reduce(Action::Warn(page.store.warning.clone().or(settings_warning)));
        page
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if let Some(name) = props.chosen_network.as_ref().filter(|_| props.choice() != old.choice())
        {
            self.reduce(Action::ChooseNetwork(name.to_string()));
        }
        self.keys = props.visit.as_ref().map(|_| keys::listen(self.store.send.clone()));
        if let Some(visit) = props.visit.as_ref().filter(|_| props.visit != old.visit) {
            if visit.query != self.written_query {
                self.reduce(Action::OpenLink(visit.query.to_string()));
            }
            let names =
                async { database::list().await.into_iter().map(|kept| kept.name).collect() };
            context.link().send_future(async { Message::OwnNetworks(names.await) });
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.reduce(action),
            Message::OwnNetworks(names) => self.own_networks = names.into(),
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let is_showing = context.props().visit.is_some();
        self.solver.follow(&self.store);
        self.awake.set(is_showing && self.store.keeps_screen_awake());
        if is_showing {
            self.written_query = self.store.link();
            Route::Cube.replace_query(&self.written_query);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if context.props().visit.is_none() {
            return Html::default();
        }
        let (store, is_painting) = (&self.store, self.store.is_painting);
        html! {
            <div class={classes!("split", "cube-page", is_painting.then_some("is-painting"))}>
                <h1 class="visually-hidden">{"Unmuddle a cube"}</h1>
                <div class="stack column">
                    <stage::Stage {store} />
                    if !is_painting { <thinking::Thinking {store} /> }
                </div>
                <div class="stack column">
                    <controls::Warnings {store} />
                    if is_painting {
                        <painter::Painter {store} />
                    } else {
                        <controls::ControlPanel {store} />
                        <solution::SolutionPanel {store} />
                        <entry::EntryPanel {store} />
                        <controls::SolverPanel {store} own_networks={&self.own_networks} />
                        <play::PlayPanel {store} />
                    }
                    <appearance::Appearance {store} />
                </div>
            </div>
        }
    }
}

impl CubePage {
    fn reduce(&mut self, action: Action) {
        let settings = self.store.settings.clone();
        let state = Rc::make_mut(&mut self.store.state);
        state.reduce(action);
        if state.settings != settings
            && let Err(warning) = storage::write(SETTINGS_KEY, &state.settings.to_stored())
        {
            state.reduce(Action::Warn(Some(warning)));
        }
    }
}
