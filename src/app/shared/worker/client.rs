//! The page's end of a worker.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::Service;
use super::envelope::{Envelope, FAILURE, GREETING};

const NOT_LOADED: &str = "The background worker could not be loaded. Check your connection.";
const CRASHED: &str = "The background worker stopped, perhaps for lack of memory.";
const OTHER_RELEASE: &str = "Unmuddle has been updated. Reload the page to use the new version.";

pub enum Event<Reply> {
    /// A reply, and the bytes sent with it.
    Reply(Reply, Vec<u8>),
    /// A sentence for the user. The worker is of no more use: drop the client and start another.
    Failed(String),
}

/// A web worker that runs one service. Dropping the client terminates it at once.
pub struct Client<S> {
    worker: Worker,
    /// Requests made before the worker's greeting, which it would miss. `None` afterwards.
    waiting: Rc<RefCell<Option<Vec<JsValue>>>>,
    _listeners: [EventListener; 2],
    _service: PhantomData<S>,
}

impl<S: Service> Client<S> {
    pub fn start(on_event: impl Fn(Event<S::Reply>) + 'static) -> Result<Client<S>, String> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker =
            Worker::new_with_options("./worker_loader.js", &options).map_err(|_| NOT_LOADED)?;
        let waiting = Rc::new(RefCell::new(Some(Vec::new())));
        let on_event = Rc::new(on_event);

        let on_message = EventListener::new(&worker, "message", {
            let (worker, waiting, on_event) = (worker.clone(), waiting.clone(), on_event.clone());
            move |event| {
                let envelope = Envelope::open(&event.unchecked_ref::<MessageEvent>().data());
                match (envelope, waiting.take()) {
                    (Some(envelope), None) => on_event(read_reply::<S>(envelope)),
                    (Some(envelope), Some(requests)) if envelope.label == GREETING => {
                        requests.iter().for_each(|request| drop(worker.post_message(request)));
                    }
                    _ => on_event(Event::Failed(OTHER_RELEASE.into())),
                }
            }
        });
        let cancellable = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", cancellable, {
            let waiting = waiting.clone();
            move |event| {
                event.prevent_default();
                let cause = if waiting.borrow().is_some() { NOT_LOADED } else { CRASHED };
                on_event(Event::Failed(cause.into()));
            }
        });
        Ok(Client { worker, waiting, _listeners: [on_message, on_error], _service: PhantomData })
    }

    pub fn send(&self, request: &S::Request) {
        self.send_with(request, &[]);
    }

    pub fn send_with(&self, request: &S::Request, bytes: &[u8]) {
        // The worker reports a request that it cannot read, an empty one included.
        let json = serde_json::to_string(request).unwrap_or_default();
        let message = Envelope::seal(S::NAME, &json, bytes);
        match self.waiting.borrow_mut().as_mut() {
            Some(waiting) => waiting.push(message),
            None => drop(self.worker.post_message(&message)),
        }
    }
}

impl<S> Drop for Client<S> {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn read_reply<S: Service>(envelope: Envelope) -> Event<S::Reply> {
    let reply = match envelope.label.as_str() {
        FAILURE => Err(envelope.text),
        _ => serde_json::from_str(&envelope.text).map_err(|error| error.to_string()),
    };
    match reply {
        Ok(reply) => Event::Reply(reply, envelope.bytes),
        Err(cause) => Event::Failed(format!("The background worker failed: {cause}.")),
    }
}
