//! Keeps the keyboard's focus from dropping to the page's body when its control goes away.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::document;

#[wasm_bindgen]
extern "C" {
    type MutationObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Closure<dyn Fn()>) -> MutationObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, target: &Element, options: &Object);

    type Focusable;
    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &Object);
}

fn options(flags: &[&str]) -> Object {
    let options = Object::new();
    for &flag in flags {
        drop(Reflect::set(&options, &flag.into(), &true.into()));
    }
    options
}

/// Moves the focus to any element, without scrolling.
pub fn focus(element: &Element) {
    let is_focusable = element.matches("a, button, input, select, summary, textarea, [tabindex]");
    if is_focusable == Ok(false) {
        drop(element.set_attribute("tabindex", "-1"));
    }
    element.unchecked_ref::<Focusable>().focus(&options(&["preventScroll"]));
}

/// Focuses the first element that matches a selector, and says whether there is one.
pub fn focus_first(selector: &str) -> bool {
    document().query_selector(selector).ok().flatten().inspect(focus).is_some()
}

/// From now on the focus passes from a control that goes to the nearest part of the page that stays.
pub fn keep_within(root: &Element) {
    // A removed element has lost its parents, so they are noted while it has them.
    let ancestry = Rc::new(RefCell::new(Vec::<Element>::new()));
    let note = EventListener::new(root, "focusin", {
        let ancestry = ancestry.clone();
        move |event| {
            let focused = event.target().and_then(|target| target.dyn_into().ok());
            ancestry.replace(
                std::iter::successors(focused, |at: &Element| at.parent_element()).collect(),
            );
        }
    });
    let rescue = Closure::<dyn Fn()>::new(move || {
        if ancestry.borrow().first().is_none_or(|focused| focused.is_connected()) {
            return;
        }
        let heir = ancestry.take().into_iter().find(|element| element.is_connected());
        let active = document().active_element();
        if let Some(heir) = heir
            && active.is_none_or(|active| Some(active) == document().body().map(HtmlElement::into))
        {
            focus(&heir);
        }
    });
    MutationObserver::new(&rescue).observe(root, &options(&["childList", "subtree"]));
    note.forget();
    rescue.forget();
}
