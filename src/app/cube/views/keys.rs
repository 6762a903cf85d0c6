//! Keys that work anywhere on the cube page.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::Callback;

use crate::app::cube::store::Action;
use crate::app::shared::browser::document;
use crate::cube::{Move, Turn};

/// csTimer's key for each of `Turn::ALL`.
pub const TURN_KEYS: [&str; Turn::COUNT] =
    ["J", "F", "I", "K", "H", "G", "S", "L", "D", "E", "W", "O"];

/// Where letters have their own meaning, and where arrows do too.
const TAKES_LETTERS: &str = "textarea, select, .is-painting";
const TAKES_ARROWS: &str = "input[type=range]";

pub fn listen(send: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(action) = event.dyn_ref().and_then(action_for) {
            event.prevent_default();
            send.emit(action);
        }
    })
}

pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    if has_modifier(event) || is_within(TAKES_LETTERS) {
        return None;
    }
    let key = match event.key() {
        key if key.is_ascii() => key,
        // A keyboard without Latin letters goes by the key's place.
        _ => event.code().strip_prefix("Key")?.into(),
    };
    match key.as_str() {
        "ArrowRight" if !is_within(TAKES_ARROWS) => Some(Action::Forward),
        "ArrowLeft" if !is_within(TAKES_ARROWS) => Some(Action::Back),
        _ if event.repeat() => None,
        _ => {
            let at = TURN_KEYS.iter().position(|letter| letter.eq_ignore_ascii_case(&key))?;
            Some(Action::Turn(Move::from(Turn::ALL[at]).into()))
        }
    }
}
