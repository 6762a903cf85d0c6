//! The handle by which components read the state and send actions.

use std::ops::Deref;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::html::{ImplicitClone, IntoPropValue};
use yew::prelude::*;

use crate::app::cube::store::{Action, CubeState, Setting, Switch};

#[derive(Clone)]
pub struct Store {
    pub state: Rc<CubeState>,
    pub send: Callback<Action>,
}

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: Store,
}

impl ImplicitClone for Store {}

impl PartialEq for Store {
    fn eq(&self, other: &Store) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Deref for Store {
    type Target = CubeState;

    fn deref(&self) -> &CubeState {
        &self.state
    }
}

impl Store {
    pub fn on<Event: 'static>(&self, action: Action) -> Callback<Event> {
        self.send.reform(move |_| action.clone())
    }

    /// For events of which only some mean an action.
    pub fn maybe<Event>(
        &self,
        read: impl Fn(Event) -> Option<Action> + 'static,
    ) -> Callback<Event> {
        let send = self.send.clone();
        Callback::from(move |event| read(event).into_iter().for_each(|action| send.emit(action)))
    }

    pub fn button(
        &self,
        class: &'static str,
        text: impl IntoPropValue<Html>,
        action: Action,
    ) -> Html {
        html! { <button type="button" {class} onclick={self.on(action)}>{text.into_prop_value()}</button> }
    }

    pub fn checkbox(&self, text: &'static str, switch: Switch, checked: bool) -> Html {
        let onchange = self.send.reform(move |event: Event| {
            let is_on = event.target_unchecked_into::<HtmlInputElement>().checked();
            Action::Set(Setting::Switch(switch, is_on))
        });
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{text}</label> }
    }
}
