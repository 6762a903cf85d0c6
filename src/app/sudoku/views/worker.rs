//! Carries the state's requests to the worker, and its replies back.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Store;
use crate::app::shared::browser::fetch_model;
use crate::app::shared::worker::client::{Client, Event};
use crate::app::sudoku::service::{Reply, Request, SudokuService};
use crate::app::sudoku::store::{Action, State};

/// After a failure the next request starts a new worker and downloads the model again.
#[derive(Default)]
struct Line {
    client: Option<Client<SudokuService>>,
    model: Download,
    /// The latest request that needs the model, until that arrives.
    held: Option<Request>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Download {
    #[default]
    Missing,
    Started,
    Sent,
}

type Dispatcher = UseReducerDispatcher<State>;

#[hook]
pub fn use_worker(store: &Store) {
    let line = use_mut_ref(Line::default);
    let (dispatcher, request) = (store.dispatcher(), store.request.clone());
    use_effect_with(store.requests, move |_| {
        if let Err(message) = deliver(&line, request, &dispatcher) {
            dispatcher.dispatch(Action::Fail(message));
        }
    });
}

fn deliver(
    shared: &Rc<RefCell<Line>>,
    request: Option<Request>,
    dispatcher: &Dispatcher,
) -> Result<(), String> {
    let mut line = shared.borrow_mut();
    if line.client.is_none() {
        line.client = Some(start(shared.clone(), dispatcher.clone())?);
    }
    if line.model == Download::Missing {
        line.model = Download::Started;
        spawn_local(download(shared.clone(), dispatcher.clone()));
    }
    match (request, &line.client) {
        (Some(request @ Request::Advance { .. }), _) if line.model != Download::Sent => {
            line.held = Some(request)
        }
        (Some(request), Some(client)) => client.send(&request),
        _ => {}
    }
    Ok(())
}

fn start(line: Rc<RefCell<Line>>, dispatcher: Dispatcher) -> Result<Client<SudokuService>, String> {
    Client::start(move |event| match event {
        Event::Reply(reply, _) => {
            if matches!(reply, Reply::BadModel(_)) {
                line.borrow_mut().model = Download::Missing;
            }
            dispatcher.dispatch(Action::Reply(reply));
        }
        Event::Failed(message) => {
            // The client owns this closure, so it is dropped only once the closure has returned.
            let broken = line.take();
            spawn_local(async move { drop(broken) });
            dispatcher.dispatch(Action::Fail(message));
        }
    })
}

async fn download(shared: Rc<RefCell<Line>>, dispatcher: Dispatcher) {
    let download = fetch_model("sudoku").await;
    let mut line = shared.borrow_mut();
    let held = line.held.take();
    match (download, &line.client) {
        (Ok(bytes), Some(client)) => {
            client.send_with(&Request::Model, &bytes);
            held.inspect(|request| client.send(request));
            line.model = Download::Sent;
        }
        (Ok(_), None) => {}
        (Err(message), _) => {
            line.model = Download::Missing;
            drop(line);
            // Typing and generating work without the model, so only a waiting solve is told.
            if held.is_some() {
                dispatcher.dispatch(Action::Fail(message));
            }
        }
    }
}
