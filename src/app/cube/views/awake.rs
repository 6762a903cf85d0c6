//! Keeps the screen on, where the browser allows that.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::shared::browser::{call_navigator, document};

pub struct Awake {
    lock: Rc<Lock>,
    _on_return: EventListener,
}

#[derive(Default)]
struct Lock {
    is_wanted: Cell<bool>,
    sentinel: RefCell<Option<JsValue>>,
}

impl Awake {
    pub fn new() -> Awake {
        let lock = Rc::new(Lock::default());
        // The browser lets the lock go whenever the tab is hidden.
        let _on_return = EventListener::new(&document(), "visibilitychange", {
            let lock = lock.clone();
            move |_| lock.clone().renew()
        });
        Awake { lock, _on_return }
    }

    pub fn set(&self, is_wanted: bool) {
        if self.lock.is_wanted.replace(is_wanted) != is_wanted {
            self.lock.clone().renew();
        }
    }
}

impl Lock {
    fn renew(self: Rc<Lock>) {
        release(self.sentinel.take());
        if self.is_wanted.get() && !document().hidden() {
            wasm_bindgen_futures::spawn_local(async move {
                let sentinel = call_navigator("wakeLock", "request", "screen").await;
                release(if self.is_wanted.get() {
                    self.sentinel.replace(sentinel)
                } else {
                    sentinel
                });
            });
        }
    }
}

fn release(sentinel: Option<JsValue>) -> Option<JsValue> {
    let method: Function =
        Reflect::get(sentinel.as_ref()?, &"release".into()).ok()?.dyn_into().ok()?;
    method.call0(&sentinel?).ok()
}
