//! Turning the cube by hand.

use yew::prelude::*;

use super::keys::TURN_KEYS;
use super::store::StoreProps;
use crate::app::cube::store::{Action, FACE_NAMES, Switch};
use crate::cube::{Move, Turn};

#[component]
pub fn PlayPanel(StoreProps { store }: &StoreProps) -> Html {
    let button = |turn: Turn| {
        let (step, key) = (Move::from(turn), TURN_KEYS[turn.index()]);
        let way = if turn.is_clockwise() { "clockwise" } else { "anticlockwise" };
        html! {
            <button
                type="button" aria-label={format!("{step}: {} face {way}", FACE_NAMES[turn.face() as usize])}
                aria-keyshortcuts={key} onclick={store.on(Action::Turn(step.into()))}
            >{step.to_string()}</button>
        }
    };
    html! {
        <section class="card stack play" aria-label="By hand">
            <div class="solution-head">
                <h2>{"Turn it yourself"}</h2>
                {store.button("", "Hint", Action::Hint)}
            </div>
            <div class="turns">{for Turn::ALL.into_iter().map(button)}</div>
            {store.checkbox("Dragging a sticker turns its layer", Switch::DragLayers, store.settings.drags_layers)}
        </section>
    }
}
